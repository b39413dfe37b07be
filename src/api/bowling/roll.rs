//! One ball as clients send it, and what can be wrong with it.

use std::fmt;

use serde::Deserialize;
use utoipa::ToSchema;

use super::values::{PinCount, PinNumber};
use crate::api::http::json::untagged;
use crate::api::http::{Code, Problem};
use crate::engine::bowling::marks::{self, Fault, MarksError};
use crate::engine::bowling::{Ball, BallFault, Count, Pins, RollError};

/// One ball.
#[derive(ToSchema)]
#[serde(untagged)]
pub enum RollEntry {
    /// The pins knocked down, 0 to 10.
    Count(PinCount),
    /// One ball's mark, such as `X`, `/`, `F`, `7` or `(8)`.
    Mark(String),
    Report(RollReport),
}

/// A ball as a pinsetter reports it. Its fields must agree with each other and with the rack.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RollReport {
    /// The pins knocked down.
    pins: Option<PinCount>,
    /// The pins still up after the ball, numbered 1 to 10. Gives the count and the split.
    standing: Option<Vec<PinNumber>>,
    /// Scores 0 and leaves the rack as it stood, whatever fell.
    foul: Option<bool>,
    gutter: Option<bool>,
    split: Option<bool>,
}

impl RollEntry {
    pub fn ball(&self) -> Result<Ball, Problem> {
        match self {
            Self::Count(pins) => Ok(Ball::pins(pins.0)),
            Self::Mark(mark) => {
                marks::read_ball(mark).map_err(|fault| Problem::new(Code::InvalidMark, fault))
            }
            Self::Report(report) => {
                let standing = report
                    .standing
                    .as_ref()
                    .map(|pins| Pins::new(pins.iter().map(|pin| pin.0)))
                    .transpose();
                Ok(Ball {
                    count: report.pins.as_ref().map(|pins| Count::Pins(pins.0)),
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
    i64 => |pins| RollEntry::Count(PinCount(pins)),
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
