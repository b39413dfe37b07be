//! How a leg starts and finishes.

use std::ops::RangeInclusive;

use crate::engine::darts::{Dart, InvalidSetting, Ring};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rules {
    start: u16,
    legs_to_win: u8,
    pub entry: In,
    pub out: Out,
}

/// Which dart a player starts scoring with.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum In {
    #[default]
    Straight,
    Double,
}

/// Which dart may finish a leg.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Out {
    Straight,
    #[default]
    Double,
    /// A double or a treble.
    Master,
}

/// What a score does to a player's count.
pub(super) enum Effect {
    Leaves(u16),
    Bust,
    Finish,
}

impl Rules {
    pub const STARTS: RangeInclusive<i64> = 2..=1001;
    pub const LEGS: RangeInclusive<i64> = 1..=99;

    /// Straight in and double out.
    pub fn new(start: i64, legs_to_win: i64) -> Result<Self, InvalidSetting> {
        if !Self::STARTS.contains(&start) {
            return Err(InvalidSetting::Start(start));
        }
        if !Self::LEGS.contains(&legs_to_win) {
            return Err(InvalidSetting::Legs(legs_to_win));
        }
        Ok(Self {
            start: start as u16,
            legs_to_win: legs_to_win as u8,
            entry: In::default(),
            out: Out::default(),
        })
    }

    pub fn start(self) -> u16 {
        self.start
    }

    pub fn legs_to_win(self) -> u8 {
        self.legs_to_win
    }
}

impl Out {
    pub(super) fn effect(self, remaining: u16, dart: Dart) -> Effect {
        let may_finish = match self {
            Self::Straight => true,
            Self::Double => dart.ring() == Ring::Double,
            Self::Master => matches!(dart.ring(), Ring::Double | Ring::Treble),
        };
        match self.effect_of_score(remaining, dart.score()) {
            Effect::Finish if !may_finish => Effect::Bust,
            effect => effect,
        }
    }

    pub(super) fn effect_of_score(self, remaining: u16, score: u16) -> Effect {
        match remaining.checked_sub(score) {
            Some(0) => Effect::Finish,
            Some(1) if self != Self::Straight => Effect::Bust,
            Some(left) => Effect::Leaves(left),
            None => Effect::Bust,
        }
    }
}
