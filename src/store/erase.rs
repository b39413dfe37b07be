//! Takes people out of the stored games.

use serde::{Deserialize, Serialize};

use super::statement::{Columns, sql};
use super::{
    Attempt, Commit, Credential, Error, Games, Head, IdempotencyKey, IdempotencyRecord, PartyId,
    Queue, Store, with_db_timeout,
};
use crate::engine::Label;
use crate::engine::live::{KeptName, Party};

/// What an erasure did. It is stored with the request's idempotency key.
#[derive(Default, Serialize, Deserialize)]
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
    /// A party at a time, so that balls do not wait for all of them.
    pub async fn erase_bowler(
        &self,
        reference: &Label,
        key: Option<IdempotencyKey>,
    ) -> Result<Erased, Error> {
        let parties = sql!(
            "SELECT DISTINCT g.party FROM refs r JOIN games g ON g.opened = r.game WHERE r.ref = $1",
            reference.as_str(),
        );
        let erase = |party: &mut Party| {
            let kept_names = party.erase_bowler(reference).into_iter();
            let kept = party.games().iter().filter(|game| game.reference() == Some(reference));
            Ok::<_, Error>(Erased {
                kept: kept.map(|game| game.id().into()).collect(),
                kept_names: kept_names.map(|KeptName { game, player }| (game, player)).collect(),
                ..Erased::default()
            })
        };
        let mut all = Erased::default();
        for row in self.queued(Queue::Erasures, self.readers.fetch(parties)).await? {
            let party = PartyId(row.get("party")?);
            let attempt = || async {
                let _turn = self.turn(Queue::Party(party)).await;
                let (commit, erased) = erasure(self.party(party).await?, erase)?;
                Ok::<_, Error>(self.commit(commit).await?.with(erased))
            };
            let erased = self.retry(Queue::Erasures, attempt).await?;
            all.games += erased.games;
            all.kept.extend(erased.kept);
            all.kept_names.extend(erased.kept_names);
            all.unreadable.extend(erased.unreadable);
        }
        // Last, so that the retry of one that was cut short finishes it.
        let mut commit = Commit::new(None);
        commit.remember_answer(key, None, Some(&all.to_json()?));
        let _ = with_db_timeout(self.commit(commit)).await?;
        Ok(all)
    }

    /// Runs `erase` on the party of the game at `head`, if that game has not changed since.
    pub async fn erase_in<E: From<Error>>(
        &self,
        head: &Head,
        key: Option<IdempotencyKey>,
        erase: impl FnOnce(&mut Party) -> Result<(), E>,
    ) -> Result<Attempt<Erased>, E> {
        let _turn = self.turn(Queue::Party(head.party)).await;
        let before = self.party(head.party).await?;
        if !before.include(head) && !before.unreadable.contains(&head.id) {
            return Ok(Attempt::Conflict);
        }
        let (mut commit, erased) =
            erasure(before, |party| erase(party).map(|()| Erased::default()))?;
        commit.remember_answer(key, Some(head), Some(&erased.to_json()?));
        Ok(self.commit(commit).await?.with(erased))
    }

    /// Whether any game or player has this ref, or once had it.
    pub async fn has_ref(&self, reference: &Label) -> Result<bool, Error> {
        let query = sql!("SELECT 1 FROM refs WHERE ref = $1 LIMIT 1", reference.as_str());
        Ok(!self.queued(Queue::Lists, self.readers.fetch(query)).await?.is_empty())
    }
}

/// Runs `erase`, which says what it kept, on those of a party's games that can be read.
fn erasure<E: From<Error>>(
    before: Games,
    erase: impl FnOnce(&mut Party) -> Result<Erased, E>,
) -> Result<(Commit, Erased), E> {
    let mut commit = Commit::new(Some(Credential::ApiKey));
    let mut kept = Erased::default();
    if let Some(mut party) = before.to_party() {
        kept = erase(&mut party)?;
        commit.save_party(&before, party)?;
    }
    let erased = Erased { games: commit.claims.len(), unreadable: before.unreadable, ..kept };
    Ok((commit, erased))
}

impl Erased {
    /// The answer to a repeat.
    pub fn of(record: &IdempotencyRecord) -> Result<Self, Error> {
        record.check_is_same_request()?;
        serde_json::from_str(record.answer.as_deref().unwrap_or_default()).map_err(Error::fault)
    }

    fn to_json(&self) -> Result<String, Error> {
        serde_json::to_string(self).map_err(Error::fault)
    }
}
