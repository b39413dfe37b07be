//! A group's series of games, and the commands that reach more than one of them.

use super::opening::check_lineup;
use super::{
    Change, GameLimit, Lane, Lanes, LiveGame, MAX_GAMES_IN_SERIES, Opening, Player, Refusal, Series,
};

/// Its games, oldest first. There is always at least one.
#[derive(Debug, Clone)]
pub struct Party {
    pub(super) games: Vec<LiveGame>,
}

/// Who asks for a change.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Desk,
    Bowler,
}

/// `None` leaves a field as it is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct PartyEdit {
    pub lane: Option<Lane>,
    pub pair: Option<bool>,
    pub closed: Option<bool>,
    pub max_games: Option<GameLimit>,
}

impl Party {
    /// A party in its first game, which gets this `id`.
    pub fn open(id: &str, opening: Opening) -> Result<Self, Refusal> {
        check_lineup(opening.lanes, &opening.entrants)?;
        Ok(Self { games: vec![LiveGame::replay(id.into(), opening, Series::first(), [])] })
    }

    /// `None` if there are no games. Play on the latest game needs none of the earlier ones.
    pub(crate) fn of(games: impl IntoIterator<Item = LiveGame>) -> Option<Self> {
        let mut games: Vec<_> = games.into_iter().collect();
        games.sort_by_key(LiveGame::number);
        (!games.is_empty()).then_some(Self { games })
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

    /// Runs a command on one game. The later games' series totals follow.
    pub fn play<E: From<Refusal>>(
        &mut self,
        id: &str,
        role: Role,
        command: impl FnOnce(&mut LiveGame) -> Result<(), E>,
    ) -> Result<(), E> {
        let index = self.index_for(id, role)?;
        let (through, later) = self.games.split_at_mut(index + 1);
        let game = &mut through[index];
        if later.is_empty() {
            return command(game);
        }
        later.iter().try_for_each(LiveGame::check_has_room)?;
        let before = game.totals();
        command(game)?;
        let after = game.totals();
        for game in later {
            game.carry(game.series.carried.shifted(&before, &after, &game.series.origins));
        }
        Ok(())
    }

    /// Gives the id of the game after `id`. If there is none, it begins with `new_id`, for the
    /// `players` with these numbers in this order, or else for all who are not paused.
    pub fn next(
        &mut self,
        id: &str,
        role: Role,
        players: Option<&[i64]>,
        new_id: &str,
    ) -> Result<String, Refusal> {
        let index = self.index_for(id, role)?;
        let game = &mut self.games[index];
        if let Some(next) = game.next_game() {
            return Ok(next.into());
        }
        game.check_is_open()?;
        let limit = game.max_games().map_or(MAX_GAMES_IN_SERIES, GameLimit::games);
        if !game.is_finished() {
            return Err(Refusal::Unfinished);
        }
        if game.number() >= limit {
            return Err(Refusal::SeriesFull(limit));
        }
        let going_on = going_on(game, players)?;
        let opening = Opening {
            scoring: game.scoring(),
            lanes: game.lanes(),
            reference: game.reference().cloned(),
            max_games: game.max_games(),
            entrants: going_on.iter().map(|player| player.entrant.clone()).collect(),
        };
        check_lineup(opening.lanes, &opening.entrants)?;
        let series = game.series_after(going_on.iter().map(|player| player.number));
        game.apply(Change::Next(new_id.into()));
        self.games.push(LiveGame::replay(new_id.into(), opening, series, []));
        Ok(new_id.into())
    }

    /// Moves, limits, closes or puts back every game. Any lane that the latest game comes to hold
    /// must then be got from its party, with [`Self::give_up_lane`].
    pub fn edit(&mut self, edit: PartyEdit) -> Result<(), Refusal> {
        let latest = self.latest();
        let is_pair = edit.pair.unwrap_or(latest.pair().is_some());
        let lanes = Lanes::new(edit.lane.or(latest.lanes().map(Lanes::first)), is_pair)?;
        let closed = edit.closed.unwrap_or(latest.is_closed());
        if lanes != latest.lanes() {
            check_lineup(lanes, latest.entrants_but(None))?;
            if closed {
                return Err(Refusal::Closed);
            }
        }
        // Closing is allowed past the limit on changes, so that no lane stays taken for good.
        if edit != (PartyEdit { closed: Some(true), ..PartyEdit::default() }) {
            latest.check_has_room()?;
        }
        let moves_to = lanes.filter(|_| edit.lane.is_some() || edit.pair.is_some());
        for game in &mut self.games {
            game.set_terms(moves_to, edit.max_games);
            game.set_closed(closed);
        }
        Ok(())
    }

    /// Closes the party, because another wants its `lane`. Unless it is told to `replace` them,
    /// that needs a party that has bowled all that it came for.
    pub fn give_up_lane(&mut self, lane: Lane, replace: bool) -> Result<(), Refusal> {
        let latest = self.latest();
        if !latest.held_lanes().into_iter().flat_map(Lanes::iter).any(|held| held == lane) {
            return Ok(());
        }
        let has_games_left =
            latest.max_games().is_some_and(|limit| latest.number() < limit.games());
        if !replace && (!latest.is_finished() || has_games_left) {
            return Err(Refusal::LaneTaken(lane));
        }
        self.games.iter_mut().for_each(|game| game.set_closed(true));
        Ok(())
    }

    /// The games that are left. Later games keep the totals that they carried from this one.
    pub fn delete(mut self, id: &str) -> Result<Vec<LiveGame>, Refusal> {
        let index = self.index_for(id, Role::Desk)?;
        let lanes = self.latest().lanes();
        self.games.remove(index);
        self.relink();
        // In stored format 1 a move reached one game only, so this one may name an older lane.
        if let Some(latest) = self.games.last_mut() {
            latest.set_terms(lanes, None);
        }
        Ok(self.games)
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

    fn index_for(&self, id: &str, role: Role) -> Result<usize, Refusal> {
        let index =
            self.games.iter().position(|game| game.id() == id).ok_or(Refusal::NoSuchGame)?;
        if role == Role::Bowler {
            self.games[index].check_is_open()?;
        }
        Ok(index)
    }
}

impl LiveGame {
    fn set_terms(&mut self, lanes: Option<Lanes>, limit: Option<GameLimit>) {
        if let Some(lanes) = lanes.filter(|_| lanes != self.lanes()) {
            self.apply(Change::Move(lanes));
        }
        if let Some(limit) = limit.filter(|_| limit != self.max_games()) {
            self.apply(Change::Limit(limit));
        }
    }

    fn set_closed(&mut self, closed: bool) {
        if closed != self.is_closed() {
            self.apply(if closed { Change::Close } else { Change::Reopen });
        }
    }
}

fn going_on<'a>(game: &'a LiveGame, numbers: Option<&[i64]>) -> Result<Vec<&'a Player>, Refusal> {
    let Some(numbers) = numbers else {
        let unpaused: Vec<_> = game.players().iter().filter(|player| !player.paused).collect();
        return if unpaused.is_empty() { Err(Refusal::AllPaused) } else { Ok(unpaused) };
    };
    let listed = numbers.iter().enumerate().map(|(index, number)| {
        let player = game.player(*number)?;
        let is_repeat = numbers[..index].contains(number);
        if is_repeat { Err(Refusal::ListedTwice(player.number)) } else { Ok(player) }
    });
    listed.collect()
}
