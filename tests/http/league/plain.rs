//! A second implementation, which works every average out afresh from the request.

use serde_json::{Value, json};

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn sides(weeks: &[Value]) -> impl Iterator<Item = &Value> {
    weeks.iter().flat_map(|week| list(&week["matches"])).flat_map(list)
}

/// Every rule but `basis` and `percent` must be given.
pub fn results(season: &Value) -> Value {
    let league = League(season);
    let mut weeks = Vec::new();
    let mut rows: Vec<(Value, [f64; 5])> = Vec::new();
    for (past, week) in list(&season["weeks"]).iter().enumerate() {
        let mut matches = Vec::new();
        for pair in list(&week["matches"]) {
            let mut answers = Vec::new();
            for (index, side) in list(pair).iter().enumerate() {
                let (answer, figures) = league.side(past, side, &pair[1 - index]);
                answers.push(answer);
                match rows.iter_mut().find(|(team, _)| *team == side["team"]) {
                    Some((_, sums)) => *sums = std::array::from_fn(|at| sums[at] + figures[at]),
                    None => rows.push((side["team"].clone(), figures)),
                }
            }
            matches.push(answers);
        }
        weeks.push(json!({"matches": matches}));
    }

    let merit = |figures: &[f64; 5]| figures[0] * 1e9 + figures[4];
    rows.sort_by(|(_, a), (_, b)| merit(b).total_cmp(&merit(a)));
    let standings = rows.iter().map(|(team, figures)| {
        let place = 1 + rows.iter().filter(|(_, other)| merit(other) > merit(figures)).count();
        let [won, lost, unearned, pins, with_handicap] = figures.map(number);
        json!({"place": place, "team": team, "won": won, "lost": lost, "unearned": unearned,
               "pins": pins, "pins_with_handicap": with_handicap})
    });

    let listed = list(&season["bowlers"]).iter().map(|bowler| &bowler["name"]);
    let mut names = Vec::new();
    for name in listed.chain(league.lines(weeks.len()).map(|line| &line["bowler"])) {
        if name.is_string() && !names.contains(&name) {
            names.push(name);
        }
    }
    let bowlers: Value = names.iter().map(|name| league.bowler(name, weeks.len())).collect();
    json!({"standings": standings.collect::<Value>(), "bowlers": bowlers, "weeks": weeks})
}

fn number(float: f64) -> Value {
    if float.fract() == 0.0 { json!(float as i64) } else { json!(float) }
}

fn bowled(line: &Value) -> Vec<i64> {
    list(&line["games"]).iter().filter_map(Value::as_i64).collect()
}

fn mean(games: &[i64]) -> Option<i64> {
    games.iter().sum::<i64>().checked_div(games.len() as i64)
}

struct League<'a>(&'a Value);

impl League<'_> {
    fn rule(&self, name: &str) -> i64 {
        self.0["rules"][name].as_i64().unwrap_or(0)
    }

    fn lines(&self, past: usize) -> impl Iterator<Item = &Value> {
        sides(&list(&self.0["weeks"])[..past]).flat_map(|side| list(&side["lineup"]))
    }

    fn nights(&self, name: &Value, past: usize) -> Vec<Vec<i64>> {
        self.lines(past).filter(|line| line["bowler"] == *name).map(bowled).collect()
    }

    fn average(&self, name: &Value, past: usize) -> Option<i64> {
        let games = self.nights(name, past).concat();
        match list(&self.0["bowlers"]).iter().find(|bowler| bowler["name"] == *name) {
            Some(bowler) if (games.len() as i64) < self.rule("entering_games") => {
                bowler["entering_average"].as_i64()
            }
            _ => mean(&games),
        }
    }

    fn handicap(&self, average: i64) -> i64 {
        ((self.rule("basis") - average) * self.rule("percent") / 100).max(0)
    }

    fn bowler(&self, name: &Value, past: usize) -> Value {
        let nights = self.nights(name, past);
        let games = nights.concat();
        let whole = nights.iter().filter(|night| night.len() as i64 == self.rule("games"));
        let average = self.average(name, past);
        json!({"name": name, "games": games.len(), "pins": games.iter().sum::<i64>(),
               "high_game": games.iter().max(), "high_series": whole.map(|night| night.iter().sum::<i64>()).max(),
               "average": average, "handicap": average.map(|average| self.handicap(average))})
    }

    fn line(&self, past: usize, line: &Value) -> Value {
        let average = (line["average"].as_i64())
            .or(self.average(&line["bowler"], past))
            .or(mean(&bowled(line)))
            .unwrap_or(self.rule("vacancy"));
        let score = |game| match &line["games"][game] {
            Value::Null => json!(average),
            Value::String(_) => json!((average - self.rule("absent_minus")).max(0)),
            game => game.get("incomplete").unwrap_or(game).clone(),
        };
        let scores: Value = (0..self.rule("games") as usize).map(score).collect();
        let who = if line["vacant"] == true { "vacant" } else { "bowler" };
        json!({who: line[who], "average": average, "handicap": self.handicap(average), "scores": scores})
    }

    /// For each game and then the series: whether the side bowled, its pins, its pins with
    /// handicap, and the pins that would earn the points.
    fn contests(&self, past: usize, side: &Value) -> Vec<[i64; 4]> {
        let mut contests = Vec::new();
        for game in 0..self.rule("games") as usize {
            let mut sums = [0; 4];
            for line in list(&side["lineup"]) {
                let scored = self.line(past, line);
                let score = scored["scores"][game].as_i64().unwrap();
                sums[0] += i64::from(line["vacant"] != true && line["games"][game] != "absent");
                sums[1] += score;
                sums[2] += score + scored["handicap"].as_i64().unwrap();
                sums[3] += (scored["average"].as_i64().unwrap() - self.rule("absent_minus")).max(0);
            }
            let is_legal = !side.is_null() && sums[0] >= self.rule("legal_lineup");
            contests.push(if is_legal {
                [1, sums[1], sums[2], sums[3]]
            } else {
                [0, 0, 0, sums[3]]
            });
        }
        contests.push(std::array::from_fn(|at| contests.iter().map(|sums| sums[at]).sum()));
        contests
    }

    /// The side's answer, and what it adds to the standings.
    fn side(&self, past: usize, side: &Value, opponent: &Value) -> (Value, [f64; 5]) {
        let ours = self.contests(past, side);
        let (series, games) = ours.split_last().unwrap();
        let mut won = 0.0;
        let mut unearned = 0.0;
        let mut all = 0.0;
        for (index, (us, them)) in ours.iter().zip(self.contests(past, opponent)).enumerate() {
            let rule = if index < games.len() { "game_points" } else { "series_points" };
            let stake = self.0["rules"][rule].as_f64().unwrap();
            all += stake;
            if us[0] > 0 && them[0] > 0 {
                won += stake * ((us[2] - them[2]).signum() + 1) as f64 / 2.0;
            } else if us[0] > 0 && us[1] >= us[3] {
                won += stake;
            } else if us[0] > 0 {
                unearned += stake;
            }
        }
        if let Some(points) = side["points"].as_f64() {
            (won, unearned) = (points, 0.0);
        }
        let totals: Value = games.iter().map(|game| game[2]).collect();
        let lineup: Value =
            list(&side["lineup"]).iter().map(|line| self.line(past, line)).collect();
        let answer = json!({"team": side["team"], "points": number(won), "totals": totals, "lineup": lineup});
        (answer, [won, all - won - unearned, unearned, series[1] as f64, series[2] as f64])
    }
}
