//! The part of an upgrade that SQL alone cannot do.

use jiff::Timestamp;
use sqlx::AnyConnection;

use super::commit::Derived;
use super::database::Database;
use super::game::{GameRow, select_games};
use super::statement::{Columns, sql};
use super::{
    Attempt, Commit, Error, Games, IdempotencyKey, OpenError, batch, feed, idempotency, unquoted,
};
use crate::engine::live::{Change, Entrant, LiveGame, Party, Totals};

const FORMAT: i64 = 3;

/// All in one transaction. It starts with a write, which also shows that the database takes them.
pub async fn finish(database: &Database, connection: &mut AnyConnection) -> Result<(), OpenError> {
    let lock = sql!("BEGIN; UPDATE feed_head SET format = format RETURNING format");
    let head = lock.run(connection).await?.pop();
    match head.ok_or_else(|| Error::fault("the feed has no head"))?.get("format")? {
        1 => from_format_1(database, connection).await?,
        FORMAT => {}
        later => return Err(OpenError::LaterFormat(later)),
    }
    let first_epoch = "INSERT INTO epochs VALUES (0, $1) ON CONFLICT DO NOTHING";
    sql!(first_epoch, fastrand::i64(1..)).run(connection).await?;
    sql!("COMMIT").run(connection).await?;
    Ok(())
}

async fn from_format_1(database: &Database, connection: &mut AnyConnection) -> Result<(), Error> {
    let parties = sql!("SELECT DISTINCT party FROM games ORDER BY party").run(connection).await?;
    if !parties.is_empty() {
        tracing::info!(parties = parties.len(), "upgrading the stored games to format {FORMAT}");
    }
    move_idempotency_records(connection).await?;
    for row in parties {
        upgrade_party(database, connection, row.get("party")?).await?;
    }
    sql!("DROP TABLE format_1_receipts").run(connection).await?;
    sql!("UPDATE feed_head SET format = $1", FORMAT).run(connection).await.map(drop)
}

async fn move_idempotency_records(connection: &mut AnyConnection) -> Result<(), Error> {
    let now = Timestamp::now();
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
        let mut records = Vec::new();
        for row in rows {
            scope = row.get("scope")?;
            name = row.get("name")?;
            let request = hex::decode(row.get::<&str>("fingerprint")?).map_err(Error::fault)?;
            let key = IdempotencyKey::of_digest(&scope, unquoted(&name), &request);
            records.push(key.row(row.get("game")?, row.number("version")?, now));
        }
        let insert = sql!(idempotency::INSERT).push("VALUES ").push_rows(records);
        insert.push(" ON CONFLICT DO NOTHING").run(connection).await?;
    }
}

async fn upgrade_party(
    database: &Database,
    connection: &mut AnyConnection,
    party: i64,
) -> Result<(), Error> {
    let rows =
        sql!(select_games!("FROM games g WHERE g.party = $1"), party).run(connection).await?;
    let mut before = Games::of(GameRow::all(&rows)?);
    if !before.unreadable.is_empty() {
        return Ok(());
    }
    before.readable.sort_by_key(|stored| stored.game.number());
    let mut games: Vec<LiveGame> = Vec::new();
    for stored in &before.readable {
        games.push(match games.last() {
            Some(previous) => following(previous, &stored.game),
            None => stored.game.clone(),
        });
    }
    let Some(mut mended) = Party::of(games) else { return Ok(()) };
    mended.relink();

    let release =
        sql!("UPDATE lanes SET game = NULL, party = NULL WHERE party = $1 RETURNING lane", party);
    let held = release.run(connection).await?;
    let held: Vec<_> = held.iter().map(|row| row.lane("lane")).collect::<Result<_, _>>()?;
    if mended.latest().lanes().is_some_and(|lanes| !held.contains(&Some(lanes.first()))) {
        mended.close();
    }

    let mut commit = Commit::new(None);
    for (old, game) in before.readable.iter().zip(mended.into_games()) {
        commit.update(old, &Derived::default(), game)?;
    }
    sql!(feed::advance(commit.claims.len())).run(connection).await?;
    match batch::write(database, connection, &[&commit]).await?[..] {
        [Attempt::Done(())] => Ok(()),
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
    // In format 1 no player was removed or reordered, and those who were not paused went on.
    let players = then.players().iter().zip(previous.players());
    let mut went_on: Vec<_> = players.filter(|(then, _)| !then.entrant.paused).collect();

    let mut series = game.series_at_opening.clone();
    series.previous_game = Some(previous.id().into());
    let stored = std::mem::take(&mut series.carried);
    let mut mended = Totals::default();
    for (entrant, origin) in game.opening.entrants.iter().zip(&mut series.origins) {
        let at_opening = stored.of_player(*origin);
        let mut total = at_opening;
        if let Some(index) = went_on.iter().position(|(then, _)| is_same(&then.entrant, entrant)) {
            let (player_then, player) = went_on.remove(index);
            *origin = previous.origin(player.number);
            total = previous.series_total(player);
            if previous.next_game() != Some(game.id()) {
                // The games between were deleted, and only the stored total holds what they added.
                total = (total + at_opening).saturating_sub(then.series_total(player_then));
            }
        }
        series.carried.players.insert(*origin, at_opening);
        mended.players.insert(*origin, total);
    }
    series.carried.players.retain(|_, total| *total > 0);
    mended.players.retain(|_, total| *total > 0);

    let mut game = replay(game, series, &game.changes);
    game.carry(mended);
    game
}

/// A name may have changed in a game that was since deleted, but in format 1 a ref never did.
fn is_same(one: &Entrant, other: &Entrant) -> bool {
    one.reference == other.reference && (one.reference.is_some() || one.name == other.name)
}
