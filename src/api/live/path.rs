//! The parameters in a live route's path.

use axum::extract::{FromRequestParts, RawPathParams};
use axum::http::request::Parts;
use utoipa::IntoParams;

use crate::api::http::{Code, Problem};
use crate::engine::Label;
use crate::engine::live::Lane;
use crate::store::{Id, Store};

pub struct Segments(RawPathParams);

#[derive(IntoParams)]
#[into_params(names("id"), parameter_in = Path)]
#[expect(dead_code, reason = "it only describes the parameter")]
pub struct IdParameter(
    /// A game's id, or a lane's.
    String,
);

#[derive(IntoParams)]
#[into_params(names("ref"), parameter_in = Path)]
#[expect(dead_code, reason = "it only describes the parameter")]
pub struct RefParameter(
    /// A player's `ref`.
    #[param(min_length = 1)]
    String,
);

impl<S: Send + Sync> FromRequestParts<S> for Segments {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let parameters = RawPathParams::from_request_parts(parts, state).await;
        parameters.map(Self).map_err(|_| Problem::no_such_route())
    }
}

impl Segments {
    pub fn id(&self) -> Result<Id, Problem> {
        Ok(Id::parse(self.text("id"))?)
    }

    pub fn lane(&self) -> Result<Lane, Problem> {
        Lane::new(self.number("lane")?).map_err(|invalid| Problem::new(Code::NotFound, invalid))
    }

    /// A ref that a new player could not have is refused, unless an earlier release stored it.
    pub async fn reference(&self, store: &Store) -> Result<Label, Problem> {
        let text = self.text("ref");
        let reference =
            Label::lenient(text).map_err(|invalid| Problem::new(Code::NotFound, invalid))?;
        match Label::reference(text) {
            Err(invalid) if !store.has_ref(&reference).await? => {
                Err(Problem::new(Code::InvalidValue, invalid))
            }
            _ => Ok(reference),
        }
    }

    /// What an idempotency key belongs to, and the part of `path` that tells its requests apart.
    pub fn idempotency_scope<'a>(&self, path: &'a str) -> (String, &'a str) {
        match (self.text("lane"), self.text("ref")) {
            ("", "") => (self.text("id").into(), path),
            (lane, "") => (format!("lane {lane}"), path),
            // From the digest of a path alone, an erased ref could be guessed.
            (_, reference) => (format!("ref {reference}"), ""),
        }
    }

    pub fn number(&self, name: &str) -> Result<i64, Problem> {
        let detail =
            || format!("There is no such route. The {name} in the path must be a whole number.");
        self.text(name).parse().map_err(|_| Problem::new(Code::NotFound, detail()))
    }

    /// Empty if the route has no such parameter.
    pub fn text(&self, name: &str) -> &str {
        self.0.iter().find(|&(known, _)| known == name).map_or("", |(_, text)| text)
    }
}
