//! What can happen to a game, and how its history tells it.

use super::{Blind, Entrant, GameLimit, Handicap, Lane, Lanes, Side, Totals};
use crate::engine::Label;
use crate::engine::bowling::{Delivery, NoTap};

/// One step in a game's history. It was checked when it was made, so a replay does not check it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Change {
    /// On a pair, `side` is the lane that it was bowled on.
    Roll {
        player: usize,
        delivery: Delivery,
        side: Option<Side>,
    },
    Correction {
        player: usize,
        frame: u8,
        deliveries: Vec<Delivery>,
    },
    /// Takes back the latest change that can be undone.
    Undo,
    /// Takes back the ball that made this version, although other players have bowled since.
    UndoBall {
        version: usize,
    },
    /// Takes the last ball off this player's sheet, however it came there.
    TakeBack {
        player: usize,
    },
    Finish,
    Join {
        person: usize,
        entrant: Box<Entrant>,
    },
    Edit {
        player: usize,
        edit: Box<PlayerEdit>,
    },
    Remove {
        player: usize,
    },
    /// Removes one player, and gives their balls, pause and turn to another who has no ball.
    HandOver {
        from: usize,
        to: usize,
    },
    Move(Option<Lanes>),
    Limit(Option<GameLimit>),
    Close,
    Reopen,
    /// The party went on to the game with this id.
    Next(String),
    /// A game beside this one was deleted, and these are its neighbours now.
    Relink {
        previous: Option<String>,
        next: Option<String>,
    },
    /// An earlier game changed, and so did these of the earlier games' totals.
    Carry(Box<Totals>),
    /// Names or refs were taken out of its earlier changes.
    Erasure,
}

/// `None` leaves a field as it is, and `Some(None)` clears it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct PlayerEdit {
    pub name: Option<Label>,
    pub handicap: Option<Handicap>,
    pub paused: Option<bool>,
    /// In the bowling order, from 1.
    pub position: Option<i64>,
    pub reference: Option<Option<Label>>,
    pub team: Option<Option<Label>>,
    pub blind: Option<Option<Blind>>,
    pub vacant: Option<bool>,
    pub no_tap: Option<Option<NoTap>>,
}

/// A line of a game's history. An undo has the details of what it took back.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ChangeSummary {
    pub kind: ChangeKind,
    pub player: Option<usize>,
    pub frame: Option<u8>,
    pub ball: Option<u8>,
    pub pins: Option<u8>,
    pub lane: Option<Lane>,
    pub rewrite: Option<Box<Rewrite>>,
}

/// A corrected frame's marks, after and before.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rewrite {
    pub marks: String,
    pub was: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ChangeKind {
    Open,
    Roll,
    Correction,
    Undo,
    Finish,
    Join,
    Edit,
    Remove,
    Move,
    Limit,
    Close,
    Reopen,
    Next,
    Relink,
    Carry,
    Erasure,
}

impl Change {
    /// Such a change is many times the size of a ball.
    pub(crate) fn holds_names(&self) -> bool {
        matches!(self, Self::Join { .. } | Self::Edit { .. } | Self::Carry(_))
    }
}

impl PlayerEdit {
    pub(super) fn applied_to(&self, entrant: &Entrant) -> Entrant {
        let blind = self.blind.unwrap_or(entrant.blind);
        Entrant {
            name: self.name.as_ref().unwrap_or(&entrant.name).clone(),
            handicap: self.handicap.unwrap_or(entrant.handicap),
            no_tap: self.no_tap.unwrap_or(entrant.no_tap),
            reference: self.reference.as_ref().unwrap_or(&entrant.reference).clone(),
            team: self.team.as_ref().unwrap_or(&entrant.team).clone(),
            blind,
            vacant: self.vacant.unwrap_or(entrant.vacant && blind.is_some()),
            paused: self.paused.unwrap_or(entrant.paused),
        }
    }

    /// Whether it changes what the player's balls would count for, or for whom.
    pub(super) fn changes_scoring_of(&self, entrant: &Entrant) -> bool {
        let edited = self.applied_to(entrant);
        edited.team != entrant.team
            || edited.blind != entrant.blind
            || edited.no_tap != entrant.no_tap
    }
}

impl ChangeKind {
    pub(super) fn by(self, player: usize) -> ChangeSummary {
        ChangeSummary { player: Some(player), ..self.into() }
    }
}

impl From<ChangeKind> for ChangeSummary {
    fn from(kind: ChangeKind) -> Self {
        Self { kind, player: None, frame: None, ball: None, pins: None, lane: None, rewrite: None }
    }
}
