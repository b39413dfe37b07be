//! Live games are off, or wait for their store to open, or are on.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::SetOnce;
use tokio::time::timeout;

use super::Live;
use crate::api::http::{Code, Problem};

/// An ordinary start takes far less, so a client that does not wait for `/readyz` is still answered.
const GRACE: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub enum LiveGames {
    Off,
    /// It is set once the store is open.
    On(Arc<SetOnce<Arc<Live>>>),
}

impl LiveGames {
    pub async fn check_is_ready(&self) -> Result<(), Problem> {
        let Self::On(live) = self else { return Ok(()) };
        Ok(live.get().ok_or_else(still_opening)?.store.check_is_usable().await?)
    }

    pub fn if_open(&self) -> Option<&Arc<Live>> {
        match self {
            Self::On(live) => live.get(),
            Self::Off => None,
        }
    }

    pub(super) async fn get(&self) -> Result<Arc<Live>, Problem> {
        let Self::On(live) = self else {
            let detail = "Live games are off. To turn them on, start alley with ALLEY_API_KEY set to a secret of 16 characters or more.";
            return Err(Problem::new(Code::LiveGamesOff, detail));
        };
        let live = timeout(GRACE, live.wait()).await.map_err(|_| still_opening())?;
        live.store.check_has_not_moved()?;
        Ok(live.clone())
    }
}

fn still_opening() -> Problem {
    let detail = "The database is still being opened or upgraded, and nothing was changed. The log shows how far it is.";
    Problem::new(Code::DatabaseUnavailable, detail)
}
