//! Finds and loads games.

use std::collections::HashMap;

use jiff::Timestamp;
use sqlx::{AssertSqlSafe, Executor};

use super::record::Record;
use super::{Error, Store, in_time, is_secret};
use crate::engine::live::LiveGame;

/// A game as it stood at one version.
pub struct StoredGame {
    pub(super) key: i64,
    pub id: String,
    pub token: String,
    pub game: LiveGame,
    /// When each version was made.
    pub times: Vec<Timestamp>,
}

/// Names one version of one game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Head {
    pub(super) key: i64,
    pub(super) version: i64,
}

/// What a game's or a lane's id stands for now.
pub struct Link {
    /// `None` for a lane that has no game.
    pub head: Option<Head>,
    /// The game's, and its lane's while it is the game on that lane.
    pub tokens: Vec<String>,
}

/// Selects a [`GameRow`] from `games`, with its changes up to version `$1`. They come as one
/// text, because a row costs far more to fetch than to parse.
macro_rules! select_games {
    () => {
        "SELECT opened, id, token, (
            SELECT '[' || string_agg('[' || at || ',' || record || ']', ',' ORDER BY changes.version) || ']'
            FROM changes WHERE game = opened AND changes.version <= $1
        ) FROM games "
    };
}
pub(super) use select_games;

pub(super) type GameRow = (i64, String, String, String);

/// Stands for a game's latest version, whichever that is.
pub(super) const LATEST: i64 = i64::MAX;

impl Store {
    pub async fn link(&self, id: &str) -> Result<Link, Error> {
        if !is_secret(id) {
            return Err(Error::NoSuchGame);
        }
        let query = sqlx::query_as(
            "SELECT game, version, game_token, lane_token FROM links WHERE link = $1",
        );
        let row = in_time(async {
            query.bind(id).fetch_optional(&self.reads).await?.ok_or(Error::NoSuchGame)
        });
        let (key, version, game_token, lane_token): (_, _, Option<String>, Option<String>) =
            row.await?;
        Ok(Link {
            head: Head::new(key, version),
            tokens: game_token.into_iter().chain(lane_token).collect(),
        })
    }

    /// What each of `ids` stands for. Those that stand for nothing are left out.
    pub async fn heads(&self, ids: &[String]) -> Result<HashMap<String, Option<Head>>, Error> {
        // Always this many, by repeating some, so that there is one statement to prepare.
        const BATCH: usize = 32;
        let marks: Vec<_> = (1..=BATCH).map(|number| format!("${number}")).collect();
        let sql =
            format!("SELECT link, game, version FROM links WHERE link IN ({})", marks.join(", "));
        let mut heads = HashMap::new();
        for batch in ids.chunks(BATCH) {
            let query = sqlx::query_as(AssertSqlSafe(sql.as_str()));
            let query = batch.iter().cycle().take(BATCH).fold(query, |query, id| query.bind(id));
            let rows =
                in_time(async { Ok::<_, Error>(query.fetch_all(&self.reads).await?) }).await?;
            heads.extend(rows.into_iter().map(|(id, key, version)| (id, Head::new(key, version))));
        }
        Ok(heads)
    }

    pub async fn load(&self, head: Head) -> Result<StoredGame, Error> {
        in_time(load(&self.reads, head)).await
    }
}

pub(super) async fn load(
    database: impl Executor<'_, Database = sqlx::Any>,
    head: Head,
) -> Result<StoredGame, Error> {
    let query = sqlx::query_as(concat!(select_games!(), "WHERE opened = $2"))
        .bind(head.version)
        .bind(head.key);
    StoredGame::from_row(query.fetch_optional(database).await?.ok_or(Error::NoSuchGame)?)
}

impl Head {
    fn new(key: Option<i64>, version: Option<i64>) -> Option<Self> {
        Some(Self { key: key?, version: version? })
    }
}

impl StoredGame {
    pub(super) fn from_row((key, id, token, changes): GameRow) -> Result<Self, Error> {
        // The message leaves out the records, which hold names and ids.
        let unreadable = || {
            Error::Fault(format!(
                "the game opened at {key} has a change that this version cannot read"
            ))
        };
        let (game, times) = replay(&changes).ok_or_else(unreadable)?;
        Ok(Self { key, id, token, game, times })
    }

    pub(super) fn head(&self) -> Head {
        Head { key: self.key, version: self.game.version() as i64 }
    }
}

fn replay(changes: &str) -> Option<(LiveGame, Vec<Timestamp>)> {
    let changes: Vec<(i64, Record)> = serde_json::from_str(changes).ok()?;
    let times = changes
        .iter()
        .map(|&(at, _)| Timestamp::from_microsecond(at).ok())
        .collect::<Option<_>>()?;
    let mut records = changes.into_iter().map(|(_, record)| record);
    let mut game = LiveGame::new(records.next()?.into_opening()?);
    for record in records {
        game.apply(record.into_change()?);
    }
    Some((game, times))
}
