//! Who is on each lane, and each lane's permanent id and token.

use std::collections::BTreeSet;

use sha2::{Digest, Sha256};
use sqlx::Row;
use sqlx::any::AnyRow;

use super::commit::Commit;
use super::game::{EXTRA, GameRow, select_games};
use super::statement::{Argument, sql};
use super::{Error, Games, Id, Queue, Store, StoredGame, in_time};
use crate::engine::live::Lane;

pub struct LaneLink {
    pub id: String,
    pub token: String,
}

/// Every lane that has had a game or a permanent id.
pub struct Floor {
    /// In order, each with the id of its game.
    pub lanes: Vec<(Lane, Option<String>)>,
    pub games: Games,
    pub tag: String,
}

impl Store {
    /// Made on first use, and the same from then until it is revoked.
    pub async fn lane_link(&self, lane: Lane) -> Result<LaneLink, Error> {
        in_time(async {
            loop {
                let query = sql!("SELECT link, token FROM lanes WHERE lane = $1 AND link IS NOT NULL", lane);
                if let Some(row) = self.readers.fetch(query).await?.first() {
                    return Ok(LaneLink { id: row.try_get(0)?, token: row.try_get(1)? });
                }
                let make = sql!(
                    "INSERT INTO lanes (lane, link, token) VALUES ($1, $2, $3) ON CONFLICT (lane)
                     DO UPDATE SET link = excluded.link, token = excluded.token WHERE lanes.link IS NULL",
                    lane,
                    Id::random()?.as_str(),
                    Id::random()?.as_str(),
                );
                self.writer.commit(Commit::of(make)).await?;
            }
        })
        .await
    }

    pub async fn revoke_lane_link(&self, lane: Lane) -> Result<(), Error> {
        let revoke = sql!("UPDATE lanes SET link = NULL, token = NULL WHERE lane = $1", lane);
        in_time(self.writer.commit(Commit::of(revoke))).await.map(drop)
    }

    /// The games of each party that is on one of `lanes`, with the first of them that it is on.
    pub async fn parties_on(&self, lanes: &[Lane]) -> Result<Vec<(Lane, Vec<StoredGame>)>, Error> {
        let mut seen = BTreeSet::new();
        let mut parties = Vec::new();
        for &lane in lanes {
            let query = sql!("SELECT party FROM lanes WHERE lane = $1 AND party IS NOT NULL", lane);
            let Some(row) = self.readers.fetch(query).await?.pop() else { continue };
            let party = row.try_get(0)?;
            if seen.insert(party) {
                parties.push((lane, self.party(party).await?));
            }
        }
        Ok(parties)
    }

    /// It changes whenever [`Self::floor`] would, and needs no replay.
    pub async fn floor_tag(&self) -> Result<String, Error> {
        let query = sql!(
            "SELECT l.lane, g.changed FROM lanes l LEFT JOIN games g ON g.opened = l.game ORDER BY l.lane"
        );
        tag(&self.queued(Queue::Floor, self.readers.fetch(query)).await?, 0)
    }

    pub async fn floor(&self) -> Result<Floor, Error> {
        let query = sql!(select_games!(
            ", l.lane, g.changed, g.id FROM lanes l LEFT JOIN games g ON g.opened = l.game ORDER BY l.lane"
        ));
        self.queued(Queue::Floor, async {
            let rows = self.readers.fetch(query).await?;
            let mut lanes = Vec::new();
            for row in &rows {
                let id = row.try_get(EXTRA + 2)?;
                lanes.extend(lane_at(row, EXTRA)?.map(|lane| (lane, id)));
            }
            let mut games = GameRow::all(&rows)?;
            games.dedup_by_key(|game| game.key);
            Ok(Floor { lanes, tag: tag(&rows, EXTRA)?, games: Games::replay(games).await? })
        })
        .await
    }
}

pub(super) fn lane_at(row: &AnyRow, column: usize) -> Result<Option<Lane>, Error> {
    let number: Option<i64> = row.try_get(column)?;
    number.map(|number| number.try_into().map(Lane).map_err(Error::fault)).transpose()
}

/// A digest of each lane, and of its game's place in the feed.
fn tag(rows: &[AnyRow], column: usize) -> Result<String, Error> {
    let mut digest = Sha256::new();
    for (row, column) in rows.iter().flat_map(|row| [(row, column), (row, column + 1)]) {
        digest.update(row.try_get::<Option<i64>, _>(column)?.unwrap_or(0).to_be_bytes());
    }
    Ok(hex::encode(&digest.finalize()[..16]))
}

impl From<Lane> for Argument {
    fn from(lane: Lane) -> Self {
        Some(lane).into()
    }
}

impl From<Option<Lane>> for Argument {
    fn from(lane: Option<Lane>) -> Self {
        Self::Number(lane.map(|lane| lane.number().into()))
    }
}
