//! Playing, listing and showing games.

use serde_json::{Value, json};

use super::{Alley, Game};
use crate::app::assert_has;
use crate::client::path_of;

fn marks(sheets: &[&str]) -> Value {
    json!({"players": sheets.iter().map(|marks| json!({"sheet": {"marks": marks}})).collect::<Vec<_>>()})
}

#[tokio::test]
async fn every_kind_of_change_is_stored_and_told() {
    let alley = Alley::start().await;
    let game = alley.open(7).await;
    game.roll(10).await.ok();
    game.send("POST", "/rolls", json!({"roll": {"standing": [7, 10]}})).await.ok();
    game.send("POST", "/players", json!({"name": " C ", "no_tap": 9})).await.ok();
    game.send("POST", "/rolls", json!({"roll": 9, "player": 3, "frame": 1, "ball": 1})).await.ok();
    game.send("PUT", "/players/1/frames/1", json!({"rolls": ["F", "G"]})).await.ok();
    game.send("PATCH", "/players/2", json!({"name": "D", "handicap": 5, "paused": true}))
        .await
        .ok();
    alley.desk.send("PATCH", &game.path, r#"{"lane": 8}"#).await.ok();
    game.act("/finish").await.ok();
    let answered = game.send("POST", "/undo", json!({})).await.ok();

    assert_eq!(game.get("").await.ok(), answered);
    assert_has(&answered, marks(&["FG", "(8)", "X"]));
    let players = json!([{"rank": 1}, {"name": "D", "total_with_handicap": 13, "paused": true}, {"name": "C"}]);
    assert_has(
        &answered,
        json!({"version": 10, "lane": 8, "status": "in_progress", "up": {"player": 1, "frame": 2}, "players": players}),
    );
    let kinds =
        ["open", "roll", "roll", "join", "roll", "correction", "edit", "move", "finish", "undo"];
    let history = game.get("/history").await.ok();
    assert_has(&history, json!({"changes": kinds.map(|kind| json!({"kind": kind}))}));
    assert_has(&history["changes"][9], answered["last_change"].clone());
}

#[tokio::test]
async fn a_refused_change_says_why_and_leaves_no_trace() {
    let alley = Alley::start().await;
    let game = alley.open(7).await;
    let before = game.roll(7).await.ok();
    for (method, route, body, status, code, place) in [
        (
            "POST",
            "/rolls",
            json!({"roll": 4}),
            422,
            "too_many_pins",
            json!({"pointer": "#/roll", "ball": 2}),
        ),
        (
            "POST",
            "/rolls",
            json!({"roll": {"standing": [11]}}),
            422,
            "invalid_roll",
            json!({"pointer": "#/roll/standing"}),
        ),
        ("POST", "/rolls", json!({"roll": 1, "player": 3}), 404, "no_such_player", json!({})),
        ("POST", "/rolls", Value::Null, 400, "invalid_json", json!({})),
        ("PUT", "/players/1/frames/2", json!({"marks": "X"}), 422, "invalid_frame", json!({})),
        (
            "PUT",
            "/players/1/frames/1",
            json!({"marks": "7-2"}),
            422,
            "ambiguous_marks",
            json!({"position": 2}),
        ),
        ("PUT", "/players/one/frames/1", json!({"marks": "X"}), 404, "not_found", json!({})),
        ("PATCH", "/players/1", json!({}), 422, "missing_field", json!({})),
        (
            "PATCH",
            "/players/1",
            json!({"handicap": 301}),
            422,
            "invalid_value",
            json!({"pointer": "#/handicap"}),
        ),
        ("POST", "/undo", json!({"count": 2}), 422, "unknown_field", json!({})),
    ] {
        assert_has(&game.send(method, route, body).await.problem(status, code), place);
    }
    assert_eq!(game.get("").await.ok(), before);
    assert_eq!(game.roll(1).await.ok()["version"], 3);
}

#[tokio::test]
async fn a_bad_party_is_refused() {
    let alley = Alley::start().await;
    let one = json!({"name": "A"});
    for (body, code, pointer) in [
        (json!({"players": []}), "invalid_value", "#/players"),
        (json!({"players": vec![&one; 13]}), "too_many_players", "#/players"),
        (json!({"players": [one, {"name": "\u{1b}[2J"}]}), "invalid_value", "#/players/1/name"),
        (json!({"players": [{"name": "A", "no_tap": 6}]}), "invalid_value", "#/players/0/no_tap"),
        (json!({"players": [one], "lane": 1000}), "invalid_value", "#/lane"),
        (json!({"players": [one], "ref": " "}), "invalid_value", "#/ref"),
        (json!({"players": [one], "ref": "."}), "invalid_value", "#/ref"),
        (json!({"players": [{"name": "A", "ref": " .."}]}), "invalid_value", "#/players/0/ref"),
    ] {
        assert_eq!(
            alley.desk.post("/bowling/games", body).await.problem(422, code)["pointer"],
            pointer
        );
    }
}

#[tokio::test]
async fn the_next_game_is_made_once_and_takes_the_lane() {
    let alley = Alley::start().await;
    let game = alley.open(7).await;
    let lane = alley.lane(7).await;
    game.roll(10).await.ok();
    game.act("/finish").await.ok();
    game.roll(1).await.problem(409, "game_finished");
    let reply = game.act("/next").await;
    let next = reply.ok();
    assert_eq!(
        (reply.status, reply.header("location"), next.get("token")),
        (201, &*path_of(&next), None)
    );
    assert_has(
        &next,
        json!({"series_game": 2, "lane": 7, "players": [{"series_total": 50}, {"series_total": 0}]}),
    );
    assert_eq!(game.act("/next").await.ok(), next);
    assert_has(&lane.get("").await.ok(), json!({"id": next["id"], "via_lane": 7}));

    let mut events = alley.visitor.follow(&game.path).await;
    assert_has(&events.game().await, json!({"version": 4, "next_game": next["id"]}));
    game.send("PUT", "/players/1/frames/1", json!({"marks": "--"})).await.ok();
    assert_eq!(events.game().await["version"], 5);
    let rolled = game.console.post(&(path_of(&next) + "/rolls"), json!({"roll": 1})).await.ok();
    assert_eq!(rolled["players"][0]["series_total"], 41);

    alley.desk.send("DELETE", &path_of(&next), "").await;
    assert_eq!(lane.get("").await.ok()["id"], game.id);
    assert_ne!(game.act("/next").await.ok()["id"], next["id"]);
}

#[tokio::test]
async fn a_lane_stands_for_its_latest_game_only() {
    let alley = Alley::start().await;
    let lane = alley.lane(7).await;
    lane.get("").await.problem(404, "no_such_game");
    let first = alley.open(7).await;
    let second = alley.open(7).await;
    assert_eq!(alley.lane(7).await.id, lane.id);
    assert_eq!(lane.roll(3).await.ok()["id"], second.id);

    first.act("/next").await.problem(409, "party_closed");
    alley.desk.send("PATCH", &second.path, r#"{"lane": 8}"#).await.ok();
    assert_has(&lane.roll(3).await.problem(404, "no_such_game"), json!({"lane": 7, "moved_to": 8}));
    alley.desk.send("PATCH", &first.path, r#"{"closed": false}"#).await.ok();
    assert_eq!(lane.get("").await.ok()["id"], first.id);

    assert_eq!(alley.desk.send("DELETE", "/bowling/lanes/7", "").await.status, 204);
    lane.get("").await.problem(404, "no_such_game");
    assert_ne!(alley.lane(7).await.id, lane.id);
    alley.desk.get("/bowling/lanes/1000").await.problem(404, "not_found");
}

#[tokio::test]
async fn the_list_filters_and_pages() {
    let alley = Alley::start().await;
    let mut games = Vec::new();
    for (lane, label) in [(1, "a"), (2, "b's"), (1, "b's"), (2, "a"), (1, "a")] {
        games.push(
            Game::open(
                &alley.visitor,
                json!({"lane": lane, "replace": true, "ref": label, "players": [{"name": "A"}]}),
            )
            .await,
        );
    }
    let third = games[2].get("").await.ok();
    let since = third["created_at"].as_str().unwrap().replace('Z', "+00:00");
    for (query, want) in [
        ("", &[4, 3, 2, 1, 0][..]),
        ("lane=1", &[4, 2, 0]),
        ("status=finished", &[2, 1, 0]),
        ("ref=b's", &[2, 1]),
        ("lane=1&status=in_progress&ref=a", &[4]),
        (&format!("since={since}"), &[4, 3, 2]),
        (&format!("until={since}"), &[1, 0]),
    ] {
        let mut ids = Vec::new();
        let mut cursor = String::new();
        loop {
            let page =
                alley.desk.get(&format!("/bowling/games?limit=2&{query}{cursor}")).await.ok();
            assert!(
                matches!(page["games"].as_array().unwrap().len(), 1 | 2)
                    && page["games"][0].get("token").is_none()
            );
            ids.extend(page["games"].as_array().unwrap().iter().map(|game| game["id"].clone()));
            let Some(next) = page["next_cursor"].as_str() else { break };
            cursor = format!("&cursor={next}");
        }
        assert_eq!(
            ids,
            want.iter().map(|&index| games[index].id.clone()).collect::<Vec<_>>(),
            "{query}"
        );
    }
    for query in [
        "limit=101",
        "limit=0",
        "lane=x",
        "status=done",
        "since=2026-12-31",
        "ref=%00",
        "cursor=x",
        "page=2",
    ] {
        alley.desk.get(&format!("/bowling/games?{query}")).await.problem(400, "invalid_query");
    }
}

#[tokio::test]
async fn a_period_may_begin_and_end_at_any_time() {
    let alley = Alley::start().await;
    alley.open(1).await;
    for (query, count) in [
        ("until=9999-12-31T23:59:59Z", 1),
        ("since=9999-12-31T23:59:59.999-23:59", 0),
        ("since=0000-01-01T00:00:00Z", 1),
        ("until=1969-12-31T23:59:60Z", 0),
    ] {
        let list = alley.desk.get(&format!("/bowling/games?{query}")).await.ok();
        assert_eq!(list["games"].as_array().unwrap().len(), count, "{query}");
    }
}
