//! Changes to games. Each is one transaction, and happens at most once for an idempotency key.

use super::session::{Found, Session};
use super::{Error, Head, Store, StoredGame, in_time, new_secret};
use crate::engine::live::{Change, Opening, Sequel};

/// A write to an existing game.
pub struct Write<'a> {
    /// `None` for a lane that has no game, where only a repeat can succeed.
    pub game: Option<Head>,
    pub idempotency: Option<&'a Idempotency>,
}

pub struct Idempotency {
    /// The id in the request's path, or nothing for a creation.
    pub scope: String,
    pub key: String,
    /// Tells a repeat from another request with the same key.
    pub fingerprint: String,
}

impl Store {
    pub async fn create(
        &self,
        opening: Opening,
        idempotency: Option<&Idempotency>,
    ) -> Result<StoredGame, Error> {
        in_time(async {
            let mut session = Session::begin(self, idempotency).await?;
            // SQLite must write before it reads, so a repeat's game is inserted and then rolled back.
            let created = session.insert(opening, new_secret()?).await?;
            if let Some(first_answer) = session.first_answer().await? {
                return Ok(first_answer);
            }
            session.commit(created).await
        })
        .await
    }

    /// Applies the change that `decide` makes of the game as it stands.
    pub async fn change<E: From<Error>>(
        &self,
        write: Write<'_>,
        decide: impl FnOnce(&StoredGame) -> Result<Change, E>,
    ) -> Result<StoredGame, E> {
        in_time(async {
            let mut session = Session::begin(self, write.idempotency).await?;
            let mut stored = match session.lock(write.game).await? {
                Found::Repeat(first_answer) => return Ok(first_answer),
                Found::Game(stored) => stored,
            };
            let change = decide(&stored)?;
            session.append(&mut stored, change).await?;
            Ok(session.commit(stored).await?)
        })
        .await
    }

    /// Gives the party's next game, and begins it if `decide` says that it is new.
    pub async fn next<E: From<Error>>(
        &self,
        write: Write<'_>,
        decide: impl FnOnce(&StoredGame) -> Result<Sequel, E>,
    ) -> Result<StoredGame, E> {
        in_time(async {
            let mut session = Session::begin(self, write.idempotency).await?;
            let finished = match session.lock(write.game).await? {
                Found::Repeat(first_answer) => return Ok(first_answer),
                Found::Game(stored) => stored,
            };
            let next = match decide(&finished)? {
                Sequel::New(opening) => session.begin_sequel(finished, opening).await?,
                Sequel::Begun(id) => session.find_sequel(&finished, &id).await?,
            };
            Ok(session.commit(next).await?)
        })
        .await
    }

    /// Erases the game, if `check` lets it.
    pub async fn delete<E: From<Error>>(
        &self,
        write: Write<'_>,
        check: impl FnOnce(&StoredGame) -> Result<(), E>,
    ) -> Result<(), E> {
        in_time(async {
            let mut session = Session::begin(self, write.idempotency).await?;
            let Found::Game(stored) = session.lock(write.game).await? else { return Ok(()) };
            check(&stored)?;
            Ok(session.erase(&stored).await?)
        })
        .await
    }
}
