//! Turns format 1's idempotency keys, of which there may be one for every ball, into digests.

use futures_util::TryStreamExt;
use jiff::Timestamp;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Connection};

use super::{Progress, count};
use crate::store::database::Database;
use crate::store::statement::{Argument, Columns, sql};
use crate::store::{Error, IdempotencyKey, unquoted};

/// On SQLite, the time to bind a statement's arguments grows with the square of their number.
const ROWS_IN_INSERT: usize = 32;

/// Digests come in random order, and would each touch another page of an index. So they wait in a
/// table that has none, and each index is then filled in its own order.
pub async fn move_all(
    database: &Database,
    connection: &mut AnyConnection,
    progress: &Progress,
) -> Result<(), Error> {
    let total = count("format_1_receipts", connection).await?;
    if total == 0 {
        return Ok(());
    }
    progress.begin_counting("reading idempotency keys", total);
    let create = "CREATE TABLE digests
        (digest BIGINT, fingerprint BIGINT, game BIGINT, version BIGINT, at BIGINT, is_opening BIGINT)";
    sql!(create).run(connection).await?;
    fill_digests(database, connection, progress).await?;

    progress.begin("sorting idempotency keys");
    sql!("DROP INDEX receipts_by_game").run(connection).await?;
    let sorted = "INSERT INTO idempotency_records (idempotency_key, fingerprint, game, version, at, is_opening)
        SELECT * FROM digests WHERE TRUE ORDER BY digest, game, version
        ON CONFLICT DO NOTHING; DROP TABLE digests";
    sql!(sorted).run(connection).await?;

    progress.begin("indexing idempotency keys");
    let index = "CREATE INDEX receipts_by_game ON idempotency_records (game, at)";
    sql!(index).run(connection).await.map(drop)
}

/// A second connection reads the old keys as they lie on the disk, no faster than they are written.
async fn fill_digests(
    database: &Database,
    connection: &mut AnyConnection,
    progress: &Progress,
) -> Result<(), Error> {
    let now = Timestamp::now();
    let mut reader = database.connect().await?;
    database.lift_time_limits(&mut reader).await?;
    let old = sqlx::query("SELECT * FROM format_1_receipts").fetch(&mut reader);
    let mut chunks = old.try_chunks(ROWS_IN_INSERT);
    while let Some(rows) = chunks.try_next().await.map_err(|error| error.1)? {
        let digests: Vec<_> = rows.iter().map(|row| digest(row, now)).collect::<Result<_, _>>()?;
        sql!("INSERT INTO digests VALUES ").push_rows(digests).run(connection).await?;
        progress.add(rows.len());
    }
    drop(chunks);
    Ok(reader.close().await?)
}

fn digest(old: &AnyRow, now: Timestamp) -> Result<[Argument; 6], Error> {
    let request = hex::decode(old.get::<&str>("fingerprint")?).map_err(Error::fault)?;
    let key = IdempotencyKey::of_digest(old.get("scope")?, unquoted(old.get("name")?), &request);
    Ok(key.row(old.get("game")?, old.number("version")?, now))
}
