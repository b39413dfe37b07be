//! Keeps every event stream up to date.
//!
//! The watchers of an id share one channel that holds its latest event. One task reads the watched
//! versions a few times a second, and a local write wakes it early. That covers other replicas,
//! slow readers, and a handler that is dropped just after its commit.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore, watch};
use tokio::time::{sleep, timeout};

use super::Live;
use super::event::GameEvent;
use crate::api::http::{Code, Limits, Problem};
use crate::store::{Attempt, Error, Id, PartyId, ResolvedId, Store};

const POLL_EVERY: Duration = Duration::from_millis(200);
/// Lets a burst of writes share one reading.
const REST: Duration = Duration::from_millis(10);
/// Streams end once the database has been out of reach this long, so that no screen looks live.
const MAX_OUTAGE: Duration = Duration::from_secs(3);

pub struct Watchers {
    channels: Mutex<HashMap<Id, Channel>>,
    subscribed: Notify,
    permits: Arc<Semaphore>,
    max_streams: usize,
    max_per_link: usize,
}

/// One stream's share of a channel.
pub struct Subscription {
    receiver: watch::Receiver<Shown>,
    _permit: OwnedSemaphorePermit,
}

#[derive(Default)]
struct Channel {
    sender: watch::Sender<Shown>,
    /// For a game's own id. A party's games share one allowance of streams.
    party: Option<PartyId>,
}

#[derive(Default)]
struct Shown {
    resolved: Option<ResolvedId>,
    /// Written once, and shared by all who watch.
    event: Bytes,
}

impl Watchers {
    pub fn new(limits: &Limits) -> Self {
        Self {
            channels: Mutex::default(),
            subscribed: Notify::new(),
            permits: Arc::new(Semaphore::new(limits.streams)),
            max_streams: limits.streams,
            max_per_link: limits.streams_per_link,
        }
    }

    pub async fn subscribe(&self, id: &Id, live: &Live) -> Result<Subscription, Problem> {
        // Before the id is resolved, so that no change can fall between the two.
        let mut receiver = self.channels().entry(id.clone()).or_default().sender.subscribe();
        let resolved = live.look_up(id).await?.resolved;
        let permit = self.admit(id, &resolved)?;
        if receiver.borrow().resolved == Some(resolved) {
            receiver.mark_changed();
        }
        self.subscribed.notify_one();
        Ok(Subscription { receiver, _permit: permit })
    }

    pub fn open_streams(&self) -> usize {
        self.max_streams - self.permits.available_permits()
    }

    pub async fn run(&self, store: &Store) -> Infallible {
        let mut last_read = Instant::now();
        loop {
            tokio::select! {
                () = store.committed() => {}
                () = self.subscribed.notified() => {}
                () = sleep(POLL_EVERY) => {}
            }
            match self.refresh(store).await {
                Ok(()) => last_read = Instant::now(),
                Err(_) if last_read.elapsed() < MAX_OUTAGE => {}
                Err(error) => {
                    tracing::warn!(cause = error.to_string(), "ending the event streams");
                    self.channels().clear();
                }
            }
            sleep(REST).await;
        }
    }

    fn admit(&self, id: &Id, resolved: &ResolvedId) -> Result<OwnedSemaphorePermit, Problem> {
        let full = |whose, limit| {
            let detail =
                format!("This {whose} has its limit of {limit} event streams. Try again shortly.");
            Problem::new(Code::Overloaded, detail)
        };
        let party = match resolved {
            ResolvedId { lane: None, head: Some(head), .. } => Some(head.party),
            _ => None,
        };
        let mut channels = self.channels();
        channels.entry(id.clone()).and_modify(|channel| channel.party = party);
        let sharing = channels
            .iter()
            .filter(|&(other, channel)| other == id || party.is_some() && channel.party == party);
        let streams: usize = sharing.map(|(_, channel)| channel.sender.receiver_count()).sum();
        if streams > self.max_per_link {
            return Err(full(if party.is_some() { "party" } else { "lane" }, self.max_per_link));
        }
        // The last tenth is kept for the lanes' own screens.
        let reserved = if party.is_some() { self.max_streams / 10 } else { 0 };
        match self.permits.clone().try_acquire_owned() {
            Ok(permit) if self.permits.available_permits() >= reserved => Ok(permit),
            _ => Err(full("server", self.max_streams - reserved)),
        }
    }

    async fn refresh(&self, store: &Store) -> Result<(), Error> {
        self.channels().retain(|_, channel| !channel.sender.is_closed());
        let ids: Vec<_> = self.channels().keys().cloned().collect();
        let resolved = store.resolve_all(&ids).await?;
        for id in &ids {
            let Some(sender) = self.channels().get(id).map(|channel| channel.sender.clone()) else {
                continue;
            };
            if resolved.get(id).is_some_and(|now| sender.borrow().resolved.as_ref() == Some(now)) {
                continue;
            }
            match show(store, id).await {
                Ok(shown) => drop(sender.send_replace(shown)),
                // Its streams end with the channel, and the others go on.
                Err(Error::NoSuchGame | Error::Unreadable { .. } | Error::Fault(_)) => {
                    drop(self.channels().remove(id))
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    fn channels(&self) -> MutexGuard<'_, HashMap<Id, Channel>> {
        self.channels.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Subscription {
    /// `None` once the id stands for nothing, or the database is out of reach.
    pub async fn next_event(&mut self) -> Option<Bytes> {
        self.receiver.changed().await.ok()?;
        Some(self.receiver.borrow_and_update().event.clone())
    }
}

async fn show(store: &Store, id: &Id) -> Result<Shown, Error> {
    let read = async {
        loop {
            let resolved = store.look_up(id, None).await?.resolved;
            let event = match &resolved.head {
                Some(head) => match store.game(head).await? {
                    Attempt::Done(stored) => GameEvent::game(&stored, resolved.lane).to_bytes(),
                    Attempt::Conflict => continue,
                },
                None => GameEvent::vacant(&resolved).to_bytes(),
            };
            return Ok(Shown { resolved: Some(resolved), event });
        }
    };
    let late = |_| Err(Error::Unavailable("it did not answer in time".into()));
    timeout(MAX_OUTAGE, read).await.unwrap_or_else(late)
}
