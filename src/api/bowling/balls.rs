//! Balls as clients send them: `rolls`, `marks` or `frames`.

use std::fmt;

use serde::Deserialize;
use utoipa::ToSchema;

use super::frames::{self, FrameEntry};
use crate::api::http::json::{Segment, ShapeError, untagged};
use crate::api::http::{Code, Problem};
use crate::engine::bowling::marks::{self, Fault, MarksError};
use crate::engine::bowling::{Ball, BallFault, Count, FRAMES, Game, Pins, RollError, Rules};

pub enum Balls {
    Rolls(Vec<RollEntry>),
    Marks(String),
    Frames(Vec<Option<FrameEntry>>),
}

/// One ball.
#[derive(ToSchema)]
#[serde(untagged)]
pub enum RollEntry {
    /// The pins knocked down, 0 to 10.
    Count(i64),
    /// One ball's mark, such as `X`, `/`, `F`, `7` or `(8)`.
    Mark(String),
    Report(RollReport),
}

/// A ball as a pinsetter reports it. Its fields must agree with each other and with the rack.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RollReport {
    /// The pins knocked down.
    #[schema(minimum = 0, maximum = 10)]
    pins: Option<i64>,
    /// The pins still up after the ball, numbered 1 to 10. Gives the count and the split.
    standing: Option<Vec<i64>>,
    /// Scores 0 and leaves the rack as it stood, whatever fell.
    foul: Option<bool>,
    gutter: Option<bool>,
    split: Option<bool>,
}

impl Balls {
    /// For a request that has none of the forms.
    pub const EXAMPLE: &str = r#""rolls": [7, 3] or "marks": "7/""#;

    pub fn add_to(&self, mut game: Game) -> Result<Game, Problem> {
        match self {
            Self::Marks(text) => {
                marks::read(game, text).map_err(|error| Problem::from(error).under("/marks"))
            }
            Self::Frames(entries) => frames::add_to(game, entries),
            Self::Rolls(entries) => {
                for (index, entry) in entries.iter().enumerate() {
                    let rolled = entry.ball().and_then(|ball| Ok(game.roll(ball)?));
                    rolled.map_err(|problem| problem.under(format_args!("/rolls/{index}")))?;
                }
                Ok(game)
            }
        }
    }

    /// The whole game. Rolls that fail and look padded are pointed to `frames`.
    pub fn score(&self, rules: Rules) -> Result<Game, Problem> {
        self.add_to(Game::new(rules)).map_err(|problem| match self {
            Self::Rolls(entries) if pads_every_strike(entries) => problem.hint(
                "If the 0 after each strike is padding, leave it out or send the game as frames.",
            ),
            _ => problem,
        })
    }
}

/// Names the field that would take a game that was sent in the wrong one.
pub fn explain(error: ShapeError) -> Problem {
    let is_list = error.found() == Some("a list");
    let is_string = error.found().is_some_and(|found| found.starts_with("the string"));
    let (field, is_entry) = match error.path() {
        [.., Segment::Field(name)] => (name.as_str(), false),
        [.., Segment::Field(name), Segment::Index(_)] => (name.as_str(), true),
        _ => ("", false),
    };
    let hint = match (field, is_entry) {
        ("marks", false) if is_list => {
            "A list of frames goes in frames, and one of balls in rolls."
        }
        ("rolls" | "frames", false) if is_string => "A game written as text goes in marks.",
        ("rolls", true) if is_list => "A list of frames goes in frames.",
        ("frames", true) => "A list with one entry for each ball goes in rolls.",
        _ => return error.into(),
    };
    Problem::from(error).hint(hint)
}

/// Read as two entries to a frame, it has strikes before the tenth, and a 0 after each.
fn pads_every_strike(entries: &[RollEntry]) -> bool {
    let is = |entry: &RollEntry, ball| entry.ball().is_ok_and(|own| own == ball);
    let mut strikes = entries
        .chunks_exact(2)
        .take(usize::from(FRAMES) - 1)
        .filter(|frame| is(&frame[0], Ball::pins(10)) || is(&frame[0], Count::Strike.into()))
        .peekable();
    strikes.peek().is_some() && strikes.all(|frame| is(&frame[1], Ball::pins(0)))
}

impl RollEntry {
    pub fn ball(&self) -> Result<Ball, Problem> {
        match self {
            Self::Count(pins) => Ok(Ball::pins(*pins)),
            Self::Mark(mark) => {
                marks::read_ball(mark).map_err(|fault| Problem::new(Code::InvalidMark, fault))
            }
            Self::Report(report) => {
                let standing = report
                    .standing
                    .as_ref()
                    .map(|pins| Pins::new(pins.iter().copied()))
                    .transpose();
                Ok(Ball {
                    count: report.pins.map(Count::Pins),
                    standing: standing.map_err(|error| {
                        Problem::new(Code::InvalidRoll, error).under("/standing")
                    })?,
                    foul: report.foul == Some(true),
                    gutter: report.gutter == Some(true),
                    split: report.split,
                })
            }
        }
    }
}

untagged!(RollEntry, r#"a whole number of pins, a mark like "X", or an object like {"standing": [7, 10]}"#, {
    i64 => RollEntry::Count,
    str => RollEntry::Mark,
    map => RollEntry::Report,
});

impl From<RollError> for Problem {
    fn from(error: RollError) -> Self {
        roll_problem(error, error, Code::InvalidRoll)
    }
}

impl From<MarksError> for Problem {
    fn from(error: MarksError) -> Self {
        let problem = match error.fault {
            Fault::Roll(roll) => roll_problem(roll, &error, Code::InvalidMark),
            Fault::Ambiguous(_) => Problem::new(Code::AmbiguousMarks, &error),
            Fault::PastFrame(_) => Problem::new(Code::InvalidFrame, &error),
            _ => Problem::new(Code::InvalidMark, &error),
        };
        problem.at_character(error.position)
    }
}

fn roll_problem(error: RollError, detail: impl fmt::Display, otherwise: Code) -> Problem {
    let RollError::Ball { frame, ball, fault } = error else {
        return Problem::new(Code::GameOver, detail);
    };
    let code = match fault {
        BallFault::TooManyPins { .. } => Code::TooManyPins,
        BallFault::LateStrike | BallFault::EarlySpare => Code::InvalidMark,
        _ => otherwise,
    };
    Problem::new(code, detail).at_ball(frame, ball)
}
