//! League seasons, as requests.

#![allow(dead_code, reason = "each test crate and benchmark uses a part of this")]

use std::ops::{Range, RangeInclusive};

use alley::engine::league::{MAX_GAMES, MAX_PLACES, MAX_TEAMS};
use std::collections::HashSet;

use fastrand::Rng;
use serde_json::{Value, json};

/// A small season under any rules, which is full of ties, forfeits, byes, substitutes and overrides.
pub fn random(rng: &mut Rng) -> Value {
    Dice {
        games: rng.usize(1..=4),
        places: rng.usize(1..=5),
        // Scores that hardly differ make ties.
        scores: if rng.bool() { 0..=300 } else { 150..=151 },
        by_difference: rng.u8(..4) == 0,
        is_rolling: rng.u8(..3) == 0,
        has_best_scores: rng.u8(..4) == 0,
        rng: rng.fork(),
    }
    .season()
}

/// What the parts of a random season must agree on.
struct Dice {
    games: usize,
    places: usize,
    scores: RangeInclusive<u32>,
    by_difference: bool,
    is_rolling: bool,
    /// It gives way to `by_difference`.
    has_best_scores: bool,
    rng: Rng,
}

impl Dice {
    fn one_in(&mut self, times: u8) -> bool {
        self.rng.u8(..times) == 0
    }

    fn score(&mut self) -> u32 {
        self.rng.u32(self.scores.clone())
    }

    /// Gives `object` the field one time in so many.
    fn maybe(&mut self, times: u8, object: &mut Value, field: &str, range: RangeInclusive<u32>) {
        self.maybe_fraction(times, object, field, range, 1);
    }

    fn maybe_fraction(
        &mut self,
        times: u8,
        object: &mut Value,
        field: &str,
        range: RangeInclusive<u32>,
        parts: u32,
    ) {
        if self.one_in(times) {
            let count = self.rng.u32(range);
            object[field] =
                if parts == 1 { json!(count) } else { json!(f64::from(count) / f64::from(parts)) };
        }
    }

    fn season(&mut self) -> Value {
        let mut teams: Vec<_> = (0..self.rng.usize(1..=5)).map(|team| format!("T{team}")).collect();
        let squad = self.places * 2 + 2;
        let mut people: Vec<_> = (0..teams.len() * squad).collect();
        let bowlers: Value = people.iter().step_by(3).map(|&person| self.bowler(person)).collect();
        let mut season = json!({"rules": self.rules(), "bowlers": bowlers});
        if self.rng.bool() {
            let has_divisions = self.rng.bool();
            let listing = |name: &str| {
                let mut team = json!({"name": name});
                if has_divisions {
                    team["division"] = self.rng.choice(["East", "West"]).into();
                }
                team
            };
            season["teams"] =
                teams.iter().map(String::as_str).chain(["Idle"]).map(listing).collect();
        }
        let mut has_bowled = HashSet::new();
        let weeks = (1..=self.rng.usize(1..=6)).map(|number| {
            let mut pick = |dice: &mut Self, count: usize| {
                dice.rng.shuffle(&mut teams);
                dice.rng.shuffle(&mut people);
                let sides = teams.iter().take(count).zip(people.chunks(squad));
                sides.map(|(team, people)| dice.side(team, people)).collect::<Vec<_>>()
            };
            let count = if self.one_in(4) { self.rng.usize(1..=5) } else { 5 };
            let sides = pick(self, count);
            has_bowled.extend(sides.iter().map(|side| (side["team"].to_string(), number)));
            let mut week = week(&sides);
            let (mut makeup, from) = (pick(self, 2), self.rng.usize(1..=number));
            makeup.retain(|side| has_bowled.insert((side["team"].to_string(), from)));
            if !makeup.is_empty() {
                makeup.iter_mut().for_each(|side| side["makeup"] = from.into());
                week["matches"].as_array_mut().unwrap().insert(self.rng.usize(..=1), makeup.into());
            }
            week
        });
        season["weeks"] = weeks.collect();
        season
    }

    fn rules(&mut self) -> Value {
        let mut object = json!({});
        let rules = &mut object;
        if self.games != 3 {
            rules["games"] = self.games.into();
        }
        if self.by_difference {
            rules["handicap_by"] = "team_difference".into();
        } else {
            if !self.one_in(3) {
                rules["basis"] = self.rng.u32(140..=240).into();
                self.maybe(3, rules, "absent_handicap", 0..=9);
                self.maybe(3, rules, "vacancy_handicap", 0..=9);
            }
            if self.has_best_scores {
                rules["best_scores"] = self.rng.usize(1..=self.places).into();
            } else {
                self.maybe_fraction(2, rules, "bowler_game_points", 0..=3, 2);
                self.maybe_fraction(2, rules, "bowler_series_points", 0..=3, 2);
            }
        }
        if self.by_difference || rules.get("basis").is_some() {
            self.maybe(2, rules, "percent", 50..=110);
            self.maybe_fraction(3, rules, "percent", 5000..=11000, 100);
            self.maybe(3, rules, "max_handicap", 1..=80);
        }
        if self.is_rolling {
            rules["average_of_last"] = self.rng.u32(1..=6).into();
        }
        match self.rng.u8(..3) {
            0 => self.maybe(2, rules, "absent_minus", 0..=40),
            1 => self.maybe(2, rules, "absent_percent", 50..=100),
            _ => self.maybe(2, rules, "absent_score", self.scores.clone()),
        }
        self.maybe(2, rules, "entering_games", 1..=9);
        self.maybe(3, rules, "newcomer_average", self.scores.clone());
        self.maybe(2, rules, "vacancy", self.scores.clone());
        self.maybe(2, rules, "legal_lineup", 0..=self.places as u32);
        self.maybe(2, rules, "earn_margin", 0..=2);
        self.maybe_fraction(2, rules, "game_points", 1..=4, 2);
        self.maybe_fraction(2, rules, "series_points", 0..=4, 2);
        if self.rng.bool() {
            rules["tie_break"] =
                self.rng.choice(["pins_with_handicap", "pins", "none", "head_to_head"]).into();
        }
        if self.one_in(3) {
            rules["segments"] = json!([1, self.rng.u8(2..=3), self.rng.u8(4..=7)]);
        }
        object
    }

    /// Every other person has a ref, and goes by any of a few names.
    fn person(&mut self, person: usize, name_field: &str) -> Value {
        if person.is_multiple_of(2) {
            json!({name_field: format!("B{person}")})
        } else {
            json!({name_field: self.rng.choice(["Sam", "Kim", "Lee"]), "ref": format!("r{person}")})
        }
    }

    fn bowler(&mut self, person: usize) -> Value {
        let mut bowler = self.person(person, "name");
        self.maybe(2, &mut bowler, "entering_average", self.scores.clone());
        let earlier: Vec<_> = (0..self.rng.u8(1..=7)).map(|_| self.score()).collect();
        if self.one_in(3) {
            bowler["earlier_scores"] = earlier.into();
        } else if !self.is_rolling && self.rng.bool() {
            bowler["carried"] =
                json!({"pins": earlier.iter().sum::<u32>(), "games": earlier.len()});
        }
        bowler
    }

    /// `people` has a starter and a substitute for each place, and then two more.
    fn side(&mut self, team: &str, people: &[usize]) -> Value {
        let mut lineup = Vec::new();
        if self.has_best_scores && !self.by_difference && self.rng.bool() {
            let held = self.rng.usize(..self.games)..self.games;
            lineup.push(self.line(people[2 * self.places], held));
        }
        for pair in people.chunks(2).take(self.places) {
            let change = if self.one_in(4) { self.rng.usize(1..=self.games) } else { self.games };
            lineup.push(self.line(pair[0], 0..change));
            if change < self.games {
                lineup.push(self.line(pair[1], change..self.games));
            }
        }
        let mut side = json!({"team": team, "lineup": lineup});
        self.maybe_fraction(10, &mut side, "points", 0..=2, 4);
        self.maybe_fraction(10, &mut side, "bonus_points", 0..=9, 4);
        side
    }

    fn line(&mut self, person: usize, held: Range<usize>) -> Value {
        let is_vacant = self.one_in(8);
        let mut line =
            if is_vacant { json!({"vacant": true}) } else { self.person(person, "bowler") };
        if !is_vacant || held.len() < self.games {
            let entries = (0..self.games).map(|game| match (held.contains(&game), is_vacant) {
                (false, _) => Value::Null,
                (true, true) => json!("vacant"),
                (true, false) => self.game(),
            });
            line["games"] = entries.collect();
        }
        self.maybe(10, &mut line, "average", self.scores.clone());
        if !self.by_difference {
            self.maybe(12, &mut line, "handicap", 0..=100);
        }
        line
    }

    fn game(&mut self) -> Value {
        let frames = self.rng.u32(1..=9);
        match self.rng.u8(..12) {
            0 | 1 => json!("absent"),
            2 => json!({"incomplete": self.score()}),
            3 => json!({"incomplete": self.score() * (10 - frames) / 10, "frames_missed": frames}),
            _ => json!(self.score()),
        }
    }
}

/// As many teams, places and games as a week can have, under names of about `name_length` letters.
pub fn full(weeks: usize, name_length: usize) -> Value {
    let padding = "語".repeat(name_length);
    let side = |team| {
        let line = |place| json!({"bowler": format!("{padding}{team}-{place}"), "games": vec![200 + team; MAX_GAMES]});
        json!({"team": format!("{padding}{team}"), "lineup": (0..MAX_PLACES).map(line).collect::<Value>()})
    };
    let sides: Vec<_> = (0..MAX_TEAMS).map(side).collect();
    json!({"rules": {"games": MAX_GAMES, "basis": 300}, "weeks": vec![week(&sides); weeks]})
}

fn week(sides: &[Value]) -> Value {
    json!({"matches": sides.chunks(2).collect::<Vec<_>>()})
}
