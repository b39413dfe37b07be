use std::fmt::Display;
use std::io;
use std::path::PathBuf;

use sqlx::error::DatabaseError;
use sqlx::migrate::MigrateError;
use sqlx::sqlite::SqliteError;

use crate::engine::Quote;

#[derive(Debug, Clone, thiserror::Error)]
pub enum Error {
    #[error("there is no such game")]
    NoSuchGame,
    #[error("the idempotency key was used for another request")]
    KeyReused,
    #[error("the cursor is from a state that the database no longer has")]
    StaleCursor,
    /// The message leaves out the id, which is a secret.
    #[error("the game opened at {opened} has a change that this release cannot read")]
    Unreadable { id: String, opened: i64 },
    /// Trying again may help.
    #[error("the database cannot be reached: {0}")]
    Unavailable(String),
    #[error("{0:?} was deleted, moved or replaced while in use. Restart alley")]
    FileGone(PathBuf),
    #[error("a later release has upgraded it to stored format {0}. Run that release")]
    LaterFormat(i64),
    #[error("the database cannot write: {0}")]
    Full(String),
    /// Trying again will not help.
    #[error("the store is at fault: {0}")]
    Fault(String),
}

/// None of these repeats the URL, which may hold a password.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("its URL must be like sqlite://FILE or postgres://USER:PASSWORD@HOST/DATABASE")]
    Url,
    #[error("it must be a file, since games in memory would be lost")]
    InMemory,
    #[error(
        "the parameter {name} in its URL would not be honoured. Remove it; the URL may have {known}"
    )]
    Parameter { name: Quote, known: String },
    #[error(
        "its password seems to have a character that a URL reserves. Write ? as %3F, / as %2F, # as %23, & as %26 and @ as %40, and use no parameter but {known}"
    )]
    UnescapedPassword { known: String },
    #[error("{0} must be disable, allow, prefer, require or verify-full")]
    SslMode(&'static str),
    #[error(
        "{0} would not be honoured. Unset it, and use sslmode=verify-full for a checked connection"
    )]
    Variable(&'static str),
    #[error("sslrootcert would not be checked. Set sslmode=verify-full")]
    UncheckedRoot,
    #[error("sslmode=verify-ca would accept anyone's public certificate. Set sslmode=verify-full")]
    UncheckedName,
    #[error(
        "{0:?} does not exist. Check the folder and its volume, or leave out mode=rw to make a new database"
    )]
    NoFile(PathBuf),
    #[error("{path:?} cannot be written: {cause}")]
    File { path: PathBuf, cause: io::Error },
    #[error("its encoding is {0}, which cannot hold every name. Create it with ENCODING 'UTF8'")]
    Encoding(String),
    #[error("it is behind a pooler in transaction mode. Use session mode, or connect directly")]
    TransactionPooler,
    #[error(transparent)]
    Store(#[from] Error),
    #[error(transparent)]
    Migrate(#[from] MigrateError),
}

impl Error {
    pub(super) fn fault(cause: impl Display) -> Self {
        Self::Fault(cause.to_string())
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        use sqlx::Error::{Database, Io, Protocol, Tls, WorkerCrashed};
        let kind = match &error {
            Database(error) => kind_of(&**error),
            Io(_) | Tls(_) | Protocol(_) | WorkerCrashed => Self::Unavailable,
            _ => Self::Fault,
        };
        kind(error.to_string())
    }
}

fn kind_of(error: &dyn DatabaseError) -> fn(String) -> Error {
    let code = error.code().unwrap_or_default();
    if error.try_downcast_ref::<SqliteError>().is_some() {
        return match code.parse::<u32>().unwrap_or_default() {
            // FULL, IOERR_WRITE (a quota) and IOERR_SHMSIZE.
            13 | 778 | 4874 => Error::Full,
            // BUSY, LOCKED, NOMEM, IOERR, CANTOPEN and PROTOCOL, with their extended codes.
            code if matches!(code & 0xff, 5..=7 | 10 | 14 | 15) => Error::Unavailable,
            _ => Error::Fault,
        };
    }
    // Connections, conflicts, resources, operators, the system, a standby, and two timeouts.
    const TRANSIENT: [&str; 8] = ["08", "40", "53", "57", "58", "25006", "25P03", "55P03"];
    match &*code {
        "53100" => Error::Full,
        code if TRANSIENT.iter().any(|class| code.starts_with(class)) => Error::Unavailable,
        _ => Error::Fault,
    }
}
