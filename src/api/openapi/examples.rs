//! Puts the cases in `examples.yaml` into the document. A request and its answer share a name.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;
use utoipa::openapi::example::ExampleBuilder;
use utoipa::openapi::path::Operation;
use utoipa::openapi::{Content, RefOr};

/// By operation id.
#[derive(Deserialize)]
pub struct Examples(HashMap<String, Vec<Example>>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Example {
    name: String,
    summary: String,
    request: Option<Value>,
    status: u16,
    answer: Value,
}

impl Examples {
    pub fn embedded() -> Self {
        yaml_serde::from_str(include_str!("examples.yaml"))
            .expect("the embedded examples are valid")
    }

    pub fn add_to(&self, operation: &mut Operation) {
        for example in operation.operation_id.iter().filter_map(|id| self.0.get(id)).flatten() {
            if let (Some(RefOr::T(body)), Some(request)) =
                (&mut operation.request_body, &example.request)
            {
                example.show(request, body.content.values_mut().next());
            }
            if let Some(RefOr::T(response)) =
                operation.responses.responses.get_mut(&example.status.to_string())
            {
                let is_text = example.answer.is_string();
                let mut forms = response.content.iter_mut();
                example.show(
                    &example.answer,
                    forms
                        .find(|(form, _)| (*form == "text/plain") == is_text)
                        .map(|(_, content)| content),
                );
            }
        }
    }
}

impl Example {
    fn show(&self, value: &Value, content: Option<&mut RefOr<Content>>) {
        if let Some(RefOr::T(content)) = content {
            let example = ExampleBuilder::new().summary(&self.summary).value(Some(value.clone()));
            content.examples.insert(self.name.clone(), example.into());
        }
    }
}
