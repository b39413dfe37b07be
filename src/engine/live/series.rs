//! What a game takes over from the party's earlier games.

use std::collections::BTreeMap;

use super::{Change, LiveGame, Opening, Party, Refusal, RowId};
use crate::engine::Label;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Series {
    /// The game's place in it, from 1.
    pub number: u8,
    pub previous_game: Option<String>,
    /// It starts on the left in odd games. It is the one listed first, until that has no players.
    pub first_team: Option<Label>,
    /// For each player that it opened with, the row in which their unbroken run of games began.
    pub origins: Vec<RowId>,
    /// What this game's players and teams made in the earlier games.
    pub carried: Totals,
}

/// Totals with handicap, the players' by their origins. None is kept for 0, so that equal totals compare as equal.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Totals {
    pub players: BTreeMap<RowId, u32>,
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
    pub fn of_player(&self, origin: RowId) -> u32 {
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

    /// The totals that differ in `goal`. Storing only those avoids repeating every team's name.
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

    /// Those of the game's players and teams.
    pub fn only_in(mut self, game: &LiveGame) -> Self {
        let players = game.players();
        self.players
            .retain(|&origin, _| players.iter().any(|row| game.origin(row.number) == origin));
        self.teams.retain(|team, _| game.players_of(team).next().is_some());
        self
    }
}

impl Party {
    /// Works out afresh what each game takes over from those before it.
    pub(super) fn carry_totals(&mut self) {
        let earlier = self.earlier_totals();
        self.games.iter_mut().zip(earlier).for_each(|(game, totals)| game.carry(totals));
    }

    /// Takes these for its games and carries their totals, unless a game has no room for that.
    pub(super) fn replace_games(&mut self, games: Vec<LiveGame>) -> Result<(), Refusal> {
        let mut party = Self { games };
        let earlier = party.earlier_totals();
        for (game, totals) in party.games.iter_mut().zip(earlier) {
            game.change_to_carry(totals).map_or(Ok(()), |change| game.admit(change))?;
        }
        *self = party;
        Ok(())
    }

    /// Begins the next game, whose first entrants have these `numbers` in the latest.
    pub(super) fn add_game(&mut self, id: &str, opening: Opening, numbers: &[usize]) {
        self.carry_totals();
        let latest = self.latest();
        let game = latest.number().saturating_add(1);
        let joined =
            (numbers.len() + 1..=opening.entrants.len()).map(|player| RowId { game, player });
        let mut series = Series {
            number: game,
            previous_game: Some(latest.id().into()),
            first_team: latest.series.first_team.clone(),
            origins: numbers.iter().map(|&number| latest.origin(number)).chain(joined).collect(),
            carried: Totals::default(),
        };
        // Its totals depend on who its players are, and only the party can tell that.
        self.games.push(LiveGame::replay(id.into(), opening.clone(), series.clone(), []));
        series.carried = self.earlier_totals().pop().unwrap_or_default();
        *self.latest_mut() = LiveGame::replay(id.into(), opening, series, []);
    }

    /// For each game, what its people and teams made in those before it.
    fn earlier_totals(&self) -> Vec<Totals> {
        let mut earlier = Vec::new();
        let mut teams = Totals::default();
        for game in &self.games {
            earlier.push(teams.clone().only_in(game));
            for team in game.teams().iter().filter(|team| team.total_with_handicap > 0) {
                *teams.teams.entry(team.name.clone()).or_default() += team.total_with_handicap;
            }
        }
        for person in self.people() {
            let mut sum = 0;
            for (totals, row) in earlier.iter_mut().zip(&person.rows) {
                let Some(row) = row else { continue };
                totals.players.extend((sum > 0).then(|| (row.origin(), sum)));
                sum += row.total_with_handicap();
            }
        }
        earlier
    }
}

impl LiveGame {
    /// Whether its changes since `before` could alter what some game of its party takes over.
    pub fn affects_series(&self, before: &Self) -> bool {
        let totals = |game: &Self| {
            Vec::from_iter(game.players.iter().map(|player| game.total_with_handicap(player)))
        };
        let may_change_who_is_who = self.changes[before.changes.len()..].iter().any(|change| {
            matches!(change, Change::Join(_) | Change::Edit { .. } | Change::Remove { .. })
        });
        match (self.previous_game(), self.next_game()) {
            (_, Some(_)) => may_change_who_is_who || totals(self) != totals(before),
            (Some(_), None) => may_change_who_is_who,
            (None, None) => false,
        }
    }

    /// Records what its players and teams made in the earlier games, if that has changed.
    pub(crate) fn carry(&mut self, earlier: Totals) {
        if let Some(change) = self.change_to_carry(earlier) {
            self.apply(change);
        }
    }

    fn change_to_carry(&self, earlier: Totals) -> Option<Change> {
        let carried = &self.series.carried;
        let has_changed = earlier != carried.clone().only_in(self);
        has_changed.then(|| Change::Carry(Box::new(carried.changes_to(&earlier))))
    }
}
