//! A season as clients send it.

use serde::Deserialize;
use utoipa::ToSchema;

use super::rules::LeagueRules;
use super::values::{ExactPoints, LeagueGame, LeagueScore};
use crate::api::http::json::Limited;
use crate::api::http::{Code, Problem, at};
use crate::engine::Label;
use crate::engine::league::{
    Line, MAX_BOWLERS, MAX_GAMES, MAX_LINEUP, MAX_TEAMS, MAX_WEEKS, Match, Score, Season, Side,
};

/// It may have up to 80 teams and 2,000 bowlers in all.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct LeagueSeason {
    rules: Option<LeagueRules>,
    /// Only those with an entering average need be listed.
    #[schema(value_type = Option<Vec<EnteringBowler>>, max_items = 2000)]
    bowlers: Option<Limited<EnteringBowler, MAX_BOWLERS>>,
    /// In the order bowled.
    #[schema(value_type = Vec<LeagueWeek>, max_items = 80)]
    weeks: Limited<LeagueWeek, MAX_WEEKS>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct EnteringBowler {
    name: String,
    entering_average: Option<LeagueScore>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct LeagueWeek {
    /// Each is a list of two sides, or of one for a bye.
    #[schema(value_type = Vec<Vec<LeagueSide>>, max_items = 80)]
    matches: Limited<Limited<LeagueSide, 2>, MAX_TEAMS>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct LeagueSide {
    team: String,
    /// As long as the other side's.
    #[schema(value_type = Vec<LeagueLine>, min_items = 1, max_items = 10)]
    lineup: Limited<LeagueLine, MAX_LINEUP>,
    /// Overrides what this side won. It has then lost the rest of the match's points.
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 1000, multiple_of = 0.25)]
    points: Option<ExactPoints>,
}

/// A `bowler` with their `games`, or `"vacant": true`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct LeagueLine {
    bowler: Option<String>,
    /// A bowler needs one entry for each game of the night.
    #[schema(value_type = Option<Vec<LeagueGame>>, min_items = 1, max_items = 12)]
    games: Option<Limited<LeagueGame, MAX_GAMES>>,
    vacant: Option<bool>,
    /// Overrides the average for this night.
    average: Option<LeagueScore>,
}

impl LeagueSeason {
    pub fn read(self) -> Result<Season, Problem> {
        let rules = self.rules.unwrap_or_default().read();
        let entering = self.bowlers.map(|bowlers| each("/bowlers", bowlers, EnteringBowler::read));
        Ok(Season {
            rules: rules.map_err(|problem| problem.under("/rules"))?,
            entering: entering.transpose()?.unwrap_or_default(),
            weeks: each("/weeks", self.weeks, LeagueWeek::read)?,
        })
    }
}

impl EnteringBowler {
    fn read(self) -> Result<(Label, Option<Score>), Problem> {
        Ok((at("name", Label::new(&self.name))?, self.entering_average.map(|average| average.0)))
    }
}

impl LeagueWeek {
    fn read(self) -> Result<Vec<Match>, Problem> {
        each("/matches", self.matches, |sides| each("", sides, LeagueSide::read))
    }
}

impl LeagueSide {
    fn read(self) -> Result<Side, Problem> {
        Ok(Side {
            team: at("team", Label::new(&self.team))?,
            lineup: each("/lineup", self.lineup, LeagueLine::read)?,
            points: self.points.map(|points| points.0),
        })
    }
}

impl LeagueLine {
    fn read(self) -> Result<Line, Problem> {
        let missing = |field| {
            let detail = r#"A line needs a bowler and their games, or "vacant": true."#;
            Problem::new(Code::MissingField, detail).under(field)
        };
        let bowler = match (self.vacant.unwrap_or(false), self.bowler, self.games) {
            (false, Some(name), Some(games)) => {
                let games = games.0.into_iter().map(Into::into).collect();
                Some((at("bowler", Label::new(&name))?, games))
            }
            (false, None, _) => return Err(missing("/bowler")),
            (false, _, None) => return Err(missing("/games")),
            (true, None, None) => None,
            (true, ..) => {
                let detail = "A vacant place has no bowler and no games.";
                return Err(Problem::new(Code::ConflictingFields, detail));
            }
        };
        Ok(Line { bowler, average: self.average.map(|average| average.0) })
    }
}

/// Reads every entry of the list at `path`, and points at the first that is wrong.
fn each<S, T, const N: usize>(
    path: &str,
    list: Limited<S, N>,
    read: impl Fn(S) -> Result<T, Problem>,
) -> Result<Vec<T>, Problem> {
    let read =
        |(index, sent)| read(sent).map_err(|problem| problem.under(format!("{path}/{index}")));
    list.0.into_iter().enumerate().map(read).collect()
}
