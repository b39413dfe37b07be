//! What an opening with `played_at` adds: a time that is past, and each player's balls.

use jiff::Timestamp;

use super::time;
use crate::api::bowling::balls::Balls;
use crate::api::bowling::frames::FrameEntry;
use crate::api::bowling::roll::RollEntry;
use crate::api::http::{Code, Problem, only};
use crate::engine::Quote;
use crate::engine::bowling::{Game, Rules, Scoring, marks};
use crate::engine::live::Entrant;

/// The start of 1971. Anything earlier is most likely another system's zero for "unknown".
const EARLIEST_SECOND: i64 = 365 * 24 * 60 * 60;

/// What a player sent as `rolls`, `marks` and `frames`.
pub struct SentBalls([Option<Balls>; 3]);

pub fn played_at(text: &str) -> Result<Timestamp, Problem> {
    let fault = match time::parse(text) {
        None => time::fault_in(text),
        Some(at) if at.as_second() < EARLIEST_SECOND => "must be after 1970",
        Some(at) if at > Timestamp::now() => "cannot be in the future",
        Some(at) => return Ok(at),
    };
    let detail = format!("played_at {fault}. It is {}.", Quote::new(text));
    Err(Problem::new(Code::InvalidValue, detail).under("/played_at"))
}

impl SentBalls {
    pub fn new(
        rolls: Option<Vec<RollEntry>>,
        marks: Option<String>,
        frames: Option<Vec<Option<FrameEntry>>>,
    ) -> Self {
        Self([rolls.map(Balls::Rolls), marks.map(Balls::Marks), frames.map(Balls::Frames)])
    }

    /// For a player who is still to bowl.
    pub fn refuse(self) -> Result<(), Problem> {
        let detail = "A player's rolls, marks or frames go only in a game that is opened with played_at. Send a live game's balls to its /rolls.";
        match self.field() {
            Some(field) => Err(Problem::new(Code::ConflictingFields, detail).under(field)),
            None => Ok(()),
        }
    }

    pub fn score(self, entrant: &Entrant, scoring: Scoring) -> Result<Game, Problem> {
        let rules = Rules { scoring, no_tap: entrant.no_tap };
        if let [_, Some(Balls::Marks(text)), _] = &self.0
            && let Some(total) = marks::as_total(text)
        {
            let detail = format!(
                "{total} looks like a game's total, but marks are its balls, like \"X 7/ 9-\". If these digits are balls, put spaces between them."
            );
            return Err(Problem::new(Code::AmbiguousMarks, detail).under("/marks"));
        }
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
