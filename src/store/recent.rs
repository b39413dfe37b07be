//! The games that were used lately, so that a ball need not fetch and replay all those before it.
//!
//! Nothing here is trusted to be current. The database says which version is, on every request.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Head, StoredGame};

/// About 20 MiB, which is several times what a large centre has in play.
const MAX_WEIGHT: usize = 100_000;

#[derive(Default)]
pub struct RecentGames(Mutex<Kept>);

#[derive(Default)]
struct Kept {
    games: HashMap<i64, Arc<StoredGame>>,
    weight: usize,
}

impl RecentGames {
    /// The game, if it is in this state.
    pub fn get(&self, head: &Head) -> Option<Arc<StoredGame>> {
        self.kept().games.get(&head.key).filter(|stored| stored.head() == *head).cloned()
    }

    /// Once full it starts afresh, which costs each game in play one replay.
    pub fn keep(&self, stored: Arc<StoredGame>) {
        let mut kept = self.kept();
        if kept.weight > MAX_WEIGHT {
            *kept = Kept::default();
        }
        kept.weight += weight(&stored);
        kept.weight -= kept.games.insert(stored.key, stored).as_deref().map_or(0, weight);
    }

    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A player takes about as much memory as five balls, and a change that holds names as up to ten.
fn weight(stored: &StoredGame) -> usize {
    let game = &stored.game;
    game.version() + 5 * game.players().len() + 10 * game.edit_count()
}
