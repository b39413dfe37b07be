//! The Kakao dart game: three throws, written like `1S2D*3T`.
//!
//! ```
//! use alley::engine::darts::kakao::Game;
//!
//! let game: Game = "1S2D*3T".parse()?;
//! let scores: Vec<_> = game.workings().map(|working| working.score).collect();
//! assert_eq!(scores, [2, 8, 27]);
//! assert_eq!(game.total(), 37);
//! # Ok::<(), alley::engine::darts::kakao::MarksError>(())
//! ```

use std::fmt;
use std::iter::{Peekable, Zip};
use std::ops::RangeFrom;
use std::str::{Chars, FromStr};

use crate::engine::Quote;

pub const THROWS: usize = 3;

/// Up to three legal throws.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game(Vec<Throw>);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Throw {
    pub points: u8,
    pub zone: Zone,
    pub award: Option<Award>,
}

/// The discriminant is the power that the points are raised to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Zone {
    Single = 1,
    Double = 2,
    Triple = 3,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Award {
    /// Doubles this throw and the one before it.
    Star,
    /// Negates this throw.
    Oops,
}

/// How one throw came to its score.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Working {
    pub number: usize,
    pub throw: Throw,
    /// The throw after it has a star.
    pub starred_by_next: bool,
    pub base: i32,
    pub multiplier: i32,
    pub score: i32,
    pub running_total: i32,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("Character {position}: {fault}")]
pub struct MarksError {
    pub throw: usize,
    pub position: usize,
    pub fault: Fault,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("A throw starts with its points, 0 to 10, not {0}. Write it like 7D or 10S*.")]
    NoPoints(Quote),
    #[error("Points go from 0 to 10, so {0} is too many.")]
    TooManyPoints(Quote),
    #[error("The points {0} have a leading zero. Remove it, or give the 0 a zone of its own.")]
    LeadingZero(Quote),
    #[error("The points must be followed at once by the zone S, D or T, not {0}.")]
    BadZone(Quote),
    #[error("The points have no zone after them. Add S, D or T.")]
    NoZone,
    #[error("A throw has one zone and then at most one award, * or #. Remove the {0}.")]
    Extra(Quote),
    #[error("A game is three throws. Remove everything from here on.")]
    GameOver,
}

impl Game {
    pub fn workings(&self) -> impl Iterator<Item = Working> {
        let mut running_total = 0;
        self.0.iter().zip(1..).map(move |(&throw, number)| {
            let own = match throw.award {
                None => 1,
                Some(Award::Star) => 2,
                Some(Award::Oops) => -1,
            };
            let starred_by_next =
                self.0.get(number).is_some_and(|next| next.award == Some(Award::Star));
            let multiplier = if starred_by_next { 2 * own } else { own };
            let base = i32::from(throw.points).pow(throw.zone as u32);
            let score = base * multiplier;
            running_total += score;
            Working { number, throw, starred_by_next, base, multiplier, score, running_total }
        })
    }

    pub fn total(&self) -> i32 {
        self.workings().map(|working| working.score).sum()
    }

    pub fn is_complete(&self) -> bool {
        self.0.len() == THROWS
    }
}

impl FromStr for Game {
    type Err = MarksError;

    fn from_str(marks: &str) -> Result<Self, MarksError> {
        let mut chars = marks.chars().zip(1..).peekable();
        let mut throws = Vec::with_capacity(THROWS);
        while let Some((first, position)) = chars.find(|&(c, _)| !c.is_whitespace() && c != ',') {
            let throw = throws.len() + 1;
            let read = if throw > THROWS {
                Err((position, Fault::GameOver))
            } else {
                read_throw(first, position, &mut chars)
            };
            throws.push(read.map_err(|(position, fault)| MarksError { throw, position, fault })?);
        }
        Ok(Self(throws))
    }
}

impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let zone = match self.zone {
            Zone::Single => 'S',
            Zone::Double => 'D',
            Zone::Triple => 'T',
        };
        let award = match self.award {
            None => "",
            Some(Award::Star) => "*",
            Some(Award::Oops) => "#",
        };
        write!(f, "{}{zone}{award}", self.points)
    }
}

type Cursor<'a> = Peekable<Zip<Chars<'a>, RangeFrom<usize>>>;

fn read_throw(first: char, start: usize, rest: &mut Cursor) -> Result<Throw, (usize, Fault)> {
    if !first.is_ascii_digit() {
        return Err((start, Fault::NoPoints(first.into())));
    }
    let mut digits = String::from(first);
    while let Some((digit, _)) = rest.next_if(|(c, _)| c.is_ascii_digit()) {
        digits.push(digit);
    }
    let points = match digits.as_bytes() {
        [digit] => digit - b'0',
        b"10" => 10,
        [b'0', ..] => return Err((start, Fault::LeadingZero(Quote::new(&digits)))),
        _ => return Err((start, Fault::TooManyPoints(Quote::new(&digits)))),
    };

    let (letter, position) = rest.next().ok_or((start, Fault::NoZone))?;
    let zone = zone_of(letter).ok_or_else(|| (position, Fault::BadZone(letter.into())))?;
    let award = rest.next_if(|&(c, _)| award_of(c).is_some()).and_then(|(c, _)| award_of(c));
    match rest.next_if(|&(c, _)| zone_of(c).is_some() || award_of(c).is_some()) {
        Some((extra, position)) => Err((position, Fault::Extra(extra.into()))),
        None => Ok(Throw { points, zone, award }),
    }
}

fn zone_of(letter: char) -> Option<Zone> {
    match letter.to_ascii_uppercase() {
        'S' => Some(Zone::Single),
        'D' => Some(Zone::Double),
        'T' => Some(Zone::Triple),
        _ => None,
    }
}

fn award_of(sign: char) -> Option<Award> {
    match sign {
        '*' => Some(Award::Star),
        '#' => Some(Award::Oops),
        _ => None,
    }
}
