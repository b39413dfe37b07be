//! Balls and corrections, the end of a game, and the start of the next.

use axum::response::Response;
use serde::Deserialize;
use utoipa::ToSchema;

use super::access::Need;
use super::answer::{self, TheGame, ZoneQuery};
use super::decide::{self, PartyChange, Replace};
use super::headers::{IdempotencyKeyHeader, IfMatch};
use super::path::IdParameter;
use super::pipeline::{ChangeRequest, Target};
use super::values::{BallNumber, FrameNumber, PlayerNumber, numbers};
use super::view::Game;
use crate::api::bowling::balls::Balls;
use crate::api::bowling::roll::RollEntry;
use crate::api::http::format::FormatQuery;
use crate::api::http::label::Name;
use crate::api::http::{Problem, only};
use crate::engine::live::{self, ExpectedBall, GoingOn, LiveGame, Party};
use crate::store::Id;

/// Record a ball
///
/// Through the id of a lane of a pair, it is for whoever is up on that lane. A lane's `sensor_token`
/// can do this through that lane's id, without `player`, and nothing else.
#[utoipa::path(
    post, path = "/bowling/games/{id}/rolls", tag = "live", operation_id = "roll",
    params(IdParameter, FormatQuery, ZoneQuery, IdempotencyKeyHeader, IfMatch),
    request_body = NewRoll,
    responses(TheGame),
)]
pub async fn roll(request: ChangeRequest) -> Result<Response, Problem> {
    let command = |game: &mut LiveGame, target: &Target| {
        let NewRoll { roll, player, frame, ball } = request.json()?;
        if player.is_some() {
            Need::Token.check(target.by).map_err(|problem| problem.under("/player"))?;
        }
        let thrown = roll.ball().map_err(|problem| problem.under("/roll"))?;
        let expected = ExpectedBall {
            player: player.map(Into::into),
            frame: frame.map(Into::into),
            ball: ball.map(Into::into),
            lane: target.lane,
        };
        Ok(game.roll(expected, thrown)?)
    };
    decide::on_game(&request, command).await
}

/// Correct a frame
///
/// Rewrites a frame, or writes the next. Later frames keep their balls, so only the player's last
/// may be left unfinished, or be emptied to remove it.
#[utoipa::path(
    put, path = "/bowling/games/{id}/players/{player}/frames/{frame}", tag = "live", operation_id = "correct_frame",
    params(
        IdParameter, ("player" = inline(PlayerNumber), Path), ("frame" = inline(FrameNumber), Path),
        FormatQuery, ZoneQuery, IdempotencyKeyHeader, IfMatch,
    ),
    request_body = NewFrame,
    responses(TheGame),
)]
pub async fn correct(request: ChangeRequest) -> Result<Response, Problem> {
    let player = request.path.number("player")?;
    let frame = request.path.number("frame")?;
    let write = |sheet| {
        let NewFrame { rolls, marks } = request.json()?;
        let forms = [rolls.map(Balls::Rolls), marks.map(Balls::Marks)];
        only(forms, "rolls and marks", Balls::EXAMPLE)?.add_to(sheet)
    };
    decide::on_game(&request, |game, _| game.correct(player, frame, write)).await
}

/// Undo
///
/// Takes back the change in the game's `undo`: the latest roll, correction or finish that has not
/// been undone. Through the id of a lane of a pair, it is the latest ball on that lane.
#[utoipa::path(
    post,
    path = "/bowling/games/{id}/undo",
    tag = "live",
    operation_id = "undo",
    params(IdParameter, FormatQuery, ZoneQuery, IdempotencyKeyHeader, IfMatch),
    responses(TheGame)
)]
pub async fn undo(request: ChangeRequest) -> Result<Response, Problem> {
    decide::on_game(&request, |game, target| {
        request.no_body().and_then(|()| Ok(game.undo(target.lane)?))
    })
    .await
}

/// End a game early
#[utoipa::path(
    post,
    path = "/bowling/games/{id}/finish",
    tag = "live",
    operation_id = "finish_game",
    params(IdParameter, FormatQuery, ZoneQuery, IdempotencyKeyHeader, IfMatch),
    responses(TheGame)
)]
pub async fn finish(request: ChangeRequest) -> Result<Response, Problem> {
    decide::on_game(&request, |game, _| request.no_body().and_then(|()| Ok(game.finish()?))).await
}

/// Start the party's next game
///
/// The same token works. Asking again gives the same game.
#[utoipa::path(
    post, path = "/bowling/games/{id}/next", tag = "live", operation_id = "next_game",
    params(IdParameter, FormatQuery, ZoneQuery, IdempotencyKeyHeader, IfMatch),
    request_body = Option<NextGame>,
    responses((status = CREATED, description = "The next game.", headers(("Location" = String)), content(
        (Game = "application/json"), (String = "text/plain"), (String = "image/svg+xml"),
    ))),
)]
pub async fn next(request: ChangeRequest) -> Result<Response, Problem> {
    let request = &request;
    let decide = |target: Target| async move {
        let go_on = |party: &mut Party| {
            let NextGame { players, sitting_out, joining } = request.json_or_default()?;
            let going_on = GoingOn {
                players: players.map(numbers),
                joining: joining.into_iter().flatten().map(Into::into).collect(),
                sitting_out: sitting_out.map(numbers).unwrap_or_default(),
            };
            let answer =
                party.next(&target.head.id, request.role(), &going_on, Id::random()?.as_str())?;
            Ok(PartyChange { answer, replace: Replace::Done })
        };
        decide::on_party(request.store(), &target, go_on).await
    };
    let outcome = request.apply(decide).await?;
    Ok(answer::created(outcome.game()?, request.respond(&outcome).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"roll": 7})))]
struct NewRoll {
    roll: RollEntry,
    /// To bowl out of turn. Otherwise the ball is for whoever is up.
    player: Option<PlayerNumber>,
    /// If sent, it must be the frame of that player's next ball.
    frame: Option<FrameNumber>,
    /// If sent, it must be that player's next ball.
    ball: Option<BallNumber>,
}

/// Exactly one of these, holding the balls of one frame.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"marks": "72"})))]
struct NewFrame {
    rolls: Option<Vec<RollEntry>>,
    marks: Option<String>,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({})))]
struct NextGame {
    /// The numbers of those who go on, in their new order. By default all who are not paused go on,
    /// and a paused player who is in a team goes on paused.
    #[schema(min_items = 1, max_items = 12)]
    players: Option<Vec<PlayerNumber>>,
    /// The numbers of those who go on but start paused, and so keep their series.
    #[schema(max_items = 12)]
    sitting_out: Option<Vec<PlayerNumber>>,
    /// People to add after the others.
    joining: Option<Vec<Joiner>>,
}

/// Somebody who was here earlier that night keeps their `ref`, `handicap` and `no_tap`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Joiner {
    name: Name,
    team: Option<Name>,
}

impl From<Joiner> for live::Joiner {
    fn from(Joiner { name, team }: Joiner) -> Self {
        Self { name: name.into(), team: team.map(Into::into) }
    }
}
