//! A season as a league's secretary records it.

use super::{Points, Rules};
use crate::engine::Label;
use crate::engine::bowling::{PERFECT_GAME, game_total};

#[derive(Debug, Clone)]
pub struct Season {
    pub rules: Rules,
    /// The bowlers known beforehand, each with their entering average if they have one.
    pub entering: Vec<(Label, Option<Score>)>,
    pub weeks: Vec<Vec<Match>>,
}

/// Two sides, or one for a bye.
pub type Match = Vec<Side>;

#[derive(Debug, Clone)]
pub struct Side {
    pub team: Label,
    pub lineup: Vec<Line>,
    /// Overrides what the side won.
    pub points: Option<Points>,
}

#[derive(Debug, Clone)]
pub struct Line {
    /// With their games of the night. `None` is a vacant place.
    pub bowler: Option<(Label, Vec<Game>)>,
    /// Overrides the average for this night.
    pub average: Option<Score>,
}

/// Only a game bowled in full counts towards its bowler's own figures.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Game {
    Bowled(Score),
    Incomplete(Score),
    Absent,
}

/// A game's pins, or an average of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Score(u16);

impl Score {
    pub const MAX: u16 = PERFECT_GAME;

    pub fn new(pins: i64) -> Option<Self> {
        game_total(pins).map(Self)
    }

    pub fn pins(self) -> u32 {
        self.0.into()
    }
}

impl Line {
    /// Whether somebody bowled in this place, even if they did not finish.
    pub(super) fn took_part(&self, game: usize) -> bool {
        self.bowler.as_ref().is_some_and(|(_, games)| games[game] != Game::Absent)
    }
}
