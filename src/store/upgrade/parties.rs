//! Rewrites the records of each old party, so that they say who is who.

use sqlx::AnyConnection;

use super::old_game::OldGame;
use super::{Progress, format_1, people};
use crate::store::Error;
use crate::store::commit::rewrite;
use crate::store::database::Database;
use crate::store::game::{GameRow, select_games};
use crate::store::statement::{Columns, sql};

pub async fn upgrade_all(
    database: &Database,
    connection: &mut AnyConnection,
    format: i64,
    progress: &Progress,
) -> Result<(), Error> {
    if !database.is_sqlite {
        // Without figures for the column `party`, each query would read every game.
        sql!("ANALYZE games").run(connection).await?;
    }
    let mut party = i64::MIN;
    loop {
        let page = "SELECT DISTINCT party FROM games WHERE party > $1 ORDER BY party LIMIT 1000";
        let page = sql!(page, party).run(connection).await?;
        if page.is_empty() {
            return Ok(());
        }
        for row in page {
            party = row.get("party")?;
            let query = sql!(select_games!("FROM games g WHERE g.party = $1"), party);
            let rows = GameRow::all(&query.run(connection).await?)?;
            upgrade_party(database, connection, format, &rows).await?;
            progress.add(rows.len());
        }
    }
}

/// A damaged game is left as it is.
async fn upgrade_party(
    database: &Database,
    connection: &mut AnyConnection,
    format: i64,
    rows: &[GameRow],
) -> Result<(), Error> {
    let (mut games, mut damaged) = (Vec::new(), Vec::new());
    for row in rows {
        match OldGame::read(row) {
            Some(old) => games.push(old),
            None => {
                tracing::error!(opened = row.key, "a game that cannot be read is passed over");
                damaged.push(row.key);
            }
        }
    }
    games.sort_by_key(|old| old.game().number());
    if format == 1 {
        format_1::link_players(&mut games);
    }
    let people = people::identify(&games);
    for old in &mut games {
        let number = old.game().number();
        old.set_people(|player| people.get(&(number, player)).copied().unwrap_or_default());
        for &version in &old.outdated {
            rewrite(old.stored.key, old.game(), version)?.run(connection).await?;
        }
    }
    if format == 1 {
        format_1::mend(database, connection, &games, &damaged).await?;
    }
    Ok(())
}
