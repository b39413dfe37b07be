//! The judge's input format: the number of cases, then for each a size N and N×N cells, all
//! separated by white space.
//!
//! ```
//! use alley::engine::pinball::judge;
//!
//! let input = "2  1 0  2 0 3 1 0";
//! let scores = judge::read(input, |board| board.best().map_or(0, |best| best.score))?;
//! assert_eq!(scores, [1, 3]);
//! # Ok::<(), judge::JudgeError>(())
//! ```

use super::{Board, BoardBuilder, BoardError, MAX_SIDE};
use crate::engine::Quote;

pub const MAX_CASES: usize = 10_000;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("Case {case}, line {line}: {fault}")]
pub struct JudgeError {
    pub case: usize,
    pub line: usize,
    pub fault: Fault,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("The input ends where {0} should be.")]
    Missing(&'static str),
    #[error(
        "Found {found} where {wanted} should be. Write whole numbers with white space between."
    )]
    NotANumber { found: Quote, wanted: &'static str },
    #[error("The input starts with the number of cases, 1 to {MAX_CASES}, not {0}.")]
    Cases(i64),
    #[error("A case starts with its size, 1 to {MAX_SIDE}, not {0}.")]
    Size(i64),
    #[error("{0} is left over after the last case. Check the number of cases and each size.")]
    LeftOver(Quote),
    #[error(transparent)]
    Board(#[from] BoardError),
}

/// Hands each board to `solve` as soon as it is read, so that only one is in memory at a time.
pub fn read<T>(input: &str, mut solve: impl FnMut(Board) -> T) -> Result<Vec<T>, JudgeError> {
    let mut words = Words { input, end: 0 };
    let cases = words
        .bounded("the number of cases", MAX_CASES, Fault::Cases)
        .map_err(|fault| words.error(1, fault))?;
    let mut answers = Vec::new();
    for case in 1..=cases {
        answers.push(solve(words.board().map_err(|fault| words.error(case, fault))?));
    }
    match words.next() {
        Some(extra) => Err(words.error(cases, Fault::LeftOver(Quote::new(extra)))),
        None => Ok(answers),
    }
}

#[derive(Clone, Copy)]
struct Words<'a> {
    input: &'a str,
    /// The byte after the latest word.
    end: usize,
}

impl Words<'_> {
    fn board(&mut self) -> Result<Board, Fault> {
        let size = self.bounded("the size of a board", MAX_SIDE, Fault::Size)?;
        let before_cells = *self;
        let mut builder = BoardBuilder::default();
        for _ in 0..size {
            for _ in 0..size {
                builder.push(self.number("a cell")?)?;
            }
            builder.end_row()?;
        }
        builder.finish().map_err(|error| {
            // Go back to the cell at fault, so that the error has its line.
            if let Some(at) = error.position() {
                *self = before_cells;
                self.nth(at.row as usize * size + at.col as usize);
            }
            error.into()
        })
    }

    fn bounded(
        &mut self,
        wanted: &'static str,
        max: usize,
        fault: fn(i64) -> Fault,
    ) -> Result<usize, Fault> {
        let number = self.number(wanted)?;
        usize::try_from(number).ok().filter(|count| (1..=max).contains(count)).ok_or(fault(number))
    }

    #[inline(always)]
    fn number(&mut self, wanted: &'static str) -> Result<i64, Fault> {
        // Nearly every cell is one digit between two spaces.
        if let Some(&[b' ', digit @ b'0'..=b'9', b' ']) =
            self.input.as_bytes().get(self.end..self.end + 3)
        {
            self.end += 2;
            return Ok(i64::from(digit - b'0'));
        }
        self.any_number(wanted)
    }

    #[cold]
    fn any_number(&mut self, wanted: &'static str) -> Result<i64, Fault> {
        let word = self.next().ok_or(Fault::Missing(wanted))?;
        // `00` or `03` is two cells that have lost the line end between them.
        let is_joined = word.len() > 1 && word.starts_with('0');
        word.parse()
            .ok()
            .filter(|_| !is_joined)
            .ok_or_else(|| Fault::NotANumber { found: Quote::new(word), wanted })
    }

    fn error(&self, case: usize, fault: Fault) -> JudgeError {
        JudgeError { case, line: 1 + self.input[..self.end].matches('\n').count(), fault }
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let rest = self.input[self.end..].trim_start();
        let word = rest.split(char::is_whitespace).next().filter(|word| !word.is_empty())?;
        self.end = self.input.len() - rest.len() + word.len();
        Some(word)
    }
}
