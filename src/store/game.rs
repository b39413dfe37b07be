//! From rows to games.

use jiff::Timestamp;
use sqlx::Row;
use sqlx::any::AnyRow;

use super::record::Record;
use super::statement::sql;
use super::{Error, Store};
use crate::engine::live::{LiveGame, Party};

/// Starts a query for [`GameRow`]s, whose further columns count from [`EXTRA`].
///
/// The changes come as one text, because a row costs far more to fetch than to parse.
macro_rules! select_games {
    ($rest:literal) => {
        concat!(
            "SELECT g.opened, g.id, g.token, g.party, (
                SELECT '[' || string_agg('[' || c.version || ',' || c.at || ',' || c.record || ']', ',') || ']'
                FROM changes c WHERE c.game = g.opened
            ) ",
            $rest
        )
    };
}
pub(super) use select_games;

pub(super) const EXTRA: usize = 5;

/// A game as it stood at one version.
#[derive(Clone)]
pub struct StoredGame {
    pub(super) key: i64,
    pub(super) party: i64,
    pub token: String,
    pub game: LiveGame,
    /// When each version was made.
    pub times: Vec<Timestamp>,
}

/// A game that has been fetched, and not yet replayed.
pub(super) struct GameRow {
    pub key: i64,
    pub id: String,
    pub token: String,
    pub party: i64,
    changes: String,
}

/// The games of a list. One that cannot be read does not fail the others.
#[derive(Default)]
pub struct Games {
    pub readable: Vec<StoredGame>,
    pub unreadable: Vec<String>,
}

impl Store {
    /// The game with the rest of its party, or `None` if it has changed since it was read.
    pub async fn party_of(&self, named: &StoredGame) -> Result<Option<Vec<StoredGame>>, Error> {
        let games = self.party(named.party).await?;
        let is_named = |stored: &StoredGame| {
            stored.key == named.key && stored.game.version() == named.game.version()
        };
        Ok(games.iter().any(is_named).then_some(games))
    }

    /// The game as it stood at `version`, or `None` if it has been deleted.
    pub(super) async fn load(&self, key: i64, version: usize) -> Result<Option<StoredGame>, Error> {
        let query = sql!(select_games!("FROM games g WHERE g.opened = $1"), key);
        let row = GameRow::all(&self.readers.fetch(query).await?)?.pop();
        row.map(|row| row.replay_to(version)).transpose()
    }

    pub(super) async fn party(&self, party: i64) -> Result<Vec<StoredGame>, Error> {
        let query = sql!(select_games!("FROM games g WHERE g.party = $1"), party);
        let rows = GameRow::all(&self.readers.fetch(query).await?)?;
        off_thread(move || rows.iter().map(GameRow::replay).collect()).await?
    }
}

impl StoredGame {
    /// A copy of one party's `games`, to make changes to. `None` if there are none.
    pub fn party(games: &[Self]) -> Option<Party> {
        Party::of(games.iter().map(|stored| stored.game.clone()))
    }
}

impl GameRow {
    /// `None` where an outer join found no game.
    pub fn of(row: &AnyRow) -> Result<Option<Self>, Error> {
        let Some(key) = row.try_get(0)? else { return Ok(None) };
        Ok(Some(Self {
            key,
            id: row.try_get(1)?,
            token: row.try_get(2)?,
            party: row.try_get(3)?,
            changes: row.try_get::<Option<_>, _>(4)?.unwrap_or_default(),
        }))
    }

    pub fn all(rows: &[AnyRow]) -> Result<Vec<Self>, Error> {
        rows.iter().filter_map(|row| Self::of(row).transpose()).collect()
    }

    pub fn replay(&self) -> Result<StoredGame, Error> {
        self.replay_to(usize::MAX)
    }

    fn replay_to(&self, version: usize) -> Result<StoredGame, Error> {
        // The message leaves out the records, which hold names and ids.
        self.try_replay(version).ok_or_else(|| {
            Error::Fault(format!(
                "the game opened at {} has a change that this release cannot read",
                self.key
            ))
        })
    }

    fn try_replay(&self, version: usize) -> Option<StoredGame> {
        let mut rows: Vec<(usize, i64, Record)> = serde_json::from_str(&self.changes).ok()?;
        rows.sort_unstable_by_key(|&(version, ..)| version);
        rows.truncate(version);
        if rows.last()?.0 != rows.len() {
            return None;
        }
        let times = rows.iter().map(|&(_, at, _)| Timestamp::from_microsecond(at).ok());
        let times = times.collect::<Option<_>>()?;
        let mut records = rows.into_iter().map(|(.., record)| record);
        let (opening, series) = records.next()?.into_opening()?;
        let changes: Vec<_> = records.map(Record::into_change).collect::<Option<_>>()?;
        let game = LiveGame::replay(self.id.clone(), opening, series, changes);
        Some(StoredGame {
            key: self.key,
            party: self.party,
            token: self.token.clone(),
            game,
            times,
        })
    }
}

impl Games {
    pub(super) async fn replay(rows: Vec<GameRow>) -> Result<Self, Error> {
        off_thread(move || {
            let mut games = Self::default();
            for row in rows {
                match row.replay() {
                    Ok(stored) => games.readable.push(stored),
                    Err(error) => {
                        tracing::error!(cause = error.to_string(), "a game is left out of a list");
                        games.unreadable.push(row.id);
                    }
                }
            }
            games
        })
        .await
    }
}

/// Replaying many long games would hold up the other requests on this thread.
async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Error> {
    tokio::task::spawn_blocking(work).await.map_err(Error::fault)
}
