//! Who is in a game, and their next one.

use axum::response::Response;
use serde::Deserialize;
use utoipa::ToSchema;

use super::access::Bowler;
use super::attempt::{Attempt, IdParameter, IdempotencyKey, IfMatch};
use super::refusals::at;
use super::view::{self, Game, TheGame};
use crate::api::bowling;
use crate::api::http::format::FormatQuery;
use crate::api::http::{Code, Problem};
use crate::engine::live::{Edit, Entrant, Handicap, Label};
use crate::store::StoredGame;

/// Add a late arrival
///
/// They are up until they have caught up.
#[utoipa::path(
    post, path = "/bowling/games/{id}/players", tag = "live", operation_id = "add_player",
    security(("token" = []), ("key" = [])),
    params(IdParameter, FormatQuery, IdempotencyKey, IfMatch),
    request_body = NewPlayer,
    responses(TheGame),
)]
pub async fn join(Bowler(target): Bowler, attempt: Attempt) -> Result<Response, Problem> {
    attempt
        .change(target, |game| Ok(game.join(attempt.json::<NewPlayer>()?.into_entrant()?)?))
        .await
}

/// Rename, handicap or pause a player
#[utoipa::path(
    patch, path = "/bowling/games/{id}/players/{player}", tag = "live", operation_id = "edit_player",
    security(("token" = []), ("key" = [])),
    params(IdParameter, ("player" = u8, Path), FormatQuery, IdempotencyKey, IfMatch),
    request_body = PlayerEdit,
    responses(TheGame),
)]
pub async fn edit(Bowler(target): Bowler, attempt: Attempt) -> Result<Response, Problem> {
    let player = attempt.path.number("player")?;
    attempt
        .change(target, |game| Ok(game.edit(player, attempt.json::<PlayerEdit>()?.try_into()?)?))
        .await
}

/// Start the party's next game
///
/// Paused players are left out. The same token works. Asking again gives the same game.
#[utoipa::path(
    post, path = "/bowling/games/{id}/next", tag = "live", operation_id = "next_game",
    security(("token" = []), ("key" = [])),
    params(IdParameter, FormatQuery, IdempotencyKey, IfMatch),
    responses((status = CREATED, description = "The next game.", headers(("Location" = String)), content(
        (Game = "application/json"), (String = "text/plain"), (String = "image/svg+xml"),
    ))),
)]
pub async fn next(Bowler(target): Bowler, attempt: Attempt) -> Result<Response, Problem> {
    let decide = |stored: &StoredGame| -> Result<_, Problem> {
        let game = attempt.check(stored)?;
        attempt.no_body()?;
        Ok(game.sequel()?)
    };
    let next = target.live.store.next(attempt.write(&target), decide).await?;
    target.live.watchers.wake();
    Ok(view::created(&next, view::respond(&next, attempt.format)))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewPlayer {
    /// 1 to 64 characters once trimmed, none of them controls.
    #[schema(min_length = 1)]
    name: String,
    /// Pins added to each game's total.
    handicap: Option<i64>,
    no_tap: Option<i64>,
    /// The app's own label, such as a membership number.
    #[schema(min_length = 1)]
    r#ref: Option<String>,
}

/// At least one of these.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct PlayerEdit {
    #[schema(min_length = 1)]
    name: Option<String>,
    handicap: Option<i64>,
    /// A paused player's turns are passed over.
    paused: Option<bool>,
}

impl NewPlayer {
    pub fn into_entrant(self) -> Result<Entrant, Problem> {
        Ok(Entrant {
            name: at("name", Label::new(&self.name))?,
            handicap: at("handicap", Handicap::new(self.handicap.unwrap_or(0)))?,
            no_tap: bowling::no_tap(self.no_tap)?,
            reference: at("ref", self.r#ref.as_deref().map(Label::new).transpose())?,
            carried: 0,
        })
    }
}

impl TryFrom<PlayerEdit> for Edit {
    type Error = Problem;

    fn try_from(sent: PlayerEdit) -> Result<Self, Problem> {
        let edit = Self {
            name: at("name", sent.name.as_deref().map(Label::new).transpose())?,
            handicap: at("handicap", sent.handicap.map(Handicap::new).transpose())?,
            paused: sent.paused,
        };
        if edit == Self::default() {
            return Err(Problem::new(
                Code::MissingField,
                "Send at least one of name, handicap and paused.",
            )
            .under(""));
        }
        Ok(edit)
    }
}
