//! `/bowling/lanes`

use axum::http::header::IF_NONE_MATCH;
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use serde::Serialize;
use utoipa::ToSchema;

use super::access::Desk;
use super::answer;
use super::headers::{IfNoneMatch, Tags, etag};
use super::path::Segments;
use super::values::LaneNumber;
use super::view::Summary;
use crate::api::http::Problem;
use crate::api::http::query::NoQuery;
use crate::store;

/// List the lanes
///
/// Every lane that has had a game or a permanent id, in order.
#[utoipa::path(
    get, path = "/bowling/lanes", tag = "live", operation_id = "list_lanes", security(("key" = [])),
    params(IfNoneMatch),
    responses(
        (status = OK, description = "Each lane with its game.", body = Floor, headers(("ETag" = String))),
        (status = NOT_MODIFIED, description = "Nothing has changed."),
    ),
)]
pub async fn floor(Desk(live): Desk, headers: HeaderMap, _: NoQuery) -> Result<Response, Problem> {
    if let Some(known) = Tags::of(&headers, IF_NONE_MATCH) {
        let tag = etag(&live.store.floor_tag().await?, true);
        if known.include(&tag) {
            return Ok(answer::not_modified(&tag));
        }
    }
    let store::Floor { lanes, games, tag } = live.store.floor().await?;
    let lanes = lanes.into_iter().map(|(lane, id)| FloorLane {
        lane: lane.number(),
        game: id.and_then(|id| games.get(&id)).map(|stored| Summary::new(stored)),
    });
    Ok(answer::tagged(
        &etag(&tag, true),
        &Floor { lanes: lanes.collect(), unreadable: &games.unreadable },
    ))
}

/// Get a lane's permanent id and token
///
/// The id stands for the game that is on the lane, and the token works on every game of that party.
#[utoipa::path(
    get, path = "/bowling/lanes/{lane}", tag = "live", operation_id = "get_lane", security(("key" = [])),
    params(("lane" = inline(LaneNumber), Path)),
    responses((status = OK, description = "They are the same each time.", body = LaneLink)),
)]
pub async fn link(Desk(live): Desk, path: Segments, _: NoQuery) -> Result<Response, Problem> {
    let lane = path.lane()?;
    let store::LaneLink { id, token } = live.store.lane_link(lane).await?;
    Ok(answer::json(&LaneLink { lane: lane.number(), id, token }))
}

/// Revoke a lane's id and token
///
/// Its streams end, and a vacant lane leaves the list of lanes. Ids of games that it showed stay readable.
#[utoipa::path(
    delete, path = "/bowling/lanes/{lane}", tag = "live", operation_id = "revoke_lane", security(("key" = [])),
    params(("lane" = inline(LaneNumber), Path)),
    responses((status = NO_CONTENT, description = "The lane gets new ones when they are next asked for.")),
)]
pub async fn revoke(Desk(live): Desk, path: Segments, _: NoQuery) -> Result<StatusCode, Problem> {
    live.store.remove_lane(path.lane()?).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
struct Floor<'a> {
    lanes: Vec<FloorLane<'a>>,
    /// The ids of any games that are left out because this release cannot read them.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    unreadable: &'a [String],
}

#[derive(Serialize, ToSchema)]
struct FloorLane<'a> {
    lane: u16,
    /// `null` if the lane is vacant. Both lanes of a pair have the game.
    #[schema(required)]
    game: Option<Summary<'a>>,
}

#[derive(Serialize, ToSchema)]
struct LaneLink {
    lane: u16,
    id: String,
    token: String,
}
