//! The path that every change to a game takes: read, check, decide and commit.
//!
//! The checks come after the whole body has arrived, in this order: the credential, whether it is
//! a repeat, `If-Match`, and then the body and the rules.

use std::sync::Arc;

use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::header::IF_MATCH;
use axum::response::Response;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::access::Caller;
use super::answer::{self, Viewer};
use super::headers::{Tags, idempotency_key};
use super::path::Segments;
use super::refusals::no_game_on;
use crate::api::AppState;
use crate::api::http::format::{Format, FormatQuery};
use crate::api::http::{Code, Problem, body, json};
use crate::engine::live::{Lane, Lanes, LiveGame, Party, Role};
use crate::store::{Error, FirstAnswer, Id, Queue, Receipt, StoredGame};

pub struct ChangeRequest {
    caller: Caller,
    pub path: Segments,
    format: Format,
    receipt: Option<Receipt>,
    if_match: Option<Tags>,
    body: Vec<u8>,
}

/// Which games a change may touch, beside the one that it names.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    LaterGames,
    WholeParty,
}

/// The game that the path names.
pub struct Target {
    pub id: String,
    pub party: Party,
    /// If the path has a lane's id.
    pub lane: Option<Lane>,
}

/// What a request makes of a party.
pub struct Decision {
    pub games: Vec<LiveGame>,
    /// The id of the game to answer with.
    pub answer: Option<String>,
    /// The party may take lanes from one that has not finished.
    pub replace: bool,
}

pub struct Outcome {
    /// `None` if it has been deleted.
    game: Option<StoredGame>,
    viewer: Viewer,
    format: Format,
}

impl FromRequest<Arc<AppState>> for ChangeRequest {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &Arc<AppState>) -> Result<Self, Problem> {
        let (mut parts, body) = request.into_parts();
        let caller = Caller::from_request_parts(&mut parts, state).await?;
        caller.check_has_credential()?;
        let path = Segments::from_request_parts(&mut parts, state).await?;
        let FormatQuery { format } = FormatQuery::from_request_parts(&mut parts, state).await?;
        let body = body::read(&parts.headers, body, &state.limits).await?;
        let receipt = idempotency_key(&parts.headers)?.map(|key| {
            Receipt::new(path.text("id"), key, parts.method.as_str(), parts.uri.path(), &body)
        });
        let if_match = Tags::of(&parts.headers, IF_MATCH);
        Ok(Self { caller, path, format, receipt, if_match, body })
    }
}

impl ChangeRequest {
    pub fn role(&self) -> Role {
        self.caller.role
    }

    pub fn json<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        json::parse(&self.body, Problem::from)
    }

    /// `None` for an empty body.
    pub fn optional_json<T: DeserializeOwned>(&self) -> Result<Option<T>, Problem> {
        if self.body.trim_ascii().is_empty() { Ok(None) } else { self.json() }
    }

    /// Refuses a body that says anything, so that nothing sent is ignored.
    pub fn no_body(&self) -> Result<(), Problem> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Nothing {}

        self.optional_json::<Nothing>().map(drop)
    }

    /// Runs `command` on the game, with the lane whose id named it, and answers with the game.
    pub async fn play(
        &self,
        command: impl Fn(&mut LiveGame, Option<Lane>) -> Result<(), Problem> + Sync,
    ) -> Result<Response, Problem> {
        let decide = |Target { id, mut party, lane }| {
            party.play(&id, self.role(), |game| command(game, lane))?;
            Ok(Decision::new(party, id))
        };
        self.apply(Reach::LaterGames, decide).await?.respond()
    }

    /// `decide` is called again if another change gets in first.
    pub async fn apply(
        &self,
        reach: Reach,
        decide: impl Fn(Target) -> Result<Decision, Problem> + Sync,
    ) -> Result<Outcome, Problem> {
        let id = self.path.id()?;
        let attempt = || self.try_to_apply(&id, reach, &decide);
        self.caller.live.store.in_turn(Queue::Changes(id.clone()), attempt).await
    }

    /// The same for a party that does not exist yet.
    pub async fn open(
        &self,
        decide: impl Fn() -> Result<Decision, Problem> + Sync,
    ) -> Result<Outcome, Problem> {
        let store = &self.caller.live.store;
        let attempt = || async {
            match store.first_opening(self.receipt).await? {
                Some(FirstAnswer(game)) => Ok(Some(self.outcome(game, None))),
                None => self.commit(Vec::new(), decide()?, None).await,
            }
        };
        store.in_turn(Queue::Openings, attempt).await
    }

    async fn try_to_apply(
        &self,
        id: &Id,
        reach: Reach,
        decide: &(impl Fn(Target) -> Result<Decision, Problem> + Sync),
    ) -> Result<Option<Outcome>, Problem> {
        let store = &self.caller.live.store;
        let found = store.find(id, self.receipt).await?;
        let lane = found.link.lane;
        self.caller.check_may_change(&found)?;
        if let Some(FirstAnswer(game)) = store.first_answer(&found).await? {
            return Ok(Some(self.outcome(game, lane)));
        }
        let named = store.game(&found).await?.ok_or_else(|| no_game_on(&found.link))?;
        self.check_is_current(&named.game)?;

        let id = named.game.id().into();
        let before = if reach == Reach::WholeParty || named.game.next_game().is_some() {
            let Some(games) = store.party_of(&named).await? else { return Ok(None) };
            games
        } else {
            vec![named]
        };
        let party = StoredGame::party(&before).ok_or(Error::NoSuchGame)?;
        self.commit(before, decide(Target { id, party, lane })?, lane).await
    }

    /// Any party whose lane this one takes is closed in the same commit.
    async fn commit(
        &self,
        mut before: Vec<StoredGame>,
        Decision { mut games, answer, replace }: Decision,
        lane: Option<Lane>,
    ) -> Result<Option<Outcome>, Problem> {
        let store = &self.caller.live.store;
        let held = held_lanes(before.iter().map(|stored| &stored.game));
        let mut wanted = held_lanes(&games);
        wanted.retain(|lane| !held.contains(lane));
        for (lane, occupants) in store.parties_on(&wanted).await? {
            let is_own = |stored: &StoredGame| games.iter().any(|own| own.id() == stored.game.id());
            if occupants.iter().any(is_own) {
                return Ok(None);
            }
            let Some(mut party) = StoredGame::party(&occupants) else { return Ok(None) };
            party.give_up_lane(lane, replace)?;
            before.extend(occupants);
            games.extend(party.into_games());
        }
        let answer = answer.as_deref();
        let saved = store.commit(&before, games, self.receipt, answer).await?;
        Ok(saved.map(|saved| {
            self.outcome(saved.into_iter().find(|stored| Some(stored.game.id()) == answer), lane)
        }))
    }

    fn check_is_current(&self, game: &LiveGame) -> Result<(), Problem> {
        let version = game.version();
        if self.if_match.as_ref().is_none_or(|tags| tags.include(&answer::tag(game.id(), version)))
        {
            return Ok(());
        }
        let detail = format!(
            "If-Match does not name this game at version {version}. Read it again, and use its ETag."
        );
        Err(Problem::new(Code::StaleVersion, detail))
    }

    fn outcome(&self, game: Option<StoredGame>, lane: Option<Lane>) -> Outcome {
        Outcome { game, viewer: Viewer { role: self.role(), lane }, format: self.format }
    }
}

impl Decision {
    pub fn new(party: Party, answer: String) -> Self {
        Self { games: party.into_games(), answer: Some(answer), replace: false }
    }
}

impl Outcome {
    pub fn game(&self) -> Result<&StoredGame, Problem> {
        let detail =
            "This request has been applied already, to a game that has since been deleted.";
        self.game.as_ref().ok_or_else(|| Problem::new(Code::NoSuchGame, detail))
    }

    pub fn respond(&self) -> Result<Response, Problem> {
        Ok(answer::game(self.game()?, self.viewer, self.format))
    }
}

fn held_lanes<'a>(games: impl IntoIterator<Item = &'a LiveGame>) -> Vec<Lane> {
    games.into_iter().filter_map(LiveGame::held_lanes).flat_map(Lanes::iter).collect()
}
