//! Query strings, read as strictly as bodies.

use std::borrow::Cow;

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::request::Parts;

use super::{Code, Problem};
use crate::engine::Quote;

/// Declares a set of parameters, each with its description and the function that reads it.
macro_rules! parameters {
    ($(#[$doc:meta])* pub struct $name:ident {
        $($(#[$meta:meta])* $vis:vis $field:ident: $type:ty = $read:expr,)+
    }) => {
        $(#[$doc])*
        #[derive(utoipa::IntoParams)]
        #[into_params(parameter_in = Query)]
        pub struct $name {
            $($(#[$meta])* #[param(required = false, nullable = false)] $vis $field: $type,)+
        }

        impl $crate::api::http::query::Parameters for $name {
            fn read(query: &mut $crate::api::http::query::Sent) -> Result<Self, $crate::api::http::Problem> {
                Ok(Self { $($field: query.take(stringify!($field), $read)?,)+ })
            }
        }
    };
}
pub(crate) use parameters;

/// Extracts a set of parameters, or a tuple of such sets. Any other parameter is refused.
pub struct Query<T>(pub T);

pub type NoQuery = Query<()>;

pub trait Parameters: Sized {
    fn read(query: &mut Sent) -> Result<Self, Problem>;
}

/// A request's parameters, as they are taken out one by one.
pub struct Sent<'a> {
    pairs: Vec<(Cow<'a, str>, Cow<'a, str>)>,
    headers: &'a HeaderMap,
    /// The names that have been asked for. They matter only if some pair is left.
    known: Vec<&'static str>,
}

pub struct Parameter<'a> {
    name: &'static str,
    value: Option<Cow<'a, str>>,
    /// For a parameter that a header can stand in for.
    pub headers: &'a HeaderMap,
}

impl<S: Sync, T: Parameters> FromRequestParts<S> for Query<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        let pairs = form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes());
        let mut query = Sent { pairs: pairs.collect(), headers: &parts.headers, known: Vec::new() };
        let parameters = T::read(&mut query)?;
        let Some((name, _)) = query.pairs.first() else { return Ok(Self(parameters)) };
        let detail = if query.known.contains(&&**name) {
            format!("The parameter {name} is given twice. Give it once.")
        } else {
            let known = if query.known.is_empty() { "none".into() } else { query.known.join(", ") };
            format!("There is no parameter {}. This route takes {known}.", Quote::new(name))
        };
        Err(Problem::new(Code::InvalidQuery, detail))
    }
}

impl Sent<'_> {
    pub fn take<T>(
        &mut self,
        field: &'static str,
        read: impl FnOnce(Parameter) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let name = field.strip_prefix("r#").unwrap_or(field);
        if !self.pairs.is_empty() {
            self.known.push(name);
        }
        let index = self.pairs.iter().position(|(sent, _)| sent == name);
        let value = index.map(|index| self.pairs.remove(index).1);
        read(Parameter { name, value, headers: self.headers })
    }
}

impl Parameter<'_> {
    /// `None` if it was not sent. If `parse` will not take it, the refusal says what is `wanted`.
    pub fn read<T>(
        self,
        wanted: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, Problem> {
        let Self { name, value: Some(value), .. } = self else { return Ok(None) };
        let detail =
            || format!("The parameter {name} must be {wanted}, not {}.", Quote::new(&value));
        parse(&value).map(Some).ok_or_else(|| Problem::new(Code::InvalidQuery, detail()))
    }
}

impl Parameters for () {
    fn read(_: &mut Sent) -> Result<Self, Problem> {
        Ok(())
    }
}

impl<A: Parameters, B: Parameters> Parameters for (A, B) {
    fn read(query: &mut Sent) -> Result<Self, Problem> {
        Ok((A::read(query)?, B::read(query)?))
    }
}
