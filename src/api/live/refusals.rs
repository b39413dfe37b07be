//! The engine's refusals and the store's errors, as problems.

use crate::api::http::{Code, Problem};
use crate::engine::live::{Lane, Refusal};
use crate::store::{Error, Games, PartyId, ResolvedId};

/// For the id of a vacant lane.
pub fn no_game_on(resolved: &ResolvedId) -> Problem {
    let &ResolvedId { lane: Some(lane), moved_to, .. } = resolved else {
        return Error::NoSuchGame.into();
    };
    let detail = match moved_to {
        Some(other) => format!("Lane {lane} has no game now. Its party moved to lane {other}."),
        None => format!("Lane {lane} has no game now."),
    };
    Problem::new(Code::NoSuchGame, detail).at_lane(lane.number(), moved_to.map(Lane::number))
}

pub fn lane_taken(lane: Lane, party: PartyId) -> Problem {
    let detail = format!(
        "Lane {lane} is taken. Choose another, or close its party with \"replacing\": [\"{party}\"]."
    );
    Problem::new(Code::LaneTaken, detail).at_lane(lane.number(), None).of_party(party)
}

pub fn check_are_readable(games: &Games) -> Result<(), Problem> {
    games.unreadable.first().map_or(Ok(()), |id| Err(unreadable(id)))
}

fn unreadable(id: &str) -> Problem {
    let detail = format!(
        "This needs game {id}, which this release cannot read. Run the release that stored it, or delete that game."
    );
    Problem::new(Code::UnreadableGame, detail).of_game(id)
}

/// How a request would say who it means.
fn naming(person: Option<usize>) -> String {
    person.map_or("their number as person".into(), |number| format!("\"person\": {number}"))
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        let problem = |code| Problem::new(code, &refusal);
        match refusal {
            Refusal::Roll(error) => Problem::from(error).under("/roll"),
            Refusal::WrongBall { frame, ball, .. } | Refusal::NotLastBall { last: Some((frame, ball)), .. } => problem(Code::WrongBall).at_ball(frame, ball),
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
            | Refusal::UnfinishedBeforeLaterFrames(_)
            | Refusal::UnfinishedInSealedGame(_)
            | Refusal::FrameNotBegun(_) => problem(Code::InvalidFrame),
            Refusal::NoPlayers => problem(Code::InvalidValue),
            Refusal::ListedTwice { list, .. } => {
                problem(Code::InvalidValue).under(format_args!("/{list}"))
            }
            Refusal::BlindSitsOut(_) | Refusal::SitsOutUnlisted(_) => {
                problem(Code::InvalidValue).under("/sitting_out")
            }
            Refusal::NoSuchPerson(_) | Refusal::InGameAlready(_) | Refusal::CannotComeIn(_) => {
                problem(Code::InvalidValue).under("/person")
            }
            Refusal::CannotSwap(_) | Refusal::SwapOfNoTap => problem(Code::InvalidValue).under("/swap_with"),
            Refusal::NameInGame { person } => {
                let advice = format!("If the two bowled on each other's lines, send only \"swap_with\": {person}. Otherwise send another name.");
                problem(Code::KnownPerson).hint(&advice).of_person(Some(person)).under("/name")
            }
            Refusal::KnownName { person, ref other } => {
                let advice = format!("If it is them, send {} in place of name. Otherwise send another name, such as {other}.", naming(person));
                problem(Code::KnownPerson).hint(&advice).of_person(person).under("/name")
            }
            Refusal::KnownRef { person } => {
                let advice = format!("If it is them, send {} in place of name and ref. Otherwise send another ref, or none.", naming(person));
                problem(Code::KnownPerson).hint(&advice).of_person(person).under("/ref")
            }
            Refusal::RefOfAnother { person } => {
                let advice = format!("If they bowled this game too, send {} and \"with_balls\": true to this player's /substitute.", naming(person));
                problem(Code::KnownPerson).hint(&advice).of_person(person).under("/ref")
            }
            Refusal::InOtherGames(_) => problem(Code::ConflictingFields)
                .hint("If it is the same person, add \"all_games\": true. If it is somebody else, use this player's /substitute.")
                .under(""),
            Refusal::VacancyInOtherGames(_) => {
                problem(Code::ConflictingFields).hint("Use this player's /substitute.").under("")
            }
            Refusal::Joining { index, refusal } => {
                Problem::from(*refusal).under(format_args!("/joining/{index}"))
            }
            Refusal::NextGameExists(ref id) => problem(Code::NextGameExists).of_game(id),
            Refusal::NotLastBall { last: None, .. } => problem(Code::WrongBall),
            Refusal::VacantWithoutBlind => problem(Code::MissingField).under("/blind"),
            Refusal::LimitTooLow { .. } => problem(Code::InvalidValue).under("/max_games"),
            Refusal::MoveAndClose => problem(Code::ConflictingFields).under(""),
            Refusal::NoSuchPosition { .. } => problem(Code::InvalidValue).under("/position"),
            Refusal::TooManyPlayers => problem(Code::TooManyPlayers),
            Refusal::OnlyPlayer => problem(Code::OnlyPlayer),
            Refusal::HasBowled(_) => problem(Code::PlayerHasBowled),
            Refusal::PairNeedsTwoTeams | Refusal::PairNeedsLanes => problem(Code::InvalidPair),
            Refusal::SeriesFull(_) => problem(Code::SeriesFull),
            Refusal::TooManyChanges | Refusal::TooManyEdits(_) => problem(Code::TooManyChanges),
        }
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        match error {
            Error::NoSuchGame => Problem::new(Code::NoSuchGame, "No game or lane has this id."),
            Error::KeyReused => Problem::new(
                Code::IdempotencyKeyReused,
                "This Idempotency-Key was used with another method, path or body, and that request was saved. To change what it stored, correct the game. Only a new change takes a new key.",
            ),
            Error::StaleCursor => Problem::new(
                Code::StaleCursor,
                "The database has been restored or upgraded since this cursor was given. Discard your copy, and start again without after.",
            ),
            Error::Unreadable { ref id, .. } => unreadable(id).because(error),
            Error::Unavailable(_) => {
                let detail = "The database cannot be reached. A change may have applied, so send it again with the same Idempotency-Key.";
                Problem::new(Code::DatabaseUnavailable, detail).because(error)
            }
            Error::FileGone(_) => {
                let detail = "The database's file was deleted or moved while in use, so nothing can be saved. Put it back or restore a backup, and restart alley.";
                Problem::new(Code::DatabaseUnavailable, detail).because(error)
            }
            Error::LaterFormat(_) => {
                let detail = "A later release has upgraded the database, so this server cannot use it. Run that release.";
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
