//! Whether ten times the input costs about ten times as much, on the routes that take long lists.

#[path = "../tests/support/client.rs"]
mod client;
mod measure;
#[path = "../tests/support/process.rs"]
mod process;
#[path = "../tests/support/seasons.rs"]
mod seasons;

use std::time::Instant;

use client::Client;
use measure::percentile;
use process::{Process, alley};
use serde_json::{Value, json};

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let server = Process::start(&mut alley());
    let client = &server.client;

    // Misses never end a game, so these fill the largest body.
    let darts = |count: usize| json!({"players": vec!["A"; 12], "darts": "0 ".repeat(count)});
    for path in ["/darts/x01", "/darts/x01?format=svg", "/darts/cricket"] {
        compare(client, path, "darts", 32_000, darts).await;
    }

    compare(client, "/bowling/league", "weeks", 60, |weeks| seasons::full(weeks, 0)).await;

    let games = |count: usize| json!({"games": vec![json!({"marks": "X 7/ 9- X -8 8/ -6 X X X81"}); count]});
    compare(client, "/bowling/stats", "games", 100_000, games).await;
}

/// Times a body of `size` and one of a tenth of that, turn about.
async fn compare(
    client: &Client,
    path: &str,
    unit: &str,
    size: usize,
    body: impl Fn(usize) -> Value,
) {
    let bodies = [size / 10, size].map(|size| body(size).to_string());
    let mut times = [Vec::new(), Vec::new()];
    for (index, body) in bodies.iter().enumerate().cycle().take(2 * 21) {
        times[index].push(time(client, path, body.clone()).await);
    }
    let [small, large] = times.map(|mut times| percentile(&mut times, 50));
    println!("{path}: {size} {unit} in {large:.2} ms, {:.1}× a tenth of them", large / small);
}

/// In milliseconds.
async fn time(client: &Client, path: &str, body: String) -> f64 {
    let start = Instant::now();
    let reply = client.send("POST", path, body).await;
    assert_eq!(reply.status, 200, "{}", reply.text);
    start.elapsed().as_secs_f64() * 1e3
}
