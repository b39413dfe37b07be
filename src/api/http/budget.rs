//! A cap on the bytes that all requests together may hold.

use std::sync::Arc;

use tokio::sync::{Notify, Semaphore};

use super::limits::size;
use super::{Code, Problem};

pub struct Budget {
    free: Semaphore,
    released: Notify,
    /// The bytes of each share that are not counted, so that large ones cannot shut out small ones.
    allowance: usize,
    refusal: OverBudget,
}

/// One request's part of a budget, given back when it is dropped.
pub struct Share {
    budget: Arc<Budget>,
    taken: usize,
}

#[derive(Debug, Clone, Copy, thiserror::Error)]
#[error("The {} kept for {purpose} is in use. Try again shortly.", size(*.bytes))]
pub struct OverBudget {
    bytes: usize,
    purpose: &'static str,
}

impl Budget {
    pub fn new(bytes: usize, allowance: usize, purpose: &'static str) -> Arc<Self> {
        let refusal = OverBudget { bytes, purpose };
        Arc::new(Self { free: Semaphore::new(bytes), released: Notify::new(), allowance, refusal })
    }

    pub fn share(self: &Arc<Self>) -> Share {
        Share { budget: self.clone(), taken: 0 }
    }
}

impl Share {
    pub fn grow_to(&mut self, bytes: usize) -> Result<(), OverBudget> {
        let Budget { free, allowance, refusal, .. } = &*self.budget;
        let more = bytes.saturating_sub(allowance + self.taken);
        if more > 0 {
            let permits = u32::try_from(more).map_err(|_| *refusal)?;
            free.try_acquire_many(permits).map_err(|_| *refusal)?.forget();
            self.taken += more;
        }
        Ok(())
    }

    /// Completes once it could grow to `bytes`. Nothing is taken.
    pub async fn room_for(&self, bytes: usize) {
        let Budget { free, released, allowance, .. } = &*self.budget;
        loop {
            let release = released.notified();
            if bytes <= allowance + self.taken + free.available_permits() {
                return;
            }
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
