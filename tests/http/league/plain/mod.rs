//! A second implementation, written from `docs/league.md` alone. It works every average out afresh
//! from the request, and takes the request to be valid.

mod bowlers;
mod matches;
mod standings;

use serde_json::{Value, json};

pub fn results(season: &Value) -> Value {
    let league = League(season);
    let mut weeks = Vec::new();
    let mut nights = Vec::new();
    for (week, bowled) in league.weeks().iter().enumerate() {
        let mut matches = Vec::new();
        for pair in list(&bowled["matches"]) {
            let (answers, scored): (Vec<_>, Vec<_>) = (0..list(pair).len())
                .map(|index| league.side(week, &pair[index], pair.get(1 - index)))
                .unzip();
            matches.push(answers);
            nights.extend(scored);
        }
        weeks.push(json!({"matches": matches}));
    }
    let vacancy = league.vacancy();
    json!({"standings": league.standings(&nights, 0..weeks.len()), "segments": league.segments(&nights),
           "bowlers": league.bowlers(), "weeks": weeks,
           "vacancy": {"score": vacancy, "handicap": league.rule("vacancy_handicap").unwrap_or(league.handicap(vacancy))}})
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn sides(weeks: &[Value]) -> impl Iterator<Item = &Value> {
    weeks.iter().flat_map(|week| list(&week["matches"])).flat_map(list)
}

struct League<'a>(&'a Value);

impl League<'_> {
    fn weeks(&self) -> &[Value] {
        list(&self.0["weeks"])
    }

    fn rule(&self, name: &str) -> Option<i64> {
        self.0["rules"][name].as_i64()
    }

    fn games(&self) -> usize {
        self.rule("games").unwrap_or(3) as usize
    }

    fn vacancy(&self) -> i64 {
        self.rule("vacancy").unwrap_or(120)
    }

    fn handicap(&self, average: i64) -> i64 {
        self.rule("basis").map_or(0, |basis| self.handicap_for_gap(basis - average))
    }

    fn handicap_for_gap(&self, pins: i64) -> i64 {
        let percent = self.0["rules"]["percent"].as_f64().unwrap_or(100.0);
        let handicap = pins.max(0) * (percent * 100.0).round() as i64 / 10_000;
        handicap.min(self.rule("max_handicap").unwrap_or(i64::MAX))
    }

    fn absent_score(&self, average: i64) -> i64 {
        (self.rule("absent_score"))
            .or(self.rule("absent_percent").map(|percent| average * percent / 100))
            .unwrap_or((average - self.rule("absent_minus").unwrap_or(10)).max(0))
    }
}

fn number(float: f64) -> Value {
    if float.fract() == 0.0 { json!(float as i64) } else { json!(float) }
}

/// Each night is the games that count, as pins and pins with handicap.
fn add_high_scores(row: &mut Value, nights: &[Vec<[i64; 2]>], games: usize) {
    for (at, suffix) in ["", "_with_handicap"].iter().enumerate() {
        let whole = nights.iter().filter(|night| night.len() == games);
        let series = whole.map(|night| night.iter().map(|game| game[at]).sum::<i64>());
        row[format!("high_series{suffix}")] = series.max().into();
        row[format!("high_game{suffix}")] =
            nights.iter().flatten().map(|game| game[at]).max().into();
    }
}
