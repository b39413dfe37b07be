//! `/pinball/*`, beyond the examples in the OpenAPI document.

use serde_json::json;

use crate::app::{self, assert_has};
use crate::boards;

#[tokio::test]
async fn the_largest_serpentine() {
    let reply =
        app::start().await.post("/pinball/max", json!({"board": boards::serpentine(1000)})).await;
    assert_has(&reply.ok(), json!({"max_score": 3997, "end": "returned", "path_truncated": false}));
}

#[tokio::test]
async fn a_board_with_no_empty_cell() {
    let best = app::start().await.post("/pinball/max", json!({"board": [[5]]})).await.ok();
    assert_eq!(
        best,
        json!({"max_score": 0, "start": null, "end": null, "path": [], "path_truncated": false})
    );
}

#[tokio::test]
async fn bad_boards_say_where() {
    let app = app::start().await;
    for (board, code, place) in [
        (json!([]), "empty_board", json!({"pointer": "#/board"})),
        (json!([[0, 0], [0], [0, 0]]), "ragged_board", json!({"pointer": "#/board/1", "row": 1})),
        (
            json!([[0, 11, 0], [0]]),
            "invalid_cell",
            json!({"pointer": "#/board/0/1", "row": 0, "col": 1}),
        ),
        (
            json!([[0], ["5"]]),
            "invalid_cell",
            json!({"pointer": "#/board/1/0", "row": 1, "col": 0}),
        ),
        (json!([[0.5]]), "invalid_cell", json!({"row": 0, "col": 0})),
        (json!([vec![0; 1002]]), "board_too_large", json!({"pointer": "#/board"})),
        (json!([0, 0]), "invalid_value", json!({"pointer": "#/board/0"})),
    ] {
        assert_has(
            &app.post("/pinball/max", json!({"board": board})).await.problem(422, code),
            place,
        );
    }
}

#[tokio::test]
async fn a_start_off_the_board_is_refused() {
    let app = app::start().await;
    for row in [-1, 1, i64::MAX, i64::MIN] {
        let body = json!({"board": [[0]], "start": {"row": row, "col": 0, "direction": "up"}});
        assert_eq!(app.post("/pinball/play", body).await.problem(422, "invalid_start")["row"], row);
    }
}

#[tokio::test]
async fn only_boards_up_to_100_a_side_are_drawn() {
    let app = app::start().await;
    for path in ["/pinball/max?format=text", "/pinball/max?format=svg"] {
        assert_eq!(app.post(path, json!({"board": [vec![0; 100]]})).await.status, 200);
        app.post(path, json!({"board": [vec![0; 101]]})).await.problem(422, "board_too_large");
    }
}

#[tokio::test]
async fn a_judge_file_without_its_line_ends_gets_a_hint() {
    let app = app::start().await;
    let file = boards::judge_file(&[boards::serpentine(5), boards::serpentine(8)]);
    assert_eq!(app.send("POST", "/pinball/judge", file.clone()).await.text, "#1 17\n#2 29\n");
    let reply = app.send("POST", "/pinball/judge", file.replace('\n', "")).await;
    assert!(reply.status == 422 && reply.text.contains("--data-binary"), "{}", reply.text);
}

#[tokio::test]
async fn a_bad_board_in_a_judge_file_keeps_its_code() {
    let reply = app::start().await.send("POST", "/pinball/judge", "1\n2\n0 0\n0 12\n").await;
    assert_has(
        &reply.problem(422, "invalid_cell"),
        json!({"case": 1, "line": 4, "row": 1, "col": 1}),
    );
}
