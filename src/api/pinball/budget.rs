//! A cap on the bytes that all requests together may hold.

use std::sync::Arc;

use tokio::sync::Semaphore;

use crate::api::http::limits::{SMALL_BODY, size};
use crate::api::http::{Code, Problem};

pub struct Budget {
    free: Semaphore,
    bytes: usize,
    what: &'static str,
}

/// One request's part of a budget, given back when it is dropped.
pub struct Share {
    budget: Arc<Budget>,
    taken: usize,
}

impl Budget {
    pub fn new(bytes: usize, what: &'static str) -> Arc<Self> {
        Arc::new(Self { free: Semaphore::new(bytes), bytes, what })
    }

    pub fn share(self: &Arc<Self>) -> Share {
        Share { budget: self.clone(), taken: 0 }
    }
}

impl Share {
    /// The first [`SMALL_BODY`] bytes are free, so that large boards cannot shut out small ones.
    pub fn grow_to(&mut self, bytes: usize) -> Result<(), Problem> {
        let Budget { free, bytes: limit, what } = &*self.budget;
        let more = bytes.saturating_sub(SMALL_BODY + self.taken);
        let permit = u32::try_from(more)
            .ok()
            .and_then(|more| free.try_acquire_many(more).ok())
            .ok_or_else(|| {
                let detail = format!(
                    "The {} kept for large pinball {what} is in use. Try again shortly.",
                    size(*limit)
                );
                Problem::new(Code::Overloaded, detail)
            })?;
        permit.forget();
        self.taken += more;
        Ok(())
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.budget.free.add_permits(self.taken);
    }
}
