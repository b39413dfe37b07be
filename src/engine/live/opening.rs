//! Who bowls, where, and by which rules.

use std::collections::BTreeSet;

use super::{Blind, GameLimit, Handicap, Lanes, MAX_PLAYERS, Refusal};
use crate::engine::Label;
use crate::engine::bowling::{NoTap, Scoring};

/// How a game begins.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Opening {
    pub scoring: Scoring,
    pub lanes: Option<Lanes>,
    pub reference: Option<Label>,
    pub max_games: Option<GameLimit>,
    pub entrants: Vec<Entrant>,
}

/// What is known of a player apart from their balls.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entrant {
    pub name: Label,
    pub handicap: Handicap,
    pub no_tap: Option<NoTap>,
    pub reference: Option<Label>,
    pub team: Option<Label>,
    pub blind: Option<Blind>,
    /// The blind stands for an empty place in its team, and not for a person.
    pub vacant: bool,
    /// Their turns are passed over.
    pub paused: bool,
}

impl Opening {
    /// A ten-pin game on no lane.
    pub fn new(entrants: Vec<Entrant>) -> Self {
        Self { scoring: Scoring::TenPin, lanes: None, reference: None, max_games: None, entrants }
    }
}

impl Entrant {
    pub fn new(name: Label) -> Self {
        let handicap = Handicap::default();
        Self {
            name,
            handicap,
            no_tap: None,
            reference: None,
            team: None,
            blind: None,
            vacant: false,
            paused: false,
        }
    }

    pub fn check(&self) -> Result<(), Refusal> {
        if self.vacant && self.blind.is_none() { Err(Refusal::VacantWithoutBlind) } else { Ok(()) }
    }
}

/// Whether these players make a game on these lanes.
pub(super) fn check_lineup<'a>(
    lanes: Option<Lanes>,
    entrants: impl IntoIterator<Item = &'a Entrant>,
) -> Result<(), Refusal> {
    let teams: Vec<_> = entrants.into_iter().map(|entrant| entrant.team.as_ref()).collect();
    let is_match = || !teams.contains(&None) && teams.iter().collect::<BTreeSet<_>>().len() == 2;
    if teams.is_empty() {
        Err(Refusal::NoPlayers)
    } else if teams.len() > MAX_PLAYERS {
        Err(Refusal::TooManyPlayers)
    } else if lanes.is_some_and(Lanes::is_pair) && !is_match() {
        Err(Refusal::PairNeedsTwoTeams)
    } else {
        Ok(())
    }
}
