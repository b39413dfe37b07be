//! The forms that an answer can take.

use axum::body::{Body, Bytes};
use axum::extract::FromRequestParts;
use axum::http::HeaderValue;
use axum::http::header::CONTENT_TYPE;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::{IntoParams, ToSchema};

use super::{Problem, json, query};

#[derive(Debug, Clone, Copy, PartialEq, Eq, ToSchema)]
#[schema(rename_all = "snake_case")]
pub enum Format {
    Json,
    Text,
    Svg,
}

#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
pub struct FormatQuery {
    /// JSON, text for a terminal, or a picture.
    #[param(inline, required = false, default = "json")]
    pub format: Format,
}

/// The body of a success.
pub struct Answer {
    format: Format,
    pub bytes: Bytes,
}

impl<S: Sync> FromRequestParts<S> for FormatQuery {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        let [format] = query::parameters(&parts.uri, ["format"])?;
        let format = format.read("json, text or svg", |text| match text {
            "json" => Some(Format::Json),
            "text" => Some(Format::Text),
            "svg" => Some(Format::Svg),
            _ => None,
        })?;
        Ok(Self { format: format.unwrap_or(Format::Json) })
    }
}

impl Answer {
    pub fn json(value: &impl Serialize) -> Self {
        Self { format: Format::Json, bytes: json::to_bytes(value).into() }
    }

    pub fn text(text: String) -> Self {
        Self { format: Format::Text, bytes: text.into() }
    }

    pub fn svg(svg: String) -> Self {
        Self { format: Format::Svg, bytes: svg.into() }
    }
}

impl IntoResponse for Answer {
    fn into_response(self) -> Response {
        let content_type = match self.format {
            Format::Json => const { HeaderValue::from_static("application/json") },
            Format::Text => const { HeaderValue::from_static("text/plain; charset=utf-8") },
            Format::Svg => const { HeaderValue::from_static("image/svg+xml") },
        };
        let mut response = Response::new(Body::from(self.bytes));
        response.headers_mut().insert(CONTENT_TYPE, content_type);
        response
    }
}
