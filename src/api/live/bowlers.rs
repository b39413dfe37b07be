//! `/bowling/bowlers/{ref}`: one person's games, across all parties.

use axum::http::{HeaderMap, Uri};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use super::access::Desk;
use super::answer::{self, NO_STORE};
use super::list::{MAX_LIMIT, Paging, Period};
use super::path::{RefParameter, Segments};
use super::view::Summary;
use crate::api::bowling::stats::Figures;
use crate::api::http::Problem;
use crate::api::http::format::{Answer, Format, FormatQuery};
use crate::api::http::query;
use crate::engine::live::Career;
use crate::render;
use crate::store::Filter;

/// Count a bowler's statistics
///
/// From their complete ten-pin games without no-tap, as those stand now.
#[utoipa::path(
    get, path = "/bowling/bowlers/{ref}", tag = "live", operation_id = "count_bowler_stats", security(("key" = [])),
    params(RefParameter, Period, FormatQuery),
    responses((status = OK, description = "The figures, which are empty for a ref that no game has.", content(
        (BowlerStats = "application/json"), (String = "text/plain"), (String = "image/svg+xml"),
    ))),
)]
pub async fn stats(
    Desk(live): Desk,
    path: Segments,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, Problem> {
    let [since, until, format] = query::parameters(&uri, ["since", "until", "format"])?;
    let format = Format::read(format, &headers)?;
    let reference = path.reference()?;
    let mut filter =
        Filter { bowler: Some(reference.clone()), ..Period::read(since, until)?.into() };
    let mut career = Career::new(reference);
    // A page at a time, so that neither memory nor the database is held for a long career.
    loop {
        let page = live.store.list(&filter, MAX_LIMIT).await?;
        page.games.readable.iter().for_each(|stored| career.add(&stored.game));
        career.skipped += page.games.unreadable.len();
        filter.cursor = page.next_cursor;
        if filter.cursor.is_none() {
            break;
        }
    }
    let Career { tally, skipped, name, .. } = career;
    let answer = match format {
        Format::Json => Answer::json(&BowlerStats { figures: (&tally).into(), skipped }),
        Format::Text => Answer::text(render::stats::text(&tally, name.as_ref())),
        Format::Svg => Answer::svg(render::stats::svg(&tally, name.as_ref())),
    };
    Ok((NO_STORE, answer).into_response())
}

/// List a bowler's games
#[utoipa::path(
    get, path = "/bowling/bowlers/{ref}/games", tag = "live", operation_id = "list_bowler_games", security(("key" = [])),
    params(RefParameter, Period, Paging),
    responses((status = OK, description = "A page of games, newest first.", body = Summaries)),
)]
pub async fn games(Desk(live): Desk, path: Segments, uri: Uri) -> Result<Response, Problem> {
    let [since, until, limit, cursor] =
        query::parameters(&uri, ["since", "until", "limit", "cursor"])?;
    let Paging { limit, cursor } = Paging::read(limit, cursor)?;
    let bowler = Some(path.reference()?);
    let filter = Filter { bowler, cursor, ..Period::read(since, until)?.into() };
    let page = live.store.list(&filter, limit).await?;
    Ok(answer::json(&Summaries {
        games: page.games.readable.iter().map(|stored| Summary::new(stored)).collect(),
        unreadable: &page.games.unreadable,
        next_cursor: page.next_cursor.map(|cursor| cursor.to_string()),
    }))
}

#[derive(Serialize, ToSchema)]
struct BowlerStats {
    #[serde(flatten)]
    figures: Figures,
    /// Their other games: unfinished, blind, no-tap, current-frame or unreadable.
    skipped: usize,
}

#[derive(Serialize, ToSchema)]
struct Summaries<'a> {
    games: Vec<Summary<'a>>,
    /// The ids of any games that are left out because this release cannot read them.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    unreadable: &'a [String],
    /// `null` on the last page.
    #[schema(required)]
    next_cursor: Option<String>,
}
