//! What the games share: players take turns, and a turn is a visit of up to three darts.

use super::{Dart, InvalidDart, InvalidSetting, MAX_PLAYERS};

/// How many are playing. They are numbered from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Players(usize);

/// The dart to be thrown next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Turn {
    pub player: usize,
    /// Within the visit, from 1.
    pub dart: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum PlayError {
    #[error("The game has been won. Remove this and everything after it.")]
    GameOver,
    #[error("This visit was over after dart {0}, so no dart can follow. Start a new visit.")]
    VisitOver(usize),
    #[error(
        "Only the last visit may have fewer than three darts without a bust or a win. Write a miss as 0."
    )]
    CutShort,
    #[error("A visit has 1 to 3 darts, not {0}.")]
    DartCount(i64),
    #[error("{score} cannot be scored with {}{}.", darts(*.count), opening(*.must_open))]
    ImpossibleTotal { score: i64, count: u8, must_open: bool },
    #[error(
        "{score} cannot be finished with {}{}. If the visit was bust, enter it as 0.",
        darts(*.count),
        opening(*.must_open)
    )]
    ImpossibleFinish { score: u16, count: u8, must_open: bool },
    #[error("Only a finish or a bust can take fewer than three darts. Give the total alone.")]
    ShortTotal,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{error}")]
pub struct VisitError {
    /// The index of the dart at fault, unless it is the visit as a whole.
    pub dart: Option<usize>,
    pub error: PlayError,
}

pub trait TakesTurns {
    /// `None` once the game has been won.
    fn next(&self) -> Option<Turn>;

    /// The turn passes after three darts, a bust or a win.
    fn throw(&mut self, dart: Dart) -> Result<(), PlayError>;

    /// Reads a dart as this game's players write it.
    fn read(text: &str) -> Result<Dart, InvalidDart> {
        Dart::read(text)
    }

    /// Throws one whole visit. If it `is_last`, it may still be going on.
    fn visit(&mut self, darts: &[Dart], is_last: bool) -> Result<(), VisitError> {
        let is_between_visits = |game: &Self| game.next().is_none_or(|turn| turn.dart == 1);
        for (index, &dart) in darts.iter().enumerate() {
            let is_over = index > 0 && is_between_visits(self) && self.next().is_some();
            let thrown = if is_over { Err(PlayError::VisitOver(index)) } else { self.throw(dart) };
            thrown.map_err(|error| VisitError { dart: Some(index), error })?;
        }
        let is_whole = !darts.is_empty() && is_between_visits(self);
        if is_whole || is_last {
            return Ok(());
        }
        Err(VisitError { dart: None, error: PlayError::CutShort })
    }
}

impl Players {
    pub fn new(count: usize) -> Result<Self, InvalidSetting> {
        (1..=MAX_PLAYERS)
            .contains(&count)
            .then_some(Self(count))
            .ok_or(InvalidSetting::Players(count))
    }

    pub fn count(self) -> usize {
        self.0
    }

    /// The start of the turn that comes after this many others.
    pub(super) fn turn(self, earlier: usize) -> Turn {
        Turn { player: earlier % self.0 + 1, dart: 1 }
    }
}

fn darts(count: u8) -> String {
    if count == 1 { "1 dart".into() } else { format!("{count} darts") }
}

fn opening(must_open: bool) -> &'static str {
    if must_open { ", starting with a double" } else { "" }
}
