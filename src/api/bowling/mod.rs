//! `POST /bowling/score`, and what the other bowling routes share with it.

pub mod balls;
pub mod frames;
pub mod roll;
pub mod sheet;
pub mod stats;
pub mod values;

use serde::Deserialize;
use utoipa::ToSchema;

use self::balls::Balls;
use self::frames::FrameEntry;
use self::roll::RollEntry;
use self::sheet::{Scoring, Sheet};
use self::values::NoTapPins;
use crate::api::http::format::{Answer, Format, FormatQuery};
use crate::api::http::json::JsonBody;
use crate::api::http::query::Query;
use crate::api::http::{Problem, only};
use crate::engine::bowling::Rules;
use crate::render;

/// Score a bowling game
///
/// Takes exactly one of `rolls`, `marks` and `frames`. The game may be empty or unfinished.
#[utoipa::path(
    post, path = "/bowling/score", tag = "bowling", operation_id = "score_bowling",
    params(FormatQuery),
    request_body = BowlingRequest,
    responses((status = OK, description = "The score sheet.", content(
        (Sheet = "application/json"), (String = "text/plain"), (String = "image/svg+xml"),
    ))),
)]
pub async fn score(
    Query(FormatQuery { format }): Query<FormatQuery>,
    body: JsonBody,
) -> Result<Answer, Problem> {
    let request: BowlingRequest = body.parse(balls::explain)?;
    let rules = rules(request.rules, request.no_tap);
    let forms = [
        request.rolls.map(Balls::Rolls),
        request.marks.map(Balls::Marks),
        request.frames.map(Balls::Frames),
    ];
    let game = only(forms, "rolls, marks and frames", Balls::EXAMPLE)?.score(rules)?;
    Ok(match format {
        Format::Json => Answer::json(&Sheet::from(&game)),
        Format::Text => Answer::text(render::bowling::text(&game)),
        Format::Svg => Answer::svg(render::bowling::svg(&game)),
    })
}

/// Exactly one of `rolls`, `marks` and `frames`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"marks": "X 7/ 9-"})))]
pub struct BowlingRequest {
    /// One entry for each ball thrown, with no filler after a strike.
    rolls: Option<Vec<RollEntry>>,
    /// The game as on a paper sheet: counts, `X`, `/`, `-`, `G` (gutter), `F` (foul), and `(8)`,
    /// `S8`, `8S`, `8*` or `⑧` (split). White space, `,`, `;` or `|` may come between frames or balls.
    marks: Option<String>,
    /// One entry for each frame. Only the last frame begun may be unfinished.
    frames: Option<Vec<Option<FrameEntry>>>,
    rules: Option<Scoring>,
    /// This many pins or more with a rack's first ball is a strike.
    no_tap: Option<NoTapPins>,
}

fn rules(scoring: Option<Scoring>, no_tap: Option<NoTapPins>) -> Rules {
    Rules { scoring: scoring.map(Into::into).unwrap_or_default(), no_tap: no_tap.map(Into::into) }
}
