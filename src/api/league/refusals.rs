//! What the engine finds wrong with a season, as problems that point at the cause.

use crate::api::http::{Code, Problem};
use crate::engine::league::{Fault, Location, RuleError, RuleFault, SeasonError};

impl From<RuleError> for Problem {
    fn from(error: RuleError) -> Self {
        let code = match error.fault {
            RuleFault::OutOfRange { .. } | RuleFault::Unsplittable(_) | RuleFault::Segments => {
                Code::InvalidValue
            }
            RuleFault::NeededBy(_) => Code::MissingField,
            RuleFault::Contradicts(_) => Code::ConflictingFields,
        };
        Problem::new(code, &error).under(format_args!("/rules/{}", error.rule))
    }
}

impl From<SeasonError> for Problem {
    fn from(SeasonError { location, fault }: SeasonError) -> Self {
        let (path, name) = match location {
            Location::Team(index) => (format!("/teams/{index}"), "/name"),
            Location::Bowler(index) => (format!("/bowlers/{index}"), "/name"),
            Location::Match(week, pairing) => (format!("/weeks/{week}/matches/{pairing}"), ""),
            Location::Side(week, pairing, side) => {
                (format!("/weeks/{week}/matches/{pairing}/{side}"), "")
            }
            Location::Line(week, pairing, side, line) => {
                (format!("/weeks/{week}/matches/{pairing}/{side}/lineup/{line}"), "")
            }
        };
        let (code, field) = match fault {
            Fault::ImpossibleIncomplete { game, .. } => {
                return Problem::new(Code::InvalidValue, fault)
                    .under(format_args!("{path}/games/{game}"));
            }
            Fault::MakeupOutOfRange { .. } => (Code::InvalidValue, "/makeup"),
            Fault::MakeupDiffers => (Code::InvalidSeason, "/makeup"),
            Fault::TooManyPoints { .. } => (Code::InvalidValue, "/points"),
            Fault::TooManyTeams => (Code::InvalidValue, "/team"),
            Fault::TooManyBowlers => (Code::InvalidValue, "/bowler"),
            Fault::TooManyPlaces | Fault::TooManyLines => (Code::InvalidValue, "/lineup"),
            Fault::ImpossibleCarry => (Code::InvalidValue, "/carried"),
            Fault::CarriedWithoutScores => (Code::ConflictingFields, "/carried"),
            Fault::HandicapOfTeam => (Code::ConflictingFields, "/handicap"),
            Fault::ListedTwice(_)
            | Fault::Respelled(..)
            | Fault::WithAndWithoutRef(_)
            | Fault::NoDivision(_) => (Code::InvalidSeason, name),
            Fault::Sides(_) | Fault::NeverLegal { .. } | Fault::ChangesPlace(_) => {
                (Code::InvalidSeason, "")
            }
            Fault::DivisionRespelled(..) => (Code::InvalidSeason, "/division"),
            Fault::TeamTwice { .. } | Fault::NotListed(_) => (Code::InvalidSeason, "/team"),
            Fault::RefRespelled { .. } => (Code::InvalidSeason, "/ref"),
            Fault::Erased => (Code::InvalidSeason, "/erased"),
            Fault::BowlerTwice(_) => (Code::InvalidSeason, "/bowler"),
            Fault::EmptyLineup
            | Fault::TooFewPlaces { .. }
            | Fault::UnevenGames { .. }
            | Fault::UnmarkedSubstitute(..)
            | Fault::ShortSide(..) => (Code::InvalidSeason, "/lineup"),
            Fault::GameCount { .. } | Fault::WrongKindOfGame => (Code::InvalidSeason, "/games"),
        };
        Problem::new(code, fault).under(field).under(path)
    }
}
