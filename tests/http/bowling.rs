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
async fn frames_are_read_as_apps_store_them() {
    let app = app::start().await;
    for frames in [
        json!(["X", "7/", "42"]),
        json!(["X", "7-3", "4 2", "", null]),
        json!([[10], [7, 3], [4, 2]]),
        json!([[10, 0, 0], [7, 3, "-"], [4, 2], [], [null, null, 0]]),
        json!([["X", ""], ["7", "/"], [4, 2, null]]),
        json!([[null, "X"], "7 /", [{"standing": [1, 2, 3, 4, 5, 6]}, 2]]),
    ] {
        let sheet = app.post("/bowling/score", json!({"frames": frames})).await.ok();
        assert_has(&sheet, json!({"marks": "X 7/ 42", "total": 40}));
    }
    for (tenth, rules, marks) in [
        (json!([10, 0, 0]), "ten_pin", "X--"),
        (json!([7, 2, 0]), "ten_pin", "72"),
        (json!([7, 3, null]), "ten_pin", "7/"),
        (json!("X-7"), "ten_pin", "X-7"),
        (json!([10, 0, 0]), "current_frame", "X"),
    ] {
        let frames = [vec![json!("X"); 9], vec![tenth]].concat();
        let sheet =
            app.post("/bowling/score", json!({"frames": frames, "rules": rules})).await.ok();
        assert_eq!(sheet["marks"], "X ".repeat(9) + marks);
    }
    let no_tap = json!({"frames": [[9, 0], [7, null, 0]], "no_tap": 9});
    assert_eq!(app.post("/bowling/score", no_tap).await.ok()["marks"], "X 7");
}

#[tokio::test]
async fn wrong_frames_are_refused_at_their_box() {
    let app = app::start().await;
    for (frames, code, pointer) in [
        (json!([[10], [7, 4]]), "too_many_pins", "#/frames/1/1"),
        (json!([[7], [3, 4]]), "invalid_frame", "#/frames/1/0"),
        (json!([[], "34"]), "invalid_frame", "#/frames/1"),
        (json!([[10, 3]]), "invalid_frame", "#/frames/0/1"),
        (json!([[7, 2, 1]]), "invalid_frame", "#/frames/0/2"),
        (json!([[7, 2, 0, 0]]), "invalid_frame", "#/frames/0/3"),
        (json!([[null, 10]]), "invalid_frame", "#/frames/0/1"),
        (json!([[7, "", 2]]), "invalid_frame", "#/frames/0/2"),
        (json!(["X7"]), "invalid_frame", "#/frames/0"),
        (json!(["10"]), "ambiguous_marks", "#/frames/0"),
        (json!([[7, "Q"]]), "invalid_mark", "#/frames/0/1"),
        (json!([[7, 2.5]]), "invalid_value", "#/frames/0/1"),
        (json!(vec!["--"; 11]), "game_over", "#/frames/10"),
    ] {
        let problem =
            app.post("/bowling/score", json!({"frames": frames})).await.problem(422, code);
        assert_eq!(problem["pointer"], pointer, "{frames}");
    }
}

#[tokio::test]
async fn a_game_in_the_wrong_field_is_told_the_right_one() {
    let app = app::start().await;
    for (body, advice) in [
        (json!({"rolls": [[10], [7, 3]]}), "goes in frames"),
        (json!({"marks": ["X", "7/"]}), "goes in frames"),
        (json!({"rolls": "X 7/"}), "goes in marks"),
        (json!({"frames": "X 7/"}), "goes in marks"),
        (json!({"frames": [10, 7, 3]}), "goes in rolls"),
        (json!({"rolls": [10, 0, 7, 3, 9, 0]}), "as frames"),
    ] {
        let reply = app.post("/bowling/score", body).await;
        assert!(reply.status == 422 && reply.text.contains(advice), "{}", reply.text);
    }
    let unpadded = app.post("/bowling/score", json!({"rolls": [10, 7, 4]})).await;
    assert!(!unpadded.text.contains("frames"));
}

#[tokio::test]
async fn accept_picks_the_form_only_if_it_rules_out_json() {
    let app = app::start().await;
    for (accept, query, want) in [
        ("text/plain", "", "text/plain"),
        ("Image/SVG+xml", "", "image/svg+xml"),
        ("text/plain;q=0.5, image/svg+xml", "", "image/svg+xml"),
        ("text/plain, */*, application/json; q=0", "", "text/plain"),
        ("application/json, text/plain, */*", "", "application/json"),
        ("text/plain, */*;q=0.1", "", "application/json"),
        ("text/html", "", "application/json"),
        ("text/plain", "?format=json", "application/json"),
    ] {
        let path = format!("/bowling/score{query}");
        let reply = app.with("accept", accept).post(&path, json!({"marks": "X"})).await;
        assert!(reply.header("content-type").starts_with(want), "{accept}");
    }
}

#[tokio::test]
async fn a_fourth_dart_is_refused() {
    let reply = app::start().await.post("/darts/score", json!({"marks": "1S2S3S4S"})).await;
    assert_has(&reply.problem(422, "game_over"), json!({"pointer": "#/marks", "position": 7}));
}
