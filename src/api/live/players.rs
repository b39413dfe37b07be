//! Who is in a game.

use axum::response::Response;
use serde::Deserialize;
use utoipa::ToSchema;

use super::answer::{TheGame, ZoneQuery};
use super::arrival::{Arrival, Substitute, Substitution};
use super::headers::{IdempotencyKeyHeader, IfMatch};
use super::path::IdParameter;
use super::pipeline::ChangeRequest;
use super::values::{BlindScore, Clearable, HandicapPins, PlayerNumber, Position};
use super::{access, decide};
use crate::api::bowling::values::NoTapPins;
use crate::api::http::format::FormatQuery;
use crate::api::http::label::{Name, Reference};
use crate::api::http::{Code, Problem};
use crate::engine::live::{self, Role};

/// Add a late arrival
///
/// They are up until they have caught up. A `person` who is paused or a blind keeps their row, and bowls.
#[utoipa::path(
    post, path = "/bowling/games/{id}/players", tag = "live", operation_id = "add_player",
    params(IdParameter, FormatQuery, ZoneQuery, IdempotencyKeyHeader, IfMatch),
    request_body = Arrival,
    responses(TheGame),
)]
pub async fn join(request: ChangeRequest) -> Result<Response, Problem> {
    let sent = request.json().and_then(|sent: Arrival| sent.read(request.role()));
    decide::on_game_in_party(&request, sent, |party, arrival, id| party.join(id, arrival)).await
}

/// Edit a player
#[utoipa::path(
    patch, path = "/bowling/games/{id}/players/{player}", tag = "live", operation_id = "edit_player",
    params(IdParameter, ("player" = inline(PlayerNumber), Path), FormatQuery, ZoneQuery, IdempotencyKeyHeader, IfMatch),
    request_body = PlayerEdit,
    responses(TheGame),
)]
pub async fn edit(request: ChangeRequest) -> Result<Response, Problem> {
    let (role, player) = (request.role(), request.path.number("player")?);
    let sent = request.json().and_then(|sent: PlayerEdit| sent.read(role));
    decide::on_game_in_party(&request, sent, |party, (edit, all_games), id| {
        party.edit_player(id, role, player, edit, *all_games)
    })
    .await
}

/// Bring in a substitute
///
/// In one step it removes a player who has no ball, and puts the substitute in their place in the
/// order and in their team. With `with_balls` or `swap_with`, it mends a game that was bowled under the wrong name.
#[utoipa::path(
    post, path = "/bowling/games/{id}/players/{player}/substitute", tag = "live", operation_id = "substitute_player",
    params(IdParameter, ("player" = inline(PlayerNumber), Path), FormatQuery, ZoneQuery, IdempotencyKeyHeader, IfMatch),
    request_body = Substitute,
    responses(TheGame),
)]
pub async fn substitute(request: ChangeRequest) -> Result<Response, Problem> {
    let (role, player) = (request.role(), request.path.number("player")?);
    let sent = request.json().and_then(|sent: Substitute| sent.read(role));
    decide::on_game_in_party(&request, sent, |party, substitution, id| match substitution {
        Substitution::Place(arrival) => party.substitute(id, role, player, arrival),
        Substitution::WithBalls(arrival) => party.substitute_with_balls(id, role, player, arrival),
        Substitution::Swap { person } => party.swap(id, role, player, *person),
    })
    .await
}

/// Remove a player
///
/// They must have no ball on the sheet. The other players keep their numbers.
#[utoipa::path(
    delete, path = "/bowling/games/{id}/players/{player}", tag = "live", operation_id = "remove_player",
    params(IdParameter, ("player" = inline(PlayerNumber), Path), FormatQuery, ZoneQuery, IdempotencyKeyHeader, IfMatch),
    responses(TheGame),
)]
pub async fn remove(request: ChangeRequest) -> Result<Response, Problem> {
    let player = request.path.number("player")?;
    decide::on_game(&request, request.no_body(), |game, (), _| Ok(game.remove(player)?)).await
}

/// At least one of these. `null` clears `ref`, `team`, `blind` and `no_tap`. The last three cannot
/// change once the player has a ball on the sheet.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"handicap": 20})))]
struct PlayerEdit {
    name: Option<Name>,
    handicap: Option<HandicapPins>,
    /// A paused player's turns are passed over.
    paused: Option<bool>,
    /// In the bowling order, from 1.
    position: Option<Position>,
    /// Only a key may set it.
    #[serde(default)]
    #[schema(value_type = Option<Reference>)]
    r#ref: Clearable<Reference>,
    #[serde(default)]
    #[schema(value_type = Option<Name>)]
    team: Clearable<Name>,
    #[serde(default)]
    #[schema(value_type = Option<BlindScore>)]
    blind: Clearable<BlindScore>,
    #[serde(default)]
    #[schema(value_type = Option<NoTapPins>)]
    no_tap: Clearable<NoTapPins>,
    /// Only a blind can be vacant, so clearing `blind` clears this too.
    vacant: Option<bool>,
    /// It is needed to change the `name` or `ref` of someone who is in another game too, and goes with no other field.
    all_games: Option<bool>,
}

impl PlayerEdit {
    /// With whether it is for all games.
    fn read(self, role: Role) -> Result<(live::PlayerEdit, bool), Problem> {
        let edit = live::PlayerEdit {
            name: self.name.map(Into::into),
            handicap: self.handicap.map(Into::into),
            paused: self.paused,
            position: self.position.map(Into::into),
            reference: self.r#ref.into_edit(),
            team: self.team.into_edit(),
            blind: self.blind.into_edit(),
            no_tap: self.no_tap.into_edit(),
            vacant: self.vacant,
        };
        if edit == live::PlayerEdit::default() {
            let detail = "Send at least one of name, handicap, paused, position, ref, team, blind, vacant and no_tap.";
            return Err(Problem::new(Code::MissingField, detail).under(""));
        }
        let all_games = self.all_games.unwrap_or(false);
        let rest = live::PlayerEdit { name: None, reference: None, ..edit.clone() };
        if all_games && rest != live::PlayerEdit::default() {
            let detail = "all_games goes only with name and ref. Change the rest game by game.";
            return Err(Problem::new(Code::ConflictingFields, detail).under("/all_games"));
        }
        access::check_may_set_ref(edit.reference.is_some(), role)?;
        Ok((edit, all_games))
    }
}
