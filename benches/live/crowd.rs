//! Whether a crowd on one long game holds up the other lanes.

use std::time::{Duration, Instant};

use crate::client::Client;
use crate::database::KEY;
use crate::measure::percentile;
use crate::process::Process;
use crate::{BALLS_IN_GAME, open, roll, sqlite};

const CHANGES: usize = 900;

pub async fn rolls_beside_a_crowd() {
    let database = sqlite();
    let server = Process::start(&mut database.alley());
    let desk = server.client.bearing(KEY);
    let game = open(&desk, 1, "m-1").await;
    for _ in 0..CHANGES / 2 {
        roll(&desk, &game).await;
        desk.send("POST", &format!("{game}/undo"), "").await.ok();
    }

    for (name, connections, method, path, body) in [
        ("read it", 1000, "GET", game.clone(), ""),
        ("read it", 2000, "GET", game.clone(), ""),
        ("send it refused rolls", 1000, "POST", format!("{game}/rolls"), r#"{"roll": 11}"#),
        ("list it", 1000, "GET", "/bowling/games?lane=1".into(), ""),
    ] {
        // On a thread of its own, so that the crowd does not delay the client that is timed.
        let crowd =
            tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build();
        let crowd = crowd.unwrap();
        let client = Client::new(desk.address).bearing(KEY);
        for _ in 0..connections {
            let client = client.clone();
            let path = path.clone();
            crowd.spawn(async move { while client.try_send(method, &path, body).await.is_ok() {} });
        }
        tokio::time::sleep(Duration::from_secs(1)).await;

        let other = open(&desk, 2, "m-2").await;
        let mut times = Vec::new();
        for _ in 0..BALLS_IN_GAME {
            let start = Instant::now();
            roll(&desk, &other).await;
            times.push(start.elapsed().as_secs_f64() * 1e3);
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        crowd.shutdown_background();
        println!(
            "rolls while {connections} connections {name}: median {:.1} ms, p99 {:.1} ms",
            percentile(&mut times, 50),
            percentile(&mut times, 99),
        );
    }
}
