//! utoipa marks every `Option` as nullable, but an answer leaves out an optional field that is empty.

use serde_json::Value;

/// Only a field marked `#[schema(required)]` stays nullable.
pub fn remove_from_answer(schema: &mut Value) {
    let required = schema["required"].as_array().cloned().unwrap_or_default();
    if let Some(Value::Object(properties)) = schema.get_mut("properties") {
        for (name, property) in properties {
            if !required.iter().any(|field| field == name) {
                forbid_null(property);
            }
        }
    }
    for keyword in ["allOf", "oneOf"] {
        if let Some(Value::Array(members)) = schema.get_mut(keyword) {
            members.iter_mut().for_each(remove_from_answer);
        }
    }
}

pub fn forbid_null(schema: &mut Value) {
    if let Some([kind, null]) = schema["type"].as_array().map(Vec::as_slice)
        && null == "null"
    {
        schema["type"] = kind.clone();
    } else if let Some([member, null]) = schema["oneOf"].as_array().map(Vec::as_slice)
        && null["type"] == "null"
    {
        *schema = member.clone();
    }
}
