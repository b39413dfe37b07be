//! The path that every change takes: read, check, decide and commit.
//!
//! The checks come after the whole body has arrived, in this order: the credential, whether it is
//! a repeat, `If-Match`, and then the body and the rules.

use std::sync::Arc;

use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::StatusCode;
use axum::http::header::IF_MATCH;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use utoipa::{PartialSchema, ToSchema};

use super::access::Caller;
use super::answer::{self, SheetQuery};
use super::headers::{Tags, idempotency_key};
use super::path::Segments;
use super::refusals::no_game_on;
use super::view::Viewer;
use crate::api::AppState;
use crate::api::http::format::Format;
use crate::api::http::query::Query;
use crate::api::http::{Code, NO_STORE, Problem, body, json};
use crate::engine::live::{Lane, Role};
use crate::store::{
    Attempt, Commit, Credential, FirstAnswer, Head, Id, IdempotencyKey, IdempotencyRecord, Queue,
    Store, StoredGame,
};

pub struct ChangeRequest {
    caller: Caller,
    pub path: Segments,
    sheet: SheetQuery,
    pub key: Option<IdempotencyKey>,
    if_match: Option<Tags>,
    body: Vec<u8>,
}

/// The game that the path names, and the credential that the caller has for it.
pub struct Target {
    pub head: Head,
    /// If the path has a lane's id.
    pub lane: Option<Lane>,
    pub by: Credential,
}

/// What a request is to store.
pub struct Decision {
    pub commit: Commit,
    /// The id of the game to answer with. A deletion has none.
    pub answer: Option<String>,
}

/// What a request is answered with.
pub struct Outcome {
    /// `None` if it has been deleted.
    game: Option<Arc<StoredGame>>,
    lane: Option<Lane>,
    is_repeat: bool,
}

impl FromRequest<Arc<AppState>> for ChangeRequest {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &Arc<AppState>) -> Result<Self, Problem> {
        let (mut parts, body) = request.into_parts();
        let caller = Caller::from_request_parts(&mut parts, state).await?;
        let path = Segments::from_request_parts(&mut parts, state).await?;
        let Query(sheet) = Query::from_request_parts(&mut parts, state).await?;
        let body = body::read(&parts.headers, body, &state.limits).await?;
        let key = idempotency_key(&parts.headers)?.map(|key| {
            let (scope, route) = path.idempotency_scope(parts.uri.path());
            IdempotencyKey::new(&scope, key, parts.method.as_str(), route, &body)
        });
        let if_match = Tags::of(&parts.headers, IF_MATCH);
        Ok(Self { caller, path, sheet, key, if_match, body })
    }
}

impl ChangeRequest {
    pub fn role(&self) -> Role {
        self.caller.role()
    }

    pub fn store(&self) -> &Store {
        &self.caller.live.store
    }

    pub fn json<T: DeserializeOwned + PartialSchema>(&self) -> Result<T, Problem> {
        json::parse(&self.body, Problem::from)
    }

    /// Refuses a body that says anything, so that nothing sent is ignored.
    pub fn no_body(&self) -> Result<(), Problem> {
        #[derive(Deserialize, Default, ToSchema)]
        #[serde(deny_unknown_fields)]
        #[schema(examples(json!({})))]
        struct Nothing {}

        self.json_or_default::<Nothing>().map(drop)
    }

    pub fn json_or_default<T: DeserializeOwned + PartialSchema + Default>(
        &self,
    ) -> Result<T, Problem> {
        json::parse_or_default(&self.body)
    }

    /// Changes the game in the path. `decide` is called again if another change gets in first.
    pub async fn apply<F>(&self, decide: impl Fn(Target) -> F) -> Result<Outcome, Problem>
    where
        F: Future<Output = Result<Attempt<Decision>, Problem>>,
    {
        let id = self.path.id()?;
        self.store().retry(Queue::Changes(id.clone()), || self.attempt(&id, &decide)).await
    }

    /// The same for a party that does not exist yet.
    pub async fn open<F>(&self, decide: impl Fn(Credential) -> F) -> Result<Outcome, Problem>
    where
        F: Future<Output = Result<Attempt<Decision>, Problem>>,
    {
        let store = self.store();
        let attempt = || async {
            if let Some(record) = self.earlier_request().await? {
                let first = store.first_answer(&record).await?;
                return Ok(Attempt::Done(Outcome::repeat(first, None)));
            }
            self.commit(decide(self.caller.key()?).await?, None).await
        };
        store.retry(Queue::Openings, attempt).await
    }

    /// The checks on a change that has no game in its path. It gives the record if this is a repeat.
    pub async fn earlier_request(&self) -> Result<Option<IdempotencyRecord>, Problem> {
        if let Some(key) = self.key
            && let Some(record) = self.store().earlier_request(key).await?
        {
            record.check_is_same_request()?;
            return Ok(Some(record));
        }
        if self.if_match.is_some() {
            let detail = "This request has not been saved before, and If-Match matches nothing on this route. To make the change, leave If-Match out.";
            return Err(Problem::new(Code::StaleVersion, detail));
        }
        Ok(None)
    }

    /// The game, in the form that was asked for.
    pub async fn respond(&self, outcome: &Outcome) -> Result<Response, Problem> {
        let (stored, format) = (outcome.game()?.clone(), self.sheet.0.format);
        if format == Format::Json {
            let viewer = Viewer { role: self.role(), lane: outcome.lane };
            return Ok(outcome.mark(answer::game(&stored, viewer)));
        }
        // The change is stored, so its answer waits for the pool and is never refused.
        let zone = self.sheet.1.tz.clone();
        let sheet = self.caller.live.pool.wait_for(move || answer::sheet(&stored, format, zone));
        Ok(outcome.mark((NO_STORE, sheet.await?).into_response()))
    }

    async fn attempt<F>(
        &self,
        id: &Id,
        decide: impl Fn(Target) -> F,
    ) -> Result<Attempt<Outcome>, Problem>
    where
        F: Future<Output = Result<Attempt<Decision>, Problem>>,
    {
        let lookup = self.store().look_up(id, self.key).await?;
        let by = self.caller.identify(&lookup)?;
        let lane = lookup.resolved.lane;
        if let Some(record) = &lookup.earlier_request {
            let first = self.store().first_answer(record).await?;
            self.caller.check_may_repeat(&lookup, &first)?;
            return Ok(Attempt::Done(Outcome::repeat(first, lane)));
        }
        let Some(head) = lookup.resolved.head else { return Err(no_game_on(&lookup.resolved)) };
        self.check_is_current(&head)?;
        self.commit(decide(Target { head, lane, by }).await?, lane).await
    }

    async fn commit(
        &self,
        decided: Attempt<Decision>,
        lane: Option<Lane>,
    ) -> Result<Attempt<Outcome>, Problem> {
        let Attempt::Done(Decision { mut commit, answer }) = decided else {
            return Ok(Attempt::Conflict);
        };
        let game = answer.and_then(|id| commit.game(&id));
        if let Some(key) = self.key {
            commit.remember_request(key, game.as_deref());
        }
        Ok(self.store().commit(commit).await?.with(Outcome { game, lane, is_repeat: false }))
    }

    pub fn check_is_current(&self, head: &Head) -> Result<(), Problem> {
        if self.if_match.as_ref().is_none_or(|tags| tags.include_any_view_of(&head.tag())) {
            return Ok(());
        }
        let detail = format!(
            "If-Match does not name this game as it is at version {}. Read it again, and use its ETag.",
            head.version
        );
        Err(Problem::new(Code::StaleVersion, detail))
    }
}

impl Outcome {
    fn repeat(first: FirstAnswer, lane: Option<Lane>) -> Self {
        let game = match first {
            FirstAnswer::Game(stored) => Some(stored),
            FirstAnswer::Deleted(_) => None,
        };
        Self { game, lane, is_repeat: true }
    }

    pub fn game(&self) -> Result<&Arc<StoredGame>, Problem> {
        let detail =
            "This request has been applied already, to a game that has since been deleted.";
        self.game.as_ref().ok_or_else(|| Problem::new(Code::NoSuchGame, detail))
    }

    pub fn mark(&self, response: Response) -> Response {
        answer::marked(self.is_repeat, response)
    }

    pub fn no_content(&self) -> Response {
        self.mark(StatusCode::NO_CONTENT.into_response())
    }
}
