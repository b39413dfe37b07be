//! Keeps heavy work off the threads that answer everything else, and its memory in bounds.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::Request;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::body::Pieces;
use super::budget::{Budget, Share};
use super::format::Answer;
use super::limits::{LARGE_BODY, SMALL_BODY};
use super::upload::Upload;
use super::{Code, Limits, Problem};

pub struct BlockingPool {
    body_time: Duration,
    budget_time: Duration,
    bodies: Arc<Budget>,
    answers: Arc<Budget>,
    slots: Arc<Semaphore>,
    /// Large bodies line up here first, so a small one never waits behind a whole queue of them.
    large_slots: Arc<Semaphore>,
    queue: Semaphore,
    queue_length: usize,
}

impl BlockingPool {
    pub fn new(limits: &Limits) -> Self {
        Self {
            body_time: limits.large_body_time,
            budget_time: limits.budget_time,
            bodies: Budget::new(limits.body_budget, SMALL_BODY, "large bodies"),
            answers: Budget::new(limits.answer_budget, SMALL_BODY, "large answers"),
            slots: Arc::new(Semaphore::new(limits.jobs)),
            large_slots: Arc::new(Semaphore::new(limits.jobs)),
            queue: Semaphore::new(limits.queued_jobs),
            queue_length: limits.queued_jobs,
        }
    }

    /// Reads the body, and runs `job` on it on a blocking thread.
    pub async fn run<F>(&self, request: Request, job: F) -> Result<Answer, Problem>
    where
        F: FnOnce(Vec<u8>) -> Result<Answer, Problem> + Send + 'static,
    {
        let (parts, body) = request.into_parts();
        let pieces = Pieces::new(&parts.headers, body, LARGE_BODY, self.body_time)?;
        let upload = Upload::receive(pieces, self.bodies.share(), self.budget_time).await?;
        self.enqueue(upload.is_large(), || upload.consume(job)).await
    }

    /// For a request that is small, but whose work or answer can be large.
    pub async fn work<F>(&self, job: F) -> Result<Answer, Problem>
    where
        F: FnOnce() -> Result<Answer, Problem> + Send + 'static,
    {
        self.enqueue(false, job).await
    }

    /// For work that must not be refused. It waits however long the queue is.
    pub async fn wait_for<T, F>(&self, job: F) -> Result<T, Problem>
    where
        T: Send + 'static,
        F: FnOnce() -> T + Send + 'static,
    {
        run_holding(take(&self.slots).await?, job).await
    }

    async fn enqueue<F>(&self, is_large: bool, job: F) -> Result<Answer, Problem>
    where
        F: FnOnce() -> Result<Answer, Problem> + Send + 'static,
    {
        let place = self.queue.try_acquire().map_err(|_| {
            let detail = format!(
                "{} heavy requests are already waiting. Try again shortly.",
                self.queue_length
            );
            Problem::new(Code::Overloaded, detail)
        })?;
        let large_slot = if is_large { Some(take(&self.large_slots).await?) } else { None };
        let slot = take(&self.slots).await?;
        drop(place);
        self.charge(run_holding((slot, large_slot), job).await??)
    }

    /// A small body can have a long answer, which stays in memory until its client has read it.
    fn charge(&self, mut answer: Answer) -> Result<Answer, Problem> {
        let mut share = self.answers.share();
        share.grow_to(answer.bytes.len())?;
        answer.bytes = Bytes::from_owner(Charged { bytes: answer.bytes, _share: share });
        Ok(answer)
    }
}

async fn take(slots: &Arc<Semaphore>) -> Result<OwnedSemaphorePermit, Problem> {
    slots.clone().acquire_owned().await.map_err(Problem::internal)
}

/// The job runs on if its client leaves, so it must own the slots that it is using.
async fn run_holding<T: Send + 'static>(
    slots: impl Send + 'static,
    job: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Problem> {
    let running = tokio::task::spawn_blocking(move || {
        let _in_use = slots;
        job()
    });
    running.await.map_err(Problem::internal)
}

struct Charged {
    bytes: Bytes,
    _share: Share,
}

impl AsRef<[u8]> for Charged {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use axum::response::IntoResponse;
    use futures_util::future::join_all;
    use futures_util::poll;
    use tokio::sync::oneshot;

    use super::*;

    fn pool() -> BlockingPool {
        BlockingPool::new(&Limits {
            jobs: 1,
            queued_jobs: 1,
            answer_budget: SMALL_BODY,
            ..Limits::default()
        })
    }

    async fn status(pool: &BlockingPool, job: fn(Vec<u8>) -> Result<Answer, Problem>) -> u16 {
        pool.run(Request::default(), job).await.into_response().status().as_u16()
    }

    fn small(_: Vec<u8>) -> Result<Answer, Problem> {
        Ok(Answer::text(String::new()))
    }

    fn large(_: Vec<u8>) -> Result<Answer, Problem> {
        Ok(Answer::text("x".repeat(2 * SMALL_BODY)))
    }

    #[tokio::test]
    async fn a_job_keeps_its_slot_after_its_client_leaves() {
        let pool = pool();
        let (started, has_started) = oneshot::channel();
        let (finish, may_finish) = mpsc::channel();
        let abandoned = pool.run(Request::default(), move |bytes| {
            started.send(()).unwrap();
            may_finish.recv().unwrap();
            small(bytes)
        });
        tokio::select! {
            _ = abandoned => panic!("the job has not been let go"),
            _ = has_started => {}
        }

        let mut queued = Box::pin(status(&pool, small));
        assert!(poll!(&mut queued).is_pending());
        assert_eq!(status(&pool, small).await, 503);
        finish.send(()).unwrap();
        assert_eq!(queued.await, 200);
    }

    #[tokio::test]
    async fn a_small_body_goes_ahead_of_waiting_large_ones() {
        let pool = BlockingPool::new(&Limits { jobs: 1, ..Limits::default() });
        let (log, order) = mpsc::channel();
        let send = |length| {
            let log = log.clone();
            pool.run(Request::new(vec![0; length].into()), move |bytes| {
                log.send(bytes.len()).unwrap();
                small(bytes)
            })
        };
        let busy = pool.slots.acquire().await;
        let mut all = Box::pin(join_all([100_000, 200_000, 1].map(send)));
        assert!(poll!(&mut all).is_pending());
        drop(busy);
        all.await;
        assert_eq!(order.try_iter().collect::<Vec<_>>(), [100_000, 1, 200_000]);
    }

    #[tokio::test]
    async fn a_panic_fails_its_own_request_and_frees_the_slot() {
        let pool = pool();
        assert_eq!(status(&pool, |_| panic!("on purpose")).await, 500);
        assert_eq!(status(&pool, small).await, 200);
    }

    #[tokio::test]
    async fn an_unread_answer_holds_its_budget() {
        let pool = pool();
        let unread = pool.run(Request::default(), large).await;
        assert_eq!((status(&pool, large).await, status(&pool, small).await), (503, 200));
        drop(unread);
        assert_eq!(status(&pool, large).await, 200);
    }
}
