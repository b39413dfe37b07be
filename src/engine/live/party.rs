//! Who bowls, and where.

use super::MAX_PLAYERS;
use crate::engine::Quote;
use crate::engine::bowling::{NoTap, Scoring};

/// How a game begins.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Opening {
    pub scoring: Scoring,
    pub lane: Option<Lane>,
    pub reference: Option<Label>,
    /// Its place in the party's series, from 1.
    pub number: u8,
    pub entrants: Vec<Entrant>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entrant {
    pub name: Label,
    pub handicap: Handicap,
    pub no_tap: Option<NoTap>,
    pub reference: Option<Label>,
    /// Totals with handicap from the party's earlier games.
    pub carried: u16,
}

/// A name or an app's own label, with nothing in it that could steer a terminal or break XML.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Label(String);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lane(u16);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Handicap(u16);

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Invalid {
    #[error("A name or ref has 1 to 64 characters once trimmed, not {0}.")]
    LabelLength(usize),
    #[error("A name or ref cannot hold the control character {0}. Remove it.")]
    LabelCharacter(Quote),
    #[error("Lanes are numbered 1 to 999, not {0}.")]
    Lane(i64),
    #[error("A handicap goes from 0 to 300, not {0}.")]
    Handicap(i64),
    #[error("A game has 1 to {MAX_PLAYERS} players, not {0}.")]
    Players(usize),
}

impl Opening {
    /// The first game of a series.
    pub fn new(
        scoring: Scoring,
        lane: Option<Lane>,
        reference: Option<Label>,
        entrants: Vec<Entrant>,
    ) -> Result<Self, Invalid> {
        match entrants.len() {
            1..=MAX_PLAYERS => Ok(Self { scoring, lane, reference, number: 1, entrants }),
            players => Err(Invalid::Players(players)),
        }
    }
}

impl Label {
    pub fn new(text: &str) -> Result<Self, Invalid> {
        let text = text.trim();
        if let Some(control) = text.chars().find(|&c| is_control(c)) {
            return Err(Invalid::LabelCharacter(control.into()));
        }
        match text.chars().count() {
            1..=64 => Ok(Self(text.into())),
            length => Err(Invalid::LabelLength(length)),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Lane {
    pub fn new(number: i64) -> Result<Self, Invalid> {
        (1..=999).contains(&number).then_some(Self(number as u16)).ok_or(Invalid::Lane(number))
    }

    pub fn number(self) -> u16 {
        self.0
    }
}

impl Handicap {
    pub fn new(pins: i64) -> Result<Self, Invalid> {
        (0..=300).contains(&pins).then_some(Self(pins as u16)).ok_or(Invalid::Handicap(pins))
    }

    pub fn pins(self) -> u16 {
        self.0
    }
}

/// Also line separators, the controls that reorder the text after them, and what XML forbids.
fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}
