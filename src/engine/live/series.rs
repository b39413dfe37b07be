//! What a game takes over from the party's earlier games.

use std::collections::BTreeMap;

use super::{Change, Entrant, LiveGame, Party};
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
    /// What this game's players and teams made in the earlier games.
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
    /// What these games add to a series.
    pub fn of<'a>(games: impl IntoIterator<Item = &'a LiveGame>) -> Self {
        let mut totals = Self::default();
        for game in games {
            for player in game.players() {
                let total = game.total_with_handicap(player);
                if total == 0 {
                    continue;
                }
                *totals.players.entry(game.origin(player.number)).or_default() += total;
                if let Some(team) = &player.entrant.team {
                    *totals.teams.entry(team.clone()).or_default() += total;
                }
            }
        }
        totals
    }

    pub fn of_player(&self, origin: Origin) -> u32 {
        self.players.get(&origin).copied().unwrap_or(0)
    }

    pub(super) fn of_team(&self, name: &Label) -> u32 {
        self.teams.get(name).copied().unwrap_or(0)
    }

    /// Takes on the `changed` totals, in which 0 removes one.
    pub(super) fn update(&mut self, changed: &Self) {
        self.players.extend(&changed.players);
        self.teams.extend(changed.teams.clone());
        self.players.retain(|_, total| *total > 0);
        self.teams.retain(|_, total| *total > 0);
    }

    /// What [`Self::update`] needs to reach `goal`. All of them each time would repeat every team's name.
    fn changes_to(&self, goal: &Self) -> Self {
        fn changed<K: Ord + Clone>(
            from: &BTreeMap<K, u32>,
            to: &BTreeMap<K, u32>,
        ) -> BTreeMap<K, u32> {
            let keys = from.keys().chain(to.keys()).filter(|&key| from.get(key) != to.get(key));
            keys.map(|key| (key.clone(), to.get(key).copied().unwrap_or(0))).collect()
        }
        Self {
            players: changed(&self.players, &goal.players),
            teams: changed(&self.teams, &goal.teams),
        }
    }

    /// Those of these players and their teams.
    fn only<'a>(mut self, players: impl Iterator<Item = (Origin, &'a Entrant)>) -> Self {
        let (origins, teams): (Vec<_>, Vec<_>) =
            players.map(|(origin, entrant)| (origin, entrant.team.as_ref())).unzip();
        self.players.retain(|origin, _| origins.contains(origin));
        self.teams.retain(|team, _| teams.contains(&Some(team)));
        self
    }
}

impl Party {
    /// Works out afresh what each game takes over from those before it.
    pub(super) fn carry_totals(&mut self) {
        for index in 0..self.games.len() {
            let earlier = Totals::of(&self.games[..index]);
            self.games[index].carry(earlier);
        }
    }

    /// For the `entrants` of a new game, who have these `numbers` in the latest.
    pub(super) fn next_series(&self, numbers: &[usize], entrants: &[Entrant]) -> Series {
        let latest = self.latest();
        let origins: Vec<_> = numbers.iter().map(|&number| latest.origin(number)).collect();
        Series {
            number: latest.number().saturating_add(1),
            previous_game: Some(latest.id().into()),
            first_team: latest.series.first_team.clone(),
            carried: Totals::of(&self.games).only(origins.iter().copied().zip(entrants)),
            origins,
        }
    }
}

impl LiveGame {
    /// Whether its changes since `before` could alter what some game of its party takes over.
    pub fn affects_series(&self, before: &Self) -> bool {
        if self.next_game().is_some() && Totals::of([self]) != Totals::of([before]) {
            return true;
        }
        // A team that comes back after a game away has totals that this game did not take over.
        let is_new = |entrant: &Entrant| {
            entrant.team.is_some() && before.entrants_but(None).all(|old| old.team != entrant.team)
        };
        self.previous_game().is_some() && self.entrants_but(None).any(is_new)
    }

    /// Records the totals of the earlier games, if they have changed for anyone in this one.
    pub(crate) fn carry(&mut self, earlier: Totals) {
        let players =
            || self.players.iter().map(|player| (self.origin(player.number), &player.entrant));
        let totals = earlier.only(players());
        if totals != self.series.carried.clone().only(players()) {
            self.apply(Change::Carry(Box::new(self.series.carried.changes_to(&totals))));
        }
    }
}
