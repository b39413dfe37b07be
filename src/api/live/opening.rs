//! `POST /bowling/games`

use axum::response::Response;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::access::{Caller, Need};
use super::answer;
use super::decide::{self, PartyChange, Replace};
use super::headers::{IdempotencyKeyHeader, IfMatchNothing};
use super::past::{self, SentBalls};
use super::pipeline::{ChangeRequest, Decision};
use super::values::{BlindScore, HandicapPins, LaneNumber, MaxGames};
use super::view::{Game, Viewer};
use crate::api::bowling::frames::FrameEntry;
use crate::api::bowling::roll::RollEntry;
use crate::api::bowling::sheet::Scoring;
use crate::api::bowling::values::NoTapPins;
use crate::api::http::label::{Name, Reference};
use crate::api::http::query::NoQuery;
use crate::api::http::{Problem, refuse_any};
use crate::engine::live::{Entrant, Lanes, LiveGame, Opening, Party, Refusal};
use crate::store::{Attempt, Credential, Games, Id, Queue, Store};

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
pub async fn open(caller: Caller, _: NoQuery, request: ChangeRequest) -> Result<Response, Problem> {
    let (id, by) = (Id::random()?, caller.key()?);
    let sent = request.json().and_then(|sent: NewGame| sent.read(id.as_str(), by));
    let decide = |first, by| FirstGame::decide(first, request.store(), by);
    let applied = request.apply_in(Queue::Openings, &sent, decide).await?;
    let stored = applied.game()?;
    let opened = OpenedGame { game: Game::new(stored, Viewer::DESK), token: &stored.token };
    Ok(applied.mark(answer::created(stored, answer::tagged(opened.game.etag(), &opened))))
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

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Tom"})))]
struct NewPlayer {
    /// 1 to 64 characters once trimmed, none of them controls.
    name: Name,
    /// Pins added to each game's total.
    handicap: Option<HandicapPins>,
    no_tap: Option<NoTapPins>,
    /// The app's own label, such as a membership number.
    r#ref: Option<Reference>,
    team: Option<Name>,
    /// A fixed score, for a player who is absent.
    blind: Option<BlindScore>,
    /// Makes a blind stand for an empty place in the team, and not for a person.
    vacant: Option<bool>,
    /// Only with `played_at`: the player's game as one of `rolls`, `marks` and `frames`, as for `/bowling/score`.
    rolls: Option<Vec<RollEntry>>,
    marks: Option<String>,
    frames: Option<Vec<Option<FrameEntry>>>,
}

#[derive(Serialize, ToSchema)]
struct OpenedGame<'a> {
    #[serde(flatten)]
    game: Game<'a>,
    /// Lets its holder change the party's games.
    token: &'a str,
}

/// What an opening asks for.
enum FirstGame {
    Live(Party, Replace),
    Past(Box<LiveGame>, Timestamp),
}

impl FirstGame {
    async fn decide(&self, store: &Store, by: Credential) -> Result<Attempt<Decision>, Problem> {
        match self {
            Self::Live(party, replace) => {
                let (answer, replace) = (party.latest().id().into(), replace.clone());
                let change = PartyChange { answer, replace };
                decide::seat(store, by, &Games::default(), party.clone(), change).await
            }
            Self::Past(game, played_at) => {
                let commit = store.past_game(by, *played_at, LiveGame::clone(game)).await?;
                Ok(Attempt::Done(Decision::showing(game.id(), commit)))
            }
        }
    }
}

impl NewGame {
    fn read(self, id: &str, by: Credential) -> Result<FirstGame, Problem> {
        let played_at =
            self.played_at.as_ref().map(|text| self.check_past(text, by)).transpose()?;
        let replace = Replace::of(self.replace, self.replacing)?;
        let scoring = self.rules.map(Into::into).unwrap_or_default();
        let lanes = Lanes::new(self.lane.map(Into::into), self.pair.unwrap_or(false))
            .map_err(|refusal| Problem::from(refusal).under("/lane"))?;

        let (mut entrants, mut sheets) = (Vec::new(), Vec::new());
        for (index, player) in self.players.into_iter().enumerate() {
            let in_player = |problem: Problem| problem.under(format_args!("/players/{index}"));
            let (entrant, balls) = player.read().map_err(in_player)?;
            match played_at {
                Some(_) => sheets.push(balls.score(&entrant, scoring).map_err(in_player)?),
                None => balls.refuse().map_err(in_player)?,
            }
            entrants.push(entrant);
        }
        let (reference, max_games) = (self.r#ref.map(Into::into), self.max_games.map(Into::into));
        let opening = Opening { scoring, lanes, reference, max_games, entrants };
        let first = match played_at {
            Some(at) => LiveGame::record(id, opening, &sheets)
                .map(|game| FirstGame::Past(Box::new(game), at)),
            None => Party::open(id, opening).map(|party| FirstGame::Live(party, replace)),
        };
        first.map_err(|refusal: Refusal| Problem::from(refusal).under("/players"))
    }

    fn check_past(&self, played_at: &str, by: Credential) -> Result<Timestamp, Problem> {
        Need::ApiKey.check(by).map_err(|problem| problem.under("/played_at"))?;
        let played_at = past::played_at(played_at)?;
        let for_live_games = [
            ("lane", self.lane.is_some()),
            ("pair", self.pair.is_some()),
            ("replace", self.replace.is_some()),
            ("replacing", self.replacing.is_some()),
            ("max_games", self.max_games.is_some()),
        ];
        refuse_any(for_live_games, "A game with played_at is over and on no lane")?;
        Ok(played_at)
    }
}

impl NewPlayer {
    fn read(self) -> Result<(Entrant, SentBalls), Problem> {
        let entrant = Entrant {
            name: self.name.into(),
            handicap: self.handicap.map(Into::into).unwrap_or_default(),
            no_tap: self.no_tap.map(Into::into),
            reference: self.r#ref.map(Into::into),
            team: self.team.map(Into::into),
            blind: self.blind.map(Into::into),
            vacant: self.vacant.unwrap_or(false),
            paused: false,
        };
        entrant.check()?;
        Ok((entrant, SentBalls::new(self.rolls, self.marks, self.frames)))
    }
}
