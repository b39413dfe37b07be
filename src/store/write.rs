//! Changes to games. Each is one transaction, and happens at most once for an idempotency key.

use jiff::Timestamp;
use sqlx::{Any, Transaction};

use super::read::{self, LATEST};
use super::record::Record;
use super::{Error, Head, Store, StoredGame, in_time, lanes, new_secret};
use crate::engine::live::{Change, Label, LiveGame, Opening, Sequel};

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
            // A repeat is found at the commit, and its game is then rolled back.
            let created = session.insert(opening, new_secret()?).await?;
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

/// Rolled back unless it is committed.
struct Session<'a> {
    sql: Transaction<'static, Any>,
    idempotency: Option<&'a Idempotency>,
}

enum Found {
    Game(StoredGame),
    Repeat(StoredGame),
}

impl<'a> Session<'a> {
    async fn begin(store: &Store, idempotency: Option<&'a Idempotency>) -> Result<Self, Error> {
        Ok(Self { sql: store.writes.begin().await?, idempotency })
    }

    /// Raising the version comes first. It queues the game's writers on both databases, and a
    /// SQLite transaction that read before it wrote could fail.
    async fn lock(&mut self, game: Option<Head>) -> Result<Found, Error> {
        let key = game.map(|head| head.key);
        sqlx::query("UPDATE games SET version = version + 1 WHERE opened = $1")
            .bind(key)
            .execute(&mut *self.sql)
            .await?;
        if let Some(first_answer) = self.first_answer().await? {
            return Ok(Found::Repeat(first_answer));
        }
        let latest = Head { key: key.ok_or(Error::NoSuchGame)?, version: LATEST };
        read::load(&mut *self.sql, latest).await.map(Found::Game)
    }

    async fn insert(&mut self, opening: Opening, token: String) -> Result<StoredGame, Error> {
        let (id, mut key) = (new_secret()?, Timestamp::now().as_microsecond());
        let insert = |key| {
            let sql = "INSERT INTO games (opened, id, token, version, lane, finished, ref)
                       VALUES ($1, $2, $3, 1, $4, 0, $5) ON CONFLICT (opened) DO NOTHING";
            let (lane, reference) =
                (opening.lane.map(lanes::number), opening.reference.as_ref().map(Label::as_str));
            sqlx::query(sql).bind(key).bind(&id).bind(&token).bind(lane).bind(reference)
        };
        while insert(key).execute(&mut *self.sql).await?.rows_affected() == 0 {
            key += 1;
        }
        if let Some(lane) = opening.lane {
            lanes::occupy(&mut self.sql, lane, key).await?;
        }
        let time = self.record(Head { key, version: 1 }, key, Record::from(&opening)).await?;
        Ok(StoredGame { key, id, token, game: LiveGame::new(opening), times: vec![time] })
    }

    async fn append(&mut self, stored: &mut StoredGame, change: Change) -> Result<(), Error> {
        let listed =
            |game: &LiveGame| (game.lane().map(lanes::number), i64::from(game.is_finished()));
        let (before, record) = (listed(&stored.game), Record::from(&change));
        if let Change::Move(lane) = change {
            lanes::occupy(&mut self.sql, lane, stored.key).await?;
        }
        stored.game.apply(change);
        stored
            .times
            .push(self.record(stored.head(), Timestamp::now().as_microsecond(), record).await?);

        // Most changes leave these alone, and writing them would rewrite their indexes.
        let (lane, finished) = listed(&stored.game);
        if (lane, finished) != before {
            let update = sqlx::query("UPDATE games SET lane = $1, finished = $2 WHERE opened = $3");
            update.bind(lane).bind(finished).bind(stored.key).execute(&mut *self.sql).await?;
        }
        Ok(())
    }

    async fn record(&mut self, head: Head, at: i64, record: Record) -> Result<Timestamp, Error> {
        let json =
            serde_json::to_string(&record).map_err(|error| Error::Fault(error.to_string()))?;
        let insert =
            sqlx::query("INSERT INTO changes (game, version, at, record) VALUES ($1, $2, $3, $4)");
        insert
            .bind(head.key)
            .bind(head.version)
            .bind(at)
            .bind(json)
            .execute(&mut *self.sql)
            .await?;
        Timestamp::from_microsecond(at).map_err(|error| Error::Fault(error.to_string()))
    }

    async fn begin_sequel(
        &mut self,
        mut finished: StoredGame,
        opening: Opening,
    ) -> Result<StoredGame, Error> {
        if let Some(lane) = opening.lane {
            lanes::reserve(&mut self.sql, lane, finished.key).await?;
        }
        let next = self.insert(opening, finished.token.clone()).await?;
        self.append(&mut finished, Change::Next(next.id.clone())).await?;
        Ok(next)
    }

    async fn find_sequel(&mut self, finished: &StoredGame, id: &str) -> Result<StoredGame, Error> {
        // Nothing changes after all, so the version goes back.
        let lower = sqlx::query("UPDATE games SET version = version - 1 WHERE opened = $1");
        lower.bind(finished.key).execute(&mut *self.sql).await?;
        let find = sqlx::query_scalar("SELECT opened FROM games WHERE id = $1").bind(id);
        let key = find.fetch_optional(&mut *self.sql).await?.ok_or(Error::NextGameDeleted)?;
        read::load(&mut *self.sql, Head { key, version: LATEST }).await
    }

    async fn erase(mut self, stored: &StoredGame) -> Result<(), Error> {
        sqlx::query("DELETE FROM receipts WHERE scope = $1")
            .bind(&stored.id)
            .execute(&mut *self.sql)
            .await?;
        sqlx::query("DELETE FROM games WHERE opened = $1")
            .bind(stored.key)
            .execute(&mut *self.sql)
            .await?;
        Ok(self.sql.commit().await?)
    }

    /// Commits with a receipt for `answer`, unless another request with the same key got in first.
    async fn commit(mut self, answer: StoredGame) -> Result<StoredGame, Error> {
        if let Some(Idempotency { scope, key, fingerprint }) = self.idempotency {
            let sql = "INSERT INTO receipts (scope, name, fingerprint, game, version)
                       VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING";
            let insert = sqlx::query(sql)
                .bind(scope)
                .bind(key)
                .bind(fingerprint)
                .bind(answer.key)
                .bind(answer.head().version);
            if insert.execute(&mut *self.sql).await?.rows_affected() == 0 {
                return self.first_answer().await?.ok_or(Error::NoSuchGame);
            }
        }
        self.sql.commit().await?;
        Ok(answer)
    }

    async fn first_answer(&mut self) -> Result<Option<StoredGame>, Error> {
        let Some(request) = self.idempotency else { return Ok(None) };
        let find = sqlx::query_as(
            "SELECT fingerprint, game, version FROM receipts WHERE scope = $1 AND name = $2",
        );
        let receipt: Option<(String, _, _)> =
            find.bind(&request.scope).bind(&request.key).fetch_optional(&mut *self.sql).await?;
        match receipt {
            None => Ok(None),
            Some((fingerprint, ..)) if fingerprint != request.fingerprint => Err(Error::KeyReused),
            Some((_, key, version)) => {
                read::load(&mut *self.sql, Head { key, version }).await.map(Some)
            }
        }
    }
}
