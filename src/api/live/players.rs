//! Who is in a game.

use axum::response::Response;
use serde::{Deserialize, Deserializer};
use utoipa::ToSchema;

use super::access::unauthorized;
use super::answer::{SheetQuery, TheGame};
use super::decide;
use super::headers::{IdempotencyKey, IfMatch};
use super::path::IdParameter;
use super::pipeline::ChangeRequest;
use crate::api::bowling;
use crate::api::http::{Code, Problem, at, check};
use crate::engine::Label;
use crate::engine::live::{self, Blind, Entrant, Handicap, LiveGame, Role};

/// Add a late arrival
///
/// They are up until they have caught up.
#[utoipa::path(
    post, path = "/bowling/games/{id}/players", tag = "live", operation_id = "add_player",
    security(("token" = []), ("key" = [])),
    params(IdParameter, SheetQuery, IdempotencyKey, IfMatch),
    request_body = NewPlayer,
    responses(TheGame),
)]
pub async fn join(request: ChangeRequest) -> Result<Response, Problem> {
    let command = |game: &mut LiveGame, _| {
        let sent: NewPlayer = request.json()?;
        check_may_set(&sent.r#ref, request.role())?;
        Ok(game.join(sent.into_entrant()?)?)
    };
    decide::play(&request, command).await
}

/// Edit a player
#[utoipa::path(
    patch, path = "/bowling/games/{id}/players/{player}", tag = "live", operation_id = "edit_player",
    security(("token" = []), ("key" = [])),
    params(IdParameter, ("player" = u16, Path), SheetQuery, IdempotencyKey, IfMatch),
    request_body = PlayerEdit,
    responses(TheGame),
)]
pub async fn edit(request: ChangeRequest) -> Result<Response, Problem> {
    let player = request.path.number("player")?;
    let command = |game: &mut LiveGame, _| {
        let sent: PlayerEdit = request.json()?;
        check_may_set(&sent.r#ref, request.role())?;
        Ok(game.edit(player, sent.try_into()?)?)
    };
    decide::play(&request, command).await
}

/// Remove a player
///
/// They must have no ball on the sheet. The other players keep their numbers.
#[utoipa::path(
    delete, path = "/bowling/games/{id}/players/{player}", tag = "live", operation_id = "remove_player",
    security(("token" = []), ("key" = [])),
    params(IdParameter, ("player" = u16, Path), SheetQuery, IdempotencyKey, IfMatch),
    responses(TheGame),
)]
pub async fn remove(request: ChangeRequest) -> Result<Response, Problem> {
    let player = request.path.number("player")?;
    decide::play(&request, |game, _| request.no_body().and_then(|()| Ok(game.remove(player)?)))
        .await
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
    /// The app's own label, such as a membership number. Only the API key may set it.
    #[schema(min_length = 1)]
    r#ref: Option<String>,
    #[schema(min_length = 1)]
    team: Option<String>,
    /// A fixed score, for a player who is absent.
    blind: Option<i64>,
}

/// At least one of these. `null` clears `ref`, `team`, `blind` and `no_tap`. The last three cannot
/// change once the player has a ball on the sheet.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct PlayerEdit {
    #[schema(min_length = 1)]
    name: Option<String>,
    handicap: Option<i64>,
    /// A paused player's turns are passed over.
    paused: Option<bool>,
    /// In the bowling order, from 1.
    position: Option<i64>,
    /// Only the API key may set it.
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<String>, min_length = 1)]
    r#ref: Option<Option<String>>,
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<String>, min_length = 1)]
    team: Option<Option<String>>,
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<i64>)]
    blind: Option<Option<i64>>,
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<i64>)]
    no_tap: Option<Option<i64>>,
}

impl NewPlayer {
    pub fn into_entrant(self) -> Result<Entrant, Problem> {
        Ok(Entrant {
            name: at("name", Label::new(&self.name))?,
            handicap: check("handicap", self.handicap, Handicap::new)?.unwrap_or_default(),
            no_tap: bowling::no_tap(self.no_tap)?,
            reference: reference(self.r#ref)?,
            team: check("team", self.team.as_deref(), Label::new)?,
            blind: check("blind", self.blind, Blind::new)?,
            paused: false,
        })
    }
}

impl TryFrom<PlayerEdit> for live::PlayerEdit {
    type Error = Problem;

    fn try_from(sent: PlayerEdit) -> Result<Self, Problem> {
        let label = |field, text: Option<String>| check(field, text.as_deref(), Label::new);
        let edit = Self {
            name: label("name", sent.name)?,
            handicap: check("handicap", sent.handicap, Handicap::new)?,
            paused: sent.paused,
            position: sent.position,
            reference: sent.r#ref.map(reference).transpose()?,
            team: sent.team.map(|text| label("team", text)).transpose()?,
            blind: sent.blind.map(|pins| check("blind", pins, Blind::new)).transpose()?,
            no_tap: sent.no_tap.map(bowling::no_tap).transpose()?,
        };
        if edit == Self::default() {
            let detail = "Send at least one of name, handicap, paused, position, ref, team, blind and no_tap.";
            return Err(Problem::new(Code::MissingField, detail).under(""));
        }
        Ok(edit)
    }
}

/// A ref goes in the path of `/bowling/bowlers/{ref}`, where clients would resolve `.` and `..`.
pub fn reference(sent: Option<String>) -> Result<Option<Label>, Problem> {
    let label = check("ref", sent.as_deref(), Label::new)?;
    if label.as_ref().is_some_and(|label| matches!(label.as_str(), "." | "..")) {
        let detail = "A ref cannot be . or .., because those cannot be put in a path.";
        return Err(Problem::new(Code::InvalidValue, detail).under("/ref"));
    }
    Ok(label)
}

/// A ref says whose game it is, so a bowler could otherwise put a game in a stranger's record.
fn check_may_set<T>(reference: &Option<T>, role: Role) -> Result<(), Problem> {
    match (reference, role) {
        (Some(_), Role::Bowler) => Err(unauthorized("A ref needs the API key").under("/ref")),
        _ => Ok(()),
    }
}

/// Tells a field that is `null` from one that is absent.
pub fn present<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    field: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}
