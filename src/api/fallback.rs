//! Answers a request that no route takes, and says what would be taken.
//!
//! It names only routes' templates, because the path that was sent may hold a secret.

use std::sync::Arc;

use axum::Router;
use axum::extract::MatchedPath;
use axum::http::{Method, Uri};
use serde_json::Value;

use super::AppState;
use super::http::{Code, Problem};
use crate::engine::Quote;

const NO_SLASH: &str = "Leave out the slash at the end of the path.";

struct Route {
    template: String,
    /// `GET or POST`
    methods: String,
    /// A body to POST.
    example: Option<String>,
}

/// `document` is the OpenAPI document, which is made from the routes themselves.
pub fn add_to(router: Router<Arc<AppState>>, document: &Value) -> Router<Arc<AppState>> {
    let routes: Arc<[Route]> =
        entries(&document["paths"]).map(|path| Route::new(path, document)).collect();
    let same_routes = routes.clone();
    router
        .fallback(async move |uri: Uri| wrong_path(&routes, uri.path()))
        .method_not_allowed_fallback(async move |method: Method, path: MatchedPath| {
            wrong_method(&same_routes, &method, path.as_str())
        })
}

fn wrong_method(routes: &[Route], method: &Method, template: &str) -> Problem {
    let hint = match routes.iter().find(|route| route.template == template) {
        Some(Route { methods, example: Some(example), .. }) => {
            format!("Use {methods}. For example, POST the body {example}")
        }
        Some(Route { methods, .. }) => format!("Use {methods}, as /docs describes."),
        None => "Use a method in the Allow header.".into(),
    };
    let method = Quote::new(method.as_str());
    Problem::new(Code::MethodNotAllowed, format!("This route does not take {method}. {hint}"))
}

fn wrong_path(routes: &[Route], path: &str) -> Problem {
    let problem = match nearest(routes, path)[..] {
        [] => Problem::no_such_route(),
        ref near => {
            let near: Vec<_> =
                near.iter().map(|route| format!("{} {}", route.methods, route.template)).collect();
            let detail = format!("There is no such route. Try {}, or see /docs.", near.join(", "));
            Problem::new(Code::NotFound, detail)
        }
    };
    if path.ends_with('/') { problem.hint(NO_SLASH) } else { problem }
}

/// The route that `path` is but for letter case and outer slashes, or else the routes that branch
/// off where it goes wrong.
fn nearest<'a>(routes: &'a [Route], path: &str) -> Vec<&'a Route> {
    let path = path.trim_matches('/');
    let length = path.split('/').count();
    let is_meant = |route: &&Route| route.length() == length && route.shared(path) == length;
    if let Some(route) = routes.iter().find(is_meant) {
        return vec![route];
    }
    let fork = |route: &Route| route.shared(path).min(route.length() - 1);
    let Some(deepest @ 1..) = routes.iter().map(fork).max() else { return Vec::new() };
    let branches = || routes.iter().filter(|route| fork(route) == deepest);
    branches().filter(|route| !branches().any(|other| route.is_below(other))).collect()
}

impl Route {
    fn new((template, operations): (&String, &Value), document: &Value) -> Self {
        let methods: Vec<_> = entries(operations).map(|(name, _)| name.to_uppercase()).collect();
        let schema = &operations["post"]["requestBody"]["content"]["application/json"]["schema"];
        let example = schema["$ref"].as_str().and_then(|path| {
            document.pointer(&format!("{}/examples/0", path.trim_start_matches('#')))
        });
        Self {
            template: template.clone(),
            methods: methods.join(" or "),
            example: example.map(Value::to_string),
        }
    }

    fn segments(&self) -> impl Iterator<Item = &str> {
        self.template.split('/').skip(1)
    }

    fn length(&self) -> usize {
        self.segments().count()
    }

    /// How many segments at the start of `path` fit this route.
    fn shared(&self, path: &str) -> usize {
        let fits =
            |(own, sent): &(&str, &str)| own.starts_with('{') || own.eq_ignore_ascii_case(sent);
        self.segments().zip(path.split('/')).take_while(fits).count()
    }

    fn is_below(&self, other: &Self) -> bool {
        self.template.strip_prefix(&other.template).is_some_and(|rest| rest.starts_with('/'))
    }
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}
