//! A league's rules as clients send them.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::Deserialize;
use utoipa::ToSchema;

use super::values::ExactPoints;
use crate::api::http::{Code, Problem, check};
use crate::engine::league::{Handicap, MAX_GAMES, MAX_LINEUP, Rules, Score};

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct LeagueRules {
    /// Games in a night: 3 by default.
    #[schema(minimum = 1, maximum = 12)]
    games: Option<i64>,
    /// Handicap is `percent` of what an average lacks of this, rounded down. Without it the league is scratch.
    #[schema(minimum = 0, maximum = 300)]
    basis: Option<i64>,
    /// 100 by default. It needs `basis`.
    #[schema(minimum = 0, maximum = 200)]
    percent: Option<i64>,
    /// An entering average stands until the bowler has this many games: `games` by default.
    #[schema(minimum = 1, maximum = 1000)]
    entering_games: Option<i64>,
    /// An absent game scores the average less this: 10 by default.
    #[schema(minimum = 0, maximum = 300)]
    absent_minus: Option<i64>,
    /// A vacant place's score and average, and the average of a bowler who has none: 120 by default.
    #[schema(minimum = 0, maximum = 300)]
    vacancy: Option<i64>,
    /// A team with fewer bowling a game forfeits it: 1 by default.
    #[schema(minimum = 0, maximum = 10)]
    legal_lineup: Option<i64>,
    /// For the higher total with handicap in each game: 1 by default. A tie splits them.
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 1000, multiple_of = 0.5)]
    game_points: Option<ExactPoints>,
    /// The same for the whole night.
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 1000, multiple_of = 0.5)]
    series_points: Option<ExactPoints>,
}

impl LeagueRules {
    pub fn read(self) -> Result<Rules, Problem> {
        let pins = |field, sent| within(field, sent, 0..=Score::MAX);
        let handicap = match (pins("basis", self.basis)?, within("percent", self.percent, 0..=200)?)
        {
            (Some(basis), percent) => Some(Handicap { basis, percent: percent.unwrap_or(100) }),
            (None, None) => None,
            (None, Some(_)) => {
                let detail =
                    "A percent needs a basis, like 220. For a scratch league, send neither.";
                return Err(Problem::new(Code::MissingField, detail).under("/basis"));
            }
        };
        let usual = Rules::default();
        Ok(Rules {
            games: within("games", self.games, 1..=MAX_GAMES as u8)?.unwrap_or(usual.games),
            handicap,
            entering_games: within("entering_games", self.entering_games, 1..=1000)?,
            absent_minus: pins("absent_minus", self.absent_minus)?.unwrap_or(usual.absent_minus),
            vacancy: pins("vacancy", self.vacancy)?.unwrap_or(usual.vacancy),
            legal_lineup: within("legal_lineup", self.legal_lineup, 0..=MAX_LINEUP as u8)?
                .unwrap_or(usual.legal_lineup),
            game_points: self.game_points.map_or(usual.game_points, |points| points.0),
            series_points: self.series_points.map_or(usual.series_points, |points| points.0),
        })
    }
}

fn within<T>(field: &str, sent: Option<i64>, range: RangeInclusive<T>) -> Result<Option<T>, Problem>
where
    T: TryFrom<i64> + PartialOrd + Display,
{
    check(field, sent, |number| {
        T::try_from(number).ok().filter(|number| range.contains(number)).ok_or_else(|| {
            format!("The rule {field} is from {} to {}, not {number}.", range.start(), range.end())
        })
    })
}
