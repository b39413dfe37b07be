//! The headers that make a request safe to repeat, or conditional.

use axum::http::{HeaderMap, HeaderName};
use utoipa::IntoParams;

use crate::api::http::{Code, Problem};
use crate::store::unquoted;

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

#[derive(IntoParams)]
#[into_params(names("If-None-Match"), parameter_in = Header)]
#[expect(dead_code, reason = "it only describes the header")]
pub struct IfNoneMatch(
    /// The `ETag` of an earlier JSON answer. If nothing has changed since, the answer is 304.
    #[param(nullable = false)]
    Option<String>,
);

/// The entity tags in `If-Match` or `If-None-Match`.
pub struct Tags(String);

impl Tags {
    /// `None` if the header was not sent.
    pub fn of(headers: &HeaderMap, name: HeaderName) -> Option<Self> {
        let lists = headers.get_all(name).iter().map(|list| list.to_str().unwrap_or_default());
        lists.map(String::from).reduce(|all, more| format!("{all},{more}")).map(Self)
    }

    pub fn include(&self, current: &str) -> bool {
        // A shell strips the quotes, and a proxy that compresses marks the tag as weak.
        let mut tags =
            self.0.split(',').map(|tag| tag.trim().trim_start_matches("W/").trim_matches('"'));
        tags.any(|tag| tag == "*" || tag == current)
    }
}

pub fn idempotency_key(headers: &HeaderMap) -> Result<Option<&str>, Problem> {
    let keys = headers.get_all("idempotency-key").iter();
    let keys: Vec<_> = keys.map(|key| str::from_utf8(key.as_bytes()).map(unquoted)).collect();
    match keys[..] {
        [] => Ok(None),
        [Ok(key)] if (1..=128).contains(&key.chars().count()) => Ok(Some(key)),
        _ => Err(Problem::new(
            Code::InvalidHeader,
            "Send one Idempotency-Key of 1 to 128 characters, such as a UUID.",
        )),
    }
}
