//! The forms that an answer can take.

use axum::body::{Body, Bytes};
use axum::http::header::{ACCEPT, CONTENT_TYPE};
use axum::http::{HeaderMap, HeaderName, HeaderValue};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use super::query::{Parameter, parameters};
use super::{Problem, json};

#[derive(Debug, Clone, Copy, PartialEq, Eq, ToSchema)]
#[schema(rename_all = "snake_case")]
pub enum Format {
    Json,
    Text,
    Svg,
}

parameters! {
    pub struct FormatQuery {
        /// JSON, text for a terminal, or a picture. Without it the answer is JSON, unless `Accept`
        /// rules that out and names `text/plain` or `image/svg+xml`.
        pub format: Format = format,
    }
}

/// The body of a success.
pub struct Answer {
    format: Format,
    pub bytes: Bytes,
}

fn format(sent: Parameter) -> Result<Format, Problem> {
    let headers = sent.headers;
    let named = sent.read("json, text or svg", |text| match text {
        "json" => Some(Format::Json),
        "text" => Some(Format::Text),
        "svg" => Some(Format::Svg),
        _ => None,
    })?;
    Ok(named.unwrap_or_else(|| accepted(headers)))
}

/// JSON whenever it is acceptable at all, since many clients list `text/plain` beside it.
fn accepted(headers: &HeaderMap) -> Format {
    let quality = |name| quality(headers, ACCEPT, name);
    let json = ["application/json", "application/*", "*/*"].into_iter().find_map(quality);
    if json.is_some_and(|quality| quality > 0.0) {
        return Format::Json;
    }
    let text = quality("text/plain").unwrap_or(0.0);
    let svg = quality("image/svg+xml").unwrap_or(0.0);
    if svg > text {
        Format::Svg
    } else if text > 0.0 {
        Format::Text
    } else {
        Format::Json
    }
}

/// How much the client wants `name`, if a header such as `Accept` lists it.
pub fn quality(headers: &HeaderMap, header: HeaderName, name: &str) -> Option<f32> {
    let lists = headers.get_all(header).into_iter().filter_map(|list| list.to_str().ok());
    let mut ranges = lists.flat_map(|list| list.split(',')).map(media_range);
    ranges.find(|(range, _)| range.eq_ignore_ascii_case(name)).map(|(_, quality)| quality)
}

/// The type and the quality in `text/plain; q=0.5`.
fn media_range(range: &str) -> (&str, f32) {
    let mut parts = range.split(';').map(str::trim);
    let name = parts.next().unwrap_or_default();
    let quality =
        parts.find_map(|part| part.strip_prefix(['q', 'Q'])?.strip_prefix('=')?.parse().ok());
    (name, quality.unwrap_or(1.0))
}

impl Answer {
    pub fn json(value: &impl Serialize) -> Self {
        Self { format: Format::Json, bytes: json::to_bytes(value).into() }
    }

    /// For an answer so large that growing to its size would leave megabytes of copies behind.
    pub fn json_with_capacity(value: &impl Serialize, capacity: usize) -> Self {
        Self { format: Format::Json, bytes: json::to_bytes_with_capacity(value, capacity).into() }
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
