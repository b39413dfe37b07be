use sqlx::error::ErrorKind;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("there is no such game")]
    NoSuchGame,
    #[error("the game's successor has been deleted")]
    NextGameDeleted,
    #[error("another game has lane {0}")]
    LaneTaken(u16),
    #[error("the idempotency key was used for another request")]
    KeyReused,
    #[error("the database cannot be reached: {0}")]
    Unavailable(String),
    #[error("the database cannot write: {0}")]
    Full(String),
    #[error("the store is at fault: {0}")]
    Fault(String),
}

/// SQLite's FULL, IOERR_WRITE (a quota) and IOERR_SHMSIZE, and PostgreSQL's disk_full.
const FULL: [&str; 4] = ["13", "778", "4874", "53100"];

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        use sqlx::Error::{Database, Io, PoolClosed, PoolTimedOut, Protocol, Tls, WorkerCrashed};
        let cause = error.to_string();
        match error {
            Database(error) if error.code().is_some_and(|code| FULL.contains(&&*code)) => {
                Self::Full(cause)
            }
            Database(error) if error.kind() == ErrorKind::Other => Self::Unavailable(cause),
            Io(_) | Tls(_) | Protocol(_) | PoolTimedOut | PoolClosed | WorkerCrashed => {
                Self::Unavailable(cause)
            }
            _ => Self::Fault(cause),
        }
    }
}
