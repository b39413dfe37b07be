//! Who is on each lane, and each lane's permanent id and tokens.

use sha2::{Digest, Sha256};
use sqlx::any::AnyRow;

use super::game::{GameRow, select_games};
use super::statement::{Columns, Statement, sql};
use super::{Commit, Error, Games, Id, PartyId, Queue, Store, StoredGame, with_db_timeout};
use crate::engine::live::{Lane, Lanes};

pub struct LaneLink {
    pub lane: Lane,
    pub id: String,
    pub token: String,
    pub sensor_token: String,
}

/// Every lane that has had a game or a permanent id.
pub struct Floor {
    /// In order, each with the id of its game.
    pub lanes: Vec<(Lane, Option<String>)>,
    pub games: Games,
    pub tag: String,
}

/// Ends a query for each lane, with its game `g` and the time of that game's latest change.
macro_rules! of_floor {
    () => {
        ", l.lane, g.version, latest.made_at FROM lanes l LEFT JOIN games g ON g.opened = l.game
         LEFT JOIN changes latest ON latest.game = g.opened AND latest.version = g.version
         ORDER BY l.lane"
    };
}

impl Store {
    /// Made on first use, and the same from then until it is rotated or revoked.
    pub async fn lane_link(&self, lane: Lane) -> Result<LaneLink, Error> {
        with_db_timeout(async {
            loop {
                if let Some(link) = self.existing_link(lane).await? {
                    return Ok(link);
                }
                // A link from before stored format 3 lacks only its sensor token.
                let missing = "lane_token = coalesce(lanes.lane_token, $3), sensor_token = coalesce(lanes.sensor_token, $4)";
                let _ = self.commit(Commit::of([new_link(lane)?.push(missing)])).await?;
            }
        })
        .await
    }

    pub async fn existing_link(&self, lane: Lane) -> Result<Option<LaneLink>, Error> {
        let query = sql!("SELECT * FROM lanes WHERE lane = $1 AND sensor_token IS NOT NULL", lane);
        let Some(row) = self.readers.fetch(query).await?.pop() else { return Ok(None) };
        let (id, token) = (row.get("lane_id")?, row.get("lane_token")?);
        Ok(Some(LaneLink { lane, id, token, sensor_token: row.get("sensor_token")? }))
    }

    pub async fn party_on(&self, lane: Lane) -> Result<Option<PartyId>, Error> {
        let query = sql!("SELECT party FROM lanes WHERE lane = $1 AND party IS NOT NULL", lane);
        let row = self.readers.fetch(query).await?.pop();
        row.map(|row| row.get("party").map(PartyId)).transpose()
    }

    /// It changes whenever [`Self::floor`] would, and needs no replay.
    pub async fn floor_tag(&self) -> Result<String, Error> {
        let query = sql!(concat!("SELECT g.opened", of_floor!()));
        tag(&self.queued(Queue::Floor, self.readers.fetch(query)).await?)
    }

    pub async fn floor(&self) -> Result<Floor, Error> {
        self.queued(Queue::Floor, async {
            let rows = self.readers.fetch(sql!(select_games!(of_floor!()))).await?;
            let mut lanes = Vec::new();
            for row in &rows {
                lanes.push((Lane(row.number("lane")?), row.get("id")?));
            }
            let mut games = GameRow::all(&rows)?;
            games.dedup_by_key(|game| game.key);
            Ok(Floor { lanes, tag: tag(&rows)?, games: Games::replay(games).await? })
        })
        .await
    }
}

impl Commit {
    pub fn rotate_lane(lane: Lane) -> Result<Self, Error> {
        Ok(Self::of([new_link(lane)?.push("lane_token = $3, sensor_token = $4")]))
    }

    /// Revokes its id and tokens. If it is vacant, it also leaves the floor.
    pub fn remove_lane(lane: Lane) -> Self {
        let remove = "DELETE FROM lanes WHERE lane = $1 AND game IS NULL";
        let revoke = "UPDATE lanes SET lane_id = NULL, lane_token = NULL, sensor_token = NULL WHERE lane = $1";
        Self::of([sql!(remove, lane), sql!(revoke, lane)])
    }
}

/// The caller adds what becomes of the tokens of a lane that is there already.
fn new_link(lane: Lane) -> Result<Statement, Error> {
    Ok(sql!(
        "INSERT INTO lanes (lane, lane_id, lane_token, sensor_token) VALUES ($1, $2, $3, $4)
         ON CONFLICT (lane) DO UPDATE SET lane_id = coalesce(lanes.lane_id, $2), ",
        lane,
        Id::random()?.as_str(),
        Id::random()?.as_str(),
        Id::random()?.as_str(),
    ))
}

/// Frees a game's lanes. If it `moved` from them to others, each names the one on its own side.
pub(super) fn vacate(game: i64, moved: Option<(Lanes, Lanes)>) -> Statement {
    sql!(
        "UPDATE lanes SET game = NULL, party = NULL, moved_party = party,
         moved_to = CASE WHEN lane = $2 THEN $3 ELSE $4 END WHERE game = $1",
        game,
        moved.map(|(from, _)| from.first()),
        moved.map(|(_, to)| to.first()),
        moved.and_then(|(_, to)| to.iter().last()),
    )
}

/// Gives no row unless the lane is vacant.
pub(super) fn occupy(lane: Lane, stored: &StoredGame) -> Statement {
    sql!(
        "INSERT INTO lanes (lane, game, party) VALUES ($1, $2, $3) ON CONFLICT (lane)
         DO UPDATE SET game = $2, party = $3, moved_to = NULL WHERE lanes.game IS NULL RETURNING 1",
        lane,
        stored.key,
        stored.party,
    )
}

fn tag(floor: &[AnyRow]) -> Result<String, Error> {
    let mut digest = Sha256::new();
    for row in floor {
        for column in ["lane", "opened", "version", "made_at"] {
            digest.update(row.get::<Option<i64>>(column)?.unwrap_or(0).to_be_bytes());
        }
    }
    Ok(hex::encode(&digest.finalize()[..16]))
}
