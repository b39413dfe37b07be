//! A party's whole night: everyone's totals, and who won.

use std::collections::BTreeSet;

use super::standings::{Merit, ranks};
use super::{LiveGame, Party, Person, Row};
use crate::engine::Label;

#[derive(Debug, Clone)]
pub struct Series<'a> {
    /// The party is closed, or has finished the last game that it may bowl.
    pub is_complete: bool,
    /// It is teams that win or lose.
    pub is_match: bool,
    /// In order of number, without those who have only removed rows.
    pub people: Vec<PersonResult<'a>>,
    /// In order of first appearance.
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

impl Party {
    pub fn series(&self) -> Series<'_> {
        Series {
            is_complete: self.latest().is_closed() || self.is_done(),
            is_match: self.is_match(),
            people: self.people_results(),
            teams: self.team_results(),
        }
    }

    /// Whether anybody has thrown a ball.
    pub fn has_begun(&self) -> bool {
        self.games.iter().any(LiveGame::has_begun)
    }

    /// Teams that were made for only some of the games do not decide the night.
    fn is_match(&self) -> bool {
        let mut bowled = self.games.iter().filter(|game| game.has_begun()).map(team_names);
        let teams = bowled.next().unwrap_or_else(|| team_names(self.latest()));
        teams.len() > 1 && bowled.all(|others| others == teams)
    }

    fn people_results(&self) -> Vec<PersonResult<'_>> {
        let mut people = self.people();
        people.retain(|person| !person.has_only_removed_rows());
        let merit = |person: &Person| Merit::of(&Vec::from_iter(person.rows()));
        let merits: Vec<_> = people.iter().map(merit).collect();
        let ranked = people.into_iter().zip(ranks(merits.clone())).zip(merits);
        let results = ranked.map(|((person, rank), merit)| PersonResult {
            total: person.rows().map(Row::total).sum(),
            person,
            total_with_handicap: merit.total_with_handicap,
            rank,
            leads: rank == 1 && merit.can_win && self.has_begun(),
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
        let ranks = ranks(teams.iter().map(|team| team.total_with_handicap).collect());
        for (team, rank) in teams.iter_mut().zip(ranks) {
            (team.rank, team.leads) = (rank, rank == 1 && self.has_begun());
        }
        teams
    }
}

fn team_names(game: &LiveGame) -> BTreeSet<&Label> {
    game.entrants().filter_map(|entrant| entrant.team.as_ref()).collect()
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
