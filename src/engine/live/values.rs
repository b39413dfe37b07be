//! Lanes and numbers that are known to be in range.
//!
//! Their fields are open to the store, which trusts what it stored under an earlier release's limits.

use std::fmt;
use std::ops::RangeInclusive;

use super::{MAX_GAMES_IN_SERIES, Refusal};
use crate::engine::bowling::game_total;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lane(pub(crate) u16);

/// Where a party bowls: one lane, or that lane and the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lanes {
    pub(crate) first: Lane,
    pub(crate) is_pair: bool,
}

/// One lane of a pair.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Left,
    Right,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Handicap(pub(crate) u16);

/// The fixed score of a player who is absent.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Blind(pub(crate) u16);

/// How many games a party may bowl.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GameLimit(pub(crate) u8);

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum InvalidValue {
    #[error("Lanes are numbered 1 to 999, not {0}.")]
    Lane(i64),
    #[error("A handicap goes from 0 to 300, not {0}.")]
    Handicap(i64),
    #[error("A blind's score goes from 0 to 300, not {0}.")]
    Blind(i64),
    #[error("A party may bowl 1 to {MAX_GAMES_IN_SERIES} games, not {0}.")]
    GameLimit(i64),
}

impl Lane {
    pub const RANGE: RangeInclusive<i64> = 1..=999;

    pub fn new(number: i64) -> Result<Self, InvalidValue> {
        if Self::RANGE.contains(&number) {
            Ok(Self(number as u16))
        } else {
            Err(InvalidValue::Lane(number))
        }
    }

    pub fn number(self) -> u16 {
        self.0
    }
}

impl fmt::Display for Lane {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Lanes {
    /// `None` for a party that is on no lane.
    pub fn new(first: Option<Lane>, is_pair: bool) -> Result<Option<Self>, Refusal> {
        let has_next = |first: Lane| Lane::new(i64::from(first.0) + 1).is_ok();
        if is_pair && !first.is_some_and(has_next) {
            return Err(Refusal::PairNeedsLanes);
        }
        Ok(first.map(|first| Self { first, is_pair }))
    }

    pub fn first(self) -> Lane {
        self.first
    }

    pub fn is_pair(self) -> bool {
        self.is_pair
    }

    pub fn iter(self) -> impl Iterator<Item = Lane> {
        Side::BOTH.into_iter().take(1 + usize::from(self.is_pair)).map(move |side| self.lane(side))
    }

    pub(super) fn lane(self, side: Side) -> Lane {
        Lane(self.first.0.saturating_add(side as u16))
    }
}

impl Side {
    pub(super) const BOTH: [Self; 2] = [Self::Left, Self::Right];
}

impl Handicap {
    pub fn new(pins: i64) -> Result<Self, InvalidValue> {
        game_total(pins).map(Self).ok_or(InvalidValue::Handicap(pins))
    }

    pub fn pins(self) -> u16 {
        self.0
    }
}

impl Blind {
    pub fn new(pins: i64) -> Result<Self, InvalidValue> {
        game_total(pins).map(Self).ok_or(InvalidValue::Blind(pins))
    }

    pub fn pins(self) -> u16 {
        self.0
    }
}

impl GameLimit {
    pub const RANGE: RangeInclusive<i64> = 1..=MAX_GAMES_IN_SERIES as i64;

    pub fn new(games: i64) -> Result<Self, InvalidValue> {
        if Self::RANGE.contains(&games) {
            Ok(Self(games as u8))
        } else {
            Err(InvalidValue::GameLimit(games))
        }
    }

    pub fn games(self) -> u8 {
        self.0
    }
}
