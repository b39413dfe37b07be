//! Polling a series, and importing past games.

use std::time::Instant;

use serde_json::json;

use crate::client::path_of;
use crate::database::KEY;
use crate::measure::percentile;
use crate::process::Process;
use crate::{bowl_out, open, sqlite};

pub async fn unchanged_series() {
    let database = sqlite();
    let server = Process::start(&mut database.alley());
    let desk = server.client.bearing(KEY);
    let mut game = open(&desk, 1, "m-1").await;
    for games in 1..=20 {
        bowl_out(&desk, &game).await;
        if games == 3 || games == 20 {
            let paths = [game.clone(), format!("{game}/series")];
            let mut times = [Vec::new(), Vec::new()];
            for (index, path) in paths.iter().enumerate().cycle().take(2 * 500) {
                let knowing = desk.with("if-none-match", desk.get(path).await.header("etag"));
                let start = Instant::now();
                assert_eq!(knowing.get(path).await.status, 304);
                times[index].push(start.elapsed().as_secs_f64() * 1e3);
            }
            let [of_game, of_series] = times.map(|mut times| percentile(&mut times, 50));
            println!(
                "a 304 from a series of {games} games: {of_series:.2} ms, {:.2}× a game's",
                of_series / of_game
            );
        }
        if games < 20 {
            game = path_of(&desk.post(&format!("{game}/next"), json!({})).await.ok());
        }
    }
}

/// All in one second, which is the worst case for finding each game its key.
pub async fn import() {
    let players = json!([{"name": "Al", "ref": "m-1", "marks": "X 7/ 9- X -8 8/ -6 X X X81"}]);
    let past = json!({"played_at": "2020-01-01T00:00:00Z", "players": players});
    let mut seconds = Vec::new();
    for games in [1000, 10_000] {
        let database = sqlite();
        let server = Process::start(&mut database.alley());
        let start = Instant::now();
        for number in 0..games {
            let desk = server.client.bearing(KEY).with("idempotency-key", &number.to_string());
            desk.post("/bowling/games", past.clone()).await.ok();
        }
        seconds.push(start.elapsed().as_secs_f64());
    }
    println!("importing 10,000 games: {:.1} s, {:.1}× 1,000", seconds[1], seconds[1] / seconds[0]);
}
