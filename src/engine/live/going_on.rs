//! Who goes on from one game to the next.

use super::{Entrant, LiveGame, Player, Refusal};
use crate::engine::Label;

/// Players are given by their numbers in the game that is over.
#[derive(Debug, Clone, Default)]
pub struct GoingOn {
    /// In their new order. By default all go on, but for paused players whom no team needs.
    pub players: Option<Vec<i64>>,
    /// Those who go on but start paused.
    pub sitting_out: Vec<i64>,
    /// They bowl after the others.
    pub joining: Vec<Joiner>,
}

/// Somebody who was here earlier that night keeps their ref, handicap and no-tap.
#[derive(Debug, Clone)]
pub struct Joiner {
    pub name: Label,
    pub team: Option<Label>,
}

impl GoingOn {
    /// Each player's old number, with how they start the next game.
    pub(super) fn lineup(&self, game: &LiveGame) -> Result<Vec<(usize, Entrant)>, Refusal> {
        let chosen = match &self.players {
            Some(numbers) => Some(listed(game, numbers, "players")?),
            None => None,
        };
        for player in listed(game, &self.sitting_out, "sitting_out")? {
            if player.entrant.blind.is_some() {
                return Err(Refusal::BlindSitsOut(player.number));
            }
            if self.players.as_ref().is_some_and(|numbers| !is_among(player, numbers)) {
                return Err(Refusal::SitsOutUnlisted(player.number));
            }
        }

        let mut lineup = Vec::new();
        for player in chosen.unwrap_or_else(|| game.players().iter().collect()) {
            let entrant = &player.entrant;
            let sits_out = is_among(player, &self.sitting_out);
            let stays_paused = entrant.paused && self.players.is_none();
            let holds_a_place = entrant.team.is_some() && entrant.blind.is_none();
            if sits_out || !stays_paused || holds_a_place {
                let paused = sits_out || stays_paused;
                lineup.push((player.number, Entrant { paused, ..entrant.clone() }));
            }
        }
        let is_empty_list = self.players.as_ref().is_some_and(Vec::is_empty);
        if !is_empty_list
            && self.joining.is_empty()
            && lineup.iter().all(|(_, entrant)| entrant.paused)
        {
            return Err(Refusal::AllPaused);
        }
        Ok(lineup)
    }
}

fn listed<'a>(
    game: &'a LiveGame,
    numbers: &[i64],
    list: &'static str,
) -> Result<Vec<&'a Player>, Refusal> {
    let mut players = Vec::new();
    for (index, &number) in numbers.iter().enumerate() {
        let player = game.player(number)?;
        if is_among(player, &numbers[..index]) {
            return Err(Refusal::ListedTwice { player: player.number, list });
        }
        players.push(player);
    }
    Ok(players)
}

fn is_among(player: &Player, numbers: &[i64]) -> bool {
    numbers.contains(&(player.number as i64))
}
