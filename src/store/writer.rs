//! The one task that writes. It commits together whatever is waiting, so balls share a sync.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Connection, Row};
use tokio::sync::{Notify, mpsc, oneshot};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::database::{Database, Session};
use super::health::{check_format, format_in};
use super::statement::sql;
use super::{Attempt, Commit, Error, batch, feed, with_db_timeout};

/// Each length of batch is a statement to prepare and keep, so there are not many.
const MAX_BATCH: usize = 32;
const SCRUB_RETRY: Duration = Duration::from_secs(1);

pub struct Writer {
    jobs: mpsc::Sender<Job>,
    status: Arc<Status>,
    closing: CancellationToken,
    task: TaskTracker,
}

#[derive(Default)]
struct Status {
    committed: Notify,
    /// The latest write failed.
    is_failing: AtomicBool,
}

struct Job {
    commit: Commit,
    outcome: oneshot::Sender<Result<Attempt, Error>>,
}

struct Task {
    database: Database,
    session: Option<Session>,
    /// It stays open so that SQLite never removes the log itself.
    checkpointer: Option<AnyConnection>,
    /// SQLite's log holds something that has been erased.
    owes_scrub: bool,
    next_scrub: Instant,
    status: Arc<Status>,
}

impl Writer {
    pub fn start(database: Database, checkpointer: Option<AnyConnection>) -> Self {
        let (jobs, waiting) = mpsc::channel(8 * MAX_BATCH);
        let status = Arc::new(Status::default());
        let closing = CancellationToken::new();
        // The last run may have ended between an erasure and its scrub.
        let owes_scrub = checkpointer.is_some();
        let writing = Task {
            database,
            session: None,
            checkpointer,
            owes_scrub,
            next_scrub: Instant::now(),
            status: status.clone(),
        };
        let task = TaskTracker::new();
        task.spawn(writing.run(waiting, closing.clone()));
        task.close();
        Self { jobs, status, closing, task }
    }

    pub async fn commit(&self, commit: Commit) -> Result<Attempt, Error> {
        let stopped = || Error::Unavailable("the store has closed".into());
        let (outcome, told) = oneshot::channel();
        self.jobs.send(Job { commit, outcome }).await.map_err(|_| stopped())?;
        told.await.map_err(|_| stopped())?
    }

    pub async fn committed(&self) {
        self.status.committed.notified().await;
    }

    pub fn is_failing(&self) -> bool {
        self.status.is_failing.load(Ordering::Relaxed)
    }

    pub async fn close(&self) {
        self.closing.cancel();
        self.task.wait().await;
    }
}

impl Task {
    async fn run(mut self, mut waiting: mpsc::Receiver<Job>, closing: CancellationToken) {
        let mut jobs = Vec::new();
        loop {
            let arrivals = timeout(SCRUB_RETRY, waiting.recv_many(&mut jobs, MAX_BATCH));
            match closing.run_until_cancelled(arrivals).await {
                None | Some(Ok(0)) => break,
                Some(Ok(_)) => self.serve(std::mem::take(&mut jobs)).await,
                Some(Err(_)) => {}
            }
            if Instant::now() >= self.next_scrub {
                self.scrub().await;
            }
        }
        let writing = self.session.map(|session| session.connection);
        for connection in writing.into_iter().chain(self.checkpointer) {
            let _ = connection.close().await;
        }
    }

    async fn serve(&mut self, jobs: Vec<Job>) {
        let (plain, others): (Vec<_>, Vec<_>) =
            jobs.into_iter().partition(|job| job.commit.is_plain());
        for mut jobs in [plain].into_iter().chain(others.into_iter().map(|job| vec![job])) {
            // A request that has given up must not take effect long afterwards.
            jobs.retain(|job| !job.outcome.is_closed());
            if jobs.is_empty() {
                continue;
            }
            let commits: Vec<_> = jobs.iter().map(|job| &job.commit).collect();
            let outcomes = with_db_timeout(self.transact(&commits)).await;
            if self.checkpointer.is_some() && commits.iter().any(|commit| commit.erases) {
                self.owes_scrub = true;
                self.scrub().await;
            }
            self.status.is_failing.store(outcomes.is_err(), Ordering::Relaxed);
            self.status.committed.notify_one();
            for (index, job) in jobs.into_iter().enumerate() {
                let outcome = outcomes.as_ref().map(|attempts| attempts[index]);
                let _ = job.outcome.send(outcome.map_err(Error::clone));
            }
        }
    }

    async fn transact(&mut self, commits: &[&Commit]) -> Result<Vec<Attempt>, Error> {
        // At least one, or SQLite would write nothing for a trial, and a full disk would pass it.
        let positions = commits.iter().map(|commit| commit.claims.len()).sum::<usize>().max(1);
        let begin = feed::advance(&self.database, positions);
        let (mut session, head) = self.database.run_first(self.session.take(), &begin).await?;
        check_format(format_in(&head)?)?;
        let connection = &mut session.connection;
        if !session.has_committed {
            feed::begin_epoch(positions).run(connection).await?;
        }
        let attempts = batch::write(&self.database, connection, commits).await?;
        if attempts.contains(&Attempt::Done(())) {
            sql!("COMMIT").run(connection).await?;
            session.has_committed = true;
        } else {
            sql!("ROLLBACK").run(connection).await?;
        }
        self.session = Some(session);
        self.database.check_has_not_moved().map(|()| attempts)
    }

    /// Empties SQLite's log. A long reader, such as a backup, puts that off but holds nobody up.
    async fn scrub(&mut self) {
        let Some(connection) = &mut self.checkpointer else { return };
        if !self.owes_scrub {
            return;
        }
        let checkpoint = sql!("PRAGMA wal_checkpoint(TRUNCATE)").run(connection).await;
        let was_busy = |row: &AnyRow| !matches!(row.try_get(0), Ok(0i64));
        self.owes_scrub = checkpoint.map_or(true, |rows| rows.iter().any(was_busy));
        self.next_scrub = Instant::now() + SCRUB_RETRY;
    }
}
