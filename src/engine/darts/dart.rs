//! Where a dart landed, and how people write that.

use std::fmt;

use crate::engine::{Quote, ascii_form};

pub(super) const BULL: u8 = 25;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Dart {
    ring: Ring,
    number: u8,
}

/// The discriminant is how many times the number counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ring {
    Miss = 0,
    Single = 1,
    Double = 2,
    Treble = 3,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum InvalidDart {
    #[error("{0} is not a dart. Write each like S5, D16, T20, S25 or D25, and a miss as 0.")]
    Unreadable(Quote),
    #[error(
        "{0} is not a dart. Put spaces or commas between darts, not dashes, and write a miss as 0."
    )]
    Dashed(Quote),
    #[error("The board has no {0}. Its numbers are 1 to 20, and the bulls are S25 and D25.")]
    NotOnBoard(Quote),
    #[error(
        "{0} is a score, not a dart. Write the dart, like D20 or T20, or in x01 give the whole visit as a total."
    )]
    Score(Quote),
    #[error("BULL could be either bull here. Write S25 for the outer one, or D25 for the inner.")]
    EitherBull,
}

impl Dart {
    pub const MISS: Self = Self { ring: Ring::Miss, number: 0 };
    pub const OUTER_BULL: Self = Self { ring: Ring::Single, number: BULL };
    pub const INNER_BULL: Self = Self { ring: Ring::Double, number: BULL };

    /// The 62 beds that score: singles first, and in each ring the highest number first.
    pub fn scoring() -> impl Iterator<Item = Self> + Clone {
        let beds = |ring| (1..=20).rev().map(move |number| Self { ring, number });
        let numbered = [Ring::Single, Ring::Double, Ring::Treble].into_iter().flat_map(beds);
        numbered.chain([Self::OUTER_BULL, Self::INNER_BULL])
    }

    /// Reads `T20`, `20t`, `5`, `SB`, `50`, `miss`, `M18` and the like. `BULL` depends on the game.
    pub fn read(text: &str) -> Result<Self, InvalidDart> {
        let text = text.trim();
        let plain: String = text.chars().map(|c| ascii_form(c).to_ascii_uppercase()).collect();
        match &*plain {
            "0" | "M" | "MISS" | "-" => return Ok(Self::MISS),
            "SB" | "OB" => return Ok(Self::OUTER_BULL),
            "50" | "DB" | "IB" => return Ok(Self::INNER_BULL),
            "BULL" => return Err(InvalidDart::EitherBull),
            _ => {}
        }
        if plain.contains('-') {
            return Err(InvalidDart::Dashed(Quote::new(text)));
        }
        let lettered = [('S', Ring::Single), ('D', Ring::Double), ('T', Ring::Treble)]
            .into_iter()
            .find_map(|(letter, ring)| {
                Some((ring, plain.strip_prefix(letter).or(plain.strip_suffix(letter))?))
            })
            .or_else(|| Some((Ring::Miss, plain.strip_prefix('M')?)));
        let (ring, digits) = lettered.unwrap_or((Ring::Single, &plain));
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(InvalidDart::Unreadable(Quote::new(text)));
        }
        let number = digits.parse().unwrap_or(0);
        match (ring, number) {
            // Electronic boards name the number that a miss landed beside.
            (Ring::Miss, 1..=20) => Ok(Self::MISS),
            (_, 1..=20) | (Ring::Single | Ring::Double, BULL) => Ok(Self { ring, number }),
            (_, 21..=180) if lettered.is_none() => Err(InvalidDart::Score(Quote::new(text))),
            _ => Err(InvalidDart::NotOnBoard(Quote::new(text))),
        }
    }

    pub fn ring(self) -> Ring {
        self.ring
    }

    /// 25 for either bull, and 0 for a miss.
    pub fn number(self) -> u8 {
        self.number
    }

    pub fn score(self) -> u16 {
        self.ring as u16 * u16::from(self.number)
    }

    /// `number` must be on the board.
    pub(super) fn single(number: u8) -> Self {
        Self { ring: Ring::Single, number }
    }
}

/// The standard form.
impl fmt::Display for Dart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", ["", "S", "D", "T"][self.ring as usize], self.number)
    }
}
