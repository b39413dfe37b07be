//! What to tell someone who sent a list in place of an object.

use serde::Deserialize;
use serde_json::json;

use super::shape_error::OneOf;
use super::strict::Strict;

/// Names the fields of `T` that take a list. It finds them by offering an empty one to each.
pub fn hint<'a, T: Deserialize<'a>>() -> String {
    let refusal = |field: &str| T::deserialize(Strict(json!({field: []}))).err();
    let fields = refusal("").map_or(&[][..], |unknown| unknown.known_fields());
    let wrapped: Vec<_> = (fields.iter())
        .filter(|field| refusal(field).is_none_or(|error| error.is_missing_field()))
        .map(|field| format!(r#"{{"{field}": [...]}}"#))
        .collect();
    if !wrapped.is_empty() {
        format!("Wrap it in one, as in {}.", wrapped.join(" or "))
    } else if !fields.is_empty() {
        format!("Send one with the field {}.", OneOf(fields))
    } else {
        "This route takes no fields.".into()
    }
}
