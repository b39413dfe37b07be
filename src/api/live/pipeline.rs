//! The path that every change takes: read, check, decide and commit.
//!
//! The checks come after the whole body has arrived, in this order: the credential, whether it is
//! a repeat, `If-Match`, and then the body and the rules. So a handler reads its body at once, and
//! passes on the result for the pipeline to look at in its turn.

use std::sync::Arc;

use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::header::IF_MATCH;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use utoipa::{PartialSchema, ToSchema};

use super::access::Caller;
use super::answer::{self, SheetQuery};
use super::headers::{IDEMPOTENT_REPLAYED, Tags, idempotency_key};
use super::path::Segments;
use super::refusals::no_game_on;
use super::view::Viewer;
use crate::api::AppState;
use crate::api::http::format::Format;
use crate::api::http::query::Query;
use crate::api::http::{Code, NO_STORE, Problem, body, json};
use crate::engine::live::{Lane, Role};
use crate::store::{
    Attempt, Commit, Credential, Head, IdempotencyKey, Outcome, Queue, Store, StoredGame,
};

pub struct ChangeRequest {
    caller: Caller,
    pub path: Segments,
    sheet: SheetQuery,
    key: Option<IdempotencyKey>,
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

/// What a request is to store, and to be answered with.
pub struct Decision {
    pub commit: Commit,
    pub outcome: Outcome,
}

/// A request that has been applied, now or earlier.
pub struct Applied {
    pub outcome: Outcome,
    /// If the path has a lane's id.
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
    pub async fn apply<'a, T, F>(
        &self,
        sent: &'a Result<T, Problem>,
        decide: impl Fn(&'a T, Target) -> F,
    ) -> Result<Applied, Problem>
    where
        F: Future<Output = Result<Attempt<Decision>, Problem>>,
    {
        let (store, id) = (self.store(), self.path.id()?);
        let attempt = || async {
            let lookup = store.look_up(&id, self.key).await?;
            let by = self.caller.identify(&lookup)?;
            let lane = lookup.resolved.lane;
            if let Some(record) = &lookup.earlier_request {
                let outcome = store.first_outcome(record).await?;
                self.caller.check_may_repeat(&lookup, &outcome)?;
                return Ok(Attempt::Done(Applied { outcome, lane, is_repeat: true }));
            }
            let Some(head) = lookup.resolved.head else { return Err(no_game_on(&lookup.resolved)) };
            self.check_is_current(&head)?;
            let sent = sent.as_ref().map_err(Problem::clone)?;
            let decided = decide(sent, Target { head: head.clone(), lane, by }).await?;
            self.commit(decided, Some(&head), lane).await
        };
        store.retry(Queue::Changes(id.clone()), attempt).await
    }

    /// The same for a change that has no game in its path, and so needs a key.
    pub async fn apply_in<'a, T, F>(
        &self,
        queue: Queue,
        sent: &'a Result<T, Problem>,
        decide: impl Fn(&'a T, Credential) -> F,
    ) -> Result<Applied, Problem>
    where
        F: Future<Output = Result<Attempt<Decision>, Problem>>,
    {
        let attempt = || async {
            if let Some(repeat) = self.repeat().await? {
                return Ok(Attempt::Done(repeat));
            }
            self.check_is_unconditional()?;
            let sent = sent.as_ref().map_err(Problem::clone)?;
            self.commit(decide(sent, self.caller.key()?).await?, None, None).await
        };
        self.store().retry(queue, attempt).await
    }

    /// How a change that has no game in its path was applied, if this is a repeat of it.
    pub async fn repeat(&self) -> Result<Option<Applied>, Problem> {
        let Some(key) = self.key else { return Ok(None) };
        let Some(record) = self.store().earlier_request(key).await? else { return Ok(None) };
        let outcome = self.store().first_outcome(&record).await?;
        Ok(Some(Applied { outcome, lane: None, is_repeat: true }))
    }

    /// Where the path has no game, `If-Match` only asks whether the request is a repeat.
    pub fn check_is_unconditional(&self) -> Result<(), Problem> {
        if self.if_match.is_none() {
            return Ok(());
        }
        let detail = "This request has not been saved before, and If-Match matches nothing on this route. To make the change, leave If-Match out.";
        Err(Problem::new(Code::StaleVersion, detail))
    }

    /// The game, in the form that was asked for.
    pub async fn respond(&self, applied: &Applied) -> Result<Response, Problem> {
        let (stored, format) = (applied.game()?.clone(), self.sheet.0.format);
        if format == Format::Json {
            let viewer = Viewer { role: self.role(), lane: applied.lane };
            return Ok(applied.mark(answer::game(&stored, viewer)));
        }
        // The change is stored, so its answer waits for the pool and is never refused.
        let zone = self.sheet.1.tz.clone();
        let sheet = self.caller.live.pool.wait_for(0, move || answer::sheet(&stored, format, zone));
        Ok(applied.mark((NO_STORE, sheet.await?)))
    }

    async fn commit(
        &self,
        decided: Attempt<Decision>,
        path: Option<&Head>,
        lane: Option<Lane>,
    ) -> Result<Attempt<Applied>, Problem> {
        let Attempt::Done(Decision { mut commit, outcome }) = decided else {
            return Ok(Attempt::Conflict);
        };
        if let Some(key) = self.key {
            commit.remember_request(key, &outcome, path)?;
        }
        Ok(self.store().commit(commit).await?.with(Applied { outcome, lane, is_repeat: false }))
    }

    fn check_is_current(&self, head: &Head) -> Result<(), Problem> {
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

impl Decision {
    /// It is answered with the game `id`, as `commit` leaves it.
    pub fn showing(id: &str, commit: Commit) -> Self {
        Self { outcome: commit.game(id).map_or(Outcome::Nothing(None), Outcome::Game), commit }
    }
}

/// It is not answered with a game.
impl From<Commit> for Decision {
    fn from(commit: Commit) -> Self {
        Self { commit, outcome: Outcome::Nothing(None) }
    }
}

impl Applied {
    pub fn game(&self) -> Result<&Arc<StoredGame>, Problem> {
        let Outcome::Game(stored) = &self.outcome else {
            let detail =
                "This request has been applied already, to a game that has since been deleted.";
            return Err(Problem::new(Code::NoSuchGame, detail));
        };
        Ok(stored)
    }

    /// Says so if `response` answers a repeat.
    pub fn mark(&self, response: impl IntoResponse) -> Response {
        (self.is_repeat.then_some([(IDEMPOTENT_REPLAYED, "true")]), response).into_response()
    }
}
