//! One server-sent event.

use axum::body::Bytes;
use utoipa::ToSchema;

use super::view::Game;
use crate::api::http::json;
use crate::store::StoredGame;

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
    /// The lane's game was moved away or deleted.
    Vacant,
}

impl<'a> From<&'a StoredGame> for GameEvent<'a> {
    fn from(stored: &'a StoredGame) -> Self {
        Self::Message { id: stored.game.version().to_string(), data: Box::new(stored.into()) }
    }
}

impl GameEvent<'_> {
    pub fn to_bytes(&self) -> Bytes {
        match self {
            Self::Message { id, data } => {
                [b"id: ", id.as_bytes(), b"\ndata: ", &json::to_bytes(data), b"\n"].concat().into()
            }
            Self::Vacant => Bytes::from_static(b"event: vacant\ndata\n\n"),
        }
    }
}
