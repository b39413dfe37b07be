//! What the id in a path stands for, from the view `id_targets` in the latest migration.

use std::collections::HashMap;

use sqlx::any::AnyRow;

use super::head::tag_of_all;
use super::idempotency::{IdempotencyRecord, select_with_record};
use super::statement::{Columns, sql};
use super::{Error, Head, Id, IdempotencyKey, Store, with_db_timeout};
use crate::engine::live::Lane;

/// An id's meaning at one moment, found without replaying anything.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ResolvedId {
    /// If it is a lane's id.
    pub lane: Option<Lane>,
    /// `None` for a vacant lane.
    pub head: Option<Head>,
    /// Where a vacant lane's last party went, while it is still there.
    pub moved_to: Option<Lane>,
}

/// All that a request needs to know before it reads its game, as of one moment.
pub struct Lookup {
    pub resolved: ResolvedId,
    /// `None` for a vacant lane.
    pub party_token: Option<String>,
    /// The id's own, and those of the lanes that the party is on.
    pub lane_tokens: Vec<String>,
    /// If it is a lane's id.
    pub sensor_token: Option<String>,
    /// If the request's idempotency key has been used.
    pub earlier_request: Option<IdempotencyRecord>,
}

impl Store {
    /// In one statement. The caller has its turn in a queue.
    pub async fn look_up(&self, id: &Id, key: Option<IdempotencyKey>) -> Result<Lookup, Error> {
        // Without the cast, SQLite plans the statement again on each run, at ten times the cost.
        let query = sql!(
            select_with_record!(
                "g.*, (SELECT string_agg(lane_token, ' ') FROM lanes WHERE party = g.party) AS tokens_of_lanes",
                "id_targets g",
                "g.path_id = CAST($2 AS TEXT)"
            ),
            key,
            id.as_str(),
        );
        let row = self.readers.fetch(query).await?.pop().ok_or(Error::NoSuchGame)?;
        let mut lane_tokens = Vec::from_iter(row.get::<Option<String>>("lane_token")?);
        if let Some(tokens) = row.get::<Option<&str>>("tokens_of_lanes")? {
            lane_tokens.extend(tokens.split(' ').map(String::from));
        }
        Ok(Lookup {
            resolved: ResolvedId::of(&row)?,
            party_token: row.get("party_token")?,
            lane_tokens,
            sensor_token: row.get("sensor_token")?,
            earlier_request: IdempotencyRecord::of(&row, key)?,
        })
    }

    /// Names the state of all the party's games, without replaying any. `None` if there is no such party.
    pub async fn party_tag(&self, id: &Id) -> Result<Option<String>, Error> {
        let query = sql!(
            "SELECT string_agg(g.id || ' ' || g.version || ' ' || c.made_at, ',') AS states
             FROM games g JOIN changes c ON c.game = g.opened AND c.version = g.version
             WHERE g.party = (SELECT party FROM id_targets WHERE path_id = CAST($1 AS TEXT))",
            id.as_str(),
        );
        let row = self.readers.fetch(query).await?.pop().ok_or(Error::NoSuchGame)?;
        let states: Option<&str> = row.get("states")?;
        Ok(states.map(|states| tag_of_all(states.split(',').map(String::from).collect())))
    }

    /// Ids that stand for nothing are left out.
    pub async fn resolve_all(&self, ids: &[Id]) -> Result<HashMap<Id, ResolvedId>, Error> {
        // Always this many, by repeating some, so that there is one statement to prepare.
        const BATCH: usize = 32;
        let mut resolved = HashMap::new();
        for batch in ids.chunks(BATCH) {
            let ids = batch.iter().cycle().take(BATCH).map(|id| id.as_str().into());
            let query = sql!("SELECT * FROM id_targets WHERE path_id IN ").push_rows([ids]);
            for row in with_db_timeout(self.readers.fetch(query)).await? {
                resolved.insert(Id::parse(row.get("path_id")?)?, ResolvedId::of(&row)?);
            }
        }
        Ok(resolved)
    }
}

impl ResolvedId {
    fn of(row: &AnyRow) -> Result<Self, Error> {
        Ok(Self { lane: row.lane("lane")?, moved_to: row.lane("moved_to")?, head: Head::of(row)? })
    }
}
