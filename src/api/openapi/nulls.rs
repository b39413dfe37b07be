//! utoipa marks every `Option` as nullable, but an answer leaves out an optional field that is empty.

use std::collections::HashSet;

use serde_json::Value;

pub fn remove_from_answers(document: &mut Value) {
    let mut in_requests = HashSet::new();
    for operation in members(&document["paths"]).flat_map(members) {
        collect_references(&operation["requestBody"], document, &mut in_requests);
    }
    for (name, schema) in document["components"]["schemas"].as_object_mut().into_iter().flatten() {
        if !in_requests.contains(name) {
            remove_from_answer(schema);
        }
    }
}

/// An optional body is one that can be left out. Generated clients cannot send one that is also nullable.
pub fn remove_from_bodies(document: &mut Value) {
    let items = document["paths"].as_object_mut().into_iter().flat_map(|paths| paths.values_mut());
    for operation in items.filter_map(Value::as_object_mut).flat_map(|item| item.values_mut()) {
        let body = operation.pointer_mut("/requestBody/content/application~1json/schema");
        body.into_iter().for_each(forbid_null);
    }
}

/// Only a field marked `#[schema(required)]` stays nullable.
fn remove_from_answer(schema: &mut Value) {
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

fn forbid_null(schema: &mut Value) {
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

/// The names of the schemas that `value` refers to, directly or through others.
fn collect_references(value: &Value, document: &Value, names: &mut HashSet<String>) {
    if let Some((_, name)) = value["$ref"].as_str().and_then(|path| path.rsplit_once('/'))
        && names.insert(name.into())
    {
        collect_references(&document["components"]["schemas"][name], document, names);
    }
    for child in members(value).chain(value.as_array().into_iter().flatten()) {
        collect_references(child, document, names);
    }
}

fn members(object: &Value) -> impl Iterator<Item = &Value> {
    object.as_object().into_iter().flat_map(|object| object.values())
}
