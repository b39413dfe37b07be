//! The engine's refusals and the store's errors, as problems.

use crate::api::http::{Code, Problem};
use crate::engine::live::{Invalid, Refusal};
use crate::store::Error;

/// Blames `field` for a value that the engine will not take.
pub fn at<T>(field: &str, checked: Result<T, Invalid>) -> Result<T, Problem> {
    checked.map_err(|invalid| {
        let code = if matches!(invalid, Invalid::Players(1..)) {
            Code::TooManyPlayers
        } else {
            Code::InvalidValue
        };
        Problem::new(code, invalid).under(format_args!("/{field}"))
    })
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        let code = match refusal {
            Refusal::Roll(error) => return Problem::from(error).under("/roll"),
            Refusal::WrongBall { frame, ball, .. } => {
                return Problem::new(Code::WrongBall, refusal).at_ball(frame, ball);
            }
            Refusal::NoSuchPlayer { .. } => Code::NoSuchPlayer,
            Refusal::Finished => Code::GameFinished,
            Refusal::Unfinished => Code::GameUnfinished,
            Refusal::AllPaused | Refusal::Paused(_) => Code::PlayerPaused,
            Refusal::NoBallLeft(_) => Code::NoBallLeft,
            Refusal::NothingToUndo => Code::NothingToUndo,
            Refusal::FrameOutOfReach { .. }
            | Refusal::FrameOverrun(_)
            | Refusal::FrameUnfinished(_)
            | Refusal::FrameNotBegun(_) => Code::InvalidFrame,
            Refusal::TooManyPlayers => Code::TooManyPlayers,
            Refusal::SeriesFull => Code::SeriesFull,
            Refusal::TooManyChanges => Code::TooManyChanges,
        };
        Problem::new(code, refusal)
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        match error {
            Error::NoSuchGame => Problem::new(
                Code::NoSuchGame,
                "No game has this id. If it is a lane's, the lane has no game now.",
            ),
            Error::NextGameDeleted => Problem::new(
                Code::NoSuchGame,
                "The game that followed this one has been deleted. Open a new game.",
            ),
            Error::LaneTaken(lane) => Problem::new(
                Code::LaneTaken,
                format!(
                    "Lane {lane} has gone to another game. Move this one to a free lane first."
                ),
            ),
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
