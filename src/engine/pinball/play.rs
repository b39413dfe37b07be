//! One game, cell by cell.

use super::{Block, Board, Cell, Direction, Position};

/// Enough for the whole path on any 100×100 board.
pub const MAX_PATH: usize = 25_000;

/// Ordered so that among equal scores the least start wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Start {
    pub at: Position,
    pub direction: Direction,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Play {
    pub start: Start,
    pub score: u32,
    pub end: End,
    /// The first [`MAX_PATH`] steps.
    pub path: Vec<Step>,
    pub path_truncated: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum End {
    Returned,
    BlackHole,
}

/// Something the ball met, with its direction and score afterwards.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Step {
    pub at: Position,
    pub hit: Hit,
    pub direction: Direction,
    pub score: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hit {
    Block,
    Wall,
    Wormhole { to: Position },
    BlackHole,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum StartError {
    #[error("The start, {at}, is off the board. Rows go from 0 to {}, columns from 0 to {}.", .last.row, .last.col)]
    Outside { at: Position, last: Position },
    #[error("The start, {0}, is not empty. The ball must start on a cell that is 0.")]
    Occupied(Position),
}

impl Board {
    pub fn play(&self, start: Start) -> Result<Play, StartError> {
        match self.get(start.at) {
            Some(Cell::Empty) => Ok(self.launch(start)),
            Some(_) => Err(StartError::Occupied(start.at)),
            None => {
                let last = Position::new(self.rows() - 1, self.cols() - 1);
                Err(StartError::Outside { at: start.at, last })
            }
        }
    }

    /// Always ends: motion is reversible, so the first state to repeat is the start.
    pub(super) fn launch(&self, start: Start) -> Play {
        let Start { mut at, mut direction } = start;
        let mut score = 0;
        let mut path = Vec::new();
        let mut path_truncated = false;
        let end = loop {
            at = at.step(direction);
            let (hit, block) = match self.get(at) {
                Some(Cell::Empty) if at == start.at => break End::Returned,
                Some(Cell::Empty) => continue,
                Some(Cell::Block(block)) => (Hit::Block, Some(block)),
                Some(Cell::Wormhole(_)) => (Hit::Wormhole { to: self.twin(at) }, None),
                Some(Cell::BlackHole) => (Hit::BlackHole, None),
                None => (Hit::Wall, Some(Block::Square)),
            };
            if let Some(block) = block {
                direction = block.deflect(direction);
                score += 1;
            }
            if path.len() < MAX_PATH {
                path.push(Step { at, hit, direction, score });
            } else {
                path_truncated = true;
            }
            match hit {
                Hit::BlackHole => break End::BlackHole,
                Hit::Wormhole { to } => at = to,
                Hit::Block | Hit::Wall => {}
            }
        };
        Play { start, score, end, path, path_truncated }
    }
}
