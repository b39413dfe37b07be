//! A group's series of games, and the commands that reach more than one of them.

use super::opening::check_lineup;
use super::{
    Carryover, Change, Entrant, GameLimit, Lane, Lanes, LiveGame, MAX_GAMES_IN_SERIES, Opening,
    Refusal, Role,
};
use crate::engine::bowling::Game;

/// Its games, oldest first. There is always at least one.
#[derive(Debug, Clone)]
pub struct Party {
    pub(super) games: Vec<LiveGame>,
}

/// `None` leaves a field as it is, and `Some(None)` clears it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct PartyEdit {
    pub lane: Option<Lane>,
    pub pair: Option<bool>,
    pub closed: Option<bool>,
    pub max_games: Option<Option<GameLimit>>,
}

impl Party {
    /// A party in its first game, which gets this `id`.
    pub fn open(id: &str, opening: Opening) -> Result<Self, Refusal> {
        Ok(Self { games: vec![LiveGame::open(id, opening)?] })
    }

    /// `None` if there are no games.
    pub(crate) fn of(games: impl IntoIterator<Item = LiveGame>) -> Option<Self> {
        let mut games: Vec<_> = games.into_iter().collect();
        games.sort_by_key(LiveGame::number);
        if games.is_empty() { None } else { Some(Self { games }) }
    }

    pub fn games(&self) -> &[LiveGame] {
        &self.games
    }

    pub fn into_games(self) -> Vec<LiveGame> {
        self.games
    }

    pub fn latest(&self) -> &LiveGame {
        &self.games[self.games.len() - 1]
    }

    /// Whether it has finished the last game that it may bowl, so that another party may have its lane.
    pub fn is_done(&self) -> bool {
        let latest = self.latest();
        latest.is_finished() && latest.number() >= latest.last_game_allowed()
    }

    /// Runs a command of play on one game. The series totals follow.
    pub fn play<E: From<Refusal>>(
        &mut self,
        id: &str,
        role: Role,
        command: impl FnOnce(&mut LiveGame) -> Result<(), E>,
    ) -> Result<(), E> {
        let index = self.index_of(id)?;
        let played = self.games[index].with_command(role, command)?;
        if !played.affects_series(&self.games[index]) {
            self.games[index] = played;
            return Ok(());
        }
        self.change(|party| {
            party.games[index] = played;
            Ok(())
        })
    }

    /// Moves the latest game, and limits, closes or puts back every game. Any party that is on a
    /// lane which this one comes to hold must then be closed.
    pub fn edit(&mut self, edit: PartyEdit) -> Result<(), Refusal> {
        let latest = self.latest();
        let is_pair = edit.pair.unwrap_or(latest.pair().is_some());
        let lanes = Lanes::new(edit.lane.or(latest.lanes().map(Lanes::first)), is_pair)?;
        let closed = edit.closed.unwrap_or(latest.is_closed());
        if lanes != latest.lanes() {
            check_lineup(lanes, latest.entrants())?;
            if closed {
                return Err(if latest.is_closed() {
                    Refusal::Closed
                } else {
                    Refusal::MoveAndClose
                });
            }
        }
        if let Some(Some(limit)) = edit.max_games
            && limit.games() < latest.number()
        {
            return Err(Refusal::LimitTooLow { latest: latest.number() });
        }
        // Closing is allowed past the limit on changes, so that no lane stays taken for good.
        if edit != (PartyEdit { closed: Some(true), ..PartyEdit::default() }) {
            latest.check_has_room()?;
        }
        self.latest_mut().set_lanes(lanes);
        for game in &mut self.games {
            game.set_limit(edit.max_games.unwrap_or(game.max_games()));
            game.set_closed(closed);
        }
        Ok(())
    }

    pub fn close(&mut self) {
        self.games.iter_mut().for_each(|game| game.set_closed(true));
    }

    /// The party that is left, unless that was its only game.
    pub fn delete(mut self, id: &str) -> Result<Option<Self>, Refusal> {
        let lanes = self.latest().lanes();
        self.games.remove(self.index_of(id)?);
        if self.games.is_empty() {
            return Ok(None);
        }
        self.relink();
        self.carry_totals();
        // A game from before the party took a pair may not have the two teams for one.
        let fits = check_lineup(lanes, self.latest().entrants()).is_ok();
        let lanes = if fits { lanes } else { Lanes::new(lanes.map(Lanes::first), false)? };
        self.latest_mut().set_lanes(lanes);
        Ok(Some(self))
    }

    /// Mends a party that has lost a game of which nothing is known. If that was its latest,
    /// nothing says where it is now, so it is closed rather than take a lane that it may have left.
    pub(crate) fn lose_unknown_game(&mut self) {
        let was_latest = self.latest().next_game().is_some();
        self.relink();
        self.carry_totals();
        if was_latest && self.latest().lanes().is_some() {
            self.close();
        }
    }

    /// Makes each game name the ones beside it.
    pub(crate) fn relink(&mut self) {
        let ids: Vec<_> = self.games.iter().map(|game| game.id().to_owned()).collect();
        for (index, game) in self.games.iter_mut().enumerate() {
            let previous = ids[..index].last().cloned();
            let next = ids.get(index + 1).cloned();
            if game.previous_game() != previous.as_deref() || game.next_game() != next.as_deref() {
                game.apply(Change::Relink { previous, next });
            }
        }
    }

    pub(super) fn index_of(&self, id: &str) -> Result<usize, Refusal> {
        self.games.iter().position(|game| game.id() == id).ok_or(Refusal::NoSuchGame)
    }

    pub(super) fn latest_mut(&mut self) -> &mut LiveGame {
        let index = self.games.len() - 1;
        &mut self.games[index]
    }
}

impl LiveGame {
    /// The only game of a party that is closed. `sheets` has each entrant's balls.
    pub fn record(id: &str, opening: Opening, sheets: &[Game]) -> Result<Self, Refusal> {
        let mut game = Self::open(id, opening)?;
        for (player, sheet) in (1..).zip(sheets) {
            for roll in sheet.rolls() {
                game.apply(Change::Roll { player, delivery: roll.delivery, side: None });
            }
        }
        if !game.is_finished() {
            game.finish()?;
        }
        game.set_closed(true);
        Ok(game)
    }

    fn open(id: &str, opening: Opening) -> Result<Self, Refusal> {
        opening.entrants.iter().try_for_each(Entrant::check)?;
        check_lineup(opening.lanes, &opening.entrants)?;
        let carryover = Carryover::first(opening.entrants.len());
        Ok(Self::replay(id.into(), opening, carryover, []))
    }

    pub(super) fn last_game_allowed(&self) -> u8 {
        self.max_games().map_or(MAX_GAMES_IN_SERIES, GameLimit::games)
    }

    pub(super) fn set_lanes(&mut self, lanes: Option<Lanes>) {
        if lanes != self.lanes() {
            self.apply(Change::Move(lanes));
        }
    }

    fn set_limit(&mut self, limit: Option<GameLimit>) {
        if limit != self.max_games() {
            self.apply(Change::Limit(limit));
        }
    }

    fn set_closed(&mut self, closed: bool) {
        if closed != self.is_closed() {
            self.apply(if closed { Change::Close } else { Change::Reopen });
        }
    }
}
