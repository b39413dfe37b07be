//! Commands on a game's sheets: balls, corrections and an early end.

use super::{Change, Lane, LiveGame, MAX_CHANGES, MAX_EDITS, Player, Refusal};
use crate::engine::bowling::{Ball, FRAMES, Game};

/// Who asks for a change.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Desk,
    Bowler,
}

/// Whose ball it is, and which. Whatever is left out goes by the turn.
#[derive(Debug, Clone, Copy, Default)]
pub struct ExpectedBall {
    pub player: Option<i64>,
    pub frame: Option<i64>,
    pub ball: Option<i64>,
    /// The lane that it was bowled on, which matters on a pair.
    pub lane: Option<Lane>,
}

impl LiveGame {
    /// A copy on which `command` has run. If that [affects the series](Self::affects_series), the
    /// command belongs in [`Party::play`](super::Party::play) instead.
    pub fn with_command<E: From<Refusal>>(
        &self,
        role: Role,
        command: impl FnOnce(&mut Self) -> Result<(), E>,
    ) -> Result<Self, E> {
        self.check_is_open_to(role)?;
        let mut game = self.clone();
        command(&mut game)?;
        Ok(game)
    }

    pub fn roll(&mut self, expected: ExpectedBall, ball: Ball) -> Result<(), Refusal> {
        let named = expected.player.map(|number| self.player(number)).transpose()?;
        self.check_is_in_progress()?;
        let side = self.side_at(expected.lane);
        let player = match (named, expected.lane, side) {
            (Some(player), ..) => player,
            (None, Some(lane), Some(side)) => {
                self.up_on(side).ok_or(Refusal::NobodyUp(lane))?.player
            }
            _ => self.up().ok_or(Refusal::AllPaused)?.player,
        };
        let number = player.number;
        if player.entrant.paused {
            return Err(Refusal::Paused(number));
        }
        let next = player.own_sheet()?.next().ok_or(Refusal::NoBallLeft(number))?;
        let differs = |sent: Option<i64>, due: u8| sent.is_some_and(|sent| sent != i64::from(due));
        if differs(expected.frame, next.frame) || differs(expected.ball, next.ball) {
            return Err(Refusal::WrongBall { player: number, frame: next.frame, ball: next.ball });
        }
        let side = side.or_else(|| self.pair().map(|_| self.side_of(player, next.frame)));
        self.admit(Change::Roll { player: number, delivery: player.sheet.check(ball)?, side })
    }

    /// Rewrites a frame, or writes the next. `write` adds its balls to the frames before it.
    pub fn correct<E: From<Refusal>>(
        &mut self,
        player: i64,
        frame: i64,
        write: impl FnOnce(Game) -> Result<Game, E>,
    ) -> Result<(), E> {
        let player = self.player(player)?;
        let sheet = player.own_sheet()?;
        let last = sheet.next().map_or(FRAMES, |next| next.frame);
        let frame = (1..=last)
            .find(|&number| i64::from(number) == frame)
            .ok_or(Refusal::FrameOutOfReach { frame, last })?;

        let written = write(sheet.before_frame(frame))?;
        let deliveries: Vec<_> = written.rolls_in(frame).iter().map(|roll| roll.delivery).collect();
        let latest = |sheet: &Game| sheet.rolls().last().map_or(0, |roll| roll.frame);
        let reopens = written.is_in_frame(frame) && !sheet.is_in_frame(frame);
        let outcome = if latest(&written) > frame {
            Err(Refusal::FrameOverrun(frame))
        } else if reopens && latest(sheet) > frame {
            Err(Refusal::UnfinishedBeforeLaterFrames(frame))
        } else if reopens && self.sealed_since.is_some() {
            Err(Refusal::UnfinishedInSealedGame(frame))
        } else if latest(sheet) < frame && deliveries.is_empty() {
            Err(Refusal::FrameNotBegun(frame))
        } else {
            self.admit(Change::Correction { player: player.number, frame, deliveries })
        };
        Ok(outcome?)
    }

    /// Allowed past the limit on changes, so that no game is left open for good.
    pub fn finish(&mut self) -> Result<(), Refusal> {
        self.check_is_in_progress()?;
        self.apply(Change::Finish);
        Ok(())
    }

    pub(super) fn player(&self, number: i64) -> Result<&Player, Refusal> {
        let found = self.players.iter().find(|player| player.number as i64 == number);
        found.ok_or(Refusal::NoSuchPlayer(number))
    }

    /// Applies a change unless the game has reached its limit on changes or edits.
    pub(super) fn admit(&mut self, change: Change) -> Result<(), Refusal> {
        self.check_has_room()?;
        if change.holds_names() {
            self.check_has_room_for_edit()?;
        }
        self.apply(change);
        Ok(())
    }

    pub(super) fn check_has_room(&self) -> Result<(), Refusal> {
        if self.version() < MAX_CHANGES { Ok(()) } else { Err(Refusal::TooManyChanges) }
    }

    fn check_has_room_for_edit(&self) -> Result<(), Refusal> {
        if self.edit_count() < MAX_EDITS {
            Ok(())
        } else {
            Err(Refusal::TooManyEdits(self.number()))
        }
    }

    pub(crate) fn edit_count(&self) -> usize {
        self.changes.iter().filter(|change| change.holds_names()).count()
    }

    pub(super) fn check_is_open(&self) -> Result<(), Refusal> {
        if self.is_closed() { Err(Refusal::Closed) } else { Ok(()) }
    }

    /// The desk can still mend a closed party's games.
    pub(super) fn check_is_open_to(&self, role: Role) -> Result<(), Refusal> {
        if role == Role::Desk { Ok(()) } else { self.check_is_open() }
    }

    pub(super) fn check_is_in_progress(&self) -> Result<(), Refusal> {
        self.check_is_open()?;
        if self.is_finished() { Err(Refusal::Finished) } else { Ok(()) }
    }
}

impl Player {
    pub(super) fn own_sheet(&self) -> Result<&Game, Refusal> {
        if self.entrant.blind.is_some() {
            Err(Refusal::Blind(self.number))
        } else {
            Ok(&self.sheet)
        }
    }
}
