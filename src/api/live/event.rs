//! One server-sent event.

use axum::body::Bytes;
use serde::Serialize;
use utoipa::ToSchema;

use super::view::{Game, Viewer};
use crate::api::http::json;
use crate::engine::live::{Lane, Role};
use crate::store::{ResolvedId, StoredGame};

/// A server-sent event, with its `data` read as JSON.
#[derive(ToSchema)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum GameEvent<'a> {
    /// The whole game. `message` is the default name, so the stream has no `event` line for it.
    Message {
        /// The game's `version`.
        id: String,
        data: Box<Game<'a>>,
    },
    /// The lane has no game.
    Vacant { data: Vacancy },
}

#[derive(Serialize, ToSchema)]
pub struct Vacancy {
    #[schema(value_type = u16)]
    lane: Option<u16>,
    /// Where the lane's last party was moved to, while it is still there.
    #[serde(skip_serializing_if = "Option::is_none")]
    moved_to: Option<u16>,
}

impl<'a> GameEvent<'a> {
    pub fn game(stored: &'a StoredGame, lane: Option<Lane>) -> Self {
        // Everybody who follows an id gets the same bytes, so they hold nothing for the desk alone.
        let game = Game::new(stored, Viewer { role: Role::Bowler, lane });
        Self::Message { id: stored.game.version().to_string(), data: Box::new(game) }
    }

    pub fn vacant(ResolvedId { lane, moved_to, .. }: &ResolvedId) -> Self {
        let (lane, moved_to) = (lane.map(Lane::number), moved_to.map(Lane::number));
        Self::Vacant { data: Vacancy { lane, moved_to } }
    }

    pub fn to_bytes(&self) -> Bytes {
        let (head, data) = match self {
            Self::Message { id, data } => (format!("id: {id}"), json::to_bytes(data)),
            Self::Vacant { data } => ("event: vacant".into(), json::to_bytes(data)),
        };
        [head.as_bytes(), b"\ndata: ", data.trim_ascii_end(), b"\n\n"].concat().into()
    }
}
