//! What is kept of a request that came with an `Idempotency-Key`, so that a repeat gets its answer.
//!
//! A request that made one change to one game keeps its record in that change's row, which costs a
//! ball no statement of its own. Any other keeps it in `idempotency_records`.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use sha2::{Digest, Sha256};
use sqlx::any::AnyRow;

use super::statement::{Argument, Columns, sql};
use super::{Commit, Erased, Error, Head, PartyId, Store, StoredGame};
use crate::engine::live::MAX_CHANGES;

/// A lane's id outlives its games. Until this has passed, a retry must not land on the next one.
const RETRY_WINDOW: SignedDuration = SignedDuration::from_hours(24);

/// A query whose rows also hold the [`IdempotencyRecord`] of the key in `$1`.
macro_rules! select_with_record {
    ($columns:literal, $table:literal, $condition:literal) => {
        concat!(
            "SELECT coalesce(c.fingerprint, r.fingerprint) AS fingerprint, r.party AS answer_party, r.answer,
                coalesce(c.game, r.game) AS answer_game, coalesce(c.version, r.version) AS answer_version, ",
            $columns,
            " FROM ",
            $table,
            " LEFT JOIN changes c ON c.idempotency_key = CAST($1 AS BIGINT)
              LEFT JOIN idempotency_records r ON r.idempotency_key = CAST($1 AS BIGINT) WHERE ",
            $condition
        )
    };
}
pub(super) use select_with_record;

/// Digests, so that neither a key nor a body is stored. 64 bits keep a roll's row small, and two
/// keys that shared a digest would get a refusal, never a wrong change.
#[derive(Clone, Copy)]
pub struct IdempotencyKey {
    pub(super) digest: i64,
    /// Tells a repeat from another request with the same key.
    pub(super) fingerprint: i64,
    is_opening: bool,
}

/// What an earlier request with the same key was answered with.
pub struct IdempotencyRecord {
    is_same_request: bool,
    /// The game's key. `None` if it was deleted, or the request named no game.
    game: Option<i64>,
    version: usize,
    party: Option<PartyId>,
    /// An erasure's, as JSON.
    answer: Option<String>,
}

/// What a change is answered with, and so is any repeat of it.
pub enum Outcome {
    /// As it stood then.
    Game(Arc<StoredGame>),
    Erased(Erased),
    /// There was no game to show, or it has been deleted. If it has, this is its party, unless that
    /// happened before stored format 3.
    Nothing(Option<PartyId>),
}

impl IdempotencyKey {
    /// A key belongs to its `scope`, which is what the path names. Openings name nothing, and so share their keys.
    pub fn new(scope: &str, key: &str, method: &str, path: &str, body: &[u8]) -> Self {
        let request = Sha256::new().chain_update(format!("{method} {path}\n")).chain_update(body);
        Self::of_digest(scope, key, &request.finalize())
    }

    pub(super) fn of_digest(scope: &str, key: &str, request: &[u8]) -> Self {
        let shortened = |digest: &[u8]| digest.first_chunk().copied().map_or(0, i64::from_be_bytes);
        Self {
            digest: shortened(&Sha256::digest(format!("{scope} {key}"))),
            fingerprint: shortened(request),
            is_opening: scope.is_empty(),
        }
    }

    /// Its first columns in `idempotency_records`. `game` and `version` are those of the answer.
    pub(super) fn row(self, game: Option<i64>, version: usize, at: Timestamp) -> [Argument; 6] {
        let Self { digest, fingerprint, is_opening } = self;
        [
            digest.into(),
            fingerprint.into(),
            game.into(),
            version.into(),
            at.into(),
            is_opening.into(),
        ]
    }
}

impl IdempotencyRecord {
    pub(super) fn of(row: &AnyRow, sent: Option<IdempotencyKey>) -> Result<Option<Self>, Error> {
        let Some(fingerprint) = row.get::<Option<i64>>("fingerprint")? else { return Ok(None) };
        Ok(Some(Self {
            is_same_request: sent.is_some_and(|sent| sent.fingerprint == fingerprint),
            game: row.get("answer_game")?,
            version: row.number("answer_version")?,
            party: row.get::<Option<_>>("answer_party")?.map(PartyId),
            answer: row.get("answer")?,
        }))
    }
}

impl Outcome {
    pub fn party(&self) -> Option<PartyId> {
        match self {
            Self::Game(stored) => Some(stored.party),
            Self::Erased(_) => None,
            Self::Nothing(party) => *party,
        }
    }
}

impl Store {
    /// For a request with no game in its path. Any other gets its record from [`Self::look_up`].
    pub async fn earlier_request(
        &self,
        key: IdempotencyKey,
    ) -> Result<Option<IdempotencyRecord>, Error> {
        let query = sql!(select_with_record!("last_position", "feed_head", "TRUE"), Some(key));
        match self.readers.fetch(query).await?.first() {
            Some(row) => IdempotencyRecord::of(row, Some(key)),
            None => Ok(None),
        }
    }

    pub async fn first_outcome(&self, record: &IdempotencyRecord) -> Result<Outcome, Error> {
        if !record.is_same_request {
            return Err(Error::KeyReused);
        }
        if let Some(erased) = &record.answer {
            return serde_json::from_str(erased).map(Outcome::Erased).map_err(Error::fault);
        }
        if let Some(key) = record.game
            && let Some(stored) = self.load(key, record.version).await?
        {
            return Ok(Outcome::Game(stored));
        }
        Ok(Outcome::Nothing(record.party))
    }
}

impl Commit {
    /// Keeps the record of the request that made this commit. It lasts as long as the game that it
    /// was answered with, or else the game in its `path`, or else for the retry window.
    pub fn remember_request(
        &mut self,
        key: IdempotencyKey,
        outcome: &Outcome,
        path: Option<&Head>,
    ) -> Result<(), Error> {
        let (game, version, answer) = match outcome {
            Outcome::Game(stored) => (Some(stored.key), stored.game.version(), None),
            Outcome::Erased(erased) => {
                let json = serde_json::to_string(erased).map_err(Error::fault)?;
                (path.map(|head| head.key), 0, Some(json))
            }
            Outcome::Nothing(_) => (None, 0, None),
        };
        if self.is_plain() && Some(self.changes[0].game) == game && answer.is_none() {
            self.changes[0].idempotency_key = Some(key);
            return Ok(());
        }
        let row = key.row(game, version, self.now).into_iter().chain([answer.as_deref().into()]);
        let insert = sql!(
            "INSERT INTO idempotency_records
             (idempotency_key, fingerprint, game, version, at, is_opening, answer) "
        );
        if game.is_none() {
            self.drop_expired_records();
        } else if self.claims.is_empty() {
            // It changed nothing, so the limit on changes does not bound the number of such records.
            let if_room = "SELECT $1, $2, opened, $4, $5, $6, $7 FROM games
                WHERE opened = $3 AND (SELECT count(*) FROM idempotency_records WHERE game = $3) < ";
            let insert = insert.with(row).push_with(if_room, MAX_CHANGES);
            self.updates.push(insert.push(" ON CONFLICT DO NOTHING"));
            return Ok(());
        }
        let insert = insert.push("VALUES ").push_rows([row]);
        self.guards.push(insert.push(" ON CONFLICT DO NOTHING RETURNING 1"));
        Ok(())
    }

    fn drop_expired_records(&mut self) {
        let expired = "DELETE FROM idempotency_records WHERE game IS NULL AND at < $1";
        self.updates.push(sql!(expired, self.now - RETRY_WINDOW));
    }

    /// Keeps the recent records of a game that is about to be deleted.
    pub(super) fn detach_records(&mut self, game: &Head) {
        self.drop_expired_records();
        let oldest = self.now - RETRY_WINDOW;
        let of_game = |text| sql!(text, game.key, game.party, oldest);
        self.updates.extend([
            of_game(
                "UPDATE idempotency_records SET game = NULL, party = $2
                 WHERE game = $1 AND at >= $3 AND is_opening = 0",
            ),
            of_game(
                "INSERT INTO idempotency_records (idempotency_key, fingerprint, version, at, is_opening, party)
                 SELECT idempotency_key, fingerprint, 0, made_at, 0, $2 FROM changes
                 WHERE game = $1 AND made_at >= $3 AND idempotency_key IS NOT NULL ON CONFLICT DO NOTHING",
            ),
        ]);
    }
}

impl From<Option<IdempotencyKey>> for Argument {
    fn from(key: Option<IdempotencyKey>) -> Self {
        key.map(|key| key.digest).into()
    }
}

/// The header's standard puts a key in double quotes, which most clients leave out.
pub fn unquoted(key: &str) -> &str {
    key.strip_prefix('"').and_then(|inner| inner.strip_suffix('"')).unwrap_or(key)
}
