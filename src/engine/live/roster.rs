//! Commands on who is in a game.

use std::collections::BTreeMap;

use super::opening::check_lineup;
use super::{Change, Entrant, LiveGame, PlayerEdit, Refusal};

/// All that an edit can change about a player.
pub struct PlayerState {
    pub entrant: Entrant,
    /// In the bowling order, from 1.
    pub position: usize,
}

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
        if edit.changes_scoring_of(&player.entrant) && player.has_bowled() {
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

    /// The edited player before and after each edit, by the edit's version.
    pub fn edits(&self) -> BTreeMap<usize, [PlayerState; 2]> {
        let series = self.series_at_opening.clone();
        let mut game = Self::replay(self.id().into(), self.opening.clone(), series, []);
        let mut edits = BTreeMap::new();
        for change in &self.changes {
            let state = |game: &Self| {
                let Change::Edit { player, .. } = *change else { return None };
                let index = game.players.iter().position(|edited| edited.number == player)?;
                Some(PlayerState {
                    entrant: game.players[index].entrant.clone(),
                    position: index + 1,
                })
            };
            let before = state(&game);
            game.apply(change.clone());
            if let (Some(before), Some(after)) = (before, state(&game)) {
                edits.insert(game.version(), [before, after]);
            }
        }
        edits
    }

    pub(super) fn entrants_but(&self, number: Option<usize>) -> impl Iterator<Item = &Entrant> {
        let others = self.players.iter().filter(move |player| Some(player.number) != number);
        others.map(|player| &player.entrant)
    }
}
