//! A party's whole night: everyone's totals, and who won.

use super::standings::ranks;
use super::{Party, Person, Row};
use crate::engine::Label;

#[derive(Debug, Clone)]
pub struct SeriesResult<'a> {
    /// The party is closed, or has finished the last game that it may bowl.
    pub is_complete: bool,
    /// Both are in order of first appearance.
    pub people: Vec<PersonResult<'a>>,
    pub teams: Vec<TeamResult<'a>>,
}

#[derive(Debug, Clone)]
pub struct PersonResult<'a> {
    pub person: Person<'a>,
    pub total: u32,
    pub total_with_handicap: u32,
    pub rank: usize,
    /// If the series is complete, they have won it.
    pub leads: bool,
}

#[derive(Debug, Clone)]
pub struct TeamResult<'a> {
    pub name: &'a Label,
    /// Its total with handicap in each game that it was in.
    pub games: Vec<Option<u32>>,
    pub total: u32,
    pub total_with_handicap: u32,
    pub rank: usize,
    pub leads: bool,
}

impl SeriesResult<'_> {
    /// Whether it is teams that win or lose.
    pub fn is_match(&self) -> bool {
        self.teams.len() > 1
    }
}

impl Party {
    pub fn series_result(&self) -> SeriesResult<'_> {
        SeriesResult {
            is_complete: self.latest().is_closed() || self.is_done(),
            people: self.people_results(),
            teams: self.team_results(),
        }
    }

    fn people_results(&self) -> Vec<PersonResult<'_>> {
        let people = self.people();
        let key = |person: &Person| {
            let rows = || person.rows.iter().flatten();
            let can_win = rows().any(|row| row.player.has_bowled())
                && rows().all(|row| row.entrant().blind.is_none());
            (can_win, rows().map(Row::total_with_handicap).sum())
        };
        let keys: Vec<(bool, u32)> = people.iter().map(key).collect();
        let ranked = people.into_iter().zip(ranks(keys.clone())).zip(keys);
        let results = ranked.map(|((person, rank), (can_win, total_with_handicap))| PersonResult {
            total: person.rows.iter().flatten().map(Row::total).sum(),
            person,
            total_with_handicap,
            rank,
            leads: rank == 1 && can_win,
        });
        results.collect()
    }

    fn team_results(&self) -> Vec<TeamResult<'_>> {
        let mut teams: Vec<TeamResult> = Vec::new();
        for (index, game) in self.games.iter().enumerate() {
            for team in game.teams() {
                let number = teams.iter().position(|known| known.name == team.name);
                let number = number.unwrap_or_else(|| {
                    teams.push(TeamResult::new(team.name, self.games.len()));
                    teams.len() - 1
                });
                teams[number].games[index] = Some(team.total_with_handicap);
                teams[number].total += team.total;
                teams[number].total_with_handicap += team.total_with_handicap;
            }
        }
        let has_begun = self.games.iter().any(|game| game.has_begun());
        let ranks = ranks(teams.iter().map(|team| team.total_with_handicap).collect());
        for (team, rank) in teams.iter_mut().zip(ranks) {
            (team.rank, team.leads) = (rank, rank == 1 && has_begun);
        }
        teams
    }
}

impl<'a> TeamResult<'a> {
    fn new(name: &'a Label, games: usize) -> Self {
        Self {
            name,
            games: vec![None; games],
            total: 0,
            total_with_handicap: 0,
            rank: 0,
            leads: false,
        }
    }
}
