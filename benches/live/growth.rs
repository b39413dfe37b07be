//! Whether anything gets slower as games pile up.

use std::collections::BTreeMap;
use std::time::Instant;

use crate::client::Client;
use crate::database::{Database, KEY, execute};
use crate::measure::percentile;
use crate::process::Process;
use crate::{bowl_out, open, roll, sqlite};

const LANES: usize = 48;
const READS: [&str; 7] = [
    "/bowling/games",
    "/bowling/games?lane=7",
    "/bowling/games?status=finished",
    "/bowling/games?lane=7&status=finished",
    "/bowling/lanes",
    "/bowling/changes",
    "/bowling/bowlers/regular-7/games",
];

pub async fn few_games_and_many() {
    let sizes = [filled(1000).await, filled(100_000).await];
    let mut times: BTreeMap<_, [Vec<f64>; 2]> = BTreeMap::new();
    for (size, (server, _)) in sizes.iter().enumerate().cycle().take(10) {
        let desk = server.client.bearing(KEY);
        let mut note = |name, start: Instant| {
            times.entry(name).or_default()[size].push(start.elapsed().as_secs_f64() * 1e3);
        };
        for _ in 0..20 {
            let game = open(&desk, LANES, "guest").await;
            let start = Instant::now();
            roll(&desk, &game).await;
            note("a roll", start);

            let start = Instant::now();
            assert_eq!(desk.send("DELETE", "/bowling/bowlers/guest", "").await.status, 200);
            note("an erasure", start);

            for path in READS {
                let start = Instant::now();
                assert_eq!(desk.get(path).await.status, 200);
                note(path, start);
            }

            let cursor = desk.get("/bowling/changes").await.ok()["cursor"].take();
            let path = format!("/bowling/changes?after={}", cursor.as_str().unwrap());
            let start = Instant::now();
            assert_eq!(desk.get(&path).await.status, 200);
            note("a later page of /bowling/changes", start);

            let current = knowing(&desk, "/bowling/lanes").await;
            let start = Instant::now();
            assert_eq!(current.get("/bowling/lanes").await.status, 304);
            note("a 304 from /bowling/lanes", start);
        }
    }
    for (name, times) in times {
        let [few, many] = times.map(|mut times| percentile(&mut times, 50));
        let ratio = many / few;
        println!("{name}: {few:.2} ms with 1,000 games, {many:.2} ms with 100,000, {ratio:.2}×");
    }
}

async fn knowing(desk: &Client, path: &str) -> Client {
    desk.with("if-none-match", desk.get(path).await.header("etag"))
}

/// A server with `games` copies of one whole game, shared among 40 lanes and 40 bowlers, and then
/// a game on every lane.
pub async fn filled(games: usize) -> (Process, Database) {
    let database = sqlite();
    let server = Process::start(&mut database.alley());
    let desk = server.client.bearing(KEY);
    bowl_out(&desk, &open(&desk, 1, "m-1").await).await;
    let copy = format!(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {games} - 1)
         INSERT INTO games (opened, id, party_token, version, lane, is_finished, party, position)
         SELECT i, lower(hex(randomblob(16))), party_token, version, 1 + i % 40, 1, i, position + i FROM n, games;
         INSERT INTO changes SELECT opened, c.version, made_at, replace(record_json, 'm-1', 'regular-' || lane), random(), fingerprint, made_by
         FROM games CROSS JOIN changes c WHERE opened < {games};
         INSERT INTO refs SELECT 'regular-' || lane, opened, 1 FROM games WHERE opened < {games};
         UPDATE feed_head SET last_position = last_position + {games};
         PRAGMA wal_checkpoint(TRUNCATE)"
    );
    execute(&mut database.connect().await, &copy).await;
    for lane in 1..=LANES {
        bowl_out(&desk, &open(&desk, lane, "m-2").await).await;
    }
    (server, database)
}
