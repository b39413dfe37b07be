//! What a bowler's statistics cost as their games pile up, and whether that holds up a roll.

use std::time::Instant;

use crate::database::KEY;
use crate::growth::filled;
use crate::measure::percentile;
use crate::{BALLS_IN_GAME, open, roll};

const CARD: &str = "/bowling/bowlers/regular-7";

pub async fn few_games_and_many() {
    // Each of 40 bowlers has 200 games, or 2,000.
    let sizes = [filled(8_000).await, filled(80_000).await];
    let desks = sizes.each_ref().map(|(server, _)| server.client.bearing(KEY));
    let mut times = [Vec::new(), Vec::new()];
    for (size, desk) in desks.iter().enumerate().cycle().take(2 * 11) {
        let start = Instant::now();
        assert_eq!(desk.get(CARD).await.ok()["games"], [200, 2000][size]);
        times[size].push(start.elapsed().as_secs_f64() * 1e3);
    }
    let [few, many] = times.map(|mut times| percentile(&mut times, 50));
    println!(
        "a bowler's card: {few:.0} ms for 200 games, {many:.0} ms for 2,000, {:.1}×",
        many / few
    );

    let desk = &desks[1];
    let bowl = async || {
        let mut times = Vec::new();
        for _ in 0..5 {
            let game = open(desk, 1, "guest").await;
            for _ in 0..BALLS_IN_GAME {
                let start = Instant::now();
                roll(desk, &game).await;
                times.push(start.elapsed().as_secs_f64() * 1e3);
            }
        }
        percentile(&mut times, 99)
    };
    let alone = bowl().await;
    let beside = tokio::select! {
        p99 = bowl() => p99,
        _ = async { while desk.get(CARD).await.status == 200 {} } => panic!("a card was refused"),
    };
    println!(
        "a roll's p99: {alone:.1} ms alone, {beside:.1} ms while that card is read without pause"
    );
}
