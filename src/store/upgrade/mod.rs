//! The part of an upgrade that SQL alone cannot do.

mod format_1;
mod keys;
mod old_game;
mod parties;
mod people;
mod progress;

use sqlx::AnyConnection;

pub use self::progress::Progress;
use super::Error;
use super::database::Database;
use super::health::{FORMAT, check_format, format_in};
use super::statement::{Columns, sql};

/// The games change in one transaction. It starts with a write, which locks out other servers and
/// shows that the database is writable.
pub async fn finish(
    database: &Database,
    connection: &mut AnyConnection,
    progress: &Progress,
) -> Result<(), Error> {
    let lock = sql!("BEGIN; UPDATE feed_head SET format = format RETURNING format, records_format");
    let head = lock.run(connection).await?;
    check_format(format_in(&head)?)?;
    let format = head.first().map_or(Ok(FORMAT), |row| row.get("records_format"))?;
    if format < FORMAT {
        upgrade_records(database, connection, format, progress).await?;
    }
    progress.begin("committing");
    let first_epoch = "INSERT INTO epochs VALUES (0, $1) ON CONFLICT DO NOTHING";
    sql!(first_epoch, fastrand::i64(1..)).run(connection).await?;
    sql!("COMMIT").run(connection).await?;

    // Inside a transaction, SQLite would first copy the whole table, in case this statement failed.
    progress.begin("removing the old idempotency keys");
    sql!("DROP TABLE IF EXISTS format_1_receipts").run(connection).await?;
    Ok(())
}

/// A new database comes this way too, as one of format 1 with nothing in it.
async fn upgrade_records(
    database: &Database,
    connection: &mut AnyConnection,
    format: i64,
    progress: &Progress,
) -> Result<(), Error> {
    let games = count("games", connection).await?;
    if games > 0 {
        tracing::info!(games, "upgrading the stored games to format {FORMAT}");
    } else if format == 1 {
        tracing::warn!(
            "made a new, empty database. If you expected games, check ALLEY_DATABASE_URL"
        );
    }
    progress.begin_counting("upgrading games", games);
    parties::upgrade_all(database, connection, format, progress).await?;
    if format == 1 {
        keys::move_all(database, connection, progress).await?;
    }
    sql!("UPDATE feed_head SET records_format = $1", FORMAT).run(connection).await.map(drop)
}

async fn count(table: &'static str, connection: &mut AnyConnection) -> Result<usize, Error> {
    let rows = sql!("SELECT count(*) AS total FROM ").push(table).run(connection).await?;
    rows.first().map_or(Ok(0), |row| row.number("total"))
}
