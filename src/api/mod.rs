//! The routes, each beside its wire types. What they share is in [`http`].

mod assets;
mod bowling;
mod darts;
mod fallback;
pub mod http;
mod league;
mod live;
mod openapi;
mod page;
mod pinball;
mod probes;

use std::sync::Arc;

use axum::Router;
use tokio_util::sync::CancellationToken;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use self::http::budget::Budgets;
use self::http::{HeavyWork, Limits};
pub use self::live::{IDEMPOTENT_REPLAYED, InvalidKey, Keys, Live, LiveGames};

/// What the handlers share.
pub struct AppState {
    limits: Limits,
    heavy: HeavyWork,
    live: LiveGames,
    stopping: CancellationToken,
}

impl AppState {
    pub fn new(
        limits: Limits,
        budgets: Budgets,
        live: LiveGames,
        stopping: CancellationToken,
    ) -> Self {
        Self { heavy: HeavyWork::new(&limits, budgets), limits, live, stopping }
    }
}

impl AsRef<Limits> for AppState {
    fn as_ref(&self) -> &Limits {
        &self.limits
    }
}

pub type Routes = OpenApiRouter<Arc<AppState>>;

/// Every route, together with the server's own in `extra`, and their documentation.
pub fn router(state: AppState, extra: Routes) -> Router {
    let (router, document) = Routes::with_openapi(openapi::front_matter())
        .routes(routes!(bowling::score))
        .routes(routes!(bowling::stats::stats))
        .routes(routes!(league::score))
        .routes(routes!(pinball::max))
        .routes(routes!(pinball::play))
        .routes(routes!(pinball::judge))
        .merge(darts::routes())
        .merge(live::routes())
        .routes(routes!(probes::health))
        .routes(routes!(probes::readiness))
        .merge(extra)
        .split_for_parts();
    let document = openapi::complete(document);
    let router = router.merge(openapi::router(&document)).merge(page::router());
    fallback::add_to(router, &document).with_state(Arc::new(state))
}
