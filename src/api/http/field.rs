//! Turns a request's fields into an engine's values.

use std::fmt::Display;

use super::{Code, Problem};

/// Blames `field` for a value that the engine will not take.
pub fn at<T>(field: impl Display, checked: Result<T, impl Display>) -> Result<T, Problem> {
    checked.map_err(|invalid| {
        Problem::new(Code::InvalidValue, invalid).under(format_args!("/{field}"))
    })
}

/// The one form that was sent, out of the fields that `names` lists. `example` shows one in use.
pub fn only<T>(
    forms: impl IntoIterator<Item = Option<T>>,
    names: &str,
    example: &str,
) -> Result<T, Problem> {
    let mut sent = forms.into_iter().flatten();
    let problem = match (sent.next(), sent.next()) {
        (Some(only), None) => return Ok(only),
        (Some(_), Some(_)) => {
            Problem::new(Code::ConflictingFields, format!("Send only one of {names}."))
        }
        (None, _) => {
            Problem::new(Code::MissingField, format!("Send one of {names}, like {example}."))
        }
    };
    Err(problem.under(""))
}

/// Refuses the first of these `fields` that was sent. `reason` says why none of them can be.
pub fn refuse_any<'a>(
    fields: impl IntoIterator<Item = (&'a str, bool)>,
    reason: &str,
) -> Result<(), Problem> {
    let Some((field, _)) = fields.into_iter().find(|&(_, is_sent)| is_sent) else { return Ok(()) };
    let detail = format!("{reason}, so leave out {field}.");
    Err(Problem::new(Code::ConflictingFields, detail).under(format_args!("/{field}")))
}
