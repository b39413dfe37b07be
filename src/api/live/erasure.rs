//! Erasing people: a bowler by their ref, or the guests of one party.

use axum::response::Response;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::access::Caller;
use super::answer;
use super::path::{IdParameter, RefParameter, Segments};
use super::values::{PlayerNumber, numbers};
use crate::api::http::json::JsonBody;
use crate::api::http::query::NoQuery;
use crate::api::http::{Code, Problem};
use crate::engine::live::Party;
use crate::store::{self, ResolvedId};

/// Erase a bowler
///
/// In every game and all its history, they become `Anonymous` with no `ref`. Their scores stay.
#[utoipa::path(
    delete, path = "/bowling/bowlers/{ref}", tag = "live", operation_id = "erase_bowler",
    params(RefParameter),
    responses((status = OK, description = "What was erased.", body = Erased)),
)]
pub async fn bowler(
    Caller { live, .. }: Caller,
    path: Segments,
    _: NoQuery,
) -> Result<Response, Problem> {
    Ok(answer::json(&Erased::from(live.store.erase_bowler(&path.reference()?).await?)))
}

/// Erase a party's guests
///
/// In all of the party's games, it removes the game's own `ref` and the names of the players who
/// have no `ref`. With `players`, it erases only those.
#[utoipa::path(
    post, path = "/bowling/games/{id}/erase", tag = "live", operation_id = "erase_players",
    params(IdParameter),
    request_body = Option<Erasure>,
    responses(
        (status = OK, description = "What was erased.", body = Erased),
        (status = CONFLICT, description = "`players` was sent for a game that cannot be read."),
    ),
)]
pub async fn players(
    Caller { live, .. }: Caller,
    path: Segments,
    _: NoQuery,
    body: JsonBody,
) -> Result<Response, Problem> {
    let players = body.parse_or_default::<Erasure>()?.players.map(numbers);
    if players.as_ref().is_some_and(Vec::is_empty) {
        let detail = "List at least one player, or leave players out to erase all who have no ref.";
        return Err(Problem::new(Code::InvalidValue, detail).under("/players"));
    }
    let ResolvedId { lane: None, head: Some(head), .. } = live.look_up(&path.id()?).await?.resolved
    else {
        let detail = "This is a lane's id, which may stand for another party by now. An erasure needs the game's own id.";
        return Err(Problem::new(Code::NoSuchGame, detail));
    };
    if players.is_some() {
        // Its numbers mean nothing unless it can be read.
        live.store.game(&head).await?;
    }
    let erase = |party: &mut Party| {
        match &players {
            Some(players) => party.erase_players(&head.id, players)?,
            None => party.erase_guests(),
        }
        Ok::<_, Problem>(Vec::new())
    };
    Ok(answer::json(&Erased::from(live.store.erase_in(head.party, erase).await?)))
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Erasure {
    /// Their numbers in this game. They lose their names and refs in all of the party's games.
    #[schema(min_items = 1)]
    players: Option<Vec<PlayerNumber>>,
}

#[derive(Serialize, ToSchema)]
struct Erased {
    /// How many games it changed.
    games: usize,
    /// The ids of the games that keep this `ref` as their own, because the bowler was not in their party.
    kept: Vec<String>,
    /// The ids of any games that were skipped because this release cannot read them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unreadable: Vec<String>,
}

impl From<store::Erased> for Erased {
    fn from(store::Erased { games, kept, unreadable }: store::Erased) -> Self {
        Self { games, kept, unreadable }
    }
}
