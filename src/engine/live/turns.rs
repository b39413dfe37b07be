//! Who is up, on one lane or on each lane of a pair.

use super::{Lane, Lanes, LiveGame, Player, Side};
use crate::engine::bowling::Next;

#[derive(Debug, Clone, Copy)]
pub struct Up<'a> {
    pub player: &'a Player,
    pub next: Next,
    /// On a pair, the lane that the ball is due on.
    pub lane: Option<Lane>,
}

impl LiveGame {
    /// On a pair, the first of [`Self::up_by_lane`].
    pub fn up(&self) -> Option<Up<'_>> {
        if self.has_ended() {
            None
        } else if self.pair().is_some() {
            self.up_by_lane().next()
        } else {
            self.first_in_line(None)
        }
    }

    /// Who is up on each lane of a pair, lowest lane first. A lane with nobody due is left out.
    pub fn up_by_lane(&self) -> impl Iterator<Item = Up<'_>> {
        let sides: &[Side] = if self.has_ended() { &[] } else { &Side::BOTH };
        sides.iter().filter_map(|&side| self.up_on(side))
    }

    pub(super) fn pair(&self) -> Option<Lanes> {
        self.lanes.filter(|lanes| lanes.is_pair)
    }

    /// `None` unless the game is on a pair, and `lane` is in it.
    pub(super) fn side_at(&self, lane: Option<Lane>) -> Option<Side> {
        let pair = self.pair()?;
        Side::BOTH.into_iter().find(|&side| Some(pair.lane(side)) == lane)
    }

    /// `None` unless the game is on a pair, and a `side` is given.
    pub(super) fn lane_at(&self, side: Option<Side>) -> Option<Lane> {
        Some(self.pair()?.lane(side?))
    }

    /// The first team starts on the left in odd games, and everybody changes sides after each frame.
    pub(super) fn side_of(&self, player: &Player, frame: u8) -> Side {
        let is_first_team = player.entrant.team == self.carryover.first_team;
        let starts_left = is_first_team == (self.number() % 2 == 1);
        if starts_left == (frame % 2 == 1) { Side::Left } else { Side::Right }
    }

    /// Whoever is up on a side stays up while they are due there, although a player who comes
    /// over from the other side may be ahead of them in line.
    pub(super) fn settle_turns(&mut self) {
        let teams = || self.players.iter().filter_map(|player| player.entrant.team.as_ref());
        if !teams().any(|team| Some(team) == self.carryover.first_team.as_ref()) {
            self.carryover.first_team = teams().next().cloned();
        }
        self.up_on_pair = Side::BOTH.map(|side| {
            self.pair()?;
            self.up_on(side).or_else(|| self.first_in_line(Some(side))).map(|up| up.player.number)
        });
    }

    /// Has the usual rule pick again on the side where this player is due.
    pub(super) fn reconsider_turn_of(&mut self, number: usize) {
        let due = self.waiting(None).find(|up| up.player.number == number);
        if let Some(side) = due.map(|up| self.side_of(up.player, up.next.frame)) {
            self.up_on_pair[side as usize] = None;
        }
    }

    pub(super) fn up_on(&self, side: Side) -> Option<Up<'_>> {
        let number = self.up_on_pair[side as usize]?;
        self.waiting(Some(side)).find(|up| up.player.number == number)
    }

    /// A player in mid-frame, or else the one who is furthest behind, in bowling order.
    fn first_in_line(&self, side: Option<Side>) -> Option<Up<'_>> {
        self.waiting(side).min_by_key(|up| (up.next.ball == 1, up.next.frame))
    }

    /// Those who have a ball to throw, on `side` if one is given.
    fn waiting(&self, side: Option<Side>) -> impl Iterator<Item = Up<'_>> {
        let lane = self.lane_at(side);
        self.players
            .iter()
            .filter(|player| !player.entrant.paused && player.entrant.blind.is_none())
            .filter_map(move |player| Some(Up { player, next: player.sheet.next()?, lane }))
            .filter(move |up| {
                side.is_none_or(|side| self.side_of(up.player, up.next.frame) == side)
            })
    }
}
