//! The OpenAPI document, and the pages that show it.

mod errors;
mod examples;
mod nulls;
mod pages;
mod scalars;
mod security;

use std::sync::Arc;

use axum::Router;
use axum::http::HeaderMap;
use axum::routing::get;
use serde_json::Value;
use utoipa::OpenApi as _;
use utoipa::openapi::OpenApi;
use utoipa::openapi::security::{HttpAuthScheme, HttpBuilder, SecurityScheme};

use super::AppState;
use super::assets::Asset;
use crate::api::http::format::Format;
use crate::api::http::problem::Details;

#[derive(utoipa::OpenApi)]
#[openapi(
    info(description = "Scores bowling, pinball and darts.\n\n\
        A JSON body is read whatever its `Content-Type`. Unknown and repeated fields are refused, \
        and an optional field set to `null` is absent unless its description says otherwise. \
        Every error is RFC 9457 problem details with a stable `code`."),
    tags(
        (name = "bowling", description = "Ten-pin, current-frame and no-tap scoring."),
        (name = "pinball", description = "The best start on a board of blocks, wormholes and black holes."),
        (name = "darts", description = "x01, cricket, and the game from Kakao's puzzle."),
        (name = "live", description = "Games that are bowled ball by ball, stored and watched. On when `ALLEY_API_KEY` is set."),
        (name = "operations", description = "Probes and metrics."),
    ),
    components(schemas(Details, Format)),
)]
struct FrontMatter;

pub fn front_matter() -> OpenApi {
    let mut document = FrontMatter::openapi();
    // utoipa fills these from Cargo.toml even where it has none.
    document.info.license = None;
    document.info.contact = None;
    let components = document.components.get_or_insert_default();
    for (name, description) in [
        ("key", "`ALLEY_API_KEY`, or `ALLEY_STAFF_KEY` where that is enough."),
        ("token", "A game's token, its lane's, or for a roll its lane's sensor token."),
    ] {
        let bearer =
            HttpBuilder::new().scheme(HttpAuthScheme::Bearer).description(Some(description));
        components.add_security_scheme(name, SecurityScheme::Http(bearer.build()));
    }
    document
}

/// Adds what utoipa cannot derive.
pub fn complete(mut document: OpenApi) -> Value {
    let examples = examples::Examples::embedded();
    for (route, item) in &mut document.paths.paths {
        for (method, operation) in [
            ("GET", &mut item.get),
            ("POST", &mut item.post),
            ("PUT", &mut item.put),
            ("PATCH", &mut item.patch),
            ("DELETE", &mut item.delete),
        ] {
            let Some(operation) = operation else { continue };
            let is_live = operation.tags.iter().flatten().any(|tag| tag == "live");
            if is_live {
                security::add_to(operation, method, route);
            }
            errors::add_to(operation, route, is_live);
            examples.add_to(operation);
        }
    }
    let mut document = serde_json::to_value(document).expect("the document is plain data");
    scalars::inline(&mut document);
    nulls::remove_from_answers(&mut document);
    nulls::remove_from_bodies(&mut document);
    document
}

/// Serves `document` at `/openapi.yaml` and `/docs`.
pub fn router(document: &Value) -> Router<Arc<AppState>> {
    let yaml = yaml_serde::to_string(document).expect("YAML can hold any JSON");
    let yaml = Arc::new(Asset::new("application/yaml", yaml));
    pages::router()
        .route("/openapi.yaml", get(async move |request: HeaderMap| yaml.respond(&request)))
}
