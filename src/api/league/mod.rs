//! `POST /bowling/league`

mod answer;
mod rules;
mod season;
mod values;

use std::sync::Arc;

use axum::extract::{Request, State};

use self::answer::LeagueResults;
use self::season::LeagueSeason;
use super::AppState;
use crate::api::http::format::{Answer, Format, FormatQuery};
use crate::api::http::query::Query;
use crate::api::http::{Code, Problem, json};
use crate::engine::league::{Fault, Place, SeasonError};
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
    state.pool.run(request, move |bytes| score_season(bytes, format)).await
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

impl From<SeasonError> for Problem {
    fn from(SeasonError { place, fault }: SeasonError) -> Self {
        let path = match place {
            Place::GamePoints => "/rules/game_points".into(),
            Place::SeriesPoints => "/rules/series_points".into(),
            Place::Entering(index) => format!("/bowlers/{index}/name"),
            Place::Match(week, pairing) => format!("/weeks/{week}/matches/{pairing}"),
            Place::Side(week, pairing, side) => format!("/weeks/{week}/matches/{pairing}/{side}"),
            Place::Line(week, pairing, side, line) => {
                format!("/weeks/{week}/matches/{pairing}/{side}/lineup/{line}")
            }
        };
        let (code, field) = match fault {
            Fault::Unsplittable(_) => (Code::InvalidValue, ""),
            Fault::TooManyPoints { .. } => (Code::InvalidValue, "/points"),
            Fault::TooManyTeams => (Code::InvalidValue, "/team"),
            Fault::TooManyBowlers => (Code::InvalidValue, "/bowler"),
            Fault::ListedTwice(_) | Fault::Respelled(..) | Fault::Sides(_) => {
                (Code::InvalidSeason, "")
            }
            Fault::TeamTwice(_) => (Code::InvalidSeason, "/team"),
            Fault::EmptyLineup | Fault::UnevenLineups(..) => (Code::InvalidSeason, "/lineup"),
            Fault::BowlerTwice(_) => (Code::InvalidSeason, "/bowler"),
            Fault::GameCount { .. } => (Code::InvalidSeason, "/games"),
        };
        Problem::new(code, fault).under(field).under(path)
    }
}
