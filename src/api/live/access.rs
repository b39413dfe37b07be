//! Who may do what. Each extractor here is one level of credential.

use std::sync::Arc;

use axum::extract::{FromRequestParts, RawPathParams};
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

use super::Live;
use crate::api::AppState;
use crate::api::http::{Code, Problem};
use crate::store::{Error, Head, StoredGame};

/// Kept as a digest, so that comparing it gives away neither its text nor its length.
pub struct ApiKey([u8; 32]);

/// Anyone, if live games are on.
pub struct Visitor(pub Arc<Live>);

/// The holder of the key.
pub struct Desk(pub Arc<Live>);

/// The holder of the key, or of a token that goes with the id in the path.
pub struct Bowler(pub Target);

/// What the id in the path stands for.
pub struct Target {
    pub live: Arc<Live>,

    /// `None` for a lane that has no game.
    pub head: Option<Head>,
}

/// The parameters of the path.
pub struct Segments(RawPathParams);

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

impl FromRequestParts<Arc<AppState>> for Visitor {
    type Rejection = Problem;

    async fn from_request_parts(_: &mut Parts, state: &Arc<AppState>) -> Result<Self, Problem> {
        let detail = "Live games are off. To turn them on, start alley with ALLEY_API_KEY set to a secret of 16 characters or more.";
        state.live.clone().map(Self).ok_or_else(|| Problem::new(Code::LiveGamesOff, detail))
    }
}

impl FromRequestParts<Arc<AppState>> for Desk {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<AppState>) -> Result<Self, Problem> {
        let Visitor(live) = Visitor::from_request_parts(parts, state).await?;
        match bearer(parts) {
            Some(secret) if live.key.is(secret) => Ok(Self(live)),
            _ => Err(unauthorized("the API key")),
        }
    }
}

impl FromRequestParts<Arc<AppState>> for Bowler {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<AppState>) -> Result<Self, Problem> {
        let refuse = || unauthorized("this game's token, its lane's token or the API key");
        let Visitor(live) = Visitor::from_request_parts(parts, state).await?;
        let path = Segments::from_request_parts(parts, state).await?;
        let secret = bearer(parts).ok_or_else(refuse)?;
        let link = live.store.link(path.id()).await?;
        if !live.key.is(secret)
            && !link.tokens.iter().any(|token| token.as_bytes().ct_eq(secret).into())
        {
            return Err(refuse());
        }
        Ok(Self(Target { live, head: link.head }))
    }
}

impl Target {
    pub async fn find(live: Arc<Live>, path: &Segments) -> Result<Self, Problem> {
        let head = live.store.link(path.id()).await?.head;
        Ok(Self { live, head })
    }

    pub async fn load(&self) -> Result<StoredGame, Error> {
        self.live.store.load(self.head.ok_or(Error::NoSuchGame)?).await
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Segments {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        RawPathParams::from_request_parts(parts, state)
            .await
            .map(Self)
            .map_err(|_| Problem::no_such_route())
    }
}

impl Segments {
    pub fn id(&self) -> &str {
        self.text("id")
    }

    pub fn number(&self, name: &str) -> Result<i64, Problem> {
        let detail =
            || format!("There is no such route. The {name} in the path must be a whole number.");
        self.text(name).parse().map_err(|_| Problem::new(Code::NotFound, detail()))
    }

    fn text(&self, name: &str) -> &str {
        self.0.iter().find(|&(known, _)| known == name).map_or("", |(_, text)| text)
    }
}

fn bearer(parts: &Parts) -> Option<&[u8]> {
    let (scheme, secret) =
        parts.headers.get(AUTHORIZATION)?.as_bytes().split_at_checked("Bearer ".len())?;
    scheme.eq_ignore_ascii_case(b"Bearer ").then(|| secret.trim_ascii())
}

fn unauthorized(needed: &str) -> Problem {
    Problem::new(Code::Unauthorized, format!("This needs {needed}, sent as Authorization: Bearer."))
}
