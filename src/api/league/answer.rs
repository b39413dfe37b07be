//! A season's results as JSON.

use serde::Serialize;
use utoipa::ToSchema;

use super::values::ExactPoints;
use crate::engine::league::{Bowler, Results, SideResult, Standing};

#[derive(Serialize, ToSchema)]
pub struct LeagueResults<'a> {
    /// By points won, and then by pins with handicap.
    standings: Vec<LeagueStanding<'a>>,
    /// In order of first appearance in the request's `bowlers`, and then in its weeks.
    bowlers: Vec<LeagueBowler<'a>>,
    /// In the same order as in the request, as is everything in them.
    weeks: Vec<ScoredWeek<'a>>,
}

#[derive(Serialize, ToSchema)]
struct LeagueStanding<'a> {
    /// From 1. Teams that are level on points won and on pins with handicap share a place.
    place: usize,
    team: &'a str,
    #[schema(value_type = f64)]
    won: ExactPoints,
    #[schema(value_type = f64)]
    lost: ExactPoints,
    /// Points that nobody opposed, but that the team bowled too little to earn.
    #[schema(value_type = f64)]
    unearned: ExactPoints,
    pins: u32,
    pins_with_handicap: u32,
}

#[derive(Serialize, ToSchema)]
struct LeagueBowler<'a> {
    name: &'a str,
    /// Those bowled in full.
    games: u32,
    pins: u32,
    #[schema(required)]
    high_game: Option<u32>,
    /// The best night on which they bowled every game in full, or `null` if there is none.
    #[schema(required)]
    high_series: Option<u32>,
    /// For the coming week. It is `null` with neither games nor an entering average.
    #[schema(required)]
    average: Option<u32>,
    #[schema(required)]
    handicap: Option<u32>,
}

#[derive(Serialize, ToSchema)]
struct ScoredWeek<'a> {
    matches: Vec<Vec<ScoredSide<'a>>>,
}

#[derive(Serialize, ToSchema)]
struct ScoredSide<'a> {
    team: &'a str,
    /// What it won.
    #[schema(value_type = f64)]
    points: ExactPoints,
    /// Each game's pins with handicap, or 0 for a forfeit.
    totals: &'a [u32],
    lineup: Vec<ScoredLine<'a>>,
}

#[derive(Serialize, ToSchema)]
struct ScoredLine<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    bowler: Option<&'a str>,
    /// `true` for a place that has no `bowler`.
    #[serde(skip_serializing_if = "Option::is_none")]
    vacant: Option<bool>,
    /// The one used that night.
    average: u32,
    handicap: u32,
    /// Each game's pins without handicap, with absent and vacant scores filled in.
    scores: &'a [u32],
}

impl<'a> From<&'a Results> for LeagueResults<'a> {
    fn from(Results { standings, bowlers, weeks, .. }: &'a Results) -> Self {
        let sides = |sides: &'a Vec<SideResult>| {
            sides.iter().map(|side| ScoredSide::new(side, bowlers)).collect()
        };
        let weeks =
            weeks.iter().map(|week| ScoredWeek { matches: week.iter().map(sides).collect() });
        Self {
            standings: standings.iter().map(Into::into).collect(),
            bowlers: bowlers.iter().map(Into::into).collect(),
            weeks: weeks.collect(),
        }
    }
}

impl<'a> From<&'a Standing> for LeagueStanding<'a> {
    fn from(row: &'a Standing) -> Self {
        Self {
            place: row.place,
            team: row.team.as_str(),
            won: ExactPoints(row.share.won),
            lost: ExactPoints(row.share.lost),
            unearned: ExactPoints(row.share.unearned),
            pins: row.pins,
            pins_with_handicap: row.pins_with_handicap,
        }
    }
}

impl<'a> From<&'a Bowler> for LeagueBowler<'a> {
    fn from(bowler: &'a Bowler) -> Self {
        let &Bowler { ref name, games, pins, high_game, high_series, average, handicap, .. } =
            bowler;
        Self { name: name.as_str(), games, pins, high_game, high_series, average, handicap }
    }
}

impl<'a> ScoredSide<'a> {
    fn new(side: &'a SideResult, bowlers: &'a [Bowler]) -> Self {
        let lineup = side.lineup.iter().map(|line| ScoredLine {
            bowler: line.bowler.map(|index| bowlers[index].name.as_str()),
            vacant: line.bowler.is_none().then_some(true),
            average: line.average,
            handicap: line.handicap,
            scores: &line.scores,
        });
        Self {
            team: side.team.as_str(),
            points: ExactPoints(side.share.won),
            totals: &side.totals,
            lineup: lineup.collect(),
        }
    }
}
