//! Watching a game: once, or as server-sent events.

use std::convert::Infallible;
use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::http::header::{CONTENT_TYPE, IF_NONE_MATCH};
use axum::http::{HeaderMap, HeaderName};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use tokio::time::timeout;

use super::access::Caller;
use super::answer::{self, SheetQuery, TheGame, ZoneQuery};
use super::event::GameEvent;
use super::headers::{IfNoneMatch, Tags};
use super::path::{IdParameter, Segments};
use super::view::Viewer;
use crate::api::AppState;
use crate::api::http::format::{Format, FormatQuery};
use crate::api::http::query::{Query, parameters};
use crate::api::http::{NO_STORE, Problem};
use crate::store::StoredGame;

/// Show a game
///
/// It needs no credential. With a key, the answer has the refs too.
#[utoipa::path(
    get, path = "/bowling/games/{id}", tag = "live", operation_id = "show_game",
    params(IdParameter, FormatQuery, ZoneQuery, IfNoneMatch),
    responses(TheGame, (status = NOT_MODIFIED, description = "Nothing has changed.")),
)]
pub async fn show(
    caller: Caller,
    path: Segments,
    Query((FormatQuery { format }, zone)): Query<SheetQuery>,
    headers: HeaderMap,
) -> Result<Response, Problem> {
    let (live, role) = (&caller.live, caller.role());
    let respond = |lane, stored: Arc<StoredGame>| async move {
        if format != Format::Json {
            return answer::large(live, move || answer::sheet(&stored, format, zone.tz)).await;
        }
        let viewer = Viewer { role, lane };
        if let Some(known) = Tags::of(&headers, IF_NONE_MATCH)
            && let etag = viewer.etag(&stored)
            && known.include(&etag)
        {
            return Ok(answer::not_modified(&etag));
        }
        Ok(answer::game(&stored, viewer))
    };
    live.read(&path.id()?, |_| Ok(()), respond).await
}

parameters! {
    #[expect(non_snake_case, dead_code, reason = "polyfills choose the name, and nothing reads it")]
    pub struct Reconnection {
        /// Ignored, because a stream always starts with the whole game. `EventSource` polyfills add it when they reconnect.
        #[param(value_type = String)]
        lastEventId: () = |_| Ok(()),
    }
}

/// Follow a game
///
/// The whole game at once and whenever it has changed, with `version` as the event's id. Versions
/// may be skipped. A lane's stream follows each game on the lane in turn, and sends an event named
/// `vacant` while there is none.
#[utoipa::path(
    get, path = "/bowling/games/{id}/events", tag = "live", operation_id = "follow_game",
    params(IdParameter, Reconnection),
    responses((status = OK, description = "Server-sent events, and a comment after 15 s without one.", content((GameEvent = "text/event-stream")))),
)]
pub async fn follow(
    State(state): State<Arc<AppState>>,
    Caller { live, .. }: Caller,
    path: Segments,
    _: Query<Reconnection>,
) -> Result<Response, Problem> {
    let subscription = live.watchers.subscribe(&path.id()?, &live).await?;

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
