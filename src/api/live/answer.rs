//! The responses that carry games.

use std::collections::BTreeMap;

use axum::http::header::{CACHE_CONTROL, ETAG, LOCATION};
use axum::http::{HeaderName, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::openapi::{self, Content, HeaderBuilder, Ref, RefOr, ResponseBuilder};
use utoipa::{IntoResponses, PartialSchema};

use super::view::Game;
use crate::api::http::format::{Answer, Format};
use crate::engine::live::{Lane, Role};
use crate::render;
use crate::store::StoredGame;

/// Answers here hold secret ids, and go stale with the next ball.
pub const NO_STORE: [(HeaderName, &str); 1] = [(CACHE_CONTROL, "no-store")];

/// Whom a game is shown to.
#[derive(Clone, Copy)]
pub struct Viewer {
    /// Only the desk sees refs.
    pub role: Role,
    /// If they asked by a lane's id.
    pub lane: Option<Lane>,
}

/// The usual success, for the OpenAPI document.
pub struct TheGame;

impl Viewer {
    pub const DESK: Self = Self { role: Role::Desk, lane: None };
}

impl IntoResponses for TheGame {
    fn responses() -> BTreeMap<String, RefOr<openapi::Response>> {
        let etag = HeaderBuilder::new()
            .schema(Some(String::schema()))
            .description(Some("On JSON: `\"<id>-<version>\"`."));
        let response = ResponseBuilder::new()
            .description("The game.")
            .header("ETag", etag.build())
            .content("application/json", Content::new(Some(Ref::from_schema_name("Game"))))
            .content("text/plain", Content::new(Some(String::schema())))
            .content("image/svg+xml", Content::new(Some(String::schema())));
        [("200".into(), response.into())].into()
    }
}

/// A game's `ETag`, without its quotes.
pub fn tag(id: &str, version: usize) -> String {
    format!("{id}-{version}")
}

pub fn game(stored: &StoredGame, viewer: Viewer, format: Format) -> Response {
    let game = &stored.game;
    let opened = stored.times.first().copied().unwrap_or_default();
    match format {
        Format::Json => tagged(&tag(game.id(), game.version()), &Game::new(stored, viewer)),
        Format::Text => (NO_STORE, Answer::text(render::live::text(game, opened))).into_response(),
        Format::Svg => (NO_STORE, Answer::svg(render::live::svg(game, opened))).into_response(),
    }
}

pub fn json(value: &impl Serialize) -> Response {
    (NO_STORE, Answer::json(value)).into_response()
}

pub fn tagged(tag: &str, value: &impl Serialize) -> Response {
    (etag(tag), json(value)).into_response()
}

pub fn not_modified(tag: &str) -> Response {
    (StatusCode::NOT_MODIFIED, NO_STORE, etag(tag)).into_response()
}

pub fn created(stored: &StoredGame, response: Response) -> Response {
    let location = [(LOCATION, format!("/bowling/games/{}", stored.game.id()))];
    (StatusCode::CREATED, location, response).into_response()
}

fn etag(tag: &str) -> [(HeaderName, String); 1] {
    [(ETAG, format!("\"{tag}\""))]
}
