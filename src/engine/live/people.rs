//! Which rows of a party's games are one person. Everything that needs to know asks here.

use std::borrow::Cow;
use std::collections::HashMap;

use super::{Entrant, LiveGame, Party, Player};
use crate::engine::Label;

/// A game's place in its party's series, and a player's number in that game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct RowId {
    pub game: u8,
    pub player: usize,
}

/// A player in one game.
#[derive(Debug, Clone)]
pub struct Row<'a> {
    pub game: &'a LiveGame,
    pub player: &'a Player,
    /// In NFC.
    name: Cow<'a, str>,
}

/// One bowler, or one vacant place, throughout a night.
#[derive(Debug, Clone)]
pub struct Person<'a> {
    /// An entry for each of the party's games.
    pub rows: Vec<Option<Row<'a>>>,
    /// They count for nothing, but hold names.
    removed: Vec<Row<'a>>,
    latest: Row<'a>,
    /// The one that they were last given, unless that was cleared.
    pub reference: Option<&'a Label>,
}

/// Why a row is taken for a person, surest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    PinnedByErasure,
    WentOnUnderSameName,
    SameRef,
    WentOn,
    SameNameAndTeam,
}

impl Party {
    /// In order of first appearance.
    pub fn people(&self) -> Vec<Person<'_>> {
        let mut people: Vec<Person> = Vec::new();
        let mut by_origin = HashMap::new();
        for (index, game) in self.games.iter().enumerate() {
            let rows: Vec<_> = game.players().iter().map(|player| Row::new(game, player)).collect();
            let known = identify(&rows, &people, &by_origin);
            for (row, known) in rows.into_iter().zip(known) {
                let number = known.unwrap_or(people.len());
                if known.is_none() {
                    people.push(Person::new(&row, self.games.len()));
                }
                by_origin.insert(row.origin(), number);
                people[number].go_on(index, row);
            }
        }
        people
    }

    /// [`Self::people`] with their removed rows, and then people who have only removed rows.
    pub(super) fn people_with_removed(&self) -> Vec<Person<'_>> {
        let mut people = self.people();
        for game in &self.games {
            for row in game.removed.iter().map(|player| Row::new(game, player)) {
                let likenesses = people.iter().enumerate().filter_map(|(number, person)| {
                    let to = |own: &Row| person.likeness(own, &row, own.origin() == row.origin());
                    Some((person.all_rows().filter_map(to).min()?, number))
                });
                let known = likenesses.min().map(|(_, number)| number);
                let number = known.unwrap_or(people.len());
                if known.is_none() {
                    people.push(Person::new(&row, self.games.len()));
                }
                people[number].removed.push(row);
            }
        }
        people
    }
}

/// If `newcomer` is one of those who are `away`, takes that person from the list, and gives the
/// newcomer the ref, handicap and no-tap that they last had.
pub(super) fn bring_back(away: &mut Vec<Person>, newcomer: Entrant) -> Entrant {
    let alike = away.iter().enumerate().filter_map(|(index, person)| {
        let likeness = Likeness::by_ref_or_name((person.entrant(), person.reference), &newcomer)?;
        Some((likeness, person.entrant().name != newcomer.name, index))
    });
    let Some((.., index)) = alike.min() else { return newcomer };
    let person = away.remove(index);
    let &Entrant { handicap, no_tap, .. } = person.entrant();
    Entrant { reference: person.reference.cloned(), handicap, no_tap, ..newcomer }
}

/// Which of the `people` each of one game's rows is. `by_origin` says whom a row went on from.
fn identify(
    rows: &[Row],
    people: &[Person],
    by_origin: &HashMap<RowId, usize>,
) -> Vec<Option<usize>> {
    let mut candidates = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let went_on_from = by_origin.get(&row.origin());
        for (number, person) in people.iter().enumerate() {
            let went_on = went_on_from == Some(&number);
            if let Some(likeness) = person.likeness(&person.latest, row, went_on) {
                // Not by bowling order, which can change without changing who is who.
                let tie_break = (person.latest.name != row.name, row.player.number);
                candidates.push((likeness, tie_break, number, index));
            }
        }
    }
    // The surest first, since two rows of one game are never one person.
    candidates.sort_unstable();
    let mut known = vec![None; rows.len()];
    for (.., number, index) in candidates {
        if known[index].is_none() && !known.contains(&Some(number)) {
            known[index] = Some(number);
        }
    }
    known
}

impl<'a> Person<'a> {
    fn new(first: &Row<'a>, games: usize) -> Self {
        Self {
            rows: vec![None; games],
            removed: Vec::new(),
            latest: first.clone(),
            reference: first.entrant().reference.as_ref(),
        }
    }

    /// With their latest name and team.
    pub fn entrant(&self) -> &'a Entrant {
        self.latest.entrant()
    }

    /// Whether they have this `number` in the party's game at `index`.
    pub(super) fn is_player(&self, index: usize, number: usize) -> bool {
        self.rows[index].as_ref().is_some_and(|row| row.player.number == number)
    }

    /// Their latest row, which is a removed one only if they have no other.
    pub(super) fn latest(&self) -> &Row<'a> {
        &self.latest
    }

    /// Removed ones too, which come last.
    pub(super) fn all_rows(&self) -> impl Iterator<Item = &Row<'a>> {
        self.rows.iter().flatten().chain(&self.removed)
    }

    fn go_on(&mut self, game: usize, row: Row<'a>) {
        if row.player.has_had_reference {
            self.reference = row.entrant().reference.as_ref();
        }
        self.latest = row.clone();
        self.rows[game] = Some(row);
    }

    /// How surely `row` is this person, as they stood in their row `own`.
    fn likeness(&self, own: &Row, row: &Row, went_on: bool) -> Option<Likeness> {
        if own.entrant().vacant != row.entrant().vacant {
            return None;
        }
        if let Some(person) = row.player.pinned_person {
            let is_them =
                |own: &Row| own.id() == person || own.player.pinned_person == Some(person);
            return self.all_rows().any(is_them).then_some(Likeness::PinnedByErasure);
        }
        let both_have_refs = self.reference.is_some() && row.entrant().reference.is_some();
        if went_on && own.name == row.name {
            Some(Likeness::WentOnUnderSameName)
        } else if went_on && !both_have_refs {
            Some(Likeness::WentOn)
        } else {
            Likeness::by_ref_or_name((own.entrant(), self.reference), row.entrant())
        }
    }
}

impl Likeness {
    /// `known` is somebody from before, with the ref that they have.
    pub(super) fn by_ref_or_name(
        (known, reference): (&Entrant, Option<&Label>),
        newcomer: &Entrant,
    ) -> Option<Self> {
        match (reference, &newcomer.reference) {
            _ if known.vacant != newcomer.vacant => None,
            (Some(ours), Some(theirs)) => (ours == theirs).then_some(Self::SameRef),
            _ if known.name.is_erased() || known.team != newcomer.team => None,
            _ => {
                (known.name.composed() == newcomer.name.composed()).then_some(Self::SameNameAndTeam)
            }
        }
    }
}

impl<'a> Row<'a> {
    fn new(game: &'a LiveGame, player: &'a Player) -> Self {
        Self { game, player, name: player.entrant.name.composed() }
    }

    pub fn entrant(&self) -> &'a Entrant {
        &self.player.entrant
    }

    /// It is 0 if the row adds nothing to the series.
    pub fn total(&self) -> u32 {
        self.game.counted_total(self.player)
    }

    pub fn total_with_handicap(&self) -> u32 {
        self.game.total_with_handicap(self.player)
    }

    pub fn sits_out(&self) -> bool {
        self.entrant().blind.is_none() && self.game.sits_out(self.player)
    }

    pub(super) fn id(&self) -> RowId {
        RowId { game: self.game.number(), player: self.player.number }
    }

    pub(super) fn origin(&self) -> RowId {
        self.game.origin(self.player.number)
    }
}
