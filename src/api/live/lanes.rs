//! `/bowling/lanes`

use axum::http::header::{ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use super::access::Caller;
use super::answer;
use super::headers::{IdempotencyKeyHeader, IfMatchNothing, IfNoneMatch, Tags, etag};
use super::path::Segments;
use super::pipeline::ChangeRequest;
use super::values::LaneNumber;
use super::view::Summary;
use crate::api::http::format::Answer;
use crate::api::http::query::NoQuery;
use crate::api::http::{Code, Problem};
use crate::store::{self, Attempt, Commit, Queue};

/// List the lanes
///
/// Every lane that has had a game or a permanent id, in order.
#[utoipa::path(
    get, path = "/bowling/lanes", tag = "live", operation_id = "list_lanes",
    params(IfNoneMatch),
    responses(
        (status = OK, description = "Each lane with its game.", body = Floor, headers(("ETag" = String))),
        (status = NOT_MODIFIED, description = "Nothing has changed."),
    ),
)]
pub async fn floor(
    Caller { live, .. }: Caller,
    headers: HeaderMap,
    _: NoQuery,
) -> Result<Response, Problem> {
    if let Some(known) = Tags::of(&headers, IF_NONE_MATCH) {
        let tag = etag(&live.store.floor_tag().await?, true);
        if known.include(&tag) {
            return Ok(answer::not_modified(&tag));
        }
    }
    let store::Floor { lanes, games, tag } = live.store.floor().await?;
    let make = move || {
        let lanes = lanes.into_iter().map(|(lane, id)| FloorLane {
            lane: lane.number(),
            game: id.and_then(|id| games.get(&id)).map(|stored| Summary::new(stored)),
        });
        Answer::json(&Floor { lanes: lanes.collect(), unreadable: &games.unreadable })
    };
    Ok(([(ETAG, etag(&tag, true))], answer::large(&live, make).await?).into_response())
}

/// Get a lane's permanent id and tokens
///
/// The id stands for the game that is on the lane, and the token works on every game of that party.
#[utoipa::path(
    get, path = "/bowling/lanes/{lane}", tag = "live", operation_id = "get_lane",
    params(("lane" = inline(LaneNumber), Path)),
    responses((status = OK, description = "They are the same until they are rotated or revoked.", body = LaneLink)),
)]
pub async fn link(
    Caller { live, .. }: Caller,
    path: Segments,
    _: NoQuery,
) -> Result<Response, Problem> {
    Ok(answer::json(&LaneLink::from(live.store.lane_link(path.lane()?).await?)))
}

/// Give a lane new tokens
///
/// Its id stays, so its scoreboard goes on working.
#[utoipa::path(
    post, path = "/bowling/lanes/{lane}/rotate", tag = "live", operation_id = "rotate_lane",
    params(("lane" = inline(LaneNumber), Path), IdempotencyKeyHeader, IfMatchNothing),
    responses((status = OK, description = "The old tokens no longer work. A repeat gets the present ones.", body = LaneLink)),
)]
pub async fn rotate(_: Caller, _: NoQuery, request: ChangeRequest) -> Result<Response, Problem> {
    let (store, lane) = (request.store(), request.path.lane()?);
    let decide = |_, _| async { Ok(Attempt::Done(Commit::rotate_lane(lane)?.into())) };
    let applied = request.apply_in(Queue::LaneLinks, &request.no_body(), decide).await?;
    let Some(link) = store.queued(Queue::LaneLinks, store.existing_link(lane)).await? else {
        let detail = "This request has been applied already, to a lane whose tokens have since been revoked.";
        return Err(Problem::new(Code::NotFound, detail));
    };
    Ok(applied.mark(answer::json(&LaneLink::from(link))))
}

/// Revoke a lane's id and tokens
///
/// Its streams end, and a vacant lane leaves the list of lanes. Ids of games that it showed stay readable.
#[utoipa::path(
    delete, path = "/bowling/lanes/{lane}", tag = "live", operation_id = "revoke_lane",
    params(("lane" = inline(LaneNumber), Path), IdempotencyKeyHeader, IfMatchNothing),
    responses((status = NO_CONTENT, description = "The lane gets new ones when they are next asked for.")),
)]
pub async fn revoke(_: Caller, _: NoQuery, request: ChangeRequest) -> Result<Response, Problem> {
    let lane = request.path.lane()?;
    let decide = |_, _| async { Ok(Attempt::Done(Commit::remove_lane(lane).into())) };
    let applied = request.apply_in(Queue::LaneLinks, &request.no_body(), decide).await?;
    Ok(applied.mark(StatusCode::NO_CONTENT))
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
    /// It can only add a roll through this lane's id, for whoever is up.
    sensor_token: String,
}

impl From<store::LaneLink> for LaneLink {
    fn from(store::LaneLink { lane, id, token, sensor_token }: store::LaneLink) -> Self {
        Self { lane: lane.number(), id, token, sensor_token }
    }
}
