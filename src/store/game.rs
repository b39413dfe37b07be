//! From rows to games.

use std::sync::Arc;

use jiff::Timestamp;
use serde::Deserialize;
use sqlx::any::AnyRow;
use tokio::task::spawn_blocking;

use super::head::tag_of_all;
use super::record::Record;
use super::statement::{Columns, sql};
use super::{Attempt, Credential, Error, Head, PartyId, Store};
use crate::engine::live::{LiveGame, Party};

/// Starts a query for [`GameRow`]s from the games `g`.
///
/// The changes come as one text, because a row costs far more to fetch than to parse.
macro_rules! select_games {
    ($rest:expr) => {
        concat!(
            "SELECT g.opened, g.id, g.party_token, g.party, g.version AS latest_version, (
                SELECT '[' || string_agg(
                    '[' || c.version || ',' || c.made_at || ',' || coalesce('\"' || c.made_by || '\"', 'null') || ',' || c.record_json || ']', ','
                ) || ']'
                FROM changes c WHERE c.game = g.opened
            ) AS changes ",
            $rest
        )
    };
}
pub(super) use select_games;

/// A game as it stood at one version.
pub struct StoredGame {
    /// The microsecond at which it was opened, or a past game was played. It is the column `opened`.
    pub(super) key: i64,
    pub party: PartyId,
    pub token: String,
    pub game: LiveGame,
    /// One for each version.
    pub stamps: Vec<Stamp>,
}

/// When a change was made, and with what.
#[derive(Clone, Copy)]
pub struct Stamp {
    pub at: Timestamp,
    /// `None` if an upgrade made it, or if it was stored before format 3.
    pub by: Option<Credential>,
}

/// A game that has been fetched, and not yet replayed.
pub(super) struct GameRow {
    pub key: i64,
    id: String,
    token: String,
    party: PartyId,
    latest_version: usize,
    changes: String,
}

/// The games of a list or a party. One that cannot be read does not fail the others.
#[derive(Default)]
pub struct Games {
    pub readable: Vec<Arc<StoredGame>>,
    pub unreadable: Vec<String>,
}

impl Store {
    /// From memory if it is there, and otherwise replayed from its changes.
    ///
    /// It is a conflict if the game has been deleted since, because a lane's id may now stand for another.
    pub async fn game(&self, head: &Head) -> Result<Attempt<Arc<StoredGame>>, Error> {
        if let Some(stored) = self.recent.get(head) {
            return Ok(Attempt::Done(stored));
        }
        let Some(stored) = self.load(head.key, head.version).await? else {
            return Ok(Attempt::Conflict);
        };
        self.recent.keep(stored.clone());
        Ok(Attempt::Done(stored))
    }

    /// The game as it stood at `version`, or `None` if it has been deleted.
    pub(super) async fn load(
        &self,
        key: i64,
        version: usize,
    ) -> Result<Option<Arc<StoredGame>>, Error> {
        let query = sql!(select_games!("FROM games g WHERE g.opened = $1"), key);
        let row = GameRow::all(&self.readers.fetch(query).await?)?.pop();
        spawn_blocking(move || row.map(|row| row.replay_to(version)).transpose())
            .await
            .map_err(Error::fault)?
    }

    pub async fn party(&self, party: PartyId) -> Result<Games, Error> {
        let query = sql!(select_games!("FROM games g WHERE g.party = $1"), party);
        let rows = GameRow::all(&self.readers.fetch(query).await?)?;
        Games::replay(rows).await
    }
}

impl StoredGame {
    pub fn created_at(&self) -> Timestamp {
        Timestamp::from_microsecond(self.key).unwrap_or_default()
    }

    /// A past game was stored whole, so it finished when it was played.
    pub fn finished_at(&self) -> Option<Timestamp> {
        let at = self.stamps.get(self.game.finished_since()? - 1)?.at;
        Some(if at == self.stamps.first()?.at { self.created_at() } else { at })
    }

    pub fn head(&self) -> Head {
        Head {
            key: self.key,
            id: self.game.id().into(),
            party: self.party,
            version: self.game.version(),
            at: self.stamps.last().map_or(0, |stamp| stamp.at.as_microsecond()),
        }
    }
}

impl GameRow {
    /// `None` where an outer join found no game.
    pub fn of(row: &AnyRow) -> Result<Option<Self>, Error> {
        let Some(key) = row.get("opened")? else { return Ok(None) };
        Ok(Some(Self {
            key,
            id: row.get("id")?,
            token: row.get("party_token")?,
            party: PartyId(row.get("party")?),
            latest_version: row.number("latest_version")?,
            changes: row.get::<Option<_>>("changes")?.unwrap_or_default(),
        }))
    }

    pub fn all(rows: &[AnyRow]) -> Result<Vec<Self>, Error> {
        rows.iter().filter_map(|row| Self::of(row).transpose()).collect()
    }

    fn replay_to(&self, version: usize) -> Result<Arc<StoredGame>, Error> {
        let unreadable = || Error::Unreadable { id: self.id.clone(), opened: self.key };
        self.read(version, replay).map(Arc::new).ok_or_else(unreadable)
    }

    /// `replay` gets the game's id, and its records up to `version`.
    pub fn read<'a, R: Deserialize<'a>>(
        &'a self,
        version: usize,
        replay: impl FnOnce(String, Vec<R>) -> Option<LiveGame>,
    ) -> Option<StoredGame> {
        let mut rows: Vec<(usize, i64, Option<Credential>, R)> =
            serde_json::from_str(&self.changes).ok()?;
        rows.sort_unstable_by_key(|&(version, ..)| version);
        if !rows.iter().map(|row| row.0).eq(1..=self.latest_version) {
            return None;
        }
        rows.truncate(version);
        let stamps = rows
            .iter()
            .map(|&(_, at, by, _)| Some(Stamp { at: Timestamp::from_microsecond(at).ok()?, by }));
        let stamps = stamps.collect::<Option<_>>()?;
        let game = replay(self.id.clone(), rows.into_iter().map(|(.., record)| record).collect())?;
        Some(StoredGame {
            key: self.key,
            party: self.party,
            token: self.token.clone(),
            game,
            stamps,
        })
    }
}

fn replay(id: String, records: Vec<Record>) -> Option<LiveGame> {
    let mut records = records.into_iter();
    let (opening, carryover) = records.next()?.into_opening()?;
    let changes: Vec<_> = records.map(Record::into_change).collect::<Option<_>>()?;
    Some(LiveGame::replay(id, opening, carryover, changes))
}

impl Games {
    pub fn get(&self, id: &str) -> Option<&Arc<StoredGame>> {
        self.readable.iter().find(|stored| stored.game.id() == id)
    }

    /// Whether this is how that game still stood when these were read.
    pub fn include(&self, head: &Head) -> bool {
        self.get(&head.id).is_some_and(|stored| stored.head() == *head)
    }

    /// It equals [`Store::party_tag`] if all the games are readable and none has changed.
    pub fn tag(&self) -> String {
        tag_of_all(self.readable.iter().map(|stored| stored.head().state()).collect())
    }

    /// A copy of one party's readable games, to make changes to. `None` if there are none.
    pub fn to_party(&self) -> Option<Party> {
        Party::of(self.readable.iter().map(|stored| stored.game.clone()))
    }

    /// On a blocking thread, since many long games would hold up the other requests on this one.
    pub(super) async fn replay(rows: Vec<GameRow>) -> Result<Self, Error> {
        spawn_blocking(move || Self::of(rows)).await.map_err(Error::fault)
    }

    fn of(rows: Vec<GameRow>) -> Self {
        let mut games = Self::default();
        for row in rows {
            match row.replay_to(usize::MAX) {
                Ok(stored) => games.readable.push(stored),
                Err(error) => {
                    tracing::error!(cause = error.to_string(), "a game is passed over");
                    games.unreadable.push(row.id);
                }
            }
        }
        games
    }
}
