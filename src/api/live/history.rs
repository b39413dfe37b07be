//! `GET /bowling/games/{id}/history`

use std::sync::Arc;

use axum::response::Response;
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::access::Caller;
use super::answer;
use super::change::{Change, EditedFields, FieldChange};
use super::path::{IdParameter, Segments};
use crate::api::http::Problem;
use crate::api::http::format::Answer;
use crate::api::http::query::NoQuery;
use crate::engine::Label;
use crate::engine::bowling::NoTap;
use crate::engine::live::{Blind, PlayerState};
use crate::store::StoredGame;

/// Read a game's history
#[utoipa::path(
    get, path = "/bowling/games/{id}/history", tag = "live", operation_id = "read_history",
    params(IdParameter),
    responses((status = OK, description = "One change for each version, oldest first.", body = History)),
)]
pub async fn history(caller: Caller, path: Segments, _: NoQuery) -> Result<Response, Problem> {
    let live = &caller.live;
    let respond = |_, stored: Arc<StoredGame>| {
        answer::large(live, move || Answer::json(&History::new(&stored)))
    };
    live.read(&path.id()?, |lookup| caller.identify(lookup).map(drop), respond).await
}

#[derive(Serialize, ToSchema)]
struct History<'a> {
    changes: Vec<Change<'a>>,
}

impl<'a> History<'a> {
    fn new(stored: &'a StoredGame) -> Self {
        let edits = stored.game.edits();
        let change = |version| {
            let mut change = Change::new(stored, version)?;
            change.by = stored.stamps[version - 1].by.map(Into::into);
            change.fields = edits.get(&version).map(|[was, now]| edited_fields(was, now));
            Some(change)
        };
        Self { changes: (1..=stored.game.version()).filter_map(change).collect() }
    }
}

/// A name or a ref has no values here, so that history never holds what an erasure must remove.
fn edited_fields(was: &PlayerState, now: &PlayerState) -> EditedFields {
    let values = |PlayerState { entrant, position }: &PlayerState| {
        [
            ("handicap", json!(entrant.handicap.pins())),
            ("paused", json!(entrant.paused)),
            ("position", json!(position)),
            ("team", json!(entrant.team.as_ref().map(Label::as_str))),
            ("blind", json!(entrant.blind.map(Blind::pins))),
            ("vacant", json!(entrant.vacant)),
            ("no_tap", json!(entrant.no_tap.map(NoTap::pins))),
        ]
    };
    let mut fields = EditedFields::new();
    for ((field, was), (_, now)) in values(was).into_iter().zip(values(now)) {
        if was != now {
            fields.insert(field, FieldChange { was: Some(was), now: Some(now) });
        }
    }
    if was.entrant.name != now.entrant.name {
        fields.insert("name", FieldChange::default());
    }
    if was.entrant.reference != now.entrant.reference {
        fields.insert("ref", FieldChange::default());
    }
    fields
}
