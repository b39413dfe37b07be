//! Writes each bounded number or label out where it is used, so that clients get a plain type.

use serde_json::{Map, Value, json};

pub fn inline(document: &mut Value) {
    let mut scalars = Map::new();
    if let Some(schemas) = document["components"]["schemas"].as_object_mut() {
        schemas.retain(|name, schema| {
            if is_scalar(schema) {
                scalars.insert(format!("#/components/schemas/{name}"), schema.clone());
            }
            !is_scalar(schema)
        });
    }
    replace(document, &scalars);
}

fn replace(node: &mut Value, scalars: &Map<String, Value>) {
    match node {
        Value::Array(items) => items.iter_mut().for_each(|item| replace(item, scalars)),
        Value::Object(fields) => fields.values_mut().for_each(|field| replace(field, scalars)),
        _ => return,
    }
    if let Some(scalar) = node["$ref"].as_str().and_then(|path| scalars.get(path)) {
        *node = merged(scalar.clone(), node, "$ref");
    } else if let Some([scalar, null]) = node["oneOf"].as_array().map(Vec::as_slice)
        && is_scalar(scalar)
        && null["type"] == "null"
    {
        let mut nullable = scalar.clone();
        nullable["type"] = json!([scalar["type"], "null"]);
        *node = merged(nullable, node, "oneOf");
    }
}

/// `schema`, with the description and anything else that `place` has beside its `keyword`.
fn merged(mut schema: Value, place: &Value, keyword: &str) -> Value {
    for (name, value) in
        place.as_object().into_iter().flatten().filter(|(name, _)| *name != keyword)
    {
        schema[name] = value.clone();
    }
    schema
}

fn is_scalar(schema: &Value) -> bool {
    matches!(schema["type"].as_str(), Some("integer" | "number" | "string"))
        && schema["enum"].is_null()
}
