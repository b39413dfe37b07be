use super::cell::Code;
use super::{Cell, Direction};

pub const MAX_SIDE: usize = 1000;

/// A rectangle of valid cells whose wormholes are all paired.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    rows: usize,
    cols: usize,
    codes: Vec<Code>,
    wormholes: [Vec<Position>; 5],
}

/// Signed, because the walls lie just outside the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    pub row: i64,
    pub col: i64,
}

/// Takes a board cell by cell, so that a bad one is refused before it fills memory.
#[derive(Debug)]
pub struct BoardBuilder {
    board: Board,
    col: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("The board has no cells. It needs at least one row and one column.")]
    Empty,
    #[error("The board is too large. It may have at most {MAX_SIDE} rows and {MAX_SIDE} columns.")]
    TooLarge,
    #[error(
        "Row {row} has length {length}, but row 0 has length {cols}. All rows must be as long."
    )]
    Ragged { row: usize, length: usize, cols: usize },
    #[error(
        "The cell at {at} is {number}. A cell is 0 (empty), 1 to 5 (a block), \
         6 to 10 (a wormhole) or -1 (a black hole)."
    )]
    InvalidCell { at: Position, number: i64 },
    #[error(
        "Wormhole {number} at {at} has no twin. Each wormhole number used must appear exactly twice."
    )]
    Unpaired { at: Position, number: usize },
    #[error(
        "Wormhole {number} at {at} is a third. Each wormhole number used must appear exactly twice."
    )]
    ThirdWormhole { at: Position, number: usize },
}

impl Board {
    pub fn from_rows<R>(rows: impl IntoIterator<Item = R>) -> Result<Self, BoardError>
    where
        R: IntoIterator<Item: Into<i64>>,
    {
        let mut builder = BoardBuilder::default();
        for row in rows {
            row.into_iter().try_for_each(|number| builder.push(number.into()))?;
            builder.end_row()?;
        }
        builder.finish()
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    /// `None` outside the board.
    pub fn get(&self, at: Position) -> Option<Cell> {
        let row = usize::try_from(at.row).ok().filter(|&row| row < self.rows)?;
        let col = usize::try_from(at.col).ok().filter(|&col| col < self.cols)?;
        Some(self.codes[row * self.cols + col].cell())
    }

    /// Row by row.
    pub fn cells(&self) -> impl Iterator<Item = (Position, Cell)> {
        let at = |index| Position::new(index / self.cols, index % self.cols);
        self.codes.iter().enumerate().map(move |(index, code)| (at(index), code.cell()))
    }

    pub(super) fn codes(&self) -> &[Code] {
        &self.codes
    }

    /// Where a ball comes out that enters the wormhole `at`.
    pub(super) fn twin(&self, at: Position) -> Position {
        let pair = self.wormholes.iter().find(|pair| pair.contains(&at));
        pair.and_then(|pair| pair.iter().copied().find(|&end| end != at)).unwrap_or(at)
    }
}

impl Default for BoardBuilder {
    fn default() -> Self {
        Self {
            board: Board { rows: 0, cols: 0, codes: Vec::new(), wormholes: Default::default() },
            col: 0,
        }
    }
}

impl BoardBuilder {
    /// Adds a cell to the current row.
    #[inline]
    pub fn push(&mut self, number: i64) -> Result<(), BoardError> {
        if self.col == MAX_SIDE {
            return Err(BoardError::TooLarge);
        }
        let at = Position::new(self.board.rows, self.col);
        let code = Code::new(number).ok_or(BoardError::InvalidCell { at, number })?;
        if let Some(pair) = code.pair() {
            if self.board.wormholes[pair].len() == 2 {
                return Err(BoardError::ThirdWormhole { at, number: pair + 6 });
            }
            self.board.wormholes[pair].push(at);
        }
        self.board.codes.push(code);
        self.col += 1;
        Ok(())
    }

    pub fn end_row(&mut self) -> Result<(), BoardError> {
        let length = std::mem::take(&mut self.col);
        let Board { rows, cols, .. } = &mut self.board;
        match *rows {
            0 => *cols = length,
            MAX_SIDE => return Err(BoardError::TooLarge),
            row if length != *cols => return Err(BoardError::Ragged { row, length, cols: *cols }),
            _ => {}
        }
        *rows += 1;
        Ok(())
    }

    pub fn finish(mut self) -> Result<Board, BoardError> {
        if self.col > 0 {
            self.end_row()?;
        }
        if self.board.codes.is_empty() {
            return Err(BoardError::Empty);
        }
        for (pair, number) in self.board.wormholes.iter().zip(6..) {
            if let [at] = pair[..] {
                return Err(BoardError::Unpaired { at, number });
            }
        }
        Ok(self.board)
    }
}

impl BoardError {
    /// The cell at fault, where there is one.
    pub fn position(&self) -> Option<Position> {
        match *self {
            Self::InvalidCell { at, .. }
            | Self::Unpaired { at, .. }
            | Self::ThirdWormhole { at, .. } => Some(at),
            Self::Empty | Self::TooLarge | Self::Ragged { .. } => None,
        }
    }
}

impl Position {
    pub(super) fn new(row: usize, col: usize) -> Self {
        Self { row: row as i64, col: col as i64 }
    }

    pub fn step(self, direction: Direction) -> Self {
        let (down, right) = [(-1, 0), (0, -1), (1, 0), (0, 1)][direction as usize];
        Self { row: self.row + down, col: self.col + right }
    }
}

impl std::fmt::Display for Position {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "row {}, column {}", self.row, self.col)
    }
}
