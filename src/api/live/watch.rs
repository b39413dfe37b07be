//! Watching a game: once, or as server-sent events.

use std::convert::Infallible;
use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::http::header::{CONTENT_TYPE, IF_NONE_MATCH};
use axum::http::{HeaderMap, HeaderName, Uri};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use tokio::time::timeout;

use super::access::Caller;
use super::answer::{self, NO_STORE, TheGame, Viewer};
use super::event::GameEvent;
use super::headers::{IfNoneMatch, Tags};
use super::path::{IdParameter, Segments};
use super::refusals::no_game_on;
use crate::api::AppState;
use crate::api::http::format::{Format, FormatQuery};
use crate::api::http::{Problem, query};
use crate::store::{Found, StoredGame};

/// Show a game
///
/// It needs no credential. With the API key, the answer has the refs too.
#[utoipa::path(
    get, path = "/bowling/games/{id}", tag = "live", operation_id = "show_game", security((), ("key" = [])),
    params(IdParameter, FormatQuery, IfNoneMatch),
    responses(TheGame, (status = NOT_MODIFIED, description = "Nothing has changed.")),
)]
pub async fn show(
    Caller { live, role, .. }: Caller,
    path: Segments,
    FormatQuery { format }: FormatQuery,
    headers: HeaderMap,
) -> Result<Response, Problem> {
    let id = path.id()?;
    if let Some(known) = Tags::of(&headers, IF_NONE_MATCH).filter(|_| format == Format::Json) {
        let link = live.store.look_up(&id).await?.link;
        let head = link.head.as_ref().ok_or_else(|| no_game_on(&link))?;
        let tag = answer::tag(&head.id, head.version);
        if known.include(&tag) {
            return Ok(answer::not_modified(&tag));
        }
    }
    let respond = |found: &Found, stored: Option<StoredGame>| {
        let stored = stored.ok_or_else(|| no_game_on(&found.link))?;
        Ok(answer::game(&stored, Viewer { role, lane: found.link.lane }, format))
    };
    live.store.read(&id, respond).await
}

/// Follow a game
///
/// The whole game at once and whenever it has changed, with `version` as the event's id. Versions
/// may be skipped. A lane's stream follows each game on the lane in turn, and sends an event named
/// `vacant` while there is none.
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
    Caller { live, .. }: Caller,
    path: Segments,
    uri: Uri,
) -> Result<Response, Problem> {
    query::parameters(&uri, ["lastEventId"])?;
    let subscription = live.watchers.subscribe(&path.id()?, &live.store).await?;

    let heartbeat = state.limits.heartbeat;
    let events = stream::unfold(subscription, move |mut subscription| async move {
        let event = timeout(heartbeat, subscription.next_event())
            .await
            .unwrap_or(Some(Bytes::from_static(b":\n\n")))?;
        Some((Ok::<_, Infallible>(event), subscription))
    });
    let body = Body::from_stream(events.take_until(state.stopping.child_token().cancelled_owned()));
    // The second header keeps nginx from holding events back.
    let headers =
        [(CONTENT_TYPE, "text/event-stream"), (HeaderName::from_static("x-accel-buffering"), "no")];
    Ok((NO_STORE, headers, body).into_response())
}
