//! JSON in and out.

mod bare_list;
mod limited;
mod shape_error;
mod strict;
mod untagged;

use std::borrow::Cow;
use std::sync::Arc;

use axum::extract::{FromRequest, Request};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

pub use self::limited::Limited;
pub use self::shape_error::{Segment, ShapeError};
use self::strict::Strict;
pub(crate) use self::untagged::untagged;
use super::{Code, Limits, Problem, body};

/// A body that is read as JSON whatever its `Content-Type`, so that plain `curl -d` works.
pub struct JsonBody(Vec<u8>);

impl<S: AsRef<Limits> + Send + Sync> FromRequest<Arc<S>> for JsonBody {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &Arc<S>) -> Result<Self, Problem> {
        let (parts, body) = request.into_parts();
        body::read(&parts.headers, body, S::as_ref(state)).await.map(Self)
    }
}

impl JsonBody {
    pub fn parse<T: DeserializeOwned>(
        &self,
        explain: fn(ShapeError) -> Problem,
    ) -> Result<T, Problem> {
        parse(&self.0, explain)
    }
}

/// `explain` words the refusal of JSON that is well formed but has the wrong shape.
pub fn parse<T: DeserializeOwned>(
    bytes: &[u8],
    explain: fn(ShapeError) -> Problem,
) -> Result<T, Problem> {
    parse_text(&decode(bytes)?, explain)
}

/// For a route whose body may be empty or `null`.
pub fn parse_or_default<T: DeserializeOwned + Default>(bytes: &[u8]) -> Result<T, Problem> {
    if bytes.trim_ascii().is_empty() {
        return Ok(T::default());
    }
    parse(bytes, Problem::from).map(Option::unwrap_or_default)
}

pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Problem> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        let detail = "The body is not text. Save it as UTF-8, or as UTF-16 with a byte-order mark.";
        return Err(Problem::new(Code::InvalidJson, detail));
    }
    Ok(text)
}

pub fn parse_text<'a, T: Deserialize<'a>>(
    text: &'a str,
    explain: impl FnOnce(ShapeError) -> Problem,
) -> Result<T, Problem> {
    let mut json = serde_json::Deserializer::from_str(text);
    match T::deserialize(Strict(&mut json)) {
        Ok(value) => json.end().map(|()| value).map_err(|error| not_json(text, &error)),
        // Bad syntax anywhere matters more than a bad shape before it.
        Err(error) => match serde_json::from_str::<IgnoredAny>(text) {
            Ok(_) if error.path().is_empty() && error.found() == Some("a list") => {
                Err(explain(error).hint(&bare_list::cure::<T>()))
            }
            Ok(_) => Err(explain(error)),
            Err(error) => Err(not_json(text, &error)),
        },
    }
}

/// Ends in a newline, so that a shell's prompt starts on a line of its own.
pub fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    to_bytes_with_capacity(value, 4096)
}

pub fn to_bytes_with_capacity(value: &impl Serialize, capacity: usize) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(capacity);
    serde_json::to_writer(&mut bytes, value)
        .expect("wire types serialize, and a vector takes any write");
    bytes.push(b'\n');
    bytes
}

fn not_json(text: &str, error: &serde_json::Error) -> Problem {
    let detail = match error.classify() {
        Category::Eof if text.trim().is_empty() => "The body is empty. Send a JSON object.".into(),
        Category::Eof => "The JSON ends too soon. Close every quote, bracket and brace.".into(),
        _ => format!(
            "The body is not JSON: {error}. Send one object, with double quotes and no comments."
        ),
    };
    Problem::new(Code::InvalidJson, detail)
}
