//! The schemas in the OpenAPI document, checked by a JSON Schema validator.

use boon::{Compiler, Schemas};
use serde_json::{Value, json};

use crate::app;
use crate::openapi::{document, entries};

const URL: &str = "urn:alley:openapi";

/// Places in the document are JSON pointers.
struct Validator {
    document: Value,
    compiler: Compiler,
    schemas: Schemas,
}

impl Validator {
    fn new(document: Value) -> Self {
        let mut compiler = Compiler::new();
        compiler.enable_format_assertions();
        compiler.add_resource(URL, document.clone()).unwrap();
        Self { document, compiler, schemas: Schemas::new() }
    }

    async fn of_served_document() -> Self {
        Self::new(document(&app::start().await).await)
    }

    fn accepts(&mut self, place: &str, value: &Value) -> bool {
        let fragment = place.replace('{', "%7B").replace('}', "%7D");
        let index = self.compiler.compile(&format!("{URL}#{fragment}"), &mut self.schemas).unwrap();
        self.schemas.validate(value, index).is_ok()
    }

    /// Each schema that refuses a value which it should accept.
    fn faults(&mut self) -> Vec<String> {
        let mut claims = Vec::new();
        find_claims(&self.document, "", &self.document, &mut claims);
        claims.retain(|(place, value)| !self.accepts(place, value));
        claims.iter().map(|(place, value)| format!("{place} refuses {value}")).collect()
    }
}

/// A schema's place, and a value that it should accept.
type Claim = (String, Value);

fn children<'a>(place: &str, node: &'a Value) -> Vec<(String, &'a Value)> {
    let fields = entries(node).map(|(name, child)| (name.replace('/', "~1"), child));
    let items = node.as_array().into_iter().flatten().enumerate();
    let all = fields.chain(items.map(|(index, child)| (index.to_string(), child)));
    all.map(|(name, child)| (format!("{place}/{name}"), child)).collect()
}

/// Walks the parts of the document that are not schemas.
fn find_claims(document: &Value, place: &str, node: &Value, claims: &mut Vec<Claim>) {
    for (child_place, child) in children(place, node) {
        if child_place.ends_with("/schema") {
            let examples = entries(&node["examples"]).map(|(_, example)| &example["value"]);
            let examples = examples.chain(node.get("example"));
            claims.extend(examples.map(|example| (child_place.clone(), example.clone())));
            schema_claims(document, &child_place, child, claims);
        } else if place == "/components/schemas" {
            schema_claims(document, &child_place, child, claims);
        } else {
            find_claims(document, &child_place, child, claims);
        }
    }
}

fn schema_claims(document: &Value, place: &str, schema: &Value, claims: &mut Vec<Claim>) {
    let list = |keyword| schema[keyword].as_array().into_iter().flatten();
    // A branch that its own union refuses could never be used.
    let branches = list("oneOf").chain(list("anyOf"));
    let samples = branches.chain([schema]).map(|schema| sample(document, schema));
    let stated = list("examples").chain(list("enum"));
    let stated = stated.chain(schema.get("example")).chain(schema.get("default"));
    claims.extend(samples.chain(stated.cloned()).map(|value| (place.to_owned(), value)));

    for keyword in ["properties", "allOf", "oneOf", "anyOf", "prefixItems"] {
        for (place, child) in children(&format!("{place}/{keyword}"), &schema[keyword]) {
            schema_claims(document, &place, child, claims);
        }
    }
    for keyword in ["items", "additionalProperties"] {
        if schema[keyword].is_object() {
            schema_claims(document, &format!("{place}/{keyword}"), &schema[keyword], claims);
        }
    }
}

/// The simplest value that `schema` describes. If the validator accepts it, the schema can be satisfied.
fn sample(document: &Value, schema: &Value) -> Value {
    let sample = |schema| sample(document, schema);
    let least = |keyword| schema[keyword].as_u64().unwrap_or(0) as usize;
    if let Some(reference) = schema["$ref"].as_str() {
        return sample(document.pointer(&reference[1..]).unwrap());
    }
    if let Some(branch) = schema["oneOf"].get(0).or(schema["anyOf"].get(0)) {
        return sample(branch);
    }
    if let Some(parts) = schema["allOf"].as_array() {
        let merge = |all, part| match (all, part) {
            (Value::Object(all), Value::Object(part)) => all.into_iter().chain(part).collect(),
            (all, _) => all,
        };
        return parts.iter().map(sample).reduce(merge).unwrap();
    }
    if let Some(value) = schema["enum"].get(0).or(schema.get("example")) {
        return value.clone();
    }
    match schema["type"].get(0).unwrap_or(&schema["type"]).as_str() {
        Some("object") => {
            let required = schema["required"].as_array().into_iter().flatten();
            let names = required.map(|name| name.as_str().unwrap());
            names.map(|name| (name, sample(&schema["properties"][name]))).collect()
        }
        Some("array") => (0..least("minItems")).map(|_| sample(&schema["items"])).collect(),
        Some("string") if schema["format"] == "date-time" => json!("2026-12-31T18:00:00Z"),
        Some("string") => json!("a".repeat(least("minLength"))),
        Some("integer" | "number") => schema.get("minimum").cloned().unwrap_or(json!(0)),
        Some("boolean") => json!(true),
        _ => Value::Null,
    }
}

#[tokio::test]
async fn every_schema_can_be_satisfied_and_accepts_its_defaults_and_examples() {
    assert_eq!(Validator::of_served_document().await.faults(), [""; 0]);
}

#[test]
fn impossible_schemas_and_wrong_defaults_and_examples_are_found() {
    let format = json!({"type": "string", "enum": ["json", "text", "svg"]});
    for parameter in [
        json!({"schema": {"allOf": [format, {"type": "object", "default": "json"}]}}),
        json!({"schema": {"allOf": [format, {"type": "object"}]}}),
        json!({"schema": {"oneOf": [format, format]}}),
        json!({"schema": {"properties": {"a": {"type": "integer", "minimum": 2, "maximum": 1}}}}),
        json!({"schema": {"type": "string", "default": 7}}),
        json!({"schema": format, "examples": {"picture": {"value": "png"}}}),
    ] {
        let document = json!({"paths": {"/{id}": {"get": {"parameters": [parameter]}}}});
        assert!(!Validator::new(document).faults().is_empty(), "{parameter}");
    }
}

#[tokio::test]
async fn the_schemas_hold_ranges_and_nulls() {
    let mut validator = Validator::of_served_document().await;
    for (name, value, is_valid) in [
        ("BowlingRequest", json!({"rolls": [10], "marks": null, "no_tap": null}), true),
        ("BowlingRequest", json!({"frames": [[10, null], "7/"]}), true),
        ("BowlingRequest", json!({"rolls": [11]}), false),
        ("NewFrame", json!({"marks": "X"}), true),
        ("PlayerEdit", json!({"name": "A", "handicap": 300}), true),
        ("PlayerEdit", json!({"handicap": 301}), false),
        ("PlayerEdit", json!({"name": ""}), false),
        ("PartyEdit", json!({"lane": 999, "max_games": null}), true),
        ("PartyEdit", json!({"lane": 1000}), false),
        ("NewRoll", json!({"roll": {"standing": [1, 10]}, "frame": 10, "ball": 3}), true),
        ("NewRoll", json!({"roll": {"standing": [0]}}), false),
        ("NewRoll", json!({"roll": 7, "frame": 11}), false),
        ("GameDetails/properties/lane", Value::Null, true),
        ("GameDetails/properties/next_game", Value::Null, false),
        ("Step/properties/to", Value::Null, false),
    ] {
        let place = format!("/components/schemas/{name}");
        assert_eq!(validator.accepts(&place, &value), is_valid, "{name} {value}");
    }
}
