//! The time from a roll to the screens that follow its game.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use futures_util::future::join_all;

use crate::database::{Database, KEY};
use crate::measure::{peak_mib, percentile};
use crate::process::Process;
use crate::{open, roll, sqlite};

/// 100 lanes with ten watchers each, and a ball a second on each lane.
pub async fn roll_to_screen(across_replicas: bool) {
    const BALLS: usize = 20;
    let database = if across_replicas { Database::new().await } else { sqlite() };
    let server = Process::start(&mut database.alley());
    let replica = across_replicas.then(|| Process::start(&mut database.alley()));
    let desk = server.client.bearing(KEY);
    let watched = replica.as_ref().unwrap_or(&server);

    let mut games = Vec::new();
    let mut screens = Vec::new();
    for lane in 0..100 {
        games.push(open(&desk, lane + 1, "m-1").await);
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

    let mut sent = HashMap::new();
    let mut ticks = tokio::time::interval(Duration::from_millis(10));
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
