//! Takes a bowler out of every stored game.

use sqlx::Row;

use super::statement::sql;
use super::{Error, Queue, Store, StoredGame};
use crate::engine::Label;

impl Store {
    /// A few parties at a time, so that balls do not wait for all of them.
    pub async fn erase(&self, reference: &Label) -> Result<(), Error> {
        while self.in_turn(Queue::Erasures, || self.erase_some(reference)).await? {}
        Ok(())
    }

    /// Whether there were any, or `None` if another commit got in first.
    async fn erase_some(&self, reference: &Label) -> Result<Option<bool>, Error> {
        let query = sql!(
            "SELECT DISTINCT party FROM games WHERE opened IN (SELECT game FROM refs WHERE ref = $1 LIMIT 8)",
            reference.as_str(),
        );
        let parties = self.readers.fetch(query).await?;
        let mut before = Vec::new();
        let mut after = Vec::new();
        for row in &parties {
            let games = self.party(row.try_get(0)?).await?;
            let Some(mut party) = StoredGame::party(&games) else { continue };
            party.erase(reference);
            before.extend(games);
            after.extend(party.into_games());
        }
        Ok(self.commit(&before, after, None, None).await?.map(|_| !parties.is_empty()))
    }
}
