//! A whole season, week by week, and the standings at its end.

use std::ops::RangeInclusive;

use super::bowlers::Roster;
use super::check::check;
use super::standings::standings;
use super::{Bowler, Match, Rules, Season, SeasonError, SideResult, Standing, Team, contest};
use crate::engine::Label;

#[derive(Debug, Clone)]
pub struct Results {
    pub title: Option<Label>,
    pub rules: Rules,
    /// Both in order of first appearance.
    pub teams: Vec<Team>,
    pub bowlers: Vec<Bowler>,
    /// Over the whole season.
    pub standings: Vec<Standing>,
    /// The parts of a split season that have begun.
    pub segments: Vec<Segment>,
    /// Each week's matches, and each match's sides.
    pub weeks: Vec<Vec<Vec<SideResult>>>,
}

#[derive(Debug, Clone)]
pub struct Segment {
    /// From 1.
    pub first_week: usize,
    /// The latest that has been bowled.
    pub last_week: usize,
    pub standings: Vec<Standing>,
}

impl Season {
    pub fn score(&self) -> Result<Results, SeasonError> {
        let (rules, registers) = (&self.rules, check(self)?);
        let mut teams = self.listed_teams();
        let mut roster = Roster::new(rules, &registers.bowlers, &self.bowlers);
        let mut play = |week: usize, sides: &Match| {
            let mut results = Vec::new();
            for side in sides {
                let team = registers.teams.number(&side.team, None);
                if team == teams.len() {
                    teams.push(Team { name: side.team.clone(), division: None });
                }
                let lineup = side.lineup.iter().map(|line| roster.bowl(line, team, week)).collect();
                results.push(SideResult::new(team, side.makeup.map(|week| week as usize), lineup));
            }
            contest::play(sides, &mut results, rules);
            results
        };
        let weeks = self.weeks.iter().zip(1..);
        let weeks: Vec<Vec<_>> = weeks
            .map(|(matches, week)| matches.iter().map(|sides| play(week, sides)).collect())
            .collect();

        // A makeup counts in the week that it was postponed from.
        let table = |part: RangeInclusive<usize>| {
            let mut matches = Vec::new();
            for (bowled, week) in weeks.iter().zip(1..) {
                let counts =
                    |sides: &&Vec<SideResult>| part.contains(&sides[0].makeup.unwrap_or(week));
                matches.extend(bowled.iter().filter(counts).map(Vec::as_slice));
            }
            standings(&teams, self.teams.len(), &matches, rules.tie_break)
        };
        let mut segments = Vec::new();
        for (index, &first_week) in rules.segments.iter().enumerate() {
            let end = rules.segments.get(index + 1).map_or(usize::MAX, |next| next - 1);
            let last_week = end.min(weeks.len());
            if first_week <= last_week {
                let standings = table(first_week..=last_week);
                segments.push(Segment { first_week, last_week, standings });
            }
        }
        Ok(Results {
            title: self.title.clone(),
            rules: rules.clone(),
            standings: table(1..=weeks.len()),
            teams,
            bowlers: roster.bowlers,
            segments,
            weeks,
        })
    }

    /// With each division under its first spelling, so that equal divisions compare as equal.
    fn listed_teams(&self) -> Vec<Team> {
        let first_spelling = |division: &Label| {
            let mut all = self.teams.iter().filter_map(|team| team.division.as_ref());
            all.find(|other| other.composed() == division.composed()).cloned()
        };
        let team = |team: &Team| Team {
            name: team.name.clone(),
            division: team.division.as_ref().and_then(first_spelling),
        };
        self.teams.iter().map(team).collect()
    }
}
