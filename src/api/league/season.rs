//! A season as clients send it.

use serde::Deserialize;
use utoipa::ToSchema;

use super::rules::{LeagueRules, WeekNumber};
use super::values::{LeagueGame, LeagueScore, SidePoints};
use crate::api::http::json::Limited;
use crate::api::http::label::{LeagueReference, Name};
use crate::api::http::{Code, Problem};
use crate::engine::Label;
use crate::engine::league::{
    Earlier, Entry, Game, Line, MAX_BOWLERS, MAX_EARLIER_GAMES, MAX_GAMES, MAX_LINEUP, MAX_TEAMS,
    MAX_WEEKS, Match, Person, Rules, Season, Side, Team,
};

/// It may have up to 80 teams, 2,000 bowlers and 64,000 lines in all.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"weeks": [{"matches": [[
    {"team": "Pins", "lineup": [{"bowler": "Ana", "games": [159, 153, 171]}]},
]]}]})))]
pub struct LeagueSeason {
    /// For the top of the sheet.
    title: Option<Name>,
    rules: Option<LeagueRules>,
    /// If any are listed, every side must be one of them. If any has a division, all must.
    #[schema(value_type = Option<Vec<LeagueTeam>>, max_items = 80)]
    teams: Option<Limited<LeagueTeam, MAX_TEAMS>>,
    /// Only those with an entering average or earlier games need be listed.
    #[schema(value_type = Option<Vec<EnteringBowler>>, max_items = 2000)]
    bowlers: Option<Limited<EnteringBowler, MAX_BOWLERS>>,
    /// In the order bowled.
    #[schema(value_type = Vec<LeagueWeek>, max_items = 80)]
    weeks: Limited<LeagueWeek, MAX_WEEKS>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct LeagueTeam {
    name: Name,
    division: Option<Name>,
}

/// At most one of `carried` and `earlier_scores`. They count towards the average, but not towards high scores.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct EnteringBowler {
    name: Name,
    /// Says who the bowler is, whatever their name.
    r#ref: Option<LeagueReference>,
    entering_average: Option<LeagueScore>,
    carried: Option<CarriedGames>,
    /// Games from before week 1, oldest first.
    #[schema(value_type = Option<Vec<LeagueScore>>, max_items = 1000)]
    earlier_scores: Option<Limited<LeagueScore, MAX_EARLIER_GAMES>>,
}

/// Up to 1,000 games from before week 1, as a sum.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct CarriedGames {
    pins: i64,
    games: i64,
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
pub struct LeagueSide {
    team: Name,
    /// In each game, the lines that are not `null` are the side's places. Without `best_scores`, both sides have as many in every game.
    #[schema(value_type = Vec<LeagueLine>, min_items = 1, max_items = 20)]
    lineup: Limited<LeagueLine, MAX_LINEUP>,
    /// Overrides what this side won. It has then lost the rest of the match's points.
    points: Option<SidePoints>,
    /// Added to what it won, for house rules.
    bonus_points: Option<SidePoints>,
    /// For a postponed match, the week that it belongs to, from 1. Both sides have the same.
    makeup: Option<WeekNumber>,
}

/// A `bowler` with their `games`, or `"vacant": true`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct LeagueLine {
    bowler: Option<Name>,
    /// Says who the bowler is, whatever their name.
    r#ref: Option<LeagueReference>,
    /// One entry for each game of the night, which is `null` if the line was not in the lineup for
    /// it. A vacant line needs them only if it holds a place for part of the night.
    #[schema(value_type = Option<Vec<Option<LeagueGame>>>, min_items = 1, max_items = 12)]
    games: Option<Limited<Option<LeagueGame>, MAX_GAMES>>,
    vacant: Option<bool>,
    /// A live match has this in place of an erased `bowler`. The line is refused until it has their name or ref.
    erased: Option<bool>,
    /// Overrides the average for this night.
    average: Option<LeagueScore>,
    /// Overrides the handicap for this night.
    handicap: Option<LeagueScore>,
}

impl LeagueSeason {
    pub fn read(self) -> Result<Season, Problem> {
        let rules = Rules::new(self.rules.unwrap_or_default().into())?;
        let teams = self.teams.into_iter().flat_map(|teams| teams.0);
        let bowlers = self.bowlers.map(|bowlers| each("/bowlers", bowlers, EnteringBowler::read));
        Ok(Season {
            title: self.title.map(Into::into),
            teams: teams.map(Into::into).collect(),
            bowlers: bowlers.transpose()?.unwrap_or_default(),
            weeks: each("/weeks", self.weeks, |week| week.read(&rules))?,
            rules,
        })
    }
}

impl From<LeagueTeam> for Team {
    fn from(sent: LeagueTeam) -> Self {
        Self { name: sent.name.into(), division: sent.division.map(Into::into) }
    }
}

impl EnteringBowler {
    fn read(self) -> Result<Entry, Problem> {
        let earlier = match (self.carried, self.earlier_scores) {
            (None, None) => None,
            (Some(CarriedGames { pins, games }), None) => Some(Earlier::Carried { pins, games }),
            (None, Some(scores)) => {
                Some(Earlier::Scores(scores.0.into_iter().map(Into::into).collect()))
            }
            (Some(_), Some(_)) => {
                return Err(Problem::new(
                    Code::ConflictingFields,
                    "Send only one of carried and earlier_scores.",
                ));
            }
        };
        Ok(Entry {
            bowler: person(self.name.into(), self.r#ref),
            entering_average: self.entering_average.map(Into::into),
            earlier,
        })
    }
}

impl LeagueWeek {
    fn read(self, rules: &Rules) -> Result<Vec<Match>, Problem> {
        each("/matches", self.matches, |sides| each("", sides, |side| side.read(rules)))
    }
}

impl LeagueSide {
    fn read(self, rules: &Rules) -> Result<Side, Problem> {
        Ok(Side {
            team: self.team.into(),
            lineup: each("/lineup", self.lineup, |line| line.read(rules))?,
            makeup: self.makeup.map(Into::into),
            points: self.points.map(Into::into),
            bonus_points: self.bonus_points.map(Into::into).unwrap_or_default(),
        })
    }
}

impl LeagueLine {
    fn read(self, rules: &Rules) -> Result<Line, Problem> {
        let missing = |field| {
            let detail = r#"A line needs a bowler and their games, or "vacant": true."#;
            Problem::new(Code::MissingField, detail).under(field)
        };
        let erased = self.erased.unwrap_or(false).then_some(Label::ERASED);
        let name = self.bowler.map(Into::into).or(erased);
        let bowler = match (self.vacant.unwrap_or(false), name, self.r#ref) {
            (false, Some(name), reference) => Some(person(name, reference)),
            (false, None, _) => return Err(missing("/bowler")),
            (true, None, None) => None,
            (true, ..) => {
                return Err(Problem::new(
                    Code::ConflictingFields,
                    "A vacant line has no bowler and no ref.",
                ));
            }
        };
        let games = match self.games {
            Some(games) => games.0.into_iter().map(|game| game.map(Into::into)).collect(),
            None if bowler.is_none() => vec![Some(Game::Vacant); rules.games()],
            None => return Err(missing("/games")),
        };
        Ok(Line {
            bowler,
            games,
            average: self.average.map(Into::into),
            handicap: self.handicap.map(Into::into),
        })
    }
}

fn person(name: Label, reference: Option<LeagueReference>) -> Person {
    Person { name, reference: reference.map(Into::into) }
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
