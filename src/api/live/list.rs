//! Pages of games: all of them, or one bowler's.

use std::sync::Arc;

use axum::response::Response;
use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;

use super::access::Caller;
use super::path::{RefParameter, Segments};
use super::values::LaneNumber;
use super::view::{Game, Status, Summary, Viewer};
use super::{answer, time};
use crate::api::http::Problem;
use crate::api::http::bounded::{bounded, checked_by_engine, integer};
use crate::api::http::format::Answer;
use crate::api::http::query::{Parameter, Query, parameters};
use crate::engine::Label;
use crate::engine::live::Lane;
use crate::store::{Filter, Page};

const DEFAULT_LIMIT: usize = 20;
pub const MAX_LIMIT: usize = 100;

/// List games
#[utoipa::path(
    get, path = "/bowling/games", tag = "live", operation_id = "list_games",
    params(Kind, Period, Paging),
    responses((status = OK, description = "A page of games, newest first.", body = Games)),
)]
pub async fn all(
    Caller { live, .. }: Caller,
    Query((kind, (period, paging))): Query<(Kind, (Period, Paging))>,
) -> Result<Response, Problem> {
    let filter = Filter {
        lane: kind.lane,
        finished: kind.status.map(|status| status == Status::Finished),
        reference: kind.r#ref,
        cursor: paging.cursor,
        ..period.into()
    };
    let page = live.store.list(&filter, paging.limit.unwrap_or(DEFAULT_LIMIT)).await?;
    answer::large(&live, move || Answer::json(&Games::from(&page))).await
}

/// List a bowler's games
#[utoipa::path(
    get, path = "/bowling/bowlers/{ref}/games", tag = "live", operation_id = "list_bowler_games",
    params(RefParameter, Period, Paging),
    responses((status = OK, description = "A page of games, newest first.", body = Summaries)),
)]
pub async fn of_bowler(
    Caller { live, .. }: Caller,
    path: Segments,
    Query((period, paging)): Query<(Period, Paging)>,
) -> Result<Response, Problem> {
    let bowler = Some(path.reference(&live.store).await?);
    let filter = Filter { bowler, cursor: paging.cursor, ..period.into() };
    let page = live.store.list(&filter, paging.limit.unwrap_or(DEFAULT_LIMIT)).await?;
    answer::large(&live, move || Answer::json(&Summaries::from(&page))).await
}

parameters! {
    pub struct Kind {
        /// A game on a pair is listed under its lower lane.
        #[param(value_type = LaneNumber, inline)]
        lane: Option<Lane> = |sent| {
            sent.read("a number from 1 to 999", |text| Lane::new(text.parse().ok()?).ok())
        },
        #[param(value_type = Status, inline)]
        status: Option<Status> = |sent| sent.read("in_progress or finished", Status::parse),
        /// The game's own label.
        #[param(value_type = String)]
        r#ref: Option<Label> = |sent| {
            sent.read("1 to 64 characters, none of them controls", |text| Label::lenient(text).ok())
        },
    }
}

parameters! {
    pub struct Period {
        /// Only games opened at or after this time.
        #[param(value_type = String, format = DateTime)]
        since: Option<Timestamp> = time,
        /// Only games opened before this time.
        #[param(value_type = String, format = DateTime)]
        until: Option<Timestamp> = time,
    }
}

parameters! {
    pub struct Paging {
        /// The most games on a page: 20 by default.
        #[param(value_type = Limit, inline)]
        limit: Option<usize> = limit,
        /// The `next_cursor` of the page before.
        #[param(value_type = String)]
        cursor: Option<i64> = |sent| {
            sent.read("the next_cursor of the page before", |text| text.parse().ok())
        },
    }
}

bounded! {
    Limit(i64): integer(1..=MAX_LIMIT as i64), checked_by_engine;
}

/// A generic page would do, but generated clients would get a second type for the games in it.
macro_rules! page {
    ($name:ident of $game:ident, $show:expr) => {
        #[derive(Serialize, ToSchema)]
        struct $name<'a> {
            games: Vec<$game<'a>>,
            /// The ids of any games that are left out because this release cannot read them.
            #[serde(skip_serializing_if = "<[_]>::is_empty")]
            unreadable: &'a [String],
            /// `null` on the last page.
            #[schema(required)]
            next_cursor: Option<String>,
        }

        impl<'a> From<&'a Page> for $name<'a> {
            fn from(Page { games, next_cursor }: &'a Page) -> Self {
                Self {
                    games: games.readable.iter().map(Arc::as_ref).map($show).collect(),
                    unreadable: &games.unreadable,
                    next_cursor: next_cursor.map(|cursor| cursor.to_string()),
                }
            }
        }
    };
}

page!(Games of Game, |stored| Game::new(stored, Viewer::DESK));
page!(Summaries of Summary, Summary::new);

impl From<Period> for Filter {
    fn from(Period { since, until }: Period) -> Self {
        Self { since, until, ..Self::default() }
    }
}

pub fn limit(sent: Parameter) -> Result<Option<usize>, Problem> {
    let parse = |text: &str| text.parse().ok().filter(|limit| (1..=MAX_LIMIT).contains(limit));
    sent.read(&format!("a number from 1 to {MAX_LIMIT}"), parse)
}

fn time(sent: Parameter) -> Result<Option<Timestamp>, Problem> {
    sent.read("an RFC 3339 time like 2026-12-31T18:00:00Z", |text| {
        // The `+` of an offset that was typed into a URL arrives as a space.
        let with_offset = || {
            let (time, offset) = text.rsplit_once(' ')?;
            time::parse(&format!("{time}+{offset}"))
        };
        time::parse(text).or_else(with_offset)
    })
}
