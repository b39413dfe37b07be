//! `POST /bowling/league`

mod answer;
mod refusals;
mod rules;
mod season;
mod values;

use std::sync::Arc;

use axum::extract::{Request, State};

use self::answer::LeagueResults;
use self::season::LeagueSeason;
pub use self::season::LeagueSide;
use super::AppState;
use crate::api::http::format::{Answer, Format, FormatQuery};
use crate::api::http::limits::SEASON_BODY;
use crate::api::http::query::Query;
use crate::api::http::{Problem, json};
use crate::render;

/// Work out a league's standings
///
/// Takes the whole season so far, and stores nothing. So a correction to an old week flows through
/// the later ones. Text and SVG are the standings sheet.
#[utoipa::path(
    post, path = "/bowling/league", tag = "bowling", operation_id = "score_league",
    params(FormatQuery),
    request_body = LeagueSeason,
    responses((status = OK, description = "The standings, each bowler's figures, and every week's results.", content(
        (LeagueResults = "application/json"), (String = "text/plain"), (String = "image/svg+xml"),
    ))),
)]
pub async fn score(
    State(state): State<Arc<AppState>>,
    Query(FormatQuery { format }): Query<FormatQuery>,
    request: Request,
) -> Result<Answer, Problem> {
    state.heavy.on_body(request, SEASON_BODY, move |bytes| score_season(bytes, format)).await
}

fn score_season(bytes: Vec<u8>, format: Format) -> Result<Answer, Problem> {
    let season: LeagueSeason = json::parse(&bytes, Problem::from)?;
    let length = bytes.len();
    // So that the answer can have its memory.
    drop(bytes);
    let results = season.read()?.score()?;
    Ok(match format {
        // The answer repeats the season, with a few more figures on each line.
        Format::Json => Answer::json_with_capacity(&LeagueResults::from(&results), length * 5 / 4),
        Format::Text => Answer::text(render::league::text(&results)),
        Format::Svg => Answer::svg(render::league::svg(&results)),
    })
}
