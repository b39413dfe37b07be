//! `?format=text` and `?format=svg`.

use serde_json::{Value, json};

use crate::app;

async fn text(path: &str, body: Value) -> String {
    let reply = app::start().await.post(&format!("{path}?format=text"), body).await;
    assert_eq!(reply.header("content-type"), "text/plain; charset=utf-8", "{}", reply.text);
    assert_lines_up(&reply.text);
    reply.text
}

/// Every line of the box is as wide as its top, in a terminal's columns.
pub fn assert_lines_up(text: &str) {
    let boxed = text.lines().filter(|line| line.starts_with(['┌', '│', '├', '└']));
    let widths: Vec<_> = boxed.map(unicode_width::UnicodeWidthStr::width).collect();
    assert!(widths.len() >= 3 && widths.iter().all(|&width| width == widths[0]), "{text}");
}

#[tokio::test]
async fn sheets() {
    let mut sheets = String::new();
    for body in [
        json!({"marks": ""}),
        json!({"marks": "9- 8/ 72 X 9/ F9 X G/ 9- XX8"}),
        json!({"marks": "XXXXXXXXXXXX"}),
        json!({"marks": "X X X"}),
        json!({"marks": "(8)/ (7)2 X X X X X X X X(8)/"}),
        json!({"rolls": [10, {"standing": [7, 10]}]}),
        json!({"rolls": [9, 7, 3], "rules": "current_frame", "no_tap": 9}),
    ] {
        sheets += &format!("{body}\n{}\n", text("/bowling/score", body.clone()).await);
    }
    insta::assert_snapshot!(sheets);
}

#[tokio::test]
async fn boards() {
    let board = json!([
        [0, 2, 0, 3, 0],
        [0, 0, 0, 0, 10],
        [5, 1, 0, 0, 3],
        [10, 0, 0, 4, -1],
        [0, 0, 1, 0, 0]
    ]);
    let start = json!({"row": 1, "col": 0, "direction": "right"});
    insta::assert_snapshot!(
        [
            text("/pinball/max", json!({"board": board})).await,
            text("/pinball/play", json!({"board": board, "start": start})).await,
            text("/pinball/max", json!({"board": [[1, 2]]})).await,
        ]
        .join("\n")
    );
}

#[tokio::test]
async fn darts() {
    insta::assert_snapshot!(text("/darts/score", json!({"marks": "10T*10T*10T#"})).await);
}

#[tokio::test]
async fn the_pictures_in_the_docs_are_what_it_draws() {
    let app = app::start().await;
    let up = |pins: &[u8]| json!({"standing": pins});
    let rolls = json!([
        10,
        up(&[10]),
        "/",
        up(&[4, 6, 7]),
        up(&[6]),
        10,
        10,
        10,
        up(&[3, 10]),
        "/",
        "F",
        9,
        up(&[2, 8]),
        "/",
        10,
        10,
        up(&[5]),
    ]);
    let board = json!([
        [0, 2, 0, 0, 3, 0, 0, 5, 0, 0],
        [0, 0, 0, 6, 0, 0, 2, 0, 0, 3],
        [2, 0, 0, 0, 0, 3, 0, 0, -1, 0],
        [0, 1, 0, 0, 0, 0, 0, 3, 0, 0],
        [0, 0, 5, 0, 1, 0, 4, 0, 6, 4],
        [1, 0, 0, 4, 0, 0, 0, 1, 0, 0],
    ]);
    for (name, path, body) in [
        ("sheet", "/bowling/score", json!({"rolls": rolls})),
        ("board", "/pinball/max", json!({"board": board})),
        ("darts", "/darts/score", json!({"marks": "1D#2S*3T"})),
    ] {
        let reply = app.post(&format!("{path}?format=svg"), body).await;
        assert_eq!(reply.header("content-type"), "image/svg+xml");
        app::assert_is_committed(&format!("docs/images/{name}.svg"), &reply.text);
    }
}
