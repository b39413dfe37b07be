//! `/bowling/lanes/{lane}`

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use super::access::{Desk, Segments};
use super::view::NO_STORE;
use crate::api::http::format::Answer;
use crate::api::http::query::NoQuery;
use crate::api::http::{Code, Problem};
use crate::engine::live::Lane;
use crate::store;

/// Get a lane's permanent id and token
///
/// They work wherever a game's do, and stand for the game most recently opened on or moved to the lane.
#[utoipa::path(
    get, path = "/bowling/lanes/{lane}", tag = "live", operation_id = "get_lane", security(("key" = [])),
    params(("lane" = u16, Path)),
    responses((status = OK, description = "The same pair each time.", body = LanePair)),
)]
pub async fn pair(Desk(live): Desk, path: Segments, _: NoQuery) -> Result<Response, Problem> {
    let lane = lane(&path)?;
    let store::LanePair { id, token } = live.store.lane_pair(lane).await?;
    Ok((NO_STORE, Answer::json(&LanePair { lane: lane.number(), id, token })).into_response())
}

/// Revoke a lane's id and token
///
/// Its streams end. Ids of games that it showed stay readable.
#[utoipa::path(
    delete, path = "/bowling/lanes/{lane}", tag = "live", operation_id = "revoke_lane", security(("key" = [])),
    params(("lane" = u16, Path)),
    responses((status = NO_CONTENT, description = "The lane gets a new pair when it is next asked for.")),
)]
pub async fn revoke(Desk(live): Desk, path: Segments, _: NoQuery) -> Result<StatusCode, Problem> {
    live.store.revoke_lane_pair(lane(&path)?).await?;
    live.watchers.wake();
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
struct LanePair {
    lane: u16,
    id: String,
    token: String,
}

fn lane(path: &Segments) -> Result<Lane, Problem> {
    Lane::new(path.number("lane")?).map_err(|invalid| Problem::new(Code::NotFound, invalid))
}
