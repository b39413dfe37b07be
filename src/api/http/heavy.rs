//! The scoring routes whose body, work or answer can be large.

use std::time::Duration;

use axum::extract::Request;

use super::body::Pieces;
use super::budget::Budgets;
use super::format::Answer;
use super::limits::{KIB, SMALL_BODY};
use super::pool::Job;
use super::upload::Upload;
use super::{BlockingPool, Limits, Problem};

type Outcome = Result<Answer, Problem>;

/// A blocking pool that keeps within the budgets.
pub struct HeavyWork {
    pool: BlockingPool,
    budgets: Budgets,
    body_time: Duration,
    budget_time: Duration,
}

impl HeavyWork {
    pub fn new(limits: &Limits, budgets: Budgets) -> Self {
        Self {
            pool: BlockingPool::new(limits),
            budgets,
            body_time: limits.large_body_time,
            budget_time: limits.budget_time,
        }
    }

    /// Reads a body of up to `max_bytes`, and runs `job` on it.
    pub async fn on_body(
        &self,
        request: Request,
        max_bytes: usize,
        job: impl FnOnce(Vec<u8>) -> Outcome + Send + 'static,
    ) -> Outcome {
        let (parts, body) = request.into_parts();
        let pieces = Pieces::new(&parts.headers, body, max_bytes, self.body_time)?;
        // The socket has counted the start of it.
        let share = self.budgets.requests.share(SMALL_BODY);
        let upload = Upload::receive(pieces, share, self.budget_time).await?;
        self.run(upload.length(), || upload.consume(job)).await
    }

    /// `size` is as for [`BlockingPool::run`].
    pub async fn run(&self, size: usize, job: impl Job<Outcome>) -> Outcome {
        // The allocator keeps freed memory for a few seconds. That makes a lone client's next job quicker,
        // but adds a third to the peak of a flood. So beside a large job, all but the small ones give it back.
        let gives_back = size > 32 * KIB && self.pool.has_large_job();
        let job = move || {
            let outcome = job();
            if gives_back {
                mimalloc::collect(true);
            }
            outcome
        };
        self.check_room(self.pool.run(size, job).await??)
    }

    /// A 503 now is better than an answer that the socket would have to cut short.
    fn check_room(&self, answer: Answer) -> Outcome {
        let share = self.budgets.answers.share(SMALL_BODY);
        if share.has_room_for(answer.bytes.len()) {
            Ok(answer)
        } else {
            Err(share.refusal().into())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_large_answer_is_refused_while_unread_ones_leave_only_the_reserve() {
        let limits = Limits { answer_budget: 8 * SMALL_BODY, ..Limits::default() };
        let budgets = Budgets::new(&limits);
        let heavy = HeavyWork::new(&limits, budgets.clone());
        let is_answered =
            async |length| heavy.run(0, move || Ok(Answer::text("x".repeat(length)))).await.is_ok();
        let mut unread = budgets.answers.share(0);
        unread.grow_to(6 * SMALL_BODY).unwrap();
        assert!(is_answered(SMALL_BODY).await && !is_answered(SMALL_BODY + 1).await);
        drop(unread);
        assert!(is_answered(7 * SMALL_BODY).await);
    }
}
