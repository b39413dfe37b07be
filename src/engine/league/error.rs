//! What can be wrong with a season, and where.

use super::{MAX_BOWLERS, MAX_EARLIER_GAMES, MAX_LINES, MAX_PLACES, MAX_TEAMS, Points};
use crate::engine::Quote;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{fault}")]
pub struct SeasonError {
    pub location: Location,
    pub fault: Fault,
}

/// Indexes from 0: in the list of teams or of bowlers, or else the week, its match, that match's
/// side, and that side's line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Location {
    Team(usize),
    Bowler(usize),
    Match(usize, usize),
    Side(usize, usize, usize),
    Line(usize, usize, usize, usize),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("{0} is listed twice. List each once, and tell namesakes apart.")]
    ListedTwice(Quote),
    #[error("{0} is also written {1}. Write one name the same way each time, and two differently.")]
    Respelled(Quote, Quote),
    #[error("The division {0} is also written {1}. Write it the same way each time.")]
    DivisionRespelled(Quote, Quote),
    #[error("{0} is used both with a ref and without one. Give this bowler's ref each time.")]
    WithAndWithoutRef(Quote),
    #[error(
        "This line's bowler was erased from the live games. Put back the name or ref that the season has for them."
    )]
    Erased,
    #[error("The team {0} has no division, but others have. Give it one.")]
    NoDivision(Quote),
    #[error("The team {0} is not in teams. Spell it as it is there, or add it.")]
    NotListed(Quote),
    #[error(
        "{name} has the ref {reference} here and {other} elsewhere. Write one ref the same way each time."
    )]
    RefRespelled { name: Quote, reference: Quote, other: Quote },
    #[error("Carried games go from 0 to {MAX_EARLIER_GAMES}, with 0 to 300 pins for each game.")]
    ImpossibleCarry,
    #[error("With average_of_last, each game is needed. Send earlier_scores in place of carried.")]
    CarriedWithoutScores,
    #[error("A match has two teams, or one for a bye, not {0}.")]
    Sides(usize),
    #[error(
        "The team {team} already has a match for week {week}. A postponed match needs \"makeup\" on both sides, with its own week. Several matches in one night go in as a week each."
    )]
    TeamTwice { team: Quote, week: usize },
    #[error("A match that is bowled in week {week} can make up weeks 1 to {week}, not {given}.")]
    MakeupOutOfRange { given: i64, week: usize },
    #[error("Both sides of a postponed match need the same \"makeup\".")]
    MakeupDiffers,
    #[error(
        "best_scores is {best}, but this side has only {places} places in game {game}. Add a vacant line for each empty place."
    )]
    TooFewPlaces { best: usize, places: usize, game: usize },
    #[error(
        "With frames_missed {frames_missed}, an incomplete game is at most {most}, not {given}. Give only the pins that were bowled."
    )]
    ImpossibleIncomplete { game: usize, frames_missed: u8, most: u32, given: u32 },
    #[error("The lineup is empty. Give each place a bowler, who may be absent, or mark it vacant.")]
    EmptyLineup,
    #[error(
        "This side has {first} places in game 1, but {places} in game {game}. Where one bowler replaces another, give each null for the other's games."
    )]
    UnevenGames { first: usize, game: usize, places: usize },
    #[error(
        "The sides have {0} and {1} places. Where one bowler replaces another, give each null for the other's games, so that they share a place."
    )]
    UnmarkedSubstitute(usize, usize),
    #[error(
        "The sides have {0} and {1} places. Give the short team a vacant line for each empty place."
    )]
    ShortSide(usize, usize),
    #[error("legal_lineup is {legal}, but this match has only {places} places on a side.")]
    NeverLegal { legal: usize, places: usize },
    #[error(
        "This line is in another place in game {0}, so it would have two opponents. Put each substitute's line beside the one that it replaces."
    )]
    ChangesPlace(usize),
    #[error("A side can win at most the match's {most} points, not {given}.")]
    TooManyPoints { given: Points, most: Points },
    #[error(
        "The bowler {0} appears twice in this week. Tell namesakes apart by a ref each. Several matches in one night go in as a week each."
    )]
    BowlerTwice(Quote),
    #[error(
        "A line needs an entry for each of the night's games: {wanted}, not {given}. Use null for a game in which somebody else had its place."
    )]
    GameCount { given: usize, wanted: usize },
    #[error("A vacant line's games are \"vacant\" or null, and a bowler's are never \"vacant\".")]
    WrongKindOfGame,
    #[error("With team_difference, bowlers have no handicaps. Give this line an average instead.")]
    HandicapOfTeam,
    #[error("A side has at most {MAX_PLACES} places in a game.")]
    TooManyPlaces,
    #[error("A season has at most {MAX_LINES} lines.")]
    TooManyLines,
    #[error("A season has at most {MAX_TEAMS} teams. Spell each team the same way every week.")]
    TooManyTeams,
    #[error("A season has at most {MAX_BOWLERS} bowlers.")]
    TooManyBowlers,
}

impl Location {
    pub(super) fn blame(self, fault: Fault) -> SeasonError {
        SeasonError { location: self, fault }
    }

    pub(super) fn require(
        self,
        holds: bool,
        fault: impl FnOnce() -> Fault,
    ) -> Result<(), SeasonError> {
        if holds { Ok(()) } else { Err(self.blame(fault())) }
    }
}
