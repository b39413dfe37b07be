//! One of a game's changes as JSON.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::time;
use crate::api::http::mirror::mirror;
use crate::engine::live::{self, Lane};
use crate::store::{Credential, StoredGame};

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
    /// Only in `/history`. A change that was stored before release 0.3 has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<MadeBy>,
    /// Only in `/history`: what an `edit` changed, by the name of the player's field.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<BTreeMap<String, FieldChange>>)]
    pub fields: Option<EditedFields>,
}

pub type EditedFields = BTreeMap<&'static str, FieldChange>;

/// It is empty for a name or a ref.
#[derive(Default, Serialize, ToSchema)]
pub struct FieldChange {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub was: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub now: Option<Value>,
}

mirror! {
    /// The key or the token that a change was made with.
    MadeBy = Credential { ApiKey, Staff, Party, Lane, Sensor }
}

mirror! {
    /// `limit` sets `max_games`. `carry` follows a change to an earlier game of the series, and
    /// `relink` the deletion of the game before or after. `erasure` takes names or refs out.
    ChangeKind = live::ChangeKind {
        Open, Roll, Correction, Undo, Finish, Join, Edit, Remove, Move, Limit, Close, Reopen, Next,
        Relink, Carry, Erasure
    }
}

impl<'a> Change<'a> {
    /// The change that made this `version`.
    pub fn new(stored: &'a StoredGame, version: usize) -> Option<Self> {
        let summary = stored.game.history().get(version.checked_sub(1)?)?;
        Some(Self {
            version,
            kind: summary.kind.into(),
            player: summary.player,
            frame: summary.frame,
            ball: summary.ball,
            pins: summary.pins,
            lane: summary.lane.map(Lane::number),
            marks: summary.rewrite.as_ref().map(|rewrite| &*rewrite.marks),
            was: summary.rewrite.as_ref().map(|rewrite| &*rewrite.was),
            at: time::write(stored.stamps.get(version - 1)?.at),
            by: None,
            fields: None,
        })
    }
}
