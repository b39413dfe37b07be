//! Names and refs that look the same are the same.

use serde_json::json;

use super::Alley;
use crate::app::assert_has;

#[tokio::test]
async fn a_label_that_is_not_what_it_seems_is_refused() {
    let alley = Alley::start().await;
    let open = async |field: &str, text: &str| {
        let mut player = json!({"name": "A"});
        player[field] = text.into();
        alley.desk.post("/bowling/games", json!({"players": [player]})).await
    };
    for (field, text) in [
        ("name", "\u{200b}"),
        ("name", "\u{3164}"),
        ("team", "\u{2060}\u{feff}"),
        ("ref", "m-1\u{200b}"),
        ("ref", "m\u{ad}1"),
        ("ref", "m\u{a0}1"),
        ("ref", "Zoe\u{308}"),
    ] {
        let problem = open(field, text).await.problem(422, "invalid_value");
        assert_eq!(problem["pointer"], format!("#/players/0/{field}"), "{text:?}");
    }
    for (field, text) in [
        ("name", "👨\u{200d}👩\u{200d}👧"),
        ("name", "می\u{200c}نا"),
        ("name", "Zoe\u{308}"),
        ("ref", "Zoë 1"),
        ("ref", "회원-1"),
    ] {
        assert_eq!(open(field, text).await.ok()["players"][0][field], text);
    }
    for method in ["GET", "DELETE"] {
        let reply = alley.desk.send(method, "/bowling/bowlers/m-1%E2%80%8B", "").await;
        reply.problem(422, "invalid_value");
    }
    let season = json!({"bowlers": [{"name": "A", "ref": "m-1\u{200b}"}], "weeks": []});
    let problem = alley.visitor.post("/bowling/league", season).await.problem(422, "invalid_value");
    assert_eq!(problem["pointer"], "#/bowlers/0/ref");
}

#[tokio::test]
async fn such_a_ref_that_is_already_stored_goes_on_and_can_be_erased() {
    let alley = Alley::start().await;
    let opening = json!({"players": [{"name": "A", "ref": "m-old"}]});
    let game = super::Game::open(&alley.visitor, opening).await;
    let swap = |column| format!("{column} = replace({column}, 'm-old', 'm\u{200b}1')");
    let sql =
        format!("UPDATE changes SET {}; UPDATE refs SET {}", swap("record_json"), swap("ref"));
    alley.database.run(&sql).await;

    let desk = alley.replica().await;
    desk.post(&format!("{}/finish", game.path), json!({})).await.ok();
    let next = desk.post(&format!("{}/next", game.path), json!({})).await.ok();
    assert_eq!(next["players"][0]["ref"], "m\u{200b}1");
    let bowler = "/bowling/bowlers/m%E2%80%8B1";
    assert_has(&desk.get(bowler).await.ok(), json!({"skipped": 2}));
    assert_has(&desk.send("DELETE", bowler, "").await.ok(), json!({"games": 2}));
}
