//! `/bowling/bowlers/{ref}`: one person's statistics, across all parties.

use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use super::access::Caller;
use super::list::{MAX_LIMIT, Period};
use super::path::{RefParameter, Segments};
use crate::api::bowling::stats::Figures;
use crate::api::http::format::{Answer, Format, FormatQuery};
use crate::api::http::query::Query;
use crate::api::http::{NO_STORE, Problem};
use crate::engine::live::Career;
use crate::render;
use crate::store::Filter;

/// Count a bowler's statistics
///
/// From their complete ten-pin games without no-tap, as those stand now.
#[utoipa::path(
    get, path = "/bowling/bowlers/{ref}", tag = "live", operation_id = "count_bowler_stats",
    params(RefParameter, Period, FormatQuery),
    responses((status = OK, description = "The figures, which are empty for a ref that no game has.", content(
        (BowlerStats = "application/json"), (String = "text/plain"), (String = "image/svg+xml"),
    ))),
)]
pub async fn stats(
    Caller { live, .. }: Caller,
    path: Segments,
    Query((period, FormatQuery { format })): Query<(Period, FormatQuery)>,
) -> Result<Response, Problem> {
    let reference = path.reference(&live.store).await?;
    let mut filter = Filter { bowler: Some(reference.clone()), ..period.into() };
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

#[derive(Serialize, ToSchema)]
struct BowlerStats {
    #[serde(flatten)]
    figures: Figures,
    /// Their other games: unfinished, blind, no-tap, current-frame or unreadable.
    skipped: usize,
}
