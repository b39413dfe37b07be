//! Live games on SQLite with full durability: the rate of rolls, the time from a roll to a screen,
//! and the cost of a large database. Needs Linux.

#[path = "../tests/support/client.rs"]
mod client;
#[path = "../tests/support/database.rs"]
mod database;
mod measure;
#[path = "../tests/support/process.rs"]
mod process;

use std::collections::HashMap;
use std::path::Path;
use std::time::{Duration, Instant};

use client::{Client, path_of};
use database::{Database, KEY, execute};
use futures_util::future::join_all;
use measure::{peak_mib, percentile};
use process::Process;
use serde_json::json;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(4096).unwrap();
    rate_of_rolls().await;
    roll_to_screen(false).await;
    roll_to_screen(true).await;
    many_games().await;
}

fn database() -> Database {
    Database::sqlite(Path::new(env!("CARGO_TARGET_TMPDIR")))
}

/// Four players, who have 80 balls of four pins.
async fn open(desk: &Client, lane: usize) -> String {
    let party = json!({"lane": lane, "players": vec![json!({"name": "A"}); 4]});
    path_of(&desk.post("/bowling/games", party).await.ok())
}

/// With an idempotency key, as a console sends it.
async fn roll(desk: &Client, game: &str) {
    let desk = desk.with("idempotency-key", &fastrand::u128(..).to_string());
    assert_eq!(desk.send("POST", &format!("{game}/rolls"), r#"{"roll": 4}"#).await.status, 200);
}

async fn rate_of_rolls() {
    const LANES: usize = 16;
    const ROLLS: usize = 80 * LANES;
    let (ours, theirs) = (database(), database());
    let server = Process::start(&mut ours.alley());
    let desk = server.client.bearing(KEY);
    let mut bare = theirs.connect().await;
    execute(
        &mut bare,
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE rolls (pins INT)",
    )
    .await;

    let mut rounds = Vec::new();
    for _ in 0..7 {
        let games = join_all((1..=LANES).map(|lane| open(&desk, lane))).await;
        let start = Instant::now();
        join_all(games.iter().map(async |game| {
            for _ in 0..ROLLS / LANES {
                roll(&desk, game).await;
            }
        }))
        .await;
        let (rolls, start) = (ROLLS as f64 / start.elapsed().as_secs_f64(), Instant::now());
        for _ in 0..ROLLS {
            sqlx::query("INSERT INTO rolls VALUES (4)").execute(&mut bare).await.unwrap();
        }
        rounds.push((rolls, ROLLS as f64 / start.elapsed().as_secs_f64()));
    }
    rounds.sort_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1)));
    let (rolls, commits) = rounds[3];
    println!("rolls: {rolls:.0} a second, bare commits {commits:.0}, ratio {:.2}", rolls / commits);
}

/// 100 lanes with ten watchers each, and a ball a second on each lane.
async fn roll_to_screen(across_replicas: bool) {
    const BALLS: usize = 20;
    let database = if across_replicas { Database::new().await } else { database() };
    let server = Process::start(&mut database.alley());
    let replica = across_replicas.then(|| Process::start(&mut database.alley()));
    let (desk, watched) = (server.client.bearing(KEY), replica.as_ref().unwrap_or(&server));

    let (mut games, mut screens) = (Vec::new(), Vec::new());
    for lane in 0..100 {
        games.push(open(&desk, lane + 1).await);
        for mut events in join_all((0..10).map(|_| watched.client.follow(&games[lane]))).await {
            events.game().await;
            screens.push(tokio::spawn(async move {
                // A version that is skipped is shown by the event after it.
                let mut shown = Vec::new();
                while shown.len() < BALLS {
                    let block = events.block().await.unwrap();
                    let version: Option<usize> = block
                        .strip_prefix("id: ")
                        .and_then(|rest| rest.lines().next()?.parse().ok());
                    shown
                        .resize(version.map_or(shown.len(), |version| version - 1), Instant::now());
                }
                (lane, shown)
            }));
        }
    }

    let (mut sent, mut ticks) = (HashMap::new(), tokio::time::interval(Duration::from_millis(10)));
    for ball in 0..BALLS {
        for (lane, game) in games.iter().cloned().enumerate() {
            sent.insert((lane, ball), ticks.tick().await.into_std());
            let desk = desk.clone();
            tokio::spawn(async move { roll(&desk, &game).await });
        }
    }
    let mut delays = Vec::new();
    for (lane, shown) in join_all(screens).await.into_iter().map(Result::unwrap) {
        delays.extend(
            shown
                .iter()
                .enumerate()
                .map(|(ball, &at)| (at - sent[&(lane, ball)]).as_secs_f64() * 1e3),
        );
    }
    println!(
        "roll to screen, {} on {}: median {:.0} ms, p99 {:.0} ms, peak {:.0} MiB",
        if across_replicas { "across replicas" } else { "one server" },
        if database.is_postgres() { "PostgreSQL" } else { "SQLite" },
        percentile(&mut delays, 50),
        percentile(&mut delays, 99),
        peak_mib(watched),
    );
}

async fn many_games() {
    const LISTS: [&str; 4] = ["", "lane=7", "status=finished", "lane=7&status=finished"];
    let sizes = [filled(1000).await, filled(100_000).await];
    let mut times = vec![[Vec::new(), Vec::new()]; 1 + LISTS.len()];
    for (size, (server, _)) in sizes.iter().enumerate().cycle().take(10) {
        let desk = server.client.bearing(KEY);
        let game = open(&desk, 999).await;
        for _ in 0..80 {
            let start = Instant::now();
            roll(&desk, &game).await;
            times[0][size].push(start.elapsed().as_secs_f64() * 1e3);
            for (query, times) in LISTS.iter().zip(&mut times[1..]) {
                let start = Instant::now();
                assert_eq!(desk.get(&format!("/bowling/games?{query}")).await.status, 200);
                times[size].push(start.elapsed().as_secs_f64() * 1e3);
            }
        }
    }
    for (name, times) in
        ["roll".into()].into_iter().chain(LISTS.map(|query| format!("list?{query}"))).zip(times)
    {
        let [few, many] = times.map(|mut times| percentile(&mut times, 50));
        println!(
            "{name}: {few:.2} ms with 1,000 games, {many:.2} ms with 100,000, {:.2}×",
            many / few
        );
    }
}

/// A server whose database has `games` copies of one whole game, spread over 40 lanes.
async fn filled(games: usize) -> (Process, Database) {
    let database = database();
    let server = Process::start(&mut database.alley());
    let desk = server.client.bearing(KEY);
    let game = open(&desk, 1).await;
    for _ in 0..80 {
        roll(&desk, &game).await;
    }
    let copy = format!(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {games} - 1)
         INSERT INTO games SELECT i, lower(hex(randomblob(16))), token, version, 1 + i % 40, finished, ref FROM n, games;
         INSERT INTO changes SELECT opened, c.version, at, record FROM games CROSS JOIN changes c WHERE opened < {games};
         INSERT INTO receipts SELECT id, name, fingerprint, opened, r.version FROM games CROSS JOIN receipts r WHERE opened < {games};
         PRAGMA wal_checkpoint(TRUNCATE)"
    );
    execute(&mut database.connect().await, &copy).await;
    (server, database)
}
