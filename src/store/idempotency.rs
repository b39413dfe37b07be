//! What is kept of a request that came with an `Idempotency-Key`, so that a repeat gets its answer.
//!
//! A request that made one change to one game keeps its record in that change's row, which costs a
//! ball no statement of its own. Any other keeps it in `idempotency_records`.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use sha2::{Digest, Sha256};
use sqlx::any::AnyRow;

use super::statement::{Argument, Columns, sql};
use super::{Commit, Error, Head, PartyId, Store, StoredGame};
use crate::engine::live::MAX_CHANGES;

/// A lane's id outlives its games. Until this has passed, a retry must not land on the next one.
const RETRY_WINDOW: SignedDuration = SignedDuration::from_hours(24);

pub(super) const INSERT: &str = "INSERT INTO idempotency_records
    (idempotency_key, fingerprint, game, version, at, is_opening) ";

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
    /// As JSON, if it is not a game.
    pub(super) answer: Option<String>,
}

pub enum FirstAnswer {
    /// As it stood then.
    Game(Arc<StoredGame>),
    /// Its party is not known if it was deleted before stored format 3.
    Deleted(Option<PartyId>),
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

    /// For [`INSERT`]. `game` and `version` are those of the answer.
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

    pub fn check_is_same_request(&self) -> Result<(), Error> {
        if self.is_same_request { Ok(()) } else { Err(Error::KeyReused) }
    }
}

impl FirstAnswer {
    pub fn party(&self) -> Option<PartyId> {
        match self {
            Self::Game(stored) => Some(stored.party),
            Self::Deleted(party) => *party,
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

    pub async fn first_answer(&self, record: &IdempotencyRecord) -> Result<FirstAnswer, Error> {
        record.check_is_same_request()?;
        if let Some(key) = record.game
            && let Some(stored) = self.load(key, record.version).await?
        {
            return Ok(FirstAnswer::Game(stored));
        }
        Ok(FirstAnswer::Deleted(record.party))
    }
}

impl Commit {
    /// Keeps the record of the request that made this commit. A deletion has no `answer`.
    pub fn remember_request(&mut self, key: IdempotencyKey, answer: Option<&StoredGame>) {
        let game = answer.map(|answer| answer.key);
        let version = answer.map_or(0, |answer| answer.game.version());
        if self.is_plain() && Some(self.changes[0].game) == game {
            self.changes[0].idempotency_key = Some(key);
        } else if self.claims.is_empty() {
            // It changed nothing, so the limit on changes does not bound the number of such records.
            let if_room = "SELECT $1, $2, opened, $4, $5, $6 FROM games
                WHERE opened = $3 AND (SELECT count(*) FROM idempotency_records WHERE game = $3) < ";
            let insert = sql!(INSERT).with(key.row(game, version, self.now)).push(if_room);
            self.updates.push(insert.push_with("", MAX_CHANGES).push(" ON CONFLICT DO NOTHING"));
        } else {
            let insert = sql!(INSERT).push("VALUES ").push_rows([key.row(game, version, self.now)]);
            self.guards.push(insert.push(" ON CONFLICT DO NOTHING RETURNING 1"));
        }
    }

    /// The same for a request that is not answered with a game. Its record lasts as long as the
    /// `game` in its path, or else for the retry window.
    pub(super) fn remember_answer(
        &mut self,
        key: Option<IdempotencyKey>,
        game: Option<&Head>,
        answer: Option<&str>,
    ) {
        let Some(key) = key else { return };
        self.drop_expired_records();
        let row =
            key.row(game.map(|head| head.key), 0, self.now).into_iter().chain([answer.into()]);
        let insert = sql!(
            "INSERT INTO idempotency_records
             (idempotency_key, fingerprint, game, version, at, is_opening, answer) VALUES "
        );
        self.guards.push(insert.push_rows([row]).push(" ON CONFLICT DO NOTHING RETURNING 1"));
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
