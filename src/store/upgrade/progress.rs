//! Tells the log how far an upgrade has come, even while one statement runs for minutes.

use std::pin::pin;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::timeout;

const LOG_INTERVAL: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Progress(watch::Sender<Step>);

#[derive(Clone, Copy, Default)]
struct Step {
    name: &'static str,
    done: usize,
    total: Option<usize>,
}

impl Progress {
    pub async fn log_during<T>(&self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        loop {
            if let Ok(outcome) = timeout(LOG_INTERVAL, &mut work).await {
                return outcome;
            }
            let Step { name, done, total } = *self.0.borrow();
            match total {
                Some(total) => tracing::info!(done, total, "the upgrade is {name}"),
                None => tracing::info!("the upgrade is {name}"),
            }
        }
    }

    pub fn begin(&self, name: &'static str) {
        self.0.send_replace(Step { name, done: 0, total: None });
    }

    pub fn begin_counting(&self, name: &'static str, total: usize) {
        self.0.send_replace(Step { name, done: 0, total: Some(total) });
    }

    pub fn add(&self, done: usize) {
        self.0.send_modify(|step| step.done += done);
    }
}
