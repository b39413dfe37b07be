//! A side's totals and points.

use serde_json::{Value, json};

use super::{League, list, number};

/// What a side adds to the standings.
pub struct Night {
    pub week: usize,
    pub team: Value,
    pub won: f64,
    pub lost: f64,
    pub unearned: f64,
    /// Pins and pins with handicap, in the games that it did not forfeit.
    pub games: Vec<[i64; 2]>,
}

/// One place in one game.
struct Place {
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
    target: i64,
}

fn series(games: &[Effort]) -> Effort {
    Effort {
        contends: games.iter().any(|game| game.contends),
        pins: games.iter().map(|game| game.pins).sum(),
        total: games.iter().map(|game| game.total).sum(),
        target: games.iter().map(|game| game.target).sum(),
    }
}

fn sum(places: &[Place], figure: impl Fn(&Place) -> i64) -> i64 {
    places.iter().map(figure).sum()
}

impl Night {
    fn contest(&mut self, stake: f64, us: Effort, them: Effort) {
        if !us.contends {
            self.lost += stake;
        } else if them.contends {
            let share = ((us.total - them.total).signum() + 1) as f64 / 2.0;
            self.won += stake * share;
            self.lost += stake * (1.0 - share);
        } else if us.pins >= us.target {
            self.won += stake;
        } else {
            self.unearned += stake;
        }
    }
}

impl League<'_> {
    /// The side's answer, and what it adds to the standings. A bye has no opponent.
    pub fn side(&self, week: usize, side: &Value, opponent: Option<&Value>) -> (Value, Night) {
        let team = side["team"].clone();
        let mut night = Night { week, team, won: 0.0, lost: 0.0, unearned: 0.0, games: Vec::new() };
        let (lineup, ours) = self.lineup(week, side);
        let (_, theirs) = self.lineup(week, opponent.unwrap_or(&Value::Null));

        let team_games = self.team_games(&ours, &theirs);
        let mut contests = vec![("", 1.0, team_games.clone(), self.team_games(&theirs, &ours))];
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
                night.contest(stake("game"), us[game], them[game]);
            }
            night.contest(stake("series"), series(&us), series(&them));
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
        let answer = json!({"team": side["team"], "points": number(night.won), "totals": totals,
                            "handicaps": handicaps, "lineup": lineup});
        (answer, night)
    }

    /// The scored lines, and the places in each game.
    fn lineup(&self, week: usize, side: &Value) -> (Vec<Value>, Vec<Vec<Place>>) {
        let lines = list(&side["lineup"]);
        let scored: Vec<_> = lines.iter().map(|line| self.line(week, line)).collect();
        let places = |game: usize| {
            let place = |(line, scored): (&Value, &Value)| {
                Some(Place {
                    is_bowling: line["games"][game].is_number() || line["games"][game].is_object(),
                    pins: scored["scores"][game].as_i64()?,
                    average: scored["average"].as_i64()?,
                    handicap: scored["handicap"].as_i64()?,
                })
            };
            lines.iter().zip(&scored).filter_map(place).collect()
        };
        let games = (0..self.games()).map(places).collect();
        (scored, games)
    }

    fn is_legal(&self, places: &[Place]) -> bool {
        let default = match places.len() {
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
            sum(us, |place| place.handicap)
        }
    }

    fn team_games(&self, ours: &[Vec<Place>], theirs: &[Vec<Place>]) -> Vec<Effort> {
        let game = |(us, them): (&Vec<Place>, &Vec<Place>)| {
            let target = sum(us, |place| self.target(place));
            if !self.is_legal(us) {
                return Effort { target, ..Effort::default() };
            }
            let handicap = self.team_handicap(us, them);
            let pins = sum(us, |place| place.pins);
            Effort { contends: true, pins, total: pins + handicap, target }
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
                target,
            }
        };
        games.iter().map(game).collect()
    }
}
