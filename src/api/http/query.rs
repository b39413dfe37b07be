//! Query strings, read as strictly as bodies.

use std::borrow::Cow;

use axum::extract::FromRequestParts;
use axum::http::Uri;
use axum::http::request::Parts;

use super::{Code, Problem};
use crate::engine::Quote;

pub struct Parameter<'a> {
    name: &'static str,
    value: Option<Cow<'a, str>>,
}

/// Extracts nothing, and refuses any parameter.
pub struct NoQuery;

/// One for each of `names`. Any other parameter is refused, and so is a repeat.
pub fn parameters<'a, const N: usize>(
    uri: &'a Uri,
    names: [&'static str; N],
) -> Result<[Parameter<'a>; N], Problem> {
    let mut parameters = names.map(|name| Parameter { name, value: None });
    for (name, value) in form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes()) {
        let Some(parameter) = parameters.iter_mut().find(|known| known.name == name) else {
            let known = if N == 0 { "none".into() } else { names.join(", ") };
            let detail =
                format!("There is no parameter {}. This route takes {known}.", Quote::new(&name));
            return Err(Problem::new(Code::InvalidQuery, detail));
        };
        if parameter.value.replace(value).is_some() {
            return Err(Problem::new(
                Code::InvalidQuery,
                format!("The parameter {name} is given twice. Give it once."),
            ));
        }
    }
    Ok(parameters)
}

impl Parameter<'_> {
    /// `None` if it was not sent. If `parse` will not take it, the refusal says what is `wanted`.
    pub fn read<T>(
        self,
        wanted: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, Problem> {
        let Self { name, value: Some(value) } = self else { return Ok(None) };
        let detail =
            || format!("The parameter {name} must be {wanted}, not {}.", Quote::new(&value));
        parse(&value).map(Some).ok_or_else(|| Problem::new(Code::InvalidQuery, detail()))
    }
}

impl<S: Sync> FromRequestParts<S> for NoQuery {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        parameters(&parts.uri, []).map(|[]| Self)
    }
}
