//! A live game's state: the fold of its changes, and what can be read from it.

use super::{Change, Edit, Entrant, Event, EventKind, Label, Lane, Opening};
use crate::engine::bowling::{Delivery, Game, Next, Rules, Scoring};

#[derive(Debug, Clone)]
pub struct LiveGame {
    pub(super) scoring: Scoring,
    pub(super) lane: Option<Lane>,
    pub(super) reference: Option<Label>,
    pub(super) number: u8,
    pub(super) players: Vec<Player>,
    pub(super) ended_early: bool,
    pub(super) next_game: Option<String>,
    pub(super) undoable: Vec<(Event, Reversal)>,
    history: Vec<Event>,
}

#[derive(Debug, Clone)]
pub struct Player {
    /// From 1.
    pub number: usize,
    pub entrant: Entrant,
    pub paused: bool,
    pub sheet: Game,
}

#[derive(Debug, Clone)]
pub(super) enum Reversal {
    DropLastBall,
    Restore(Game),
    Reopen,
}

impl LiveGame {
    pub fn new(Opening { scoring, lane, reference, number, entrants }: Opening) -> Self {
        let players = entrants
            .into_iter()
            .zip(1..)
            .map(|(entrant, number)| Player::new(number, entrant, scoring));
        Self {
            scoring,
            lane,
            reference,
            number,
            players: players.collect(),
            ended_early: false,
            next_game: None,
            undoable: Vec::new(),
            history: vec![EventKind::Open.into()],
        }
    }

    pub fn scoring(&self) -> Scoring {
        self.scoring
    }

    pub fn lane(&self) -> Option<Lane> {
        self.lane
    }

    pub fn reference(&self) -> Option<&Label> {
        self.reference.as_ref()
    }

    /// Its place in the party's series, from 1.
    pub fn number(&self) -> u8 {
        self.number
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn next_game(&self) -> Option<&str> {
        self.next_game.as_deref()
    }

    /// One event for each version, oldest first.
    pub fn history(&self) -> &[Event] {
        &self.history
    }

    pub fn version(&self) -> usize {
        self.history.len()
    }

    /// Paused players are passed over, but a game in which all are paused waits for them.
    pub fn is_finished(&self) -> bool {
        let all_paused = self.players.iter().all(|player| player.paused);
        let mut counted = self.players.iter().filter(|player| all_paused || !player.paused);
        self.is_closed() || counted.all(|player| player.sheet.is_complete())
    }

    /// A player in mid-frame, or else the one who is furthest behind, lowest number first.
    pub fn up(&self) -> Option<(&Player, Next)> {
        let active = self.players.iter().filter(|player| !player.paused && !self.is_closed());
        let waiting = active.filter_map(|player| Some((player, player.sheet.next()?)));
        waiting.min_by_key(|(_, next)| (next.ball == 1, next.frame))
    }

    /// Each player's rank by total with handicap. Ties share it.
    pub fn ranks(&self) -> Vec<usize> {
        let totals: Vec<_> = self.players.iter().map(Player::total_with_handicap).collect();
        totals.iter().map(|own| 1 + totals.iter().filter(|&other| other > own).count()).collect()
    }

    pub fn apply(&mut self, change: Change) {
        let event = match change {
            Change::Roll { player, delivery } => self.apply_roll(player, delivery),
            Change::Correction { player, frame, deliveries } => {
                self.apply_correction(player, frame, deliveries)
            }
            Change::Undo => self.apply_undo(),
            Change::Edit { player, edit } => self.apply_edit(player, edit),
            Change::Join(entrant) => {
                let number = self.players.len() + 1;
                self.players.push(Player::new(number, entrant, self.scoring));
                Some(Event { player: Some(number), ..EventKind::Join.into() })
            }
            Change::Finish => {
                self.ended_early = true;
                Some(self.remember(EventKind::Finish.into(), Reversal::Reopen))
            }
            Change::Move(lane) => {
                self.lane = Some(lane);
                Some(EventKind::Move.into())
            }
            Change::Next(id) => {
                self.next_game = Some(id);
                Some(EventKind::Next.into())
            }
        };
        // No command gives a change that fits nothing. If one comes, it is an edit of nothing.
        self.history.push(event.unwrap_or(EventKind::Edit.into()));
    }

    /// Nobody may bowl, whatever balls they have left.
    pub(super) fn is_closed(&self) -> bool {
        self.ended_early || self.next_game.is_some()
    }

    fn apply_roll(&mut self, player: usize, delivery: Delivery) -> Option<Event> {
        let sheet = &mut self.player_mut(player)?.sheet;
        let Next { frame, ball, .. } = sheet.next()?;
        sheet.record(delivery);
        let (player, frame, ball, pins) =
            (Some(player), Some(frame), Some(ball), Some(delivery.pins));
        Some(self.remember(
            Event { kind: EventKind::Roll, player, frame, ball, pins },
            Reversal::DropLastBall,
        ))
    }

    fn apply_correction(
        &mut self,
        player: usize,
        frame: u8,
        deliveries: Vec<Delivery>,
    ) -> Option<Event> {
        let sheet = &mut self.player_mut(player)?.sheet;
        let old = std::mem::replace(sheet, sheet.before_frame(frame));
        let later = old.rolls().iter().filter(|roll| roll.frame > frame).map(|roll| roll.delivery);
        deliveries.into_iter().chain(later).for_each(|delivery| sheet.record(delivery));
        let event =
            Event { player: Some(player), frame: Some(frame), ..EventKind::Correction.into() };
        Some(self.remember(event, Reversal::Restore(old)))
    }

    fn apply_undo(&mut self) -> Option<Event> {
        let (undone, reversal) = self.undoable.pop()?;
        match reversal {
            Reversal::Reopen => self.ended_early = false,
            Reversal::Restore(old) => self.player_mut(undone.player?)?.sheet = old,
            Reversal::DropLastBall => {
                let sheet = &mut self.player_mut(undone.player?)?.sheet;
                *sheet = sheet.first_balls(sheet.rolls().len().saturating_sub(1));
            }
        }
        Some(Event { kind: EventKind::Undo, ..undone })
    }

    fn apply_edit(
        &mut self,
        number: usize,
        Edit { name, handicap, paused }: Edit,
    ) -> Option<Event> {
        let player = self.player_mut(number)?;
        if let Some(name) = name {
            player.entrant.name = name;
        }
        player.entrant.handicap = handicap.unwrap_or(player.entrant.handicap);
        player.paused = paused.unwrap_or(player.paused);
        Some(Event { player: Some(number), ..EventKind::Edit.into() })
    }

    fn remember(&mut self, event: Event, reversal: Reversal) -> Event {
        self.undoable.push((event, reversal));
        event
    }

    fn player_mut(&mut self, number: usize) -> Option<&mut Player> {
        self.players.get_mut(number.checked_sub(1)?)
    }
}

impl Player {
    fn new(number: usize, entrant: Entrant, scoring: Scoring) -> Self {
        let sheet = Game::new(Rules { scoring, no_tap: entrant.no_tap });
        Self { number, entrant, paused: false, sheet }
    }

    pub fn total_with_handicap(&self) -> u16 {
        self.sheet.total() + self.entrant.handicap.pins()
    }

    pub fn series_total(&self) -> u16 {
        self.entrant.carried + self.total_with_handicap()
    }
}
