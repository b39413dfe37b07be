//! How pinball shares the cores: small boards beside large ones, and two cores against one.
//!
//! Needs Linux, two cores, `taskset` and `wrk`.

#[path = "../tests/support/boards.rs"]
mod boards;
#[path = "../tests/support/client.rs"]
mod client;
mod measure;
#[path = "../tests/support/process.rs"]
mod process;

use std::time::{Duration, Instant};

use measure::{percentile, wrk};
use process::{Process, alley, alley_under};
use serde_json::json;

const PATH: &str = "/pinball/max";

#[tokio::main(flavor = "current_thread")]
async fn main() {
    small_beside_large().await;
    two_cores_and_one();
}

fn board(side: usize) -> String {
    let mut rng = fastrand::Rng::with_seed(1);
    json!({"board": boards::random(&mut rng, side, side, 0.3, &[])}).to_string()
}

async fn small_beside_large() {
    let server = Process::start(&mut alley());
    let (address, large) = (server.client.address, board(1000));
    let flood = std::thread::spawn(move || wrk("0,1", &["-c8", "-d15s"], address, PATH, &large));
    let probes = [("/bowling/score", r#"{"marks": "X 7/ 9-"}"#.into()), (PATH, board(20))];
    let mut times = [Vec::new(), Vec::new()];
    while !flood.is_finished() {
        for ((path, body), times) in probes.iter().zip(&mut times) {
            tokio::time::sleep(Duration::from_millis(5)).await;
            let start = Instant::now();
            assert_eq!(server.client.send("POST", path, body.clone()).await.status, 200);
            times.push(start.elapsed().as_secs_f64() * 1e3);
        }
    }
    println!("eight clients got {:.0} boards of 1000×1000 a second", flood.join().unwrap());
    let mean = times.each_ref().map(|times| times.iter().sum::<f64>() / times.len() as f64);
    let [median, p99] =
        [50, 99].map(|percent| times.each_mut().map(|times| percentile(times, percent)));
    for (figure, [score, small]) in [("median", median), ("mean", mean), ("p99", p99)] {
        println!(
            "beside them, {figure}: a 20×20 board {small:.2} ms, a bowling score {score:.2} ms, {:.1}×",
            small / score
        );
    }
}

/// With one core for the server, wrk has the other. With two, it must share them.
fn two_cores_and_one() {
    let [one, two] =
        ["0", "0,1"].map(|cores| Process::start(&mut alley_under(&["taskset", "-c", cores])));
    let body = board(100);
    let rate =
        |cores, server: &Process| wrk(cores, &["-c32", "-d2s"], server.client.address, PATH, &body);
    let mut rounds = [(); 7].map(|()| (rate("0,1", &two), rate("1", &one)));
    rounds.sort_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1)));
    let [low, .., high] = rounds.map(|(two, one)| two / one);
    let (two, one) = rounds[3];
    println!(
        "100×100 boards: {two:.0} a second on two cores, {one:.0} on one, {:.2}× ({low:.2} to {high:.2})",
        two / one
    );
}
