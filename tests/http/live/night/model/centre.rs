//! The parties, and the lanes that they take from each other.

use std::collections::BTreeMap;

use serde_json::Value;

use super::super::step::{Action, Claim, Step, Target};
use super::{Game, Party, Refusals, both, refuse};

#[derive(Clone, Default)]
pub struct Centre {
    pub parties: Vec<Party>,
    /// Those that are listed.
    pub lanes: BTreeMap<u16, Lane>,
}

#[derive(Clone, Default)]
pub struct Lane {
    /// The answer that gave its id and token.
    pub link: Option<Value>,
    pub departure: Option<Departure>,
}

/// Where the last party on a vacant lane was moved to.
#[derive(Clone)]
pub struct Departure {
    pub party: String,
    pub to: u16,
    /// The party has been away from there since, although it may be back.
    pub has_lapsed: bool,
}

impl Centre {
    /// The centre after `step`. The ids and tokens that the step makes are read from `answer`.
    pub fn after(&self, step: &Step, answer: &Value) -> Result<Self, Refusals> {
        let mut centre = self.clone();
        match step {
            Step::Open(opening) => {
                let party = Party::open(opening, answer);
                let lineup = party.latest().check_lineup();
                centre.parties.push(party);
                both(lineup, centre.seat(self.parties.len(), &opening.claim))?;
            }
            Step::Link(lane) => centre.lanes.entry(*lane).or_default().link = Some(answer.clone()),
            Step::Revoke(lane) => drop(centre.lanes.remove(lane)),
            Step::EraseBowler(bowler) => {
                centre.parties.iter_mut().for_each(|party| party.erase_bowler(bowler));
            }
            Step::Act { target, with_key, action } => {
                let Some((party, game)) = self.find(target) else {
                    return Err(vec!["no_such_game"]);
                };
                let is_closed = self.parties[party].closed;
                refuse([(is_closed && !with_key, "party_closed")])?;
                let via = if let Target::Lane(lane) = target { Some(*lane) } else { None };
                let mut outcome = centre.parties[party].act(game, via, action, answer);
                if let Action::Patch(patch) = action {
                    outcome = both(outcome, centre.seat(party, &patch.claim));
                } else if let Err(codes) = &mut outcome {
                    codes.extend(is_closed.then_some("party_closed"));
                }
                outcome?;
            }
        }
        centre.parties.retain(|party| !party.games.is_empty());
        centre.parties.iter_mut().for_each(Party::settle);
        centre.follow_moves(self, matches!(step.action(), Some(Action::Patch(_))));
        Ok(centre)
    }

    /// The indexes of the party and of its game.
    fn find(&self, target: &Target) -> Option<(usize, usize)> {
        let game_in = |party: &Party| match target {
            Target::Game(id) => party.games.iter().position(|game| game.id == *id),
            Target::Lane(lane) => party.lanes().contains(lane).then(|| party.games.len() - 1),
        };
        self.parties.iter().enumerate().find_map(|(index, party)| Some((index, game_in(party)?)))
    }

    pub fn get(&self, target: &Target) -> Option<(&Party, &Game)> {
        let (party, game) = self.find(target)?;
        Some((&self.parties[party], &self.parties[party].games[game]))
    }

    pub fn games(&self) -> impl Iterator<Item = (&Party, &Game)> {
        self.parties.iter().flat_map(|party| party.games.iter().map(move |game| (party, game)))
    }

    pub fn game(&self, id: &str) -> Option<(&Party, &Game)> {
        self.games().find(|(_, game)| game.id == id)
    }

    pub fn party_on(&self, lane: u16) -> Option<&Party> {
        self.parties.iter().find(|party| party.lanes().contains(&lane))
    }

    pub fn link(&self, lane: u16) -> Option<&Value> {
        self.lanes.get(&lane)?.link.as_ref()
    }

    /// Gives a party its lanes, and closes whoever had them.
    fn seat(&mut self, index: usize, claim: &Claim) -> Result<(), Refusals> {
        let wanted = self.parties[index].lanes().to_vec();
        let mut is_taken = false;
        for (at, other) in self.parties.iter_mut().enumerate() {
            if at != index && other.lanes().iter().any(|lane| wanted.contains(lane)) {
                is_taken |= other.withstands(claim);
                other.closed = true;
            }
        }
        refuse([
            (claim.replace && claim.replacing.is_some(), "conflicting_fields"),
            (is_taken, "lane_taken"),
        ])
    }

    fn follow_moves(&mut self, before: &Self, is_move: bool) {
        let lanes_of = |id: &str| {
            self.parties.iter().find(|party| party.id == id).map_or(&[][..], Party::lanes)
        };
        for departure in self.lanes.values_mut().filter_map(|lane| lane.departure.as_mut()) {
            departure.has_lapsed |= !lanes_of(&departure.party).contains(&departure.to);
        }
        for party in &before.parties {
            let new = lanes_of(&party.id);
            for (side, old) in party.lanes().iter().enumerate() {
                let departure = |&to| Departure { party: party.id.clone(), to, has_lapsed: false };
                if let Some(lane) = self.lanes.get_mut(old) {
                    lane.departure =
                        new.get(side).or(new.first()).filter(|_| is_move).map(departure);
                }
            }
        }
        for lane in self.parties.iter().flat_map(Party::lanes) {
            self.lanes.entry(*lane).or_default().departure = None;
        }
    }
}
