//! `/bowling/score` and `/darts/score`, beyond the examples in the OpenAPI document.

use serde_json::json;

use crate::app::{self, assert_has};

#[tokio::test]
async fn an_empty_game_and_a_finished_one() {
    let app = app::start().await;
    let empty = app.post("/bowling/score", json!({"marks": ""})).await.ok();
    assert_has(
        &empty,
        json!({"total": 0, "max_possible": 300, "frames": [], "next": {"frame": 1, "ball": 1}}),
    );
    let perfect = app.post("/bowling/score", json!({"rolls": vec![10; 12]})).await.ok();
    assert_has(
        &perfect,
        json!({"total": 300, "complete": true, "next": null, "stats": {"best_streak": 12}}),
    );
}

#[tokio::test]
async fn a_foul_leaves_the_rack_as_it_stood() {
    let rolls = json!([{"standing": [7, 10], "foul": true}, {"standing": [1]}]);
    let sheet = app::start().await.post("/bowling/score", json!({"rolls": rolls})).await.ok();
    let rolls =
        json!([{"pins": 0, "mark": "F", "foul": true}, {"pins": 9, "mark": "9", "standing": [1]}]);
    assert_eq!(sheet["frames"][0]["rolls"], rolls);
}

#[tokio::test]
async fn bowling_refusals_say_where() {
    let app = app::start().await;
    for (body, code, place) in [
        (json!({}), "missing_field", json!({"pointer": "#"})),
        (json!({"rolls": [], "marks": ""}), "conflicting_fields", json!({"pointer": "#"})),
        (json!({"rolls": [], "no_tap": 10}), "invalid_value", json!({"pointer": "#/no_tap"})),
        (
            json!({"rolls": [300]}),
            "too_many_pins",
            json!({"pointer": "#/rolls/0", "frame": 1, "ball": 1}),
        ),
        (json!({"rolls": [1, -1]}), "invalid_roll", json!({"pointer": "#/rolls/1", "ball": 2})),
        (json!({"rolls": vec![10; 13]}), "game_over", json!({"pointer": "#/rolls/12"})),
        (json!({"rolls": [7, "X"]}), "invalid_mark", json!({"pointer": "#/rolls/1", "ball": 2})),
        (json!({"rolls": ["7/"]}), "invalid_mark", json!({"pointer": "#/rolls/0"})),
        (json!({"rolls": [{}]}), "invalid_roll", json!({"pointer": "#/rolls/0"})),
        (
            json!({"rolls": [{"standing": [7, 7]}]}),
            "invalid_roll",
            json!({"pointer": "#/rolls/0/standing"}),
        ),
        (
            json!({"rolls": [{"standing": [0]}]}),
            "invalid_roll",
            json!({"pointer": "#/rolls/0/standing"}),
        ),
        (
            json!({"marks": "× 78"}),
            "too_many_pins",
            json!({"pointer": "#/marks", "position": 4, "frame": 2}),
        ),
        (json!({"marks": "⑤⑥"}), "too_many_pins", json!({"position": 2})),
        (json!({"marks": "⑤②"}), "invalid_mark", json!({"position": 2})),
        (json!({"marks": "7Q"}), "invalid_mark", json!({"position": 2})),
    ] {
        assert_has(&app.post("/bowling/score", body).await.problem(422, code), place);
    }
}

#[tokio::test]
async fn a_fourth_dart_is_refused() {
    let reply = app::start().await.post("/darts/score", json!({"marks": "1S2S3S4S"})).await;
    assert_has(&reply.problem(422, "game_over"), json!({"pointer": "#/marks", "position": 7}));
}
