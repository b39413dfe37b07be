//! Takes people out of a party's games, and out of every earlier version of them. Scores stay, and
//! so does who is who.

use std::collections::BTreeSet;

use super::{Change, Entrant, LiveGame, Party, Person, Refusal, Row};
use crate::engine::Label;

/// Somebody who once had an erased ref, and is still named.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct KeptName {
    pub game: String,
    pub player: usize,
}

/// A name that a player had at some point in a game, with the ref that they then had.
type Alias<'a> = (&'a Label, Option<&'a Label>);

/// A game's place in its series, and a player's number in that game.
type RowId = (u8, usize);

/// What an erasure takes out.
#[derive(Default)]
struct Traces {
    names: BTreeSet<(RowId, Label)>,
    references: BTreeSet<(RowId, Label)>,
    game_references: BTreeSet<Label>,
}

impl Party {
    /// Erases each person whose ref this is. Anyone else who once had it loses only the ref, and
    /// the names that they had only under it.
    pub fn erase_bowler(&mut self, reference: &Label) -> Vec<KeptName> {
        let people = self.people();
        let is_theirs = |person: &Person| person.reference() == Some(reference);
        let mut traces = Traces::of(&people, is_theirs);
        // Somebody who was added by mistake and removed again has not played.
        if people.iter().any(|person| is_theirs(person) && !person.has_only_removed_rows()) {
            traces.game_references.insert(reference.clone());
        }

        let mut kept = Vec::new();
        for person in people.iter().filter(|person| !is_theirs(person)) {
            let (under_it, otherwise): (Vec<_>, Vec<_>) =
                person.aliases().partition(|&(_, held)| held == Some(reference));
            if under_it.is_empty() {
                continue;
            }
            let own: BTreeSet<_> = otherwise.iter().map(|(name, _)| name.composed()).collect();
            traces.add(person, |name| !own.contains(&name.composed()), |held| held == reference);
            let Row { game, player } = person.latest();
            kept.push(KeptName { game: game.id().into(), player: player.number });
        }
        self.erase(&traces);
        kept
    }

    /// Erases the games' own ref, and the people who have no ref.
    pub fn erase_guests(&mut self) {
        let mut traces = Traces::of(&self.people(), |person| person.is_guest());
        traces.game_references.extend(self.games.iter().filter_map(LiveGame::reference).cloned());
        self.erase(&traces);
    }

    /// Erases the people who have, or had, these numbers in the game `id`.
    pub fn erase_players(&mut self, id: &str, numbers: &[i64]) -> Result<(), Refusal> {
        let game = &self.games[self.index_of(id)?];
        let mut listed = BTreeSet::new();
        for &number in numbers {
            let player = game.all_players().find(|player| player.number as i64 == number);
            listed.insert(player.ok_or(Refusal::NoSuchPlayer(number))?.person);
        }
        let people = self.people();
        let is_listed = |person: &Person| listed.contains(&person.number);
        let mut traces = Traces::of(&people, is_listed);
        traces.game_references.extend(traces.references.iter().map(|(_, held)| held.clone()));
        self.erase(&traces);
        Ok(())
    }

    fn erase(&mut self, traces: &Traces) {
        for game in &mut self.games {
            if let Some(erased) = game.without(traces) {
                *game = erased;
                game.apply(Change::Erasure);
            }
        }
    }
}

impl Traces {
    /// Every name and ref that the erased people have had.
    fn of(people: &[Person], is_erased: impl Fn(&Person) -> bool) -> Self {
        let mut traces = Self::default();
        let (erased, others): (Vec<_>, Vec<_>) = people.iter().partition(|own| is_erased(own));
        erased.iter().for_each(|person| traces.add(person, |_| true, |_| true));

        // Another's row may have begun under their name, or be theirs from before a removal.
        let names: BTreeSet<_> = traces.names.iter().map(|(_, name)| name.folded()).collect();
        let refs: BTreeSet<_> = traces.references.iter().map(|(_, held)| held.clone()).collect();
        for person in others {
            let own = || person.all_rows().map(Row::entrant);
            let is_their_name = |name: &Label| {
                let is_own = !person.has_only_removed_rows() && own().any(|own| own.name == *name);
                !is_own && names.contains(&name.folded())
            };
            let is_their_ref = |held: &Label| {
                refs.contains(held) && own().all(|own| own.reference.as_ref() != Some(held))
            };
            traces.add(person, is_their_name, is_their_ref);
        }
        traces
    }

    /// Adds those of a person's names and refs that pass these tests. A vacant place keeps its name.
    fn add(&mut self, of: &Person, names: impl Fn(&Label) -> bool, refs: impl Fn(&Label) -> bool) {
        for row in of.all_rows() {
            let id = (row.game.number(), row.player.number);
            for (name, reference) in row.aliases() {
                let is_a_place = row.entrant().vacant && row.entrant().name == *name;
                if !is_a_place && !name.is_erased() && names(name) {
                    self.names.insert((id, name.clone()));
                }
                if let Some(reference) = reference.filter(|held| refs(held)) {
                    self.references.insert((id, reference.clone()));
                }
            }
        }
    }
}

impl<'a> Person<'a> {
    fn aliases(&self) -> impl Iterator<Item = Alias<'a>> {
        self.all_rows().flat_map(Row::aliases)
    }

    /// Before stored format 5, a ref could be cleared in one game and stay in those before it.
    fn is_guest(&self) -> bool {
        let has_had_ref = |row: &Row| row.aliases().any(|(_, held)| held.is_some());
        self.telling_rows().find(has_had_ref).is_none_or(|row| row.entrant().reference.is_none())
    }
}

impl<'a> Row<'a> {
    fn aliases(self) -> impl Iterator<Item = Alias<'a>> {
        let number = self.player.number;
        self.game.aliases().into_iter().filter(move |alias| alias.0 == number).map(|alias| alias.1)
    }
}

impl LiveGame {
    /// Its own ref, and every one that a player has had.
    pub(crate) fn references_ever(&self) -> impl Iterator<Item = &Label> {
        self.aliases().into_iter().filter_map(|(_, (_, held))| held).chain(self.reference())
    }

    /// Each with its player's number, oldest first.
    fn aliases(&self) -> Vec<(usize, Alias<'_>)> {
        fn of(entrant: &Entrant) -> Alias<'_> {
            (&entrant.name, entrant.reference.as_ref())
        }
        let mut now: Vec<_> = self.opening.entrants.iter().map(of).collect();
        let mut ever: Vec<_> = (1..).zip(now.iter().copied()).collect();
        for change in &self.changes {
            match change {
                Change::Join { entrant, .. } => {
                    now.push(of(entrant));
                    ever.push((now.len(), of(entrant)));
                }
                Change::Edit { player, edit } => {
                    let Some(alias) = now.get_mut(player.wrapping_sub(1)) else { continue };
                    alias.0 = edit.name.as_ref().unwrap_or(alias.0);
                    alias.1 = edit.reference.as_ref().map_or(alias.1, Option::as_ref);
                    ever.push((*player, *alias));
                }
                _ => {}
            }
        }
        ever
    }

    /// The game as if it had never had these traces. `None` if it has none.
    fn without(&self, traces: &Traces) -> Option<Self> {
        let row = |player| (self.number(), player);
        let rename = |player, name: &mut Label| {
            if traces.names.contains(&(row(player), name.clone())) {
                *name = Label::ERASED;
            }
        };
        let forget = |player, reference: &mut Option<Label>| {
            reference.take_if(|held| traces.references.contains(&(row(player), held.clone())));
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
                Change::Join { entrant, .. } => anonymise(entrant),
                Change::Edit { player, edit } => {
                    edit.name.iter_mut().for_each(|name| rename(*player, name));
                    edit.reference.iter_mut().for_each(|held| forget(*player, held));
                }
                _ => {}
            }
        }
        let has_changed = opening != self.opening || changes != self.changes;
        has_changed.then(|| self.rewritten(opening, changes))
    }
}
