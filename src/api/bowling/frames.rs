//! A game as most apps store it: one entry for each frame.

use utoipa::ToSchema;

use super::roll::RollEntry;
use crate::api::http::json::untagged;
use crate::api::http::{Code, Problem};
use crate::engine::bowling::{Ball, BoxError, BoxFault, Game, marks};

/// One frame.
#[derive(ToSchema)]
#[serde(untagged)]
pub enum FrameEntry {
    /// The frame's marks, such as `X` or `7/`.
    Marks(String),
    /// Its boxes. `null` and `""` are empty ones, and one that could not have been bowled may hold 0.
    Boxes(Vec<Option<RollEntry>>),
}

pub fn add_to(game: Game, entries: &[Option<FrameEntry>]) -> Result<Game, Problem> {
    entries.iter().enumerate().try_fold(game, |game, (index, entry)| {
        let added = match entry {
            Some(FrameEntry::Marks(text)) if !text.trim().is_empty() => {
                add_marks(game, index + 1, text)
            }
            Some(FrameEntry::Boxes(boxes)) => add_boxes(game, index + 1, boxes),
            _ => Ok(game),
        };
        added.map_err(|problem| problem.under(format_args!("/frames/{index}")))
    })
}

fn add_marks(game: Game, number: usize, text: &str) -> Result<Game, Problem> {
    game.expect_frame(number)?;
    Ok(marks::read_frame(game, text)?)
}

fn add_boxes(mut game: Game, number: usize, boxes: &[Option<RollEntry>]) -> Result<Game, Problem> {
    let at = |index, problem: Problem| problem.under(format_args!("/{index}"));
    let balls = boxes.iter().enumerate();
    let balls = balls.map(|(index, entry)| ball_in(entry).map_err(|problem| at(index, problem)));
    game.add_frame(number, &balls.collect::<Result<Vec<_>, _>>()?)
        .map_err(|BoxError { index, fault }| at(index, fault.into()))?;
    Ok(game)
}

fn ball_in(entry: &Option<RollEntry>) -> Result<Option<Ball>, Problem> {
    match entry {
        Some(RollEntry::Mark(mark)) if mark.trim().is_empty() => Ok(None),
        _ => entry.as_ref().map(RollEntry::ball).transpose(),
    }
}

impl From<BoxFault> for Problem {
    fn from(fault: BoxFault) -> Self {
        match fault {
            BoxFault::Roll(error) => error.into(),
            BoxFault::Unfinished { frame, ball } | BoxFault::AfterEmpty { frame, ball } => {
                Problem::new(Code::InvalidFrame, fault).at_ball(frame, ball)
            }
            BoxFault::PastFrame { .. } => Problem::new(Code::InvalidFrame, fault),
        }
    }
}

untagged!(FrameEntry, r#"a frame's marks like "7/", or a list of its balls like [7, 3]"#, {
    str => FrameEntry::Marks,
    seq => FrameEntry::Boxes,
});
