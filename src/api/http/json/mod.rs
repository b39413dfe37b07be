//! JSON in and out.

mod bare_list;
mod limited;
mod not_json;
mod shape_error;
mod strict;
mod untagged;

use std::borrow::Cow;
use std::fmt::Display;
use std::sync::Arc;

use axum::extract::{FromRequest, Request};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::PartialSchema;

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
    pub fn length(&self) -> usize {
        self.0.len()
    }

    pub fn parse<T: DeserializeOwned + PartialSchema>(
        &self,
        explain: fn(ShapeError) -> Problem,
    ) -> Result<T, Problem> {
        parse(&self.0, explain)
    }
}

/// `explain` words the refusal of JSON that is well formed but has the wrong shape.
pub fn parse<T: DeserializeOwned + PartialSchema>(
    bytes: &[u8],
    explain: fn(ShapeError) -> Problem,
) -> Result<T, Problem> {
    Text::decode::<T>(bytes)?.parse(explain)
}

/// For a route whose body may be empty or `null`.
pub fn parse_or_default<T>(bytes: &[u8]) -> Result<T, Problem>
where
    T: DeserializeOwned + PartialSchema + Default,
{
    let text = Text::decode::<T>(bytes)?;
    if bytes.trim_ascii().is_empty() || text.text.trim_ascii() == "null" {
        return Ok(T::default());
    }
    text.parse(Problem::from)
}

/// A body as text, for a request that borrows from it.
pub struct Text<'a> {
    bytes: &'a [u8],
    text: Cow<'a, str>,
}

impl<'a> Text<'a> {
    /// `T` is the request that it should hold.
    pub fn decode<T: PartialSchema>(bytes: &'a [u8]) -> Result<Self, Problem> {
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        if is_malformed {
            return Err(not_the_request::<T>(not_json::not_text(bytes)));
        }
        Ok(Self { bytes, text })
    }

    pub fn parse<'t, T: Deserialize<'t> + PartialSchema>(
        &'t self,
        explain: fn(ShapeError) -> Problem,
    ) -> Result<T, Problem> {
        let mut json = serde_json::Deserializer::from_str(&self.text);
        let not_json =
            |error| not_the_request::<T>(not_json::cause(self.bytes, &self.text, &error));
        let error = match T::deserialize(Strict(&mut json)) {
            Ok(value) => return json.end().map(|()| value).map_err(not_json),
            Err(error) => error,
        };
        // Bad syntax anywhere matters more than a bad shape before it.
        serde_json::from_str::<IgnoredAny>(&self.text).map_err(not_json)?;
        let is_another_kind_of_thing = error.is_about_the_whole();
        let problem = explain_shape::<T>(error, explain);
        Err(if is_another_kind_of_thing { with_example::<T>(problem) } else { problem })
    }
}

/// For a part of a body, which is known to be JSON.
pub fn parse_part<'a, T: Deserialize<'a>>(
    text: &'a str,
    explain: impl FnOnce(ShapeError) -> Problem,
) -> Result<T, Problem> {
    T::deserialize(Strict(&mut serde_json::Deserializer::from_str(text)))
        .map_err(|error| explain_shape::<T>(error, explain))
}

fn explain_shape<'a, T: Deserialize<'a>>(
    error: ShapeError,
    explain: impl FnOnce(ShapeError) -> Problem,
) -> Problem {
    if error.path().is_empty() && error.found() == Some("a list") {
        explain(error).hint(&bare_list::hint::<T>())
    } else {
        explain(error)
    }
}

/// Refuses a body that is not JSON, on the route that takes a `T`.
pub fn not_the_request<T: PartialSchema>(cause: impl Display) -> Problem {
    with_example::<T>(Problem::new(Code::InvalidJson, cause))
}

/// Ends with the example in the request's schema, which is the one that `/docs` shows.
fn with_example<T: PartialSchema>(problem: Problem) -> Problem {
    problem.hint(&format!("This body works: {}", json!(T::schema())["examples"][0]))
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
