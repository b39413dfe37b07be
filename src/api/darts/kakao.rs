//! `POST /darts/score`

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::api::http::format::{Answer, Format, FormatQuery};
use crate::api::http::json::{JsonBody, Segment, ShapeError};
use crate::api::http::mirror::mirror;
use crate::api::http::query::Query;
use crate::api::http::{Code, Problem};
use crate::engine::darts::kakao::{self, Fault, Game, MarksError, Working};
use crate::engine::darts::x01::Match;
use crate::engine::darts::{TakesTurns, words};
use crate::render;

const PUB_DARTS: &str = "For darts as played in pubs, use /darts/x01 or /darts/cricket.";

/// Score the Kakao dart game
///
/// A puzzle's game of three throws, each with points, a zone and perhaps an award.
#[utoipa::path(
    post, path = "/darts/score", tag = "darts", operation_id = "score_darts",
    params(FormatQuery),
    request_body = DartsRequest,
    responses((status = OK, description = "The total, and how each throw came to its score.", content(
        (DartsScore = "application/json"), (String = "text/plain"), (String = "image/svg+xml"),
    ))),
)]
pub async fn score(
    Query(FormatQuery { format }): Query<FormatQuery>,
    body: JsonBody,
) -> Result<Answer, Problem> {
    let request: DartsRequest = body.parse(explain_shape)?;
    let game: Game = request.marks.parse().map_err(|error| explain(error, &request.marks))?;
    Ok(match format {
        Format::Json => Answer::json(&DartsScore::from(&game)),
        Format::Text => Answer::text(render::darts::kakao::text(&game)),
        Format::Svg => Answer::svg(render::darts::kakao::svg(&game)),
    })
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"marks": "1S2D*3T"})))]
pub struct DartsRequest {
    /// Up to three throws. Each is 0 to 10, then `S`, `D` or `T`, then perhaps `*` or `#`.
    /// Case is free, and white space or commas may come between throws.
    marks: String,
}

#[derive(Serialize, ToSchema)]
struct DartsScore {
    total: i32,
    /// All three throws are in.
    complete: bool,
    throws: Vec<Throw>,
}

#[derive(Serialize, ToSchema)]
struct Throw {
    throw: usize,
    points: u8,
    zone: Zone,
    #[schema(required)]
    award: Option<Award>,
    /// The points to the power of the zone.
    base: i32,
    /// From its own award, and from a star on the next throw.
    multiplier: i32,
    score: i32,
    running_total: i32,
}

mirror! {
    /// Raises the points to the power 1, 2 or 3.
    Zone = kakao::Zone { Single, Double, Triple }
}

mirror! {
    /// `star` doubles this throw and the one before. `oops` negates this throw.
    Award = kakao::Award { Star, Oops }
}

impl From<&Game> for DartsScore {
    fn from(game: &Game) -> Self {
        let throws = game.workings().map(Throw::from).collect();
        Self { total: game.total(), complete: game.is_complete(), throws }
    }
}

impl From<Working> for Throw {
    fn from(
        Working { number, throw, base, multiplier, score, running_total, .. }: Working,
    ) -> Self {
        let points = throw.points;
        let zone = throw.zone.into();
        let award = throw.award.map(Award::from);
        Self { throw: number, points, zone, award, base, multiplier, score, running_total }
    }
}

fn explain_shape(error: ShapeError) -> Problem {
    let is_pub_darts = matches!(error.path(), [Segment::Field(name)] if ["darts", "visits", "players", "start"].contains(&&**name));
    if is_pub_darts { Problem::from(error).hint(PUB_DARTS) } else { error.into() }
}

fn explain(error: MarksError, marks: &str) -> Problem {
    let code = if error.fault == Fault::GameOver { Code::GameOver } else { Code::InvalidMark };
    let problem = Problem::new(code, &error).under("/marks").at_character(error.position);
    let at_fault = words(marks).take_while(|&(start, _)| start <= error.position).last();
    if at_fault.is_some_and(|(_, word)| Match::read(word).is_ok()) {
        return problem.hint(PUB_DARTS);
    }
    problem
}
