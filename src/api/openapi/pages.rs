//! `/docs`: the document in Swagger UI, and the page that a problem's `type` points to.

use std::sync::Arc;

use axum::Router;
use axum::extract::Path;
use axum::extract::rejection::PathRejection;
use axum::http::header::CONTENT_TYPE;
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use maud::{DOCTYPE, Markup, html};
use utoipa_swagger_ui::Config;

use crate::api::AppState;
use crate::api::http::problem::PROBLEM_TYPES;
use crate::api::http::{Code, Problem};

pub fn router() -> Router<Arc<AppState>> {
    Router::new()
        .route("/docs", get(Redirect::to("docs/")))
        .route("/docs/", get(async || reference()))
        .route(PROBLEM_TYPES, get(async || problem_types()))
        .route("/docs/docs.css", get(([(CONTENT_TYPE, "text/css")], include_str!("docs.css"))))
        .route("/docs/{file}", get(swagger_file))
}

fn reference() -> Html<String> {
    let content = html! {
        main #swagger-ui {}
        script src="swagger-ui-bundle.js" charset="utf-8" {}
        script src="swagger-ui-standalone-preset.js" charset="utf-8" {}
        script src="swagger-initializer.js" {}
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
                link rel="icon" href="../web/icon.svg";
                link rel="stylesheet" href="swagger-ui.css";
                link rel="stylesheet" href="docs.css";
            }
            body {
                nav { a href="../" { "alley" } a href="./" { "API" } a href="problems" { "Errors" } }
                (content)
            }
        }
    };
    Html(page.into_string())
}

async fn swagger_file(name: Result<Path<String>, PathRejection>) -> Result<Response, Problem> {
    let Path(name) = name.map_err(|_| Problem::no_such_route())?;
    // With the validator off, the page fetches nothing from elsewhere.
    let config = Config::new(["../openapi.yaml"]).validator_url("none").use_base_layout();
    let file = utoipa_swagger_ui::serve(&name, Arc::new(config))
        .map_err(Problem::internal)?
        .ok_or_else(Problem::no_such_route)?;
    Ok(([(CONTENT_TYPE, file.content_type)], file.bytes).into_response())
}
