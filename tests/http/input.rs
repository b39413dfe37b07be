//! Bodies and queries as people send them, right and wrong.

use serde_json::json;

use crate::app;
use crate::live::Alley;

/// `text` as editors and shells save it.
fn as_saved(text: &str) -> [Vec<u8>; 5] {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [
        text.into(),
        text.replace('\n', " \n\n").replace(' ', "\t").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
    ]
}

#[tokio::test]
async fn how_a_file_was_saved_makes_no_difference() {
    let app = app::start().await;
    for (path, file, want) in [
        (
            "/bowling/score",
            "{\n \"marks\": \"×|⑧/\",\n \"rolls\": null\n}\n",
            r#""marks":"X (8)/""#,
        ),
        (
            "/bowling/score",
            "{\"rolls\": [7.0, {\"pins\": 2e0, \"foul\": null}]}\n",
            r#""marks":"72""#,
        ),
        ("/pinball/max", "{\"board\": [\n [0, 3.0],\n [1, -0]\n]}\n", r#""max_score":3"#),
        ("/pinball/judge", "1\n2\n0 3\n1 0\n", "#1 3\n"),
        ("/darts/score", "{\"\\u006darks\": \"1S2D*3T\"}\n", r#""total":37"#),
    ] {
        for body in as_saved(file) {
            let reply = app
                .with("content-type", "application/x-www-form-urlencoded")
                .send("POST", path, body)
                .await;
            assert!(reply.status == 200 && reply.text.contains(want), "{file}: {}", reply.text);
        }
    }
}

#[tokio::test]
async fn what_is_not_json_is_a_400() {
    let app = app::start().await;
    for body in [
        &b""[..],
        b"{",
        b"{'marks': 'X'}",
        b"{\"rolls\": [1]} x",
        b"{\"role\": 1,}",
        b"{\"marks\": \"\xd7\"}",
        b"marks=X",
    ] {
        app.send("POST", "/bowling/score", body).await.problem(400, "invalid_json");
    }
}

#[tokio::test]
async fn the_wrong_shape_is_explained_in_plain_words() {
    let app = app::start().await;
    let long = "\\u001b[31m".repeat(100);
    let mut said = String::new();
    for (body, code) in [
        ("[[1, 2]]", "invalid_value"),
        ("null", "invalid_value"),
        (r#"{"role": 1}"#, "unknown_field"),
        (&format!(r#"{{"{long}": 1}}"#), "unknown_field"),
        (r#"{"rolls": null, "rolls": [2]}"#, "repeated_field"),
        (r#"{"rolls": "X X"}"#, "invalid_value"),
        (r#"{"rolls": [1, 1.5]}"#, "invalid_value"),
        (r#"{"rolls": [[7, 3]]}"#, "invalid_value"),
        (r#"{"rolls": [null]}"#, "invalid_value"),
        (r#"{"rolls": [18446744073709551615]}"#, "invalid_value"),
        (r#"{"rolls": [1e999]}"#, "invalid_value"),
        (r#"{"rolls": [{"pin": 7}]}"#, "unknown_field"),
        (r#"{"rolls": [{"foul": 1}]}"#, "invalid_value"),
        (r#"{"rolls": [{"standing": [7, "10"]}]}"#, "invalid_value"),
        (r#"{"marks": 72}"#, "invalid_value"),
        (r#"{"marks": "", "rules": "tenpin"}"#, "invalid_value"),
        (r#"{"marks": "", "rules": {"ten_pin": null}}"#, "invalid_value"),
        (&format!(r#"{{"marks": "", "no_tap": "{long}"}}"#), "invalid_value"),
    ] {
        let problem = app.send("POST", "/bowling/score", body.to_owned()).await.problem(422, code);
        said += &format!(
            "{} {}\n",
            problem["pointer"].as_str().unwrap(),
            problem["detail"].as_str().unwrap()
        );
    }
    insta::assert_snapshot!(said);
}

#[tokio::test]
async fn a_missing_field_is_named() {
    let body = json!({"board": [[0]], "start": {"row": 0, "col": 0}});
    let problem =
        app::start().await.post("/pinball/play", body).await.problem(422, "missing_field");
    assert_eq!(problem["pointer"], "#/start/direction");
}

#[tokio::test]
async fn a_wrong_query_is_a_400() {
    let app = app::start().await;
    for path in [
        "/darts/score?format=pdf",
        "/darts/score?fromat=text",
        "/darts/score?format=svg&format=svg",
        "/pinball/judge?format=svg",
    ] {
        app.post(path, json!({"marks": ""})).await.problem(400, "invalid_query");
    }
}

#[tokio::test]
async fn a_wrong_route_or_method_is_a_problem_too() {
    let app = app::start().await;
    for path in ["/nothing", "/docs/nothing", "/docs/%ff"] {
        app.get(path).await.problem(404, "not_found");
    }
    for (method, path, allow) in
        [("GET", "/bowling/score", "POST"), ("POST", "/openapi.yaml", "GET,HEAD")]
    {
        let reply = app.send(method, path, "").await;
        reply.problem(405, "method_not_allowed");
        assert_eq!(reply.header("allow"), allow);
    }
}

#[tokio::test]
async fn a_wrong_route_or_method_names_the_cure_and_not_the_path() {
    let app = app::start().await;
    for (method, path, status, hint) in [
        (
            "POST",
            "/bowling/score/",
            404,
            "Try POST /bowling/score, or see /docs. Leave out the slash",
        ),
        ("GET", "/bowling/games/SECRET/", 404, " /bowling/games/{id}, or see /docs. Leave out the"),
        ("GET", "/openapi.yaml/", 404, "Leave out the slash"),
        ("POST", "//Darts/X01", 404, "Try POST /darts/x01, or"),
        ("POST", "/bowling/scores", 404, "Try POST /bowling/score, POST /bowling/stats, "),
        ("GET", "/bowling/game/SECRET", 404, " /bowling/games, GET /bowling/lanes, "),
        ("POST", "/bowling/games/SECRET/roll", 404, "POST /bowling/games/{id}/rolls, "),
        ("POST", "/bowling/games/SECRET/undo/SECRET", 404, "POST /bowling/games/{id}/undo, "),
        ("GET", "/pinball", 404, "Try POST /pinball/max, POST /pinball/play, "),
        ("GET", "/SECRET", 404, "see /docs"),
        (
            "GET",
            "/bowling/score",
            405,
            r#"Use POST. For example, POST the body {"marks":"X 7/ 9-"}"#,
        ),
        ("GET", "/bowling/games/SECRET/rolls", 405, r#"POST the body {"roll":7}"#),
        ("GET", "/pinball/judge", 405, "Use POST, as /docs describes."),
        ("POST", "/healthz", 405, "Use GET"),
    ] {
        let code = if status == 404 { "not_found" } else { "method_not_allowed" };
        let problem = app.send(method, path, "").await.problem(status, code);
        let detail = problem["detail"].as_str().unwrap();
        assert!(detail.contains(hint) && !detail.contains("SECRET"), "{path}: {detail}");
    }
}

#[tokio::test]
async fn a_bare_list_is_told_which_object_to_go_in() {
    let alley = Alley::start().await;
    for (path, body, hint) in [
        ("/pinball/max", json!([[0]]), r#"as in {"board": [...]}."#),
        ("/pinball/play", json!([[0]]), r#"as in {"board": [...]}."#),
        ("/bowling/stats", json!([{"total": 1}]), r#"as in {"games": [...]}."#),
        ("/bowling/stats", json!({"games": [[10]]}), r#"as in {"rolls": [...]} or"#),
        ("/bowling/games", json!([{"name": "A"}]), r#"{"players": [...]}"#),
        ("/darts/x01", json!(["T20"]), r#"{"darts": [...]} or {"visits": [...]}."#),
        ("/darts/score", json!(["1S"]), "Send one with the field marks."),
    ] {
        let problem = alley.desk.post(path, body).await.problem(422, "invalid_value");
        assert!(problem["detail"].as_str().unwrap().contains(hint), "{path}: {problem}");
    }
}
