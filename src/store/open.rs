//! Opens a database: checks that it will do, and brings it up to date.

use std::path::Path;

use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, Connection, Row, SqlSafeStr};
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
const MIGRATIONS: [(&str, &str); 3] = [
    ("games", include_str!("migrations/1_games.sql")),
    ("parties", include_str!("migrations/2_parties.sql")),
    ("epochs", include_str!("migrations/3_epochs.sql")),
];

impl Store {
    /// It waits without a limit for another server that is upgrading the same database.
    pub async fn open(url: &str) -> Result<Self, OpenError> {
        let location = parse(url)?;
        tracing::info!("opening the database");
        let (database, sqlite) = match location {
            Location::Sqlite(path) => {
                open_sqlite(&path).await.map(|(database, kept)| (database, Some(kept)))?
            }
            Location::Postgres(url) => (open_postgres(&url).await?, None),
        };
        let readers = Readers::new(database.clone());
        Ok(Self {
            readers,
            writer: Writer::start(database, sqlite),
            queues: Default::default(),
            recent: Default::default(),
        })
    }
}

async fn open_sqlite(path: &Path) -> Result<(Database, (SqliteFile, AnyConnection)), OpenError> {
    let path =
        sqlite_file::create(path).map_err(|cause| OpenError::File { path: path.into(), cause })?;
    let file_url = Url::from_file_path(&path).map_err(|()| OpenError::Url)?;
    let url = format!("sqlite://{}", file_url.path()).parse().map_err(|_| OpenError::Url)?;
    let database = Database::new(&url)?;
    let mut connection = database.connect().await?;
    // An upgrade sorts more than fits in memory, and this folder may be the only writable one.
    let folder = path.parent().unwrap_or(&path).to_string_lossy().replace('\'', "''");
    let spill = format!("PRAGMA temp_store = FILE; PRAGMA temp_store_directory = '{folder}'");
    sql!(spill).run(&mut connection).await?;
    // The rows that it copies were checked before, and in random order each check would be a read.
    sql!("PRAGMA foreign_keys = OFF; PRAGMA cache_size = -8000").run(&mut connection).await?;
    migrate(&database, &mut connection).await?;
    sql!("PRAGMA foreign_keys = ON; PRAGMA cache_size = -2000").run(&mut connection).await?;
    // From here on it only empties the log, and balls wait while it does.
    sql!("PRAGMA busy_timeout = 50; PRAGMA wal_checkpoint(TRUNCATE)").run(&mut connection).await?;
    Ok((database, (SqliteFile::new(&path), connection)))
}

async fn open_postgres(url: &Url) -> Result<Database, OpenError> {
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
        migrator.run_direct(None, connection, false).await?;
        upgrade::finish(database, connection, &progress).await
    };
    progress.log_during(work).await
}
