//! Live games in SQL. One set of queries serves SQLite and PostgreSQL.
//!
//! A change is read, decided and then committed, with no lock held in between. The commit names
//! the versions that were read, and if another has got in first the caller reads again.

mod batch;
mod commit;
mod database;
mod erase;
mod error;
mod game;
mod id;
mod lanes;
mod link;
mod list;
mod open;
mod queue;
mod readers;
mod receipt;
mod recent;
mod record;
mod sqlite_file;
mod statement;
mod upgrade;
mod url;
mod writer;

use std::sync::Arc;
use std::time::Duration;

pub use self::error::{Error, OpenError};
pub use self::game::{Games, StoredGame};
pub use self::id::Id;
pub use self::lanes::{Floor, LaneLink};
pub use self::link::{FirstAnswer, Found, Link};
pub use self::list::Filter;
pub use self::queue::Queue;
use self::queue::Queues;
use self::readers::Readers;
pub use self::receipt::{Receipt, unquoted};
use self::recent::RecentGames;
use self::writer::Writer;

/// The longest that a request waits for the database.
const DATABASE_TIMEOUT: Duration = Duration::from_secs(4);

pub struct Store {
    readers: Arc<Readers>,
    writer: Writer,
    queues: Queues,
    recent: RecentGames,
}

impl Store {
    /// Waits for this request's turn in `queue`. Then repeats `attempt` for as long as it gives
    /// `None`, which means that its commit lost to another.
    pub async fn in_turn<T, E: From<Error>, F: Future<Output = Result<Option<T>, E>>>(
        &self,
        queue: Queue,
        attempt: impl Fn() -> F,
    ) -> Result<T, E> {
        in_time(async {
            let _turn = self.queues.wait(queue).await;
            let mut longest_pause_ms = 1;
            loop {
                if let Some(done) = attempt().await? {
                    return Ok(done);
                }
                // At random, so that two replicas do not keep meeting.
                tokio::time::sleep(Duration::from_millis(fastrand::u64(..longest_pause_ms))).await;
                longest_pause_ms = (2 * longest_pause_ms).min(50);
            }
        })
        .await
    }

    /// Completes once this server has committed something since the last call.
    pub async fn committed(&self) {
        self.writer.committed().await;
    }

    /// On SQLite this folds the write-ahead log into the main file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }

    /// Runs a read in its turn in `queue`.
    async fn queued<T>(
        &self,
        queue: Queue,
        read: impl Future<Output = Result<T, Error>>,
    ) -> Result<T, Error> {
        in_time(async {
            let _turn = self.queues.wait(queue).await;
            read.await
        })
        .await
    }
}

async fn in_time<T, E: From<Error>>(operation: impl Future<Output = Result<T, E>>) -> Result<T, E> {
    let late = |_| Err(Error::Unavailable("it did not answer in time".into()).into());
    tokio::time::timeout(DATABASE_TIMEOUT, operation).await.unwrap_or_else(late)
}
