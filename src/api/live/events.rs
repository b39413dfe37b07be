//! Watching a game: once, or as server-sent events.

use std::convert::Infallible;
use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderName, Uri};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use tokio::time::timeout;

use super::access::{Segments, Target, Visitor};
use super::attempt::IdParameter;
use super::event::GameEvent;
use super::view::{self, NO_STORE, TheGame};
use crate::api::AppState;
use crate::api::http::format::FormatQuery;
use crate::api::http::{Problem, query};

/// Show a game
#[utoipa::path(
    get,
    path = "/bowling/games/{id}",
    tag = "live",
    operation_id = "show_game",
    params(IdParameter, FormatQuery),
    responses(TheGame)
)]
pub async fn show(
    Visitor(live): Visitor,
    path: Segments,
    query: FormatQuery,
) -> Result<Response, Problem> {
    Ok(view::respond(&Target::find(live, &path).await?.load().await?, query.format))
}

/// Follow a game
///
/// The whole game at once and whenever it has changed, with `version` as the event's id. Versions
/// may be skipped. A lane's stream waits for a game and follows on to the next; when its game is
/// moved away or deleted it sends an empty event named `vacant`.
#[utoipa::path(
    get, path = "/bowling/games/{id}/events", tag = "live", operation_id = "follow_game",
    params(
        IdParameter,
        ("lastEventId" = Option<String>, Query, description = "Ignored, because a stream always starts with the whole game. `EventSource` polyfills add it when they reconnect."),
    ),
    responses((status = OK, description = "Server-sent events, and a comment after 15 s without one.", content((GameEvent = "text/event-stream")))),
)]
pub async fn follow(
    State(state): State<Arc<AppState>>,
    Visitor(live): Visitor,
    path: Segments,
    uri: Uri,
) -> Result<Response, Problem> {
    query::parameters(&uri, ["lastEventId"])?;
    // Seated before the game is read, so that no change can fall between the two.
    let mut seat = live.watchers.seat(path.id())?;
    seat.begin_at(Target::find(live.clone(), &path).await?.head);
    live.watchers.wake();

    let heartbeat = state.limits.heartbeat;
    let events = stream::unfold(seat, move |mut seat| async move {
        let event = timeout(heartbeat, seat.next_event())
            .await
            .unwrap_or(Some(Bytes::from_static(b":\n\n")))?;
        Some((Ok::<_, Infallible>(event), seat))
    });
    let body = Body::from_stream(events.take_until(state.stopping.child_token().cancelled_owned()));
    // The second header keeps nginx from holding events back.
    let headers =
        [(CONTENT_TYPE, "text/event-stream"), (HeaderName::from_static("x-accel-buffering"), "no")];
    Ok((NO_STORE, headers, body).into_response())
}
