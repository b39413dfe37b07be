//! `/docs`: the document in Swagger UI, and the page that a problem's `type` points to.

use std::sync::Arc;

use axum::Router;
use axum::response::{Html, Redirect};
use axum::routing::get;
use maud::{DOCTYPE, Markup, html};

use crate::api::AppState;
use crate::api::http::Code;
use crate::api::http::problem::PROBLEM_TYPES;
use crate::api::page::path_of;

pub fn router() -> Router<Arc<AppState>> {
    Router::new()
        .route("/docs", get(Redirect::to("docs/")))
        .route("/docs/", get(async || reference()))
        .route(PROBLEM_TYPES, get(async || problem_types()))
}

fn reference() -> Html<String> {
    let content = html! {
        main #swagger-ui {}
        link rel="stylesheet" href=(file("docs/swagger-ui.css"));
        link rel="preload" href="../openapi.yaml" as="fetch" crossorigin;
        script src=(file("docs/swagger-ui-bundle.js")) {}
        script src=(file("docs/main.js")) {}
    };
    page("alley API", &content)
}

fn problem_types() -> Html<String> {
    let content = html! {
        main.problems {
            h1 { "Errors" }
            p { "Every error has one of these codes. Its " code { "detail" } " explains the particular case." }
            @for code in Code::ALL {
                section id=(code) {
                    h2 { (code.title()) }
                    p { "Status " (code.status().as_u16()) ", code " code { (code) } }
                    p { (code.meaning()) }
                }
            }
        }
    };
    page("alley API errors", &content)
}

fn page(title: &str, content: &Markup) -> Html<String> {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="referrer" content="no-referrer";
                title { (title) }
                link rel="icon" href=(file("icon.svg"));
                link rel="stylesheet" href=(file("docs/docs.css"));
            }
            body {
                nav { a href="../" { "alley" } a href="./" { "API" } a href="problems" { "Errors" } }
                (content)
            }
        }
    };
    Html(page.into_string())
}

fn file(name: &str) -> String {
    format!("../{}", path_of(name))
}
