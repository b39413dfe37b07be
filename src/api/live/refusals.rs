//! The engine's refusals and the store's errors, as problems.

use crate::api::http::{Code, Problem};
use crate::engine::live::{Lane, Refusal};
use crate::store::{Error, Link};

/// For the id of a vacant lane.
pub fn no_game_on(link: &Link) -> Problem {
    let Some(lane) = link.lane else { return Error::NoSuchGame.into() };
    let detail = match link.moved_to {
        Some(other) => format!("Lane {lane} has no game now. Its last one moved to lane {other}."),
        None => format!("Lane {lane} has no game now."),
    };
    Problem::new(Code::NoSuchGame, detail).at_lane(lane.number(), link.moved_to.map(Lane::number))
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        let problem = |code| Problem::new(code, refusal);
        match refusal {
            Refusal::Roll(error) => Problem::from(error).under("/roll"),
            Refusal::WrongBall { frame, ball, .. } => problem(Code::WrongBall).at_ball(frame, ball),
            Refusal::LaneTaken(lane) => problem(Code::LaneTaken).at_lane(lane.number(), None),
            Refusal::NobodyUp(lane) => problem(Code::NobodyUp).at_lane(lane.number(), None),
            Refusal::NoSuchGame => problem(Code::NoSuchGame),
            Refusal::NoSuchPlayer(_) => problem(Code::NoSuchPlayer),
            Refusal::Finished => problem(Code::GameFinished),
            Refusal::Unfinished => problem(Code::GameUnfinished),
            Refusal::Closed => problem(Code::PartyClosed),
            Refusal::AllPaused | Refusal::Paused(_) => problem(Code::PlayerPaused),
            Refusal::NoBallLeft(_) | Refusal::Blind(_) => problem(Code::NoBallLeft),
            Refusal::NothingToUndo => problem(Code::NothingToUndo),
            Refusal::FrameOutOfReach { .. }
            | Refusal::FrameOverrun(_)
            | Refusal::FrameUnfinished(_)
            | Refusal::FrameOwedBalls(_)
            | Refusal::FrameNotBegun(_) => problem(Code::InvalidFrame),
            Refusal::NoPlayers => problem(Code::InvalidValue),
            Refusal::ListedTwice(_) => problem(Code::InvalidValue).under("/players"),
            Refusal::NoSuchPosition { .. } => problem(Code::InvalidValue).under("/position"),
            Refusal::TooManyPlayers => problem(Code::TooManyPlayers),
            Refusal::OnlyPlayer => problem(Code::OnlyPlayer),
            Refusal::HasBowled(_) => problem(Code::PlayerHasBowled),
            Refusal::PairNeedsTwoTeams | Refusal::PairNeedsLanes => problem(Code::InvalidPair),
            Refusal::SeriesFull(_) => problem(Code::SeriesFull),
            Refusal::TooManyChanges => problem(Code::TooManyChanges),
        }
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        match error {
            Error::NoSuchGame => Problem::new(Code::NoSuchGame, "No game or lane has this id."),
            Error::KeyReused => Problem::new(
                Code::IdempotencyKeyReused,
                "This Idempotency-Key was used with another method, path or body. Use a fresh one.",
            ),
            Error::Unavailable(_) => {
                let detail = "The database cannot be reached. A change may have applied, so send it again with the same Idempotency-Key.";
                Problem::new(Code::DatabaseUnavailable, detail).because(error)
            }
            Error::Full(_) => {
                let detail = "The database's disk is full, or will take no more. Free some space, then send this again.";
                Problem::new(Code::DatabaseFull, detail).because(error)
            }
            Error::Fault(_) => Problem::internal(error),
        }
    }
}
