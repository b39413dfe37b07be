use super::{Cleared, Frame, Game, Pins, Roll};

/// The one or two balls thrown at a rack. Every statistic counts these, in the tenth frame too.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PlayedRack<'a> {
    pub first: &'a Roll,
    pub second: Option<&'a Roll>,
}

impl Game {
    pub fn racks(&self) -> impl Iterator<Item = PlayedRack<'_>> {
        racks(self.rolls())
    }
}

impl<'a> Frame<'a> {
    pub fn racks(&self) -> impl Iterator<Item = PlayedRack<'a>> + use<'a> {
        racks(self.rolls)
    }
}

impl PlayedRack<'_> {
    pub fn is_spare(self) -> bool {
        self.second.is_some_and(|second| second.cleared == Some(Cleared::Spare))
    }

    pub fn is_split(self) -> bool {
        self.first.delivery.split
    }

    /// The pins that the first ball left, if it was no strike and somebody said which.
    pub fn leave(self) -> Option<Pins> {
        // If the second ball hit nothing, what it left is what the first did.
        let untouched = self.second.filter(|second| second.delivery.pins == 0);
        let standing = self.first.delivery.standing.or_else(|| untouched?.delivery.standing);
        standing.filter(|_| !self.first.is_strike())
    }
}

fn racks(rolls: &[Roll]) -> impl Iterator<Item = PlayedRack<'_>> {
    rolls
        .chunk_by(|a, b| a.frame == b.frame && a.cleared.is_none())
        .map(|balls| PlayedRack { first: &balls[0], second: balls.get(1) })
}
