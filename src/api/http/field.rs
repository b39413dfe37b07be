//! Turns a field of a request into an engine's value.

use std::fmt::Display;

use super::{Code, Problem};

/// Blames `field` for a value that the engine will not take.
pub fn at<T>(field: impl Display, checked: Result<T, impl Display>) -> Result<T, Problem> {
    checked.map_err(|invalid| {
        Problem::new(Code::InvalidValue, invalid).under(format_args!("/{field}"))
    })
}

/// The same for a field that may be absent.
pub fn check<S, T, E: Display>(
    field: &str,
    sent: Option<S>,
    new: impl FnOnce(S) -> Result<T, E>,
) -> Result<Option<T>, Problem> {
    at(field, sent.map(new).transpose())
}
