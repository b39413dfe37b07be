//! What an opening with `played_at` adds: a time that is past, and each player's balls.

use jiff::Timestamp;

use super::players::NewPlayer;
use super::time;
use crate::api::bowling::balls::Balls;
use crate::api::http::{Code, Problem, only};
use crate::engine::Quote;
use crate::engine::bowling::{Game, Rules, Scoring};
use crate::engine::live::Entrant;

/// The start of 1971. Anything earlier is most likely another system's zero for "unknown".
const EARLIEST_SECOND: i64 = 365 * 24 * 60 * 60;

/// What a player sent as `rolls`, `marks` and `frames`.
pub struct SentBalls([Option<Balls>; 3]);

pub fn played_at(text: &str) -> Result<Timestamp, Problem> {
    let fault = match time::parse(text) {
        None => "needs a date, a time and an offset, like 2025-03-04T19:30:00-08:00",
        Some(at) if at.as_second() < EARLIEST_SECOND => "must be after 1970",
        Some(at) if at > Timestamp::now() => "cannot be in the future",
        Some(at) => return Ok(at),
    };
    let detail = format!("played_at {fault}. It is {}.", Quote::new(text));
    Err(Problem::new(Code::InvalidValue, detail).under("/played_at"))
}

/// For a player who is still to bowl.
pub fn refuse_balls(player: &mut NewPlayer) -> Result<(), Problem> {
    let detail = "A player's rolls, marks or frames go only in a game that is opened with played_at. Send a live game's balls to its /rolls.";
    match SentBalls::take_from(player).field() {
        Some(field) => Err(Problem::new(Code::ConflictingFields, detail).under(field)),
        None => Ok(()),
    }
}

impl SentBalls {
    pub fn take_from(player: &mut NewPlayer) -> Self {
        Self([
            player.rolls.take().map(Balls::Rolls),
            player.marks.take().map(Balls::Marks),
            player.frames.take().map(Balls::Frames),
        ])
    }

    pub fn score(self, entrant: &Entrant, scoring: Scoring) -> Result<Game, Problem> {
        let rules = Rules { scoring, no_tap: entrant.no_tap };
        match (entrant.blind, self.field()) {
            (None, _) => only(self.0, "rolls, marks and frames", Balls::EXAMPLE)?.score(rules),
            (Some(_), None) => Ok(Game::new(rules)),
            (Some(_), Some(field)) => {
                let detail = "A blind has a fixed score, and throws no ball.";
                Err(Problem::new(Code::ConflictingFields, detail).under(field))
            }
        }
    }

    /// The first that was sent.
    fn field(&self) -> Option<&'static str> {
        let mut fields = ["/rolls", "/marks", "/frames"].into_iter().zip(&self.0);
        fields.find(|(_, balls)| balls.is_some()).map(|(field, _)| field)
    }
}
