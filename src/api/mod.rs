//! The routes, their wire types, and the one error type.

mod body;
mod bowling;
mod code;
mod darts;
mod format;
mod json;
mod limits;
mod live;
mod mirror;
mod openapi;
mod page;
mod pinball;
mod probes;
mod problem;
mod query;

use std::sync::Arc;

use axum::Router;
use axum::http::Method;
use tokio_util::sync::CancellationToken;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::code::Code;
pub use self::limits::Limits;
pub use self::live::{ApiKey, Live};
pub use self::problem::{Cause, Problem};

/// What the handlers share.
pub struct App {
    limits: Limits,
    pinball: pinball::Pool,
    live: Option<Arc<Live>>,
    stopping: CancellationToken,
}

impl App {
    pub fn new(limits: Limits, live: Option<Arc<Live>>, stopping: CancellationToken) -> Self {
        Self { pinball: pinball::Pool::new(&limits), limits, live, stopping }
    }
}

pub type Routes = OpenApiRouter<Arc<App>>;

/// Every route, together with the server's own in `extra`, and their documentation.
pub fn router(app: App, extra: Routes) -> Router {
    let (router, document) = Routes::with_openapi(openapi::front_matter())
        .routes(routes!(bowling::score))
        .routes(routes!(pinball::max))
        .routes(routes!(pinball::play))
        .routes(routes!(pinball::judge))
        .routes(routes!(darts::score))
        .merge(live::routes())
        .routes(routes!(probes::health))
        .routes(routes!(probes::readiness))
        .merge(extra)
        .split_for_parts();
    router
        .merge(openapi::router(document))
        .merge(page::router())
        .fallback(async || no_such_route())
        .method_not_allowed_fallback(wrong_method)
        .with_state(Arc::new(app))
}

/// It does not quote the path, which may hold a secret.
fn no_such_route() -> Problem {
    let detail = "There is no such route. POST to /bowling/score, /pinball/max or /darts/score, or see /docs.";
    Problem::new(Code::NotFound, detail)
}

async fn wrong_method(method: Method) -> Problem {
    let method = crate::engine::Quote::new(method.as_str());
    Problem::new(
        Code::MethodNotAllowed,
        format!("This route does not take {method}. Use a method in the Allow header."),
    )
}
