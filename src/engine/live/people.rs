//! A party's people. Each is the rows that were stored with their number.

use std::collections::BTreeMap;

use super::{Entrant, LiveGame, Party, Player};
use crate::engine::Label;
use crate::engine::bowling::NoTap;

/// A player in one game.
#[derive(Debug, Clone, Copy)]
pub struct Row<'a> {
    pub game: &'a LiveGame,
    pub player: &'a Player,
}

/// One bowler, or one vacant place, throughout a night.
#[derive(Debug, Clone)]
pub struct Person<'a> {
    /// In their party, from 1.
    pub number: usize,
    /// An entry for each of the party's games.
    pub games: Vec<Option<Row<'a>>>,
    /// These count for nothing, but hold names.
    removed: Vec<Row<'a>>,
    /// Their newest row, even if it was removed.
    newest: Row<'a>,
    /// Their own. A line that they took over keeps the one that it was bowled under.
    pub(super) no_tap: Option<NoTap>,
}

impl Party {
    /// In order of number, with those who have only removed rows.
    pub fn people(&self) -> Vec<Person<'_>> {
        let mut people = BTreeMap::new();
        for (index, game) in self.games.iter().enumerate() {
            let removed = game.removed.iter().map(|player| (player, true));
            for (player, is_removed) in removed.chain(game.players.iter().map(|own| (own, false))) {
                let (number, row) = (player.person, Row { game, player });
                let person = people.entry(number).or_insert_with(|| Person {
                    number,
                    games: vec![None; self.games.len()],
                    removed: Vec::new(),
                    newest: row,
                    no_tap: player.entrant.no_tap,
                });
                person.newest = row;
                if !player.has_others_line {
                    person.no_tap = player.entrant.no_tap;
                }
                if is_removed {
                    person.removed.push(row);
                } else {
                    person.games[index] = Some(row);
                }
            }
        }
        people.into_values().collect()
    }

    /// Those who can be brought in, and have no row in the latest game.
    pub fn away(&self) -> Vec<Person<'_>> {
        let mut people = self.people();
        people.retain(|person| person.can_come_in() && matches!(person.games[..], [.., None]));
        people
    }
}

impl<'a> Person<'a> {
    /// Those that are not removed, oldest first.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = Row<'a>> {
        self.games.iter().flatten().copied()
    }

    /// Removed ones too, which come last.
    pub(super) fn all_rows(&self) -> impl Iterator<Item = Row<'a>> {
        self.rows().chain(self.removed.iter().copied())
    }

    pub(super) fn has_only_removed_rows(&self) -> bool {
        self.rows().next().is_none()
    }

    /// The rows that say who they are, newest first: removed ones only if they have no other.
    pub(super) fn telling_rows(&self) -> impl Iterator<Item = Row<'a>> {
        let removed = if self.has_only_removed_rows() { &self.removed[..] } else { &[] };
        self.rows().chain(removed.iter().copied()).rev()
    }

    pub(super) fn latest(&self) -> Row<'a> {
        self.telling_rows().next().unwrap_or(self.newest)
    }

    /// With their latest name and team.
    pub fn entrant(&self) -> &'a Entrant {
        self.latest().entrant()
    }

    /// Rows from before stored format 5 can differ in this, and the latest that any has counts.
    pub fn reference(&self) -> Option<&'a Label> {
        self.telling_rows().find_map(|row| row.entrant().reference.as_ref())
    }

    /// With their name and ref, and the handicap, no-tap and team that they last had.
    pub fn on_return(&self) -> Entrant {
        let &Entrant { handicap, ref team, .. } = self.newest.entrant();
        let (reference, no_tap, team) = (self.reference().cloned(), self.no_tap, team.clone());
        Entrant { reference, handicap, no_tap, team, ..Entrant::new(self.entrant().name.clone()) }
    }

    pub(super) fn can_come_in(&self) -> bool {
        !self.entrant().vacant && !self.entrant().name.is_erased()
    }
}

impl<'a> Row<'a> {
    pub fn entrant(self) -> &'a Entrant {
        &self.player.entrant
    }

    /// It is 0 if the row adds nothing to the series.
    pub fn total(self) -> u32 {
        self.game.counted_total(self.player)
    }

    pub fn total_with_handicap(self) -> u32 {
        self.game.total_with_handicap(self.player)
    }

    pub fn sits_out(self) -> bool {
        self.entrant().blind.is_none() && self.game.sits_out(self.player)
    }

    /// They began the game, and have balls left.
    pub fn is_unfinished(self) -> bool {
        self.player.has_bowled() && !self.player.sheet.is_complete()
    }
}
