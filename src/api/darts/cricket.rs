//! `POST /darts/cricket`

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::play::{self, Darts, VisitEntry};
use crate::api::AppState;
use crate::api::http::format::{Answer, Format, FormatQuery};
use crate::api::http::json::JsonBody;
use crate::api::http::mirror::mirror;
use crate::api::http::query::Query;
use crate::api::http::{Code, Problem};
use crate::engine::Label;
use crate::engine::darts::cricket::{self, Game, NUMBERS};
use crate::engine::darts::{TakesTurns, Turn};
use crate::render;

/// Score a game of cricket
///
/// Takes exactly one of `darts` and `visits`. The game may be empty or unfinished.
#[utoipa::path(
    post, path = "/darts/cricket", tag = "darts", operation_id = "score_cricket",
    params(FormatQuery),
    request_body = CricketRequest,
    responses((status = OK, description = "Every visit, each player's marks and points, and who is next.", content(
        (CricketGame = "application/json"), (String = "text/plain"), (String = "image/svg+xml"),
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
    let request: CricketRequest = body.parse(Problem::from)?;
    let (players, names) = play::players(request.players)?;
    let mut game = Game::new(players, request.scoring.map(Into::into).unwrap_or_default());
    let detail =
        r#"A total does not say which marks were made. Write the darts, like "T20 5 D16"."#;
    let chalk = |_: &mut Game, _, _| Err(Problem::new(Code::InvalidVisit, detail));
    play::play(&mut game, request.darts, request.visits, chalk)?;
    Ok(match format {
        Format::Json => Answer::json(&CricketGame::new(&game, &names)),
        Format::Text => Answer::text(render::darts::cricket::text(&game, &names)),
        Format::Svg => Answer::svg(render::darts::cricket::svg(&game, &names)),
    })
}

/// Exactly one of `darts` and `visits`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"darts": "T20 S19 D18"})))]
struct CricketRequest {
    /// Their names, in throwing order. By default there is one, `Player 1`.
    #[schema(min_items = 1, max_items = 12)]
    players: Option<Vec<String>>,
    scoring: Option<CricketScoring>,
    /// The turn passes after three darts.
    darts: Option<Darts>,
    /// One entry for each turn. Only the last may be cut short.
    #[schema(value_type = Option<Vec<Darts>>)]
    visits: Option<Vec<VisitEntry>>,
}

mirror! {
    /// `standard` is the default. In `cut_throat`, points go to the opponents, and the fewest win.
    CricketScoring = cricket::Scoring { Standard, CutThroat }
}

#[derive(Serialize, ToSchema)]
struct CricketGame<'a> {
    complete: bool,
    #[schema(required)]
    winner: Option<usize>,
    /// `null` once the game is complete.
    #[schema(required)]
    next: Option<CricketTurn>,
    players: Vec<CricketPlayer<'a>>,
    visits: Vec<CricketVisit>,
}

#[derive(Serialize, ToSchema)]
struct CricketTurn {
    player: usize,
    /// Within the visit, from 1.
    dart: u8,
}

#[derive(Serialize, ToSchema)]
struct CricketPlayer<'a> {
    player: usize,
    name: &'a str,
    points: u32,
    /// For each of 15 to 20 and 25. Three marks close a number, and no more are shown.
    #[schema(value_type = BTreeMap<String, u8>)]
    marks: BTreeMap<u8, u8>,
    darts: u32,
    /// The marks that closed or scored, for three darts. It is `null` before a dart is thrown.
    #[schema(required)]
    marks_per_round: Option<f64>,
}

#[derive(Serialize, ToSchema)]
struct CricketVisit {
    player: usize,
    /// In standard form.
    darts: Vec<String>,
    /// Those that closed or scored.
    marks: u8,
    /// What they scored. In cut-throat, each mark counts once however many opponents got it.
    points: u32,
}

impl<'a> CricketGame<'a> {
    fn new(game: &Game, names: &'a [Label]) -> Self {
        let standings = game.standings().iter().zip(names).zip(1..);
        let players = standings.map(|((standing, name), player)| CricketPlayer {
            player,
            name: name.as_str(),
            points: standing.points,
            marks: NUMBERS.into_iter().zip(standing.marks).collect(),
            darts: standing.darts,
            marks_per_round: standing.marks_per_round(),
        });
        let visits = game.visits().iter().map(|visit| CricketVisit {
            player: visit.player,
            darts: play::names(&visit.darts),
            marks: visit.marks,
            points: visit.points,
        });
        Self {
            complete: game.winner().is_some(),
            winner: game.winner(),
            next: game.next().map(|Turn { player, dart }| CricketTurn { player, dart }),
            players: players.collect(),
            visits: visits.collect(),
        }
    }
}
