use std::ops::RangeInclusive;

use super::{FRAMES, PINS};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Rules {
    pub scoring: Scoring,
    pub no_tap: Option<NoTap>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Scoring {
    /// Strikes and spares earn the balls that follow them.
    #[default]
    TenPin,
    /// World Bowling's scoring: each frame stands alone, and there are no fill balls.
    CurrentFrame,
}

/// The number of pins, short of ten, that make a strike.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct NoTap(pub(crate) u8);

impl NoTap {
    pub const RANGE: RangeInclusive<u8> = 7..=PINS - 1;

    pub fn new(pins: i64) -> Option<Self> {
        u8::try_from(pins).ok().filter(|pins| Self::RANGE.contains(pins)).map(Self)
    }

    pub fn pins(self) -> u8 {
        self.0
    }
}

impl Rules {
    pub(super) fn has_fill_balls(self, frame: u8) -> bool {
        frame == FRAMES && self.scoring == Scoring::TenPin
    }

    pub(super) fn pins_for_strike(self) -> u8 {
        self.no_tap.map_or(PINS, NoTap::pins)
    }
}
