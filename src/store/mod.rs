//! Live games in SQL. One set of queries serves SQLite and PostgreSQL.
//!
//! A change is read, decided and then committed, with no database lock held in between. The commit names
//! the versions that were read, and if another has got in first the caller reads again.

mod batch;
mod commit;
mod credential;
mod database;
mod erase;
mod error;
mod feed;
mod game;
mod head;
mod health;
mod id;
mod idempotency;
mod lanes;
mod list;
mod open;
mod queue;
mod readers;
mod recent;
mod record;
mod resolve;
mod sqlite_file;
mod statement;
mod upgrade;
mod url;
mod writer;

use std::sync::Arc;
use std::time::Duration;

pub use self::commit::Commit;
pub use self::credential::Credential;
pub use self::erase::Erased;
pub use self::error::{Error, OpenError};
pub use self::feed::Cursor;
pub use self::game::{Games, StoredGame};
pub use self::head::Head;
use self::health::LastFormat;
pub use self::id::{Id, PartyId};
pub use self::idempotency::{IdempotencyKey, Outcome, unquoted};
pub use self::lanes::{Floor, LaneLink};
pub use self::list::{Filter, Page};
pub use self::queue::Queue;
use self::queue::{Queues, Turn};
use self::readers::Readers;
use self::recent::RecentGames;
pub use self::resolve::{Lookup, ResolvedId};
use self::writer::Writer;

/// The longest that a request waits for the database.
const DATABASE_TIMEOUT: Duration = Duration::from_secs(4);

pub struct Store {
    readers: Arc<Readers>,
    writer: Writer,
    queues: Queues,
    recent: RecentGames,
    last_format: LastFormat,
}

#[must_use]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attempt<T = ()> {
    Done(T),
    /// Another commit got in first. Nothing was written, so read again and decide again.
    Conflict,
}

impl<T> Attempt<T> {
    pub fn map<U>(self, outcome: impl FnOnce(T) -> U) -> Attempt<U> {
        match self {
            Self::Done(done) => Attempt::Done(outcome(done)),
            Self::Conflict => Attempt::Conflict,
        }
    }

    /// The same attempt, with this outcome if it is done.
    pub fn with<U>(self, outcome: U) -> Attempt<U> {
        self.map(|_| outcome)
    }
}

impl Store {
    /// For work that already has a time limit. The turn lasts until it is dropped.
    pub async fn turn(&self, queue: Queue) -> Turn<'_> {
        self.queues.wait(queue).await
    }

    /// Runs `work` once the requests ahead of it in `queue` have finished.
    pub async fn queued<T, E: From<Error>>(
        &self,
        queue: Queue,
        work: impl Future<Output = Result<T, E>>,
    ) -> Result<T, E> {
        with_db_timeout(async {
            let _turn = self.turn(queue).await;
            work.await
        })
        .await
    }

    /// The same for work that another commit can overtake. It is tried again for as long as it meets a conflict.
    pub async fn retry<T, E: From<Error>, F: Future<Output = Result<Attempt<T>, E>>>(
        &self,
        queue: Queue,
        attempt: impl Fn() -> F,
    ) -> Result<T, E> {
        self.queued(queue, async {
            let mut longest_pause_ms = 1;
            loop {
                if let Attempt::Done(outcome) = attempt().await? {
                    return Ok(outcome);
                }
                // At random, so that two replicas do not keep meeting.
                tokio::time::sleep(Duration::from_millis(fastrand::u64(..longest_pause_ms))).await;
                longest_pause_ms = (2 * longest_pause_ms).min(50);
            }
        })
        .await
    }

    /// Completes once this server has tried a write since the last call.
    pub async fn committed(&self) {
        self.writer.committed().await;
    }

    /// On SQLite this folds the write-ahead log into the main file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

async fn with_db_timeout<T, E: From<Error>>(
    work: impl Future<Output = Result<T, E>>,
) -> Result<T, E> {
    let late = |_| Err(Error::Unavailable("it did not answer in time".into()).into());
    tokio::time::timeout(DATABASE_TIMEOUT, work).await.unwrap_or_else(late)
}
