//! Totals, ranks, winners and teams.

use super::{Blind, LiveGame, Player, Row};
use crate::engine::Label;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Team<'a> {
    pub name: &'a Label,
    pub total: u32,
    pub total_with_handicap: u32,
    /// Adds its totals with handicap in the party's earlier games.
    pub series_total: u32,
    pub rank: usize,
    pub series_rank: usize,
}

/// What a game and a series both rank by.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Merit {
    pub can_win: bool,
    pub total_with_handicap: u32,
}

impl Merit {
    /// From somebody's rows in the games that are counted.
    pub fn of(rows: &[Row]) -> Self {
        Self {
            can_win: rows.iter().all(|row| row.entrant().blind.is_none())
                && !rows.iter().all(|row| row.sits_out()),
            total_with_handicap: rows.iter().map(|row| row.total_with_handicap()).sum(),
        }
    }
}

impl Player {
    /// The sheet's total, or a blind's score.
    pub fn total(&self) -> u32 {
        self.entrant.blind.map_or_else(|| self.sheet.total(), Blind::pins).into()
    }

    pub fn has_bowled(&self) -> bool {
        !self.sheet.rolls().is_empty()
    }
}

impl LiveGame {
    /// What the player adds to their series and their team.
    pub fn total_with_handicap(&self, player: &Player) -> u32 {
        let handicap = u32::from(player.entrant.handicap.pins());
        if self.counts(player) { player.total() + handicap } else { 0 }
    }

    /// The same without handicap.
    pub fn counted_total(&self, player: &Player) -> u32 {
        if self.counts(player) { player.total() } else { 0 }
    }

    /// Whether anybody has thrown a ball.
    pub fn has_begun(&self) -> bool {
        self.players.iter().any(Player::has_bowled)
    }

    pub fn series_total(&self, player: &Player) -> u32 {
        self.carryover.totals.of_player(player.number) + self.total_with_handicap(player)
    }

    /// Each player's rank by total with handicap, in bowling order. Ties share it.
    pub fn ranks(&self) -> Vec<usize> {
        ranks(self.players.iter().map(|player| self.merit(player)).collect())
    }

    /// The best players. Nobody until the game is finished.
    pub fn winners(&self) -> Vec<&Player> {
        if !self.is_finished() {
            return Vec::new();
        }
        let ranked = self.players.iter().zip(self.ranks());
        let first = ranked.filter(|&(player, rank)| rank == 1 && self.merit(player).can_win);
        first.map(|(player, _)| player).collect()
    }

    /// `None` unless it has two teams or more. Empty until it is finished, and if nobody bowled.
    pub fn winning_teams(&self) -> Option<Vec<&Label>> {
        let teams = self.teams();
        if teams.len() < 2 {
            return None;
        }
        if !self.is_finished() || !self.has_begun() {
            return Some(Vec::new());
        }
        Some(teams.iter().filter(|team| team.rank == 1).map(|team| team.name).collect())
    }

    /// In order of first appearance.
    pub fn teams(&self) -> Vec<Team<'_>> {
        let mut teams: Vec<Team> = Vec::new();
        for name in self.players.iter().filter_map(|player| player.entrant.team.as_ref()) {
            if teams.iter().any(|team| team.name == name) {
                continue;
            }
            let members = || self.players_of(name);
            let total_with_handicap =
                members().map(|player| self.total_with_handicap(player)).sum();
            teams.push(Team {
                name,
                total: members().map(|player| self.counted_total(player)).sum(),
                total_with_handicap,
                series_total: self.carryover.totals.of_team(name) + total_with_handicap,
                rank: 0,
                series_rank: 0,
            });
        }
        let in_game = ranks(teams.iter().map(|team| team.total_with_handicap).collect());
        let in_series = ranks(teams.iter().map(|team| team.series_total).collect());
        for (index, team) in teams.iter_mut().enumerate() {
            team.rank = in_game[index];
            team.series_rank = in_series[index];
        }
        teams
    }

    pub(super) fn players_of(&self, team: &Label) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(move |player| player.entrant.team.as_ref() == Some(team))
    }

    fn merit(&self, player: &Player) -> Merit {
        Merit::of(&[Row { game: self, player }])
    }

    /// A handicap alone earns nothing, and nor does a blind in a game that nobody bowled.
    fn counts(&self, player: &Player) -> bool {
        match player.entrant.blind {
            Some(_) => !self.is_finished() || self.has_begun(),
            None => !self.sits_out(player),
        }
    }

    pub(super) fn sits_out(&self, player: &Player) -> bool {
        !player.has_bowled() && (player.entrant.paused || self.is_finished())
    }
}

/// The highest key is 1, and ties share a rank.
pub(super) fn ranks<T: Ord>(keys: Vec<T>) -> Vec<usize> {
    keys.iter().map(|own| 1 + keys.iter().filter(|&other| other > own).count()).collect()
}
