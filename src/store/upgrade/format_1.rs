//! Links up the games of format 1's parties, and stores what is needed to find them.

use std::collections::BTreeSet;

use sqlx::AnyConnection;

use super::old_game::{Clues, OldGame, OldRecord, replay};
use crate::engine::live::{Change, Entrant, Party, Totals};
use crate::store::commit::Derived;
use crate::store::database::Database;
use crate::store::statement::{Columns, sql};
use crate::store::{Attempt, Commit, Error, batch};

/// Tells each game who its players were in the one before, and their totals as they stand now.
pub fn link_players(games: &mut [OldGame]) {
    for index in 1..games.len() {
        if let [.., previous, old] = &mut games[..=index] {
            follow(previous, old);
        }
    }
}

/// Stores a party's links and lanes. `damaged` has the keys of its other games.
pub async fn mend(
    database: &Database,
    connection: &mut AnyConnection,
    games: &[OldGame],
    damaged: &[i64],
) -> Result<(), Error> {
    for &key in damaged {
        save_refs_of_damaged(connection, key).await?;
    }
    let Some(mut mended) = Party::of(games.iter().map(|old| old.game().clone())) else {
        return Ok(());
    };
    // A damaged game keeps its place in the party, and its lane, until it is deleted.
    if damaged.is_empty() {
        mended.relink();
    }
    if mended.latest().next_game().is_none() {
        let release = "UPDATE lanes SET game = NULL, party = NULL WHERE party = $1 RETURNING lane";
        let held = sql!(release, games[0].stored.party).run(connection).await?;
        let held: Vec<_> = held.iter().map(|row| row.lane("lane")).collect::<Result<_, _>>()?;
        if mended.latest().lanes().is_some_and(|lanes| !held.contains(&Some(lanes.first()))) {
            mended.close();
        }
    }

    let mut commit = Commit::new(None);
    for (old, game) in games.iter().zip(mended.into_games()) {
        commit.update(&old.stored, &Derived::default(), game)?;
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
async fn save_refs_of_damaged(connection: &mut AnyConnection, key: i64) -> Result<(), Error> {
    let mut references = BTreeSet::new();
    for row in sql!("SELECT record_json FROM changes WHERE game = $1", key).run(connection).await? {
        match serde_json::from_str(row.get("record_json")?) {
            Ok(OldRecord::Join(player)) => {
                if let Some(Change::Join { entrant, .. }) = Clues::default().join(1, player) {
                    references.insert((true, entrant.reference));
                }
            }
            Ok(record) => {
                let Some((opening, _)) = Clues::default().opening(record) else { continue };
                references.insert((false, opening.reference));
                references.extend(opening.entrants.into_iter().map(|own| (true, own.reference)));
            }
            Err(_) => {}
        }
    }
    for (is_player, reference) in references {
        let Some(reference) = reference else { continue };
        let insert = "INSERT INTO refs VALUES ($1, $2, $3)
            ON CONFLICT (ref, game) DO UPDATE SET is_player = $3";
        sql!(insert, reference.as_str(), key, is_player).run(connection).await?;
    }
    Ok(())
}

fn follow(earlier: &OldGame, old: &mut OldGame) {
    let (previous, game) = (earlier.game(), &old.stored.game);
    let before_next = previous.changes.split(|change| matches!(change, Change::Next(_))).next();
    let before_next = before_next.unwrap_or_default().to_vec();
    let then = replay(previous, previous.carryover_at_opening.clone(), before_next);
    // In format 1 no player was removed or reordered, and those who were not paused went on.
    let players = then.players().iter().zip(previous.players()).zip(&earlier.clues.origins);
    let mut went_on: Vec<_> = players.filter(|((then, _), _)| !then.entrant.paused).collect();

    let mut carryover = game.carryover_at_opening.clone();
    carryover.previous_game = Some(previous.id().into());
    let mut mended = Totals::default();
    for (entrant, number) in game.opening.entrants.iter().zip(1..) {
        let at_opening = carryover.totals.of_player(number);
        let mut total = at_opening;
        let found = went_on.iter().position(|((then, _), _)| is_same(&then.entrant, entrant));
        if let Some(((player_then, player), &origin)) = found.map(|index| went_on.remove(index)) {
            old.clues.origins[number - 1] = origin;
            total = previous.series_total(player);
            if previous.next_game() != Some(game.id()) {
                // The games between were deleted, and only the stored total holds what they added.
                total = (total + at_opening).saturating_sub(then.series_total(player_then));
            }
        }
        mended.players.extend((total > 0).then_some((number, total)));
    }

    let mut game = replay(game, carryover, game.changes.clone());
    game.carry(mended.only_in(&game));
    old.stored.game = game;
}

/// A name may have changed in a game that was since deleted, but in format 1 a ref never did.
fn is_same(one: &Entrant, other: &Entrant) -> bool {
    one.reference == other.reference && (one.reference.is_some() || one.name == other.name)
}
