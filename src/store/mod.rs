//! Live games in SQL. One set of queries serves SQLite and PostgreSQL.

mod connect;
mod error;
mod lanes;
mod list;
mod read;
mod record;
mod session;
mod write;

use std::time::Duration;

use sqlx::AnyPool;

pub use self::connect::OpenError;
pub use self::error::Error;
pub use self::lanes::LanePair;
pub use self::list::Filter;
pub use self::read::{Head, StoredGame};
pub use self::write::{Idempotency, Write};

/// The longest that any one operation waits for the database.
const DATABASE_TIMEOUT: Duration = Duration::from_secs(4);

pub struct Store {
    reads: AnyPool,
    /// On SQLite, a single connection: writers queue in order instead of polling for the lock.
    writes: AnyPool,
}

/// Ids and tokens are 128 random bits in hexadecimal.
fn new_secret() -> Result<String, Error> {
    let mut bits = [0; 16];
    getrandom::fill(&mut bits).map_err(|error| Error::Fault(error.to_string()))?;
    Ok(hex::encode(bits))
}

/// Anything else names nothing, and need not reach the database.
fn is_secret(text: &str) -> bool {
    text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// A transaction that is cut short is rolled back.
async fn in_time<T, E: From<Error>>(operation: impl Future<Output = Result<T, E>>) -> Result<T, E> {
    let late = |_| Err(Error::Unavailable("it did not answer in time".into()).into());
    tokio::time::timeout(DATABASE_TIMEOUT, operation).await.unwrap_or_else(late)
}
