//! A party's series of games.

use serde_json::Value;

use super::super::step::{Action, Arrival, Claim, Opening, Patch};
use super::{Game, Player, Refusals, both, lanes_from, refuse};

#[derive(Clone, PartialEq)]
pub struct Party {
    pub id: String,
    pub token: String,
    pub started_at: String,
    /// Those that exist, oldest first.
    pub games: Vec<Game>,
    pub closed: bool,
    pub max_games: Option<usize>,
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

impl Party {
    pub fn open(opening: &Opening, answer: &Value) -> Self {
        let mut game = Game::new(text(&answer["id"]), 1, lanes_from(opening.lane, opening.pair));
        game.reference = opening.reference;
        for (entrant, person) in opening.players.iter().zip(1..) {
            game.add(person, entrant.clone(), false);
        }
        if let Some(sheets) = &opening.past {
            for (balls, player) in sheets.iter().zip(1..) {
                balls.iter().for_each(|&pins| game.roll(None, Some(player), pins).unwrap());
            }
            let _ = game.finish();
        }
        Self {
            id: text(&answer["party"]),
            token: text(&answer["token"]),
            started_at: text(&answer["created_at"]),
            games: vec![game],
            closed: opening.past.is_some(),
            max_games: opening.max_games,
        }
    }

    pub fn latest(&self) -> &Game {
        self.games.last().unwrap()
    }

    /// Those that it is on now.
    pub fn lanes(&self) -> &[u16] {
        if self.closed { &[] } else { &self.latest().lanes }
    }

    pub fn has_bowled_all_its_games(&self) -> bool {
        self.max_games == Some(self.latest().number) && self.latest().is_finished()
    }

    /// Whether it keeps its lanes from a party that wants one of them.
    pub fn withstands(&self, claim: &Claim) -> bool {
        match &claim.replacing {
            Some(parties) => !parties.contains(&self.id),
            None => !claim.replace && !self.has_bowled_all_its_games(),
        }
    }

    pub(super) fn act(
        &mut self,
        index: usize,
        via: Option<u16>,
        action: &Action,
        answer: &Value,
    ) -> Result<(), Refusals> {
        let game = &mut self.games[index];
        match action {
            Action::Roll { player, pins } => game.roll(via, *player, *pins),
            Action::Correct { player, frame, balls } => game.correct(*player, *frame, balls),
            Action::Undo => game.undo(via),
            Action::TakeBack { player, frame, ball } => game.take_back(*player, (*frame, *ball)),
            Action::Finish => game.finish(),
            Action::Join(arrival) => self.join(index, arrival),
            Action::Edit(player, edit) => self.edit(index, *player, edit, false),
            Action::EditAll(player, edit) => self.edit(index, *player, edit, true),
            Action::Substitute { player, arrival, with_balls } => {
                self.substitute(index, *player, arrival, *with_balls)
            }
            Action::Remove(player) => game.remove(*player),
            Action::Next { players, sitting_out, joining } if index + 1 < self.games.len() => {
                let has_lineup = players.is_some() || sitting_out.len() + joining.len() > 0;
                refuse([(has_lineup, "next_game_exists")])
            }
            Action::Next { players, sitting_out, joining } => {
                self.next(players.as_deref(), sitting_out, joining, text(&answer["id"]))
            }
            Action::Patch(patch) => self.patch(patch),
            Action::Erase(players) => both(
                refuse([(via.is_some(), "no_such_game")]),
                self.erase(index, players.as_deref()),
            ),
            Action::Delete => {
                let lanes = self.latest().lanes.clone();
                self.games.remove(index);
                if let Some(latest) = self.games.last_mut() {
                    latest.lanes = lanes;
                    if latest.check_lineup().is_err() {
                        latest.lanes.pop();
                    }
                }
                Ok(())
            }
        }
    }

    pub(super) fn settle(&mut self) {
        let latest = self.latest().number;
        for game in &mut self.games {
            game.settle(self.closed || game.number < latest);
        }
    }

    fn patch(&mut self, patch: &Patch) -> Result<(), Refusals> {
        let was_closed = self.closed;
        self.closed = patch.closed.unwrap_or(was_closed);
        self.max_games = patch.max_games.unwrap_or(self.max_games);
        let latest = self.games.last_mut().unwrap();
        let first = patch.lane.or(latest.lanes.first().copied());
        let lanes = lanes_from(first, patch.pair.unwrap_or(latest.is_on_a_pair()));
        let is_move = lanes != latest.lanes;
        latest.lanes = lanes;
        refuse([
            (is_move && self.closed && was_closed, "party_closed"),
            (is_move && self.closed && !was_closed, "conflicting_fields"),
            (is_move && latest.check_lineup().is_err(), "invalid_pair"),
            (self.max_games.is_some_and(|limit| limit < latest.number), "invalid_value"),
        ])
    }

    fn next(
        &mut self,
        listed: Option<&[usize]>,
        sitting_out: &[usize],
        joining: &[Arrival],
        id: String,
    ) -> Result<(), Refusals> {
        let before = self.clone();
        let old = self.games.last_mut().unwrap();
        let starts_paused = |player: &Player| {
            let is_kept = player.paused && player.entrant.team.is_some() && !player.is_blind();
            sitting_out.contains(&player.number) || listed.is_none() && is_kept
        };
        let going_on: Vec<_> = match listed {
            Some(numbers) => numbers.iter().filter_map(|&number| old.player(number)).collect(),
            None => old.players.iter().filter(|p| !p.paused || starts_paused(p)).collect(),
        };
        let mut game = Game::new(id, old.number + 1, old.lanes.clone());
        game.reference = old.reference;
        game.first_team = old.first_team;
        for player in going_on {
            let mut entrant = player.entrant.clone();
            entrant.no_tap = before.own_no_tap(player.person);
            game.add(player.person, entrant, starts_paused(player));
        }
        let mut named = listed.unwrap_or_default().iter().chain(sitting_out);
        let cannot_sit_out = |(at, number): (usize, &usize)| {
            sitting_out[..at].contains(number)
                || old.player(*number).is_some_and(Player::is_blind)
                || listed.is_some_and(|listed| !listed.contains(number))
        };
        let mut outcome = refuse([
            (self.closed, "party_closed"),
            (!old.is_finished(), "game_unfinished"),
            (old.number >= self.max_games.unwrap_or(20), "series_full"),
            (named.any(|&number| old.player(number).is_none()), "no_such_player"),
            (sitting_out.iter().enumerate().any(cannot_sit_out), "invalid_value"),
            (joining.is_empty() && game.players.iter().all(|p| p.paused), "player_paused"),
        ]);
        old.lanes = old.lanes_of_last_ball().to_vec();
        self.games.push(game);
        for arrival in joining {
            outcome = both(outcome, self.bring_in(self.games.len() - 1, arrival, None));
        }
        both(outcome, self.latest().check_lineup())
    }
}
