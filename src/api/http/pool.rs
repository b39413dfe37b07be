//! Keeps heavy work off the threads that answer everything else.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::limits::{MIB, SMALL_BODY};
use super::{Code, Limits, Problem};

/// A job's size is that of a body which takes as much memory to answer. This is a 1000×1000 board's,
/// and stands for any that is larger. However many cores there are, only two such jobs run at once.
pub const LARGEST_JOB: usize = 2 * MIB;

/// Small and large jobs have a line each, so a small one never waits for a large one.
pub struct BlockingPool {
    small: Line,
    large: Line,
    /// The sizes of the large jobs that can still start.
    room: Arc<Semaphore>,
    queue_length: usize,
}

struct Line {
    /// One for each core.
    slots: Arc<Semaphore>,
    queue: Semaphore,
}

pub trait Job<T>: FnOnce() -> T + Send + 'static {}

impl<T, F: FnOnce() -> T + Send + 'static> Job<T> for F {}

impl BlockingPool {
    pub fn new(limits: &Limits) -> Self {
        let line = || Line {
            slots: Arc::new(Semaphore::new(limits.jobs)),
            queue: Semaphore::new(limits.queued_jobs),
        };
        let room = Arc::new(Semaphore::new(2 * LARGEST_JOB));
        Self { small: line(), large: line(), room, queue_length: limits.queued_jobs }
    }

    pub fn has_large_job(&self) -> bool {
        self.room.available_permits() < 2 * LARGEST_JOB
    }

    /// It is refused if its line's queue is full.
    pub async fn run<T: Send + 'static>(
        &self,
        size: usize,
        job: impl Job<T>,
    ) -> Result<T, Problem> {
        let waiting = self.line_for(size).queue.try_acquire().map_err(|_| {
            let count = self.queue_length;
            let detail = format!("{count} heavy requests are already waiting. Try again shortly.");
            Problem::new(Code::Overloaded, detail)
        })?;
        let turn = self.turn(size).await?;
        drop(waiting);
        run_holding(turn, job).await
    }

    /// For work that must not be refused. It waits however long the queue is.
    pub async fn wait_for<T: Send + 'static>(
        &self,
        size: usize,
        job: impl Job<T>,
    ) -> Result<T, Problem> {
        run_holding(self.turn(size).await?, job).await
    }

    fn line_for(&self, size: usize) -> &Line {
        if size > SMALL_BODY { &self.large } else { &self.small }
    }

    async fn turn(&self, size: usize) -> Result<Turn, Problem> {
        let room = if size > SMALL_BODY {
            Some(take(&self.room, size.min(LARGEST_JOB)).await?)
        } else {
            None
        };
        Ok((room, take(&self.line_for(size).slots, 1).await?))
    }
}

/// A large job's room, and any job's slot.
type Turn = (Option<OwnedSemaphorePermit>, OwnedSemaphorePermit);

async fn take(from: &Arc<Semaphore>, count: usize) -> Result<OwnedSemaphorePermit, Problem> {
    from.clone().acquire_many_owned(count as u32).await.map_err(Problem::internal)
}

/// The job runs on if its client leaves, so it must own its turn.
async fn run_holding<T: Send + 'static>(turn: Turn, job: impl Job<T>) -> Result<T, Problem> {
    let running = tokio::task::spawn_blocking(move || {
        let _in_use = turn;
        job()
    });
    running.await.map_err(Problem::internal)
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use axum::response::IntoResponse;
    use futures_util::{FutureExt, poll};
    use tokio::sync::oneshot;

    use super::*;

    fn pool(queued_jobs: usize) -> BlockingPool {
        BlockingPool::new(&Limits { jobs: 1, queued_jobs, ..Limits::default() })
    }

    async fn status(pool: &BlockingPool, job: fn()) -> u16 {
        pool.run(0, job).await.into_response().status().as_u16()
    }

    #[tokio::test]
    async fn a_job_keeps_its_slot_after_its_client_leaves() {
        let pool = pool(1);
        let (started, has_started) = oneshot::channel();
        let (finish, may_finish) = mpsc::channel();
        let abandoned = pool.run(0, move || {
            started.send(()).unwrap();
            may_finish.recv().unwrap()
        });
        tokio::select! {
            _ = abandoned => panic!("the job has not been let go"),
            _ = has_started => {}
        }

        let mut queued = Box::pin(status(&pool, || ()));
        assert!(poll!(&mut queued).is_pending());
        assert_eq!(status(&pool, || ()).await, 503);
        finish.send(()).unwrap();
        assert_eq!(queued.await, 200);
    }

    #[tokio::test]
    async fn only_large_jobs_wait_for_memory_and_the_rest_run_one_to_a_core() {
        let pool = BlockingPool::new(&Limits { jobs: 8, ..Limits::default() });
        let as_many_as_start =
            |size| Vec::from_iter(std::iter::from_fn(|| pool.turn(size).now_or_never()));
        assert_eq!(as_many_as_start(LARGEST_JOB / 2).len(), 4);
        assert_eq!(as_many_as_start(SMALL_BODY + 1).len(), 8);
        let largest = as_many_as_start(8 * LARGEST_JOB);
        assert_eq!((largest.len(), as_many_as_start(SMALL_BODY).len()), (2, 8));
    }

    #[tokio::test]
    async fn a_full_queue_of_large_jobs_turns_no_small_one_away() {
        let pool = pool(1);
        let _running = pool.turn(LARGEST_JOB).await;
        let mut queued = Box::pin(pool.run(LARGEST_JOB, || ()));
        assert!(poll!(&mut queued).is_pending());
        assert!(pool.run(LARGEST_JOB, || ()).await.is_err());
        assert_eq!(status(&pool, || ()).await, 200);
    }

    #[tokio::test]
    async fn a_panic_fails_its_own_request_and_frees_the_slot() {
        let pool = pool(1);
        assert_eq!(status(&pool, || panic!("on purpose")).await, 500);
        assert_eq!(status(&pool, || ()).await, 200);
    }
}
