//! Who is in a game.

use axum::response::Response;
use serde::Deserialize;
use utoipa::ToSchema;

use super::access::Need;
use super::answer::{TheGame, ZoneQuery};
use super::headers::{IdempotencyKeyHeader, IfMatch};
use super::path::IdParameter;
use super::pipeline::{ChangeRequest, Target};
use super::values::{BlindScore, Clearable, HandicapPins, PlayerNumber, Position};
use super::{decide, past};
use crate::api::bowling::frames::FrameEntry;
use crate::api::bowling::roll::RollEntry;
use crate::api::bowling::values::NoTapPins;
use crate::api::http::format::FormatQuery;
use crate::api::http::label::{Name, Reference};
use crate::api::http::{Code, Problem};
use crate::engine::live::{self, Entrant, LiveGame, Party, Role};

/// Add a late arrival
///
/// They are up until they have caught up.
#[utoipa::path(
    post, path = "/bowling/games/{id}/players", tag = "live", operation_id = "add_player",
    params(IdParameter, FormatQuery, ZoneQuery, IdempotencyKeyHeader, IfMatch),
    request_body = NewPlayer,
    responses(TheGame),
)]
pub async fn join(request: ChangeRequest) -> Result<Response, Problem> {
    let command = |game: &mut LiveGame, _: &Target| {
        let mut sent: NewPlayer = request.json()?;
        past::refuse_balls(&mut sent)?;
        check_may_set_ref(sent.r#ref.is_some(), request.role())?;
        Ok(game.join(sent.into())?)
    };
    decide::on_game(&request, command).await
}

/// Edit a player
#[utoipa::path(
    patch, path = "/bowling/games/{id}/players/{player}", tag = "live", operation_id = "edit_player",
    params(IdParameter, ("player" = inline(PlayerNumber), Path), FormatQuery, ZoneQuery, IdempotencyKeyHeader, IfMatch),
    request_body = PlayerEdit,
    responses(TheGame),
)]
pub async fn edit(request: ChangeRequest) -> Result<Response, Problem> {
    let player = request.path.number("player")?;
    let read = || {
        let edit = live::PlayerEdit::try_from(request.json::<PlayerEdit>()?)?;
        check_may_set_ref(edit.reference.is_some(), request.role())?;
        Ok::<_, Problem>(edit)
    };
    // A bad body is refused later, in its turn among the checks.
    if !request.json().is_ok_and(|sent: PlayerEdit| sent.all_games == Some(true)) {
        return decide::on_game(&request, |game, _| Ok(game.edit(player, read()?)?)).await;
    }
    let command = |party: &mut Party, id: &str| {
        let live::PlayerEdit { name, reference, .. } = read()?;
        Ok(party.edit_person(id, request.role(), player, name, reference)?)
    };
    decide::on_game_in_party(&request, command).await
}

/// Bring in a substitute
///
/// In one step it removes a player who has no ball, and puts the substitute in their place in the
/// order and in their team.
#[utoipa::path(
    post, path = "/bowling/games/{id}/players/{player}/substitute", tag = "live", operation_id = "substitute_player",
    params(IdParameter, ("player" = inline(PlayerNumber), Path), FormatQuery, ZoneQuery, IdempotencyKeyHeader, IfMatch),
    request_body = Substitute,
    responses(TheGame),
)]
pub async fn substitute(request: ChangeRequest) -> Result<Response, Problem> {
    let player = request.path.number("player")?;
    let command = |party: &mut Party, id: &str| {
        let sent: Substitute = request.json()?;
        check_may_set_ref(sent.r#ref.is_some(), request.role())?;
        Ok(party.substitute(id, request.role(), player, sent.into())?)
    };
    decide::on_game_in_party(&request, command).await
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
    decide::on_game(&request, |game, _| request.no_body().and_then(|()| Ok(game.remove(player)?)))
        .await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Tom"})))]
pub struct NewPlayer {
    /// 1 to 64 characters once trimmed, none of them controls.
    name: Name,
    /// Pins added to each game's total.
    handicap: Option<HandicapPins>,
    no_tap: Option<NoTapPins>,
    /// The app's own label, such as a membership number. Only a key may set it.
    r#ref: Option<Reference>,
    team: Option<Name>,
    /// A fixed score, for a player who is absent.
    blind: Option<BlindScore>,
    /// Makes a blind stand for an empty place in the team, and not for a person.
    vacant: Option<bool>,
    /// Only with `played_at`: the player's game as one of `rolls`, `marks` and `frames`, as for `/bowling/score`.
    pub rolls: Option<Vec<RollEntry>>,
    pub marks: Option<String>,
    pub frames: Option<Vec<Option<FrameEntry>>>,
}

/// Somebody who bowled earlier that night keeps their `ref`, `handicap` and `no_tap`, unless those are sent.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Tom"})))]
struct Substitute {
    name: Name,
    /// Only a key may set it.
    r#ref: Option<Reference>,
    handicap: Option<HandicapPins>,
    /// By default a newcomer has that of the player whom they replace. `null` means none.
    #[serde(default)]
    #[schema(value_type = Option<NoTapPins>)]
    no_tap: Clearable<NoTapPins>,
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
    /// With only `name`, `ref` or both, it changes this person in all of the party's games.
    all_games: Option<bool>,
}

impl From<Substitute> for live::Substitute {
    fn from(sent: Substitute) -> Self {
        Self {
            name: sent.name.into(),
            reference: sent.r#ref.map(Into::into),
            handicap: sent.handicap.map(Into::into),
            no_tap: sent.no_tap.into_edit(),
        }
    }
}

impl From<NewPlayer> for Entrant {
    fn from(sent: NewPlayer) -> Self {
        Self {
            name: sent.name.into(),
            handicap: sent.handicap.map(Into::into).unwrap_or_default(),
            no_tap: sent.no_tap.map(Into::into),
            reference: sent.r#ref.map(Into::into),
            team: sent.team.map(Into::into),
            blind: sent.blind.map(Into::into),
            vacant: sent.vacant.unwrap_or(false),
            paused: false,
        }
    }
}

impl TryFrom<PlayerEdit> for live::PlayerEdit {
    type Error = Problem;

    fn try_from(sent: PlayerEdit) -> Result<Self, Problem> {
        let edit = Self {
            name: sent.name.map(Into::into),
            handicap: sent.handicap.map(Into::into),
            paused: sent.paused,
            position: sent.position.map(Into::into),
            reference: sent.r#ref.into_edit(),
            team: sent.team.into_edit(),
            blind: sent.blind.into_edit(),
            no_tap: sent.no_tap.into_edit(),
            vacant: sent.vacant,
        };
        if edit == Self::default() {
            let detail = "Send at least one of name, handicap, paused, position, ref, team, blind, vacant and no_tap.";
            return Err(Problem::new(Code::MissingField, detail).under(""));
        }
        let rest = Self { name: None, reference: None, ..edit.clone() };
        if sent.all_games == Some(true) && rest != Self::default() {
            let detail = "all_games goes only with name and ref. Change the rest game by game.";
            return Err(Problem::new(Code::ConflictingFields, detail).under("/all_games"));
        }
        Ok(edit)
    }
}

/// A ref says whose game it is, so a bowler could otherwise put a game in a stranger's record.
fn check_may_set_ref(is_sent: bool, role: Role) -> Result<(), Problem> {
    if is_sent && role == Role::Bowler {
        return Err(Need::StaffKey.unmet().under("/ref"));
    }
    Ok(())
}
