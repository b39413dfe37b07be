//! A league's rules as its secretary gives them, and the one check of them.

use std::ops::RangeInclusive;

use super::rules::{Absent, Stakes};
use super::{Handicap, MAX_GAMES, MAX_PLACES, MAX_WEEKS, Percent, Points, Rules, Score, TieBreak};

/// `None` takes the default. docs/league.md says what each rule means.
#[derive(Debug, Clone, Default)]
pub struct Setup {
    pub games: Option<i64>,
    pub basis: Option<i64>,
    pub percent: Option<Percent>,
    pub max_handicap: Option<i64>,
    pub handicap_by: HandicapBy,
    pub entering_games: Option<i64>,
    pub average_of_last: Option<i64>,
    pub newcomer_average: Option<i64>,
    pub absent_minus: Option<i64>,
    pub absent_percent: Option<i64>,
    pub absent_score: Option<i64>,
    pub absent_handicap: Option<i64>,
    pub earn_margin: Option<i64>,
    pub vacancy: Option<i64>,
    pub vacancy_handicap: Option<i64>,
    pub best_scores: Option<i64>,
    pub legal_lineup: Option<i64>,
    pub game_points: Option<Points>,
    pub series_points: Option<Points>,
    pub bowler_game_points: Option<Points>,
    pub bowler_series_points: Option<Points>,
    pub tie_break: TieBreak,
    pub segments: Option<Vec<i64>>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum HandicapBy {
    #[default]
    Bowler,
    TeamDifference,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("The rule {rule} {fault}")]
pub struct RuleError {
    pub rule: &'static str,
    pub fault: RuleFault,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum RuleFault {
    #[error("is from {} to {}, not {given}.", range.start(), range.end())]
    OutOfRange { given: i64, range: RangeInclusive<i64> },
    #[error("takes whole or half points, because a tie cannot split {0} exactly.")]
    Unsplittable(Points),
    #[error("lists the week in which each part starts, in order and from week 1, like [1, 17].")]
    Segments,
    #[error("is needed with {0}, like \"basis\": 220. For a scratch league, send neither.")]
    NeededBy(&'static str),
    #[error("cannot be used with {0}.")]
    Contradicts(&'static str),
}

impl Setup {
    pub const GAMES: RangeInclusive<i64> = 1..=MAX_GAMES as i64;
    pub const PINS: RangeInclusive<i64> = 0..=Score::MAX as i64;
    pub const TEAM_PINS: RangeInclusive<i64> = 0..=MAX_PLACES as i64 * Score::MAX as i64;
    pub const GAMES_IN_AVERAGE: RangeInclusive<i64> = 1..=1000;
    pub const ABSENT_PERCENT: RangeInclusive<i64> = 0..=100;
    pub const PLACES: RangeInclusive<i64> = 0..=MAX_PLACES as i64;
    pub const BEST_SCORES: RangeInclusive<i64> = 1..=MAX_PLACES as i64;
    pub const WEEKS: RangeInclusive<i64> = 1..=MAX_WEEKS as i64;

    fn handicap(&self) -> Result<Handicap, RuleError> {
        let percent = self.percent.unwrap_or(Percent::WHOLE);
        let basis = within("basis", self.basis, Self::PINS)?;
        let fixed = [
            ("absent_handicap", self.absent_handicap.is_some()),
            ("vacancy_handicap", self.vacancy_handicap.is_some()),
        ];
        if self.handicap_by == HandicapBy::TeamDifference {
            let for_bowlers = [("basis", basis.is_some())].into_iter().chain(fixed);
            let other = "team_difference, under which bowlers have no handicaps";
            return match first_set(for_bowlers.chain(self.bowlers_points())) {
                Some(rule) => Err(RuleFault::Contradicts(other).of(rule)),
                None => Ok(Handicap::TeamDifference { percent }),
            };
        }
        let terms =
            [("percent", self.percent.is_some()), ("max_handicap", self.max_handicap.is_some())];
        match (basis, first_set(terms.into_iter().chain(fixed))) {
            (Some(basis), _) => Ok(Handicap::Bowler { basis, percent }),
            (None, Some(rule)) => Err(RuleFault::NeededBy(rule).of("basis")),
            (None, None) => Ok(Handicap::Scratch),
        }
    }

    fn best_scores(&self) -> Result<Option<usize>, RuleError> {
        let by_team = ("handicap_by", self.handicap_by == HandicapBy::TeamDifference);
        if self.best_scores.is_some()
            && let Some(rule) = first_set(self.bowlers_points().into_iter().chain([by_team]))
        {
            let other = "best_scores, under which the sides' places need not match";
            return Err(RuleFault::Contradicts(other).of(rule));
        }
        within("best_scores", self.best_scores, Self::BEST_SCORES)
    }

    /// Each rule, with whether it gives any.
    fn bowlers_points(&self) -> [(&'static str, bool); 2] {
        let has_points = |stake: Option<Points>| stake.unwrap_or_default() > Points::default();
        [
            ("bowler_game_points", has_points(self.bowler_game_points)),
            ("bowler_series_points", has_points(self.bowler_series_points)),
        ]
    }

    fn absent(&self) -> Result<Absent, RuleError> {
        match (
            within("absent_minus", self.absent_minus, Self::PINS)?,
            within("absent_percent", self.absent_percent, Self::ABSENT_PERCENT)?,
            within("absent_score", self.absent_score, Self::PINS)?,
        ) {
            (pins, None, None) => Ok(Absent::Minus(pins.unwrap_or(10))),
            (None, Some(percent), None) => Ok(Absent::Percent(percent)),
            (None, None, Some(pins)) => Ok(Absent::Score(pins)),
            (Some(_), Some(_), _) => {
                Err(RuleFault::Contradicts("absent_minus").of("absent_percent"))
            }
            (Some(_), None, _) => Err(RuleFault::Contradicts("absent_minus").of("absent_score")),
            (None, Some(_), _) => Err(RuleFault::Contradicts("absent_percent").of("absent_score")),
        }
    }

    fn segments(&self) -> Result<Vec<usize>, RuleError> {
        let Some(weeks) = &self.segments else { return Ok(Vec::new()) };
        if weeks.first() != Some(&1) || !weeks.is_sorted_by(|week, next| week < next) {
            return Err(RuleFault::Segments.of("segments"));
        }
        within::<usize>("segments", weeks.last().copied(), Self::WEEKS)?;
        Ok(weeks.iter().map(|&week| week as usize).collect())
    }
}

impl Rules {
    pub fn new(setup: Setup) -> Result<Self, RuleError> {
        let games = within("games", setup.games, Setup::GAMES)?.unwrap_or(3);
        let entering_games =
            within("entering_games", setup.entering_games, Setup::GAMES_IN_AVERAGE)?;
        Ok(Self {
            games,
            handicap: setup.handicap()?,
            max_handicap: within("max_handicap", setup.max_handicap, Setup::TEAM_PINS)?,
            entering_games: entering_games.unwrap_or(games as u32),
            average_of_last: within(
                "average_of_last",
                setup.average_of_last,
                Setup::GAMES_IN_AVERAGE,
            )?,
            newcomer_average: within("newcomer_average", setup.newcomer_average, Setup::PINS)?,
            absent: setup.absent()?,
            absent_handicap: within("absent_handicap", setup.absent_handicap, Setup::PINS)?,
            earn_margin: within("earn_margin", setup.earn_margin, Setup::PINS)?.unwrap_or(10),
            vacancy: within("vacancy", setup.vacancy, Setup::PINS)?.unwrap_or(120),
            vacancy_handicap: within("vacancy_handicap", setup.vacancy_handicap, Setup::PINS)?,
            best_scores: setup.best_scores()?,
            legal_lineup: within("legal_lineup", setup.legal_lineup, Setup::PLACES)?,
            team_stakes: Stakes {
                game: stake("game_points", setup.game_points, 1)?,
                series: stake("series_points", setup.series_points, 1)?,
            },
            place_stakes: Stakes {
                game: stake("bowler_game_points", setup.bowler_game_points, 0)?,
                series: stake("bowler_series_points", setup.bowler_series_points, 0)?,
            },
            tie_break: setup.tie_break,
            segments: setup.segments()?,
        })
    }
}

impl RuleFault {
    fn of(self, rule: &'static str) -> RuleError {
        RuleError { rule, fault: self }
    }
}

fn first_set(mut rules: impl Iterator<Item = (&'static str, bool)>) -> Option<&'static str> {
    rules.find_map(|(rule, is_set)| is_set.then_some(rule))
}

fn within<T: TryFrom<i64>>(
    rule: &'static str,
    given: Option<i64>,
    range: RangeInclusive<i64>,
) -> Result<Option<T>, RuleError> {
    let Some(given) = given else { return Ok(None) };
    match T::try_from(given) {
        Ok(number) if range.contains(&given) => Ok(Some(number)),
        _ => Err(RuleFault::OutOfRange { given, range }.of(rule)),
    }
}

fn stake(rule: &'static str, given: Option<Points>, default: u8) -> Result<Points, RuleError> {
    let points = given.unwrap_or(Points::whole(default));
    if points.can_be_split() { Ok(points) } else { Err(RuleFault::Unsplittable(points).of(rule)) }
}
