//! Erasing people: a bowler by their ref, or the guests of one party.

use axum::response::Response;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::access::Caller;
use super::answer;
use super::headers::{IdempotencyKeyHeader, IfMatch, IfMatchNothing};
use super::path::{IdParameter, RefParameter};
use super::pipeline::ChangeRequest;
use super::values::{PlayerNumber, numbers};
use crate::api::http::query::NoQuery;
use crate::api::http::{Code, Problem};
use crate::engine::live::Party;
use crate::store::{self, Attempt, Queue, ResolvedId};

/// Erase a bowler
///
/// In every game and all its history, they become `Anonymous` with no `ref`. Their scores stay.
#[utoipa::path(
    delete, path = "/bowling/bowlers/{ref}", tag = "live", operation_id = "erase_bowler",
    params(RefParameter, IdempotencyKeyHeader, IfMatchNothing),
    responses((status = OK, description = "What was erased.", body = Erased)),
)]
pub async fn bowler(_: Caller, _: NoQuery, request: ChangeRequest) -> Result<Response, Problem> {
    let store = request.store();
    if let Some(record) = store.queued(Queue::Erasures, request.earlier_request()).await? {
        return Ok(answer::marked(true, respond(store::Erased::of(&record)?)));
    }
    request.no_body()?;
    let reference = request.path.reference(store).await?;
    Ok(respond(store.erase_bowler(&reference, request.key).await?))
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
    let (store, id) = (request.store(), request.path.id()?);
    let attempt = || async {
        let lookup = store.look_up(&id, request.key).await?;
        if let Some(record) = &lookup.earlier_request {
            return Ok(Attempt::Done(answer::marked(true, respond(store::Erased::of(record)?))));
        }
        let ResolvedId { lane: None, head: Some(head), .. } = lookup.resolved else {
            let detail = "This is a lane's id, which may stand for another party by now. An erasure needs the game's own id.";
            return Err(Problem::new(Code::NoSuchGame, detail));
        };
        request.check_is_current(&head)?;
        let players = request.json_or_default::<Erasure>()?.players()?;
        if players.is_some() {
            // Its numbers mean nothing unless it can be read.
            let _ = store.game(&head).await?;
        }
        let erase = |party: &mut Party| {
            match &players {
                Some(players) => party.erase_players(&head.id, players)?,
                None => party.erase_guests(),
            }
            Ok::<_, Problem>(())
        };
        Ok(store.erase_in(&head, request.key, erase).await?.map(respond))
    };
    store.retry(Queue::Erasures, attempt).await
}

fn respond(store::Erased { games, kept, kept_names, unreadable }: store::Erased) -> Response {
    let kept_names = kept_names.into_iter().map(|(game, player)| KeptName { game, player });
    answer::json(&Erased { games, kept, kept_names: kept_names.collect(), unreadable })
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
