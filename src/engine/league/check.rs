//! Finds what would make a season impossible to score, or too large.

use std::collections::HashSet;

use super::names::Register;
use super::rules::Stakes;
use super::{
    Earlier, Entry, Fault, Game, Handicap, Line, Location, MAX_BOWLERS, MAX_EARLIER_GAMES,
    MAX_LINES, MAX_PLACES, MAX_TEAMS, Person, Rules, Score, Season, SeasonError, Side, Team,
};
use crate::engine::Label;
use crate::engine::bowling::FRAMES;

/// The most that one frame can score.
const BEST_FRAME: u32 = 30;

/// Every name in a season that has passed the check.
#[derive(Default)]
pub(super) struct Registers<'a> {
    pub teams: Register<'a>,
    pub bowlers: Register<'a>,
}

struct Checker<'a> {
    season: &'a Season,
    registers: Registers<'a>,
    divisions: Register<'a>,
    lines: usize,
    /// Each team's number, with each week for which it has a match.
    weeks_of_teams: HashSet<(usize, usize)>,
    /// Who may not appear again: in a week's own matches, or within one makeup.
    bowling: HashSet<usize>,
}

pub(super) fn check(season: &Season) -> Result<Registers<'_>, SeasonError> {
    let mut checker = Checker {
        season,
        registers: Registers::default(),
        divisions: Register::default(),
        lines: 0,
        weeks_of_teams: HashSet::new(),
        bowling: HashSet::new(),
    };
    for (index, team) in season.teams.iter().enumerate() {
        checker.listed_team(team, index)?;
    }
    for (index, entry) in season.bowlers.iter().enumerate() {
        checker.listed_bowler(entry, index)?;
    }
    for (week, matches) in season.weeks.iter().enumerate() {
        checker.bowling.clear();
        for (pairing, sides) in matches.iter().enumerate() {
            checker.pairing(sides, week, pairing)?;
        }
    }
    Ok(checker.registers)
}

impl<'a> Checker<'a> {
    fn listed_team(&mut self, team: &'a Team, index: usize) -> Result<(), SeasonError> {
        let at = Location::Team(index);
        let number = self.team(&team.name, at)?;
        at.require(number == index, || Fault::ListedTwice(team.name.quote()))?;
        let Some(division) = &team.division else {
            let has_none = self.season.teams.iter().all(|other| other.division.is_none());
            return at.require(has_none, || Fault::NoDivision(team.name.quote()));
        };
        match self.divisions.add(division, None) {
            Err(Fault::Respelled(one, other)) => {
                Err(at.blame(Fault::DivisionRespelled(one, other)))
            }
            _ => Ok(()),
        }
    }

    fn listed_bowler(&mut self, entry: &'a Entry, index: usize) -> Result<(), SeasonError> {
        let at = Location::Bowler(index);
        let number = self.bowler(&entry.bowler, at)?;
        at.require(number == index, || Fault::ListedTwice(entry.bowler.name.quote()))?;
        if let Some(Earlier::Carried { pins, games }) = entry.earlier {
            let is_possible = (0..=MAX_EARLIER_GAMES as i64).contains(&games)
                && (0..=games * i64::from(Score::MAX)).contains(&pins);
            at.require(is_possible, || Fault::ImpossibleCarry)?;
            at.require(self.season.rules.average_of_last.is_none(), || {
                Fault::CarriedWithoutScores
            })?;
        }
        Ok(())
    }

    fn pairing(
        &mut self,
        sides: &'a [Side],
        week: usize,
        pairing: usize,
    ) -> Result<(), SeasonError> {
        let at = Location::Match(week, pairing);
        at.require(matches!(sides.len(), 1 | 2), || Fault::Sides(sides.len()))?;
        let makeup = sides[0].makeup;
        if let Some(given) = makeup {
            let fault = || Fault::MakeupOutOfRange { given, week: week + 1 };
            Location::Side(week, pairing, 0)
                .require((1..=week as i64 + 1).contains(&given), fault)?;
        }
        let agree = sides.iter().all(|side| side.makeup == makeup);
        Location::Side(week, pairing, 1).require(agree, || Fault::MakeupDiffers)?;

        let of_week = makeup.map(|_| std::mem::take(&mut self.bowling));
        for index in 0..sides.len() {
            self.side(sides, [week, pairing, index])?;
        }
        if let Some(bowling) = of_week {
            self.bowling = bowling;
        }

        let rules = &self.season.rules;
        let places = sides.iter().map(|side| side.places(0).count()).max().unwrap_or(0);
        let legal = rules.legal_lineup(places);
        at.require(legal <= places, || Fault::NeverLegal { legal, places })
    }

    fn side(
        &mut self,
        sides: &'a [Side],
        [week, pairing, index]: [usize; 3],
    ) -> Result<(), SeasonError> {
        let (side, rules) = (&sides[index], &self.season.rules);
        let at = Location::Side(week, pairing, index);
        let at_line = |line| Location::Line(week, pairing, index, line);
        let team = self.team(&side.team, at)?;
        let listed = self.season.teams.len();
        at.require(listed == 0 || team < listed, || Fault::NotListed(side.team.quote()))?;
        let own_week = side.makeup.map_or(week + 1, |named| named as usize);
        let twice = || Fault::TeamTwice { team: side.team.quote(), week: own_week };
        at.require(self.weeks_of_teams.insert((team, own_week)), twice)?;
        self.lines += side.lineup.len();
        at.require(self.lines <= MAX_LINES, || Fault::TooManyLines)?;
        for (number, line) in side.lineup.iter().enumerate() {
            self.line(line, at_line(number))?;
        }

        let places = match rules.best_scores {
            Some(best) => check_has_enough_places(side, best, rules).map(|()| best),
            None => count_places(side, &sides[0], rules),
        };
        let places = places.map_err(|fault| at.blame(fault))?;
        if rules.place_stakes != Stakes::default()
            && let Some((line, game)) = first_change_of_place(side, rules)
        {
            return Err(at_line(line).blame(Fault::ChangesPlace(game + 1)));
        }
        let (given, most) = (side.points.unwrap_or_default(), rules.points_in_match(places));
        at.require(given <= most, || Fault::TooManyPoints { given, most })
    }

    fn line(&mut self, line: &'a Line, at: Location) -> Result<(), SeasonError> {
        let rules = &self.season.rules;
        if let Some(bowler) = &line.bowler {
            let number = self.bowler(bowler, at)?;
            let is_once = !line.holds_a_place() || self.bowling.insert(number);
            at.require(is_once, || Fault::BowlerTwice(bowler.name.quote()))?;
        }
        let (given, wanted) = (line.games.len(), rules.games);
        at.require(given == wanted, || Fault::GameCount { given, wanted })?;
        let fits = |&game: &Game| (game == Game::Vacant) == line.bowler.is_none();
        at.require(line.games.iter().flatten().all(fits), || Fault::WrongKindOfGame)?;
        for (game, entry) in line.games.iter().enumerate() {
            let Some(Game::Incomplete { score, frames_missed }) = *entry else { continue };
            let (given, most) =
                (score.pins(), BEST_FRAME * u32::from(FRAMES.saturating_sub(frames_missed)));
            at.require(given <= most, || Fault::ImpossibleIncomplete {
                game,
                frames_missed,
                most,
                given,
            })?;
        }
        let is_by_team = matches!(rules.handicap, Handicap::TeamDifference { .. });
        at.require(line.handicap.is_none() || !is_by_team, || Fault::HandicapOfTeam)
    }

    fn team(&mut self, name: &'a Label, at: Location) -> Result<usize, SeasonError> {
        let number = self.registers.teams.add(name, None).map_err(|fault| at.blame(fault))?;
        at.require(number < MAX_TEAMS, || Fault::TooManyTeams)?;
        Ok(number)
    }

    fn bowler(&mut self, bowler: &'a Person, at: Location) -> Result<usize, SeasonError> {
        at.require(!bowler.is_erased(), || Fault::Erased)?;
        let added = self.registers.bowlers.add(&bowler.name, bowler.reference.as_ref());
        let number = added.map_err(|fault| at.blame(fault))?;
        at.require(number < MAX_BOWLERS, || Fault::TooManyBowlers)?;
        Ok(number)
    }
}

/// How many places `side` has, which must be as many in every game as the match's `first` side has.
fn count_places(side: &Side, first: &Side, rules: &Rules) -> Result<usize, Fault> {
    let count = side.places(0).count();
    for game in 1..rules.games {
        let places = side.places(game).count();
        if places != count {
            return Err(Fault::UnevenGames { first: count, game: game + 1, places });
        }
    }
    let wanted = first.places(0).count();
    if count == 0 {
        return Err(Fault::EmptyLineup);
    }
    if count != wanted {
        // Padding the other side would turn one shared place into two, and change the winner.
        let longer = if count > wanted { side } else { first };
        let bowled_some_games =
            |line: &Line| (1..rules.games).any(|game| line.took_part(game) != line.took_part(0));
        if longer.lineup.iter().any(bowled_some_games) {
            return Err(Fault::UnmarkedSubstitute(wanted, count));
        }
        return Err(Fault::ShortSide(wanted, count));
    }
    if count > MAX_PLACES { Err(Fault::TooManyPlaces) } else { Ok(count) }
}

fn check_has_enough_places(side: &Side, best: usize, rules: &Rules) -> Result<(), Fault> {
    (0..rules.games).try_for_each(|game| match side.places(game).count() {
        places if places < best => Err(Fault::TooFewPlaces { best, places, game: game + 1 }),
        places if places > MAX_PLACES => Err(Fault::TooManyPlaces),
        _ => Ok(()),
    })
}

/// The line and the game.
fn first_change_of_place(side: &Side, rules: &Rules) -> Option<(usize, usize)> {
    let mut held = vec![None; side.lineup.len()];
    for game in 0..rules.games {
        for (place, line) in side.places(game).enumerate() {
            if *held[line].get_or_insert(place) != place {
                return Some((line, game));
            }
        }
    }
    None
}
