//! What a game takes over from the party's earlier games.

use std::collections::BTreeMap;

use super::{Change, LiveGame};
use crate::engine::Label;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Series {
    /// The game's place in it, from 1.
    pub number: u8,
    pub previous_game: Option<String>,
    /// The team that was listed first when the party opened.
    pub first_team: Option<Label>,
    /// Of the players who came from the game before, by their number in this one.
    pub origins: Vec<Origin>,
    pub carried: Totals,
}

/// A player's first game and their number in it. Numbers start again in each game, and games can
/// be deleted, so this is what names one person throughout a party.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Origin {
    pub game: u8,
    pub player: usize,
}

/// Totals with handicap. None is kept for 0, so that equal totals compare as equal.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Totals {
    pub players: BTreeMap<Origin, u32>,
    pub teams: BTreeMap<Label, u32>,
}

impl Series {
    pub(super) fn first() -> Self {
        Self {
            number: 1,
            previous_game: None,
            first_team: None,
            origins: Vec::new(),
            carried: Totals::default(),
        }
    }
}

impl Totals {
    pub fn of_player(&self, origin: Origin) -> u32 {
        self.players.get(&origin).copied().unwrap_or(0)
    }

    pub(super) fn of_team(&self, name: &Label) -> u32 {
        self.teams.get(name).copied().unwrap_or(0)
    }

    /// These totals, with what changed from `before` to `after`, for the players in `origins`.
    pub fn shifted(&self, before: &Self, after: &Self, origins: &[Origin]) -> Self {
        let mut players = shift(&self.players, &before.players, &after.players);
        players.retain(|origin, _| origins.contains(origin));
        Self { players, teams: shift(&self.teams, &before.teams, &after.teams) }
    }
}

impl LiveGame {
    /// What this game alone adds to the series.
    pub(super) fn totals(&self) -> Totals {
        let players = self
            .players
            .iter()
            .map(|player| (self.origin(player.number), self.counted_total(player)));
        let teams =
            self.teams().into_iter().map(|team| (team.name.clone(), team.total_with_handicap));
        Totals { players: players.collect(), teams: teams.collect() }
    }

    /// What the players with these numbers, in this order, take to the next game.
    pub(crate) fn series_after(&self, players: impl IntoIterator<Item = usize>) -> Series {
        let origins: Vec<_> = players.into_iter().map(|number| self.origin(number)).collect();
        Series {
            number: self.number().saturating_add(1),
            previous_game: Some(self.id().into()),
            first_team: self.series.first_team.clone(),
            carried: self.series.carried.shifted(&Totals::default(), &self.totals(), &origins),
            origins,
        }
    }

    /// Records the totals of the earlier games, if they have changed.
    pub(crate) fn carry(&mut self, totals: Totals) {
        if totals != self.series.carried {
            self.apply(Change::Carry(Box::new(totals)));
        }
    }
}

fn shift<K: Ord + Clone>(
    totals: &BTreeMap<K, u32>,
    before: &BTreeMap<K, u32>,
    after: &BTreeMap<K, u32>,
) -> BTreeMap<K, u32> {
    let of = |map: &BTreeMap<K, u32>, key| map.get(key).copied().unwrap_or(0);
    let shifted =
        |key| of(totals, key).saturating_add(of(after, key)).saturating_sub(of(before, key));
    let all = totals.keys().chain(after.keys()).map(|key| (key.clone(), shifted(key)));
    all.filter(|&(_, total)| total > 0).collect()
}
