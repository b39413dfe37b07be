//! Takes people out of the stored games.

use serde::{Deserialize, Serialize};

use super::statement::{Columns, sql};
use super::{Attempt, Commit, Credential, Error, Games, PartyId, Queue, Store};
use crate::engine::Label;
use crate::engine::live::{KeptName, Party};

/// What an erasure did. It is stored with the request's idempotency key.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Erased {
    /// How many it changed. A repeat changes none.
    #[serde(skip)]
    pub games: usize,
    /// The ids of the games that still have the erased ref as their own.
    pub kept: Vec<String>,
    /// A game's id and a player's number for each other person who once had the ref.
    pub kept_names: Vec<(String, usize)>,
    /// The ids of the games that it had to skip.
    pub unreadable: Vec<String>,
}

impl Store {
    /// A party at a time, so that balls do not wait for all of them. [`Self::finish_erasure`] follows.
    pub async fn erase_bowler(&self, reference: &Label) -> Result<Erased, Error> {
        let parties = sql!(
            "SELECT DISTINCT g.party FROM refs r JOIN games g ON g.opened = r.game WHERE r.ref = $1",
            reference.as_str(),
        );
        let mut all = Erased::default();
        for row in self.queued(Queue::Erasures, self.readers.fetch(parties)).await? {
            let party = PartyId(row.get("party")?);
            let erased = self.retry(Queue::Erasures, || self.erase_from(party, reference)).await?;
            all.games += erased.games;
            all.kept.extend(erased.kept);
            all.unreadable.extend(erased.unreadable);
        }
        Ok(all)
    }

    /// An erasure's last commit, with all of the `kept_names`: also those of a try that was cut short.
    pub async fn finish_erasure(
        &self,
        reference: &Label,
    ) -> Result<(Commit, Vec<(String, usize)>), Error> {
        let query = "SELECT id, player FROM kept_names k JOIN games ON opened = game
            WHERE k.ref = $1 ORDER BY game, player";
        let mut kept_names = Vec::new();
        for row in self.readers.fetch(sql!(query, reference.as_str())).await? {
            kept_names.push((row.get("id")?, row.number("player")?));
        }
        let mut commit = Commit::new(None);
        if !kept_names.is_empty() {
            commit.updates.push(sql!("DELETE FROM kept_names WHERE ref = $1", reference.as_str()));
            commit.erases = true;
        }
        Ok((commit, kept_names))
    }

    /// Whether any game or player has this ref, or once had it.
    pub async fn has_ref(&self, reference: &Label) -> Result<bool, Error> {
        let query = "SELECT 1 FROM refs WHERE ref = $1
            UNION ALL SELECT 1 FROM kept_names WHERE ref = $1 LIMIT 1";
        let read = self.readers.fetch(sql!(query, reference.as_str()));
        Ok(!self.queued(Queue::Lists, read).await?.is_empty())
    }

    async fn erase_from(&self, id: PartyId, reference: &Label) -> Result<Attempt<Erased>, Error> {
        let _turn = self.turn(Queue::Party(id)).await;
        let (mut kept, mut kept_names) = (Vec::new(), Vec::new());
        let (mut commit, erased) = Commit::erasure(self.party(id).await?, |party| {
            kept_names = party.erase_bowler(reference);
            let keeping = party.games().iter().filter(|game| game.reference() == Some(reference));
            kept.extend(keeping.map(|game| game.id().to_owned()));
            Ok::<_, Error>(())
        })?;
        // Once they have lost the ref, nothing else would lead another try to them.
        commit.updates.extend(kept_names.iter().map(|KeptName { game, player }| {
            let insert = "INSERT INTO kept_names SELECT $1, opened, $3 FROM games WHERE id = $2
                ON CONFLICT DO NOTHING";
            sql!(insert, reference.as_str(), game.as_str(), *player)
        }));
        Ok(self.commit(commit).await?.with(Erased { kept, ..erased }))
    }
}

impl Commit {
    /// Runs `erase` on those of a party's games that can be read.
    pub fn erasure<E: From<Error>>(
        before: Games,
        erase: impl FnOnce(&mut Party) -> Result<(), E>,
    ) -> Result<(Self, Erased), E> {
        let mut commit = Self::new(Some(Credential::ApiKey));
        if let Some(mut party) = before.to_party() {
            erase(&mut party)?;
            commit.save_party(&before, party)?;
        }
        let games = commit.claims.len();
        Ok((commit, Erased { games, unreadable: before.unreadable, ..Erased::default() }))
    }
}
