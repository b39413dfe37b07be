//! Requests of one kind for one id take turns, so that a crowd on one link slows only itself.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::OwnedMutexGuard;

use super::{Id, PartyId};

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Queue {
    Reads(Id),
    Changes(Id),
    /// For work on all of a party's games, so that they are in memory only once.
    Party(PartyId),
    Openings,
    LaneLinks,
    Erasures,
    Lists,
    Feed,
    Floor,
    Pings,
    TrialWrites,
}

/// Only the queues that somebody is in.
#[derive(Default)]
pub struct Queues(Mutex<HashMap<Queue, Line>>);

#[derive(Default)]
struct Line {
    front: Arc<tokio::sync::Mutex<()>>,
    length: usize,
}

/// A request's turn, which ends when it is dropped.
pub struct Turn<'a> {
    queues: &'a Queues,
    queue: Queue,
    front: Option<OwnedMutexGuard<()>>,
}

impl Queues {
    pub async fn wait(&self, queue: Queue) -> Turn<'_> {
        let front = {
            let mut lines = self.lines();
            let line = lines.entry(queue.clone()).or_default();
            line.length += 1;
            line.front.clone()
        };
        let mut turn = Turn { queues: self, queue, front: None };
        turn.front = Some(front.lock_owned().await);
        turn
    }

    fn lines(&self) -> MutexGuard<'_, HashMap<Queue, Line>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        let mut lines = self.queues.lines();
        let Some(line) = lines.get_mut(&self.queue) else { return };
        line.length -= 1;
        if line.length == 0 {
            lines.remove(&self.queue);
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::poll;

    use super::*;

    #[tokio::test]
    async fn a_queue_holds_up_only_its_own_and_is_forgotten_once_empty() {
        let queues = Queues::default();
        let first = queues.wait(Queue::Lists).await;
        let mut second = Box::pin(queues.wait(Queue::Lists));
        let mut abandoned = Box::pin(queues.wait(Queue::Lists));
        assert!(poll!(&mut second).is_pending() && poll!(&mut abandoned).is_pending());
        drop(queues.wait(Queue::Feed).await);
        drop((first, abandoned));
        drop(second.await);
        assert!(queues.lines().is_empty());
    }
}
