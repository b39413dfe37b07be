//! A side's totals and points.

use serde_json::{Value, json};

use super::{League, list, number};

/// What a side adds to the standings.
pub struct Night {
    /// The one that it counts in.
    pub week: usize,
    pub team: Value,
    pub opponent: Value,
    pub won: f64,
    pub lost: f64,
    pub unearned: f64,
    /// Pins and pins with handicap, in the games that it did not forfeit.
    pub games: Vec<[i64; 2]>,
}

/// One place in one game.
#[derive(Clone)]
struct Place {
    line: usize,
    is_bowling: bool,
    pins: i64,
    average: i64,
    handicap: i64,
}

/// What a team or a place brings to a game or a series.
#[derive(Clone, Copy, Default)]
struct Effort {
    contends: bool,
    pins: i64,
    total: i64,
    /// What must reach the target.
    earning: i64,
    target: i64,
}

fn series(games: &[Effort]) -> Effort {
    Effort {
        contends: games.iter().any(|game| game.contends),
        pins: games.iter().map(|game| game.pins).sum(),
        total: games.iter().map(|game| game.total).sum(),
        earning: games.iter().map(|game| game.earning).sum(),
        target: games.iter().map(|game| game.target).sum(),
    }
}

fn sum(places: &[Place], figure: impl Fn(&Place) -> i64) -> i64 {
    places.iter().map(figure).sum()
}

impl Night {
    fn contest(&mut self, stake: f64, [us, them]: [Effort; 2], teams: [Effort; 2]) {
        let are_both_empty = !us.contends && !them.contends;
        let [us, them] = if are_both_empty && teams[0].contends && teams[1].contends {
            teams
        } else {
            [us, them]
        };
        if !us.contends {
            self.lost += stake;
        } else if them.contends {
            let share = ((us.total - them.total).signum() + 1) as f64 / 2.0;
            self.won += stake * share;
            self.lost += stake * (1.0 - share);
        } else if us.earning >= us.target {
            self.won += stake;
        } else {
            self.unearned += stake;
        }
    }
}

impl League<'_> {
    /// The side's answer, and what it adds to the standings. A bye has no opponent.
    pub fn side(&self, week: usize, side: &Value, opponent: Option<&Value>) -> (Value, Night) {
        let opponent = opponent.unwrap_or(&Value::Null);
        let mut night = Night {
            week: side["makeup"].as_u64().map_or(week, |from| from as usize - 1),
            team: side["team"].clone(),
            opponent: opponent["team"].clone(),
            won: 0.0,
            lost: 0.0,
            unearned: 0.0,
            games: Vec::new(),
        };
        let (mut lineup, ours) = self.lineup(week, side);
        let (_, theirs) = self.lineup(week, opponent);
        for (index, line) in
            lineup.iter_mut().enumerate().filter(|_| self.rule("best_scores").is_some())
        {
            let counts = |places: &Vec<Place>| {
                self.is_legal(places) && self.counted(places).iter().any(|it| it.line == index)
            };
            line["counted"] = ours.iter().map(counts).collect();
        }

        let (team_games, their_games) =
            (self.team_games(&ours, &theirs), self.team_games(&theirs, &ours));
        let mut contests = vec![("", 1.0, team_games.clone(), their_games.clone())];
        for at in 0..ours[0].len() {
            contests.push((
                "bowler_",
                0.0,
                self.place_games(&ours, at),
                self.place_games(&theirs, at),
            ));
        }
        for (prefix, default, us, them) in contests {
            let stake =
                |of| self.0["rules"][format!("{prefix}{of}_points")].as_f64().unwrap_or(default);
            for game in 0..self.games() {
                night.contest(
                    stake("game"),
                    [us[game], them[game]],
                    [team_games[game], their_games[game]],
                );
            }
            night.contest(
                stake("series"),
                [series(&us), series(&them)],
                [series(&team_games), series(&their_games)],
            );
        }
        if let Some(points) = side["points"].as_f64() {
            night.lost += night.won + night.unearned - points;
            (night.won, night.unearned) = (points, 0.0);
        }
        night.won += side["bonus_points"].as_f64().unwrap_or(0.0);

        let counted = team_games.iter().filter(|game| game.contends);
        night.games = counted.map(|game| [game.pins, game.total]).collect();
        let totals: Value = team_games.iter().map(|game| game.total).collect();
        let handicaps: Value =
            ours.iter().zip(&theirs).map(|(us, them)| self.team_handicap(us, them)).collect();
        let mut answer = json!({"team": side["team"], "points": number(night.won), "totals": totals,
                            "handicaps": handicaps, "lineup": lineup});
        if let Some(week) = side.get("makeup") {
            answer["makeup"] = week.clone();
        }
        (answer, night)
    }

    /// The scored lines, and the places in each game.
    fn lineup(&self, week: usize, side: &Value) -> (Vec<Value>, Vec<Vec<Place>>) {
        let lines = list(&side["lineup"]);
        let scored: Vec<_> = lines.iter().map(|line| self.line(week, line)).collect();
        let places = |game: usize| {
            let place = |(index, (line, scored)): (usize, (&Value, &Value))| {
                Some(Place {
                    line: index,
                    is_bowling: line["games"][game].is_number() || line["games"][game].is_object(),
                    pins: scored["scores"][game].as_i64()?,
                    average: scored["average"].as_i64()?,
                    handicap: self.handicap_of(
                        line,
                        &line["games"][game],
                        scored["average"].as_i64()?,
                    ),
                })
            };
            lines.iter().zip(&scored).enumerate().filter_map(place).collect()
        };
        let games = (0..self.games()).map(places).collect();
        (scored, games)
    }

    /// Those that fewer than `best_scores` others beat.
    fn best(&self, places: &[Place], merit: impl Fn(&Place) -> (bool, i64)) -> Vec<Place> {
        let beats = |a: &Place, b: &Place| (merit(a), b.line) > (merit(b), a.line);
        let beaten_by = |place: &Place| places.iter().filter(|other| beats(other, place)).count();
        let count = self.rule("best_scores").map_or(usize::MAX, |count| count as usize);
        places.iter().filter(|place| beaten_by(place) < count).cloned().collect()
    }

    fn counted(&self, places: &[Place]) -> Vec<Place> {
        self.best(places, |place| (place.is_bowling, place.pins + place.handicap))
    }

    fn is_legal(&self, places: &[Place]) -> bool {
        let default = match self.counted(places).len() {
            0 => return false,
            1 | 2 => 1,
            3 | 4 => 2,
            _ => 3,
        };
        sum(places, |place| place.is_bowling.into()) >= self.rule("legal_lineup").unwrap_or(default)
    }

    fn target(&self, place: &Place) -> i64 {
        (place.average - self.rule("earn_margin").unwrap_or(10)).max(0)
    }

    fn team_handicap(&self, us: &[Place], them: &[Place]) -> i64 {
        if self.0["rules"]["handicap_by"] == "team_difference" {
            self.handicap_for_gap(sum(them, |it| it.average) - sum(us, |it| it.average))
        } else {
            sum(&self.counted(us), |place| place.handicap)
        }
    }

    fn team_games(&self, ours: &[Vec<Place>], theirs: &[Vec<Place>]) -> Vec<Effort> {
        let game = |(us, them): (&Vec<Place>, &Vec<Place>)| {
            let target = sum(&self.best(us, |it| (true, self.target(it))), |it| self.target(it));
            if !self.is_legal(us) {
                return Effort { target, ..Effort::default() };
            }
            let handicap = self.team_handicap(us, them);
            let pins = sum(&self.counted(us), |place| place.pins);
            let earning = sum(&self.best(us, |it| (it.is_bowling, it.pins)), |it| it.pins);
            Effort { contends: true, pins, total: pins + handicap, earning, target }
        };
        ours.iter().zip(theirs).map(game).collect()
    }

    fn place_games(&self, games: &[Vec<Place>], at: usize) -> Vec<Effort> {
        let game = |places: &Vec<Place>| {
            let Some(place) = places.get(at) else { return Effort::default() };
            let target = self.target(place);
            if !self.is_legal(places) {
                return Effort { target, ..Effort::default() };
            }
            Effort {
                contends: place.is_bowling,
                pins: place.pins,
                total: place.pins + place.handicap,
                earning: place.pins,
                target,
            }
        };
        games.iter().map(game).collect()
    }
}
