//! Who holds a lane, and where a party's games say that they were bowled.

use serde_json::{Value, json};

use super::{Alley, Game};
use crate::app::{assert_has, eventually};

fn party_on(lane: u16) -> Value {
    json!({"lane": lane, "players": [{"name": "A", "team": "Owls"}, {"name": "B", "team": "Bats"}]})
}

#[tokio::test]
async fn a_party_holds_its_lane_until_it_has_bowled_its_games() {
    let alley = Alley::start().await;
    let game = alley.open(3).await;
    let party = game.act("/finish").await.ok()["party"].clone();
    let open = || alley.desk.post("/bowling/games", party_on(3));
    assert_has(&open().await.problem(409, "lane_taken"), json!({"lane": 3, "party": party}));
    alley.edit(&game, json!({"max_games": 2})).await.ok();
    open().await.problem(409, "lane_taken");

    let second = game.next().await;
    alley.edit(&game, json!({"max_games": 1})).await.problem(422, "invalid_value");
    second.act("/finish").await.ok();
    assert_eq!(alley.edit(&game, json!({"max_games": null})).await.ok().get("max_games"), None);
    open().await.problem(409, "lane_taken");
    alley.edit(&game, json!({"max_games": 2})).await.ok();
    open().await.ok();
    assert_has(&second.get("").await.ok(), json!({"closed": true, "party": party}));
}

#[tokio::test]
async fn replacing_closes_the_named_parties_and_no_other() {
    let alley = Alley::start().await;
    let games = [alley.open(7).await, alley.open(8).await, alley.open(9).await];
    alley.edit(&games[1], json!({"max_games": 1})).await.ok();
    let mut parties = Vec::new();
    for game in &games {
        parties.push(game.act("/finish").await.ok()["party"].clone());
    }
    let mut opening = party_on(7);
    opening["pair"] = true.into();
    opening["replacing"] = json!([parties[0]]);
    let refusal = alley.desk.post("/bowling/games", opening.clone()).await;
    assert_eq!(refusal.problem(409, "lane_taken")["party"], parties[1]);

    opening["replacing"] = json!(parties);
    alley.desk.post("/bowling/games", opening.clone()).await.ok();
    for (game, closed) in games.iter().zip([true, true, false]) {
        assert_eq!(game.get("").await.ok()["closed"], closed);
    }
    opening["replace"] = true.into();
    alley.desk.post("/bowling/games", opening).await.problem(422, "conflicting_fields");
}

#[tokio::test]
async fn a_game_keeps_the_lane_that_it_was_bowled_on() {
    let alley = Alley::start().await;
    let first = alley.open(3).await;
    first.roll(7).await.ok();
    first.act("/finish").await.ok();
    let second = first.next().await;
    assert_eq!(alley.edit(&first, json!({"lane": 5})).await.ok()["lane"], 3);
    assert!(first.get("?format=text").await.text.starts_with("Lane 3,"));
    assert!(second.get("?format=text").await.text.contains("game rank 1, series 47"));

    // A correction after a move between games is no ball on the new lane.
    second.roll(7).await.ok();
    second.act("/finish").await.ok();
    alley.edit(&second, json!({"lane": 6})).await.ok();
    second.send("PUT", "/players/1/frames/1", json!({"marks": "72"})).await.ok();
    let third = second.next().await;
    for (lane, game) in [(3, &first), (5, &second), (6, &third)] {
        let listed = alley.desk.get(&format!("/bowling/games?lane={lane}")).await.ok();
        assert_has(&listed, json!({"games": [{"id": game.id}]}));
    }

    alley.delete(&third).await;
    assert_has(&alley.lane(6).await.get("").await.ok(), json!({"id": second.id, "lane": 6}));
}

#[tokio::test]
async fn a_party_cannot_be_moved_and_closed_at_once() {
    let alley = Alley::start().await;
    let game = alley.open(3).await;
    alley.edit(&game, json!({"lane": 40, "closed": true})).await.problem(422, "conflicting_fields");
    alley.edit(&game, json!({"lane": 3, "closed": true})).await.ok();
    alley.edit(&game, json!({"lane": 40})).await.problem(409, "party_closed");
}

#[tokio::test]
async fn a_lane_names_its_successor_while_the_party_is_there() {
    let alley = Alley::start().await;
    let game = Game::open(&alley.visitor, party_on(7)).await;
    alley.edit(&game, json!({"pair": true})).await.ok();
    let lanes = [alley.lane(7).await, alley.lane(8).await];
    let moved_to =
        async |lane: &Game| lane.get("").await.problem(404, "no_such_game")["moved_to"].clone();
    alley.edit(&game, json!({"lane": 11})).await.ok();
    game.act("/finish").await.ok();
    game.next().await;
    assert_eq!([moved_to(&lanes[0]).await, moved_to(&lanes[1]).await], [11, 12]);

    let mut events = alley.visitor.follow(&lanes[0].path).await;
    assert!(events.block().await.unwrap().contains("moved_to"));
    alley.open(11).await;
    assert_eq!(moved_to(&lanes[0]).await, Value::Null);
    assert_eq!(eventually(events.block()).await.unwrap(), "event: vacant\ndata: {\"lane\":7}\n\n");
}

#[tokio::test]
async fn only_a_vacant_lane_leaves_the_list() {
    let alley = Alley::start().await;
    alley.open(3).await;
    alley.edit(&alley.open(33).await, json!({"closed": true})).await.ok();
    for lane in ["/bowling/lanes/3", "/bowling/lanes/33"] {
        assert_eq!(alley.desk.send("DELETE", lane, "").await.status, 204);
    }
    assert_has(&alley.desk.get("/bowling/lanes").await.ok(), json!({"lanes": [{"lane": 3}]}));
}
