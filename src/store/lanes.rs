//! Which game is on each lane, and each lane's permanent id and token.

use sqlx::AnyConnection;

use super::{Error, Store, in_time, new_secret};
use crate::engine::live::Lane;

pub struct LanePair {
    pub id: String,
    pub token: String,
}

impl Store {
    /// Made on first use, and the same from then until it is revoked.
    pub async fn lane_pair(&self, lane: Lane) -> Result<LanePair, Error> {
        let query = sqlx::query_as(
            "INSERT INTO lanes (lane, link, token) VALUES ($1, $2, $3) ON CONFLICT (lane) DO UPDATE
             SET link = COALESCE(lanes.link, excluded.link), token = COALESCE(lanes.token, excluded.token)
             RETURNING link, token",
        );
        let query = query.bind(number(lane)).bind(new_secret()?).bind(new_secret()?);
        in_time(async {
            // SQLite hands back the row before it commits, so the commit is made explicit.
            let mut transaction = self.writes.begin().await?;
            let (id, token) = query.fetch_one(&mut *transaction).await?;
            transaction.commit().await?;
            Ok(LanePair { id, token })
        })
        .await
    }

    pub async fn revoke_lane_pair(&self, lane: Lane) -> Result<(), Error> {
        let query = sqlx::query("UPDATE lanes SET link = NULL, token = NULL WHERE lane = $1")
            .bind(number(lane));
        in_time(async { Ok(query.execute(&self.writes).await.map(drop)?) }).await
    }
}

pub(super) fn number(lane: Lane) -> i64 {
    lane.number().into()
}

pub(super) async fn occupy(
    database: &mut AnyConnection,
    lane: Lane,
    game: i64,
) -> Result<(), Error> {
    let sql = "INSERT INTO lanes (lane, game) VALUES ($1, $2) ON CONFLICT (lane) DO UPDATE SET game = excluded.game";
    sqlx::query(sql).bind(number(lane)).bind(game).execute(database).await?;
    Ok(())
}

/// Fails if a game other than `game` is on the lane, and keeps any from arriving until the commit.
pub(super) async fn reserve(
    database: &mut AnyConnection,
    lane: Lane,
    game: i64,
) -> Result<(), Error> {
    sqlx::query("UPDATE lanes SET game = game WHERE lane = $1")
        .bind(number(lane))
        .execute(&mut *database)
        .await?;
    let sql = "SELECT opened FROM lanes JOIN games ON opened = game AND games.lane = lanes.lane
               WHERE lanes.lane = $1 AND opened <> $2";
    match sqlx::query(sql).bind(number(lane)).bind(game).fetch_optional(database).await? {
        Some(_) => Err(Error::LaneTaken(lane.number())),
        None => Ok(()),
    }
}
