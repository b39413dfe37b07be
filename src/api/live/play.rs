//! Balls, corrections, and the record of them.

use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::access::Bowler;
use super::attempt::{Attempt, IdParameter, IdempotencyKey, IfMatch};
use super::view::{self, Change, NO_STORE, TheGame};
use crate::api::bowling::balls::{Balls, RollEntry};
use crate::api::http::Problem;
use crate::api::http::format::{Answer, FormatQuery};
use crate::api::http::query::NoQuery;
use crate::engine::live::{Aim, LiveGame};

/// Record a ball
#[utoipa::path(
    post, path = "/bowling/games/{id}/rolls", tag = "live", operation_id = "roll",
    security(("token" = []), ("key" = [])),
    params(IdParameter, FormatQuery, IdempotencyKey, IfMatch),
    request_body = NewRoll,
    responses(TheGame),
)]
pub async fn roll(Bowler(target): Bowler, attempt: Attempt) -> Result<Response, Problem> {
    let decide = |game: &LiveGame| {
        let NewRoll { roll, player, frame, ball } = attempt.json()?;
        let thrown = roll.ball().map_err(|problem| problem.under("/roll"))?;
        Ok(game.roll(Aim { player, frame, ball }, thrown)?)
    };
    attempt.change(target, decide).await
}

/// Correct a frame
///
/// Rewrites a frame, or writes the next. Later frames keep their balls, so only the player's last
/// may be left unfinished, or be emptied to remove it.
#[utoipa::path(
    put, path = "/bowling/games/{id}/players/{player}/frames/{frame}", tag = "live", operation_id = "correct_frame",
    security(("token" = []), ("key" = [])),
    params(
        IdParameter, ("player" = u8, Path), ("frame" = u8, Path),
        FormatQuery, IdempotencyKey, IfMatch,
    ),
    request_body = NewFrame,
    responses(TheGame),
)]
pub async fn correct(Bowler(target): Bowler, attempt: Attempt) -> Result<Response, Problem> {
    let (player, frame) = (attempt.path.number("player")?, attempt.path.number("frame")?);
    let write = |sheet| {
        let NewFrame { rolls, marks } = attempt.json()?;
        Balls::only([rolls.map(Balls::Rolls), marks.map(Balls::Marks)], "rolls and marks")?
            .add_to(sheet)
    };
    attempt.change(target, |game| game.correct(player, frame, write)).await
}

/// Undo
///
/// Takes back the latest roll, correction or finish that has not been undone.
#[utoipa::path(
    post, path = "/bowling/games/{id}/undo", tag = "live", operation_id = "undo",
    security(("token" = []), ("key" = [])),
    params(IdParameter, FormatQuery, IdempotencyKey, IfMatch),
    responses(TheGame),
)]
pub async fn undo(Bowler(target): Bowler, attempt: Attempt) -> Result<Response, Problem> {
    attempt.change(target, |game| attempt.no_body().and_then(|()| Ok(game.undo()?))).await
}

/// End a game early
#[utoipa::path(
    post, path = "/bowling/games/{id}/finish", tag = "live", operation_id = "finish_game",
    security(("token" = []), ("key" = [])),
    params(IdParameter, FormatQuery, IdempotencyKey, IfMatch),
    responses(TheGame),
)]
pub async fn finish(Bowler(target): Bowler, attempt: Attempt) -> Result<Response, Problem> {
    attempt.change(target, |game| attempt.no_body().and_then(|()| Ok(game.finish()?))).await
}

/// Read a game's history
#[utoipa::path(
    get, path = "/bowling/games/{id}/history", tag = "live", operation_id = "read_history",
    security(("token" = []), ("key" = [])),
    params(IdParameter),
    responses((status = OK, description = "One change for each version, oldest first.", body = History)),
)]
pub async fn history(Bowler(target): Bowler, _: NoQuery) -> Result<Response, Problem> {
    let changes = view::changes(&target.load().await?).collect();
    Ok((NO_STORE, Answer::json(&History { changes })).into_response())
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewRoll {
    roll: RollEntry,
    /// To bowl out of turn. Otherwise the ball is for whoever is up.
    player: Option<i64>,
    /// If sent, it must be the frame of that player's next ball.
    frame: Option<i64>,
    /// If sent, it must be that player's next ball.
    ball: Option<i64>,
}

/// Exactly one of these, holding the balls of one frame.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewFrame {
    rolls: Option<Vec<RollEntry>>,
    marks: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct History {
    changes: Vec<Change>,
}
