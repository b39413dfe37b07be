//! What only the desk does to a game or its party.

use axum::http::StatusCode;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::access::Desk;
use super::answer::{self, TheGame, Viewer};
use super::change::{ChangeRequest, Decision, Reach, Target};
use super::headers::{IdempotencyKey, IfMatch};
use super::path::{IdParameter, Segments};
use super::players::NewPlayer;
use super::refusals::no_game_on;
use super::view::Game;
use crate::api::bowling::sheet::Scoring;
use crate::api::http::format::FormatQuery;
use crate::api::http::query::NoQuery;
use crate::api::http::{Code, Problem, check};
use crate::engine::Label;
use crate::engine::live::{self, GameLimit, Lane, Lanes, Opening, Party};
use crate::store::Id;

/// Open a game
///
/// It is the first game of a new party. A finished party on the same lane is closed.
#[utoipa::path(
    post, path = "/bowling/games", tag = "live", operation_id = "open_game", security(("key" = [])),
    params(IdempotencyKey),
    request_body = NewGame,
    responses(
        (status = CREATED, description = "The game, with its token.", body = OpenedGame, headers(("Location" = String))),
        (status = CONFLICT, description = "The lane is taken."),
    ),
)]
pub async fn open(_: Desk, _: NoQuery, request: ChangeRequest) -> Result<Response, Problem> {
    let decide = || {
        let sent: NewGame = request.json()?;
        let replace = sent.replace.unwrap_or(false);
        let id = Id::random()?;
        let party = Party::open(id.as_str(), sent.try_into()?)
            .map_err(|refusal| Problem::from(refusal).under("/players"))?;
        Ok(Decision { replace, ..Decision::new(party, id.as_str().into()) })
    };
    let outcome = request.open(decide).await?;
    let stored = outcome.game()?;
    let opened = OpenedGame { game: Game::new(stored, Viewer::DESK), token: &stored.token };
    let tag = answer::tag(stored.game.id(), stored.game.version());
    Ok(answer::created(stored, answer::tagged(&tag, &opened)))
}

/// Move, limit, close or put back a party
///
/// It acts on the whole party, whichever of its games it names.
#[utoipa::path(
    patch, path = "/bowling/games/{id}", tag = "live", operation_id = "move_game", security(("key" = [])),
    params(IdParameter, FormatQuery, IdempotencyKey, IfMatch),
    request_body = PartyEdit,
    responses(TheGame),
)]
pub async fn edit(_: Desk, request: ChangeRequest) -> Result<Response, Problem> {
    let decide = |Target { id, mut party, .. }| {
        let sent: PartyEdit = request.json()?;
        let replace = sent.replace.unwrap_or(false);
        party.edit(sent.try_into()?)?;
        Ok(Decision { replace, ..Decision::new(party, id) })
    };
    request.apply(Reach::WholeParty, decide).await?.respond()
}

/// Delete a game
///
/// If it was its party's latest, the one before it is the latest again.
#[utoipa::path(
    delete, path = "/bowling/games/{id}", tag = "live", operation_id = "delete_game", security(("key" = [])),
    params(IdParameter, IdempotencyKey, IfMatch),
    responses((status = NO_CONTENT, description = "It is gone, with its history.")),
)]
pub async fn delete(_: Desk, _: NoQuery, request: ChangeRequest) -> Result<StatusCode, Problem> {
    let decide = |Target { id, party, .. }| {
        request.no_body()?;
        Ok(Decision { games: party.delete(&id)?, answer: None, replace: false })
    };
    request.apply(Reach::WholeParty, decide).await.map(|_| StatusCode::NO_CONTENT)
}

/// Get a party's token again
#[utoipa::path(
    get, path = "/bowling/games/{id}/token", tag = "live", operation_id = "get_token", security(("key" = [])),
    params(IdParameter),
    responses((status = OK, description = "The token that the party was opened with.", body = Token)),
)]
pub async fn token(Desk(live): Desk, path: Segments, _: NoQuery) -> Result<Response, Problem> {
    let found = live.store.look_up(&path.id()?).await?;
    let token = found.party_token.as_deref().ok_or_else(|| no_game_on(&found.link))?;
    Ok(answer::json(&Token { token }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewGame {
    lane: Option<i64>,
    /// Takes `lane` and the next one, for a match of two teams.
    pair: Option<bool>,
    /// Closes a party that still has the lane, in place of refusing.
    replace: Option<bool>,
    /// How many games the party may bowl. It keeps its lane until it has bowled them.
    max_games: Option<i64>,
    rules: Option<Scoring>,
    /// The app's own label, such as a booking number.
    #[schema(min_length = 1)]
    r#ref: Option<String>,
    #[schema(min_items = 1, max_items = 12)]
    players: Vec<NewPlayer>,
}

/// At least one of `lane`, `pair`, `closed` and `max_games`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct PartyEdit {
    lane: Option<i64>,
    /// Whether the party has the next lane too.
    pair: Option<bool>,
    /// `true` ends the party and leaves its lane vacant. `false` puts it back as it was.
    closed: Option<bool>,
    max_games: Option<i64>,
    /// Closes a party that still has the lane, in place of refusing.
    replace: Option<bool>,
}

#[derive(Serialize, ToSchema)]
struct OpenedGame<'a> {
    #[serde(flatten)]
    game: Game<'a>,
    /// Lets its holder change the party's games.
    token: &'a str,
}

#[derive(Serialize, ToSchema)]
struct Token<'a> {
    token: &'a str,
}

impl TryFrom<NewGame> for Opening {
    type Error = Problem;

    fn try_from(sent: NewGame) -> Result<Self, Problem> {
        let lane = check("lane", sent.lane, Lane::new)?;
        let lanes = Lanes::new(lane, sent.pair.unwrap_or(false))
            .map_err(|refusal| Problem::from(refusal).under("/lane"))?;
        let entrants = sent.players.into_iter().enumerate().map(|(index, player)| {
            player.into_entrant().map_err(|problem| problem.under(format_args!("/players/{index}")))
        });
        Ok(Self {
            scoring: sent.rules.map(Into::into).unwrap_or_default(),
            lanes,
            reference: check("ref", sent.r#ref.as_deref(), Label::new)?,
            max_games: check("max_games", sent.max_games, GameLimit::new)?,
            entrants: entrants.collect::<Result<_, _>>()?,
        })
    }
}

impl TryFrom<PartyEdit> for live::PartyEdit {
    type Error = Problem;

    fn try_from(sent: PartyEdit) -> Result<Self, Problem> {
        let edit = Self {
            lane: check("lane", sent.lane, Lane::new)?,
            pair: sent.pair,
            closed: sent.closed,
            max_games: check("max_games", sent.max_games, GameLimit::new)?,
        };
        if edit == Self::default() {
            let detail = "Send at least one of lane, pair, closed and max_games.";
            return Err(Problem::new(Code::MissingField, detail).under(""));
        }
        Ok(edit)
    }
}
