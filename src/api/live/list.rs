//! `GET /bowling/games`

use axum::http::Uri;
use axum::response::{IntoResponse, Response};
use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;

use super::access::Desk;
use super::view::{Game, NO_STORE, Status};
use crate::api::http::format::Answer;
use crate::api::http::{Problem, query};
use crate::engine::live::{Label, Lane};
use crate::store::Filter;

/// List games
#[utoipa::path(
    get, path = "/bowling/games", tag = "live", operation_id = "list_games", security(("key" = [])),
    params(
        ("lane" = Option<u16>, Query),
        ("status" = inline(Option<Status>), Query),
        ("ref" = Option<String>, Query, description = "The game's own label."),
        ("since" = Option<String>, Query, format = DateTime, description = "Opened at or after this time."),
        ("limit" = Option<u8>, Query, description = "20 by default."),
        ("cursor" = Option<String>, Query, description = "The `next_cursor` of the page before."),
    ),
    responses((status = OK, description = "A page of games, newest first.", body = Games)),
)]
pub async fn list(Desk(live): Desk, uri: Uri) -> Result<Response, Problem> {
    let page = live.store.list(&filter(&uri)?).await?;
    let games = page.games.iter().map(Game::from).collect();
    let next_cursor = page.next_cursor.map(|cursor| cursor.to_string());
    Ok((NO_STORE, Answer::json(&Games { games, next_cursor })).into_response())
}

#[derive(Serialize, ToSchema)]
struct Games<'a> {
    games: Vec<Game<'a>>,
    /// `null` on the last page.
    #[schema(required)]
    next_cursor: Option<String>,
}

fn filter(uri: &Uri) -> Result<Filter, Problem> {
    let [lane, status, reference, since, limit, cursor] =
        query::parameters(uri, ["lane", "status", "ref", "since", "limit", "cursor"])?;
    let is_finished = |text: &str| {
        ["in_progress", "finished"].iter().position(|&word| word == text).map(|index| index == 1)
    };
    Ok(Filter {
        lane: lane.read("a number from 1 to 999", |text| Lane::new(text.parse().ok()?).ok())?,
        finished: status.read("in_progress or finished", is_finished)?,
        reference: reference
            .read("1 to 64 characters, none of them controls", |text| Label::new(text).ok())?,
        since: since.read("an RFC 3339 time like 2026-12-31T18:00:00Z", time)?,
        limit: limit
            .read("a number from 1 to 100", |text| {
                text.parse().ok().filter(|limit| (1..=100).contains(limit))
            })?
            .unwrap_or(20),
        cursor: cursor.read("the next_cursor of the page before", |text| text.parse().ok())?,
    })
}

/// The `+` of an offset that was typed into a URL arrives as a space.
fn time(text: &str) -> Option<Timestamp> {
    let with_offset =
        || text.rsplit_once(' ').and_then(|(time, offset)| format!("{time}+{offset}").parse().ok());
    text.parse().ok().or_else(with_offset)
}
