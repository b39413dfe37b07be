//! What adds up to a team's total and to a series.

use serde_json::{Value, json};

use super::{Alley, Game};
use crate::app::assert_has;

async fn play(game: &Game, rolls: &[u8]) -> Value {
    for &pins in rolls {
        game.roll(pins).await.ok();
    }
    game.act("/finish").await.ok()
}

fn series(totals: &[u32]) -> Value {
    json!({"players": totals.iter().map(|total| json!({"series_total": total})).collect::<Value>()})
}

#[tokio::test]
async fn a_paused_player_with_no_ball_adds_nothing_and_keeps_their_place() {
    let alley = Alley::start().await;
    let players = json!([
        {"name": "Al", "team": "Pins"},
        {"name": "Cy", "team": "Gutters"},
        {"name": "Bo", "team": "Gutters"},
        {"name": "Di", "team": "Pins", "handicap": 40},
    ]);
    let game = Game::open(&alley.visitor, json!({"players": players})).await;
    let paused = game.send("PATCH", "/players/4", json!({"paused": true})).await.ok();
    let nothing = json!({"total_with_handicap": 0});
    assert_has(&paused, json!({"teams": [nothing, {}], "players": [{}, {}, {}, nothing]}));

    assert_has(
        &play(&game, &[9, 0, 5, 0, 5, 0]).await,
        json!({"winners": [1], "winning_teams": ["Gutters"]}),
    );
    let sheet = game.get("?format=text").await.text;
    assert!(sheet.ends_with("Winner: Gutters\nHigh game: Al\n"), "{sheet}");

    let second = game.next().await;
    assert_has(
        &second.roll(1).await.ok(),
        json!({
            "players": [{}, {}, {}, {"name": "Di", "paused": true}],
            "teams": [{"rank": 1, "series_rank": 1}, {"rank": 2, "series_rank": 1}],
            "winning_teams": [],
        }),
    );
}

#[tokio::test]
async fn a_series_is_the_sum_of_the_games_that_exist() {
    let alley = Alley::start().await;
    let first = alley.open(3).await;
    play(&first, &[9, 0, 8, 0]).await;
    let second = first.go_on(json!({"sitting_out": [2]})).await;
    assert_has(&play(&second, &[7, 0]).await, series(&[56, 8]));
    let third = second.go_on(json!({"players": [1, 2]})).await;
    assert_has(&third.get("").await.ok(), series(&[76, 8]));
    alley.delete(&first).await;
    assert_has(&third.get("").await.ok(), series(&[47, 0]));
}

#[tokio::test]
async fn a_team_that_comes_back_has_its_earlier_games() {
    let alley = Alley::start().await;
    let players = json!([{"name": "A", "team": "Owls"}, {"name": "B", "team": "Bats"}]);
    let first = Game::open(&alley.visitor, json!({"players": players})).await;
    play(&first, &[9, 0, 8, 0]).await;
    let second = first.go_on(json!({"players": [1]})).await;
    let joined = second.send("POST", "/players", json!({"name": "C", "team": "Bats"})).await.ok();
    assert_has(&joined, json!({"teams": [{"series_total": 9}, {"series_total": 8}]}));
}

#[tokio::test]
async fn who_sits_out_must_go_on_and_be_no_blind() {
    let alley = Alley::start().await;
    let players = json!([{"name": "A"}, {"name": "B"}, {"name": "C", "blind": 150}]);
    let game = Game::open(&alley.visitor, json!({"players": players})).await;
    play(&game, &[]).await;
    for body in [
        json!({"sitting_out": [3]}),
        json!({"sitting_out": [1, 1]}),
        json!({"players": [1], "sitting_out": [2]}),
    ] {
        let problem = game.send("POST", "/next", body).await.problem(422, "invalid_value");
        assert_eq!(problem["pointer"], "#/sitting_out");
    }
}
