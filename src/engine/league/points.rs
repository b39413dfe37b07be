//! Points, counted in quarters so that a tie for half a point is exact.

use std::fmt;
use std::ops::{Add, Sub};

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

impl Points {
    pub fn whole(points: u8) -> Self {
        Self(4 * u32::from(points))
    }

    pub fn from_quarters(quarters: u16) -> Self {
        Self(quarters.into())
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
