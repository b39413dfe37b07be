//! One server-sent event.

use axum::body::Bytes;
use serde::Serialize;
use utoipa::ToSchema;

use super::answer::Viewer;
use super::view::Game;
use crate::api::http::json;
use crate::engine::live::{Lane, Role};
use crate::store::{Link, StoredGame};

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
    /// Where the lane's last game went, if it was moved.
    #[serde(skip_serializing_if = "Option::is_none")]
    moved_to: Option<u16>,
}

impl<'a> GameEvent<'a> {
    pub fn new(link: &Link, stored: Option<&'a StoredGame>) -> Self {
        let Some(stored) = stored else {
            let lane = link.lane.map(Lane::number);
            return Self::Vacant {
                data: Vacancy { lane, moved_to: link.moved_to.map(Lane::number) },
            };
        };
        // Everybody who follows an id gets the same bytes, so they hold nothing for the desk alone.
        let game = Game::new(stored, Viewer { role: Role::Bowler, lane: link.lane });
        Self::Message { id: stored.game.version().to_string(), data: Box::new(game) }
    }

    pub fn to_bytes(&self) -> Bytes {
        let (head, data) = match self {
            Self::Message { id, data } => (format!("id: {id}"), json::to_bytes(data)),
            Self::Vacant { data } => ("event: vacant".into(), json::to_bytes(data)),
        };
        [head.as_bytes(), b"\ndata: ", &data, b"\n"].concat().into()
    }
}
