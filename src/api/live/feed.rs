//! `GET /bowling/changes`

use axum::response::Response;
use serde::Serialize;
use utoipa::ToSchema;

use super::access::Caller;
use super::answer;
use super::list::{Limit, MAX_LIMIT, limit};
use super::view::Summary;
use crate::api::http::Problem;
use crate::api::http::format::Answer;
use crate::api::http::query::{Query, parameters};
use crate::store::Cursor;

/// Read what has changed
///
/// For keeping a copy of the games in another system. It never misses a change. A game appears as
/// it stands now, and appears again whenever it changes.
#[utoipa::path(
    get, path = "/bowling/changes", tag = "live", operation_id = "read_changes",
    params(FeedQuery),
    responses(
        (status = OK, description = "Oldest first. The lists are empty once the reader has caught up.", body = Changes),
        (status = GONE, description = "The cursor is from a state that the database no longer has. Start again without it."),
    ),
)]
pub async fn changes(
    Caller { live, .. }: Caller,
    Query(query): Query<FeedQuery>,
) -> Result<Response, Problem> {
    let page =
        live.store.feed(query.after.unwrap_or_default(), query.limit.unwrap_or(MAX_LIMIT)).await?;
    let make = move || {
        Answer::json(&Changes {
            games: page.games.readable.iter().map(|stored| Summary::new(stored)).collect(),
            deleted: &page.deleted,
            unreadable: &page.games.unreadable,
            cursor: page.cursor.to_string(),
        })
    };
    answer::large(&live, make).await
}

parameters! {
    pub struct FeedQuery {
        /// The `cursor` of the page before. Without it, the feed starts at the first game ever stored.
        #[param(value_type = String)]
        after: Option<Cursor> = |sent| sent.read("the cursor of the page before", Cursor::parse),
        /// The most games and deletions on a page: 100 by default.
        #[param(value_type = Limit, inline)]
        limit: Option<usize> = limit,
    }
}

#[derive(Serialize, ToSchema)]
struct Changes<'a> {
    games: Vec<Summary<'a>>,
    /// The ids of games that have been deleted.
    deleted: &'a [String],
    /// The ids of any games that are left out because this release cannot read them.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    unreadable: &'a [String],
    /// Opaque. Send it as `after` next time.
    cursor: String,
}
