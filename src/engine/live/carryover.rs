//! What a game takes over from the party's earlier games.

use std::collections::BTreeMap;

use super::{Change, LiveGame, Party, Refusal};
use crate::engine::Label;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Carryover {
    /// The game's place in its series, from 1.
    pub number: u8,
    pub previous_game: Option<String>,
    /// It starts on the left in odd games. It is the one listed first, until that has no players.
    pub first_team: Option<Label>,
    /// The person of each player that the game opened with.
    pub people: Vec<usize>,
    /// What this game's players and teams made in the earlier games.
    pub totals: Totals,
}

/// Totals with handicap, the players' by their numbers in the game. None is kept for 0, so that
/// equal totals compare as equal.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Totals {
    pub players: BTreeMap<usize, u32>,
    pub teams: BTreeMap<Label, u32>,
}

impl Carryover {
    pub(super) fn first(players: usize) -> Self {
        Self {
            number: 1,
            previous_game: None,
            first_team: None,
            people: (1..=players).collect(),
            totals: Totals::default(),
        }
    }
}

impl Totals {
    pub fn of_player(&self, number: usize) -> u32 {
        self.players.get(&number).copied().unwrap_or(0)
    }

    pub(super) fn of_team(&self, name: &Label) -> u32 {
        self.teams.get(name).copied().unwrap_or(0)
    }

    /// Takes on the `changed` totals, in which 0 removes one.
    pub fn update(&mut self, changed: &Self) {
        self.players.extend(&changed.players);
        self.teams.extend(changed.teams.clone());
        self.players.retain(|_, total| *total > 0);
        self.teams.retain(|_, total| *total > 0);
    }

    /// The totals that differ in `goal`. Storing only those avoids repeating every team's name.
    pub fn changes_to(&self, goal: &Self) -> Self {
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

    /// Those of the game's players and teams.
    pub fn only_in(mut self, game: &LiveGame) -> Self {
        self.players.retain(|&number, _| game.players.iter().any(|row| row.number == number));
        self.teams.retain(|team, _| game.players_of(team).next().is_some());
        self
    }
}

impl Party {
    /// Runs `command` on a copy and carries the totals. If either is refused, nothing changes.
    pub(super) fn change<E: From<Refusal>>(
        &mut self,
        command: impl FnOnce(&mut Self) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut party = self.clone();
        command(&mut party)?;
        let earlier = party.earlier_totals();
        for (game, totals) in party.games.iter_mut().zip(earlier) {
            game.change_to_carry(totals).map_or(Ok(()), |change| game.admit(change))?;
        }
        *self = party;
        Ok(())
    }

    /// Works out afresh what each game takes over, even past its limit on changes.
    pub(super) fn carry_totals(&mut self) {
        let earlier = self.earlier_totals();
        self.games.iter_mut().zip(earlier).for_each(|(game, totals)| game.carry(totals));
    }

    /// For each game, what its people and teams made in those before it.
    pub(super) fn earlier_totals(&self) -> Vec<Totals> {
        let (mut people, mut teams) = (BTreeMap::new(), Totals::default());
        let mut earlier = Vec::new();
        for game in &self.games {
            let mut totals = teams.clone().only_in(game);
            for player in &game.players {
                let sum = people.entry(player.person).or_insert(0);
                totals.players.extend((*sum > 0).then_some((player.number, *sum)));
                *sum += game.total_with_handicap(player);
            }
            for team in game.teams().iter().filter(|team| team.total_with_handicap > 0) {
                *teams.teams.entry(team.name.clone()).or_default() += team.total_with_handicap;
            }
            earlier.push(totals);
        }
        earlier
    }
}

impl LiveGame {
    /// Whether its play since `before` alters what a later game takes over.
    pub fn affects_series(&self, before: &Self) -> bool {
        let totals = |game: &Self| {
            Vec::from_iter(game.players.iter().map(|player| game.total_with_handicap(player)))
        };
        self.next_game().is_some() && totals(self) != totals(before)
    }

    /// Records what its players and teams made in the earlier games, if that has changed.
    pub(crate) fn carry(&mut self, earlier: Totals) {
        if let Some(change) = self.change_to_carry(earlier) {
            self.apply(change);
        }
    }

    fn change_to_carry(&self, earlier: Totals) -> Option<Change> {
        let carried = &self.carryover.totals;
        let has_changed = earlier != carried.clone().only_in(self);
        has_changed.then(|| Change::Carry(Box::new(carried.changes_to(&earlier))))
    }
}
