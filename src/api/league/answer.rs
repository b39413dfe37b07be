//! A season's results as JSON.

use serde::Serialize;
use utoipa::ToSchema;

use super::values::ExactPoints;
use crate::engine::Label;
use crate::engine::league::{Bowler, Highs, Results, Segment, SideResult, Standing};

#[derive(Serialize, ToSchema)]
pub struct LeagueResults<'a> {
    /// Over the whole season, by points won and then by the `tie_break`.
    standings: Vec<LeagueStanding<'a>>,
    /// The parts of a split season that have begun.
    segments: Vec<LeagueSegment<'a>>,
    /// In order of first appearance in the request's `bowlers`, and then in its weeks.
    bowlers: Vec<LeagueBowler<'a>>,
    vacancy: LeagueVacancy,
    /// In the same order as in the request, as is everything in them.
    weeks: Vec<ScoredWeek<'a>>,
}

#[derive(Serialize, ToSchema)]
struct LeagueStanding<'a> {
    /// From 1. Teams that the `tie_break` leaves level share a place.
    place: usize,
    team: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    division: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    division_place: Option<usize>,
    won: ExactPoints,
    lost: ExactPoints,
    /// Points that nobody opposed, but that the team bowled too little to earn.
    unearned: ExactPoints,
    pins: u32,
    pins_with_handicap: u32,
    #[serde(flatten)]
    highs: HighScores,
}

/// Each is `null` until there is one. A series counts only if every game of its night does.
#[derive(Serialize, ToSchema)]
struct HighScores {
    #[schema(required)]
    high_game: Option<u32>,
    #[schema(required)]
    high_series: Option<u32>,
    #[schema(required)]
    high_game_with_handicap: Option<u32>,
    #[schema(required)]
    high_series_with_handicap: Option<u32>,
}

#[derive(Serialize, ToSchema)]
struct LeagueSegment<'a> {
    /// From 1.
    first_week: usize,
    /// The latest that has been bowled.
    last_week: usize,
    standings: Vec<LeagueStanding<'a>>,
}

#[derive(Serialize, ToSchema)]
struct LeagueBowler<'a> {
    /// The latest.
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    r#ref: Option<&'a str>,
    /// The one that they had the most matches for, and the latest of those in a tie.
    #[schema(required)]
    team: Option<&'a str>,
    /// Those bowled in full, with any from before the season.
    games: u32,
    pins: u32,
    #[serde(flatten)]
    highs: HighScores,
    /// For the coming week, as are the next three. They are `null` while nothing gives an average.
    #[schema(required)]
    average: Option<u32>,
    #[schema(required)]
    handicap: Option<u32>,
    #[schema(required)]
    absent_score: Option<u32>,
    #[schema(required)]
    absent_handicap: Option<u32>,
}

/// What a vacant place counts in each game.
#[derive(Serialize, ToSchema)]
struct LeagueVacancy {
    score: u32,
    handicap: u32,
}

#[derive(Serialize, ToSchema)]
struct ScoredWeek<'a> {
    matches: Vec<Vec<ScoredSide<'a>>>,
}

#[derive(Serialize, ToSchema)]
struct ScoredSide<'a> {
    team: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    makeup: Option<usize>,
    /// What it won, with any bonus.
    points: ExactPoints,
    /// Each game's pins with handicap, or 0 for a forfeit.
    totals: Vec<u32>,
    /// Its handicap in each game.
    handicaps: &'a [u32],
    lineup: Vec<ScoredLine<'a>>,
}

#[derive(Serialize, ToSchema)]
struct ScoredLine<'a> {
    /// Their latest name.
    #[serde(skip_serializing_if = "Option::is_none")]
    bowler: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    r#ref: Option<&'a str>,
    /// `true` for a line that has no `bowler`.
    #[serde(skip_serializing_if = "Option::is_none")]
    vacant: Option<bool>,
    /// The one used that night.
    average: u32,
    handicap: u32,
    /// Each game's pins without handicap, with absent and vacant scores filled in. It is `null`
    /// where the line was not in the lineup.
    scores: &'a [Option<u16>],
    /// With `best_scores`, whether it counted for its side in each game.
    #[serde(skip_serializing_if = "Option::is_none")]
    counted: Option<&'a [bool]>,
}

impl<'a> From<&'a Results> for LeagueResults<'a> {
    fn from(results: &'a Results) -> Self {
        let Results { rules, standings, segments, bowlers, weeks, .. } = results;
        let sides = |sides: &'a Vec<SideResult>| {
            sides.iter().map(|side| ScoredSide::new(side, results)).collect()
        };
        let weeks =
            weeks.iter().map(|week| ScoredWeek { matches: week.iter().map(sides).collect() });
        Self {
            standings: standings.iter().map(Into::into).collect(),
            segments: segments.iter().map(Into::into).collect(),
            bowlers: bowlers.iter().map(|bowler| LeagueBowler::new(bowler, results)).collect(),
            vacancy: LeagueVacancy { score: rules.vacancy(), handicap: rules.vacancy_handicap() },
            weeks: weeks.collect(),
        }
    }
}

impl<'a> From<&'a Standing> for LeagueStanding<'a> {
    fn from(row: &'a Standing) -> Self {
        Self {
            place: row.place,
            team: row.team.name.as_str(),
            division: row.team.division.as_ref().map(Label::as_str),
            division_place: row.division_place,
            won: ExactPoints(row.share.won),
            lost: ExactPoints(row.share.lost),
            unearned: ExactPoints(row.share.unearned),
            pins: row.pins.scratch,
            pins_with_handicap: row.pins.with_handicap,
            highs: row.highs.into(),
        }
    }
}

impl From<Highs> for HighScores {
    fn from(Highs { game, series }: Highs) -> Self {
        Self {
            high_game: game.map(|high| high.scratch),
            high_series: series.map(|high| high.scratch),
            high_game_with_handicap: game.map(|high| high.with_handicap),
            high_series_with_handicap: series.map(|high| high.with_handicap),
        }
    }
}

impl<'a> From<&'a Segment> for LeagueSegment<'a> {
    fn from(&Segment { first_week, last_week, ref standings }: &'a Segment) -> Self {
        Self { first_week, last_week, standings: standings.iter().map(Into::into).collect() }
    }
}

impl<'a> LeagueBowler<'a> {
    fn new(bowler: &'a Bowler, results: &'a Results) -> Self {
        Self {
            name: bowler.person.name.as_str(),
            r#ref: bowler.person.reference.as_ref().map(Label::as_str),
            team: bowler.team.map(|index| results.teams[index].name.as_str()),
            games: bowler.games,
            pins: bowler.pins,
            highs: bowler.highs.into(),
            average: bowler.average,
            handicap: bowler.handicap,
            absent_score: bowler.absent_score,
            absent_handicap: bowler.absent_handicap,
        }
    }
}

impl<'a> ScoredSide<'a> {
    fn new(side: &'a SideResult, results: &'a Results) -> Self {
        let lineup = side.lineup.iter().map(|line| {
            let person = line.bowler.map(|index| &results.bowlers[index].person);
            ScoredLine {
                bowler: person.map(|person| person.name.as_str()),
                r#ref: person.and_then(|person| person.reference.as_ref()).map(Label::as_str),
                vacant: person.is_none().then_some(true),
                average: line.average,
                handicap: line.handicap,
                scores: &line.scores,
                counted: line.counted.as_deref(),
            }
        });
        Self {
            team: results.teams[side.team].name.as_str(),
            makeup: side.makeup,
            points: ExactPoints(side.share.won),
            totals: side.totals.iter().map(|game| game.unwrap_or_default().with_handicap).collect(),
            handicaps: &side.handicaps,
            lineup: lineup.collect(),
        }
    }
}
