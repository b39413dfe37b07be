//! Live games: `/bowling/games`, `/bowling/lanes`, `/bowling/changes`, `/bowling/bowlers` and `/qr`.

mod access;
mod answer;
mod bowlers;
mod change;
mod event;
mod feed;
mod games;
mod headers;
mod history;
mod lanes;
mod list;
mod path;
mod play;
mod players;
mod qr;
mod refusals;
mod view;
mod watch;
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
        .routes(routes!(games::open, list::list))
        .routes(routes!(watch::show, games::edit, games::delete))
        .routes(routes!(watch::follow))
        .routes(routes!(play::roll))
        .routes(routes!(play::correct))
        .routes(routes!(play::undo))
        .routes(routes!(play::finish))
        .routes(routes!(play::next))
        .routes(routes!(players::join))
        .routes(routes!(players::edit, players::remove))
        .routes(routes!(history::history))
        .routes(routes!(games::token))
        .routes(routes!(lanes::floor))
        .routes(routes!(lanes::link, lanes::revoke))
        .routes(routes!(feed::changes))
        .routes(routes!(bowlers::games))
        .routes(routes!(bowlers::stats, bowlers::erase))
        .routes(routes!(qr::encode))
}
