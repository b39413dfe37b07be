//! Works out who is who in an old party from its names and refs, exactly as release 0.4 did.

use std::borrow::Cow;
use std::collections::HashMap;

use super::old_game::{OldGame, RowId};
use crate::engine::Label;
use crate::engine::live::{Entrant, Player};

struct Row<'a> {
    id: RowId,
    entrant: &'a Entrant,
    /// In NFC.
    name: Cow<'a, str>,
    origin: Option<RowId>,
    pin: Option<RowId>,
    /// Tells a ref that was cleared from one that was never given.
    has_had_ref: bool,
}

struct Person<'a> {
    /// Oldest first, and then the removed ones.
    rows: Vec<Row<'a>>,
    /// The one that they were last given, unless that was cleared.
    reference: Option<&'a Label>,
}

/// Why a row is taken for a person, surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    PinnedByErasure,
    WentOnUnderSameName,
    SameRef,
    WentOn,
    SameNameAndTeam,
}

/// Each row's person, from 1. The `games` are in order.
pub fn identify(games: &[OldGame]) -> HashMap<RowId, usize> {
    let mut people: Vec<Person> = Vec::new();
    let mut by_origin = HashMap::new();
    for old in games {
        let rows = Vec::from_iter(old.game().players().iter().map(|own| Row::new(old, own)));
        let known = match_up(&rows, &people, &by_origin);
        for (row, known) in rows.into_iter().zip(known) {
            let index = known.unwrap_or_else(|| add_person(&mut people, &row));
            by_origin.insert(row.origin, index);
            if row.has_had_ref {
                people[index].reference = row.entrant.reference.as_ref();
            }
            people[index].rows.push(row);
        }
    }
    for old in games {
        for row in old.game().removed.iter().map(|player| Row::new(old, player)) {
            let likenesses = people.iter().enumerate().filter_map(|(index, person)| {
                let to = |own: &Row| person.likeness(own, &row, own.origin == row.origin);
                Some((person.rows.iter().filter_map(to).min()?, index))
            });
            let known = likenesses.min().map(|(_, index)| index);
            let index = known.unwrap_or_else(|| add_person(&mut people, &row));
            people[index].rows.push(row);
        }
    }
    let numbered = people.iter().zip(1..);
    numbered.flat_map(|(own, number)| own.rows.iter().map(move |row| (row.id, number))).collect()
}

fn add_person<'a>(people: &mut Vec<Person<'a>>, first: &Row<'a>) -> usize {
    people.push(Person { rows: Vec::new(), reference: first.entrant.reference.as_ref() });
    people.len() - 1
}

/// Which of the `people` each of one game's rows is. `by_origin` says whom a row went on from.
fn match_up(
    rows: &[Row],
    people: &[Person],
    by_origin: &HashMap<Option<RowId>, usize>,
) -> Vec<Option<usize>> {
    let mut candidates = Vec::new();
    for (place, row) in rows.iter().enumerate() {
        for (index, person) in people.iter().enumerate() {
            let Some(latest) = person.rows.last() else { continue };
            let went_on = by_origin.get(&row.origin) == Some(&index);
            if let Some(likeness) = person.likeness(latest, row, went_on) {
                candidates.push((likeness, latest.name != row.name, row.id, index, place));
            }
        }
    }
    // The surest first, since two rows of one game are never one person.
    candidates.sort_unstable();
    let mut known = vec![None; rows.len()];
    for (.., index, place) in candidates {
        if known[place].is_none() && !known.contains(&Some(index)) {
            known[place] = Some(index);
        }
    }
    known
}

impl Person<'_> {
    /// How surely `row` is this person, as they stood in their row `own`.
    fn likeness(&self, own: &Row, row: &Row, went_on: bool) -> Option<Likeness> {
        if own.entrant.vacant != row.entrant.vacant {
            return None;
        }
        if let Some(first) = row.pin {
            let is_them = |own: &Row| own.id == first || own.pin == Some(first);
            return self.rows.iter().any(is_them).then_some(Likeness::PinnedByErasure);
        }
        match self.reference.zip(row.entrant.reference.as_ref()) {
            _ if went_on && own.name == row.name => Some(Likeness::WentOnUnderSameName),
            Some((ours, theirs)) => (ours == theirs).then_some(Likeness::SameRef),
            None if went_on => Some(Likeness::WentOn),
            None if own.entrant.name.is_erased() || own.entrant.team != row.entrant.team => None,
            None => (own.name == row.name).then_some(Likeness::SameNameAndTeam),
        }
    }
}

impl<'a> Row<'a> {
    fn new(old: &OldGame, Player { number, entrant, .. }: &'a Player) -> Self {
        Self {
            id: (old.game().number(), *number),
            entrant,
            name: entrant.name.composed(),
            origin: old.clues.origins.get(number - 1).copied(),
            pin: old.clues.pins.get(number).copied(),
            has_had_ref: old.clues.have_had_refs.contains(number),
        }
    }
}
