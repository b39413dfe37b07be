//! Names and refs in requests.

use utoipa::openapi::{ObjectBuilder, Type};

use super::bounded::bounded;
use crate::engine::Label;

bounded! {
    Name(Label): label(), |text: String| Label::new(&text);
    Reference(Label): label(), reference;
    /// It never goes in a path.
    LeagueReference(Label): label(), |text: String| Label::reference(&text);
}

/// It has no greatest length, because white space is trimmed first.
fn label() -> ObjectBuilder {
    ObjectBuilder::new().schema_type(Type::String).min_length(Some(1))
}

/// A ref goes in the path of `/bowling/bowlers/{ref}`, where clients would resolve `.` and `..`.
fn reference(text: String) -> Result<Label, String> {
    if matches!(text.trim(), "." | "..") {
        return Err("A ref cannot be . or .., because those cannot be put in a path.".into());
    }
    Label::reference(&text).map_err(|invalid| invalid.to_string())
}
