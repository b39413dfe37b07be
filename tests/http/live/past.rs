//! Games that were bowled before they were sent.

use serde_json::{Value, json};

use super::{Alley, Game, STAFF_KEY};
use crate::app::assert_has;
use crate::client::path_of;

const THEN: &str = "2019-03-04T19:30:00";

fn past(player: Value) -> Value {
    json!({"played_at": "2019-03-04T11:30:00.9-08:00", "players": [player]})
}

#[tokio::test]
async fn they_are_filed_when_they_were_played_and_in_the_order_sent() {
    let alley = Alley::start().await;
    let live =
        Game::open(&alley.visitor, json!({"players": [{"name": "Old", "ref": "m-1"}]})).await;
    let mut newest_first = vec![json!({"id": live.id})];
    let games = [
        ("marks", json!("X".repeat(12))),
        ("frames", json!(vec![[9, 0]; 10])),
        ("rolls", json!([4, 4])),
    ];
    for (form, balls) in games {
        let body = past(json!({"name": "Old", "ref": "m-1", form: balls}));
        let desk = alley.desk.with("idempotency-key", form);
        let game = desk.post("/bowling/games", body.clone()).await.ok();
        assert_has(&game, json!({"status": "finished", "closed": true}));
        for field in ["created_at", "finished_at", "party_started_at"] {
            assert!(game[field].as_str().unwrap().starts_with(THEN), "{field} in {game}");
        }
        assert!(game["last_change"]["at"].as_str().unwrap() > "2025");
        assert_eq!(desk.post("/bowling/games", body).await.ok(), game);
        newest_first.insert(1, json!({"id": game["id"]}));
    }
    assert_has(
        &alley.desk.get("/bowling/bowlers/m-1/games").await.ok()["games"],
        json!(newest_first),
    );
    let card = alley.desk.get("/bowling/bowlers/m-1?until=2020-01-01T00:00:00Z").await.ok();
    assert_has(&card, json!({"games": 2, "pins": 390}));

    let frame = format!("{}/players/1/frames/1", path_of(&newest_first[2]));
    let corrected = alley.desk.send("PUT", &frame, r#"{"marks": "80"}"#).await.ok();
    assert_eq!(corrected["players"][0]["sheet"]["total"], 89);
    assert!(corrected["finished_at"].as_str().unwrap().starts_with(THEN));
}

#[tokio::test]
async fn what_cannot_be_a_past_game_is_pointed_at() {
    let alley = Alley::start().await;
    let perfect = || json!({"name": "A", "marks": "X".repeat(12)});
    let with = |field: &str, value: Value| {
        let mut body = past(perfect());
        body[field] = value;
        body
    };
    for (body, code, pointer) in [
        (past(json!({"name": "A", "rolls": [7, 7]})), "too_many_pins", "#/players/0/rolls/1"),
        (past(json!({"name": "A"})), "missing_field", "#/players/0"),
        (
            past(json!({"name": "A", "blind": 150, "marks": "X"})),
            "conflicting_fields",
            "#/players/0/marks",
        ),
        (with("played_at", Value::Null), "conflicting_fields", "#/players/0/marks"),
        (with("played_at", json!("2999-01-01T00:00:00Z")), "invalid_value", "#/played_at"),
        (with("played_at", json!("1970-01-01T00:00:00Z")), "invalid_value", "#/played_at"),
        (with("played_at", json!(THEN)), "invalid_value", "#/played_at"),
        (past(json!({"name": "A", "marks": " 180"})), "ambiguous_marks", "#/players/0/marks"),
        (with("lane", json!(9)), "conflicting_fields", "#/lane"),
    ] {
        assert_eq!(
            alley.desk.post("/bowling/games", body).await.problem(422, code)["pointer"],
            pointer
        );
    }
    alley
        .visitor
        .bearing(STAFF_KEY)
        .post("/bowling/games", past(perfect()))
        .await
        .problem(403, "forbidden");
    alley.open(7).await.send("POST", "/players", perfect()).await.problem(422, "unknown_field");
}

#[tokio::test]
async fn a_refused_import_is_told_the_real_cause() {
    let alley = Alley::start().await;
    let desk = alley.desk.with("idempotency-key", "old-1");
    let import = async |played_at, name, marks| {
        let body = json!({"played_at": played_at, "players": [{"name": name, "marks": marks}]});
        desk.post("/bowling/games", body).await
    };
    assert!(import("2025-02-29T00:00:00Z", "A", "X").await.text.contains("does not exist"));
    assert!(
        import("2025-02-28", "A", "X").await.text.contains("needs a date, a time and an offset")
    );
    import("2025-02-28T00:00:00Z", "Jon", "1 8 0").await.ok();
    let changed = import("2025-02-28T00:00:00Z", "John", "1 8 0").await;
    changed.problem(422, "idempotency_key_reused");
    assert!(changed.text.contains("correct the game") && !changed.text.contains("fresh"));
}
