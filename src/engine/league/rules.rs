//! What a league settles before its season, once it is known to make sense.

use std::fmt;

use super::Points;

/// [`Rules::new`] makes them from a [`Setup`](super::Setup).
#[derive(Debug, Clone)]
pub struct Rules {
    pub(super) games: usize,
    pub(super) handicap: Handicap,
    pub(super) max_handicap: Option<u32>,
    pub(super) entering_games: u32,
    pub(super) average_of_last: Option<usize>,
    pub(super) newcomer_average: Option<u32>,
    pub(super) absent: Absent,
    pub(super) absent_handicap: Option<u32>,
    pub(super) earn_margin: u32,
    pub(super) vacancy: u32,
    pub(super) vacancy_handicap: Option<u32>,
    pub(super) best_scores: Option<usize>,
    pub(super) legal_lineup: Option<usize>,
    pub(super) team_stakes: Stakes,
    pub(super) place_stakes: Stakes,
    pub(super) tie_break: TieBreak,
    /// The first week of each, from 1.
    pub(super) segments: Vec<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Handicap {
    Scratch,
    /// Of what a bowler's average lacks of `basis`.
    Bowler {
        basis: u32,
        percent: Percent,
    },
    /// Of the difference between the two sides' averages.
    TeamDifference {
        percent: Percent,
    },
}

/// What an absent bowler scores, given their average.
#[derive(Debug, Clone, Copy)]
pub(super) enum Absent {
    Minus(u32),
    Percent(u32),
    Score(u32),
}

/// The points that a contest is for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Stakes {
    pub game: Points,
    pub series: Points,
}

/// What orders teams that are level on points.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum TieBreak {
    #[default]
    PinsWithHandicap,
    Pins,
    /// The points that they won in their matches with each other, and then pins with handicap.
    HeadToHead,
    None,
}

/// In hundredths, so that a handicap is exact.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Percent(u32);

#[derive(Debug, thiserror::Error)]
pub enum InvalidPercent {
    #[error("A percent goes from 0 to {max}, with at most two decimals, not {0:?}.", max = Percent::MAX)]
    OutOfRange(f64),
    #[error("A percent of {0} would give next to no handicap. Write 90% as 90.")]
    Fraction(f64),
}

impl Rules {
    pub fn games(&self) -> usize {
        self.games
    }

    pub fn handicap(&self) -> Handicap {
        self.handicap
    }

    pub fn max_handicap(&self) -> Option<u32> {
        self.max_handicap
    }

    /// A vacant place's score and average.
    pub fn vacancy(&self) -> u32 {
        self.vacancy
    }

    pub fn vacancy_handicap(&self) -> u32 {
        self.vacancy_handicap.unwrap_or(self.bowler_handicap(self.vacancy))
    }

    /// How many of a side's places count in each game, if not all do.
    pub fn best_scores(&self) -> Option<usize> {
        self.best_scores
    }

    pub fn bowler_handicap(&self, average: u32) -> u32 {
        match self.handicap {
            Handicap::Bowler { basis, percent } => self.make_up(average, basis, percent),
            Handicap::Scratch | Handicap::TeamDifference { .. } => 0,
        }
    }

    /// From each side's sum of averages.
    pub(super) fn team_handicap(&self, ours: u32, theirs: u32) -> u32 {
        match self.handicap {
            Handicap::TeamDifference { percent } => self.make_up(ours, theirs, percent),
            Handicap::Scratch | Handicap::Bowler { .. } => 0,
        }
    }

    pub(super) fn absent_score(&self, average: u32) -> u32 {
        match self.absent {
            Absent::Minus(pins) => average.saturating_sub(pins),
            Absent::Percent(percent) => average * percent / 100,
            Absent::Score(pins) => pins,
        }
    }

    /// A side with fewer bowling a game forfeits it.
    pub(super) fn legal_lineup(&self, places: usize) -> usize {
        self.legal_lineup.unwrap_or(self.best_scores.unwrap_or(places).div_ceil(2).min(3))
    }

    pub(super) fn points_in_match(&self, places: usize) -> Points {
        let in_contest = |stakes: Stakes| stakes.game * self.games + stakes.series;
        in_contest(self.team_stakes) + in_contest(self.place_stakes) * places
    }

    fn make_up(&self, average: u32, goal: u32, percent: Percent) -> u32 {
        let handicap = goal.saturating_sub(average) * percent.0 / 10_000;
        handicap.min(self.max_handicap.unwrap_or(u32::MAX))
    }
}

impl Percent {
    pub const MAX: f64 = 200.0;
    pub(super) const WHOLE: Self = Self(10_000);

    pub fn new(percent: f64) -> Result<Self, InvalidPercent> {
        let hundredths = (100.0 * percent).round();
        if percent > 0.0 && percent <= 1.0 {
            Err(InvalidPercent::Fraction(percent))
        } else if (0.0..=Self::MAX).contains(&percent) && hundredths / 100.0 == percent {
            Ok(Self(hundredths as u32))
        } else {
            Err(InvalidPercent::OutOfRange(percent))
        }
    }
}

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}%", f64::from(self.0) / 100.0)
    }
}
