//! The board, with the ball's path on it.

mod svg;
mod text;

use crate::engine::pinball::{Board, End, Hit, Play, Position};

pub const MAX_DRAWN_SIDE: usize = 100;

/// A board small enough to draw, and the game on it if there is one.
pub struct Scene<'a> {
    board: &'a Board,
    play: Option<&'a Play>,
    label: &'static str,
}

impl<'a> Scene<'a> {
    pub fn fits(board: &Board) -> bool {
        board.rows().max(board.cols()) <= MAX_DRAWN_SIDE
    }

    pub fn best(board: &'a Board, play: Option<&'a Play>) -> Self {
        Self { board, play, label: "Best score" }
    }

    pub fn played(board: &'a Board, play: &'a Play) -> Self {
        Self { board, play: Some(play), label: "Score" }
    }

    fn heading(&self) -> String {
        format!("{} {}", self.label, self.play.map_or(0, |play| play.score))
    }

    fn story(&self) -> String {
        let Some(Play { start, end, .. }) = self.play else {
            return "There is no empty cell to start from.".into();
        };
        let end = match end {
            End::Returned => "back to the start",
            End::BlackHole => "into a black hole",
        };
        format!("From {}, going {}, {end}.", start.at, start.direction)
    }

    /// The straight stretches of the path, in order.
    fn legs(&self) -> Vec<(Position, Position)> {
        let Some(play) = self.play else { return Vec::new() };
        let mut legs = Vec::new();
        let mut from = play.start.at;
        for step in &play.path {
            legs.push((from, step.at));
            from = if let Hit::Wormhole { to } = step.hit { to } else { step.at };
        }
        if play.end == End::Returned {
            legs.push((from, play.start.at));
        }
        legs
    }
}
