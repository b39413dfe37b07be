//! Keeps heavy work off the threads that answer everything else.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{Code, Limits, Problem};

pub struct BlockingPool {
    slots: Arc<Semaphore>,
    /// Large jobs line up here first, so a small one never waits behind a whole queue of them.
    large_slots: Arc<Semaphore>,
    queue: Semaphore,
    slot_count: usize,
    queue_length: usize,
}

pub trait Job<T>: FnOnce() -> T + Send + 'static {}

impl<T, F: FnOnce() -> T + Send + 'static> Job<T> for F {}

impl BlockingPool {
    pub fn new(limits: &Limits) -> Self {
        Self {
            slots: Arc::new(Semaphore::new(limits.jobs)),
            large_slots: Arc::new(Semaphore::new(limits.jobs)),
            queue: Semaphore::new(limits.queued_jobs),
            slot_count: limits.jobs,
            queue_length: limits.queued_jobs,
        }
    }

    pub fn is_in_use(&self) -> bool {
        self.slots.available_permits() < self.slot_count
    }

    /// It is refused if the queue is full.
    pub async fn run<T: Send + 'static>(&self, job: impl Job<T>) -> Result<T, Problem> {
        run_holding(self.queue_for(take(&self.slots)).await?, job).await
    }

    /// The same for a job that takes long.
    pub async fn run_large<T: Send + 'static>(&self, job: impl Job<T>) -> Result<T, Problem> {
        let both = async { Ok((take(&self.large_slots).await?, take(&self.slots).await?)) };
        run_holding(self.queue_for(both).await?, job).await
    }

    /// For work that must not be refused. It waits however long the queue is.
    pub async fn wait_for<T: Send + 'static>(&self, job: impl Job<T>) -> Result<T, Problem> {
        run_holding(take(&self.slots).await?, job).await
    }

    async fn queue_for<T>(
        &self,
        slots: impl Future<Output = Result<T, Problem>>,
    ) -> Result<T, Problem> {
        let _waiting = self.queue.try_acquire().map_err(|_| {
            let detail = format!(
                "{} heavy requests are already waiting. Try again shortly.",
                self.queue_length
            );
            Problem::new(Code::Overloaded, detail)
        })?;
        slots.await
    }
}

async fn take(slots: &Arc<Semaphore>) -> Result<OwnedSemaphorePermit, Problem> {
    slots.clone().acquire_owned().await.map_err(Problem::internal)
}

/// The job runs on if its client leaves, so it must own the slots that it is using.
async fn run_holding<T: Send + 'static>(
    slots: impl Send + 'static,
    job: impl Job<T>,
) -> Result<T, Problem> {
    let running = tokio::task::spawn_blocking(move || {
        let _in_use = slots;
        job()
    });
    running.await.map_err(Problem::internal)
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use axum::response::IntoResponse;
    use futures_util::poll;
    use tokio::sync::oneshot;

    use super::*;

    fn pool(queued_jobs: usize) -> BlockingPool {
        BlockingPool::new(&Limits { jobs: 1, queued_jobs, ..Limits::default() })
    }

    async fn status(pool: &BlockingPool, job: fn()) -> u16 {
        pool.run(job).await.into_response().status().as_u16()
    }

    #[tokio::test]
    async fn a_job_keeps_its_slot_after_its_client_leaves() {
        let pool = pool(1);
        let (started, has_started) = oneshot::channel();
        let (finish, may_finish) = mpsc::channel();
        let abandoned = pool.run(move || {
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
    async fn a_small_job_goes_ahead_of_waiting_large_ones() {
        let pool = pool(3);
        let (log, order) = mpsc::channel();
        let job = |name| {
            let log = log.clone();
            move || log.send(name).unwrap()
        };
        let busy = pool.slots.acquire().await;
        let mut all = Box::pin(async {
            tokio::try_join!(
                biased;
                pool.run_large(job("first")),
                pool.run_large(job("second")),
                pool.run(job("small")),
            )
        });
        assert!(poll!(&mut all).is_pending());
        drop(busy);
        assert!(all.await.is_ok());
        assert_eq!(order.try_iter().collect::<Vec<_>>(), ["first", "small", "second"]);
    }

    #[tokio::test]
    async fn a_panic_fails_its_own_request_and_frees_the_slot() {
        let pool = pool(1);
        assert_eq!(status(&pool, || panic!("on purpose")).await, 500);
        assert_eq!(status(&pool, || ()).await, 200);
    }
}
