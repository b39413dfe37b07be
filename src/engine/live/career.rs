//! One bowler's statistics, across the games that have their ref.

use super::LiveGame;
use crate::engine::Label;
use crate::engine::bowling::{Rules, Tally};

#[derive(Debug, Clone)]
pub struct Career {
    reference: Label,
    /// From the first game that was added.
    pub name: Option<Label>,
    pub tally: Tally,
    /// Games that are unfinished, or whose rules would flatter an average.
    pub skipped: usize,
}

impl Career {
    pub fn new(reference: Label) -> Self {
        Self { reference, name: None, tally: Tally::default(), skipped: 0 }
    }

    pub fn add(&mut self, game: &LiveGame) {
        let players = game.players().iter();
        for player in
            players.filter(|player| player.entrant.reference.as_ref() == Some(&self.reference))
        {
            self.name.get_or_insert_with(|| player.entrant.name.clone());
            if player.sheet.is_complete() && player.sheet.rules() == Rules::default() {
                self.tally.add(&player.sheet);
            } else {
                self.skipped += 1;
            }
        }
    }
}
