//! Finds what would make a season impossible to score, or too large.

use std::collections::{HashMap, HashSet};

use super::{MAX_BOWLERS, MAX_TEAMS, Points, Rules, Season, Side};
use crate::engine::{Label, Quote};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{fault}")]
pub struct SeasonError {
    pub place: Place,
    pub fault: Fault,
}

/// Indexes from 0: the week, its match, that match's side, and that side's line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    GamePoints,
    SeriesPoints,
    Entering(usize),
    Match(usize, usize),
    Side(usize, usize, usize),
    Line(usize, usize, usize, usize),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("A tie cannot split {0} points exactly. Use whole or half points.")]
    Unsplittable(Points),
    #[error("The bowler {0} is listed twice. List them once, or tell namesakes apart.")]
    ListedTwice(Quote),
    #[error("A match has two teams, or one for a bye, not {0}.")]
    Sides(usize),
    #[error("The team {0} appears twice in this week. A team bowls one match a week.")]
    TeamTwice(Quote),
    #[error("The lineup is empty. Give each place a bowler, who may be absent, or mark it vacant.")]
    EmptyLineup,
    #[error("The lineups have {0} and {1} places. Fill the shorter one with vacant places.")]
    UnevenLineups(usize, usize),
    #[error("A side can win at most the match's {most} points, not {given}.")]
    TooManyPoints { given: Points, most: Points },
    #[error("The bowler {0} appears twice in this week. Tell namesakes apart by their names.")]
    BowlerTwice(Quote),
    #[error("A line needs an entry for each of the night's games: {wanted}, not {given}.")]
    GameCount { given: usize, wanted: u8 },
    #[error("{0} is also written {1}. Write one name the same way each time, and two differently.")]
    Respelled(Quote, Quote),
    #[error("A season has at most {MAX_TEAMS} teams. Spell each team the same way every week.")]
    TooManyTeams,
    #[error("A season has at most {MAX_BOWLERS} bowlers.")]
    TooManyBowlers,
}

#[derive(Default)]
struct Names<'a> {
    teams: HashSet<&'a Label>,
    bowlers: HashSet<&'a Label>,
}

/// A season's teams or its bowlers, by their names in lower case with single spaces.
#[derive(Default)]
struct Spellings<'a>(HashMap<String, &'a Label>);

struct Checker<'a> {
    rules: &'a Rules,
    teams: Spellings<'a>,
    bowlers: Spellings<'a>,
    week: Names<'a>,
}

pub(super) fn check(season: &Season) -> Result<(), SeasonError> {
    let rules = &season.rules;
    for (place, stake) in
        [(Place::GamePoints, rules.game_points), (Place::SeriesPoints, rules.series_points)]
    {
        place.require(stake.can_be_split(), || Fault::Unsplittable(stake))?;
    }
    let mut checker = Checker {
        rules,
        teams: Spellings::default(),
        bowlers: Spellings::default(),
        week: Names::default(),
    };
    for (index, (name, _)) in season.entering.iter().enumerate() {
        let place = Place::Entering(index);
        let count = checker.bowlers.add(name, place)?;
        place.require(count > index, || Fault::ListedTwice(quote(name)))?;
        place.require(index < MAX_BOWLERS, || Fault::TooManyBowlers)?;
    }
    for (week, matches) in season.weeks.iter().enumerate() {
        checker.week = Names::default();
        for (pairing, sides) in matches.iter().enumerate() {
            Place::Match(week, pairing)
                .require(matches!(sides.len(), 1 | 2), || Fault::Sides(sides.len()))?;
            for (index, side) in sides.iter().enumerate() {
                checker.side(side, sides[0].lineup.len(), [week, pairing, index])?;
            }
        }
    }
    Ok(())
}

impl<'a> Checker<'a> {
    fn side(&mut self, side: &'a Side, size: usize, at: [usize; 3]) -> Result<(), SeasonError> {
        let Side { team, lineup, points } = side;
        let [week, pairing, side] = at;
        let place = Place::Side(week, pairing, side);
        let teams = self.teams.add(team, place)?;
        place.require(self.week.teams.insert(team), || Fault::TeamTwice(quote(team)))?;
        place.require(teams <= MAX_TEAMS, || Fault::TooManyTeams)?;
        place.require(!lineup.is_empty(), || Fault::EmptyLineup)?;
        place.require(lineup.len() == size, || Fault::UnevenLineups(size, lineup.len()))?;
        let given = points.unwrap_or_default();
        let most = self.rules.points_in_match();
        place.require(given <= most, || Fault::TooManyPoints { given, most })?;

        for (index, line) in lineup.iter().enumerate() {
            let Some((name, games)) = &line.bowler else { continue };
            let place = Place::Line(week, pairing, side, index);
            let bowlers = self.bowlers.add(name, place)?;
            place.require(self.week.bowlers.insert(name), || Fault::BowlerTwice(quote(name)))?;
            place.require(bowlers <= MAX_BOWLERS, || Fault::TooManyBowlers)?;
            let given = games.len();
            let wanted = self.rules.games;
            place.require(given == usize::from(wanted), || Fault::GameCount { given, wanted })?;
        }
        Ok(())
    }
}

impl<'a> Spellings<'a> {
    /// Gives how many there are now. `ana` beside `Ana` would otherwise split one person's average.
    fn add(&mut self, name: &'a Label, place: Place) -> Result<usize, SeasonError> {
        let folded = Vec::from_iter(name.as_str().split_whitespace()).join(" ").to_lowercase();
        let first = *self.0.entry(folded).or_insert(name);
        place.require(first == name, || Fault::Respelled(quote(name), quote(first)))?;
        Ok(self.0.len())
    }
}

impl Place {
    fn require(self, holds: bool, fault: impl FnOnce() -> Fault) -> Result<(), SeasonError> {
        if holds { Ok(()) } else { Err(SeasonError { place: self, fault: fault() }) }
    }
}

fn quote(name: &Label) -> Quote {
    Quote::new(name.as_str())
}
