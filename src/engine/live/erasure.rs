//! Takes people out of a party's games, and out of every earlier version of them. Scores stay, and
//! so does who is who.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use super::{Change, Entrant, LiveGame, Party, Person, Refusal, Row, RowId};
use crate::engine::Label;

/// Somebody who once had an erased ref, and is still named.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct KeptName {
    pub game: String,
    pub player: usize,
}

/// A name that a player had at some point in a game, with the ref that they then had.
type Alias<'a> = (&'a Label, Option<&'a Label>);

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
        let everyone = self.people_with_removed();
        let is_theirs = |person: &Person| person.reference == Some(reference);
        let mut traces = Traces::of(&everyone, is_theirs);
        // Somebody who was added by mistake and removed again has not played.
        if self.people().iter().any(is_theirs) {
            traces.game_references.insert(reference.clone());
        }

        let mut kept = Vec::new();
        for person in everyone.iter().filter(|person| !is_theirs(person)) {
            let (under_it, otherwise): (Vec<_>, Vec<_>) =
                person.aliases().partition(|&(_, held)| held == Some(reference));
            if under_it.is_empty() {
                continue;
            }
            let own_names: BTreeSet<_> =
                otherwise.iter().map(|(name, _)| name.composed()).collect();
            for row in person.all_rows() {
                traces.add(row, |name| !own_names.contains(name), |held| held == reference);
            }
            let Row { game, player, .. } = person.latest();
            kept.push(KeptName { game: game.id().into(), player: player.number });
        }
        self.erase(&traces);
        kept
    }

    /// Erases the games' own ref, and the people who have no ref.
    pub fn erase_guests(&mut self) {
        let mut traces =
            Traces::of(&self.people_with_removed(), |person| person.reference.is_none());
        traces.game_references.extend(self.games.iter().filter_map(LiveGame::reference).cloned());
        self.erase(&traces);
    }

    /// Erases the people who have, or had, these numbers in the game `id`.
    pub fn erase_players(&mut self, id: &str, numbers: &[i64]) -> Result<(), Refusal> {
        let game = &self.games[self.index_of(id)?];
        let mut rows = BTreeSet::new();
        for &number in numbers {
            let player = game.all_players().find(|player| player.number as i64 == number);
            let player = player.ok_or(Refusal::NoSuchPlayer(number))?.number;
            rows.insert(RowId { game: game.number(), player });
        }
        let is_listed = |person: &Person| person.all_rows().any(|row| rows.contains(&row.id()));
        let mut traces = Traces::of(&self.people_with_removed(), is_listed);
        traces.game_references.extend(traces.references.iter().map(|(_, held)| held.clone()));
        self.erase(&traces);
        Ok(())
    }

    /// Names and refs say who is who, so the grouping is stored wherever losing them could change it.
    fn erase(&mut self, traces: &Traces) {
        let grouping = self.grouping();
        for game in &mut self.games {
            let Some(mut erased) = game.without(traces) else { continue };
            let changed = game.all_players().zip(erased.all_players());
            let changed = changed.filter(|(was, is)| was.entrant != is.entrant);
            let rows = changed.map(|(was, _)| RowId { game: game.number(), player: was.number });
            erased.apply(Change::Erasure(rows.map(|row| (row.player, grouping[&row])).collect()));
            *game = erased;
        }
        // Pins one game at a time, since that may also mend who is who in later games.
        let mut now = self.grouping();
        for index in 0..self.games.len() {
            let game = &mut self.games[index];
            let in_game = grouping.iter().filter(|(row, _)| row.game == game.number());
            let strays = in_game.filter(|&(row, person)| now[row] != *person);
            let strays: Vec<_> = strays.map(|(row, &person)| (row.player, person)).collect();
            if !strays.is_empty() {
                game.apply(Change::Erasure(strays));
                now = self.grouping();
            }
        }
    }

    /// Every row, with the first row of its person.
    fn grouping(&self) -> BTreeMap<RowId, RowId> {
        let mut grouping = BTreeMap::new();
        for person in self.people_with_removed() {
            let mut first = None;
            grouping
                .extend(person.all_rows().map(|row| (row.id(), *first.get_or_insert(row.id()))));
        }
        grouping
    }
}

impl Traces {
    /// Every name and ref that the erased people have had.
    fn of(everyone: &[Person], is_erased: impl Fn(&Person) -> bool) -> Self {
        let mut traces = Self::default();
        let (erased, others): (Vec<_>, Vec<_>) =
            everyone.iter().partition(|person| is_erased(person));
        let mut handed_on = BTreeMap::<_, Vec<_>>::new();
        for row in erased.iter().flat_map(|person| person.all_rows()) {
            traces.add(row, |_| true, |_| true);
            handed_on.entry(row.origin()).or_default().extend(row.aliases());
        }
        // A row that somebody else has taken over began with the erased person's name and ref.
        for person in others {
            for row in person.all_rows() {
                let Some(theirs) = handed_on.get(&row.origin()) else { continue };
                let own = || person.all_rows().map(Row::entrant);
                let is_their_name = |name: &Cow<str>| {
                    theirs.iter().any(|alias| alias.0.composed() == *name)
                        && own().all(|entrant| entrant.name.composed() != *name)
                };
                let is_their_ref = |held: &Label| {
                    theirs.iter().any(|alias| alias.1 == Some(held))
                        && own().all(|entrant| entrant.reference.as_ref() != Some(held))
                };
                traces.add(row, is_their_name, is_their_ref);
            }
        }
        traces
    }

    /// Adds those of a row's names, given in NFC, and refs that pass these tests.
    fn add(&mut self, row: &Row, names: impl Fn(&Cow<str>) -> bool, refs: impl Fn(&Label) -> bool) {
        for (name, reference) in row.aliases() {
            if names(&name.composed()) {
                self.names.insert((row.id(), name.clone()));
            }
            if let Some(reference) = reference.filter(|held| refs(held)) {
                self.references.insert((row.id(), reference.clone()));
            }
        }
    }
}

impl<'a> Person<'a> {
    fn aliases(&self) -> impl Iterator<Item = Alias<'a>> {
        self.all_rows().flat_map(Row::aliases)
    }
}

impl<'a> Row<'a> {
    fn aliases(&self) -> impl Iterator<Item = Alias<'a>> + use<'a> {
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
                Change::Join(entrant) => {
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
        let row = |player| RowId { game: self.number(), player };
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
                Change::Join(entrant) => anonymise(entrant),
                Change::Edit { player, edit } => {
                    edit.name.iter_mut().for_each(|name| rename(*player, name));
                    edit.reference.iter_mut().for_each(|held| forget(*player, held));
                }
                _ => {}
            }
        }
        let has_changed = opening != self.opening || changes != self.changes;
        has_changed.then(|| {
            Self::replay(self.id().into(), opening, self.series_at_opening.clone(), changes)
        })
    }
}
