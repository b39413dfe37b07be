//! A season as a league's secretary records it.

use super::{Points, Rules};
use crate::engine::Label;
use crate::engine::bowling::{PERFECT_GAME, game_total};

#[derive(Debug, Clone)]
pub struct Season {
    pub title: Option<Label>,
    pub rules: Rules,
    /// The teams and the bowlers that are known beforehand.
    pub teams: Vec<Team>,
    pub bowlers: Vec<Entry>,
    pub weeks: Vec<Vec<Match>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Team {
    pub name: Label,
    pub division: Option<Label>,
}

/// The ref says who it is, or else the name does.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Person {
    pub name: Label,
    pub reference: Option<Label>,
}

/// What a bowler brings to the season.
#[derive(Debug, Clone)]
pub struct Entry {
    pub bowler: Person,
    pub entering_average: Option<Score>,
    pub earlier: Option<Earlier>,
}

/// Games that count as bowled before week 1.
#[derive(Debug, Clone)]
pub enum Earlier {
    Carried {
        pins: i64,
        games: i64,
    },
    /// Oldest first.
    Scores(Vec<Score>),
}

/// Two sides, or one for a bye.
pub type Match = Vec<Side>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Side {
    pub team: Label,
    pub lineup: Vec<Line>,
    /// Overrides what the side won.
    pub points: Option<Points>,
    pub bonus_points: Points,
    /// The week, from 1, from which this match was postponed.
    pub makeup: Option<i64>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    /// `None` on a vacant line.
    pub bowler: Option<Person>,
    /// `None` for a game in which the line was not in the lineup.
    pub games: Vec<Option<Game>>,
    /// These override the bowler's own for this night.
    pub average: Option<Score>,
    pub handicap: Option<Score>,
}

/// Only a game bowled in full counts towards its bowler's own figures.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Game {
    Bowled(Score),
    Incomplete { score: Score, frames_missed: u8 },
    Absent,
    Vacant,
}

/// A game's pins, or an average of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Score(pub(crate) u16);

impl Score {
    pub const MAX: u16 = PERFECT_GAME;

    pub fn new(pins: i64) -> Option<Self> {
        game_total(pins).map(Self)
    }

    pub fn pins(self) -> u32 {
        self.0.into()
    }
}

impl Person {
    /// Nothing says who it is.
    pub fn is_erased(&self) -> bool {
        self.name.is_erased() && self.reference.is_none()
    }
}

impl Side {
    pub fn new(team: Label, lineup: Vec<Line>) -> Self {
        Self { team, lineup, points: None, bonus_points: Points::default(), makeup: None }
    }

    /// The indexes of the lines that are in the lineup for this game, in order.
    pub(super) fn places(&self, game: usize) -> impl Iterator<Item = usize> {
        (0..self.lineup.len()).filter(move |&line| self.lineup[line].games[game].is_some())
    }
}

impl Line {
    pub fn new(bowler: Option<Person>, games: Vec<Option<Game>>) -> Self {
        Self { bowler, games, average: None, handicap: None }
    }

    pub(super) fn holds_a_place(&self) -> bool {
        self.games.iter().any(Option::is_some)
    }

    /// Whether somebody bowled, even if they did not finish.
    pub(super) fn took_part(&self, game: usize) -> bool {
        matches!(self.games[game], Some(Game::Bowled(_) | Game::Incomplete { .. }))
    }
}
