use super::{Entrant, Handicap, Label, Lane};
use crate::engine::bowling::Delivery;

/// Resolved facts: this player, these pins. Players count from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Change {
    Roll {
        player: usize,
        delivery: Delivery,
    },
    Correction {
        player: usize,
        frame: u8,
        deliveries: Vec<Delivery>,
    },
    Undo,
    Join(Entrant),
    Edit {
        player: usize,
        edit: Edit,
    },
    Finish,
    Move(Lane),
    /// The party went on to the game with this id.
    Next(String),
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Edit {
    pub name: Option<Label>,
    pub handicap: Option<Handicap>,
    pub paused: Option<bool>,
}

/// A line of a game's history. An undo has the place of what it took back.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Event {
    pub kind: EventKind,
    pub player: Option<usize>,
    pub frame: Option<u8>,
    pub ball: Option<u8>,
    pub pins: Option<u8>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EventKind {
    Open,
    Roll,
    Correction,
    Undo,
    Join,
    Edit,
    Finish,
    Move,
    Next,
}

impl From<EventKind> for Event {
    fn from(kind: EventKind) -> Self {
        Self { kind, player: None, frame: None, ball: None, pins: None }
    }
}
