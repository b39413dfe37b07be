//! League seasons, as requests.

#![allow(dead_code, reason = "each test crate and benchmark uses a part of this")]

use alley::engine::league::{MAX_GAMES, MAX_PLACES, MAX_TEAMS};
use fastrand::Rng;
use serde_json::{Value, json};

/// A small season that is full of ties, forfeits, byes, substitutes and overrides.
pub fn random(rng: &mut Rng) -> Value {
    let games = rng.usize(1..=4);
    let size = rng.usize(1..=3);
    let mut teams: Vec<_> = (0..rng.usize(1..=6)).collect();
    let mut names: Vec<_> = (0..teams.len() * size + 2).map(|index| format!("B{index}")).collect();
    // Scores that hardly differ make ties.
    let scores = if rng.bool() { 0..=300 } else { 150..=151 };
    let score = |rng: &mut Rng| rng.u32(scores.clone());

    let mut rules = json!({
        "games": games, "entering_games": rng.u32(1..=9), "absent_minus": rng.u32(0..=20),
        "vacancy": score(rng), "legal_lineup": rng.usize(0..=size),
        "game_points": f64::from(rng.u8(1..=4)) / 2.0, "series_points": f64::from(rng.u8(0..=4)) / 2.0,
    });
    rules["earn_margin"] = rules["absent_minus"].clone();
    if rng.bool() {
        rules["basis"] = rng.u32(140..=240).into();
        rules["percent"] = rng.u32(50..=110).into();
    }
    let bowlers: Vec<_> = (names.iter().step_by(2))
        .map(|name| json!({"name": name, "entering_average": score(rng)}))
        .collect();

    let game = |rng: &mut Rng| match rng.u8(..10) {
        0 | 1 => json!("absent"),
        2 => json!({"incomplete": score(rng)}),
        _ => json!(score(rng)),
    };
    let line = |rng: &mut Rng, name: &String| {
        let mut line = match rng.u8(..8) {
            0 => json!({"vacant": true}),
            _ => json!({"bowler": name, "games": (0..games).map(|_| game(rng)).collect::<Value>()}),
        };
        line["average"] = (rng.u8(..10) == 0).then(|| score(rng)).into();
        line
    };
    let weeks = (0..rng.usize(1..=8)).map(|_| {
        rng.shuffle(&mut teams);
        rng.shuffle(&mut names);
        let sides = teams.iter().zip(names.chunks(size)).map(|(team, names)| {
            let lineup: Value = names.iter().map(|name| line(rng, name)).collect();
            let points = (rng.u8(..10) == 0).then(|| f64::from(rng.u8(..=2)) / 4.0);
            json!({"team": format!("T{team}"), "lineup": lineup, "points": points})
        });
        week(&sides.collect::<Vec<_>>())
    });
    json!({"rules": rules, "bowlers": bowlers, "weeks": weeks.collect::<Value>()})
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
