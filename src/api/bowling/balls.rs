//! Balls as clients send them: `rolls`, `marks` or `frames`.

use super::frames::{self, FrameEntry};
use super::roll::RollEntry;
use crate::api::http::Problem;
use crate::api::http::json::{Segment, ShapeError};
use crate::engine::bowling::{Ball, Count, FRAMES, Game, Rules, marks};

pub enum Balls {
    Rolls(Vec<RollEntry>),
    Marks(String),
    Frames(Vec<Option<FrameEntry>>),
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
