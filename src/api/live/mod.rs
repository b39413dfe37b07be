//! Live games, under `/bowling/games` and `/bowling/lanes`.

mod access;
mod attempt;
mod desk;
mod event;
mod events;
mod lanes;
mod list;
mod party;
mod play;
mod refusals;
mod view;
mod watchers;

use std::sync::Arc;

use utoipa_axum::routes;

pub use self::access::ApiKey;
use self::watchers::Watchers;
use super::Routes;
use crate::api::http::Limits;
use crate::store::Store;

/// What the live routes share. Without it they are off.
pub struct Live {
    key: ApiKey,
    store: Store,
    watchers: Watchers,
}

impl Live {
    pub fn new(key: ApiKey, store: Store, limits: &Limits) -> Arc<Self> {
        Arc::new(Self { key, store, watchers: Watchers::new(limits) })
    }

    /// Keeps event streams up to date, for as long as it is polled.
    pub async fn feed_watchers(self: Arc<Self>) {
        self.watchers.feed(&self.store).await;
    }

    pub async fn close(&self) {
        self.store.close().await;
    }
}

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(desk::open, list::list))
        .routes(routes!(events::show, desk::move_lane, desk::delete))
        .routes(routes!(events::follow))
        .routes(routes!(play::roll))
        .routes(routes!(play::correct))
        .routes(routes!(play::undo))
        .routes(routes!(play::finish))
        .routes(routes!(party::join))
        .routes(routes!(party::edit))
        .routes(routes!(party::next))
        .routes(routes!(play::history))
        .routes(routes!(lanes::pair, lanes::revoke))
}
