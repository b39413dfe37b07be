//! Opens a database: checks that it will do, and brings it up to date.

use std::path::Path;
use std::sync::Arc;

use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::postgres::PgConnectOptions;
use sqlx::{AnyConnection, ConnectOptions, Connection, Row, SqlSafeStr};
use url::Url;

use super::database::Database;
use super::readers::Readers;
use super::sqlite_file::{self, SqliteFile};
use super::statement::sql;
use super::upgrade::{self, Progress};
use super::url::{Location, parse};
use super::writer::Writer;
use super::{Error, OpenError, Store, with_db_timeout};

/// Databases hold their checksums, so none is ever edited.
const MIGRATIONS: [(&str, &str); 5] = [
    ("games", include_str!("migrations/1_games.sql")),
    ("parties", include_str!("migrations/2_parties.sql")),
    ("epochs", include_str!("migrations/3_epochs.sql")),
    ("people", include_str!("migrations/4_people.sql")),
    ("persons", include_str!("migrations/5_persons.sql")),
];

impl Store {
    /// It waits without a limit for another server that is upgrading the same database.
    pub async fn open(url: &str) -> Result<Self, OpenError> {
        let (database, sqlite) = match parse(url)? {
            Location::Sqlite { path, may_create } => {
                let (database, kept) = open_sqlite(&path, may_create).await?;
                (database, Some(kept))
            }
            Location::Postgres(url) => (open_postgres(&url).await?, None),
        };
        let readers = Readers::new(database.clone());
        Ok(Self {
            readers,
            writer: Writer::start(database, sqlite),
            queues: Default::default(),
            recent: Default::default(),
            last_format: Default::default(),
        })
    }
}

async fn open_sqlite(
    path: &Path,
    may_create: bool,
) -> Result<(Database, AnyConnection), OpenError> {
    let path = std::path::absolute(path).map_err(|_| OpenError::Url)?;
    tracing::info!(?path, "opening the SQLite database");
    let path = sqlite_file::find_or_create(&path, may_create)?;
    let file_url = Url::from_file_path(&path).map_err(|()| OpenError::Url)?;
    let url = format!("sqlite://{}", file_url.path()).parse().map_err(|_| OpenError::Url)?;
    let mut database = Database::new(&url)?;
    let mut connection = database.connect().await?;
    // An upgrade sorts more than fits in memory, and this folder may be the only writable one.
    let folder = path.parent().unwrap_or(&path).to_string_lossy().replace('\'', "''");
    let spill = format!("PRAGMA temp_store = FILE; PRAGMA temp_store_directory = '{folder}'");
    sql!(spill).run(&mut connection).await?;
    // The rows that it copies were checked before, and in random order each check would be a read.
    sql!("PRAGMA foreign_keys = OFF; PRAGMA cache_size = -8000").run(&mut connection).await?;
    migrate(&database, &mut connection).await?;
    sql!("PRAGMA foreign_keys = ON; PRAGMA cache_size = -2000").run(&mut connection).await?;
    // It now only runs checkpoints. They block writes, so it gives up quickly.
    sql!("PRAGMA busy_timeout = 50; PRAGMA wal_checkpoint(TRUNCATE)").run(&mut connection).await?;
    database.file = Some(Arc::new(SqliteFile::new(&path)));
    Ok((database, connection))
}

async fn open_postgres(url: &Url) -> Result<Database, OpenError> {
    let options = PgConnectOptions::from_url(url).map_err(|_| OpenError::Url)?;
    let socket = options.get_socket().and_then(|folder| folder.to_str());
    let (host, name) = (socket.unwrap_or(options.get_host()), options.get_database());
    tracing::info!(host, name, "opening the PostgreSQL database");
    let database = Database::new(url)?;
    let mut connection = with_db_timeout(database.connect()).await?;
    let encoding = text_of("SHOW server_encoding", &mut connection).await?;
    if !matches!(&*encoding, "UTF8" | "SQL_ASCII") {
        return Err(OpenError::Encoding(encoding));
    }
    if with_db_timeout(is_pooled_by_transaction(&database, &mut connection)).await? {
        return Err(OpenError::TransactionPooler);
    }
    database.lift_time_limits(&mut connection).await?;
    migrate(&database, &mut connection).await?;
    connection.close().await.map_err(Error::from)?;
    Ok(database)
}

/// Such a pooler lets two clients share a session, or moves one between sessions. Their prepared
/// statements would then be mixed up.
async fn is_pooled_by_transaction(
    database: &Database,
    own: &mut AnyConnection,
) -> Result<bool, Error> {
    const SESSION: &str = "SELECT pg_backend_pid()::text";
    let mut other = database.connect().await?;
    let first = text_of(SESSION, own).await?;
    let mut is_pooled = text_of(SESSION, &mut other).await? == first;
    for _ in 0..3 {
        is_pooled |= text_of(SESSION, own).await? != first;
    }
    other.close().await?;
    Ok(is_pooled)
}

async fn text_of(query: &'static str, connection: &mut AnyConnection) -> Result<String, Error> {
    let rows = sql!(query).run(connection).await?;
    Ok(rows.first().map(|row| row.try_get(0)).transpose()?.unwrap_or_default())
}

async fn migrate(database: &Database, connection: &mut AnyConnection) -> Result<(), OpenError> {
    let migrations = MIGRATIONS.into_iter().zip(1..).map(|((name, text), version)| {
        Migration::new(version, name.into(), MigrationType::Simple, text.into_sql_str(), false)
    });
    let mut migrator = Migrator::with_migrations(migrations.collect());
    // A later release may add to the schema while this one still runs beside it.
    migrator.set_ignore_missing(true);
    let progress = Progress::default();
    progress.begin("changing the tables, or waiting for another server");
    let work = async {
        if !database.is_sqlite {
            // Migration 3 updates a table that has no key, which a publication would forbid.
            migrator.run_direct(Some(2), connection, false).await?;
            let is_next = "SELECT 1 FROM _sqlx_migrations HAVING max(version) = 2";
            // At any other time, a table of this name is somebody else's.
            if !sql!(is_next).run(connection).await?.is_empty() {
                sql!("ALTER TABLE IF EXISTS feed REPLICA IDENTITY FULL").run(connection).await?;
            }
        }
        migrator.run_direct(None, connection, false).await?;
        Ok(upgrade::finish(database, connection, &progress).await?)
    };
    progress.log_during(work).await
}
