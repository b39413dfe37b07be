//! Adds to the derived schemas what utoipa cannot know.

use std::collections::HashSet;

use serde_json::Value;

use super::{choices, nulls, ranges};

pub fn refine(document: &mut Value) {
    let mut in_requests = HashSet::new();
    for operation in members(&document["paths"]).flat_map(members) {
        collect_references(&operation["requestBody"], document, &mut in_requests);
    }

    for operation in members_mut(&mut document["paths"]).flat_map(members_mut) {
        if let Some(Value::Array(parameters)) = operation.get_mut("parameters") {
            for parameter in parameters {
                let name = parameter["name"].as_str().unwrap_or_default().to_owned();
                ranges::add_to(&name, &mut parameter["schema"]);
            }
        }
    }

    let schemas = &mut document["components"]["schemas"];
    for (name, schema) in schemas.as_object_mut().into_iter().flatten() {
        if in_requests.contains(name) {
            ranges::add_to(name, schema);
        } else {
            nulls::remove_from_answer(schema);
        }
    }
    choices::add_to(schemas);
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

fn members_mut(object: &mut Value) -> impl Iterator<Item = &mut Value> {
    object.as_object_mut().into_iter().flat_map(|object| object.values_mut())
}
