//! Parties on lanes, and what screens and the desk learn of them.

use futures_util::future::join_all;
use serde_json::{Value, json};

use super::{Alley, Game};
use crate::app::{assert_has, eventually};
use crate::client::{Client, path_of};

fn match_on(lane: u16) -> Value {
    let players = json!([{"name": "A", "team": "Owls"}, {"name": "B", "team": "Bats"}]);
    json!({"lane": lane, "pair": true, "players": players})
}

/// The id of the game on each lane that has one.
async fn occupants(desk: &Client) -> Vec<(u64, Value)> {
    let answer = desk.get("/bowling/lanes").await.ok();
    let lanes = answer["lanes"].as_array().unwrap().iter().filter(|lane| !lane["game"].is_null());
    lanes.map(|lane| (lane["lane"].as_u64().unwrap(), lane["game"]["id"].clone())).collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn one_of_the_clerks_who_race_for_a_lane_gets_it() {
    let alley = Alley::start().await;
    let desks = [alley.desk.clone(), alley.replica().await];
    let mut want = Vec::new();
    for lane in 1..=8 {
        let players = json!([{"name": "A"}]);
        let elsewhere = Game::open(&alley.visitor, json!({"players": players})).await;
        let opening = json!({"lane": lane, "players": players});
        let (first, second, moved) = tokio::join!(
            desks[0].post("/bowling/games", opening.clone()),
            desks[1].post("/bowling/games", opening),
            desks[lane % 2].send("PATCH", &elsewhere.path, json!({"lane": lane}).to_string()),
        );
        let mut replies = [first, second, moved];
        replies.sort_by_key(|reply| reply.status);
        want.push((lane as u64, replies[0].ok()["id"].clone()));
        for reply in &replies[1..] {
            assert_eq!(reply.problem(409, "lane_taken")["lane"], lane);
        }
    }
    assert_eq!(occupants(&alley.desk).await, want);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_pair_is_taken_whole_or_not_at_all() {
    let alley = Alley::start().await;
    let desks = [alley.desk.clone(), alley.replica().await];
    for replace in [false, true] {
        let open = async |lane: u16| {
            let mut body = match_on(lane);
            body["replace"] = replace.into();
            desks[usize::from(lane % 2)].post("/bowling/games", body).await
        };
        for reply in join_all((1..=12).map(open)).await {
            if replace || reply.status == 201 {
                reply.ok();
            } else {
                reply.problem(409, "lane_taken");
            }
        }
        let open = alley.desk.get("/bowling/games?status=in_progress").await.ok();
        let both_lanes = |game: &Value| {
            [0, 1].map(|side| (game["lane"].as_u64().unwrap() + side, game["id"].clone()))
        };
        let mut want: Vec<_> =
            open["games"].as_array().unwrap().iter().flat_map(both_lanes).collect();
        want.sort_by_key(|(lane, _)| *lane);
        assert!(!want.is_empty());
        assert_eq!(occupants(&alley.desk).await, want);
    }
}

#[tokio::test]
async fn a_refused_pair_closes_nobody() {
    let alley = Alley::start().await;
    let finished = alley.open(7).await;
    alley.edit(&finished, json!({"max_games": 1})).await.ok();
    let before = finished.act("/finish").await.ok();
    alley.open(8).await;
    let refusal = alley.desk.post("/bowling/games", match_on(7)).await.problem(409, "lane_taken");
    assert_eq!(refusal["lane"], 8);
    assert_eq!(finished.get("").await.ok(), before);
}

#[tokio::test]
async fn a_correction_reaches_the_tags_and_watchers_of_later_games() {
    let alley = Alley::start().await;
    let first = alley.open(7).await;
    let lane = alley.lane(7).await;
    for _ in 0..2 {
        lane.roll(10).await.ok();
        lane.act("/finish").await.ok();
        lane.act("/next").await.ok();
    }
    let third = path_of(&lane.get("").await.ok());
    let mut events = alley.replica().await.follow(&third).await;
    assert_eq!(events.game().await["players"][0]["series_total"], 80);
    let mut caches = Vec::new();
    for path in [&third, &lane.path, "/bowling/lanes"] {
        let tag = alley.desk.get(path).await.header("etag").to_owned();
        let cache = alley.desk.with("if-none-match", &tag);
        let reply = cache.get(path).await;
        assert_eq!((reply.status, reply.header("etag"), &*reply.text), (304, &*tag, ""));
        caches.push((cache, path));
    }

    first.send("PUT", "/players/1/frames/1", json!({"marks": "7-"})).await.ok();
    assert_eq!(eventually(events.game()).await["players"][0]["series_total"], 77);
    for (cache, path) in caches {
        assert_eq!(cache.get(path).await.status, 200, "{path}");
    }
    first.send("PATCH", "/players/1", json!({"handicap": 0})).await.ok();
    assert_eq!(eventually(events.game()).await["players"][0]["series_total"], 57);
}

#[tokio::test]
async fn a_lanes_token_and_id_follow_the_party_on_it() {
    let alley = Alley::start().await;
    let game = Game::open(&alley.visitor, match_on(7)).await;
    let lane = alley.lane(8).await;
    assert_has(&lane.roll(3).await.ok(), json!({"id": game.id, "lane": 7, "via_lane": 8}));
    assert_eq!(game.get("").await.ok().get("via_lane"), None);
    game.act("/finish").await.ok();
    game.act("/next").await.ok();

    let earlier = Game { console: lane.console.clone(), ..game };
    let correct = || earlier.send("PUT", "/players/2/frames/1", json!({"marks": "X"}));
    correct().await.ok();
    alley.desk.send("PATCH", &earlier.path, r#"{"pair": false}"#).await.ok();
    correct().await.problem(401, "unauthorized");
}

#[tokio::test]
async fn history_tells_where_a_game_moved_and_what_a_frame_was() {
    let alley = Alley::start().await;
    let game = alley.open(7).await;
    game.roll(10).await.ok();
    let corrected = game.send("PUT", "/players/1/frames/1", json!({"marks": "9/"})).await.ok();
    let moved = alley.desk.send("PATCH", &game.path, r#"{"lane": 8}"#).await.ok();
    assert_eq!(moved["undo"], corrected["last_change"]);
    let changes = json!([{}, {}, {"kind": "correction", "marks": "9/", "was": "X"}, {"kind": "move", "lane": 8}]);
    assert_has(&game.get("/history").await.ok(), json!({"changes": changes}));
}

#[tokio::test]
async fn a_retry_through_a_lane_never_lands_on_the_next_party() {
    let alley = Alley::start().await;
    alley.open(7).await;
    let sensor = alley.lane(7).await.with("idempotency-key", "ball");
    let desk = alley.desk.with("idempotency-key", "deletion");
    sensor.roll(3).await.ok();
    assert_eq!(desk.send("DELETE", &sensor.path, "").await.status, 204);

    let next = alley.open(7).await;
    sensor.roll(3).await.problem(404, "no_such_game");
    assert_eq!(desk.send("DELETE", &sensor.path, "").await.status, 204);
    assert_eq!(next.get("").await.ok()["version"], 1);
}
