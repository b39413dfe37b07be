//! Totals, ranks, winners and teams.

use super::{Blind, LiveGame, Player};
use crate::engine::Label;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Team<'a> {
    pub name: &'a Label,
    pub total: u32,
    pub total_with_handicap: u32,
    /// Adds its totals with handicap in the party's earlier games.
    pub series_total: u32,
    pub rank: usize,
}

impl Player {
    /// The sheet's total, or a blind's score.
    pub fn total(&self) -> u32 {
        self.entrant.blind.map_or_else(|| self.sheet.total(), Blind::pins).into()
    }

    pub fn total_with_handicap(&self) -> u32 {
        self.total() + u32::from(self.entrant.handicap.pins())
    }

    pub fn has_bowled(&self) -> bool {
        !self.sheet.rolls().is_empty()
    }
}

impl LiveGame {
    pub fn series_total(&self, player: &Player) -> u32 {
        self.series.carried.of_player(self.origin(player.number)) + self.counted_total(player)
    }

    /// Each player's rank by total with handicap, in bowling order. Ties share it.
    pub fn ranks(&self) -> Vec<usize> {
        let key = |player| (self.can_win(player), player.total_with_handicap());
        ranks(&self.players.iter().map(key).collect::<Vec<_>>())
    }

    /// Nobody until the game is finished.
    pub fn winners(&self) -> Vec<&Player> {
        if !self.is_finished() {
            return Vec::new();
        }
        let ranked = self.players.iter().zip(self.ranks());
        let first = ranked.filter(|&(player, rank)| rank == 1 && self.can_win(player));
        first.map(|(player, _)| player).collect()
    }

    /// In order of first appearance.
    pub fn teams(&self) -> Vec<Team<'_>> {
        let mut teams: Vec<Team> = Vec::new();
        for player in &self.players {
            let Some(name) = &player.entrant.team else { continue };
            let index = teams.iter().position(|team| team.name == name).unwrap_or_else(|| {
                let series_total = self.series.carried.of_team(name);
                teams.push(Team { name, total: 0, total_with_handicap: 0, series_total, rank: 0 });
                teams.len() - 1
            });
            teams[index].total += player.total();
            teams[index].total_with_handicap += self.counted_total(player);
            teams[index].series_total += self.counted_total(player);
        }
        let totals: Vec<_> = teams.iter().map(|team| team.total_with_handicap).collect();
        teams.into_iter().zip(ranks(&totals)).map(|(team, rank)| Team { rank, ..team }).collect()
    }

    /// What the player adds to a series or a team. A handicap alone earns nothing.
    pub(super) fn counted_total(&self, player: &Player) -> u32 {
        let is_counted = player.entrant.blind.is_some() || !self.sat_out(player);
        if is_counted { player.total_with_handicap() } else { 0 }
    }

    fn can_win(&self, player: &Player) -> bool {
        let has_stepped_out = player.paused && !player.sheet.is_complete();
        !has_stepped_out && player.entrant.blind.is_none() && !self.sat_out(player)
    }

    fn sat_out(&self, player: &Player) -> bool {
        self.is_finished() && !player.has_bowled()
    }
}

fn ranks<T: Ord>(keys: &[T]) -> Vec<usize> {
    keys.iter().map(|own| 1 + keys.iter().filter(|&other| other > own).count()).collect()
}
