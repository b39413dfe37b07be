//! A bowler's statistics, from their stored games.

use serde_json::{Value, json};

use super::{Alley, Game};
use crate::app::assert_has;

const CARD: &str = "/bowling/bowlers/a%2Fb%40example.com";

async fn bowl(alley: &Alley, mut opening: Value, balls: &[u8]) -> Game {
    opening["players"][0]["ref"] = "a/b@example.com".into();
    let game = Game::open(&alley.visitor, opening).await;
    for &pins in balls {
        game.roll(pins).await.ok();
    }
    game
}

#[tokio::test]
async fn the_figures_follow_corrections_undo_and_deletion() {
    let alley = Alley::start().await;
    let solo = || json!({"players": [{"name": "Ana", "handicap": 30}]});
    let first = bowl(&alley, solo(), &[10; 12]).await;
    let second = bowl(&alley, solo(), &[4; 20]).await;
    bowl(&alley, json!({"rules": "current_frame", "players": [{"name": "Ana"}]}), &[10; 10]).await;
    bowl(&alley, json!({"players": [{"name": "Ana", "no_tap": 9}]}), &[10; 12]).await;
    bowl(
        &alley,
        json!({"players": [{"name": "Ana <B>", "blind": 150}, {"name": "Bo"}]}),
        &[10; 12],
    )
    .await;
    let shows = async |want: Value| assert_has(&alley.desk.get(CARD).await.ok(), want);
    shows(json!({"games": 2, "skipped": 3, "average": 190.0})).await;
    assert!(alley.desk.get(&format!("{CARD}?format=svg")).await.text.contains("Ana &lt;B&gt;"));

    second.send("PUT", "/players/1/frames/1", json!({"marks": "X"})).await.ok();
    shows(json!({"low": 90, "strikes": {"made": 13}})).await;
    first.act("/undo").await.ok();
    shows(json!({"games": 1, "skipped": 4, "high": 90})).await;
    alley.desk.send("DELETE", &second.path, "").await;
    shows(json!({"games": 0, "skipped": 4, "average": null})).await;
    alley.desk.send("DELETE", CARD, "").await;
    shows(json!({"skipped": 0})).await;
}

#[tokio::test]
async fn every_page_of_games_in_the_period_is_counted() {
    let alley = Alley::start().await;
    let mut times = Vec::new();
    for _ in 0..103 {
        let game = bowl(&alley, json!({"players": [{"name": "Ana"}]}), &[]).await;
        times.push(game.get("").await.ok()["created_at"].as_str().unwrap().to_owned());
    }
    let period = format!("{CARD}?since={}&until={}", times[1], times[102]);
    assert_eq!(alley.desk.get(&period).await.ok()["skipped"], 101);
}
