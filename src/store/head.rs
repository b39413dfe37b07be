//! What names one state of one game.

use sha2::{Digest, Sha256};
use sqlx::any::AnyRow;

use super::statement::Columns;
use super::{Error, PartyId};

/// It is known without replaying the game, so an unreadable game has one too.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Head {
    pub(super) key: i64,
    pub id: String,
    pub party: PartyId,
    pub version: usize,
    /// The microsecond of its latest change. After a restore, a version's number can be used again.
    pub(super) at: i64,
}

impl Head {
    /// From a row of `id_targets`. `None` for a vacant lane.
    pub(super) fn of(row: &AnyRow) -> Result<Option<Self>, Error> {
        let Some(key) = row.get("opened")? else { return Ok(None) };
        Ok(Some(Self {
            key,
            id: row.get("id")?,
            party: PartyId(row.get("party")?),
            version: row.number("version")?,
            at: row.get::<Option<_>>("made_at")?.unwrap_or_default(),
        }))
    }

    /// Opaque, and different for every state.
    pub fn tag(&self) -> String {
        tag_of(&self.state())
    }

    pub(super) fn state(&self) -> String {
        format!("{} {} {}", self.id, self.version, self.at)
    }
}

/// For several games, each given by its [`Head::state`].
pub(super) fn tag_of_all(mut states: Vec<String>) -> String {
    states.sort_unstable();
    tag_of(&format!("[{}]", states.join(",")))
}

fn tag_of(state: &str) -> String {
    hex::encode(&Sha256::digest(state)[..12])
}
