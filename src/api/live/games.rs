//! What only the desk does to a game or its party.

use axum::response::Response;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::access::{Caller, Need};
use super::answer::{self, TheGame, ZoneQuery};
use super::decide::{self, PartyChange, Replace};
use super::headers::{IdempotencyKeyHeader, IfMatch, IfMatchNothing};
use super::past::{self, SentBalls};
use super::path::{IdParameter, Segments};
use super::pipeline::{ChangeRequest, Decision, Target};
use super::players::NewPlayer;
use super::refusals::no_game_on;
use super::values::{Clearable, LaneNumber, MaxGames};
use super::view::{Game, Viewer};
use crate::api::bowling::sheet::Scoring;
use crate::api::http::format::FormatQuery;
use crate::api::http::label::Reference;
use crate::api::http::query::NoQuery;
use crate::api::http::{Code, Problem};
use crate::engine::live::{self, Entrant, Lanes, LiveGame, Opening, Party};
use crate::store::{Attempt, Games, Id};

/// Open a game
///
/// It is the first game of a new party. A party on the same lane that has finished the last of its
/// `max_games` is closed. With `played_at` it records a game that is over, and needs the API key.
#[utoipa::path(
    post, path = "/bowling/games", tag = "live", operation_id = "open_game",
    params(IdempotencyKeyHeader, IfMatchNothing),
    request_body = NewGame,
    responses(
        (status = CREATED, description = "The game, with its token.", body = OpenedGame, headers(("Location" = String))),
        (status = CONFLICT, description = "The lane is taken."),
    ),
)]
pub async fn open(_: Caller, _: NoQuery, request: ChangeRequest) -> Result<Response, Problem> {
    let request = &request;
    let decide = |by| async move {
        let mut sent: NewGame = request.json()?;
        let answer = Id::random()?.as_str().to_owned();
        if let Some(played_at) = sent.played_at.take() {
            Need::ApiKey.check(by).map_err(|problem| problem.under("/played_at"))?;
            let played_at = past::played_at(&played_at)?;
            let game = sent.into_past_game(&answer)?;
            let commit = request.store().past_game(by, played_at, game).await?;
            return Ok(Attempt::Done(Decision { commit, answer: Some(answer) }));
        }
        for (index, player) in sent.players.iter_mut().enumerate() {
            past::refuse_balls(player).map_err(in_player(index))?;
        }
        let replace = replace(sent.replace, sent.replacing.take())?;
        let party = Party::open(&answer, sent.try_into()?)
            .map_err(|refusal| Problem::from(refusal).under("/players"))?;
        decide::seat(request.store(), by, &Games::default(), party, PartyChange { answer, replace })
            .await
    };
    let outcome = request.open(decide).await?;
    let stored = outcome.game()?;
    let opened = OpenedGame { game: Game::new(stored, Viewer::DESK), token: &stored.token };
    Ok(outcome.mark(answer::created(stored, answer::tagged(opened.game.etag(), &opened))))
}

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
    let request = &request;
    let decide = |target: Target| async move {
        let edit = |party: &mut Party| {
            let mut sent: PartyEdit = request.json()?;
            let replace = replace(sent.replace, sent.replacing.take())?;
            party.edit(sent.try_into()?)?;
            Ok(PartyChange { answer: target.head.id.clone(), replace })
        };
        decide::on_party(request.store(), &target, edit).await
    };
    request.respond(&request.apply(decide).await?).await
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
    let request = &request;
    let decide = |target| async move {
        request.no_body()?;
        decide::delete(request.store(), &target).await
    };
    Ok(request.apply(decide).await?.no_content())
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

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"players": [{"name": "Ana"}]})))]
struct NewGame {
    lane: Option<LaneNumber>,
    /// Takes `lane` and the next one, for a match of two teams.
    pair: Option<bool>,
    /// Closes a party that still has the lane, in place of refusing.
    replace: Option<bool>,
    /// In place of `replace`: closes these parties if they are in the way, and no other.
    replacing: Option<Vec<String>>,
    /// How many games the party may bowl. Once it has bowled them, another party may have its lane.
    max_games: Option<MaxGames>,
    rules: Option<Scoring>,
    /// The app's own label, such as a booking number.
    r#ref: Option<Reference>,
    /// Records a game that is over, from each player's `rolls`, `marks` or `frames`. It needs the API key.
    #[schema(format = DateTime)]
    played_at: Option<String>,
    #[schema(min_items = 1, max_items = 12)]
    players: Vec<NewPlayer>,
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

fn replace(any: Option<bool>, only: Option<Vec<String>>) -> Result<Replace, Problem> {
    match (any.unwrap_or(false), only) {
        (false, None) => Ok(Replace::Done),
        (true, None) => Ok(Replace::Any),
        (false, Some(parties)) => Ok(Replace::Only(parties)),
        (true, Some(_)) => {
            let detail = "Send only one of replace and replacing.";
            Err(Problem::new(Code::ConflictingFields, detail).under(""))
        }
    }
}

fn in_player(index: usize) -> impl Fn(Problem) -> Problem {
    move |problem| problem.under(format_args!("/players/{index}"))
}

impl NewGame {
    fn into_past_game(mut self, id: &str) -> Result<LiveGame, Problem> {
        let for_live_games = [
            ("lane", self.lane.is_some()),
            ("pair", self.pair.is_some()),
            ("replace", self.replace.is_some()),
            ("replacing", self.replacing.is_some()),
            ("max_games", self.max_games.is_some()),
        ];
        if let Some((field, _)) = for_live_games.into_iter().find(|&(_, is_sent)| is_sent) {
            let detail =
                format!("A game with played_at is over and on no lane, so leave out {field}.");
            return Err(
                Problem::new(Code::ConflictingFields, detail).under(format_args!("/{field}"))
            );
        }
        let balls: Vec<_> = self.players.iter_mut().map(SentBalls::take_from).collect();
        let opening = Opening::try_from(self)?;
        let sheets = balls.into_iter().zip(&opening.entrants).enumerate();
        let sheets = sheets.map(|(index, (balls, entrant))| {
            balls.score(entrant, opening.scoring).map_err(in_player(index))
        });
        let sheets: Vec<_> = sheets.collect::<Result<_, _>>()?;
        LiveGame::record(id, opening, &sheets)
            .map_err(|refusal| Problem::from(refusal).under("/players"))
    }
}

impl TryFrom<NewGame> for Opening {
    type Error = Problem;

    fn try_from(sent: NewGame) -> Result<Self, Problem> {
        let lanes = Lanes::new(sent.lane.map(Into::into), sent.pair.unwrap_or(false))
            .map_err(|refusal| Problem::from(refusal).under("/lane"))?;
        let entrants: Vec<Entrant> = sent.players.into_iter().map(Into::into).collect();
        for (index, entrant) in entrants.iter().enumerate() {
            entrant.check().map_err(Problem::from).map_err(in_player(index))?;
        }
        Ok(Self {
            scoring: sent.rules.map(Into::into).unwrap_or_default(),
            lanes,
            reference: sent.r#ref.map(Into::into),
            max_games: sent.max_games.map(Into::into),
            entrants,
        })
    }
}

impl TryFrom<PartyEdit> for live::PartyEdit {
    type Error = Problem;

    fn try_from(sent: PartyEdit) -> Result<Self, Problem> {
        let edit = Self {
            lane: sent.lane.map(Into::into),
            pair: sent.pair,
            closed: sent.closed,
            max_games: sent.max_games.into_edit(),
        };
        if edit == Self::default() {
            let detail = "Send at least one of lane, pair, closed and max_games.";
            return Err(Problem::new(Code::MissingField, detail).under(""));
        }
        Ok(edit)
    }
}
