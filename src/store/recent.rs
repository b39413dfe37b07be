//! The games that were used lately, so that a ball need not fetch and replay all those before it.
//!
//! Nothing here is trusted to be current. The database says which version is, on every request.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::StoredGame;

/// About 20 MiB, which is several times what a large centre has in play.
const MAX_WEIGHT: usize = 100_000;

#[derive(Default)]
pub struct RecentGames(Mutex<Kept>);

#[derive(Default)]
struct Kept {
    games: HashMap<i64, StoredGame>,
    weight: usize,
}

impl RecentGames {
    /// The game, if it is at the `version` that was made `at` this microsecond. The time matters
    /// after a restore or a failover, when a version's number can be used again.
    pub fn get(&self, key: i64, version: usize, at: i64) -> Option<StoredGame> {
        let is_current = |stored: &&StoredGame| {
            stored.times.len() == version && stored.times[version - 1].as_microsecond() == at
        };
        self.kept().games.get(&key).filter(is_current).cloned()
    }

    /// Once full it starts afresh, which costs each game in play one replay.
    pub fn keep(&self, stored: StoredGame) {
        let mut kept = self.kept();
        if kept.weight > MAX_WEIGHT {
            *kept = Kept::default();
        }
        kept.weight += weight(&stored);
        kept.weight -= kept.games.insert(stored.key, stored).as_ref().map_or(0, weight);
    }

    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A player takes about as much memory as five changes.
fn weight(stored: &StoredGame) -> usize {
    stored.game.version() + 5 * stored.game.players().len()
}
