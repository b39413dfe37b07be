//! The web page: static files in the binary, which use only the public API.

use std::sync::Arc;

use axum::Router;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::routing::{MethodRouter, get};

use super::App;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";

macro_rules! embedded {
    ($($kind:literal: [$($name:literal),*],)*) => {
        [$($((concat!("/web/", $name), $kind, include_str!(concat!("../web/", $name))),)*)*]
    };
}

pub fn router() -> Router<Arc<App>> {
    let files = embedded! {
        "image/svg+xml": ["icon.svg"],
        "text/css; charset=utf-8": ["base.css", "bowling.css", "lane.css", "playground.css"],
        "text/javascript; charset=utf-8": [
            "api.js", "board.js", "bowling.js", "console.js", "darts.js", "desk.js", "dom.js",
            "feedback.js", "keypad.js", "lane.js", "main.js", "pinball.js", "scoreboard.js",
            "sheet.js", "stream.js", "table.js"
        ],
    };
    let index = Router::new()
        .route("/", file("text/html; charset=utf-8", include_str!("../web/index.html")));
    files.into_iter().fold(index, |router, (path, kind, text)| router.route(path, file(kind, text)))
}

fn file(kind: &'static str, text: &'static str) -> MethodRouter<Arc<App>> {
    let headers = [
        (CONTENT_TYPE, kind),
        (CONTENT_SECURITY_POLICY, POLICY),
        (REFERRER_POLICY, "no-referrer"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // After an upgrade, old modules must not be mixed with new ones.
        (CACHE_CONTROL, "no-cache"),
    ];
    get((headers, text))
}
