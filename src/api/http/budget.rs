//! Caps on the bytes that all requests together, and all answers together, may hold.

use std::sync::Arc;

use tokio::sync::{Notify, Semaphore};

use super::limits::size;
use super::{Code, Limits, Problem};

/// The kernel holds the start of each upload that waits for room, and a container is charged for that.
const MOST_WAITERS: usize = 128;

#[derive(Clone)]
pub struct Budgets {
    pub requests: Arc<Budget>,
    pub answers: Arc<Budget>,
}

pub struct Budget {
    free: Semaphore,
    released: Notify,
    waiters: Semaphore,
    /// The bytes that heavy requests leave alone, so that a flood of them cannot shut out the rest.
    reserve: usize,
    refusal: OverBudget,
}

/// One request's part of a budget, given back when it is dropped.
pub struct Share {
    budget: Arc<Budget>,
    /// Its first bytes, which are not counted.
    allowance: usize,
    taken: usize,
}

#[derive(Debug, Clone, Copy, thiserror::Error)]
#[error("The {} kept for {purpose} is in use. Try again shortly.", size(*.bytes))]
pub struct OverBudget {
    bytes: usize,
    purpose: &'static str,
}

impl Budgets {
    pub fn new(limits: &Limits) -> Self {
        Self {
            requests: Budget::new(limits.request_budget, "large requests"),
            answers: Budget::new(limits.answer_budget, "unread answers"),
        }
    }
}

impl Budget {
    fn new(bytes: usize, purpose: &'static str) -> Arc<Self> {
        Arc::new(Self {
            free: Semaphore::new(bytes),
            released: Notify::new(),
            waiters: Semaphore::new(MOST_WAITERS),
            reserve: bytes / 4,
            refusal: OverBudget { bytes, purpose },
        })
    }

    pub fn share(self: &Arc<Self>, allowance: usize) -> Share {
        Share { budget: self.clone(), allowance, taken: 0 }
    }
}

impl Share {
    pub fn grow_to(&mut self, bytes: usize) -> Result<(), OverBudget> {
        let more = self.lacks(bytes);
        if more > 0 {
            let permits = u32::try_from(more).map_err(|_| self.refusal())?;
            self.budget.free.try_acquire_many(permits).map_err(|_| self.refusal())?.forget();
            self.taken += more;
        }
        Ok(())
    }

    /// Whether it could grow to `bytes` and leave the reserve alone.
    pub fn has_room_for(&self, bytes: usize) -> bool {
        let Budget { free, reserve, .. } = &*self.budget;
        self.lacks(bytes) <= free.available_permits().saturating_sub(*reserve)
    }

    /// Completes once it has that room, unless too many are waiting. Nothing is taken.
    pub async fn room_for(&self, bytes: usize) -> Result<(), OverBudget> {
        loop {
            let release = self.budget.released.notified();
            if self.has_room_for(bytes) {
                return Ok(());
            }
            let _waiting = self.budget.waiters.try_acquire().map_err(|_| self.refusal())?;
            release.await;
        }
    }

    pub fn refusal(&self) -> OverBudget {
        self.budget.refusal
    }

    pub fn release(&mut self) {
        if self.taken > 0 {
            self.budget.free.add_permits(std::mem::take(&mut self.taken));
            self.budget.released.notify_waiters();
        }
    }

    fn lacks(&self, bytes: usize) -> usize {
        bytes.saturating_sub(self.allowance + self.taken)
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.release();
    }
}

impl From<OverBudget> for Problem {
    fn from(refusal: OverBudget) -> Self {
        Problem::new(Code::Overloaded, refusal)
    }
}
