//! `POST /pinball/max`, `/pinball/play` and `/pinball/judge`
//!
//! Each handler hands its body to the blocking pool, where a plain function does all the work.

mod board;
mod path;

use std::sync::Arc;

use axum::extract::{Request, State};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use utoipa::{PartialSchema, ToSchema};

use self::board::Rows;
use self::path::{BestGame, PlayedGame, Start};
use super::AppState;
use crate::api::http::format::{Answer, Format, FormatQuery};
use crate::api::http::limits::LARGE_BODY;
use crate::api::http::query::{NoQuery, Query};
use crate::api::http::{Code, Problem, json};
use crate::engine::pinball::judge::{self, Fault, JudgeError};
use crate::engine::pinball::{Board, StartError};
use crate::render::pinball::{MAX_DRAWN_SIDE, Scene};

/// Find the best start
///
/// Among equal starts the first wins: by row, then column, then up, left, down, right.
/// Text and SVG show boards of up to 100 cells a side.
#[utoipa::path(
    post, path = "/pinball/max", tag = "pinball", operation_id = "search_board",
    params(FormatQuery),
    request_body = SearchRequest,
    responses((status = OK, description = "The best score, its start and its path.", content(
        (BestGame = "application/json"), (String = "text/plain"), (String = "image/svg+xml"),
    ))),
)]
pub async fn max(
    State(state): State<Arc<AppState>>,
    Query(FormatQuery { format }): Query<FormatQuery>,
    request: Request,
) -> Result<Answer, Problem> {
    state.heavy.on_body(request, LARGE_BODY, move |bytes| search_board(&bytes, format)).await
}

/// Play from one start
#[utoipa::path(
    post, path = "/pinball/play", tag = "pinball", operation_id = "play_board",
    params(FormatQuery),
    request_body = PlayRequest,
    responses((status = OK, description = "The score and the path.", content(
        (PlayedGame = "application/json"), (String = "text/plain"), (String = "image/svg+xml"),
    ))),
)]
pub async fn play(
    State(state): State<Arc<AppState>>,
    Query(FormatQuery { format }): Query<FormatQuery>,
    request: Request,
) -> Result<Answer, Problem> {
    state.heavy.on_body(request, LARGE_BODY, move |bytes| play_board(&bytes, format)).await
}

/// Answer a judge file
///
/// The input of SW Expert Academy problem 5650: the number of cases, at most 10,000, then for each
/// a size N and N×N cells, all separated by white space. Send a file with `curl --data-binary`.
#[utoipa::path(
    post, path = "/pinball/judge", tag = "pinball", operation_id = "judge_boards",
    request_body(content = String, content_type = "text/plain"),
    responses((status = OK, description = "A line `#case score` for each case.", body = String, content_type = "text/plain")),
)]
pub async fn judge(
    State(state): State<Arc<AppState>>,
    _: NoQuery,
    request: Request,
) -> Result<Answer, Problem> {
    state.heavy.on_body(request, LARGE_BODY, |bytes| judge_boards(&bytes)).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"board": [[0, 3], [5, 0]]})))]
struct SearchRequest {
    board: Rows,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({
    "board": [[0, 3], [5, 0]], "start": {"row": 0, "col": 0, "direction": "right"},
})))]
struct PlayRequest {
    board: Rows,
    start: Start,
}

fn read<T: DeserializeOwned + PartialSchema>(bytes: &[u8]) -> Result<T, Problem> {
    json::parse(bytes, board::explain).map_err(|problem| {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let is_numbers = text.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || c == '-');
        if is_numbers && text.split_whitespace().nth(1).is_some() {
            json::not_the_request::<T>("The body is not JSON. A judge file goes to /pinball/judge.")
        } else {
            problem
        }
    })
}

fn search_board(bytes: &[u8], format: Format) -> Result<Answer, Problem> {
    let request: SearchRequest = read(bytes)?;
    let board = showable(request.board, format)?;
    let play = board.best_play();
    Ok(match format {
        Format::Json => Answer::json(&BestGame::from(play.as_ref())),
        Format::Text => Answer::text(Scene::best(&board, play.as_ref()).text()),
        Format::Svg => Answer::svg(Scene::best(&board, play.as_ref()).svg()),
    })
}

fn play_board(bytes: &[u8], format: Format) -> Result<Answer, Problem> {
    let request: PlayRequest = read(bytes)?;
    let board = showable(request.board, format)?;
    let play = board.play(request.start.into())?;
    Ok(match format {
        Format::Json => Answer::json(&PlayedGame::from(&play)),
        Format::Text => Answer::text(Scene::played(&board, &play).text()),
        Format::Svg => Answer::svg(Scene::played(&board, &play).svg()),
    })
}

fn judge_boards(bytes: &[u8]) -> Result<Answer, Problem> {
    let (input, ..) = encoding_rs::UTF_8.decode(bytes);
    let scores = judge::read(&input, |board| board.best().map_or(0, |best| best.score))
        .map_err(|error| judge_problem(&error, &input))?;
    Ok(Answer::text(
        scores.iter().zip(1..).map(|(score, case)| format!("#{case} {score}\n")).collect(),
    ))
}

fn showable(rows: Rows, format: Format) -> Result<Board, Problem> {
    let board = rows.into_board()?;
    if format != Format::Json && !Scene::fits(&board) {
        let detail = format!(
            "Text and SVG show at most {MAX_DRAWN_SIDE} cells a side. Ask for this board as JSON."
        );
        return Err(Problem::new(Code::BoardTooLarge, detail).under("/board"));
    }
    Ok(board)
}

fn judge_problem(error: &JudgeError, input: &str) -> Problem {
    let is_one_line = !input.is_empty() && !input.contains('\n');
    let hint = if input.trim_start().starts_with('{') {
        " A board as JSON goes to /pinball/max."
    } else if is_one_line {
        " The input is all on one line: curl -d @file strips line ends, so use --data-binary @file."
    } else {
        ""
    };
    let problem = match &error.fault {
        Fault::Board(fault) => board::problem(fault, format!("{error}{hint}")),
        _ => Problem::new(Code::InvalidJudgeInput, format!("{error}{hint}")),
    };
    problem.at_line(error.case, error.line)
}

impl From<StartError> for Problem {
    fn from(error: StartError) -> Self {
        let (StartError::Outside { at, .. } | StartError::Occupied(at)) = error;
        Problem::new(Code::InvalidStart, error).under("/start").at_cell(at.row, at.col)
    }
}
