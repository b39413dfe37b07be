//! What may be done to a live game, and when.

use super::{
    Change, Edit, Entrant, Lane, LiveGame, MAX_CHANGES, MAX_GAMES_IN_SERIES, MAX_PLAYERS, Opening,
    Player,
};
use crate::engine::bowling::{Ball, FRAMES, Game, RollError};

/// Whose ball it is, and which. Whatever is left out goes by the turn.
#[derive(Debug, Clone, Copy, Default)]
pub struct Aim {
    pub player: Option<i64>,
    pub frame: Option<i64>,
    pub ball: Option<i64>,
}

/// The party's next game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Sequel {
    Begun(String),
    New(Opening),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("There is no player {number}. This game's players are numbered 1 to {players}.")]
    NoSuchPlayer { number: i64, players: usize },
    #[error("The game is finished. Frames can still be corrected, and undo still works.")]
    Finished,
    #[error("The game is not finished. Bowl it out or finish it before starting the next.")]
    Unfinished,
    #[error("Every player is paused. Set paused to false for one of them first.")]
    AllPaused,
    #[error("Player {0} is paused. Set paused to false first.")]
    Paused(usize),
    #[error("Player {0} has no ball left. Correct a frame instead.")]
    NoBallLeft(usize),
    #[error(
        "Player {player}'s next ball is frame {frame}, ball {ball}, which is not the one sent."
    )]
    WrongBall { player: usize, frame: u8, ball: u8 },
    #[error("There is no roll, correction or finish left to take back.")]
    NothingToUndo,
    #[error("This player's frames 1 to {last} can be written now, but not frame {frame}.")]
    FrameOutOfReach { frame: i64, last: u8 },
    #[error("These balls run past the end of frame {0}. Write one frame at a time.")]
    FrameOverrun(u8),
    #[error("Later frames follow frame {0}, so it must be written whole.")]
    FrameUnfinished(u8),
    #[error("Frame {0} has not begun, so there is nothing to empty. Give at least one ball.")]
    FrameNotBegun(u8),
    #[error("The game already has its limit of {MAX_PLAYERS} players.")]
    TooManyPlayers,
    #[error("A series has at most {MAX_GAMES_IN_SERIES} games. Open a new game instead.")]
    SeriesFull,
    #[error("The game has had its limit of {MAX_CHANGES} changes. It can only be finished.")]
    TooManyChanges,
    #[error(transparent)]
    Roll(#[from] RollError),
}

impl LiveGame {
    pub fn roll(&self, aim: Aim, ball: Ball) -> Result<Change, Refusal> {
        let named = aim.player.map(|number| self.player(number)).transpose()?;
        if self.is_finished() {
            return Err(Refusal::Finished);
        }
        let player = named.or(self.up().map(|(player, _)| player)).ok_or(Refusal::AllPaused)?;
        if player.paused {
            return Err(Refusal::Paused(player.number));
        }
        let next = player.sheet.next().ok_or(Refusal::NoBallLeft(player.number))?;
        let differs =
            |sent: Option<i64>, next: u8| sent.is_some_and(|sent| sent != i64::from(next));
        if differs(aim.frame, next.frame) || differs(aim.ball, next.ball) {
            return Err(Refusal::WrongBall {
                player: player.number,
                frame: next.frame,
                ball: next.ball,
            });
        }
        self.admit(Change::Roll { player: player.number, delivery: player.sheet.check(ball)? })
    }

    /// Rewrites a frame, or writes the next. `write` adds its balls to the frames before it.
    pub fn correct<E: From<Refusal>>(
        &self,
        player: i64,
        frame: i64,
        write: impl FnOnce(Game) -> Result<Game, E>,
    ) -> Result<Change, E> {
        let Player { number, sheet, .. } = self.player(player)?;
        let last = sheet.next().map_or(FRAMES, |next| next.frame);
        let frame = (1..=last)
            .find(|&number| i64::from(number) == frame)
            .ok_or(Refusal::FrameOutOfReach { frame, last })?;

        let written = write(sheet.before_frame(frame))?;
        let rolls = written.rolls().iter().filter(|roll| roll.frame >= frame);
        let deliveries: Vec<_> = rolls.map(|roll| roll.delivery).collect();
        let latest = |sheet: &Game| sheet.rolls().last().map_or(0, |roll| roll.frame);
        let change = if latest(&written) > frame {
            Err(Refusal::FrameOverrun(frame))
        } else if latest(sheet) > frame && written.next().is_some_and(|next| next.frame == frame) {
            Err(Refusal::FrameUnfinished(frame))
        } else if latest(sheet) < frame && deliveries.is_empty() {
            Err(Refusal::FrameNotBegun(frame))
        } else {
            self.admit(Change::Correction { player: *number, frame, deliveries })
        };
        Ok(change?)
    }

    pub fn undo(&self) -> Result<Change, Refusal> {
        if self.undoable.is_empty() {
            return Err(Refusal::NothingToUndo);
        }
        self.admit(Change::Undo)
    }

    pub fn join(&self, entrant: Entrant) -> Result<Change, Refusal> {
        if self.is_closed() {
            return Err(Refusal::Finished);
        }
        if self.players.len() >= MAX_PLAYERS {
            return Err(Refusal::TooManyPlayers);
        }
        self.admit(Change::Join(entrant))
    }

    pub fn edit(&self, player: i64, edit: Edit) -> Result<Change, Refusal> {
        self.admit(Change::Edit { player: self.player(player)?.number, edit })
    }

    pub fn move_to(&self, lane: Lane) -> Result<Change, Refusal> {
        self.admit(Change::Move(lane))
    }

    /// Allowed past the limit on changes, so that no game is left open for good.
    pub fn finish(&self) -> Result<Change, Refusal> {
        if self.is_finished() { Err(Refusal::Finished) } else { Ok(Change::Finish) }
    }

    /// The same party, less its paused players, each carrying their series total.
    pub fn sequel(&self) -> Result<Sequel, Refusal> {
        if let Some(id) = &self.next_game {
            return Ok(Sequel::Begun(id.clone()));
        }
        let staying = self.players.iter().filter(|player| !player.paused);
        let entrants: Vec<_> = staying
            .map(|player| Entrant { carried: player.series_total(), ..player.entrant.clone() })
            .collect();
        if !self.is_finished() {
            Err(Refusal::Unfinished)
        } else if self.number >= MAX_GAMES_IN_SERIES {
            Err(Refusal::SeriesFull)
        } else if entrants.is_empty() {
            Err(Refusal::AllPaused)
        } else {
            let (scoring, lane, reference) = (self.scoring, self.lane, self.reference.clone());
            Ok(Sequel::New(Opening { scoring, lane, reference, number: self.number + 1, entrants }))
        }
    }

    fn player(&self, number: i64) -> Result<&Player, Refusal> {
        let found = self.players.iter().find(|player| player.number as i64 == number);
        found.ok_or(Refusal::NoSuchPlayer { number, players: self.players.len() })
    }

    fn admit(&self, change: Change) -> Result<Change, Refusal> {
        if self.version() < MAX_CHANGES { Ok(change) } else { Err(Refusal::TooManyChanges) }
    }
}
