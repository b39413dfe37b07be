//! Live games: `/bowling/games`, `/bowling/lanes`, `/bowling/changes`, `/bowling/bowlers` and `/qr`.

mod access;
mod answer;
mod arrival;
mod bowlers;
mod change;
mod decide;
mod erasure;
mod event;
mod feed;
mod games;
mod headers;
mod history;
mod keys;
mod lanes;
mod league_match;
mod list;
mod opening;
mod past;
mod path;
mod pipeline;
mod play;
mod players;
mod qr;
mod refusals;
mod series;
mod startup;
mod time;
mod values;
mod view;
mod watch;
mod watchers;

use std::convert::Infallible;
use std::sync::Arc;

use axum::response::Response;
use utoipa_axum::routes;

pub use self::access::Need;
pub use self::headers::{IDEMPOTENT_REPLAYED, Tags};
pub use self::keys::{InvalidKey, Keys};
use self::refusals::{check_are_readable, no_game_on};
pub use self::startup::LiveGames;
use self::watchers::Watchers;
use super::Routes;
use crate::api::http::{BlockingPool, Limits, Problem};
use crate::engine::live::Lane;
use crate::store::{Attempt, Error, Games, Head, Id, Lookup, Queue, Store, StoredGame};

/// What the live routes share. Without it they are off.
pub struct Live {
    keys: Keys,
    store: Store,
    watchers: Watchers,
    /// Their own, so that a flood of boards or seasons cannot turn the desk away.
    pool: BlockingPool,
}

impl Live {
    pub fn new(keys: Keys, store: Store, limits: &Limits) -> Arc<Self> {
        Arc::new(Self {
            keys,
            store,
            watchers: Watchers::new(limits),
            pool: BlockingPool::new(limits),
        })
    }

    /// Keeps event streams up to date, for as long as it is polled.
    pub async fn update_streams(&self) -> Infallible {
        self.watchers.run(&self.store).await
    }

    pub fn open_streams(&self) -> usize {
        self.watchers.open_streams()
    }

    pub async fn database_is_up(&self) -> bool {
        self.store.is_up().await
    }

    pub async fn close(&self) {
        self.store.close().await;
    }

    /// For a request that only reads, and needs no more than this.
    async fn look_up(&self, id: &Id) -> Result<Lookup, Error> {
        self.store.queued(Queue::Reads(id.clone()), self.store.look_up(id, None)).await
    }

    /// All the games of the party that `id` names. The caller has its turn among the id's reads.
    async fn party_of(&self, id: &Id) -> Result<(Head, Games), Problem> {
        let resolved = self.store.look_up(id, None).await?.resolved;
        let Some(head) = resolved.head else { return Err(no_game_on(&resolved)) };
        let _turn = self.store.turn(Queue::Party(head.party)).await;
        let games = self.store.party(head.party).await?;
        check_are_readable(&games)?;
        Ok((head, games))
    }

    /// Answers a request that only reads a game, within its turn, if `check` lets it.
    ///
    /// `respond` also gets the lane whose id named the game.
    async fn read<F: Future<Output = Result<Response, Problem>>>(
        &self,
        id: &Id,
        check: impl Fn(&Lookup) -> Result<(), Problem>,
        respond: impl FnOnce(Option<Lane>, Arc<StoredGame>) -> F,
    ) -> Result<Response, Problem> {
        let read = async {
            loop {
                let lookup = self.store.look_up(id, None).await?;
                check(&lookup)?;
                let head =
                    lookup.resolved.head.as_ref().ok_or_else(|| no_game_on(&lookup.resolved))?;
                match self.store.game(head).await {
                    Ok(Attempt::Done(stored)) => {
                        return respond(lookup.resolved.lane, stored).await;
                    }
                    Ok(Attempt::Conflict) => {}
                    Err(error @ Error::Unreadable { .. }) => return Err(Problem::internal(error)),
                    Err(error) => return Err(error.into()),
                }
            }
        };
        self.store.queued(Queue::Reads(id.clone()), read).await
    }
}

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(opening::open, list::all))
        .routes(routes!(watch::show, games::edit, games::delete))
        .routes(routes!(watch::follow))
        .routes(routes!(play::roll))
        .routes(routes!(play::correct))
        .routes(routes!(play::undo))
        .routes(routes!(play::finish))
        .routes(routes!(play::next))
        .routes(routes!(players::join))
        .routes(routes!(players::edit, players::remove))
        .routes(routes!(players::substitute))
        .routes(routes!(series::show))
        .routes(routes!(history::history))
        .routes(routes!(league_match::read))
        .routes(routes!(games::token))
        .routes(routes!(lanes::floor))
        .routes(routes!(lanes::link, lanes::revoke))
        .routes(routes!(lanes::rotate))
        .routes(routes!(access::show))
        .routes(routes!(feed::changes))
        .routes(routes!(list::of_bowler))
        .routes(routes!(bowlers::stats, erasure::bowler))
        .routes(routes!(erasure::players))
        .routes(routes!(qr::encode))
}
