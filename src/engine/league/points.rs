//! Points, counted in quarters so that a tie for half a point is exact.

use std::fmt;
use std::ops::{Add, Mul, Sub};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(u32);

/// What became of the points that a team bowled for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Share {
    pub won: Points,
    pub lost: Points,
    /// Nobody opposed the team, but it bowled too little to earn these.
    pub unearned: Points,
}

#[derive(Debug, thiserror::Error)]
#[error("Points are a multiple of 0.25 from 0 to {max}, like 2 or 1.5, not {0:?}.", max = Points::MAX)]
pub struct InvalidPoints(f64);

impl Points {
    /// The most that can be given at once.
    pub const MAX: f64 = 1000.0;

    pub fn whole(points: u8) -> Self {
        Self(4 * u32::from(points))
    }

    pub fn new(points: f64) -> Result<Self, InvalidPoints> {
        let quarters = 4.0 * points;
        if (0.0..=Self::MAX).contains(&points) && quarters.fract() == 0.0 {
            Ok(Self(quarters as u32))
        } else {
            Err(InvalidPoints(points))
        }
    }

    pub fn quarters(self) -> u32 {
        self.0
    }

    pub(super) fn can_be_split(self) -> bool {
        self.0.is_multiple_of(2)
    }

    pub(super) fn half(self) -> Self {
        Self(self.0 / 2)
    }
}

impl Share {
    /// The rest of `stake` is lost.
    pub(super) fn winning(won: Points, stake: Points) -> Self {
        Self { won, lost: stake - won, ..Self::default() }
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.0 / 4, ["", ".25", ".5", ".75"][self.0 as usize % 4])
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Mul<usize> for Points {
    type Output = Self;

    fn mul(self, times: usize) -> Self {
        Self(self.0 * times as u32)
    }
}

impl Sub for Points {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Add for Share {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            won: self.won + other.won,
            lost: self.lost + other.lost,
            unearned: self.unearned + other.unearned,
        }
    }
}
