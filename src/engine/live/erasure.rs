//! Takes people out of a party's games, and out of every earlier version of them. Scores stay.

use std::collections::{BTreeMap, BTreeSet};

use super::{Change, Entrant, LiveGame, Origin, Party, Refusal};
use crate::engine::Label;

const ANONYMOUS: &str = "Anonymous";

/// What a player was called at some point in a game.
#[derive(Clone, Copy)]
struct Identity<'a> {
    player: Origin,
    name: &'a Label,
    reference: Option<&'a Label>,
}

/// What an erasure takes out.
#[derive(Default)]
struct Traces {
    names: BTreeSet<(Origin, Label)>,
    player_references: BTreeSet<(Origin, Label)>,
    game_references: BTreeSet<Label>,
}

impl Party {
    /// Takes this ref from each player who ever had it, and their names if they were that bowler.
    pub fn erase_bowler(&mut self, reference: &Label) {
        let identities = self.identities();
        let latest: BTreeMap<_, _> = identities.iter().map(|held| (held.player, held)).collect();
        let is_theirs = |held: &Identity| held.reference == Some(reference);
        let is_anothers = |held: &Identity| held.reference.is_some() && !is_theirs(held);
        // A name that now goes with another ref had this one only by mistake.
        let stays = |held: &Identity| {
            let now = latest[&held.player];
            is_anothers(held) || is_anothers(now) && now.name == held.name
        };

        let mut traces = Traces::default();
        let mut bowlers = BTreeSet::new();
        for held in identities.iter().filter(|held| is_theirs(held)) {
            traces.player_references.insert((held.player, reference.clone()));
            if !stays(held) {
                bowlers.insert(held.player);
            }
        }
        for held in &identities {
            if bowlers.contains(&held.player) && !stays(held) {
                traces.names.insert((held.player, held.name.clone()));
            }
        }
        // Somebody who was added by mistake and removed again has not played.
        let has_bowler = |game: &LiveGame| {
            game.players().iter().any(|player| bowlers.contains(&game.origin(player.number)))
        };
        if self.games.iter().any(has_bowler) {
            traces.game_references.insert(reference.clone());
        }
        self.erase(&traces);
    }

    /// Erases the games' own ref, and the players who have no ref in any of them.
    pub fn erase_guests(&mut self) {
        let mut members = BTreeSet::new();
        for game in &self.games {
            let now: BTreeMap<_, _> =
                game.identities().iter().map(|held| (held.player, held.reference)).collect();
            members
                .extend(now.iter().filter(|(_, held)| held.is_some()).map(|(&player, _)| player));
        }
        let mut traces = self.traces_of(|player| !members.contains(&player));
        traces.game_references =
            self.games.iter().filter_map(LiveGame::reference).cloned().collect();
        self.erase(&traces);
    }

    /// Erases the players who have, or had, these numbers in the game `id`.
    pub fn erase_players(&mut self, id: &str, numbers: &[i64]) -> Result<(), Refusal> {
        let game = &self.games[self.index_of(id)?];
        let mut players = BTreeSet::new();
        for &number in numbers {
            if !(1..=game.numbers_used as i64).contains(&number) {
                return Err(Refusal::NoSuchPlayer(number));
            }
            players.insert(game.origin(number as usize));
        }
        let traces = self.traces_of(|player| players.contains(&player));
        self.erase(&traces);
        Ok(())
    }

    /// Every name and ref that these players have had.
    fn traces_of(&self, is_erased: impl Fn(Origin) -> bool) -> Traces {
        let mut traces = Traces::default();
        for held in self.identities().into_iter().filter(|held| is_erased(held.player)) {
            traces.names.insert((held.player, held.name.clone()));
            if let Some(reference) = held.reference {
                traces.player_references.insert((held.player, reference.clone()));
                traces.game_references.insert(reference.clone());
            }
        }
        traces
    }

    /// Oldest first.
    fn identities(&self) -> Vec<Identity<'_>> {
        self.games.iter().flat_map(LiveGame::identities).collect()
    }

    fn erase(&mut self, traces: &Traces) {
        self.games.iter_mut().for_each(|game| game.erase(traces));
    }
}

impl LiveGame {
    /// Its own ref, and every one that a player has had.
    pub(crate) fn references_ever(&self) -> impl Iterator<Item = &Label> {
        self.identities().into_iter().filter_map(|held| held.reference).chain(self.reference())
    }

    fn identities(&self) -> Vec<Identity<'_>> {
        let mut now = Vec::new();
        for entrant in &self.opening.entrants {
            now.push(Identity::of(self.origin(now.len() + 1), entrant));
        }
        let mut ever = now.clone();
        for change in &self.changes {
            match change {
                Change::Join(entrant) => {
                    let joined = Identity::of(self.origin(now.len() + 1), entrant);
                    now.push(joined);
                    ever.push(joined);
                }
                Change::Edit { player, edit } => {
                    let Some(held) = now.get_mut(player.wrapping_sub(1)) else { continue };
                    held.name = edit.name.as_ref().unwrap_or(held.name);
                    held.reference = edit.reference.as_ref().map_or(held.reference, Option::as_ref);
                    ever.push(*held);
                }
                _ => {}
            }
        }
        ever
    }

    fn erase(&mut self, traces: &Traces) {
        let rename = |player, name: &mut Label| {
            if traces.names.contains(&(self.origin(player), name.clone())) {
                *name = Label(ANONYMOUS.into());
            }
        };
        let forget = |player, reference: &mut Option<Label>| {
            let player = self.origin(player);
            reference.take_if(|held| traces.player_references.contains(&(player, held.clone())));
        };
        let mut number = 0;
        let mut anonymise = |entrant: &mut Entrant| {
            number += 1;
            rename(number, &mut entrant.name);
            forget(number, &mut entrant.reference);
        };

        let mut opening = self.opening.clone();
        let mut changes = self.changes.clone();
        opening.reference.take_if(|own| traces.game_references.contains(own));
        opening.entrants.iter_mut().for_each(&mut anonymise);
        for change in &mut changes {
            match change {
                Change::Join(entrant) => anonymise(entrant),
                Change::Edit { player, edit } => {
                    edit.name.iter_mut().for_each(|name| rename(*player, name));
                    edit.reference.iter_mut().for_each(|held| forget(*player, held));
                }
                _ => {}
            }
        }
        if opening != self.opening || changes != self.changes {
            changes.push(Change::Erasure);
            *self =
                Self::replay(self.id().into(), opening, self.series_at_opening.clone(), changes);
        }
    }
}

impl<'a> Identity<'a> {
    fn of(player: Origin, entrant: &'a Entrant) -> Self {
        Self { player, name: &entrant.name, reference: entrant.reference.as_ref() }
    }
}
