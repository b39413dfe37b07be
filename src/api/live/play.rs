//! Balls and corrections, the end of a game, and the start of the next.

use axum::response::Response;
use serde::Deserialize;
use utoipa::ToSchema;

use super::access::Need;
use super::answer::{self, TheGame, ZoneQuery};
use super::arrival::Arrival;
use super::decide::{self, PartyChange, Replace};
use super::headers::{IdempotencyKeyHeader, IfMatch};
use super::path::IdParameter;
use super::pipeline::{ChangeRequest, Target};
use super::values::{BallNumber, FrameNumber, PlayerNumber, numbers};
use super::view::Game;
use crate::api::bowling::balls::Balls;
use crate::api::bowling::roll::RollEntry;
use crate::api::http::format::FormatQuery;
use crate::api::http::{Code, Problem, only};
use crate::engine::live::{ExpectedBall, GoingOn, LiveGame, Party, Role};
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
    let command = |game: &mut LiveGame, sent: &NewRoll, target: &Target| {
        let NewRoll { roll, player, frame, ball } = sent;
        if player.is_some() {
            Need::Token.check(target.by).map_err(|problem| problem.under("/player"))?;
        }
        let thrown = roll.ball().map_err(|problem| problem.under("/roll"))?;
        let expected = ExpectedBall {
            player: player.as_ref().map(|sent| sent.0),
            frame: frame.as_ref().map(|sent| sent.0),
            ball: ball.as_ref().map(|sent| sent.0),
            lane: target.lane,
        };
        Ok(game.roll(expected, thrown)?)
    };
    decide::on_game(&request, request.json(), command).await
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
    let sent = request.json().and_then(|NewFrame { rolls, marks }| {
        only([rolls.map(Balls::Rolls), marks.map(Balls::Marks)], "rolls and marks", Balls::EXAMPLE)
    });
    let command = |game: &mut LiveGame, balls: &Balls, _: &Target| {
        game.correct(player, frame, |sheet| balls.add_to(sheet))
    };
    decide::on_game(&request, sent, command).await
}

/// Undo
///
/// Takes back the change in the game's `undo`: the latest roll, correction or finish that has not
/// been undone. Through the id of a lane of a pair, it is the latest ball on that lane. With `player`,
/// `frame` and `ball` it takes back that ball, which must be the last on that player's sheet.
#[utoipa::path(
    post, path = "/bowling/games/{id}/undo", tag = "live", operation_id = "undo",
    params(IdParameter, FormatQuery, ZoneQuery, IdempotencyKeyHeader, IfMatch),
    request_body = Option<BallToUndo>,
    responses(TheGame),
)]
pub async fn undo(request: ChangeRequest) -> Result<Response, Problem> {
    let sent = request.json_or_default().and_then(BallToUndo::place);
    decide::on_game(&request, sent, |game, place, target| match *place {
        Some([player, frame, ball]) => Ok(game.take_back(player, frame, ball)?),
        None => Ok(game.undo(target.lane)?),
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
    decide::on_game(&request, request.no_body(), |game, (), _| Ok(game.finish()?)).await
}

/// Start the party's next game
///
/// The same token works. Asking again with no line-up gives the same game.
#[utoipa::path(
    post, path = "/bowling/games/{id}/next", tag = "live", operation_id = "next_game",
    params(IdParameter, FormatQuery, ZoneQuery, IdempotencyKeyHeader, IfMatch),
    request_body = Option<NextGame>,
    responses((status = CREATED, description = "The next game.", headers(("Location" = String)), content(
        (Game = "application/json"), (String = "text/plain"), (String = "image/svg+xml"),
    ))),
)]
pub async fn next(request: ChangeRequest) -> Result<Response, Problem> {
    let (store, role) = (request.store(), request.role());
    let sent = request.json_or_default().and_then(|sent: NextGame| sent.read(role));
    let decide = |going_on, target: Target| async move {
        let go_on = |party: &mut Party| {
            let answer = party.next(&target.head.id, role, going_on, Id::random()?.as_str())?;
            Ok(PartyChange { answer, replace: Replace::Done })
        };
        decide::on_party(store, &target, go_on).await
    };
    let applied = request.apply(&sent, decide).await?;
    Ok(answer::created(applied.game()?, request.respond(&applied).await?))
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

/// All three, or none.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({})))]
struct BallToUndo {
    player: Option<PlayerNumber>,
    frame: Option<FrameNumber>,
    ball: Option<BallNumber>,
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
    joining: Option<Vec<Arrival>>,
}

impl BallToUndo {
    fn place(self) -> Result<Option<[i64; 3]>, Problem> {
        match (self.player, self.frame, self.ball) {
            (Some(player), Some(frame), Some(ball)) => Ok(Some([player.0, frame.0, ball.0])),
            (None, None, None) => Ok(None),
            _ => {
                let detail = "To name a ball, send all of player, frame and ball.";
                Err(Problem::new(Code::MissingField, detail).under(""))
            }
        }
    }
}

impl NextGame {
    fn read(self, role: Role) -> Result<GoingOn, Problem> {
        let joining = self.joining.into_iter().flatten().enumerate().map(|(index, sent)| {
            sent.read(role).map_err(|problem| problem.under(format_args!("/joining/{index}")))
        });
        Ok(GoingOn {
            players: self.players.map(numbers),
            sitting_out: self.sitting_out.map(numbers).unwrap_or_default(),
            joining: joining.collect::<Result<_, _>>()?,
        })
    }
}
