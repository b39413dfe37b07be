use crate::engine::Quote;
use crate::engine::bowling::RollError;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("Character {position}: {fault}")]
pub struct MarksError {
    /// In characters, from 1.
    pub position: usize,
    pub fault: Fault,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("{0} is not a mark. Write a count, X, /, - for a miss, G, F, or (8) for a split.")]
    Unknown(Quote),
    #[error("A split is its count, 1 to 8, written like (8), S8 or ⑧.")]
    BadSplit,
    #[error(
        "{0} is not the mark of one ball. Give each ball its own entry, like \"7\" then \"/\"."
    )]
    NotOneBall(Quote),
    #[error(transparent)]
    Ambiguous(#[from] Ambiguity),
    #[error(transparent)]
    Roll(#[from] RollError),
}

/// Marks that could be scored, but perhaps not as their writer meant.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Ambiguity {
    #[error("10 could be ten pins, or a 1 and a miss. Write X for a strike, / for a spare, or 1-.")]
    Ten,
    #[error(
        "The 0 after the strike in frame {frame} could be a filler or a ball that missed. \
         Leave a filler out; for a miss write the strike as X, or leave an empty cell: 10,,0."
    )]
    Filler { frame: u8 },
    #[error(
        "{group} starts in the middle of frame {frame}, so a ball before it is missing or extra. \
         Write every miss as -, and nothing after a strike."
    )]
    StartsMidFrame { group: Quote, frame: u8 },
    #[error(
        "{group} runs past the end of frame {frame}. Put a space between frames and nothing between \
         a frame's balls: 72, not 7-2. Nothing follows a strike, no-tap ones included."
    )]
    RunsOn { group: Quote, frame: u8 },
    #[error(
        "The dashes in {0} could be misses or separators. \
         Write 72 for a 7 and a 2, or 7- 2 for a 7, a miss and a 2."
    )]
    Dashes(Quote),
}
