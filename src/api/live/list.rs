//! `GET /bowling/games`, and the parameters that the other lists share with it.

use axum::http::Uri;
use axum::response::Response;
use jiff::Timestamp;
use serde::Serialize;
use utoipa::{IntoParams, ToSchema};

use super::access::Desk;
use super::answer;
use super::view::{Game, Status, Viewer};
use crate::api::http::Problem;
use crate::api::http::query::{self, Parameter};
use crate::engine::Label;
use crate::engine::live::Lane;
use crate::store::Filter;

const DEFAULT_LIMIT: usize = 20;
pub const MAX_LIMIT: usize = 100;

/// List games
#[utoipa::path(
    get, path = "/bowling/games", tag = "live", operation_id = "list_games", security(("key" = [])),
    params(
        ("lane" = Option<u16>, Query, description = "A game on a pair is listed under its lower lane."),
        ("status" = inline(Option<Status>), Query),
        ("ref" = Option<String>, Query, description = "The game's own label."),
        Period, Paging,
    ),
    responses((status = OK, description = "A page of games, newest first.", body = Games)),
)]
pub async fn list(Desk(live): Desk, uri: Uri) -> Result<Response, Problem> {
    let [lane, status, reference, since, until, limit, cursor] =
        query::parameters(&uri, ["lane", "status", "ref", "since", "until", "limit", "cursor"])?;
    let is_finished = |text: &str| match text {
        "in_progress" => Some(false),
        "finished" => Some(true),
        _ => None,
    };
    let paging = Paging::read(limit, cursor)?;
    let filter = Filter {
        lane: lane.read("a number from 1 to 999", |text| Lane::new(text.parse().ok()?).ok())?,
        finished: status.read("in_progress or finished", is_finished)?,
        reference: reference
            .read("1 to 64 characters, none of them controls", |text| Label::new(text).ok())?,
        cursor: paging.cursor,
        ..Period::read(since, until)?.into()
    };
    let page = live.store.list(&filter, paging.limit).await?;
    Ok(answer::json(&Games {
        games: page.games.readable.iter().map(|stored| Game::new(stored, Viewer::DESK)).collect(),
        unreadable: &page.games.unreadable,
        next_cursor: page.next_cursor.map(|cursor| cursor.to_string()),
    }))
}

#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Period {
    /// Only games opened at or after this time.
    #[param(value_type = Option<String>, format = DateTime, nullable = false)]
    since: Option<Timestamp>,
    /// Only games opened before this time.
    #[param(value_type = Option<String>, format = DateTime, nullable = false)]
    until: Option<Timestamp>,
}

#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    /// The most games on a page: 20 by default.
    #[param(required = false)]
    pub limit: usize,
    /// The `next_cursor` of the page before.
    #[param(value_type = Option<String>, nullable = false)]
    pub cursor: Option<i64>,
}

#[derive(Serialize, ToSchema)]
struct Games<'a> {
    games: Vec<Game<'a>>,
    /// The ids of any games that are left out because this release cannot read them.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    unreadable: &'a [String],
    /// `null` on the last page.
    #[schema(required)]
    next_cursor: Option<String>,
}

impl Period {
    pub fn read(since: Parameter, until: Parameter) -> Result<Self, Problem> {
        let wanted = "an RFC 3339 time like 2026-12-31T18:00:00Z";
        Ok(Self { since: since.read(wanted, time)?, until: until.read(wanted, time)? })
    }
}

impl From<Period> for Filter {
    fn from(Period { since, until }: Period) -> Self {
        Self { since, until, ..Self::default() }
    }
}

impl Paging {
    pub fn read(limit: Parameter, cursor: Parameter) -> Result<Self, Problem> {
        Ok(Self {
            limit: read_limit(limit)?.unwrap_or(DEFAULT_LIMIT),
            cursor: cursor.read("the next_cursor of the page before", |text| text.parse().ok())?,
        })
    }
}

pub fn read_limit(limit: Parameter) -> Result<Option<usize>, Problem> {
    let parse = |text: &str| text.parse().ok().filter(|limit| (1..=MAX_LIMIT).contains(limit));
    limit.read(&format!("a number from 1 to {MAX_LIMIT}"), parse)
}

/// The `+` of an offset that was typed into a URL arrives as a space.
fn time(text: &str) -> Option<Timestamp> {
    let with_offset =
        || text.rsplit_once(' ').and_then(|(time, offset)| format!("{time}+{offset}").parse().ok());
    text.parse().ok().or_else(with_offset)
}
