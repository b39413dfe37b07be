//! Pins with and without handicap, and the best of them.

use std::iter::Sum;
use std::ops::Add;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Total {
    pub scratch: u32,
    pub with_handicap: u32,
}

/// A bowler's or a team's best. Each of the four may come from a different night.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Highs {
    pub game: Option<Total>,
    /// Of the nights on which every game counts.
    pub series: Option<Total>,
}

impl Total {
    pub(super) fn new(scratch: u32, handicap: u32) -> Self {
        Self { scratch, with_handicap: scratch + handicap }
    }
}

impl Add for Total {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            scratch: self.scratch + other.scratch,
            with_handicap: self.with_handicap + other.with_handicap,
        }
    }
}

impl Sum for Total {
    fn sum<I: Iterator<Item = Self>>(totals: I) -> Self {
        totals.fold(Self::default(), Add::add)
    }
}

impl Highs {
    /// `night` has `None` for each game that does not count.
    pub(super) fn add(&mut self, night: impl Iterator<Item = Option<Total>> + Clone) {
        night.clone().flatten().for_each(|game| raise(&mut self.game, game));
        if let Some(series) = night.sum() {
            raise(&mut self.series, series);
        }
    }
}

fn raise(high: &mut Option<Total>, total: Total) {
    let high = high.get_or_insert(total);
    high.scratch = high.scratch.max(total.scratch);
    high.with_handicap = high.with_handicap.max(total.with_handicap);
}
