//! From a party's live games to a league's season.

use serde_json::{Value, json};

use super::{Alley, Game};
use crate::app::assert_has;
use crate::client::Reply;

fn player(name: &str, team: &str) -> Value {
    json!({"name": name, "team": team})
}

fn member(name: &str, team: &str, r#ref: &str) -> Value {
    json!({"name": name, "team": team, "ref": r#ref})
}

impl Alley {
    async fn open_match(&self, players: Value) -> Game {
        let game = Game::open(&self.visitor, json!({"players": players})).await;
        Game { console: self.desk.clone(), ..game }
    }
}

impl Game {
    /// Everyone who can bowl gets 80.
    async fn bowl_out(&self) {
        while self.roll(4).await.ok()["status"] == "in_progress" {}
    }

    async fn change(&self, method: &str, route: &str, body: Value) {
        self.send(method, route, body).await.ok();
    }

    async fn as_match(&self) -> Reply {
        self.get("/match").await
    }

    /// Each side's lines, as names with their games.
    async fn lineups(&self) -> Value {
        let lines = |side: &Value| -> Value {
            let lineup = side["lineup"].as_array().unwrap();
            lineup.iter().map(|line| json!([line["bowler"], line["games"]])).collect()
        };
        self.as_match().await.ok()["match"].as_array().unwrap().iter().map(lines).collect()
    }
}

#[tokio::test]
async fn a_night_goes_into_the_season_as_it_is() {
    let alley = Alley::start().await;
    let absent = json!({"name": "Al", "team": "A", "ref": "m-2", "blind": 1, "handicap": 99});
    let vacant = json!({"name": "Open", "team": "B", "blind": 1, "vacant": true});
    let first = alley
        .open_match(json!([member("Ann", "A", "m-1"), absent, player("Bo", "B"), vacant]))
        .await;
    first.as_match().await.problem(409, "game_unfinished");
    first.bowl_out().await;

    let second = first.go_on(json!({"players": [2, 3, 4]})).await;
    second.change("POST", "/players", member("Sub", "A", "m-4")).await;
    second.change("PATCH", "/players/2", json!({"name": "Bob", "all_games": true})).await;
    for _ in 0..9 {
        second.change("POST", "/rolls", json!({"player": 2, "roll": 4})).await;
    }
    second.change("PATCH", "/players/2", json!({"paused": true})).await;
    second.bowl_out().await;

    let sides = first.as_match().await.ok()["match"].clone();
    assert_eq!(
        sides,
        json!([
            {"team": "A", "lineup": [
                {"bowler": "Ann", "ref": "m-1", "games": [80, null]},
                {"bowler": "Sub", "ref": "m-4", "games": [null, 80]},
                {"bowler": "Al", "ref": "m-2", "games": ["absent", "absent"]}]},
            {"team": "B", "lineup": [
                {"bowler": "Bob", "games": [80, {"incomplete": 36, "frames_missed": 5}]},
                {"vacant": true}]},
        ])
    );
    let season =
        json!({"rules": {"games": 2, "bowler_game_points": 1}, "weeks": [{"matches": [sides]}]});
    assert_has(
        &alley.visitor.post("/bowling/league", season).await.ok()["weeks"][0]["matches"][0],
        json!([{"totals": [190, 190]}, {"totals": [200, 191]}]),
    );
}

#[tokio::test]
async fn a_stand_in_who_is_added_in_game_1_makes_no_new_place() {
    let alley = Alley::start().await;
    let sides = [player("Ann", "A"), player("Al", "A"), player("Bo", "B"), player("Di", "B")];
    let game = alley.open_match(json!(sides)).await;
    game.change("PATCH", "/players/2", json!({"paused": true})).await;
    game.change("PATCH", "/players/4", json!({"paused": true})).await;
    game.change("POST", "/players", player("Cy", "A")).await;
    game.bowl_out().await;
    assert_eq!(
        game.lineups().await,
        json!([[["Ann", [80]], ["Cy", [80]], ["Al", [null]]], [["Bo", [80]], ["Di", ["absent"]]]])
    );
}

#[tokio::test]
async fn a_bowler_who_is_replaced_in_mid_game_is_not_absent_afterwards() {
    let alley = Alley::start().await;
    let first = alley.open_match(json!([player("Al", "A")])).await;
    first.roll(4).await.ok();
    first.change("PATCH", "/players/1", json!({"paused": true})).await;
    first.change("POST", "/players", player("Ed", "A")).await;
    first.bowl_out().await;
    first.go_on(json!({})).await.bowl_out().await;
    assert_has(
        &first.lineups().await,
        json!([[["Al", [{"incomplete": 4}, null]], ["Ed", [80, 80]]]]),
    );
}

#[tokio::test]
async fn a_leaver_who_is_made_a_blind_stays_one_all_night() {
    let alley = Alley::start().await;
    let first = alley.open_match(json!([player("Ann", "A"), player("Al", "A")])).await;
    first.bowl_out().await;
    let second = first.go_on(json!({"sitting_out": [2]})).await;
    second.change("PATCH", "/players/2", json!({"blind": 100})).await;
    second.bowl_out().await;
    second.go_on(json!({})).await.bowl_out().await;
    assert_eq!(
        first.lineups().await,
        json!([[["Ann", [80, 80, 80]], ["Al", [80, "absent", "absent"]]]])
    );
}

#[tokio::test]
async fn a_paused_player_is_absent_unless_somebody_has_their_place() {
    let alley = Alley::start().await;
    let first =
        alley.open_match(json!([player("Ann", "A"), player("Al", "A"), player("Di", "A")])).await;
    first.bowl_out().await;
    let second = first.go_on(json!({"sitting_out": [2]})).await;
    second.change("POST", "/players", player("Cy", "A")).await;
    second.bowl_out().await;
    let third = second.go_on(json!({"sitting_out": [1]})).await;
    third.bowl_out().await;
    let fourth = third.go_on(json!({"players": [1, 2, 3]})).await;
    fourth.bowl_out().await;
    assert_eq!(
        first.lineups().await,
        json!([[
            ["Ann", [80, 80, "absent", 80]],
            ["Al", [80, null, null, 80]],
            ["Cy", [null, 80, 80, null]],
            ["Di", [80, 80, 80, 80]],
        ]])
    );
}

#[tokio::test]
async fn each_person_has_one_line_after_that_of_whom_they_replaced() {
    let alley = Alley::start().await;
    let vacant = json!({"name": "Open", "team": "A", "blind": 120, "vacant": true});
    let first =
        alley.open_match(json!([member("Ann", "A", "m-1"), player("Zo\u{eb}", "A"), vacant])).await;
    first.bowl_out().await;
    let second = first.go_on(json!({"players": [1, 3]})).await;
    second.change("POST", "/players/1/substitute", json!({"name": "Sub", "ref": "m-9"})).await;
    second.change("POST", "/players/2/substitute", json!({"name": "Late"})).await;
    second.send("POST", "/players", player("ZOE\u{308}", "A")).await.problem(409, "known_person");
    second.change("POST", "/players", json!({"person": 2})).await;
    second.bowl_out().await;
    assert_eq!(
        second.lineups().await,
        json!([[
            ["Ann", [80, null]],
            ["Sub", [null, 80]],
            ["Zo\u{eb}", [80, 80]],
            [null, ["vacant", null]],
            ["Late", [null, 80]],
        ]])
    );
}

#[tokio::test]
async fn each_side_is_as_large_as_it_was_in_its_own_first_game() {
    let alley = Alley::start().await;
    let first =
        alley.open_match(json!([player("Ann", "A"), player("Bo", "B"), player("Cy", "B")])).await;
    first.bowl_out().await;
    first.go_on(json!({"sitting_out": [2]})).await.bowl_out().await;
    let lines = json!([[["Ann", [80, 80]]], [["Bo", [80, "absent"]], ["Cy", [80, 80]]]]);
    assert_eq!(first.lineups().await, lines);
}

#[tokio::test]
async fn what_is_not_a_match_says_why() {
    let alley = Alley::start().await;
    for (players, cause) in [
        (json!([player("Ann", "A"), {"name": "Bo"}]), "'Bo' is in no team"),
        (
            json!([player("Ann", "A"), player("Bo", "B"), player("Cy", "C")]),
            "'C' in game 1 is a third",
        ),
        (
            json!([member("Ann", "A", "m"), member("Bo", "B", "m")]),
            "'Bo' in game 1 has the ref 'm'",
        ),
    ] {
        let game = alley.open_match(players).await;
        game.act("/finish").await.ok();
        let problem = game.as_match().await.problem(409, "not_a_match");
        assert!(problem["detail"].as_str().unwrap().contains(cause), "{problem}");
    }

    let first = alley.open_match(json!([player("Ann", "A"), player("Bo", "B")])).await;
    first.act("/finish").await.ok();
    let second = first.next().await;
    second.change("PATCH", "/players/1", json!({"team": "B"})).await;
    second.change("PATCH", "/players/2", json!({"team": "A"})).await;
    second.roll(4).await.ok();
    second.act("/finish").await.ok();
    second.as_match().await.problem(409, "not_a_match");
}

#[tokio::test]
async fn only_a_blind_can_be_vacant() {
    let alley = Alley::start().await;
    let opening = json!({"players": [{"name": "A"}, {"name": "B", "vacant": true}]});
    let problem = alley.desk.post("/bowling/games", opening).await.problem(422, "missing_field");
    assert_eq!(problem["pointer"], "#/players/1/blind");

    let game = alley.open(7).await;
    let edit = |edit| game.send("PATCH", "/players/1", edit);
    edit(json!({"vacant": true})).await.problem(422, "missing_field");
    edit(json!({"vacant": true, "blind": 120})).await.ok();
    edit(json!({"blind": 130})).await.ok();
    let stored = alley.replica().await.get(&game.path).await.ok();
    assert_has(&stored["players"][0], json!({"blind": 130, "vacant": true}));
    assert_eq!(edit(json!({"blind": null})).await.ok()["players"][0].get("vacant"), None);
}
