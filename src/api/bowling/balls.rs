//! Balls as clients send them: `rolls` or `marks`.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use utoipa::ToSchema;

use crate::api::{Code, Problem};
use crate::engine::bowling::marks::{self, Fault, MarksError};
use crate::engine::bowling::{Ball, BallFault, Count, Game, Pins, RollError};

pub enum Balls {
    Rolls(Vec<RollEntry>),
    Marks(String),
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
    pub fn new(rolls: Option<Vec<RollEntry>>, marks: Option<String>) -> Result<Self, Problem> {
        let (code, detail) = match (rolls, marks) {
            (Some(rolls), None) => return Ok(Self::Rolls(rolls)),
            (None, Some(marks)) => return Ok(Self::Marks(marks)),
            (Some(_), Some(_)) => (Code::ConflictingFields, "Send rolls or marks, not both."),
            (None, None) => {
                (Code::MissingField, "Send either rolls, like [10, 7, 3], or marks, like \"X 7/\".")
            }
        };
        Err(Problem::new(code, detail).under(""))
    }

    pub fn add_to(&self, mut game: Game) -> Result<Game, Problem> {
        match self {
            Self::Marks(text) => Ok(marks::read(game, text)?),
            Self::Rolls(entries) => {
                for (index, entry) in entries.iter().enumerate() {
                    let rolled = entry.ball().and_then(|ball| Ok(game.roll(ball)?));
                    rolled.map_err(|problem| problem.under(format_args!("/rolls/{index}")))?;
                }
                Ok(game)
            }
        }
    }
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

/// By hand, because a derived untagged enum forgets what was wrong inside an object.
impl<'de> Deserialize<'de> for RollEntry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(EntryVisitor)
    }
}

struct EntryVisitor;

impl<'de> Visitor<'de> for EntryVisitor {
    type Value = RollEntry;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(
            r#"a whole number of pins, a mark like "X", or an object like {"standing": [7, 10]}"#,
        )
    }

    fn visit_i64<E: Error>(self, pins: i64) -> Result<RollEntry, E> {
        Ok(RollEntry::Count(pins))
    }

    fn visit_str<E: Error>(self, mark: &str) -> Result<RollEntry, E> {
        Ok(RollEntry::Mark(mark.into()))
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<RollEntry, A::Error> {
        RollReport::deserialize(MapAccessDeserializer::new(fields)).map(RollEntry::Report)
    }
}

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
            _ => Problem::new(Code::InvalidMark, &error),
        };
        problem.under("/marks").at_character(error.position)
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
