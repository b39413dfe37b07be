//! Taking things back: the latest change, or a ball that is named.

use super::game::frame_and_ball;
use super::{Change, ChangeKind, ChangeSummary, Lane, LiveGame, Refusal, Side};
use crate::engine::bowling::Game;

/// A roll, a correction or a finish that has not been undone.
#[derive(Debug, Clone)]
pub(super) struct Undoable {
    pub version: usize,
    player: Option<usize>,
    reversal: Reversal,
    /// Its sheet has been changed in a way that undo cannot follow, so undo stops here.
    is_fixed: bool,
}

#[derive(Debug, Clone)]
pub(super) enum Reversal {
    DropBall { side: Option<Side>, was_up: Option<usize> },
    Restore(Game),
    Resume,
}

impl LiveGame {
    /// The version that [`Self::undo`] would take back.
    ///
    /// On a `lane` of a pair, that is the lane's latest ball, unless its player's sheet has changed since.
    pub fn version_to_undo(&self, lane: Option<Lane>) -> Option<usize> {
        let index = self.latest_undoable(self.side_at(lane))?;
        let (entry, later) = self.undoable[index..].split_first()?;
        let is_in_reach = self.sealed_since.is_none_or(|sealed| entry.version > sealed);
        let is_overwritten = entry.is_fixed || later.iter().any(|own| own.player == entry.player);
        if is_in_reach && !is_overwritten { Some(entry.version) } else { None }
    }

    pub fn undo(&mut self, lane: Option<Lane>) -> Result<(), Refusal> {
        let version = self.version_to_undo(lane).ok_or(Refusal::NothingToUndo)?;
        let is_latest = self.undoable.last().is_some_and(|entry| entry.version == version);
        self.admit(if is_latest { Change::Undo } else { Change::UndoBall { version } })
    }

    /// Takes this ball off the player's sheet, if it is the last there.
    pub fn take_back(&mut self, player: i64, frame: i64, ball: i64) -> Result<(), Refusal> {
        let player = self.player(player)?;
        let last = player.sheet.rolls().last().map(|roll| (roll.frame, roll.ball));
        let is_named = |&(own_frame, own_ball): &(u8, u8)| {
            (i64::from(own_frame), i64::from(own_ball)) == (frame, ball)
        };
        let Some((frame, _)) = last.filter(is_named) else {
            return Err(Refusal::NotLastBall { player: player.number, last });
        };
        if self.sealed_since.is_some() && !player.sheet.is_in_frame(frame) {
            return Err(Refusal::UnfinishedInSealedGame(frame));
        }
        self.admit(Change::TakeBack { player: player.number })
    }

    pub(super) fn remember(&mut self, player: Option<usize>, reversal: Reversal) {
        let version = self.version() + 1;
        self.undoable.push(Undoable { version, player, reversal, is_fixed: false });
    }

    /// For a sheet with no ball, whose changes undo can pass over.
    pub(super) fn forget_changes_of(&mut self, player: usize) {
        self.undoable.retain(|entry| entry.player != Some(player));
    }

    pub(super) fn fix_changes_of(&mut self, player: usize) {
        for entry in &mut self.undoable {
            entry.is_fixed |= entry.player == Some(player);
        }
    }

    /// The effect of undoing the entry at `index`.
    pub(super) fn reverse(&mut self, index: usize) -> Option<ChangeSummary> {
        let Undoable { version, player, reversal, .. } = self.undoable.remove(index);
        match reversal {
            Reversal::Resume => self.has_ended_early = false,
            Reversal::Restore(old) => {
                let current = std::mem::replace(&mut self.player_mut(player?)?.sheet, old.clone());
                if current.next().map(frame_and_ball) != old.next().map(frame_and_ball) {
                    self.reconsider_turn_of(player?);
                }
            }
            Reversal::DropBall { side, was_up } => {
                self.player_mut(player?)?.sheet.pop();
                if let Some(side) = side {
                    self.up_on_pair[side as usize] = was_up;
                }
            }
        }
        Some(ChangeSummary { kind: ChangeKind::Undo, ..self.history.get(version - 1)?.clone() })
    }

    /// The effect of [`Change::TakeBack`].
    pub(super) fn drop_last_ball(&mut self, player: usize) -> Option<ChangeSummary> {
        let latest = self.undoable.iter().rposition(|entry| entry.player == Some(player));
        if let Some(index) = latest
            && let Undoable {
                reversal: Reversal::DropBall { side, was_up }, is_fixed: false, ..
            } = self.undoable[index]
        {
            // If it was their turn, and nobody has bowled there since, it is their turn again.
            let keeps_turn = was_up == Some(player) && self.latest_undoable(side) == latest;
            let summary = self.reverse(index);
            if !keeps_turn {
                side.into_iter().for_each(|side| self.up_on_pair[side as usize] = None);
                self.reconsider_turn_of(player);
            }
            return summary;
        }
        // A correction wrote the ball, and undoing that would bring back a sheet from before it.
        self.fix_changes_of(player);
        let roll = self.player_mut(player)?.sheet.pop()?;
        self.reconsider_turn_of(player);
        Some(ChangeSummary {
            frame: Some(roll.frame),
            ball: Some(roll.ball),
            pins: Some(roll.delivery.pins),
            ..ChangeKind::Undo.by(player)
        })
    }

    /// Its index. With a `side`, only that side's balls count.
    fn latest_undoable(&self, side: Option<Side>) -> Option<usize> {
        self.undoable.iter().rposition(|entry| match entry.reversal {
            Reversal::DropBall { side: bowled_on, .. } => side.is_none() || side == bowled_on,
            _ => side.is_none(),
        })
    }
}
