//! The OpenAPI document, and the pages that show it.

mod examples;

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::Path;
use axum::extract::rejection::PathRejection;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use utoipa::OpenApi as _;
use utoipa::openapi::path::Operation;
use utoipa::openapi::security::{HttpAuthScheme, HttpBuilder, SecurityScheme};
use utoipa::openapi::{Content, OpenApi, Ref, RefOr, ResponseBuilder};
use utoipa_swagger_ui::Config;

use super::problem::{Details, PROBLEM_JSON};
use super::{App, Problem, no_such_route};

#[derive(utoipa::OpenApi)]
#[openapi(
    info(description = "Scores bowling, pinball and darts.\n\n\
        A JSON body is read whatever its `Content-Type`. Unknown and repeated fields are refused, \
        and an optional field set to `null` is absent. Every error is RFC 9457 problem details \
        with a stable `code`."),
    tags(
        (name = "bowling", description = "Ten-pin, current-frame and no-tap scoring."),
        (name = "pinball", description = "The best start on a board of blocks, wormholes and black holes."),
        (name = "darts", description = "The Kakao dart game."),
        (name = "live", description = "Games that are bowled ball by ball, stored and watched. On when `ALLEY_API_KEY` is set."),
        (name = "operations", description = "Probes and metrics."),
    ),
    components(schemas(Details)),
)]
struct FrontMatter;

pub fn front_matter() -> OpenApi {
    let mut document = FrontMatter::openapi();
    // utoipa fills these from Cargo.toml even where it has none.
    (document.info.license, document.info.contact) = (None, None);
    let components = document.components.get_or_insert_default();
    for (name, description) in
        [("key", "`ALLEY_API_KEY`."), ("token", "A game's token, or its lane's.")]
    {
        let bearer =
            HttpBuilder::new().scheme(HttpAuthScheme::Bearer).description(Some(description));
        components.add_security_scheme(name, SecurityScheme::Http(bearer.build()));
    }
    document
}

/// Completes `document`, and serves it at `/openapi.yaml` and `/docs`.
pub fn router(mut document: OpenApi) -> Router<Arc<App>> {
    let examples = examples::Examples::embedded();
    for item in document.paths.paths.values_mut() {
        for operation in
            [&mut item.get, &mut item.post, &mut item.put, &mut item.patch, &mut item.delete]
                .into_iter()
                .flatten()
        {
            add_errors(operation);
            examples.add_to(operation);
        }
    }
    let yaml = Bytes::from(document.to_yaml().expect("the document is plain data"));
    let page = async |file: Result<Path<String>, PathRejection>| {
        docs_file(&file.map_err(|_| no_such_route())?)
    };
    Router::new()
        .route("/openapi.yaml", get(([(CONTENT_TYPE, "application/yaml")], yaml)))
        .route("/docs", get(Redirect::to("docs/")))
        .route("/docs/", get(async || docs_file("")))
        .route("/docs/{file}", get(page))
}

/// The errors that follow from what an operation takes.
fn add_errors(operation: &mut Operation) {
    let is_live = operation.tags.iter().flatten().any(|tag| tag == "live");
    let mut parameters = operation.parameters.iter().flatten();
    let is_change = parameters
        .any(|parameter| matches!(parameter, RefOr::T(header) if header.name == "If-Match"));
    let has_body = is_change || operation.request_body.is_some();
    let has_input = has_body || operation.parameters.is_some();
    let responses = &mut operation.responses.responses;
    for (status, applies, description) in [
        ("400", has_input, "The body is not JSON, or the query or a header is wrong."),
        ("401", operation.security.is_some(), "The credential is missing or wrong."),
        ("404", is_live, "There is no such game, player or lane, or live games are off."),
        ("409", is_change, "The game is not in the state that this needs."),
        ("412", is_change, "The game has changed since `If-Match`."),
        ("408", has_body, "The body did not arrive in time."),
        ("413", has_body, "The body is over 64 KiB, or 16 MiB on `/pinball/*`."),
        ("422", has_body, "The body has the wrong shape, or is against the rules of the game."),
        ("500", true, "A fault of ours. The cause is in the log."),
        ("503", true, "Not now: `code` says why. Try again after `Retry-After` seconds."),
    ] {
        if applies {
            responses
                .entry(status.into())
                .or_insert_with(|| ResponseBuilder::new().description(description).into());
        }
    }
    for (_, response) in responses.iter_mut().filter(|(status, _)| status.as_str() >= "400") {
        if let RefOr::T(response) = response {
            response.content.insert(
                PROBLEM_JSON.into(),
                Content::new(Some(Ref::from_schema_name("Problem"))).into(),
            );
        }
    }
}

fn docs_file(name: &str) -> Result<Response, Problem> {
    // With the validator off, the page fetches nothing from elsewhere.
    let config = Config::new(["../openapi.yaml"]).validator_url("none").use_base_layout();
    let file = utoipa_swagger_ui::serve(name, Arc::new(config))
        .map_err(Problem::internal)?
        .ok_or_else(no_such_route)?;
    Ok(([(CONTENT_TYPE, file.content_type)], file.bytes).into_response())
}
