//! The numbers in requests about live games.

use serde::{Deserialize, Deserializer};

use crate::api::http::bounded::{bounded, checked_by_engine, integer};
use crate::engine::bowling::{FRAMES, PERFECT_GAME};
use crate::engine::live::{
    Blind, GameLimit, Handicap, Lane, MAX_CHANGES, MAX_EDITS, MAX_GAMES_IN_SERIES, MAX_PLAYERS,
};

const MAX_PEOPLE: i64 = MAX_GAMES_IN_SERIES as i64 * (MAX_PLAYERS + MAX_EDITS) as i64;

bounded! {
    LaneNumber(Lane): integer(Lane::RANGE), Lane::new;
    MaxGames(GameLimit): integer(GameLimit::RANGE), GameLimit::new;
    HandicapPins(Handicap): integer(0..=PERFECT_GAME), Handicap::new;
    BlindScore(Blind): integer(0..=PERFECT_GAME), Blind::new;
    /// A removed player's number is not given out again.
    PlayerNumber(i64): integer(1..=(MAX_PLAYERS + MAX_CHANGES) as i64), checked_by_engine;
    PersonNumber(i64): integer(1..=MAX_PEOPLE), checked_by_engine;
    Position(i64): integer(1..=MAX_PLAYERS as i64), checked_by_engine;
    FrameNumber(i64): integer(1..=FRAMES), checked_by_engine;
    BallNumber(i64): integer(1..=3), checked_by_engine;
}

/// A field that `null` clears. With `#[serde(default)]`, one that is absent is left as it is.
pub struct Clearable<T>(Option<Option<T>>);

impl<T> Clearable<T> {
    pub fn is_sent(&self) -> bool {
        self.0.is_some()
    }

    pub fn into_edit<U: From<T>>(self) -> Option<Option<U>> {
        self.0.map(|sent| sent.map(Into::into))
    }
}

impl<T> Default for Clearable<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Clearable<T> {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        Option::deserialize(json).map(|sent| Self(Some(sent)))
    }
}

pub fn numbers(players: Vec<PlayerNumber>) -> Vec<i64> {
    players.into_iter().map(Into::into).collect()
}
