//! Links up the games of format 1's parties, and stores what is needed to find them.

use std::collections::BTreeSet;

use sqlx::AnyConnection;

use super::Progress;
use crate::engine::live::{Change, Entrant, LiveGame, Party, Totals};
use crate::store::commit::Derived;
use crate::store::database::Database;
use crate::store::game::{GameRow, select_games};
use crate::store::record::Record;
use crate::store::statement::{Columns, sql};
use crate::store::{Attempt, Commit, Error, Games, batch};

pub async fn upgrade_all(
    database: &Database,
    connection: &mut AnyConnection,
    progress: &Progress,
) -> Result<(), Error> {
    if !database.is_sqlite {
        // The column `party` is new, and without figures for it each query would read every game.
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
            let rows = query.run(connection).await?;
            let games = Games::of(GameRow::all(&rows)?);
            for id in &games.unreadable {
                save_refs_of_unreadable(connection, id).await?;
            }
            upgrade_party(database, connection, party, games).await?;
            progress.add(rows.len());
        }
    }
}

async fn upgrade_party(
    database: &Database,
    connection: &mut AnyConnection,
    party: i64,
    mut before: Games,
) -> Result<(), Error> {
    before.readable.sort_by_key(|stored| stored.game.number());
    let mut games: Vec<LiveGame> = Vec::new();
    for stored in &before.readable {
        games.push(match games.last() {
            Some(previous) => following(previous, &stored.game),
            None => stored.game.clone(),
        });
    }
    let Some(mut mended) = Party::of(games) else { return Ok(()) };
    // An unreadable game keeps its place in the party, and its lane, until it is deleted.
    if before.unreadable.is_empty() {
        mended.relink();
    }
    if mended.latest().next_game().is_none() {
        let release = "UPDATE lanes SET game = NULL, party = NULL WHERE party = $1 RETURNING lane";
        let held = sql!(release, party).run(connection).await?;
        let held: Vec<_> = held.iter().map(|row| row.lane("lane")).collect::<Result<_, _>>()?;
        if mended.latest().lanes().is_some_and(|lanes| !held.contains(&Some(lanes.first()))) {
            mended.close();
        }
    }

    let mut commit = Commit::new(None);
    for (old, game) in before.readable.iter().zip(mended.into_games()) {
        commit.update(old, &Derived::default(), game)?;
    }
    // A claim would give its game a new position in the feed, which no reader has begun yet.
    for claim in std::mem::take(&mut commit.claims) {
        let raise = "UPDATE games SET version = $2 WHERE opened = $1";
        commit.updates.push(sql!(raise, claim.game, claim.to));
    }
    match batch::write(database, connection, &[&commit]).await?[..] {
        [Attempt::Done(())] => Ok(()),
        _ => Err(Error::Unavailable("another server changed a game during the upgrade".into())),
    }
}

/// Those in the records that can still be read, so that an erasure can say that it skipped the game.
async fn save_refs_of_unreadable(connection: &mut AnyConnection, id: &str) -> Result<(), Error> {
    let query = "SELECT record FROM changes JOIN games ON opened = game WHERE id = $1";
    let mut references = BTreeSet::new();
    for row in sql!(query, id).run(connection).await? {
        let text = row.get("record")?;
        let record = || serde_json::from_str::<Record>(text).ok();
        if let Some((opening, _)) = record().and_then(Record::into_opening) {
            references.insert((false, opening.reference));
            references
                .extend(opening.entrants.into_iter().map(|entrant| (true, entrant.reference)));
        } else if let Some(Change::Join(entrant)) = record().and_then(Record::into_change) {
            references.insert((true, entrant.reference));
        }
    }
    for (is_player, reference) in references {
        let Some(reference) = reference else { continue };
        let insert = "INSERT INTO refs SELECT $1, opened, $2 FROM games WHERE id = $3
            ON CONFLICT (ref, game) DO UPDATE SET is_player = $2";
        sql!(insert, reference.as_str(), is_player, id).run(connection).await?;
    }
    Ok(())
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
    game.carry(mended.only_in(&game));
    game
}

/// A name may have changed in a game that was since deleted, but in format 1 a ref never did.
fn is_same(one: &Entrant, other: &Entrant) -> bool {
    one.reference == other.reference && (one.reference.is_some() || one.name == other.name)
}
