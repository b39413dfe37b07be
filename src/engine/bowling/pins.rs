use std::fmt;

use super::PINS;

/// A set of pins, numbered as the bowler sees them:
///
/// ```text
/// 7 8 9 10
///  4 5 6
///   2 3
///    1
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pins(u16);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum PinsError {
    #[error("There is no pin {0}. Pins are numbered 1 to 10.")]
    NoSuchPin(i64),
    #[error("Pin {0} is listed twice. List each standing pin once.")]
    Repeated(u8),
}

impl Pins {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0b111_1111_1110);

    pub fn new(numbers: impl IntoIterator<Item = i64>) -> Result<Self, PinsError> {
        numbers.into_iter().try_fold(Self::NONE, |pins, number| match u8::try_from(number) {
            Ok(pin) if pins.contains(pin) => Err(PinsError::Repeated(pin)),
            Ok(pin @ 1..=PINS) => Ok(Self(pins.0 | 1 << pin)),
            _ => Err(PinsError::NoSuchPin(number)),
        })
    }

    /// A pin's row, counted back from the head pin, and its offset from the middle of the lane in
    /// half spacings.
    pub fn spot(pin: u8) -> (i32, i32) {
        let (row, middle) = match pin {
            ..=1 => (0, 2),
            2..=3 => (1, 5),
            4..=6 => (2, 10),
            7.. => (3, 17),
        };
        (row, 2 * i32::from(pin) - middle)
    }

    pub fn contains(self, pin: u8) -> bool {
        pin <= PINS && self.0 & 1 << pin != 0
    }

    pub fn count(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        (1..=PINS).filter(move |&pin| self.contains(pin))
    }

    /// Whether these pins, left by a rack's first ball, are a split.
    pub fn is_split(self) -> bool {
        !self.contains(1) && (self.has_exposed_pair() || !self.is_one_group())
    }

    pub(super) fn without(self, pin: u8) -> Self {
        Self(self.0 & !(1 << pin))
    }

    /// Two pins side by side, with the pin just ahead of them down.
    fn has_exposed_pair(self) -> bool {
        let stands = |spot| self.iter().any(|pin| Self::spot(pin) == spot);
        self.iter()
            .map(Self::spot)
            .any(|(row, x)| stands((row, x + 2)) && !stands((row - 1, x + 1)))
    }

    /// Diagonal neighbours and pins directly in line belong together.
    fn is_one_group(self) -> bool {
        let joined = |a, b| {
            let (row_a, x_a) = Self::spot(a);
            let (row_b, x_b) = Self::spot(b);
            matches!((row_a.abs_diff(row_b), x_a.abs_diff(x_b)), (1, 1) | (2, 0))
        };
        let mut group = Self(self.0 & self.0.wrapping_neg());
        while let Some(pin) = self
            .iter()
            .find(|&pin| !group.contains(pin) && group.iter().any(|near| joined(pin, near)))
        {
            group.0 |= 1 << pin;
        }
        group == self
    }
}

/// As bowlers name a leave: `4-7-10`.
impl fmt::Display for Pins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pins: Vec<_> = self.iter().map(|pin| pin.to_string()).collect();
        f.write_str(&pins.join("-"))
    }
}
