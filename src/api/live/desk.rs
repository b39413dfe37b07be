//! What only the front desk does to a game: open it, move it and erase it.

use axum::http::StatusCode;
use axum::response::Response;
use serde::Deserialize;
use utoipa::ToSchema;

use super::access::{Desk, Target};
use super::attempt::{Attempt, IdParameter, IdempotencyKey, IfMatch};
use super::party::NewPlayer;
use super::refusals::at;
use super::view::{self, OpenedGame, TheGame};
use crate::api::bowling::sheet::Scoring;
use crate::api::http::Problem;
use crate::api::http::format::FormatQuery;
use crate::api::http::query::NoQuery;
use crate::engine::live::{Label, Lane, Opening};

/// Open a game
#[utoipa::path(
    post, path = "/bowling/games", tag = "live", operation_id = "open_game", security(("key" = [])),
    params(IdempotencyKey),
    request_body = NewGame,
    responses((status = CREATED, description = "The game, with its token.", body = OpenedGame, headers(("Location" = String)))),
)]
pub async fn open(Desk(live): Desk, _: NoQuery, attempt: Attempt) -> Result<Response, Problem> {
    let opening = attempt.json::<NewGame>()?.try_into()?;
    let stored = live.store.create(opening, attempt.idempotency.as_ref()).await?;
    live.watchers.wake();
    Ok(view::created(&stored, view::respond_with_token(&stored)))
}

/// Move a game to a lane
#[utoipa::path(
    patch, path = "/bowling/games/{id}", tag = "live", operation_id = "move_game", security(("key" = [])),
    params(IdParameter, FormatQuery, IdempotencyKey, IfMatch),
    request_body = Move,
    responses(TheGame),
)]
pub async fn move_lane(Desk(live): Desk, attempt: Attempt) -> Result<Response, Problem> {
    let target = Target::find(live, &attempt.path).await?;
    attempt
        .change(target, |game| {
            Ok(game.move_to(at("lane", Lane::new(attempt.json::<Move>()?.lane))?)?)
        })
        .await
}

/// Erase a game
#[utoipa::path(
    delete, path = "/bowling/games/{id}", tag = "live", operation_id = "delete_game", security(("key" = [])),
    params(IdParameter, IfMatch),
    responses((status = NO_CONTENT, description = "It is gone, with its history and its idempotency keys.")),
)]
pub async fn delete(Desk(live): Desk, _: NoQuery, attempt: Attempt) -> Result<StatusCode, Problem> {
    let target = Target::find(live, &attempt.path).await?;
    target
        .live
        .store
        .delete(attempt.write(&target), |stored| attempt.check(stored).and(attempt.no_body()))
        .await?;
    target.live.watchers.wake();
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewGame {
    lane: Option<i64>,
    rules: Option<Scoring>,
    /// The app's own label, such as a booking number.
    #[schema(min_length = 1)]
    r#ref: Option<String>,
    #[schema(min_items = 1, max_items = 12)]
    players: Vec<NewPlayer>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Move {
    lane: i64,
}

impl TryFrom<NewGame> for Opening {
    type Error = Problem;

    fn try_from(game: NewGame) -> Result<Self, Problem> {
        let lane = at("lane", game.lane.map(Lane::new).transpose())?;
        let reference = at("ref", game.r#ref.as_deref().map(Label::new).transpose())?;
        let entrants = game.players.into_iter().enumerate().map(|(index, player)| {
            player.into_entrant().map_err(|problem| problem.under(format_args!("/players/{index}")))
        });
        let (scoring, entrants) =
            (game.rules.map(Into::into).unwrap_or_default(), entrants.collect::<Result<_, _>>()?);
        at("players", Opening::new(scoring, lane, reference, entrants))
    }
}
