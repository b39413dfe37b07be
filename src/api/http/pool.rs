//! Keeps heavy work off the threads that answer everything else.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use super::limits::{MIB, SMALL_BODY};
use super::{Code, Limits, Problem};

/// A job's size is that of a body which takes as much memory to answer. This is a 1000×1000 board's,
/// and stands for any that is larger. However many cores there are, only two such jobs run at once.
pub const LARGEST_JOB: usize = 2 * MIB;

/// Small and large jobs have a line each, so a small one never waits for a large one.
pub struct BlockingPool {
    small: Arc<Line>,
    large: Arc<Line>,
    /// The sizes of the large jobs that can still start.
    room: Arc<Semaphore>,
}

/// Its threads take the next job themselves. Handing each job to a thread leaves cores idle a fifth of the time.
struct Line {
    most_threads: usize,
    /// For the jobs that are waiting.
    places: Arc<Semaphore>,
    work: Mutex<Work>,
}

#[derive(Default)]
struct Work {
    waiting: VecDeque<Task>,
    threads: usize,
}

type Task = Box<dyn FnOnce() + Send>;

pub trait Job<T>: FnOnce() -> T + Send + 'static {}

impl<T, F: FnOnce() -> T + Send + 'static> Job<T> for F {}

impl BlockingPool {
    pub fn new(limits: &Limits) -> Self {
        let line = || {
            let places = Arc::new(Semaphore::new(limits.queued_jobs));
            Arc::new(Line { most_threads: limits.jobs, places, work: Mutex::default() })
        };
        Self { small: line(), large: line(), room: Arc::new(Semaphore::new(2 * LARGEST_JOB)) }
    }

    pub fn has_large_job(&self) -> bool {
        self.room.available_permits() < 2 * LARGEST_JOB
    }

    /// It is refused if its line is full.
    pub async fn run<T: Send + 'static>(
        &self,
        size: usize,
        job: impl Job<T>,
    ) -> Result<T, Problem> {
        let place = self.line_for(size).places.clone().try_acquire_owned().map_err(|_| {
            Problem::new(
                Code::Overloaded,
                "Too many heavy requests are waiting. Try again shortly.",
            )
        })?;
        self.wait_for(size, move || {
            drop(place);
            job()
        })
        .await
    }

    /// For work that must not be refused. It waits however long the line is.
    pub async fn wait_for<T: Send + 'static>(
        &self,
        size: usize,
        job: impl Job<T>,
    ) -> Result<T, Problem> {
        let room = self.room_for(size).await?;
        let (reply, outcome) = oneshot::channel();
        self.line_for(size).add(Box::new(move || {
            // Once begun, it runs on if its client leaves, so it must own its room.
            let _in_use = room;
            if !reply.is_closed() {
                let _ = reply.send(job());
            }
        }));
        outcome.await.map_err(|_| Problem::internal("a job panicked"))
    }

    fn line_for(&self, size: usize) -> &Arc<Line> {
        if size > SMALL_BODY { &self.large } else { &self.small }
    }

    async fn room_for(&self, size: usize) -> Result<Option<OwnedSemaphorePermit>, Problem> {
        if size <= SMALL_BODY {
            return Ok(None);
        }
        let room = self.room.clone().acquire_many_owned(size.min(LARGEST_JOB) as u32);
        room.await.map(Some).map_err(Problem::internal)
    }
}

impl Line {
    fn add(self: &Arc<Self>, task: Task) {
        let mut work = self.work();
        work.waiting.push_back(task);
        if work.threads < self.most_threads {
            work.threads += 1;
            let line = self.clone();
            tokio::task::spawn_blocking(move || {
                while let Some(task) = line.next() {
                    let _ = catch_unwind(AssertUnwindSafe(task));
                }
            });
        }
    }

    /// A thread that gets none ends.
    fn next(&self) -> Option<Task> {
        let mut work = self.work();
        let task = work.waiting.pop_front();
        work.threads -= usize::from(task.is_none());
        task
    }

    fn work(&self) -> MutexGuard<'_, Work> {
        self.work.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use axum::response::IntoResponse;
    use futures_util::{FutureExt, poll};

    use super::*;

    fn pool(jobs: usize) -> BlockingPool {
        BlockingPool::new(&Limits { jobs, queued_jobs: 1, ..Limits::default() })
    }

    async fn status(pool: &BlockingPool, size: usize, job: fn()) -> u16 {
        pool.run(size, job).await.into_response().status().as_u16()
    }

    /// Starts a job whose client then leaves. It runs until the sender is dropped.
    async fn abandoned_job(pool: &BlockingPool, size: usize) -> mpsc::Sender<()> {
        let (started, has_started) = oneshot::channel();
        let (finish, may_finish) = mpsc::channel();
        let job = pool.run(size, move || {
            started.send(()).unwrap();
            may_finish.recv()
        });
        tokio::select! {
            _ = job => panic!("the job has not been let go"),
            _ = has_started => finish,
        }
    }

    #[tokio::test]
    async fn a_full_line_refuses_jobs_of_its_own_size_and_holds_up_no_other() {
        for (size, other) in [(0, LARGEST_JOB), (LARGEST_JOB, 0)] {
            let pool = pool(1);
            let running = abandoned_job(&pool, size).await;
            let mut queued = Box::pin(status(&pool, size, || ()));
            assert!(poll!(&mut queued).is_pending());
            assert_eq!(status(&pool, size, || ()).await, 503);
            assert_eq!(status(&pool, other, || ()).await, 200);
            drop(running);
            assert_eq!(queued.await, 200);
        }
    }

    #[tokio::test]
    async fn only_large_jobs_wait_for_memory_and_the_rest_run_one_to_a_core() {
        let pool = pool(8);
        let mut running = Vec::new();
        for size in
            [[8 * LARGEST_JOB, LARGEST_JOB / 2, LARGEST_JOB / 2].as_slice(), &[0; 8]].concat()
        {
            running.push(abandoned_job(&pool, size).await);
        }
        assert!(pool.room_for(SMALL_BODY + 1).now_or_never().is_none());
    }

    #[tokio::test]
    async fn a_panic_fails_its_own_request_and_the_line_goes_on() {
        let pool = pool(1);
        assert_eq!(status(&pool, 0, || panic!("on purpose")).await, 500);
        assert_eq!(status(&pool, 0, || ()).await, 200);
    }
}
