//! Takes a bowler out of a party's games, and out of every earlier version of them.

use std::collections::BTreeSet;

use super::{Change, Entrant, LiveGame, Origin, Party};
use crate::engine::Label;

const ANONYMOUS: &str = "Anonymous";

/// What a player was called at some point in a game.
struct Identity<'a> {
    player: usize,
    name: &'a Label,
    reference: Option<&'a Label>,
}

impl Party {
    /// Removes this ref, and every name of each player who ever had it. Their scores stay.
    ///
    /// A name that a player had only under another ref is somebody else's, and stays too.
    pub fn erase(&mut self, reference: &Label) {
        let identities = || {
            self.games.iter().flat_map(|game| {
                game.identities().into_iter().map(|held| (game.origin(held.player), held))
            })
        };
        let is_theirs = |held: &Identity| held.reference == Some(reference);
        let players: BTreeSet<_> =
            identities().filter(|(_, held)| is_theirs(held)).map(|(origin, _)| origin).collect();
        let names = identities()
            .filter(|(origin, _)| players.contains(origin))
            .filter(|(_, held)| is_theirs(held) || held.reference.is_none())
            .map(|(origin, held)| (origin, held.name.clone()))
            .collect();
        for game in &mut self.games {
            game.erase(reference, &names);
        }
    }
}

impl LiveGame {
    /// Its own ref, and every one that a player has had.
    pub(crate) fn references_ever(&self) -> impl Iterator<Item = &Label> {
        self.identities().into_iter().filter_map(|held| held.reference).chain(self.reference())
    }

    fn identities(&self) -> Vec<Identity<'_>> {
        let mut identities: Vec<Identity> = Vec::new();
        let mut numbers = 1..;
        for (entrant, player) in self.opening.entrants.iter().zip(&mut numbers) {
            identities.push(Identity::of(player, entrant));
        }
        for change in &self.changes {
            match change {
                Change::Join(entrant) => {
                    identities.extend(numbers.next().map(|player| Identity::of(player, entrant)));
                }
                &Change::Edit { player, ref edit } => {
                    let before = identities.iter().rfind(|held| held.player == player);
                    let after = before.map(|before| Identity {
                        player,
                        name: edit.name.as_ref().unwrap_or(before.name),
                        reference: edit.reference.as_ref().map_or(before.reference, Option::as_ref),
                    });
                    identities.extend(after);
                }
                _ => {}
            }
        }
        identities
    }

    fn erase(&mut self, reference: &Label, names: &BTreeSet<(Origin, Label)>) {
        let forget = |held: &mut Option<Label>| drop(held.take_if(|held| held == reference));
        let rename = |player, name: &mut Label| {
            if names.contains(&(self.origin(player), name.clone())) {
                *name = Label(ANONYMOUS.into());
            }
        };
        let mut numbers = 1..;
        let mut anonymise = |entrant: &mut Entrant| {
            rename(numbers.next().unwrap_or_default(), &mut entrant.name);
            forget(&mut entrant.reference);
        };

        let mut opening = self.opening.clone();
        let mut changes = self.changes.clone();
        forget(&mut opening.reference);
        opening.entrants.iter_mut().for_each(&mut anonymise);
        for change in &mut changes {
            match change {
                Change::Join(entrant) => anonymise(entrant),
                Change::Edit { player, edit } => {
                    edit.name.iter_mut().for_each(|name| rename(*player, name));
                    edit.reference.iter_mut().for_each(forget);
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
    fn of(player: usize, entrant: &'a Entrant) -> Self {
        Self { player, name: &entrant.name, reference: entrant.reference.as_ref() }
    }
}
