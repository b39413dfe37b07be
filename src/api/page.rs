//! The web page: static files in the binary, which use only the public API.

use std::sync::Arc;

use axum::Router;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ETAG, IF_NONE_MATCH, REFERRER_POLICY,
    X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use rust_embed::Embed;

use super::AppState;
use super::live::Tags;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";

#[derive(Embed)]
#[folder = "src/web"]
struct Files;

pub fn router() -> Router<Arc<AppState>> {
    Files::iter().fold(Router::new(), |router, name| {
        let Some(content_type) = content_type(&name) else { return router };
        let path = if name == "index.html" { "/".into() } else { format!("/web/{name}") };
        router
            .route(&path, get(async move |request: HeaderMap| file(&name, content_type, &request)))
    })
}

/// `None` for a file that is no part of the page, such as an editor's backup.
fn content_type(name: &str) -> Option<&'static str> {
    match name.rsplit_once('.')?.1 {
        "css" => Some("text/css; charset=utf-8"),
        "html" => Some("text/html; charset=utf-8"),
        "js" => Some("text/javascript; charset=utf-8"),
        "svg" => Some("image/svg+xml"),
        _ => None,
    }
}

fn file(name: &str, content_type: &'static str, request: &HeaderMap) -> Response {
    let file = Files::get(name).expect("each route is made from an embedded file");
    let etag = format!("\"{}\"", hex::encode(&file.metadata.sha256_hash()[..12]));
    let headers = [
        (CONTENT_TYPE, content_type),
        (ETAG, &etag),
        (CONTENT_SECURITY_POLICY, POLICY),
        (REFERRER_POLICY, "no-referrer"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // After an upgrade, old modules must not be mixed with new ones.
        (CACHE_CONTROL, "no-cache"),
    ];
    if Tags::of(request, IF_NONE_MATCH).is_some_and(|known| known.include(&etag)) {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    (headers, file.data).into_response()
}
