//! A game's changes as JSON.

use axum::response::Response;
use serde::Serialize;
use utoipa::ToSchema;

use super::access::Caller;
use super::answer;
use super::path::{IdParameter, Segments};
use super::refusals::no_game_on;
use crate::api::http::Problem;
use crate::api::http::mirror::mirror;
use crate::api::http::query::NoQuery;
use crate::engine::live::{self, Lane};
use crate::store::{Found, StoredGame};

/// Read a game's history
#[utoipa::path(
    get, path = "/bowling/games/{id}/history", tag = "live", operation_id = "read_history",
    security(("token" = []), ("key" = [])),
    params(IdParameter),
    responses((status = OK, description = "One change for each version, oldest first.", body = History)),
)]
pub async fn history(caller: Caller, path: Segments, _: NoQuery) -> Result<Response, Problem> {
    caller.check_has_credential()?;
    let respond = |found: &Found, stored: Option<StoredGame>| {
        caller.check_may_change(found)?;
        let stored = stored.ok_or_else(|| no_game_on(&found.link))?;
        let changes =
            (1..=stored.game.version()).filter_map(|version| Change::new(&stored, version));
        Ok(answer::json(&History { changes: changes.collect() }))
    };
    caller.live.store.read(&path.id()?, respond).await
}

#[derive(Serialize, ToSchema)]
struct History<'a> {
    changes: Vec<Change<'a>>,
}

/// An undo has the details of what it took back.
#[derive(Serialize, ToSchema)]
pub struct Change<'a> {
    version: usize,
    kind: ChangeKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    frame: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ball: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pins: Option<u8>,
    /// Where a move went to, or which lane of a pair a ball was bowled on.
    #[serde(skip_serializing_if = "Option::is_none")]
    lane: Option<u16>,
    /// A corrected frame, as it was written.
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<&'a str>,
    /// That frame before the correction.
    #[serde(skip_serializing_if = "Option::is_none")]
    was: Option<&'a str>,
    #[schema(format = DateTime)]
    at: String,
}

mirror! {
    /// `limit` sets `max_games`. `carry` follows a change to an earlier game of the series, and
    /// `relink` the deletion of the game before or after. `erasure` takes a bowler's name out.
    ChangeKind = live::EventKind {
        Open, Roll, Correction, Undo, Finish, Join, Edit, Remove, Move, Limit, Close, Reopen, Next,
        Relink, Carry, Erasure
    }
}

impl<'a> Change<'a> {
    /// The change that made this `version`.
    pub fn new(stored: &'a StoredGame, version: usize) -> Option<Self> {
        let event = stored.game.history().get(version.checked_sub(1)?)?;
        Some(Self {
            version,
            kind: event.kind.into(),
            player: event.player,
            frame: event.frame,
            ball: event.ball,
            pins: event.pins,
            lane: event.lane.map(Lane::number),
            marks: event.rewrite.as_ref().map(|rewrite| &*rewrite.marks),
            was: event.rewrite.as_ref().map(|rewrite| &*rewrite.was),
            at: time_of(stored, version)?,
        })
    }
}

/// Always to the microsecond, so that times sort as text.
pub fn time_of(stored: &StoredGame, version: usize) -> Option<String> {
    stored.times.get(version.checked_sub(1)?).map(|time| format!("{time:.6}"))
}
