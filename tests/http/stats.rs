//! `/bowling/stats`

use serde_json::{Value, json};

use crate::app::{self, assert_has, assert_is_committed};

const STATS: &str = "/bowling/stats";

#[tokio::test]
async fn each_form_of_game_counts_for_what_it_tells() {
    let games = json!([{"marks": "9".repeat(12)}, {"rolls": vec![4; 20]}, {"total": 100.0}, {"frames": ["X"]}]);
    // The rules come last, and still apply to every game.
    let body = json!({"games": games, "no_tap": 9});
    assert_has(
        &app::start().await.post(STATS, body).await.ok(),
        json!({
            "games": 3, "unfinished": 1, "totals": [300, 80, 100, 10], "pins": 480, "average": 160.0,
            "high": 300, "low": 80, "clean_games": 1, "strikes": {"made": 12, "chances": 22},
        }),
    );
}

#[tokio::test]
async fn a_refusal_points_into_its_game() {
    let app = app::start().await;
    for (game, code, pointer) in [
        (json!({"marks": "7-2"}), "ambiguous_marks", "/marks"),
        (json!({"rolls": [7, 4]}), "too_many_pins", "/rolls/1"),
        (json!({"frames": [[7, true]]}), "invalid_value", "/frames/0/1"),
        (json!({"total": 301}), "invalid_value", "/total"),
        (json!({"total": 90, "marks": ""}), "conflicting_fields", ""),
        (json!({"mark": "X"}), "unknown_field", "/mark"),
        (json!({}), "missing_field", ""),
        (json!("X 7/"), "invalid_value", ""),
        (json!({"rolls": vec![0; 40_000]}), "invalid_value", ""),
    ] {
        let reply = app.post(STATS, json!({"games": [{"total": 0}, game]})).await;
        assert_eq!(reply.problem(422, code)["pointer"], format!("#/games/1{pointer}"));
    }
}

#[tokio::test]
async fn a_hundred_thousand_games_are_the_most() {
    let app = app::start().await;
    let batch =
        |games: usize| format!(r#"{{"games": [{}]}}"#, vec![r#"{"total": 9}"#; games].join(","));
    assert_eq!(app.send("POST", STATS, batch(100_000)).await.ok()["pins"], 900_000);
    let problem = app.send("POST", STATS, batch(100_001)).await.problem(422, "invalid_value");
    assert_eq!(
        problem["detail"],
        "games must be a list of at most 100000 entries, not a longer one."
    );
}

#[tokio::test]
async fn cards() {
    let app = app::start().await;
    let game = |leaves: [(&[u8], u8); 6]| {
        let opens = leaves.map(|(standing, pins)| json!([{"standing": standing}, pins]));
        let strikes = ["X", "X", "X", "X9/"].map(Value::from);
        json!({"frames": opens.into_iter().chain(strikes).collect::<Vec<_>>()})
    };
    let body = json!({"games": [
        game([(&[10], 1), (&[10], 1), (&[7], 1), (&[3, 10], 2), (&[6, 10], 2), (&[2, 4, 5, 8], 3)]),
        game([(&[10], 0), (&[7], 1), (&[7, 10], 1), (&[10], 1), (&[3, 10], 1), (&[6, 10], 2)]),
        {"total": 171},
        {"marks": "X 7/"},
    ]});
    let draw = async |format: &str, body: &Value| {
        app.post(&format!("{STATS}?format={format}"), body.clone()).await.text
    };
    insta::assert_snapshot!(draw("text", &body).await + &draw("text", &json!({"games": []})).await);
    assert_is_committed("docs/images/card.svg", &draw("svg", &body).await);
}
