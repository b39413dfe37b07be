//! One of a game's changes as JSON.

use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;

use crate::api::http::mirror::mirror;
use crate::engine::live::{self, Lane};
use crate::store::StoredGame;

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
    /// `relink` the deletion of the game before or after. `erasure` takes names or refs out.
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

pub fn time_of(stored: &StoredGame, version: usize) -> Option<String> {
    stored.times.get(version.checked_sub(1)?).copied().map(time)
}

/// Always to the microsecond, so that times sort as text.
pub fn time(at: Timestamp) -> String {
    format!("{at:.6}")
}
