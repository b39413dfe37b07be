//! The statements that write a batch of commits, inside a transaction.

use std::collections::HashSet;

use sqlx::AnyConnection;

use super::database::Database;
use super::statement::{Columns, Statement, sql};
use super::{Attempt, Commit, Credential, Error};

/// Takes either many [plain](Commit::is_plain) commits, whose losers write nothing, or one other
/// commit, which the caller must roll back if it meets a conflict.
pub async fn write(
    database: &Database,
    connection: &mut AnyConnection,
    commits: &[&Commit],
) -> Result<Vec<Attempt>, Error> {
    let lost = || Ok(vec![Attempt::Conflict; commits.len()]);
    for new_game in commits.iter().flat_map(|commit| &commit.new_games) {
        if new_game.run(connection).await?.is_empty() {
            return lost();
        }
    }
    let mut claimed = claim(database, connection, commits).await?;
    let mut attempts = Vec::new();
    let mut winners = Vec::new();
    for &commit in commits {
        if commit.claims.iter().all(|claim| claimed.remove(&claim.game)) {
            attempts.push(Attempt::Done(()));
            winners.push(commit);
        } else {
            attempts.push(Attempt::Conflict);
        }
    }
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
    Ok(attempts)
}

/// Raises the games' versions, and gives the keys of those that were still as they were read.
async fn claim(
    database: &Database,
    connection: &mut AnyConnection,
    commits: &[&Commit],
) -> Result<HashSet<i64>, Error> {
    // Of two claims on one game, only the first is sent, and only the first can win.
    let mut seen = HashSet::new();
    let claims =
        commits.iter().flat_map(|commit| &commit.claims).filter(|claim| seen.insert(claim.game));
    // Each game gets its own position in the feed, counted `back` from the last one.
    let rows: Vec<_> = claims
        .enumerate()
        .map(|(back, claim)| [claim.game.into(), claim.from.into(), claim.to.into(), back.into()])
        .collect();
    if rows.is_empty() {
        return Ok(HashSet::new());
    }
    let mut update = sql!("WITH claims (game, was, becomes, back) AS (VALUES ")
        .push_rows(rows)
        .push(
        ") UPDATE games SET version = becomes, position = (SELECT last_position FROM feed_head) - back
         FROM claims WHERE opened = game AND version = was",
    );
    if !database.is_sqlite {
        // A game that something else has locked loses, and the rest go on without it.
        update = update.push(
            " AND opened IN (
            SELECT opened FROM games WHERE opened IN (SELECT game FROM claims) FOR UPDATE SKIP LOCKED)",
        );
    }
    let claimed = update.push(" RETURNING opened").run(connection).await?;
    claimed.iter().map(|row| row.get("opened")).collect()
}

fn insert_changes(commits: &[&Commit]) -> Option<Statement> {
    let mut changes = commits.iter().flat_map(|commit| &commit.changes).peekable();
    changes.peek()?;
    let rows = changes.map(|change| {
        [
            change.game.into(),
            change.version.into(),
            change.stamp.at.into(),
            change.stamp.by.map(Credential::name).into(),
            change.record.as_str().into(),
            change.idempotency_key.into(),
            change.idempotency_key.map(|key| key.fingerprint).into(),
        ]
    });
    Some(
        sql!(
            "INSERT INTO changes (game, version, made_at, made_by, record_json, idempotency_key, fingerprint) VALUES "
        )
        .push_rows(rows),
    )
}
