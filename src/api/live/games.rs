//! What only the desk does to a game or its party.

use axum::http::StatusCode;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::access::Caller;
use super::answer::{self, TheGame, ZoneQuery};
use super::decide::{self, PartyChange, Replace};
use super::headers::{IdempotencyKeyHeader, IfMatch};
use super::path::{IdParameter, Segments};
use super::pipeline::{ChangeRequest, Target};
use super::refusals::no_game_on;
use super::values::{Clearable, LaneNumber, MaxGames};
use crate::api::http::format::FormatQuery;
use crate::api::http::query::NoQuery;
use crate::api::http::{Code, Problem};
use crate::engine::live::{self, Party};

/// Move, limit, close or put back a party
///
/// A move changes the party's latest game, and the rest acts on all of its games, whichever one it names.
#[utoipa::path(
    patch, path = "/bowling/games/{id}", tag = "live", operation_id = "move_game",
    params(IdParameter, FormatQuery, ZoneQuery, IdempotencyKeyHeader, IfMatch),
    request_body = PartyEdit,
    responses(TheGame),
)]
pub async fn edit(request: ChangeRequest) -> Result<Response, Problem> {
    let (store, sent) = (request.store(), request.json().and_then(PartyEdit::read));
    let decide = |sent, target: Target| async move {
        let (edit, replace): &(_, Replace) = sent;
        let edit = |party: &mut Party| {
            party.edit(*edit)?;
            Ok(PartyChange { answer: target.head.id.clone(), replace: replace.clone() })
        };
        decide::on_party(store, &target, edit).await
    };
    request.respond(&request.apply(&sent, decide).await?).await
}

/// Delete a game
///
/// If it was its party's latest, the one before it is the latest again.
#[utoipa::path(
    delete, path = "/bowling/games/{id}", tag = "live", operation_id = "delete_game",
    params(IdParameter, IdempotencyKeyHeader, IfMatch),
    responses((status = NO_CONTENT, description = "It is gone, with its history.")),
)]
pub async fn delete(_: Caller, _: NoQuery, request: ChangeRequest) -> Result<Response, Problem> {
    let decide = |_, target| decide::delete(request.store(), target);
    Ok(request.apply(&request.no_body(), decide).await?.mark(StatusCode::NO_CONTENT))
}

/// Get a party's token again
#[utoipa::path(
    get, path = "/bowling/games/{id}/token", tag = "live", operation_id = "get_token",
    params(IdParameter),
    responses((status = OK, description = "The token that the party was opened with.", body = Token)),
)]
pub async fn token(
    Caller { live, .. }: Caller,
    path: Segments,
    _: NoQuery,
) -> Result<Response, Problem> {
    let lookup = live.look_up(&path.id()?).await?;
    let token = lookup.party_token.as_deref().ok_or_else(|| no_game_on(&lookup.resolved))?;
    Ok(answer::json(&Token { token }))
}

/// At least one of `lane`, `pair`, `closed` and `max_games`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"max_games": 3})))]
struct PartyEdit {
    lane: Option<LaneNumber>,
    /// Whether the party has the next lane too.
    pair: Option<bool>,
    /// `true` ends the party and leaves its lane vacant. `false` puts it back as it was.
    closed: Option<bool>,
    /// `null` removes the limit.
    #[serde(default)]
    #[schema(value_type = Option<MaxGames>)]
    max_games: Clearable<MaxGames>,
    /// Closes a party that still has the lane, in place of refusing.
    replace: Option<bool>,
    /// In place of `replace`: closes these parties if they are in the way, and no other.
    replacing: Option<Vec<String>>,
}

#[derive(Serialize, ToSchema)]
struct Token<'a> {
    token: &'a str,
}

impl PartyEdit {
    fn read(self) -> Result<(live::PartyEdit, Replace), Problem> {
        let replace = Replace::of(self.replace, self.replacing)?;
        let edit = live::PartyEdit {
            lane: self.lane.map(Into::into),
            pair: self.pair,
            closed: self.closed,
            max_games: self.max_games.into_edit(),
        };
        if edit == live::PartyEdit::default() {
            let detail = "Send at least one of lane, pair, closed and max_games.";
            return Err(Problem::new(Code::MissingField, detail).under(""));
        }
        Ok((edit, replace))
    }
}
