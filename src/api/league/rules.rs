//! A league's rules as clients send them. The engine checks them.

use serde::Deserialize;
use utoipa::ToSchema;

use crate::api::http::bounded::{bounded, checked_by_engine, integer, number};
use crate::api::http::json::Limited;
use crate::api::http::mirror::mirror;
use crate::engine::league::{self, MAX_WEEKS, Percent, Points, Setup};

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct LeagueRules {
    /// Games in a night: 3 by default.
    games: Option<GamesInNight>,
    /// Handicap is `percent` of what an average lacks of this, rounded down. Without it the league is scratch.
    basis: Option<RulePins>,
    /// 100 by default, with up to two decimals. It needs `basis` or `team_difference`.
    percent: Option<HandicapPercent>,
    /// The most that a bowler's handicap, or a team's difference, can be.
    max_handicap: Option<TeamPins>,
    handicap_by: Option<HandicapBy>,
    /// An entering average stands until the bowler has this many games: `games` by default.
    entering_games: Option<GamesInAverage>,
    /// Only so many of a bowler's latest games make their average.
    average_of_last: Option<GamesInAverage>,
    /// The average of a bowler who has none yet, in place of that night's own games.
    newcomer_average: Option<RulePins>,
    /// An absent game scores the average less this: 10 by default. Send at most one of this and the next two.
    absent_minus: Option<RulePins>,
    /// An absent game scores this percentage of the average, rounded down.
    absent_percent: Option<AbsentPercent>,
    /// An absent game scores this.
    absent_score: Option<RulePins>,
    /// The handicap of an absent game. By default it comes from the average. It needs `basis`.
    absent_handicap: Option<RulePins>,
    /// The pins below average, for each place, that earn unopposed points: 10 by default.
    earn_margin: Option<RulePins>,
    /// A vacant place's score and average, and the average of a bowler who has none: 120 by default.
    vacancy: Option<RulePins>,
    /// The handicap of a vacant place. By default it comes from `vacancy`. It needs `basis`.
    vacancy_handicap: Option<RulePins>,
    /// In each game only so many of a side's places count. The sides may then differ in size.
    best_scores: Option<BestScores>,
    /// A team with fewer bowling a game forfeits it. By default it is 1 of one or two places, 2 of
    /// three or four, and otherwise 3.
    legal_lineup: Option<Places>,
    /// For the higher total with handicap in each game: 1 by default. A tie splits them.
    game_points: Option<Stake>,
    /// The same for the whole night.
    series_points: Option<Stake>,
    /// For each place against the place opposite, in each game: 0 by default.
    bowler_game_points: Option<Stake>,
    /// The same for the whole night.
    bowler_series_points: Option<Stake>,
    tie_break: Option<TieBreak>,
    /// The week in which each part of a split season starts, such as `[1, 17]`.
    #[schema(value_type = Option<Vec<WeekNumber>>, min_items = 1, max_items = 80)]
    segments: Option<Limited<WeekNumber, MAX_WEEKS>>,
}

bounded! {
    GamesInNight(i64): integer(Setup::GAMES), checked_by_engine;
    GamesInAverage(i64): integer(Setup::GAMES_IN_AVERAGE), checked_by_engine;
    RulePins(i64): integer(Setup::PINS), checked_by_engine;
    TeamPins(i64): integer(Setup::TEAM_PINS), checked_by_engine;
    AbsentPercent(i64): integer(Setup::ABSENT_PERCENT), checked_by_engine;
    Places(i64): integer(Setup::PLACES), checked_by_engine;
    BestScores(i64): integer(Setup::BEST_SCORES), checked_by_engine;
    WeekNumber(i64): integer(Setup::WEEKS), checked_by_engine;
    HandicapPercent(Percent): number(Percent::MAX), Percent::new;
    Stake(Points): number(Points::MAX).multiple_of(Some(0.5)), Points::new;
}

mirror! {
    /// With `team_difference`, the side with the lower sum of averages gets `percent` of the
    /// difference in each game, and bowlers have no handicaps. `bowler` is the default.
    HandicapBy = league::HandicapBy { Bowler, TeamDifference }
}

mirror! {
    /// What orders teams that are level on points: `pins_with_handicap` by default.
    TieBreak = league::TieBreak { PinsWithHandicap, Pins, HeadToHead, None }
}

impl From<LeagueRules> for Setup {
    fn from(sent: LeagueRules) -> Self {
        Self {
            games: sent.games.map(Into::into),
            basis: sent.basis.map(Into::into),
            percent: sent.percent.map(Into::into),
            max_handicap: sent.max_handicap.map(Into::into),
            handicap_by: sent.handicap_by.map(Into::into).unwrap_or_default(),
            entering_games: sent.entering_games.map(Into::into),
            average_of_last: sent.average_of_last.map(Into::into),
            newcomer_average: sent.newcomer_average.map(Into::into),
            absent_minus: sent.absent_minus.map(Into::into),
            absent_percent: sent.absent_percent.map(Into::into),
            absent_score: sent.absent_score.map(Into::into),
            earn_margin: sent.earn_margin.map(Into::into),
            vacancy: sent.vacancy.map(Into::into),
            absent_handicap: sent.absent_handicap.map(Into::into),
            vacancy_handicap: sent.vacancy_handicap.map(Into::into),
            best_scores: sent.best_scores.map(Into::into),
            legal_lineup: sent.legal_lineup.map(Into::into),
            game_points: sent.game_points.map(Into::into),
            series_points: sent.series_points.map(Into::into),
            bowler_game_points: sent.bowler_game_points.map(Into::into),
            bowler_series_points: sent.bowler_series_points.map(Into::into),
            tie_break: sent.tie_break.map(Into::into).unwrap_or_default(),
            segments: sent.segments.map(|weeks| weeks.0.into_iter().map(Into::into).collect()),
        }
    }
}
