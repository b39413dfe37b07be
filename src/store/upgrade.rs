//! The part of the upgrade from stored format 1 that needs the engine.

use jiff::Timestamp;
use sqlx::{AnyConnection, Row};

use super::commit::{Commit, Derived};
use super::database::Database;
use super::game::{GameRow, select_games};
use super::statement::sql;
use super::{Error, Receipt, StoredGame, batch, unquoted};
use crate::engine::live::{Change, Entrant, Lanes, LiveGame, Party, PartyEdit};

/// All in one transaction. It starts with a write, which also shows that the database takes them.
pub async fn from_format_1(
    database: &Database,
    connection: &mut AnyConnection,
) -> Result<(), Error> {
    let lock = sql!("BEGIN; UPDATE feed SET format = format RETURNING format");
    let format =
        lock.run(connection).await?.first().map(|row| row.try_get::<i64, _>(0)).transpose()?;
    if format == Some(1) {
        let parties =
            sql!("SELECT DISTINCT party FROM games ORDER BY party").run(connection).await?;
        if !parties.is_empty() {
            tracing::info!(parties = parties.len(), "upgrading the stored games to format 2");
        }
        let now = Timestamp::now();
        move_receipts(connection, now).await?;
        for row in parties {
            upgrade_party(database, connection, row.try_get(0)?, now).await?;
        }
        sql!("DROP TABLE format_1_receipts; UPDATE feed SET format = 2").run(connection).await?;
    }
    sql!("COMMIT").run(connection).await.map(drop)
}

async fn move_receipts(connection: &mut AnyConnection, now: Timestamp) -> Result<(), Error> {
    let mut scope = String::new();
    let mut name = String::new();
    loop {
        let page = sql!(
            "SELECT scope, name, fingerprint, game, version FROM format_1_receipts
             WHERE (scope, name) > ($1, $2) ORDER BY scope, name LIMIT 1000",
            scope.as_str(),
            name.as_str(),
        );
        let rows = page.run(connection).await?;
        if rows.is_empty() {
            return Ok(());
        }
        let mut receipts = Vec::new();
        for row in rows {
            scope = row.try_get(0)?;
            name = row.try_get(1)?;
            let request = hex::decode(row.try_get::<&str, _>(2)?).map_err(Error::fault)?;
            let version = row.try_get::<i64, _>(4)?.try_into().map_err(Error::fault)?;
            let answer = row.try_get::<Option<i64>, _>(3)?.map(|game| (game, version));
            receipts.push(Receipt::of_digest(&scope, unquoted(&name), &request).row(answer, now));
        }
        let insert = sql!("INSERT INTO receipts VALUES ").push_rows(receipts);
        insert.push(" ON CONFLICT DO NOTHING").run(connection).await?;
    }
}

async fn upgrade_party(
    database: &Database,
    connection: &mut AnyConnection,
    party: i64,
    now: Timestamp,
) -> Result<(), Error> {
    let rows =
        sql!(select_games!("FROM games g WHERE g.party = $1"), party).run(connection).await?;
    let mut before: Vec<_> = match GameRow::all(&rows)?.iter().map(GameRow::replay).collect() {
        Ok(games) => games,
        Err(error) => {
            tracing::error!(cause = error.to_string(), "a party is not upgraded");
            return Ok(());
        }
    };
    before.sort_by_key(|stored: &StoredGame| stored.game.number());
    let mut games: Vec<LiveGame> = Vec::new();
    for StoredGame { game, .. } in &before {
        games.push(games.last().map_or_else(|| game.clone(), |previous| following(previous, game)));
    }
    let Some(mut mended) = Party::of(games) else { return Ok(()) };
    mended.relink();

    let release =
        sql!("UPDATE lanes SET game = NULL, party = NULL WHERE party = $1 RETURNING lane", party);
    let held = release.run(connection).await?;
    let is_held = |lanes: Lanes| {
        held.iter()
            .any(|row| row.try_get::<i64, _>(0).is_ok_and(|lane| lane == i64::from(lanes.first.0)))
    };
    if !mended.latest().lanes().is_none_or(is_held) {
        mended
            .edit(PartyEdit { closed: Some(true), ..PartyEdit::default() })
            .map_err(Error::fault)?;
    }

    let mut commit = Commit::default();
    for (old, game) in before.iter().zip(mended.into_games()) {
        commit.update(old, &Derived::default(), game, now)?;
    }
    sql!(batch::advance_feed(&[&commit])).run(connection).await?;
    match batch::write(database, connection, &[&commit]).await?[..] {
        [true] => Ok(()),
        _ => Err(Error::Unavailable("another server changed a game during the upgrade".into())),
    }
}

/// `game`, knowing who its players were in `previous`, and with their totals as they stand now.
fn following(previous: &LiveGame, game: &LiveGame) -> LiveGame {
    let replay = |game: &LiveGame, series, changes: &[Change]| {
        LiveGame::replay(game.id().into(), game.opening.clone(), series, changes.to_vec())
    };
    let before_next = previous.changes.split(|change| matches!(change, Change::Next(_))).next();
    let then =
        replay(previous, previous.series_at_opening.clone(), before_next.unwrap_or_default());

    // In format 1, those who were not paused went on, in order.
    let went_on: Vec<_> = then.players().iter().filter(|player| !player.paused).collect();
    let numbers = || went_on.iter().map(|player| player.number);
    let left_then = then.series_after(numbers());
    let left_now = previous.series_after(numbers());

    let mut series = game.series_at_opening.clone();
    series.previous_game = Some(previous.id().into());
    let stored = std::mem::take(&mut series.carried);
    let mut unmatched: Vec<_> = went_on.iter().zip(&left_now.origins).collect();
    for (entrant, origin) in game.opening.entrants.iter().zip(&mut series.origins) {
        let total = stored.of_player(*origin);
        let index = unmatched.iter().position(|(player, _)| is_same(&player.entrant, entrant));
        *origin = index.map_or(*origin, |index| *unmatched.remove(index).1);
        series.carried.players.extend((total > 0).then_some((*origin, total)));
    }

    let now = if previous.next_game() == Some(game.id()) {
        left_now.carried
    } else {
        // The games between were deleted, and what they added is known only from the stored totals.
        series.carried.shifted(&left_then.carried, &left_now.carried, &series.origins)
    };
    let mut game = replay(game, series, &game.changes);
    game.carry(now);
    game
}

/// A name may have changed in a game that was since deleted, but in format 1 a ref never did.
fn is_same(one: &Entrant, other: &Entrant) -> bool {
    one.reference == other.reference && (one.reference.is_some() || one.name == other.name)
}
