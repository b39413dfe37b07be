//! Query strings, read as strictly as bodies.

use std::borrow::Cow;

use axum::extract::FromRequestParts;
use axum::http::Uri;
use axum::http::request::Parts;

use super::{Code, Problem};
use crate::engine::Quote;

/// The value of each of `names`. Any other parameter is refused, and so is a repeat.
pub fn parameters<'a, const N: usize>(
    uri: &'a Uri,
    names: [&str; N],
) -> Result<[Option<Cow<'a, str>>; N], Problem> {
    let mut values = [const { None }; N];
    for (name, value) in form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes()) {
        let Some(index) = names.iter().position(|&known| known == name) else {
            let known = if N == 0 { "none".into() } else { names.join(", ") };
            let detail =
                format!("There is no parameter {}. This route takes {known}.", Quote::new(&name));
            return Err(Problem::new(Code::InvalidQuery, detail));
        };
        if values[index].replace(value).is_some() {
            return Err(Problem::new(
                Code::InvalidQuery,
                format!("The parameter {name} is given twice. Give it once."),
            ));
        }
    }
    Ok(values)
}

pub fn invalid(name: &str, value: &str, wanted: &str) -> Problem {
    Problem::new(
        Code::InvalidQuery,
        format!("The parameter {name} must be {wanted}, not {}.", Quote::new(value)),
    )
}

/// Extracts nothing, and refuses any parameter.
pub struct NoQuery;

impl<S: Sync> FromRequestParts<S> for NoQuery {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        parameters(&parts.uri, []).map(|[]| Self)
    }
}
