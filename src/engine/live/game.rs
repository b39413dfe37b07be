//! A live game's state: the fold of its changes.

use super::undo::{Reversal, Undoable};
use super::{
    Carryover, Change, ChangeKind, ChangeSummary, Entrant, GameLimit, Lanes, Opening, PlayerEdit,
    Rewrite, Side,
};
use crate::engine::Label;
use crate::engine::bowling::{Delivery, Game, Next, Rules, Scoring, marks};

#[derive(Debug, Clone)]
pub struct LiveGame {
    id: String,
    // The other fields are derived from these three by a replay.
    pub(crate) opening: Opening,
    pub(crate) carryover_at_opening: Carryover,
    pub(crate) changes: Vec<Change>,
    pub(super) history: Vec<ChangeSummary>,
    pub(crate) carryover: Carryover,
    pub(super) lanes: Option<Lanes>,
    max_games: Option<GameLimit>,
    next_game: Option<String>,
    /// In bowling order.
    pub(super) players: Vec<Player>,
    /// Their numbers are not given out again.
    pub(crate) removed: Vec<Player>,
    pub(super) has_ended_early: bool,
    is_closed: bool,
    /// The version since which it has been finished.
    finished_since: Option<usize>,
    /// The version since which it has had a next game, or been closed.
    pub(super) sealed_since: Option<usize>,
    pub(super) undoable: Vec<Undoable>,
    /// Who is up on each side of a pair.
    pub(super) up_on_pair: [Option<usize>; 2],
}

#[derive(Debug, Clone)]
pub struct Player {
    /// From 1. It never changes within a game.
    pub number: usize,
    /// Their number in the party, which is the same in all of its games.
    pub person: usize,
    pub entrant: Entrant,
    pub sheet: Game,
    /// They took it over with its balls, and with somebody else's no-tap.
    pub(super) has_others_line: bool,
}

impl LiveGame {
    pub(crate) fn replay(
        id: String,
        opening: Opening,
        carryover: Carryover,
        changes: impl IntoIterator<Item = Change>,
    ) -> Self {
        let mut game = Self {
            id,
            changes: Vec::new(),
            history: vec![ChangeKind::Open.into()],
            carryover: carryover.clone(),
            lanes: opening.lanes,
            max_games: opening.max_games,
            next_game: None,
            players: Vec::new(),
            removed: Vec::new(),
            has_ended_early: false,
            is_closed: false,
            finished_since: None,
            sealed_since: None,
            undoable: Vec::new(),
            up_on_pair: [None; 2],
            opening,
            carryover_at_opening: carryover,
        };
        let people = game.carryover.people.clone();
        for (person, entrant) in people.into_iter().zip(game.opening.entrants.clone()) {
            game.add_player(person, entrant);
        }
        game.settle();
        changes.into_iter().for_each(|change| game.apply(change));
        game
    }

    /// The same game with another history.
    pub(super) fn rewritten(
        &self,
        opening: Opening,
        changes: impl IntoIterator<Item = Change>,
    ) -> Self {
        Self::replay(self.id.clone(), opening, self.carryover_at_opening.clone(), changes)
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn scoring(&self) -> Scoring {
        self.opening.scoring
    }

    pub fn reference(&self) -> Option<&Label> {
        self.opening.reference.as_ref()
    }

    pub fn lanes(&self) -> Option<Lanes> {
        self.lanes
    }

    /// The lanes whose ids stand for this game: its own, while it is an open party's latest.
    pub fn held_lanes(&self) -> Option<Lanes> {
        if self.sealed_since.is_some() { None } else { self.lanes }
    }

    pub fn max_games(&self) -> Option<GameLimit> {
        self.max_games
    }

    /// Its place in the party's series, from 1.
    pub fn number(&self) -> u8 {
        self.carryover.number
    }

    pub fn previous_game(&self) -> Option<&str> {
        self.carryover.previous_game.as_deref()
    }

    pub fn next_game(&self) -> Option<&str> {
        self.next_game.as_deref()
    }

    /// In bowling order.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Removed ones too, which come last.
    pub(super) fn all_players(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().chain(&self.removed)
    }

    /// One summary for each version, oldest first.
    pub fn history(&self) -> &[ChangeSummary] {
        &self.history
    }

    pub fn version(&self) -> usize {
        self.history.len()
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn is_finished(&self) -> bool {
        self.finished_since.is_some()
    }

    /// The version that finished it, if it is finished.
    pub fn finished_since(&self) -> Option<usize> {
        self.finished_since
    }

    /// The versions of `earlier`, the same game, whose changes have been rewritten since.
    pub(crate) fn versions_that_differ_from(&self, earlier: &Self) -> Vec<usize> {
        let mut versions = Vec::new();
        if self.opening != earlier.opening {
            versions.push(1);
        }
        for (index, (now, then)) in self.changes.iter().zip(&earlier.changes).enumerate() {
            if now != then {
                versions.push(index + 2);
            }
        }
        versions
    }

    /// Where it was when its last ball was entered, or where it opened if it has no ball.
    pub(super) fn lanes_of_last_ball(&self) -> Option<Lanes> {
        let enters_a_ball = |&version: &usize| {
            let summary = &self.history[version - 1];
            let begins_a_frame = summary.rewrite.as_ref().is_some_and(|frame| frame.was.is_empty());
            summary.kind == ChangeKind::Roll || begins_a_frame
        };
        let version = self.undoable.iter().map(|entry| entry.version).rfind(enters_a_ball);
        let mut lanes = self.opening.lanes;
        for change in &self.changes[..version.unwrap_or(1) - 1] {
            if let Change::Move(moved_to) = change {
                lanes = *moved_to;
            }
        }
        lanes
    }

    /// Nobody may bowl, whatever balls they have left.
    pub(super) fn has_ended(&self) -> bool {
        self.has_ended_early || self.sealed_since.is_some()
    }

    pub(crate) fn apply(&mut self, change: Change) {
        // A change that cannot be applied is listed as an edit, so that each version has a summary.
        let summary = self.take_effect(&change).unwrap_or(ChangeKind::Edit.into());
        self.history.push(summary);
        self.changes.push(change);
        self.settle();
    }

    fn take_effect(&mut self, change: &Change) -> Option<ChangeSummary> {
        Some(match *change {
            Change::Roll { player, delivery, side } => self.add_ball(player, delivery, side)?,
            Change::Correction { player, frame, ref deliveries } => {
                self.rewrite_frame(player, frame, deliveries)?
            }
            Change::Undo => self.reverse(self.undoable.len().checked_sub(1)?)?,
            Change::UndoBall { version } => {
                self.reverse(self.undoable.iter().rposition(|entry| entry.version == version)?)?
            }
            Change::TakeBack { player } => self.drop_last_ball(player)?,
            Change::Finish => {
                self.has_ended_early = true;
                self.remember(None, Reversal::Resume);
                ChangeKind::Finish.into()
            }
            Change::Join { person, ref entrant } => {
                let player = self.add_player(person, Entrant::clone(entrant));
                self.reconsider_turn_of(player);
                ChangeKind::Join.by(player)
            }
            Change::Edit { player, ref edit } => self.edit_player(player, edit)?,
            Change::Remove { player } => {
                self.forget_changes_of(player);
                self.remove_player(player)
            }
            Change::HandOver { from, to } => self.hand_over(from, to)?,
            Change::Move(lanes) => {
                self.lanes = lanes;
                ChangeSummary { lane: lanes.map(Lanes::first), ..ChangeKind::Move.into() }
            }
            Change::Limit(limit) => {
                self.max_games = limit;
                ChangeKind::Limit.into()
            }
            Change::Close => {
                self.is_closed = true;
                ChangeKind::Close.into()
            }
            Change::Reopen => {
                self.is_closed = false;
                ChangeKind::Reopen.into()
            }
            Change::Next(ref id) => {
                self.next_game = Some(id.clone());
                ChangeKind::Next.into()
            }
            Change::Relink { ref previous, ref next } => {
                self.carryover.previous_game.clone_from(previous);
                self.next_game.clone_from(next);
                ChangeKind::Relink.into()
            }
            Change::Carry(ref changed) => {
                self.carryover.totals.update(changed);
                ChangeKind::Carry.into()
            }
            Change::Erasure => ChangeKind::Erasure.into(),
        })
    }

    /// Updates the derived fields after a change.
    fn settle(&mut self) {
        let version = self.version();
        let since =
            |was: Option<usize>, holds: bool| if holds { was.or(Some(version)) } else { None };
        self.sealed_since = since(self.sealed_since, self.is_closed || self.next_game.is_some());
        self.finished_since = since(self.finished_since, self.has_ended() || self.is_bowled_out());
        self.settle_turns();
    }

    /// Paused players are passed over, but a game in which all are paused waits for them.
    fn is_bowled_out(&self) -> bool {
        let present = || self.players.iter().filter(|player| player.entrant.blind.is_none());
        let all_paused = present().all(|player| player.entrant.paused);
        present().all(|player| player.sheet.is_complete() || player.entrant.paused && !all_paused)
    }

    fn add_player(&mut self, person: usize, entrant: Entrant) -> usize {
        let number = self.all_players().count() + 1;
        let sheet = Game::new(Rules { scoring: self.scoring(), no_tap: entrant.no_tap });
        self.players.push(Player { number, person, entrant, sheet, has_others_line: false });
        number
    }

    fn remove_player(&mut self, number: usize) -> ChangeSummary {
        self.removed.extend(self.players.extract_if(.., |row| row.number == number));
        ChangeKind::Remove.by(number)
    }

    fn hand_over(&mut self, from: usize, to: usize) -> Option<ChangeSummary> {
        let leaver = self.player_mut(from)?;
        let (paused, empty) = (leaver.entrant.paused, Game::new(leaver.sheet.rules()));
        let sheet = std::mem::replace(&mut leaver.sheet, empty);
        let heir = self.player_mut(to)?;
        (heir.entrant.paused, heir.sheet, heir.has_others_line) = (paused, sheet, true);
        self.up_on_pair = self.up_on_pair.map(|up| if up == Some(from) { Some(to) } else { up });
        self.forget_changes_of(to);
        self.fix_changes_of(from);
        Some(self.remove_player(from))
    }

    fn add_ball(
        &mut self,
        player: usize,
        delivery: Delivery,
        side: Option<Side>,
    ) -> Option<ChangeSummary> {
        let sheet = &mut self.player_mut(player)?.sheet;
        let Next { frame, ball, .. } = sheet.next()?;
        sheet.record(delivery);
        let was_up = side.and_then(|side| self.up_on_pair[side as usize].take());
        self.remember(Some(player), Reversal::DropBall { side, was_up });
        Some(ChangeSummary {
            frame: Some(frame),
            ball: Some(ball),
            pins: Some(delivery.pins),
            lane: self.lane_at(side),
            ..ChangeKind::Roll.by(player)
        })
    }

    fn rewrite_frame(
        &mut self,
        player: usize,
        frame: u8,
        balls: &[Delivery],
    ) -> Option<ChangeSummary> {
        let sheet = &mut self.player_mut(player)?.sheet;
        let old = std::mem::replace(sheet, sheet.before_frame(frame));
        let later = old.rolls().iter().filter(|roll| roll.frame > frame).map(|roll| roll.delivery);
        balls.iter().copied().chain(later).for_each(|delivery| sheet.record(delivery));

        let written = |sheet: &Game| marks::write_rolls(sheet.rolls_in(frame));
        let rewrite = Box::new(Rewrite { marks: written(sheet), was: written(&old) });
        if sheet.next().map(frame_and_ball) != old.next().map(frame_and_ball) {
            self.reconsider_turn_of(player);
        }
        self.remember(Some(player), Reversal::Restore(old));
        Some(ChangeSummary {
            frame: Some(frame),
            rewrite: Some(rewrite),
            ..ChangeKind::Correction.by(player)
        })
    }

    fn edit_player(&mut self, number: usize, edit: &PlayerEdit) -> Option<ChangeSummary> {
        if let Some(player) = self.removed.iter_mut().find(|player| player.number == number) {
            player.entrant = edit.applied_to(&player.entrant);
            return Some(ChangeKind::Edit.by(number));
        }
        let index = self.players.iter().position(|player| player.number == number)?;
        let mut player = self.players.remove(index);
        let has_new_scoring = edit.changes_scoring_of(&player.entrant);
        let changes_pause = edit.paused.is_some_and(|paused| paused != player.entrant.paused);
        let new_index = edit.position.map_or(index, |position| position.max(1) as usize - 1);
        let affects_turns = has_new_scoring || changes_pause || new_index != index;

        player.has_others_line &= edit.no_tap.is_none_or(|no_tap| no_tap == player.entrant.no_tap);
        player.entrant = edit.applied_to(&player.entrant);
        if has_new_scoring {
            player.sheet =
                Game::new(Rules { no_tap: player.entrant.no_tap, ..player.sheet.rules() });
            self.forget_changes_of(number);
        }
        self.players.insert(new_index.min(self.players.len()), player);
        if affects_turns {
            self.reconsider_turn_of(number);
        }
        Some(ChangeKind::Edit.by(number))
    }

    pub(super) fn player_mut(&mut self, number: usize) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.number == number)
    }
}

pub(super) fn frame_and_ball(next: Next) -> (u8, u8) {
    (next.frame, next.ball)
}
