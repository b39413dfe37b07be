//! The statements that write a batch of commits, inside a transaction.

use std::collections::HashSet;

use sqlx::{AnyConnection, Row};

use super::Error;
use super::commit::Commit;
use super::database::Database;
use super::statement::{Statement, sql};

/// Takes a place in the feed for each game. Its row lock also puts all replicas' writes in order.
pub fn advance_feed(commits: &[&Commit]) -> String {
    let places: usize = commits.iter().map(|commit| commit.claims.len()).sum();
    format!("UPDATE feed SET last = last + {places}")
}

/// Whether each commit won. They are all plain, or there is one, which must be rolled back if it lost.
pub async fn write(
    database: &Database,
    connection: &mut AnyConnection,
    commits: &[&Commit],
) -> Result<Vec<bool>, Error> {
    let lost = || Ok(vec![false; commits.len()]);
    for new_game in commits.iter().flat_map(|commit| &commit.new_games) {
        if new_game.run(connection).await?.is_empty() {
            return lost();
        }
    }
    let won = claim(database, connection, commits).await?;
    let winners: Vec<_> =
        commits.iter().zip(&won).filter(|(_, won)| **won).map(|(commit, _)| *commit).collect();
    if let Some(insert) = insert_changes(&winners) {
        insert.run(connection).await?;
    }
    for update in winners.iter().flat_map(|commit| &commit.updates) {
        update.run(connection).await?;
    }
    for guard in winners.iter().flat_map(|commit| &commit.guards) {
        if guard.run(connection).await?.is_empty() {
            return lost();
        }
    }
    Ok(won)
}

async fn claim(
    database: &Database,
    connection: &mut AnyConnection,
    commits: &[&Commit],
) -> Result<Vec<bool>, Error> {
    // Of two claims on one game, only the first is sent, and only the first can win.
    let mut seen = HashSet::new();
    let claims =
        commits.iter().flat_map(|commit| &commit.claims).filter(|claim| seen.insert(claim.game));
    let rows: Vec<_> = claims
        .enumerate()
        .map(|(back, claim)| [claim.game.into(), claim.from.into(), claim.to.into(), back.into()])
        .collect();
    let mut claimed = HashSet::new();
    if !rows.is_empty() {
        let update =
            sql!("WITH claims (game, was, becomes, back) AS (VALUES ").push_rows(rows).push(
                ") UPDATE games SET version = becomes, changed = (SELECT last FROM feed) - back
             FROM claims WHERE opened = game AND version = was",
            );
        // A game that something else has locked loses, and the rest go on without it.
        let unlocked = " AND opened IN (
            SELECT opened FROM games WHERE opened IN (SELECT game FROM claims) FOR UPDATE SKIP LOCKED)";
        let update = update.push(if database.is_sqlite { "" } else { unlocked });
        for row in update.push(" RETURNING opened").run(connection).await? {
            claimed.insert(row.try_get::<i64, _>(0)?);
        }
    }
    Ok(commits
        .iter()
        .map(|commit| commit.claims.iter().all(|claim| claimed.remove(&claim.game)))
        .collect())
}

fn insert_changes(commits: &[&Commit]) -> Option<Statement> {
    let mut changes = commits.iter().flat_map(|commit| &commit.changes).peekable();
    changes.peek()?;
    let rows = changes.map(|change| {
        [
            change.game.into(),
            change.version.into(),
            change.at.as_microsecond().into(),
            change.record.as_str().into(),
            change.receipt.map(|receipt| receipt.key).into(),
            change.receipt.map(|receipt| receipt.fingerprint).into(),
        ]
    });
    Some(
        sql!("INSERT INTO changes (game, version, at, record, receipt, fingerprint) VALUES ")
            .push_rows(rows),
    )
}
