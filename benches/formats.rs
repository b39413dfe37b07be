//! Each scoring route as JSON, text and SVG, on a small input and a large one, beside `/healthz`.
//! Name routes to time only those: `cargo bench --bench formats -- pinball`.

#[path = "../tests/support/boards.rs"]
mod boards;
#[path = "../tests/support/client.rs"]
mod client;
mod measure;
#[path = "../tests/support/process.rs"]
mod process;

use std::time::Instant;

use axum::body::Bytes;
use client::Client;
use fastrand::Rng;
use measure::percentile;
use process::{Process, alley};
use serde_json::{Value, json};

const ROUNDS: usize = 201;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let named: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let server = Process::start(&mut alley());
    println!(
        "route, input: /healthz; then each form's time, its ratio to JSON, and µs beyond /healthz per kB moved"
    );
    for (path, input, bodies) in cases(&mut Rng::new()) {
        if named.is_empty() || named.iter().any(|name| path.contains(name)) {
            println!("{path}, {input}: {}", compare(&server.client, path, &bodies).await);
        }
    }
}

/// The forms take turns, and each round has the next of the `bodies`.
async fn compare(client: &Client, path: &str, bodies: &[Bytes]) -> String {
    const FORMS: [&str; 3] = ["json", "text", "svg"];
    let (mut floor, mut times, mut bytes) = (Vec::new(), [const { Vec::new() }; 3], [0; 3]);
    for body in bodies.iter().cycle().take(ROUNDS) {
        floor.push(time(client, "GET", "/healthz", Bytes::new()).await.0);
        for (index, form) in FORMS.iter().enumerate() {
            let (took, length) =
                time(client, "POST", &format!("{path}?format={form}"), body.clone()).await;
            times[index].push(took);
            bytes[index] += body.len() + length;
        }
    }
    let (floor, times) =
        (percentile(&mut floor, 50), times.map(|mut times| percentile(&mut times, 50)));
    let forms = FORMS.iter().zip(times).zip(bytes).map(|((form, time), bytes)| {
        let per_kb = (time - floor) / (bytes / ROUNDS) as f64 * 1e3;
        format!("{form} {time:.0} µs, {:.1}×, {per_kb:.1}", time / times[0])
    });
    format!("{floor:.0} µs; {}", forms.collect::<Vec<_>>().join("; "))
}

/// In microseconds, with the length of the answer.
async fn time(client: &Client, method: &str, path: &str, body: Bytes) -> (f64, usize) {
    let request = client.request(method, path).body(body);
    let start = Instant::now();
    let answer = request.send().await.unwrap().error_for_status().unwrap().bytes().await.unwrap();
    (start.elapsed().as_secs_f64() * 1e6, answer.len())
}

/// Fresh on every run, so that nothing can be tuned to them.
fn cases(rng: &mut Rng) -> Vec<(&'static str, &'static str, Vec<Bytes>)> {
    let mut case = |path, input, body: &dyn Fn(&mut Rng) -> Value| {
        (path, input, (0..20).map(|_| body(rng).to_string().into()).collect())
    };
    vec![
        case("/bowling/score", "1 frame", &|rng| game(rng, 1)),
        case("/bowling/score", "a game", &|rng| game(rng, 10)),
        case("/bowling/stats", "3 games", &|rng| json!({"games": many(3, || game(rng, 10))})),
        case(
            "/bowling/stats",
            "5,000 games",
            &|rng| json!({"games": many(5000, || game(rng, 10))}),
        ),
        case("/bowling/league", "4 teams, 1 week", &|rng| season(rng, 4, 1)),
        case("/bowling/league", "40 teams, 36 weeks", &|rng| season(rng, 40, 36)),
        case("/pinball/max", "10×10", &|rng| json!({"board": board(rng, 10)})),
        case("/pinball/max", "100×100", &|rng| json!({"board": board(rng, 100)})),
        case("/pinball/play", "10×10", &|rng| play(rng, 10)),
        case("/pinball/play", "100×100", &|rng| play(rng, 100)),
        case("/darts/score", "1 throw", &|rng| json!({"marks": format!("{}S", rng.u8(..=10))})),
        case(
            "/darts/score",
            "a game",
            &|rng| json!({"marks": format!("{}S2D*3T#", rng.u8(..=10))}),
        ),
        case("/darts/x01", "9 darts", &|rng| json!({"darts": darts(rng, 9)})),
        case(
            "/darts/x01",
            "3,000 darts",
            &|rng| json!({"players": ["Ana", "민준"], "out": "straight", "legs": 99, "darts": darts(rng, 3000)}),
        ),
        case("/darts/cricket", "9 darts", &|rng| json!({"darts": darts(rng, 9)})),
        case(
            "/darts/cricket",
            "3,000 darts",
            &|rng| json!({"players": ["Ana", "민준"], "darts": darts(rng, 3000)}),
        ),
    ]
}

fn many<T>(count: usize, make: impl FnMut() -> T) -> Vec<T> {
    std::iter::repeat_with(make).take(count).collect()
}

fn game(rng: &mut Rng, frames: usize) -> Value {
    let mut frames =
        many(frames - 1, || rng.choice(["X", "7/", "9-", "81", "(8)1", "-/"]).unwrap());
    frames.push("72");
    json!({"marks": frames.join(" ")})
}

fn season(rng: &mut Rng, teams: usize, weeks: usize) -> Value {
    let mut side = |team: usize| {
        let line = |place| json!({"bowler": format!("Bowler {team}-{place}"), "games": many(3, || rng.u16(100..250))});
        json!({"team": format!("Team {team}"), "lineup": (0..5).map(line).collect::<Value>()})
    };
    let week = || json!({"matches": (0..teams).map(&mut side).collect::<Vec<_>>().chunks(2).collect::<Vec<_>>()});
    json!({"rules": {"basis": 220, "percent": 90}, "weeks": many(weeks, week)})
}

fn board(rng: &mut Rng, side: usize) -> boards::Rows {
    boards::random(rng, side, side, 0.3, &[-1, -1, 6, 6, 7, 7])
}

fn play(rng: &mut Rng, side: usize) -> Value {
    let board = board(rng, side);
    let col = board[side / 2].iter().position(|&cell| cell == 0).unwrap();
    json!({"board": board, "start": {"row": side / 2, "col": col, "direction": "up"}})
}

fn darts(rng: &mut Rng, count: usize) -> String {
    many(count, || format!("{}{}", rng.choice(["S", "S", "S", "D", "T"]).unwrap(), rng.u8(1..=20)))
        .join(" ")
}
