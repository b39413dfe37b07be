//! The responses that carry games.

use std::collections::BTreeMap;

use axum::http::header::{CACHE_CONTROL, ETAG, LOCATION};
use axum::http::{HeaderName, StatusCode};
use axum::response::{IntoResponse, Response};
use jiff::tz::TimeZone;
use serde::Serialize;
use utoipa::openapi::{self, Content, HeaderBuilder, Ref, RefOr, ResponseBuilder};
use utoipa::{IntoResponses, PartialSchema};

use super::view::{Game, Viewer};
use crate::api::http::format::{Answer, Format, FormatQuery};
use crate::api::http::query::parameters;
use crate::render;
use crate::store::StoredGame;

/// Answers here hold secret ids, and go stale with the next ball.
pub const NO_STORE: [(HeaderName, &str); 1] = [(CACHE_CONTROL, "no-store")];

parameters! {
    pub struct ZoneQuery {
        /// The time zone of the time on a sheet, such as `America/Los_Angeles`. It is UTC by default.
        #[param(value_type = String)]
        tz: Option<TimeZone> = |sent| sent.read("a time zone like America/Los_Angeles", zone),
    }
}

/// The form that a game is wanted in.
pub type SheetQuery = (FormatQuery, ZoneQuery);

/// The usual success, for the OpenAPI document.
pub struct TheGame;

impl IntoResponses for TheGame {
    fn responses() -> BTreeMap<String, RefOr<openapi::Response>> {
        let etag = HeaderBuilder::new()
            .schema(Some(String::schema()))
            .description(Some("On JSON, the same as the game's `etag`."));
        let response = ResponseBuilder::new()
            .description("The game.")
            .header("ETag", etag.build())
            .content("application/json", Content::new(Some(Ref::from_schema_name("Game"))))
            .content("text/plain", Content::new(Some(String::schema())))
            .content("image/svg+xml", Content::new(Some(String::schema())));
        [("200".into(), response.into())].into()
    }
}

pub fn game(stored: &StoredGame, viewer: Viewer, (form, zone): &SheetQuery) -> Response {
    let opened = || {
        stored
            .times
            .first()
            .copied()
            .unwrap_or_default()
            .to_zoned_datetime(zone.tz.clone().unwrap_or(TimeZone::UTC))
    };
    let answer = match form.format {
        Format::Json => {
            let game = Game::new(stored, viewer);
            return tagged(game.etag(), &game);
        }
        Format::Text => Answer::text(render::live::text(&stored.game, &opened())),
        Format::Svg => Answer::svg(render::live::svg(&stored.game, &opened())),
    };
    (NO_STORE, answer).into_response()
}

pub fn json(value: &impl Serialize) -> Response {
    (NO_STORE, Answer::json(value)).into_response()
}

pub fn tagged(etag: &str, value: &impl Serialize) -> Response {
    ([(ETAG, etag)], json(value)).into_response()
}

pub fn not_modified(etag: &str) -> Response {
    (StatusCode::NOT_MODIFIED, NO_STORE, [(ETAG, etag)]).into_response()
}

pub fn created(stored: &StoredGame, response: Response) -> Response {
    let location = [(LOCATION, format!("/bowling/games/{}", stored.game.id()))];
    (StatusCode::CREATED, location, response).into_response()
}

/// The `+` of `Etc/GMT+5` arrives as a space if it was typed into a URL.
fn zone(name: &str) -> Option<TimeZone> {
    TimeZone::get(&name.replace(' ', "+")).ok().filter(|zone| !zone.is_unknown())
}
