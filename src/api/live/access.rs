//! Who may do what.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

use super::Live;
use crate::api::AppState;
use crate::api::http::{Code, Problem};
use crate::engine::live::Role;
use crate::store::{FirstAnswer, Lookup};

/// Kept as a digest, so that comparing it gives away neither its text nor its length.
pub struct ApiKey([u8; 32]);

/// Anyone, if live games are on.
pub struct Caller {
    pub live: Arc<Live>,
    /// Only a caller with the key is the desk.
    pub role: Role,
    secret: Option<Vec<u8>>,
}

/// The holder of the key.
pub struct Desk(pub Arc<Live>);

impl ApiKey {
    pub const MIN_LENGTH: usize = 16;

    /// `None` if it is too short, or could not be sent in a header.
    pub fn new(key: &str) -> Option<Self> {
        let key = key.trim();
        let is_usable =
            key.len() >= Self::MIN_LENGTH && key.bytes().all(|byte| (b' '..=b'~').contains(&byte));
        is_usable.then(|| Self(Sha256::digest(key).into()))
    }

    fn is(&self, secret: &[u8]) -> bool {
        Sha256::digest(secret).ct_eq(&self.0).into()
    }
}

impl FromRequestParts<Arc<AppState>> for Caller {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<AppState>) -> Result<Self, Problem> {
        let detail = "Live games are off. To turn them on, start alley with ALLEY_API_KEY set to a secret of 16 characters or more.";
        let live = state.live.clone().ok_or_else(|| Problem::new(Code::LiveGamesOff, detail))?;
        let secret = bearer(parts);
        let has_key = secret.is_some_and(|secret| live.key.is(secret));
        let role = if has_key { Role::Desk } else { Role::Bowler };
        Ok(Self { live, role, secret: secret.map(Vec::from) })
    }
}

impl Caller {
    /// Refuses a caller with no credential at all, which needs no look at the database.
    pub fn check_has_credential(&self) -> Result<(), Problem> {
        if self.secret.is_some() { Ok(()) } else { Err(needs_token()) }
    }

    /// Refuses a caller who has neither the key nor a token for the game that was looked up.
    pub fn check_may_change(&self, lookup: &Lookup) -> Result<(), Problem> {
        let mut tokens = lookup.party_token.iter().chain(&lookup.lane_tokens);
        if self.role == Role::Desk || tokens.any(|token| self.bears(token)) {
            return Ok(());
        }
        Err(needs_token())
    }

    /// Refuses a party that uses a key which an earlier party used through the same lane's id.
    pub fn check_may_repeat(&self, lookup: &Lookup, first: &FirstAnswer) -> Result<(), Problem> {
        let (Some(head), Some(token)) = (&lookup.resolved.head, &lookup.party_token) else {
            return Ok(());
        };
        if self.bears(token) && first.party().is_some_and(|party| party != head.party) {
            let detail = "Another party used this Idempotency-Key on this lane. Use a fresh one, such as a UUID.";
            return Err(Problem::new(Code::IdempotencyKeyReused, detail));
        }
        Ok(())
    }

    fn bears(&self, token: &str) -> bool {
        self.secret.as_ref().is_some_and(|secret| token.as_bytes().ct_eq(secret).into())
    }
}

impl FromRequestParts<Arc<AppState>> for Desk {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<AppState>) -> Result<Self, Problem> {
        match Caller::from_request_parts(parts, state).await? {
            Caller { live, role: Role::Desk, .. } => Ok(Self(live)),
            _ => Err(unauthorized("This needs the API key")),
        }
    }
}

pub fn unauthorized(need: &str) -> Problem {
    Problem::new(Code::Unauthorized, format!("{need}, sent as Authorization: Bearer."))
}

fn needs_token() -> Problem {
    unauthorized("This needs this game's token, its lane's token or the API key")
}

fn bearer(parts: &Parts) -> Option<&[u8]> {
    let (scheme, secret) =
        parts.headers.get(AUTHORIZATION)?.as_bytes().split_at_checked("Bearer ".len())?;
    scheme.eq_ignore_ascii_case(b"Bearer ").then(|| secret.trim_ascii())
}
