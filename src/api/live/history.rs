//! `GET /bowling/games/{id}/history`

use axum::response::Response;
use serde::Serialize;
use utoipa::ToSchema;

use super::access::Caller;
use super::answer;
use super::change::Change;
use super::path::{IdParameter, Segments};
use crate::api::http::Problem;
use crate::api::http::query::NoQuery;
use crate::store::{Lookup, StoredGame};

/// Read a game's history
#[utoipa::path(
    get, path = "/bowling/games/{id}/history", tag = "live", operation_id = "read_history",
    security(("token" = []), ("key" = [])),
    params(IdParameter),
    responses((status = OK, description = "One change for each version, oldest first.", body = History)),
)]
pub async fn history(caller: Caller, path: Segments, _: NoQuery) -> Result<Response, Problem> {
    caller.check_has_credential()?;
    let respond = |_: &Lookup, stored: &StoredGame| {
        let changes =
            (1..=stored.game.version()).filter_map(|version| Change::new(stored, version));
        answer::json(&History { changes: changes.collect() })
    };
    caller.live.read(&path.id()?, |lookup| caller.check_may_change(lookup), respond).await
}

#[derive(Serialize, ToSchema)]
struct History<'a> {
    changes: Vec<Change<'a>>,
}
