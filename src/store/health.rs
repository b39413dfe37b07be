//! Whether the database can be relied on, for the probes and the metrics.

use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use sqlx::any::AnyRow;
use tokio::time::timeout;

use super::statement::{Columns, sql};
use super::{Commit, Error, Queue, Store, with_db_timeout};

/// The stored format that this release writes.
pub const FORMAT: i64 = 5;
/// Well within the second that Kubernetes gives a probe.
const PROBE_TIME: Duration = Duration::from_millis(250);

/// The stored format, as it was when the database last said.
#[derive(Default)]
pub struct LastFormat(AtomicI64);

impl Store {
    /// It asks the database nothing.
    pub fn check_has_not_moved(&self) -> Result<(), Error> {
        self.readers.database.check_has_not_moved()
    }

    /// Fails only for what this server will never get past. An outage would take every replica
    /// out of its load balancer at once, and the scoring routes with them.
    pub async fn check_is_usable(&self) -> Result<(), Error> {
        let _ = timeout(PROBE_TIME, self.read_format()).await;
        self.check_has_not_moved()?;
        check_format(self.last_format.0.load(Ordering::Relaxed))
    }

    /// Whether it can be read and written. After a failed write it tries one, so that an idle server recovers.
    pub async fn is_up(&self) -> bool {
        let check = async {
            check_format(self.read_format().await?)?;
            let _turn = self.turn(Queue::TrialWrites).await;
            if self.writer.is_failing() { self.try_writing().await } else { Ok(()) }
        };
        with_db_timeout(check).await.is_ok()
    }

    async fn read_format(&self) -> Result<i64, Error> {
        let read = self.readers.fetch(sql!("SELECT format FROM feed_head"));
        let format = format_in(&self.queued(Queue::Pings, read).await?)?;
        self.last_format.0.store(format, Ordering::Relaxed);
        Ok(format)
    }

    /// It changes no game, but needs the same rights as a ball.
    async fn try_writing(&self) -> Result<(), Error> {
        let commit = Commit::of([sql!(
            "UPDATE games SET version = version WHERE FALSE;
             INSERT INTO changes SELECT * FROM changes WHERE FALSE"
        )]);
        self.commit(commit).await.map(drop)
    }
}

/// From the row of `feed_head`.
pub fn format_in(rows: &[AnyRow]) -> Result<i64, Error> {
    rows.last().ok_or_else(|| Error::fault("the feed has no head"))?.get("format")
}

pub fn check_format(format: i64) -> Result<(), Error> {
    if format > FORMAT { Err(Error::LaterFormat(format)) } else { Ok(()) }
}
