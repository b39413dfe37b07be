//! Takes people out of the stored games.

use super::statement::{Columns, sql};
use super::{Commit, Credential, Error, PartyId, Queue, Store};
use crate::engine::Label;
use crate::engine::live::Party;

/// What an erasure did.
#[derive(Default)]
pub struct Erased {
    /// How many it changed.
    pub games: usize,
    /// The ids of the games that still have the erased ref as their own.
    pub kept: Vec<String>,
    /// The ids of the games that it had to skip.
    pub unreadable: Vec<String>,
}

impl Store {
    /// A party at a time, so that balls do not wait for all of them.
    pub async fn erase_bowler(&self, reference: &Label) -> Result<Erased, Error> {
        let parties = sql!(
            "SELECT DISTINCT g.party FROM refs r JOIN games g ON g.opened = r.game WHERE r.ref = $1",
            reference.as_str(),
        );
        let erase = |party: &mut Party| {
            party.erase_bowler(reference);
            let kept = party.games().iter().filter(|game| game.reference() == Some(reference));
            Ok::<_, Error>(kept.map(|game| game.id().into()).collect())
        };
        let mut all = Erased::default();
        for row in self.queued(Queue::Erasures, self.readers.fetch(parties)).await? {
            let erased = self.erase_in(PartyId(row.get("party")?), erase).await?;
            all.games += erased.games;
            all.kept.extend(erased.kept);
            all.unreadable.extend(erased.unreadable);
        }
        Ok(all)
    }

    /// Runs `erase`, which gives [`Erased::kept`], on those of a party's games that can be read.
    pub async fn erase_in<E: From<Error>>(
        &self,
        party: PartyId,
        erase: impl Fn(&mut Party) -> Result<Vec<String>, E>,
    ) -> Result<Erased, E> {
        let attempt = || async {
            let _turn = self.turn(Queue::Party(party)).await;
            let before = self.party(party).await?;
            let mut commit = Commit::new(Some(Credential::ApiKey));
            let mut kept = Vec::new();
            if let Some(mut party) = before.to_party() {
                kept = erase(&mut party)?;
                commit.save_party(&before, party)?;
            }
            let erased = Erased { games: commit.claims.len(), kept, unreadable: before.unreadable };
            Ok(self.commit(commit).await?.with(erased))
        };
        self.retry(Queue::Erasures, attempt).await
    }
}
