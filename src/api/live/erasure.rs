//! Erasing people: a bowler by their ref, or the guests of one party.

use axum::response::Response;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::access::Caller;
use super::answer;
use super::headers::{IdempotencyKeyHeader, IfMatch, IfMatchNothing};
use super::path::{IdParameter, RefParameter};
use super::pipeline::{Applied, ChangeRequest, Decision, Target};
use super::values::{PlayerNumber, numbers};
use crate::api::http::query::NoQuery;
use crate::api::http::{Code, Problem};
use crate::store::{self, Attempt, Commit, Outcome, Queue, Store};

/// Erase a bowler
///
/// In every game and all its history, they become `Anonymous` with no `ref`. Their scores stay.
/// It works a party at a time, so a 412 does not mean that an earlier try did nothing. Send it again.
#[utoipa::path(
    delete, path = "/bowling/bowlers/{ref}", tag = "live", operation_id = "erase_bowler",
    params(RefParameter, IdempotencyKeyHeader, IfMatchNothing),
    responses((status = OK, description = "What was erased.", body = Erased)),
)]
pub async fn bowler(_: Caller, _: NoQuery, request: ChangeRequest) -> Result<Response, Problem> {
    let store = request.store();
    if let Some(repeat) = store.queued(Queue::Erasures, request.repeat()).await? {
        return respond(&repeat);
    }
    let in_part = "A try that was cut short may have erased some games, and sending it again erases the rest.";
    request.check_is_unconditional().map_err(|problem| problem.hint(in_part))?;
    request.no_body()?;
    let reference = &request.path.reference(store).await?;
    let erased = store.erase_bowler(reference).await?;
    let finish = |_, _| async {
        let (commit, kept_names) = store.finish_erasure(reference).await?;
        let outcome = Outcome::Erased(store::Erased { kept_names, ..erased.clone() });
        Ok(Attempt::Done(Decision { commit, outcome }))
    };
    respond(&request.apply_in(Queue::Erasures, &Ok(()), finish).await?)
}

/// Erase a party's guests
///
/// In all of the party's games, it removes the game's own `ref` and the names of the people who
/// have no `ref`. With `players`, it erases only those.
#[utoipa::path(
    post, path = "/bowling/games/{id}/erase", tag = "live", operation_id = "erase_players",
    params(IdParameter, IdempotencyKeyHeader, IfMatch),
    request_body = Option<Erasure>,
    responses(
        (status = OK, description = "What was erased.", body = Erased),
        (status = CONFLICT, description = "`players` was sent for a game that cannot be read."),
    ),
)]
pub async fn players(_: Caller, _: NoQuery, request: ChangeRequest) -> Result<Response, Problem> {
    let sent = request.json_or_default().and_then(Erasure::players);
    let decide = |players, target| erase_in_party(request.store(), players, target);
    respond(&request.apply(&sent, decide).await?)
}

/// It passes over the games that cannot be read.
async fn erase_in_party(
    store: &Store,
    players: &Option<Vec<i64>>,
    Target { head, lane, .. }: Target,
) -> Result<Attempt<Decision>, Problem> {
    if lane.is_some() {
        let detail = "This is a lane's id, which may stand for another party by now. An erasure needs the game's own id.";
        return Err(Problem::new(Code::NoSuchGame, detail));
    }
    if players.is_some() {
        // Its numbers mean nothing unless it can be read.
        let _ = store.game(&head).await?;
    }
    let _turn = store.turn(Queue::Party(head.party)).await;
    let before = store.party(head.party).await?;
    if !before.include(&head) && !before.unreadable.contains(&head.id) {
        return Ok(Attempt::Conflict);
    }
    let (commit, erased) = Commit::erasure(before, |party| {
        match players {
            Some(players) => party.erase_players(&head.id, players)?,
            None => party.erase_guests(),
        }
        Ok::<_, Problem>(())
    })?;
    Ok(Attempt::Done(Decision { commit, outcome: Outcome::Erased(erased) }))
}

fn respond(applied: &Applied) -> Result<Response, Problem> {
    let Outcome::Erased(erased) = &applied.outcome else {
        return Err(Problem::internal("an erasure's record has no answer"));
    };
    let store::Erased { games, kept, kept_names, unreadable } = erased.clone();
    let kept_names = kept_names.into_iter().map(|(game, player)| KeptName { game, player });
    let erased = Erased { games, kept, kept_names: kept_names.collect(), unreadable };
    Ok(applied.mark(answer::json(&erased)))
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"players": [1]})))]
struct Erasure {
    /// Their numbers in this game. They lose their names and refs in all of the party's games.
    #[schema(min_items = 1)]
    players: Option<Vec<PlayerNumber>>,
}

#[derive(Serialize, ToSchema)]
struct Erased {
    /// How many games it changed, which is 0 for a repeat.
    games: usize,
    /// The ids of the games that keep this `ref` as their own, because the bowler was not in their party.
    kept: Vec<String>,
    /// Each other person who once had this `ref`, and is still named. They can be erased by `players`.
    kept_names: Vec<KeptName>,
    /// The ids of any games that were skipped because this release cannot read them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unreadable: Vec<String>,
}

#[derive(Serialize, ToSchema)]
struct KeptName {
    /// The id of a game that they are in.
    game: String,
    player: usize,
}

impl Erasure {
    fn players(self) -> Result<Option<Vec<i64>>, Problem> {
        if self.players.as_ref().is_some_and(Vec::is_empty) {
            let detail =
                "List at least one player, or leave players out to erase all who have no ref.";
            return Err(Problem::new(Code::InvalidValue, detail).under("/players"));
        }
        Ok(self.players.map(numbers))
    }
}
