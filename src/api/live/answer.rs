//! The responses that carry games.

use std::collections::BTreeMap;

use axum::http::StatusCode;
use axum::http::header::{ETAG, LOCATION};
use axum::response::{IntoResponse, Response};
use jiff::tz::TimeZone;
use serde::Serialize;
use utoipa::openapi::{self, Content, HeaderBuilder, Ref, RefOr, ResponseBuilder};
use utoipa::{IntoResponses, PartialSchema};

use super::Live;
use super::view::{Game, Viewer};
use crate::api::http::format::{Answer, Format, FormatQuery};
use crate::api::http::pool::LARGEST_JOB;
use crate::api::http::query::parameters;
use crate::api::http::{NO_STORE, Problem};
use crate::render;
use crate::store::StoredGame;

parameters! {
    pub struct ZoneQuery {
        /// The time zone of the time on a sheet, such as `America/Los_Angeles`. It is UTC by default.
        #[param(value_type = String)]
        pub tz: Option<TimeZone> = |sent| sent.read("a time zone like America/Los_Angeles", zone),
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

pub fn game(stored: &StoredGame, viewer: Viewer) -> Response {
    let game = Game::new(stored, viewer);
    tagged(game.etag(), &game)
}

/// As SVG if that is the `format`, and otherwise as text.
pub fn sheet(stored: &StoredGame, format: Format, zone: Option<TimeZone>) -> Answer {
    let opened = stored.created_at().to_zoned_datetime(zone.unwrap_or(TimeZone::UTC));
    match format {
        Format::Svg => Answer::svg(render::live::svg(&stored.game, &opened)),
        Format::Text | Format::Json => Answer::text(render::live::text(&stored.game, &opened)),
    }
}

/// Makes an answer that can be large in the pool, away from the threads that answer everything else.
pub async fn large(
    live: &Live,
    make: impl FnOnce() -> Answer + Send + 'static,
) -> Result<Response, Problem> {
    Ok((NO_STORE, live.pool.run(LARGEST_JOB, make).await?).into_response())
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
