//! What every change to a game shares: `Idempotency-Key`, `If-Match`, and the order of checks.
//!
//! The order is credential, repeat, `If-Match`, and then the body and the rules.

use std::sync::Arc;

use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::HeaderMap;
use axum::http::header::IF_MATCH;
use axum::response::Response;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};
use utoipa::IntoParams;

use super::access::{Segments, Target};
use super::view;
use crate::api::AppState;
use crate::api::http::format::{Format, FormatQuery};
use crate::api::http::{Code, Problem, body, json};
use crate::engine::live::{Change, LiveGame};
use crate::store::{Idempotency, StoredGame, Write};

pub struct Attempt {
    pub path: Segments,
    pub format: Format,
    pub idempotency: Option<Idempotency>,
    if_match: Option<String>,
    body: Vec<u8>,
}

#[derive(IntoParams)]
#[into_params(names("id"), parameter_in = Path)]
#[expect(dead_code, reason = "it only describes the parameter")]
pub struct IdParameter(
    /// A game's id, or a lane's.
    String,
);

#[derive(IntoParams)]
#[into_params(names("Idempotency-Key"), parameter_in = Header)]
#[expect(dead_code, reason = "it only describes the header")]
pub struct IdempotencyKey(
    /// Fresh for each change. A repeat of a success changes nothing and gets the first answer.
    /// Double quotes around it are ignored.
    #[param(nullable = false, min_length = 1, max_length = 128)]
    Option<String>,
);

#[derive(IntoParams)]
#[into_params(names("If-Match"), parameter_in = Header)]
#[expect(dead_code, reason = "it only describes the header")]
pub struct IfMatch(
    /// The game's `ETag`. If the game has changed since, the answer is 412.
    #[param(nullable = false)]
    Option<String>,
);

impl FromRequest<Arc<AppState>> for Attempt {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &Arc<AppState>) -> Result<Self, Problem> {
        let (mut parts, body) = request.into_parts();
        let path = Segments::from_request_parts(&mut parts, state).await?;
        let FormatQuery { format } = FormatQuery::from_request_parts(&mut parts, state).await?;
        let body = body::read(&parts.headers, body, &state.limits).await?;
        let idempotency = idempotency_key(&parts.headers)?.map(|key| {
            let request = Sha256::new()
                .chain_update(format!("{} {}\n", parts.method, parts.uri.path()))
                .chain_update(&body);
            Idempotency {
                scope: path.id().into(),
                key,
                fingerprint: hex::encode(request.finalize()),
            }
        });
        let tags = parts
            .headers
            .get_all(IF_MATCH)
            .iter()
            .map(|tags| tags.to_str().unwrap_or_default().to_owned());
        let if_match = tags.reduce(|all, more| format!("{all},{more}"));
        Ok(Self { path, format, idempotency, if_match, body })
    }
}

impl Attempt {
    /// Makes the change that `decide` gives, and answers with the game.
    pub async fn change(
        &self,
        target: Target,
        decide: impl FnOnce(&LiveGame) -> Result<Change, Problem>,
    ) -> Result<Response, Problem> {
        let stored = target
            .live
            .store
            .change(self.write(&target), |stored| decide(self.check(stored)?))
            .await?;
        target.live.watchers.wake();
        Ok(view::respond(&stored, self.format))
    }

    pub fn write(&self, target: &Target) -> Write<'_> {
        Write { game: target.head, idempotency: self.idempotency.as_ref() }
    }

    /// The game, unless `If-Match` names another version of it.
    pub fn check<'a>(&self, stored: &'a StoredGame) -> Result<&'a LiveGame, Problem> {
        let Some(tags) = &self.if_match else { return Ok(&stored.game) };
        let current = view::tag(stored);
        // A shell strips the quotes, and a proxy that compresses marks the tag as weak.
        let mut tags =
            tags.split(',').map(|tag| tag.trim().trim_start_matches("W/").trim_matches('"'));
        if tags.any(|tag| tag == "*" || tag == current) {
            return Ok(&stored.game);
        }
        let version = stored.game.version();
        let detail = format!(
            "If-Match does not name this game at version {version}. Read it again, and use its ETag."
        );
        Err(Problem::new(Code::StaleVersion, detail))
    }

    pub fn json<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        json::parse(&self.body, Problem::from)
    }

    /// Refuses a body that says anything, so that nothing sent is ignored.
    pub fn no_body(&self) -> Result<(), Problem> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Nothing {}

        if self.body.trim_ascii().is_empty() {
            Ok(())
        } else {
            self.json::<Option<Nothing>>().map(drop)
        }
    }
}

fn idempotency_key(headers: &HeaderMap) -> Result<Option<String>, Problem> {
    let keys: Vec<_> = headers
        .get_all("idempotency-key")
        .iter()
        .map(|key| str::from_utf8(key.as_bytes()).map(unquote))
        .collect();
    match keys[..] {
        [] => Ok(None),
        [Ok(key)] if (1..=128).contains(&key.chars().count()) => Ok(Some(key.into())),
        _ => Err(Problem::new(
            Code::InvalidHeader,
            "Send one Idempotency-Key of 1 to 128 characters, such as a UUID.",
        )),
    }
}

/// The header's specification puts the key in quotes, but most clients send it bare.
fn unquote(key: &str) -> &str {
    key.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(key)
}
