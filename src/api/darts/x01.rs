//! `POST /darts/x01`

use std::sync::Arc;

use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::play::{self, Darts, VisitEntry};
use crate::api::AppState;
use crate::api::http::bounded::{bounded, checked_by_engine, integer};
use crate::api::http::format::{Answer, Format, FormatQuery};
use crate::api::http::json::JsonBody;
use crate::api::http::mirror::mirror;
use crate::api::http::query::Query;
use crate::api::http::{Code, Problem, at};
use crate::engine::Label;
use crate::engine::darts::x01::{self, Match, Rules};
use crate::engine::darts::{InvalidSetting, MAX_PLAYERS, TakesTurns};
use crate::render;

/// Score a match of 501 or another x01
///
/// Takes exactly one of `darts` and `visits`. The match may be empty or unfinished.
#[utoipa::path(
    post, path = "/darts/x01", tag = "darts", operation_id = "score_x01",
    params(FormatQuery),
    request_body = X01Request,
    responses((status = OK, description = "Every visit, each player's figures, and who is next.", content(
        (X01Match = "application/json"), (String = "text/plain"), (String = "image/svg+xml"),
    ))),
)]
pub async fn score(
    State(state): State<Arc<AppState>>,
    Query(FormatQuery { format }): Query<FormatQuery>,
    body: JsonBody,
) -> Result<Answer, Problem> {
    state.heavy.run(super::job_size(&body, format), move || score_body(&body, format)).await
}

fn score_body(body: &JsonBody, format: Format) -> Result<Answer, Problem> {
    let request: X01Request = body.parse(Problem::from)?;
    let rules = Rules::new(request.start.map_or(501, i64::from), request.legs.map_or(1, i64::from));
    let field = if matches!(rules, Err(InvalidSetting::Legs(_))) { "legs" } else { "start" };
    let mut rules = at(field, rules)?;
    rules.entry = request.r#in.map(Into::into).unwrap_or_default();
    rules.out = request.out.map(Into::into).unwrap_or_default();

    let (players, names) = play::players(request.players)?;
    let starters: Vec<_> = request.starters.into_iter().flatten().map(i64::from).collect();
    let mut game = Match::with_starters(players, rules, &starters).map_err(|error| {
        Problem::new(Code::InvalidValue, error).under(format_args!("/starters/{}", error.index))
    })?;
    let chalk = |game: &mut Match, score, darts| Ok(game.chalk(score, darts)?);
    play::play(&mut game, request.darts, request.visits, chalk)?;
    Ok(match format {
        Format::Json => Answer::json(&X01Match::new(&game, &names)),
        Format::Text => Answer::text(render::darts::x01::text(&game, &names)),
        Format::Svg => Answer::svg(render::darts::x01::svg(&game, &names)),
    })
}

/// Exactly one of `darts` and `visits`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"darts": "T20 5 D16"})))]
struct X01Request {
    /// Their names, in throwing order. By default there is one, `Player 1`.
    #[schema(min_items = 1, max_items = 12)]
    players: Option<Vec<String>>,
    /// 501 by default.
    start: Option<StartingScore>,
    r#in: Option<In>,
    out: Option<Out>,
    /// How many win the match: 1 by default.
    legs: Option<LegsToWin>,
    /// The number of the player who throws first in each leg. Past the end of the list, the first
    /// throw passes to the next player.
    starters: Option<Vec<Starter>>,
    /// The turn passes after three darts, a bust or a win.
    darts: Option<Darts>,
    /// One entry for each turn. Only the last may be cut short without a bust or a win.
    visits: Option<Vec<VisitEntry>>,
}

bounded! {
    StartingScore(i64): integer(Rules::STARTS), checked_by_engine;
    Starter(i64): integer(1..=MAX_PLAYERS as i64), checked_by_engine;
    LegsToWin(i64): integer(Rules::LEGS), checked_by_engine;
}

mirror! {
    /// With `double`, darts score nothing until the player's first double, and a bust in that
    /// visit takes the double back. `straight` is the default.
    In = x01::In { Straight, Double }
}

mirror! {
    /// The dart that must finish a leg. `double` is the default, and `master` is a double or a treble.
    Out = x01::Out { Straight, Double, Master }
}

#[derive(Serialize, ToSchema)]
struct X01Match<'a> {
    complete: bool,
    #[schema(required)]
    winner: Option<usize>,
    /// `null` once the match is complete.
    #[schema(required)]
    next: Option<X01Turn>,
    players: Vec<X01Player<'a>>,
    legs: Vec<Leg>,
}

#[derive(Serialize, ToSchema)]
struct X01Turn {
    player: usize,
    /// Within the visit, from 1.
    dart: u8,
    remaining: u16,
    /// `false` while the player has yet to hit the double that lets them score.
    is_in: bool,
    /// A way to finish with the darts left in this visit, or `null` if there is none.
    #[schema(required)]
    checkout: Option<Vec<String>>,
}

#[derive(Serialize, ToSchema)]
struct X01Player<'a> {
    player: usize,
    name: &'a str,
    /// In the last leg.
    remaining: u16,
    legs_won: u8,
    /// Thrown in the match, busts included.
    darts: u32,
    /// Points for three darts, to two decimals. It is `null` before a dart is thrown.
    #[schema(required)]
    average: Option<f64>,
    /// The same over the first three visits of each leg.
    #[schema(required)]
    first_nine_average: Option<f64>,
    /// Visits that scored 100 to 139.
    visits_100_plus: usize,
    /// Visits that scored 140 to 179.
    visits_140_plus: usize,
    visits_180: usize,
    #[schema(required)]
    highest_finish: Option<u16>,
    /// The fewest darts in a leg that they won.
    #[schema(required)]
    best_leg: Option<u32>,
}

#[derive(Serialize, ToSchema)]
struct Leg {
    leg: usize,
    /// The player who throws first.
    starter: usize,
    #[schema(required)]
    winner: Option<usize>,
    visits: Vec<X01Visit>,
}

#[derive(Serialize, ToSchema)]
struct X01Visit {
    player: usize,
    /// In standard form, or `null` if the visit was sent as a total.
    #[schema(required)]
    darts: Option<Vec<String>>,
    dart_count: u8,
    /// 0 for a bust.
    score: u16,
    bust: bool,
    remaining: u16,
}

impl<'a> X01Match<'a> {
    fn new(game: &Match, names: &'a [Label]) -> Self {
        let remaining: Vec<_> = game.remaining().collect();
        let next = game.next().map(|turn| X01Turn {
            player: turn.player,
            dart: turn.dart,
            remaining: remaining[turn.player - 1],
            is_in: !game.must_open(),
            checkout: game.checkout().as_deref().map(play::names),
        });
        let players = game.records().enumerate().map(|(index, record)| X01Player {
            player: index + 1,
            name: names[index].as_str(),
            remaining: remaining[index],
            legs_won: game.legs_won()[index],
            darts: record.darts,
            average: record.average,
            first_nine_average: record.first_nine_average,
            visits_100_plus: record.visits_100_plus,
            visits_140_plus: record.visits_140_plus,
            visits_180: record.visits_180,
            highest_finish: record.highest_finish,
            best_leg: record.best_leg,
        });
        let legs = game.legs().iter().zip(1..).map(|(played, leg)| Leg {
            leg,
            starter: played.starter,
            winner: played.winner,
            visits: played.visits.iter().map(X01Visit::from).collect(),
        });
        Self {
            complete: next.is_none(),
            winner: game.winner(),
            next,
            players: players.collect(),
            legs: legs.collect(),
        }
    }
}

impl From<&x01::Visit> for X01Visit {
    fn from(visit: &x01::Visit) -> Self {
        let &x01::Visit { player, ref darts, dart_count, score, is_bust, remaining } = visit;
        let darts = darts.as_deref().map(play::names);
        Self { player, darts, dart_count, score, bust: is_bust, remaining }
    }
}
