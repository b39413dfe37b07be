//! Requests that must have one of several fields.
//!
//! Each becomes a union of whole objects, one for each field. Client generators ignore the shorter
//! form, whose branches hold nothing but `required`.

use serde_json::{Value, json};

use super::nulls::forbid_null;

const EXACTLY_ONE_OF: &[(&str, &[&str])] = &[
    ("BowlingRequest", &["rolls", "marks", "frames"]),
    ("GameEntry", &["rolls", "marks", "frames", "total"]),
    ("NewFrame", &["rolls", "marks"]),
    ("LeagueLine", &["bowler", "vacant"]),
    ("X01Request", &["darts", "visits"]),
    ("CricketRequest", &["darts", "visits"]),
];

const AT_LEAST_ONE_OF: &[(&str, &[&str])] = &[
    ("PartyEdit", &["lane", "pair", "closed", "max_games"]),
    ("PlayerEdit", &["name", "handicap", "paused", "position", "ref", "team", "blind", "no_tap"]),
];

/// Sending one of these as `null` clears it, which counts as sending it.
const CLEARABLE: [&str; 5] = ["max_games", "ref", "team", "blind", "no_tap"];

pub fn add_to(schemas: &mut Value) {
    for &(name, fields) in EXACTLY_ONE_OF {
        let branches = fields.iter().map(|field| branch(&schemas[name], field, fields));
        schemas[name] = union("oneOf", branches.collect(), &schemas[name]);
    }
    for &(name, fields) in AT_LEAST_ONE_OF {
        let branches = fields.iter().map(|field| branch(&schemas[name], field, &[]));
        schemas[name] = union("anyOf", branches.collect(), &schemas[name]);
    }
}

fn union(keyword: &str, branches: Vec<Value>, object: &Value) -> Value {
    let mut union = json!({keyword: branches});
    if let Some(description) = object.get("description") {
        union["description"] = description.clone();
    }
    union
}

/// `object` with `field` required, and the rest of `rivals` absent.
fn branch(object: &Value, field: &str, rivals: &[&str]) -> Value {
    assert!(object["properties"][field].is_object(), "the request has no field {field}");
    let mut properties = object["properties"].clone();
    if !CLEARABLE.contains(&field) {
        forbid_null(&mut properties[field]);
    }
    for rival in rivals.iter().filter(|&&rival| rival != field) {
        properties[rival] = json!({"type": "null"});
    }
    let mut required = object["required"].as_array().cloned().unwrap_or_default();
    required.push(field.into());
    json!({
        "title": format!("With {field}"),
        "type": "object",
        "required": required,
        "properties": properties,
        "additionalProperties": false,
    })
}
