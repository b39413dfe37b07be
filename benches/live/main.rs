//! Live games with full durability. Needs Linux. Name parts to run only those:
//! `cargo bench --bench live -- rolls crowd`.

#[path = "../../tests/support/client.rs"]
mod client;
#[path = "../../tests/support/database.rs"]
mod database;
#[path = "../measure/mod.rs"]
mod measure;
#[path = "../../tests/support/process.rs"]
mod process;

mod bowler;
mod crowd;
mod growth;
mod nights;
mod party;
mod rolls;
mod screens;
mod upgrade;

use std::path::Path;

use client::{Client, path_of};
use database::Database;
use serde_json::json;

/// Four players who knock down four pins each time throw this many balls.
const BALLS_IN_GAME: usize = 80;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(8192).unwrap();
    let named: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_wanted = |part: &str| named.is_empty() || named.iter().any(|name| name == part);
    if is_wanted("rolls") {
        rolls::rate_and_size().await;
        rolls::round_trips().await;
    }
    if is_wanted("screens") {
        screens::roll_to_screen(false).await;
        screens::roll_to_screen(true).await;
    }
    if is_wanted("crowd") {
        crowd::rolls_beside_a_crowd().await;
    }
    if is_wanted("party") {
        party::memory_of_the_largest().await;
    }
    if is_wanted("nights") {
        nights::unchanged_series().await;
        nights::import().await;
    }
    if is_wanted("bowler") {
        bowler::few_games_and_many().await;
    }
    if is_wanted("growth") {
        growth::few_games_and_many().await;
    }
    if is_wanted("upgrade") {
        upgrade::a_tenth_and_all().await;
    }
}

fn sqlite() -> Database {
    Database::sqlite(Path::new(env!("CARGO_TARGET_TMPDIR")))
}

/// Four players. The first has the ref `bowler`.
async fn open(desk: &Client, lane: usize, bowler: &str) -> String {
    let players =
        json!([{"name": "Ana", "ref": bowler}, {"name": "Bo"}, {"name": "Cy"}, {"name": "Di"}]);
    let party = json!({"lane": lane, "replace": true, "players": players});
    path_of(&desk.post("/bowling/games", party).await.ok())
}

/// With an idempotency key, as a console sends it.
async fn roll(desk: &Client, game: &str) {
    let desk = desk.with("idempotency-key", &fastrand::u128(..).to_string());
    assert_eq!(desk.send("POST", &format!("{game}/rolls"), r#"{"roll": 4}"#).await.status, 200);
}

async fn bowl_out(desk: &Client, game: &str) {
    for _ in 0..BALLS_IN_GAME {
        roll(desk, game).await;
    }
}
