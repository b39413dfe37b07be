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
    #[error("A split is its count, 1 to 8, written like (8), S8, 8S, 8* or ⑧.")]
    BadSplit,
    #[error(
        "{0} is not the mark of one ball. Give each ball its own entry, like \"7\" then \"/\"."
    )]
    NotOneBall(Quote),
    #[error("Frame {0} is over before this ball. Give each frame its own entry.")]
    PastFrame(u8),
    #[error(transparent)]
    Ambiguous(#[from] Ambiguity),
    #[error(transparent)]
    Roll(#[from] RollError),
}

impl MarksError {
    pub(super) fn new(position: usize, fault: impl Into<Fault>) -> Self {
        Self { position, fault: fault.into() }
    }
}

/// Marks that could be scored, but perhaps not as their writer meant.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Ambiguity {
    /// Each legal reading, in standard form.
    #[error("These marks can be read as {}. Send the one that you mean.", .0.join(" or as "))]
    Readings(Vec<String>),
    #[error(
        "{group} starts in the middle of frame {frame}, so a ball before it is missing or extra. \
         Write every miss as -, and nothing after a strike."
    )]
    StartsMidFrame { group: Quote, frame: u8 },
    #[error(
        "{group} runs past the end of frame {frame}. Put a space between frames, and write \
         nothing after a strike, no-tap ones included."
    )]
    RunsOn { group: Quote, frame: u8 },
}
