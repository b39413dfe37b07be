//! `/bowling/bowlers/{ref}`: one person's games, across all parties.

use axum::http::{StatusCode, Uri};
use axum::response::Response;
use serde::Serialize;
use utoipa::ToSchema;

use super::access::Desk;
use super::answer;
use super::list::{Paging, Period};
use super::path::{RefParameter, Segments};
use super::view::Summary;
use crate::api::http::Problem;
use crate::api::http::query::{self, NoQuery};
use crate::store::Filter;

/// List a bowler's games
#[utoipa::path(
    get, path = "/bowling/bowlers/{ref}/games", tag = "live", operation_id = "list_bowler_games", security(("key" = [])),
    params(RefParameter, Period, Paging),
    responses((status = OK, description = "A page of games, newest first.", body = Summaries)),
)]
pub async fn games(Desk(live): Desk, path: Segments, uri: Uri) -> Result<Response, Problem> {
    let [since, until, limit, cursor] =
        query::parameters(&uri, ["since", "until", "limit", "cursor"])?;
    let Paging { limit, cursor } = Paging::read(limit, cursor)?;
    let bowler = Some(path.reference()?);
    let filter = Filter { bowler, cursor, ..Period::read(since, until)?.into() };
    let page = live.store.list(&filter, limit).await?;
    Ok(answer::json(&Summaries {
        games: page.games.readable.iter().map(Summary::from).collect(),
        unreadable: &page.games.unreadable,
        next_cursor: page.next_cursor.map(|cursor| cursor.to_string()),
    }))
}

/// Erase a bowler
///
/// In every game and all its history, they become `Anonymous` with no `ref`. Their scores stay.
#[utoipa::path(
    delete, path = "/bowling/bowlers/{ref}", tag = "live", operation_id = "erase_bowler", security(("key" = [])),
    params(RefParameter),
    responses((status = NO_CONTENT, description = "No game holds their names or this ref.")),
)]
pub async fn erase(Desk(live): Desk, path: Segments, _: NoQuery) -> Result<StatusCode, Problem> {
    live.store.erase(&path.reference()?).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
struct Summaries<'a> {
    games: Vec<Summary<'a>>,
    /// The ids of any games that are left out because this release cannot read them.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    unreadable: &'a [String],
    /// `null` on the last page.
    #[schema(required)]
    next_cursor: Option<String>,
}
