//! Opens a database and brings its schema up to date. All that differs between the two is here.

use std::fs::OpenOptions;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::migrate::MigrateError;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyConnection, AnyPool, Connection};

use super::{DATABASE_TIMEOUT, Store};

const SQLITE_SETUP: &str = "PRAGMA busy_timeout = 3000; PRAGMA journal_mode = WAL; \
    PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY";
/// A replica that freezes in mid-write must not keep its game locked.
const POSTGRES_SETUP: &str =
    "SET idle_in_transaction_session_timeout = '10s'; SET lock_timeout = '10s'";

/// None of these repeats the URL, which may hold a password.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("its URL must start with sqlite:// or postgres://")]
    Scheme,
    #[error("it must be a file, since games in memory would be lost")]
    InMemory,
    #[error("{path:?} cannot be made: {cause}")]
    File { path: PathBuf, cause: io::Error },
    #[error("it did not answer in time")]
    Silent,
    #[error(transparent)]
    Sql(#[from] sqlx::Error),
    #[error(transparent)]
    Migrate(#[from] MigrateError),
}

impl Store {
    pub async fn open(url: &str) -> Result<Self, OpenError> {
        sqlx::any::install_default_drivers();
        match url.split_once(':') {
            Some(("sqlite", rest)) if rest.contains(":memory:") || rest.contains("mode=memory") => {
                Err(OpenError::InMemory)
            }
            Some(("sqlite", _)) => Self::open_sqlite(url).await,
            Some(("postgres" | "postgresql", _)) => Self::open_postgres(url).await,
            _ => Err(OpenError::Scheme),
        }
    }

    /// On SQLite this folds the write-ahead log into the main file.
    pub async fn close(&self) {
        self.reads.close().await;
        self.writes.close().await;
    }

    async fn open_sqlite(url: &str) -> Result<Self, OpenError> {
        let path = url.parse::<SqliteConnectOptions>()?.get_filename().to_owned();
        create_private(&path).map_err(|cause| OpenError::File { path, cause })?;
        migrate(url, SQLITE_SETUP).await?;
        let open = |connections| {
            pool(SQLITE_SETUP)
                .max_connections(connections)
                .test_before_acquire(false)
                .connect_lazy(url)
        };
        Ok(Self { reads: open(4)?, writes: open(1)? })
    }

    async fn open_postgres(url: &str) -> Result<Self, OpenError> {
        migrate(url, "SET lock_timeout = 0").await?;
        // Without a limit on this check, a connection to a host that has vanished would keep its
        // place in the pool until TCP gave up.
        let pool: AnyPool = pool(POSTGRES_SETUP)
            .max_connections(10)
            .after_release(|connection, _| {
                Box::pin(async {
                    let ping =
                        tokio::time::timeout(Duration::from_secs(1), connection.ping()).await;
                    ping.unwrap_or(Err(sqlx::Error::PoolTimedOut)).map(|()| true)
                })
            })
            .connect_lazy(url)?;
        Ok(Self { reads: pool.clone(), writes: pool })
    }
}

fn pool(setup: &'static str) -> AnyPoolOptions {
    AnyPoolOptions::new().acquire_timeout(DATABASE_TIMEOUT).after_connect(move |connection, _| {
        Box::pin(async move { sqlx::raw_sql(setup).execute(connection).await.map(drop) })
    })
}

/// On a connection of its own: a pool would hide the reason for a failure behind its retries.
async fn migrate(url: &str, setup: &'static str) -> Result<(), OpenError> {
    let connecting = tokio::time::timeout(2 * DATABASE_TIMEOUT, AnyConnection::connect(url));
    let mut connection = connecting.await.map_err(|_| OpenError::Silent)??;
    sqlx::raw_sql(setup).execute(&mut connection).await?;
    let mut migrator = sqlx::migrate!("src/store/migrations");
    // Migrations only add, so an older replica can start beside a newer one.
    migrator.set_ignore_missing(true).run_direct(None, &mut connection, false).await?;
    Ok(connection.close().await?)
}

/// The file holds tokens. SQLite gives its log the same permissions.
fn create_private(path: &Path) -> io::Result<()> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(path) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}
