//! Each bowler's games so far, and the average and handicap that follow from them.

use std::collections::BTreeMap;

use super::names::Register;
use super::{Earlier, Entry, Game, Highs, Line, Person, Rules, Score, Total};
use crate::engine::bowling::FRAMES;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bowler {
    /// Under their latest name.
    pub person: Person,
    /// The one that they had the most matches for, and the latest of those in a tie. It is an index
    /// into [`Results::teams`](super::Results::teams).
    pub team: Option<usize>,
    pub games: u32,
    pub pins: u32,
    pub highs: Highs,
    /// These four are for the coming week. They are `None` while nothing gives an average.
    pub average: Option<u32>,
    pub handicap: Option<u32>,
    pub absent_score: Option<u32>,
    pub absent_handicap: Option<u32>,
    entering_average: Option<Score>,
    /// By team.
    matches: BTreeMap<usize, usize>,
    /// The latest week that they were in, with the average that all of its matches use.
    in_week: Option<(usize, u32)>,
    /// `pins` as it stood before each game whose score is known.
    pins_before: Vec<u32>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LineResult {
    /// An index into [`Results::bowlers`](super::Results::bowlers). `None` is a vacant line.
    pub bowler: Option<usize>,
    pub average: u32,
    /// That of its absent games if it has no other kind.
    pub handicap: u32,
    pub(super) absent_handicap: u32,
    /// Without handicap. `None` where the line was not in the lineup.
    pub scores: Vec<Option<u16>>,
    /// Under `best_scores`, whether it counted for its side in each game.
    pub counted: Option<Vec<bool>>,
}

pub(super) struct Roster<'a> {
    rules: &'a Rules,
    register: &'a Register<'a>,
    pub bowlers: Vec<Bowler>,
}

impl<'a> Roster<'a> {
    pub fn new(rules: &'a Rules, register: &'a Register, listed: &[Entry]) -> Self {
        let bowlers = listed.iter().map(|entry| Bowler::new(entry, rules)).collect();
        Self { rules, register, bowlers }
    }

    /// Scores `line` from the earlier weeks, and then adds it to its bowler's figures.
    pub fn bowl(&mut self, line: &Line, team: usize, week: usize) -> LineResult {
        let rules = self.rules;
        let Some(person) = &line.bowler else { return LineResult::new(line, None, None, rules) };
        let index = self.enrol(person);
        let bowler = &mut self.bowlers[index];
        let this_week = bowler.in_week.filter(|&(latest, _)| latest == week);
        let before = this_week.map(|(_, average)| average).or(bowler.average);
        let bowled = line.games.iter().map(|game| match game {
            Some(Game::Bowled(score)) => Some(score.pins()),
            _ => None,
        });
        bowled.clone().flatten().for_each(|pins| bowler.add(pins));
        bowler.settle(rules);
        // A newcomer's average is now that match's own.
        let average = before.or(bowler.average);
        bowler.in_week = average.map(|average| (week, average));
        let result = LineResult::new(line, Some(index), average, rules);
        bowler.highs.add(bowled.map(|pins| Some(Total::new(pins?, result.handicap))));
        if line.holds_a_place() {
            *bowler.matches.entry(team).or_default() += 1;
            if bowler.matches.values().all(|&count| count <= bowler.matches[&team]) {
                bowler.team = Some(team);
            }
        }
        result
    }

    fn enrol(&mut self, person: &Person) -> usize {
        let index = self.register.number(&person.name, person.reference.as_ref());
        if let Some(bowler) = self.bowlers.get_mut(index) {
            bowler.person.name.clone_from(&person.name);
        } else {
            let entry = Entry { bowler: person.clone(), entering_average: None, earlier: None };
            self.bowlers.push(Bowler::new(&entry, self.rules));
        }
        index
    }
}

impl Bowler {
    fn new(entry: &Entry, rules: &Rules) -> Self {
        let mut bowler = Self {
            person: entry.bowler.clone(),
            team: None,
            games: 0,
            pins: 0,
            highs: Highs::default(),
            average: None,
            handicap: None,
            absent_score: None,
            absent_handicap: None,
            entering_average: entry.entering_average,
            matches: BTreeMap::new(),
            in_week: None,
            pins_before: Vec::new(),
        };
        match &entry.earlier {
            Some(Earlier::Carried { pins, games }) => {
                bowler.pins = *pins as u32;
                bowler.games = *games as u32;
            }
            Some(Earlier::Scores(scores)) => {
                scores.iter().for_each(|score| bowler.add(score.pins()))
            }
            None => {}
        }
        bowler.settle(rules);
        bowler
    }

    fn add(&mut self, pins: u32) {
        self.pins_before.push(self.pins);
        self.pins += pins;
        self.games += 1;
    }

    fn settle(&mut self, rules: &Rules) {
        let known = self.pins_before.len();
        let own = match rules.average_of_last {
            Some(last) if known > last => {
                Some((self.pins - self.pins_before[known - last]) / last as u32)
            }
            _ => self.pins.checked_div(self.games),
        };
        self.average = match self.entering_average {
            Some(entering) if self.games < rules.entering_games => Some(entering.pins()),
            _ => own.or(rules.newcomer_average),
        };
        self.handicap = self.average.map(|average| rules.bowler_handicap(average));
        self.absent_score = self.average.map(|average| rules.absent_score(average));
        self.absent_handicap = self.handicap.map(|own| rules.absent_handicap.unwrap_or(own));
    }
}

impl LineResult {
    fn new(line: &Line, bowler: Option<usize>, own_average: Option<u32>, rules: &Rules) -> Self {
        let average = line.average.map(Score::pins).or(own_average).unwrap_or(rules.vacancy);
        let absent = rules.absent_score(average);
        let pins = |game| match game {
            Game::Bowled(score) => score.pins(),
            Game::Incomplete { score, frames_missed } => {
                score.pins() + absent * u32::from(frames_missed) / u32::from(FRAMES)
            }
            Game::Absent => absent,
            Game::Vacant => average,
        };
        let handicap = |fixed: Option<u32>| {
            line.handicap.map(Score::pins).or(fixed).unwrap_or(rules.bowler_handicap(average))
        };
        let is_absent =
            line.holds_a_place() && line.games.iter().flatten().all(|&game| game == Game::Absent);
        Self {
            bowler,
            average,
            handicap: handicap(match bowler {
                None => rules.vacancy_handicap,
                Some(_) => rules.absent_handicap.filter(|_| is_absent),
            }),
            absent_handicap: handicap(rules.absent_handicap),
            counted: rules.best_scores.map(|_| vec![false; line.games.len()]),
            scores: line.games.iter().map(|&game| Some(pins(game?) as u16)).collect(),
        }
    }
}
