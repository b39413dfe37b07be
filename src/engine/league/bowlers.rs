//! Each bowler's games so far, and the average and handicap that follow from them.

use std::collections::HashMap;

use super::{Game, Line, Rules, Score};
use crate::engine::Label;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bowler {
    pub name: Label,
    pub games: u32,
    pub pins: u32,
    pub high_game: Option<u32>,
    /// Of the nights on which they bowled every game in full.
    pub high_series: Option<u32>,
    /// For the coming week. `None` with neither games nor an entering average.
    pub average: Option<u32>,
    pub handicap: Option<u32>,
    entering: Option<Score>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LineResult {
    /// An index into [`Results::bowlers`](super::Results::bowlers). `None` is a vacant place.
    pub bowler: Option<usize>,
    pub average: u32,
    pub handicap: u32,
    /// Without handicap.
    pub scores: Vec<u32>,
}

pub(super) struct Roster<'a> {
    rules: &'a Rules,
    indexes: HashMap<&'a Label, usize>,
    pub bowlers: Vec<Bowler>,
}

impl<'a> Roster<'a> {
    pub fn new(rules: &'a Rules, entering: &'a [(Label, Option<Score>)]) -> Self {
        let mut roster = Self { rules, indexes: HashMap::new(), bowlers: Vec::new() };
        for (name, average) in entering {
            roster.enrol(name, *average);
        }
        roster
    }

    /// Scores `line` from the earlier weeks, and then adds it to its bowler's figures.
    pub fn bowl(&mut self, line: &'a Line) -> LineResult {
        let rules = self.rules;
        let given = line.average.map(Score::pins);
        let Some((name, games)) = &line.bowler else {
            let average = given.unwrap_or(rules.vacancy.into());
            let scores = vec![average; rules.games.into()];
            return LineResult {
                bowler: None,
                average,
                handicap: rules.handicap_for(average),
                scores,
            };
        };

        let index = self.enrol(name, None);
        let bowler = &mut self.bowlers[index];
        let before = bowler.average;
        bowler.add(games, rules);
        // A newcomer's figures are now that night's own.
        let average = given.or(before).or(bowler.average).unwrap_or(rules.vacancy.into());
        let scores = games.iter().map(|game| match game {
            Game::Bowled(score) | Game::Incomplete(score) => score.pins(),
            Game::Absent => rules.absent_score(average),
        });
        let handicap = rules.handicap_for(average);
        LineResult { bowler: Some(index), average, handicap, scores: scores.collect() }
    }

    fn enrol(&mut self, name: &'a Label, entering: Option<Score>) -> usize {
        *self.indexes.entry(name).or_insert_with(|| {
            self.bowlers.push(Bowler::new(name.clone(), entering, self.rules));
            self.bowlers.len() - 1
        })
    }
}

impl Bowler {
    fn new(name: Label, entering: Option<Score>, rules: &Rules) -> Self {
        let average = entering.map(Score::pins);
        let handicap = average.map(|average| rules.handicap_for(average));
        Self {
            name,
            games: 0,
            pins: 0,
            high_game: None,
            high_series: None,
            average,
            handicap,
            entering,
        }
    }

    fn add(&mut self, night: &[Game], rules: &Rules) {
        let pins_before = self.pins;
        for game in night {
            if let Game::Bowled(score) = game {
                self.games += 1;
                self.pins += score.pins();
                self.high_game = self.high_game.max(Some(score.pins()));
            }
        }
        if night.iter().all(|game| matches!(game, Game::Bowled(_))) {
            self.high_series = self.high_series.max(Some(self.pins - pins_before));
        }

        let is_established =
            self.games >= rules.entering_games.unwrap_or(rules.games.into()).into();
        let entering = self.entering.filter(|_| !is_established).map(Score::pins);
        self.average = entering.or(self.pins.checked_div(self.games));
        self.handicap = self.average.map(|average| rules.handicap_for(average));
    }
}
