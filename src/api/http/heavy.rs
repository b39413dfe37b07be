//! The scoring routes whose body, work or answer can be large.

use std::time::Duration;

use axum::extract::Request;

use super::body::Pieces;
use super::budget::Budgets;
use super::format::Answer;
use super::limits::{MIB, SMALL_BODY};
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
        if !upload.is_large() {
            return self.run(|| upload.consume(job)).await;
        }
        let job = self.freeing_memory(true, || upload.consume(job));
        self.check_room(self.pool.run_large(job).await??)
    }

    /// For a request that is small, but whose work or answer can be large.
    pub async fn run(&self, job: impl Job<Outcome>) -> Outcome {
        self.check_room(self.pool.run(self.freeing_memory(false, job)).await??)
    }

    /// The allocator keeps freed memory for a few seconds. That makes a lone client's next job quicker,
    /// but adds a third to the peak of a flood. So in a crowd, each large job gives it back.
    fn freeing_memory<J: Job<Outcome>>(
        &self,
        has_large_body: bool,
        job: J,
    ) -> impl Job<Outcome> + use<J> {
        let is_crowded = self.pool.is_in_use();
        move || {
            let outcome = job();
            let has_large_answer = outcome.as_ref().is_ok_and(|answer| answer.bytes.len() > MIB);
            if is_crowded && (has_large_body || has_large_answer) {
                mimalloc::collect(true);
            }
            outcome
        }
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
            async |length| heavy.run(move || Ok(Answer::text("x".repeat(length)))).await.is_ok();
        let mut unread = budgets.answers.share(0);
        unread.grow_to(6 * SMALL_BODY).unwrap();
        assert!(is_answered(SMALL_BODY).await && !is_answered(SMALL_BODY + 1).await);
        drop(unread);
        assert!(is_answered(7 * SMALL_BODY).await);
    }
}
