//! The ranges of the integers in requests. A name has the same range wherever it appears.

use serde_json::Value;

use crate::engine::bowling::FRAMES;
use crate::engine::live::{MAX_CHANGES, MAX_GAMES_IN_SERIES, MAX_PLAYERS};
use crate::engine::pinball::MAX_SIDE;

/// By the name of a field, a parameter or a schema.
fn range(name: &str) -> Option<(usize, usize)> {
    Some(match name {
        "RollEntry" | "pins" => (0, 10),
        "standing" => (1, 10),
        "frame" => (1, FRAMES.into()),
        "ball" => (1, 3),
        "no_tap" => (7, 9),
        // A removed player's number is not given out again.
        "player" | "players" | "sitting_out" => (1, MAX_PLAYERS + MAX_CHANGES),
        "position" => (1, MAX_PLAYERS),
        "handicap" | "blind" | "LeagueScore" => (0, 300),
        "max_games" => (1, MAX_GAMES_IN_SERIES.into()),
        "lane" => (1, 999),
        "limit" => (1, 100),
        "row" | "col" => (0, MAX_SIDE - 1),
        _ => return None,
    })
}

/// Bounds each integer in `schema`, unless it declares a `maximum` of its own.
pub fn add_to(name: &str, schema: &mut Value) {
    let is_integer = schema["type"] == "integer" || schema["type"][0] == "integer";
    if let Some((minimum, maximum)) = range(name)
        && is_integer
        && schema["maximum"].is_null()
    {
        schema["minimum"] = minimum.into();
        schema["maximum"] = maximum.into();
    }
    if let Some(items) = schema.get_mut("items") {
        add_to(name, items);
    }
    if let Some(Value::Array(members)) = schema.get_mut("oneOf") {
        members.iter_mut().for_each(|member| add_to(name, member));
    }
    if let Some(Value::Object(properties)) = schema.get_mut("properties") {
        properties.iter_mut().for_each(|(name, property)| add_to(name, property));
    }
}
