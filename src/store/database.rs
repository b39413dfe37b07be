//! Connections, and the little that differs between SQLite and PostgreSQL while running.

use std::sync::Arc;

use sqlx::any::{AnyConnectOptions, AnyRow};
use sqlx::{AnyConnection, ConnectOptions, Connection, Row};
use url::Url;

use super::Error;
use super::sqlite_file::SqliteFile;
use super::statement::{Statement, sql};

/// On macOS, only `fullfsync` makes a sync reach the disk. Elsewhere it does nothing.
const SQLITE_SETUP: &str = "PRAGMA busy_timeout = 3000; PRAGMA journal_mode = WAL; \
    PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY; \
    PRAGMA journal_size_limit = 8388608";

/// The server gives up before we do, so that an abandoned statement does not keep its connection.
/// A replica that freezes in mid-write loses its locks before the others run out of time.
const POSTGRES_SETUP: &str = "SET default_transaction_isolation = 'read committed'; \
    SET statement_timeout = '3s'; SET idle_in_transaction_session_timeout = '2s'; \
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'; \
    SHOW transaction_read_only";

#[derive(Clone)]
pub struct Database {
    options: AnyConnectOptions,
    pub is_sqlite: bool,
    /// Set once SQLite's database is open.
    pub file: Option<Arc<SqliteFile>>,
}

pub struct Session {
    pub connection: AnyConnection,
    /// A new connection may have reached a restored database, so its first commit begins an epoch.
    pub has_committed: bool,
}

impl Database {
    pub fn new(url: &Url) -> Result<Self, Error> {
        sqlx::any::install_default_drivers();
        let options = AnyConnectOptions::from_url(url)?.disable_statement_logging();
        Ok(Self { options, is_sqlite: url.scheme() == "sqlite", file: None })
    }

    pub fn check_has_not_moved(&self) -> Result<(), Error> {
        self.file.as_ref().map_or(Ok(()), |file| file.check_has_not_moved())
    }

    pub async fn connect(&self) -> Result<AnyConnection, Error> {
        self.check_has_not_moved()?;
        let mut connection = self.options.connect().await?;
        if self.is_sqlite {
            sql!(SQLITE_SETUP).run(&mut connection).await?;
            return Ok(connection);
        }
        // A standby answers, but is behind and takes no writes, so no connection to one is kept.
        let settings = sql!(POSTGRES_SETUP).run(&mut connection).await?;
        if settings.last().map(|row| row.try_get::<&str, _>(0)).transpose()? == Some("on") {
            return Err(Error::Unavailable("it is read-only, as a standby is".into()));
        }
        Ok(connection)
    }

    /// For an upgrade, whose statements may take minutes. Only PostgreSQL has such limits.
    pub async fn lift_time_limits(&self, connection: &mut AnyConnection) -> Result<(), Error> {
        if !self.is_sqlite {
            let lift = "SET statement_timeout = 0; SET idle_in_transaction_session_timeout = '60s'";
            sql!(lift).run(connection).await?;
        }
        Ok(())
    }

    /// Runs `statement` on the `idle` connection, or on a new one if that has gone bad while idle.
    ///
    /// Callers keep a connection only after a success. Dropping one ends its transaction.
    pub async fn run_first(
        &self,
        idle: Option<Session>,
        statement: &Statement,
    ) -> Result<(Session, Vec<AnyRow>), Error> {
        if let Some(mut session) = idle {
            match statement.run(&mut session.connection).await {
                Ok(rows) => return Ok((session, rows)),
                // The statement failed, not the connection. A second try that ran out of our time
                // would go on waiting in PostgreSQL, as one connection too many.
                Err(error) if session.connection.ping().await.is_ok() => return Err(error),
                Err(_) => {}
            }
        }
        let mut connection = self.connect().await?;
        let rows = statement.run(&mut connection).await?;
        Ok((Session { connection, has_committed: false }, rows))
    }
}
