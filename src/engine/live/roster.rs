//! Commands on who is in a game.

use super::opening::check_lineup;
use super::{Change, Entrant, LiveGame, PlayerEdit, Refusal};

impl LiveGame {
    pub fn join(&mut self, entrant: Entrant) -> Result<(), Refusal> {
        entrant.check()?;
        self.check_is_open()?;
        if self.has_ended() {
            return Err(Refusal::Finished);
        }
        check_lineup(self.held_lanes(), self.entrants_but(None).chain([&entrant]))?;
        self.admit(Change::Join(Box::new(entrant)))
    }

    pub fn edit(&mut self, player: i64, edit: PlayerEdit) -> Result<(), Refusal> {
        let player = self.player(player)?;
        let number = player.number;
        let players = self.players.len();
        if edit.position.is_some_and(|position| !(1..=players as i64).contains(&position)) {
            return Err(Refusal::NoSuchPosition { players });
        }
        if edit.changes_terms_of(&player.entrant) && player.has_bowled() {
            return Err(Refusal::HasBowled(number));
        }
        let edited = edit.applied_to(&player.entrant);
        edited.check()?;
        if edited.team != player.entrant.team {
            check_lineup(self.lanes, self.entrants_but(Some(number)).chain([&edited]))?;
        }
        self.admit(Change::Edit { player: number, edit: Box::new(edit) })
    }

    pub fn remove(&mut self, player: i64) -> Result<(), Refusal> {
        let player = self.player(player)?;
        let number = player.number;
        if player.has_bowled() {
            return Err(Refusal::HasBowled(number));
        }
        if self.players.len() == 1 {
            return Err(Refusal::OnlyPlayer);
        }
        check_lineup(self.lanes, self.entrants_but(Some(number)))?;
        self.admit(Change::Remove { player: number })
    }

    pub(super) fn entrants_but(&self, number: Option<usize>) -> impl Iterator<Item = &Entrant> {
        let others = self.players.iter().filter(move |player| Some(player.number) != number);
        others.map(|player| &player.entrant)
    }
}
