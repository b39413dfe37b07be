//! The ways to decide a change: on one game, on a whole party, or by taking another party's lane.

use axum::response::Response;

use super::pipeline::{ChangeRequest, Decision, Target};
use super::refusals::{check_are_readable, lane_taken};
use crate::api::http::{Code, Problem};
use crate::engine::live::{Lane, Lanes, LiveGame, Party, Refusal};
use crate::store::{Attempt, Commit, Credential, Error, Games, Queue, Store};

/// Which parties may be closed so that another can have their lanes.
#[derive(Clone)]
pub enum Replace {
    /// Those that have bowled all their games.
    Done,
    Any,
    /// Those with these ids.
    Only(Vec<String>),
}

/// What a command on a whole party asks for.
pub struct PartyChange {
    /// The id of the game to answer with.
    pub answer: String,
    pub replace: Replace,
}

impl Replace {
    /// From the fields `replace` and `replacing`.
    pub fn of(any: Option<bool>, only: Option<Vec<String>>) -> Result<Self, Problem> {
        match (any.unwrap_or(false), only) {
            (false, None) => Ok(Self::Done),
            (true, None) => Ok(Self::Any),
            (false, Some(parties)) => Ok(Self::Only(parties)),
            (true, Some(_)) => {
                let detail = "Send only one of replace and replacing.";
                Err(Problem::new(Code::ConflictingFields, detail).under(""))
            }
        }
    }
}

/// Runs `command` on the game with what was `sent`, and answers with the game.
pub async fn on_game<T: Sync>(
    request: &ChangeRequest,
    sent: Result<T, Problem>,
    command: impl Fn(&mut LiveGame, &T, &Target) -> Result<(), Problem> + Sync,
) -> Result<Response, Problem> {
    let (store, role, command) = (request.store(), request.role(), &command);
    let decide = |sent, target: Target| async move {
        let id = &target.head.id;
        let Attempt::Done(stored) = store.game(&target.head).await? else {
            return Ok(Attempt::Conflict);
        };
        // On this game alone first, so that a ball need not load its whole party.
        let played = stored.game.with_command(role, |game| command(game, sent, &target))?;
        if played.affects_series(&stored.game) {
            let in_party = |party: &mut Party| {
                party.play(id, role, |game| command(game, sent, &target))?;
                Ok(PartyChange { answer: id.clone(), replace: Replace::Done })
            };
            return on_party(store, &target, in_party).await;
        }
        let mut commit = Commit::new(Some(target.by));
        commit.save_game(&stored, played)?;
        Ok(Attempt::Done(Decision::showing(id, commit)))
    };
    request.respond(&request.apply(&sent, decide).await?).await
}

/// The same on the game's party. `command` is given the game's id.
pub async fn on_game_in_party<T: Sync>(
    request: &ChangeRequest,
    sent: Result<T, Problem>,
    command: impl Fn(&mut Party, &T, &str) -> Result<(), Refusal> + Sync,
) -> Result<Response, Problem> {
    let command = &command;
    let decide = |sent, target: Target| async move {
        let in_party = |party: &mut Party| {
            command(party, sent, &target.head.id)?;
            Ok(PartyChange { answer: target.head.id.clone(), replace: Replace::Done })
        };
        on_party(request.store(), &target, in_party).await
    };
    request.respond(&request.apply(&sent, decide).await?).await
}

/// Runs `command` on the game's whole party.
pub async fn on_party(
    store: &Store,
    Target { head, by, .. }: &Target,
    command: impl FnOnce(&mut Party) -> Result<PartyChange, Problem>,
) -> Result<Attempt<Decision>, Problem> {
    let _turn = store.turn(Queue::Party(head.party)).await;
    let before = store.party(head.party).await?;
    check_are_readable(&before)?;
    if !before.include(head) {
        return Ok(Attempt::Conflict);
    }
    let mut party = before.to_party().ok_or(Error::NoSuchGame)?;
    let change = command(&mut party)?;
    seat(store, *by, &before, party, change).await
}

/// Saves `party`, and closes in the same commit any other whose lane it takes.
pub async fn seat(
    store: &Store,
    by: Credential,
    before: &Games,
    party: Party,
    PartyChange { answer, replace }: PartyChange,
) -> Result<Attempt<Decision>, Problem> {
    let mut commit = Commit::new(Some(by));
    let mut held: Vec<_> = before.readable.iter().flat_map(|old| held_lanes(&old.game)).collect();
    for lane in held_lanes(party.latest()) {
        if held.contains(&lane) {
            continue;
        }
        let Some(id) = store.party_on(lane).await? else { continue };
        let games = store.party(id).await?;
        check_are_readable(&games)?;
        let Some(mut occupant) = games.to_party() else { return Ok(Attempt::Conflict) };
        let its_lanes = held_lanes(occupant.latest());
        // The lane may have changed hands between the two reads.
        if !its_lanes.contains(&lane) || before.readable.iter().any(|own| own.party == id) {
            return Ok(Attempt::Conflict);
        }
        let may_replace = match &replace {
            Replace::Done => occupant.is_done(),
            Replace::Any => true,
            Replace::Only(parties) => parties.contains(&id.to_string()),
        };
        if !may_replace {
            return Err(lane_taken(lane, id));
        }
        occupant.close();
        commit.save_party(&games, occupant)?;
        held.extend(its_lanes);
    }
    commit.save_party(before, party)?;
    Ok(Attempt::Done(Decision::showing(&answer, commit)))
}

/// It works on a game that cannot be read, so that such a game never blocks its party for good.
pub async fn delete(
    store: &Store,
    Target { head, by, .. }: Target,
) -> Result<Attempt<Decision>, Problem> {
    let _turn = store.turn(Queue::Party(head.party)).await;
    let before = store.party(head.party).await?;
    let rest = if before.unreadable.contains(&head.id) {
        without_unreadable_game(&before)
    } else {
        check_are_readable(&before)?;
        if !before.include(&head) {
            return Ok(Attempt::Conflict);
        }
        before.to_party().ok_or(Error::NoSuchGame)?.delete(&head.id)?
    };
    let mut commit = Commit::new(Some(by));
    commit.delete(&head);
    if let Some(party) = rest {
        commit.save_party(&before, party)?;
    }
    Ok(Attempt::Done(commit.into()))
}

/// With a second such game, the party is mended when that one goes.
fn without_unreadable_game(games: &Games) -> Option<Party> {
    let mut party = games.to_party()?;
    if games.unreadable.len() == 1 {
        party.lose_unknown_game();
    }
    Some(party)
}

fn held_lanes(game: &LiveGame) -> Vec<Lane> {
    game.held_lanes().into_iter().flat_map(Lanes::iter).collect()
}
