//! `POST /bowling/stats`

use std::sync::Arc;

use axum::extract::{Request, State};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::balls::{self, Balls};
use super::frames::FrameEntry;
use super::roll::RollEntry;
use super::sheet::Scoring;
use super::values::{NoTapPins, Total};
use crate::api::AppState;
use crate::api::http::format::{Answer, Format, FormatQuery};
use crate::api::http::json::{self, Limited, Segment};
use crate::api::http::limits::LARGE_BODY;
use crate::api::http::limits::{SMALL_BODY, size};
use crate::api::http::query::Query;
use crate::api::http::{Code, Problem, only};
use crate::engine::bowling::{self, Rules, Tally};
use crate::render;

const MAX_GAMES: usize = 100_000;

/// Score many games, and count their statistics
#[utoipa::path(
    post, path = "/bowling/stats", tag = "bowling", operation_id = "count_stats",
    params(FormatQuery),
    request_body = StatsRequest,
    responses((status = OK, description = "Every game's total, and the figures for all of them.", content(
        (BatchStats = "application/json"), (String = "text/plain"), (String = "image/svg+xml"),
    ))),
)]
pub async fn stats(
    State(state): State<Arc<AppState>>,
    Query(FormatQuery { format }): Query<FormatQuery>,
    request: Request,
) -> Result<Answer, Problem> {
    state.heavy.on_body(request, LARGE_BODY, move |bytes| count(&bytes, format)).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"games": [{"marks": "X 7/ 9- X -8 8/ -6 X X X81"}]})))]
struct StatsRequest<'a> {
    // Each is read only when its turn comes, since balls take far more memory than their text.
    #[schema(value_type = Vec<GameEntry>, max_items = 100_000)]
    #[serde(borrow)]
    games: Limited<&'a RawValue, MAX_GAMES>,
    rules: Option<Scoring>,
    /// This many pins or more with a rack's first ball is a strike, in every game.
    no_tap: Option<NoTapPins>,
}

/// Exactly one of these. The first three are as in `/bowling/score`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct GameEntry {
    rolls: Option<Vec<RollEntry>>,
    marks: Option<String>,
    frames: Option<Vec<Option<FrameEntry>>>,
    /// A finished game of which only the score is known.
    total: Option<Total>,
}

#[derive(Serialize, ToSchema)]
struct BatchStats {
    #[serde(flatten)]
    figures: Figures,
    /// Of every game, finished or not, in order.
    totals: Vec<u16>,
}

/// Counted by rack, in finished games. A game that is only a total counts in `games`, `pins`,
/// `average`, `high` and `low`.
#[derive(Serialize, ToSchema)]
pub struct Figures {
    games: u32,
    unfinished: u32,
    pins: u64,
    /// To two decimals. Like the next three, it is `null` if there is nothing to count.
    #[schema(required)]
    average: Option<f64>,
    #[schema(required)]
    high: Option<u16>,
    #[schema(required)]
    low: Option<u16>,
    #[schema(required)]
    first_ball_average: Option<f64>,
    /// Those with no open frame.
    clean_games: u32,
    strikes: Rate,
    spares: Rate,
    single_pins: Rate,
    splits: Rate,
    /// Those whose standing pins are known, most frequent first.
    leaves: Vec<Leave>,
}

/// Each first ball is a chance of a strike. A leave is a chance of a spare if another ball follows it.
#[derive(Serialize, ToSchema)]
struct Rate {
    made: u32,
    chances: u32,
}

#[derive(Serialize, ToSchema)]
struct Leave {
    standing: Vec<u8>,
    #[serde(flatten)]
    rate: Rate,
}

fn count(bytes: &[u8], format: Format) -> Result<Answer, Problem> {
    let body = json::Text::decode::<StatsRequest>(bytes)?;
    let request: StatsRequest = body.parse(Problem::from)?;
    let rules = super::rules(request.rules, request.no_tap);
    let mut tally = Tally::default();
    let totals = request.games.0.iter().enumerate().map(|(index, text)| {
        let entry = read(text.get(), index)?;
        add(&mut tally, entry, rules)
            .map_err(|problem| problem.under(format_args!("/games/{index}")))
    });
    let totals = totals.collect::<Result<_, _>>()?;
    Ok(match format {
        Format::Json => Answer::json(&BatchStats { figures: (&tally).into(), totals }),
        Format::Text => Answer::text(render::stats::text(&tally, None)),
        Format::Svg => Answer::svg(render::stats::svg(&tally, None)),
    })
}

fn read(text: &str, index: usize) -> Result<GameEntry, Problem> {
    if text.len() > SMALL_BODY {
        let detail = format!("One game may take at most {}.", size(SMALL_BODY));
        return Err(Problem::new(Code::InvalidValue, detail).under(format_args!("/games/{index}")));
    }
    json::parse_part(text, |error| {
        balls::explain(error.under(Segment::Index(index)).under(Segment::Field("games".into())))
    })
}

/// Gives the game's total.
fn add(tally: &mut Tally, entry: GameEntry, rules: Rules) -> Result<u16, Problem> {
    enum Sent {
        Balls(Balls),
        Total(Total),
    }

    let forms = [
        entry.rolls.map(Balls::Rolls).map(Sent::Balls),
        entry.marks.map(Balls::Marks).map(Sent::Balls),
        entry.frames.map(Balls::Frames).map(Sent::Balls),
        entry.total.map(Sent::Total),
    ];
    match only(forms, "rolls, marks, frames and total", Balls::EXAMPLE)? {
        Sent::Balls(balls) => Ok(tally.add(&balls.score(rules)?)),
        Sent::Total(Total(total)) => {
            tally.add_total(total);
            Ok(total)
        }
    }
}

impl From<&Tally> for Figures {
    fn from(tally: &Tally) -> Self {
        let leaves = tally.leaves().into_iter();
        Self {
            games: tally.games,
            unfinished: tally.unfinished,
            pins: tally.pins,
            average: tally.average(),
            high: tally.high,
            low: tally.low,
            first_ball_average: tally.first_ball_average(),
            clean_games: tally.clean_games,
            strikes: tally.strikes.into(),
            spares: tally.spares.into(),
            single_pins: tally.single_pins.into(),
            splits: tally.splits.into(),
            leaves: leaves
                .map(|(pins, rate)| Leave { standing: pins.iter().collect(), rate: rate.into() })
                .collect(),
        }
    }
}

impl From<bowling::Rate> for Rate {
    fn from(bowling::Rate { made, chances }: bowling::Rate) -> Self {
        Self { made, chances }
    }
}
