//! A whole season, week by week, and the standings at its end.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::bowlers::Roster;
use super::check::check;
use super::{Bowler, Points, Rules, Season, SeasonError, Share, SideResult, contest};
use crate::engine::Label;

#[derive(Debug, Clone)]
pub struct Results {
    pub rules: Rules,
    /// By points won, and then by pins with handicap.
    pub standings: Vec<Standing>,
    /// In order of first appearance.
    pub bowlers: Vec<Bowler>,
    /// Each week's matches, and each match's sides.
    pub weeks: Vec<Vec<Vec<SideResult>>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Standing {
    /// From 1. Teams that are level on both counts share a place.
    pub place: usize,
    pub team: Label,
    pub share: Share,
    pub pins: u32,
    pub pins_with_handicap: u32,
}

impl Season {
    pub fn score(&self) -> Result<Results, SeasonError> {
        check(self)?;
        let rules = &self.rules;
        let mut roster = Roster::new(rules, &self.entering);
        let weeks: Vec<Vec<_>> = (self.weeks.iter())
            .map(|week| week.iter().map(|sides| contest::play(sides, &mut roster, rules)).collect())
            .collect();
        let standings = standings(weeks.iter().flatten().flatten());
        Ok(Results { rules: rules.clone(), standings, bowlers: roster.bowlers, weeks })
    }
}

fn standings<'a>(sides: impl Iterator<Item = &'a SideResult>) -> Vec<Standing> {
    let mut indexes = HashMap::new();
    let mut table = Vec::new();
    for side in sides {
        let index = *indexes.entry(&side.team).or_insert_with(|| {
            let team = side.team.clone();
            table.push(Standing {
                place: 0,
                team,
                share: Share::default(),
                pins: 0,
                pins_with_handicap: 0,
            });
            table.len() - 1
        });
        let row = &mut table[index];
        row.share = row.share + side.share;
        row.pins += side.pins;
        row.pins_with_handicap += side.totals.iter().sum::<u32>();
    }
    table.sort_by_key(|row| Reverse(row.merit()));
    for index in 0..table.len() {
        table[index].place = 1 + table.partition_point(|row| row.merit() > table[index].merit());
    }
    table
}

impl Standing {
    fn merit(&self) -> (Points, u32) {
        (self.share.won, self.pins_with_handicap)
    }
}
