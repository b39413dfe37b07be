//! What is kept of a request that came with an `Idempotency-Key`.

use jiff::{SignedDuration, Timestamp};
use sha2::{Digest, Sha256};

use super::StoredGame;
use super::statement::{Argument, Statement, sql};
use crate::engine::live::MAX_CHANGES;

/// A lane's id outlives its games. Until this has passed, a retry must not land on the next one.
const RETRY_WINDOW: SignedDuration = SignedDuration::from_hours(24);

/// Digests, so that neither a key nor a body is stored. 64 bits keep a roll's row small, and two
/// keys that shared a digest would get a refusal, never a wrong change.
#[derive(Clone, Copy)]
pub struct Receipt {
    pub(super) key: i64,
    /// Tells a repeat from another request with the same key.
    pub(super) fingerprint: i64,
    is_opening: bool,
}

impl Receipt {
    /// A key belongs to the id in the request's path. Openings, which have none, share their keys.
    pub fn new(id: &str, key: &str, method: &str, path: &str, body: &[u8]) -> Self {
        let request = Sha256::new().chain_update(format!("{method} {path}\n")).chain_update(body);
        Self::of_digest(id, key, &request.finalize())
    }

    pub(super) fn of_digest(scope: &str, key: &str, request: &[u8]) -> Self {
        let key = Sha256::digest(format!("{scope} {key}"));
        Self { key: shortened(&key), fingerprint: shortened(request), is_opening: scope.is_empty() }
    }

    /// `answer` is a game's key and version, and `None` for a deletion.
    pub(super) fn row(self, answer: Option<(i64, usize)>, at: Timestamp) -> [Argument; 6] {
        [
            self.key.into(),
            self.fingerprint.into(),
            answer.map(|(game, _)| game).into(),
            answer.map_or(0, |(_, version)| version).into(),
            at.as_microsecond().into(),
            self.is_opening.into(),
        ]
    }

    /// Gives a row if it was stored.
    pub(super) fn insert(self, answer: Option<(i64, usize)>, at: Timestamp) -> Statement {
        let insert = sql!("INSERT INTO receipts VALUES ").push_rows([self.row(answer, at)]);
        insert.push(" ON CONFLICT DO NOTHING RETURNING 1")
    }

    /// For a request that changed nothing, which the limit on changes therefore does not bound.
    pub(super) fn insert_if_room(self, answer: &StoredGame, at: Timestamp) -> Statement {
        sql!(
            "INSERT INTO receipts SELECT $1, $2, opened, $4, $5, 0 FROM games
             WHERE opened = $3 AND (SELECT count(*) FROM receipts WHERE game = $3) < $6
             ON CONFLICT DO NOTHING",
            self.key,
            self.fingerprint,
            answer.key,
            answer.game.version(),
            at.as_microsecond(),
            MAX_CHANGES,
        )
    }
}

/// Keeps the recent receipts of a game that is about to be deleted, and drops those kept long enough.
pub(super) fn outlive(game: i64, now: Timestamp) -> [Statement; 3] {
    let oldest = (now - RETRY_WINDOW).as_microsecond();
    [
        sql!("DELETE FROM receipts WHERE game IS NULL AND at < $1", oldest),
        sql!(
            "UPDATE receipts SET game = NULL WHERE game = $1 AND at >= $2 AND is_opening = 0",
            game,
            oldest
        ),
        sql!(
            "INSERT INTO receipts SELECT receipt, fingerprint, NULL, 0, at, 0 FROM changes
             WHERE game = $1 AND at >= $2 AND receipt IS NOT NULL ON CONFLICT DO NOTHING",
            game,
            oldest,
        ),
    ]
}

/// The header's standard puts a key in double quotes, which most clients leave out.
pub fn unquoted(key: &str) -> &str {
    key.strip_prefix('"').and_then(|inner| inner.strip_suffix('"')).unwrap_or(key)
}

fn shortened(digest: &[u8]) -> i64 {
    digest.first_chunk().copied().map_or(0, i64::from_be_bytes)
}
