//! Keeps every event stream up to date.
//!
//! The watchers of an id share one channel that holds its latest event. One task re-reads the
//! watched versions a few times a second, and a local write wakes it early. That covers other
//! replicas, slow readers, and a handler that is dropped just after its commit.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::body::Bytes;
use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore, watch};
use tokio::time::{sleep, timeout};

use super::event::GameEvent;
use crate::api::http::{Code, Limits, Problem};
use crate::store::{Error, Head, Store};

const POLL_EVERY: Duration = Duration::from_millis(200);
/// Lets a burst of writes share one reading.
const REST: Duration = Duration::from_millis(10);

pub struct Watchers {
    channels: Mutex<HashMap<String, watch::Sender<Shown>>>,
    written: Notify,
    seats: Arc<Semaphore>,
    max_streams: usize,
    max_per_link: usize,
}

/// One stream's place.
pub struct Seat {
    channel: watch::Receiver<Shown>,
    _place: OwnedSemaphorePermit,
}

#[derive(Default)]
struct Shown {
    head: Option<Head>,
    /// Written once, and shared by all who watch.
    event: Bytes,
}

impl Watchers {
    pub fn new(limits: &Limits) -> Self {
        Self {
            channels: Mutex::default(),
            written: Notify::new(),
            seats: Arc::new(Semaphore::new(limits.streams)),
            max_streams: limits.streams,
            max_per_link: limits.streams_per_link,
        }
    }

    pub fn seat(&self, id: &str) -> Result<Seat, Problem> {
        let full = |whose, limit| {
            Problem::new(
                Code::Overloaded,
                format!("This {whose} has its limit of {limit} event streams. Try again shortly."),
            )
        };
        let place =
            self.seats.clone().try_acquire_owned().map_err(|_| full("server", self.max_streams))?;
        let mut channels = self.channels();
        let channel = channels.entry(id.into()).or_default();
        if channel.receiver_count() >= self.max_per_link {
            return Err(full("link", self.max_per_link));
        }
        Ok(Seat { channel: channel.subscribe(), _place: place })
    }

    pub fn wake(&self) {
        self.written.notify_one();
    }

    /// Never returns.
    pub async fn feed(&self, store: &Store) {
        let mut was_failing = false;
        loop {
            let _ = timeout(POLL_EVERY, self.written.notified()).await;
            let outcome = self.refresh(store).await;
            if let (Err(error), false) = (&outcome, was_failing) {
                tracing::warn!(cause = error.to_string(), "event streams are held up");
            }
            was_failing = outcome.is_err();
            sleep(REST).await;
        }
    }

    async fn refresh(&self, store: &Store) -> Result<(), Error> {
        self.channels().retain(|_, channel| !channel.is_closed());
        let ids: Vec<_> = self.channels().keys().cloned().collect();
        let heads = store.heads(&ids).await?;
        let mut outcome = Ok(());
        for id in &ids {
            let Some(&head) = heads.get(id) else {
                // Its streams end with the channel.
                self.channels().remove(id);
                continue;
            };
            let stale =
                self.channels().get(id).filter(|channel| channel.borrow().head != head).cloned();
            let Some(channel) = stale else { continue };
            match event(store, head).await {
                Ok(event) => drop(channel.send_replace(Shown { head, event })),
                Err(Error::NoSuchGame) => {}
                // One unreadable game must not hold up the rest.
                Err(error @ Error::Fault(_)) => outcome = Err(error),
                Err(error) => return Err(error),
            }
        }
        outcome
    }

    fn channels(&self) -> MutexGuard<'_, HashMap<String, watch::Sender<Shown>>> {
        self.channels.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Seat {
    /// Starts with the channel's event if that is `head`. If not, a newer one is on its way.
    pub fn begin_at(&mut self, head: Option<Head>) {
        if head.is_some() && self.channel.borrow().head == head {
            self.channel.mark_changed();
        }
    }

    /// `None` once the id stands for nothing.
    pub async fn next_event(&mut self) -> Option<Bytes> {
        self.channel.changed().await.ok()?;
        Some(self.channel.borrow_and_update().event.clone())
    }
}

async fn event(store: &Store, head: Option<Head>) -> Result<Bytes, Error> {
    let Some(head) = head else { return Ok(GameEvent::Vacant.to_bytes()) };
    Ok(GameEvent::from(&store.load(head).await?).to_bytes())
}
