//! `/bowling/score` against bare axum answering the same bytes from memory, and against `/bowling/stats`.
//!
//! Needs Linux, two cores, `taskset` and `wrk`. Each server has core 0, and wrk has core 1.

#[path = "../tests/support/client.rs"]
mod client;
mod measure;
#[path = "../tests/support/process.rs"]
mod process;

use std::process::Command;
use std::time::Instant;

use axum::body::Bytes;
use axum::http::HeaderValue;
use axum::http::header::CONTENT_TYPE;
use client::Client;
use measure::wrk;
use process::{Process, alley_under};

/// The same as the service's, to be fair to bare axum.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const PATH: &str = "/bowling/score";
const GAMES: [(&str, &str); 3] = [
    ("rolls", r#"{"rolls":[9,0,8,2,7,2,10,9,1,0,9,10,0,10,9,0,10,10,8]}"#),
    ("marks", r#"{"marks":"9- 8/ 72 X 9/ F9 X G/ 9- XX8"}"#),
    ("frames", r#"{"frames":["9-","8/","72","X","9/","F9","X","G/","9-","XX8"]}"#),
];

#[tokio::main]
async fn main() {
    if let Ok(answer) = std::env::var("BARE_ANSWER") {
        return serve_bare(answer.leak()).await;
    }
    let alley = Process::start(&mut alley_under(&["taskset", "-c", "0"]));
    for (name, game) in GAMES {
        let answer = alley.client.send("POST", PATH, game).await.text;
        let this = std::env::current_exe().unwrap();
        let bare = Process::start(
            Command::new("taskset").args(["-c", "0"]).arg(this).env("BARE_ANSWER", &answer),
        );
        assert_eq!(bare.client.send("POST", PATH, game).await.text, answer);

        let mut rounds = [(); 7].map(|()| (rate(&alley, game), rate(&bare, game)));
        rounds.sort_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1)));
        let [low, .., high] = rounds.map(|(ours, theirs)| ours / theirs);
        let (ours, theirs) = rounds[3];
        println!(
            "{name}: {ours:.0} a second, bare axum {theirs:.0}, ratio {:.2} (rounds {low:.2} to {high:.2})",
            ours / theirs
        );
        let batched = batch_rate(&alley.client, game).await;
        println!(
            "{name} through /bowling/stats: {batched:.0} a second, {:.1}× that",
            batched / ours
        );
    }
}

/// Games a second, when they are sent 100,000 at a time. It is the median of seven requests.
async fn batch_rate(client: &Client, game: &str) -> f64 {
    const GAMES: usize = 100_000;
    let body = Bytes::from(format!(r#"{{"games":[{}]}}"#, vec![game; GAMES].join(",")));
    let mut times = Vec::new();
    for _ in 0..7 {
        let start = Instant::now();
        assert_eq!(client.send("POST", "/bowling/stats", body.clone()).await.status, 200);
        times.push(start.elapsed());
    }
    times.sort();
    GAMES as f64 / times[3].as_secs_f64()
}

async fn serve_bare(answer: &'static str) {
    let json = HeaderValue::from_static("application/json");
    let handler = move |_: Bytes| async move { ([(CONTENT_TYPE, json)], answer) };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    eprintln!("listening on http://{}", listener.local_addr().unwrap());
    axum::serve(listener, axum::Router::new().route(PATH, axum::routing::post(handler)))
        .await
        .unwrap();
}

fn rate(server: &Process, game: &str) -> f64 {
    wrk("1", &["-c64", "-d2s"], server.client.address, PATH, game)
}
