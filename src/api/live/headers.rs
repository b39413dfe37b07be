//! The headers that make a request safe to repeat, or conditional.

use axum::http::{HeaderMap, HeaderName};
use utoipa::IntoParams;

use crate::api::http::{Code, Problem};
use crate::store::unquoted;

pub const IDEMPOTENT_REPLAYED: HeaderName = HeaderName::from_static("idempotent-replayed");
const WITH_REFS: &str = "-refs";
/// What Caddy and Apache add to the tag of an answer that they compress.
const CODINGS: [&str; 4] = ["-gzip", "-br", "-zstd", "-deflate"];

#[derive(IntoParams)]
#[into_params(names("Idempotency-Key"), parameter_in = Header)]
#[expect(dead_code, reason = "it only describes the header")]
pub struct IdempotencyKeyHeader(
    /// Fresh for each change. A repeat of a success changes nothing and gets the first answer, with
    /// the header `Idempotent-Replayed: true`. Double quotes around it are ignored.
    #[param(nullable = false, min_length = 1, max_length = 128)]
    Option<String>,
);

#[derive(IntoParams)]
#[into_params(names("If-Match"), parameter_in = Header)]
#[expect(dead_code, reason = "it only describes the header")]
pub struct IfMatch(
    /// The game's `etag`. If the game has changed since, the answer is 412.
    #[param(nullable = false)]
    Option<String>,
);

#[derive(IntoParams)]
#[into_params(names("If-Match"), parameter_in = Header)]
#[expect(dead_code, reason = "it only describes the header")]
pub struct IfMatchNothing(
    /// Nothing here has a tag, so any value makes this a question. A repeat gets its first answer, and
    /// otherwise the answer is 412 and nothing is changed.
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

    pub fn include(&self, etag: &str) -> bool {
        self.iter().any(|tag| tag == "*" || tag == etag.trim_matches('"'))
    }

    /// Whether one names this state of a game, whether or not it was read with its refs.
    pub fn include_any_view_of(&self, state: &str) -> bool {
        self.iter().any(|tag| tag == "*" || tag.strip_suffix(WITH_REFS).unwrap_or(tag) == state)
    }

    /// A shell strips the quotes, and a proxy that compresses marks the tag as weak or names its coding.
    fn iter(&self) -> impl Iterator<Item = &str> {
        let tags =
            self.0.split(',').map(|tag| tag.trim().trim_start_matches("W/").trim_matches('"'));
        tags.map(|tag| CODINGS.iter().find_map(|coding| tag.strip_suffix(coding)).unwrap_or(tag))
    }
}

/// The entity tag of an answer that shows a `state`.
pub fn etag(state: &str, shows_refs: bool) -> String {
    format!("\"{state}{}\"", if shows_refs { WITH_REFS } else { "" })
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
