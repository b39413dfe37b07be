//! A party's night as one list of people.

use serde_json::{Value, json};

use super::{Alley, Game};
use crate::app::assert_has;

impl Alley {
    /// Its client bears the API key.
    async fn seat(&self, opening: Value) -> Game {
        Game { console: self.desk.clone(), ..Game::open(&self.visitor, opening).await }
    }
}

impl Game {
    async fn series(&self) -> Value {
        self.get("/series").await.ok()
    }

    async fn substitute(&self, player: usize, substitute: Value) -> Value {
        self.send("POST", &format!("/players/{player}/substitute"), substitute).await.ok()
    }
}

#[tokio::test]
async fn somebody_who_goes_home_can_still_win_the_series() {
    let alley = Alley::start().await;
    let players = json!([{"name": "Star", "ref": "s"}, {"name": "Mum", "handicap": 5}]);
    let first = alley.seat(json!({"lane": 7, "max_games": 2, "players": players})).await;
    first.bowl_counts(&[9, 2]).await;
    let second = first.go_on(json!({"players": [2]})).await;
    assert_has(&first.series().await, json!({"complete": false, "leaders": [1], "winners": []}));
    second.bowl_counts(&[2]).await;

    let people = json!([
        {"name": "Star", "ref": "s", "total": 90, "rank": 1, "games": [{"player": 1}, null]},
        {"total": 40, "total_with_handicap": 50, "rank": 2, "games": [{"player": 2}, {"player": 1}]},
    ]);
    assert_has(&first.series().await, json!({"complete": true, "winners": [1], "people": people}));
    let by_lane = alley.lane(7).await.series().await;
    assert_eq!((&by_lane["winners"], by_lane["people"][0].get("ref")), (&json!([1]), None));
}

#[tokio::test]
async fn a_series_keeps_its_tag_until_any_of_its_games_changes() {
    let alley = Alley::start().await;
    let first = alley.open(7).await;
    first.act("/finish").await.ok();
    let second = first.next().await;
    let changes = [
        (&second, "POST", "/rolls", json!({"roll": 1})),
        (&first, "PATCH", "/players/1", json!({"name": "Al", "all_games": true})),
    ];
    for (game, method, route, body) in changes {
        let tag = first.get("/series").await.header("etag").to_owned();
        assert_eq!(second.with("if-none-match", &tag).get("/series").await.status, 304);
        let with_refs = alley.desk.with("if-none-match", &tag);
        with_refs.get(&format!("{}/series", first.path)).await.ok();
        game.send(method, route, body).await.ok();
        first.with("if-none-match", &tag).get("/series").await.ok();
    }
    alley
        .lane(8)
        .await
        .with("if-none-match", "*")
        .get("/series")
        .await
        .problem(404, "no_such_game");
}

#[tokio::test]
async fn a_game_that_nobody_bowled_counts_for_nothing() {
    let alley = Alley::start().await;
    let players = json!([
        {"name": "Al", "team": "Pins"}, {"name": "Bo", "team": "Pins", "blind": 50},
        {"name": "Cy", "team": "Gutters"}, {"name": "Di", "team": "Gutters"},
    ]);
    let first = alley.seat(json!({"players": players})).await;
    first.bowl_counts(&[6, 6, 6]).await;
    first.next().await;
    alley.edit(&first, json!({"closed": true})).await.ok();

    let teams = json!([{"total": 110, "games": [110, 0]}, {"total": 120, "games": [120, 0]}]);
    assert_has(&first.series().await, json!({"winning_teams": ["Gutters"], "teams": teams}));
    let lineup = &first.get("/match").await.ok()["match"][0]["lineup"];
    assert_has(lineup, json!([{"games": [60]}, {"games": ["absent"]}]));
    alley.edit(&first, json!({"max_games": 2})).await.ok();
    assert_eq!(
        first.get("/match").await.ok()["match"][0]["lineup"][0]["games"],
        json!([60, "absent"])
    );
}

#[tokio::test]
async fn a_substitute_comes_into_a_full_match_and_the_bowler_comes_back() {
    let alley = Alley::start().await;
    let bowler = |n: usize| json!({"name": format!("P{n}"), "team": (["A", "B"][n / 6]), "ref": format!("p{n}"), "handicap": 30, "no_tap": 9});
    let first = alley.seat(json!({"players": Vec::from_iter((0..12).map(bowler))})).await;
    first.roll(3).await.ok();
    let refused = async |game: &Game, body| game.send("POST", "/players/1/substitute", body).await;
    first.act("/finish").await.ok();
    refused(&first, json!({"name": "Sub"})).await.problem(409, "player_has_bowled");
    first
        .send("POST", "/players/2/substitute", json!({"name": "Sub"}))
        .await
        .problem(409, "game_finished");

    let second = first.next().await;
    let twin = refused(&second, json!({"name": "Twin", "ref": "p5"})).await;
    assert_eq!(twin.problem(409, "known_person")["pointer"], "#/ref");
    let game = second.substitute(1, json!({"name": "Sub"})).await;
    let sub = json!({"player": 13, "name": "Sub", "team": "A", "no_tap": 9, "handicap": 0, "series_total": 0});
    assert_has(&game["players"][0], sub);
    assert_eq!(
        (game["up"]["player"].as_u64(), game["players"].as_array().unwrap().len()),
        (Some(13), 12)
    );
    second.act("/finish").await.ok();

    let game = second.next().await.substitute(1, json!({"person": 1, "no_tap": null})).await;
    assert_has(&game["players"][0], json!({"ref": "p0", "handicap": 30, "series_total": 33 + 30}));
    assert_eq!(game["players"][0].get("no_tap"), None);
}

#[tokio::test]
async fn a_blind_who_turns_up_keeps_their_row_and_a_team_keeps_its_lane() {
    let alley = Alley::start().await;
    let players = json!([{"name": "Al", "team": "A", "blind": 150, "handicap": 9}, {"name": "Bo", "team": "B"}]);
    let game = alley.seat(json!({"lane": 7, "pair": true, "players": players})).await;
    let turned_up = game.substitute(1, json!({"person": 1})).await;
    assert_has(&turned_up["players"], json!([{"player": 1, "total_with_handicap": 9}, {}]));
    let replaced = game.substitute(1, json!({"name": "Cy"})).await;
    assert_has(
        &replaced["up_by_lane"],
        json!([{"lane": 7, "player": 3}, {"lane": 8, "player": 2}]),
    );
}

#[tokio::test]
async fn people_can_join_the_next_game_and_come_back_as_they_were() {
    let alley = Alley::start().await;
    let players =
        json!([{"name": "Ana", "ref": "m-1", "handicap": 5, "no_tap": 9}, {"name": "Bo"}]);
    let first = alley.seat(json!({"players": players})).await;
    first.bowl_counts(&[8, 2]).await;
    let second = first.go_on(json!({"players": [2]})).await;
    second.act("/finish").await.ok();
    let away = json!([{"person": 1, "name": "Ana", "handicap": 5, "no_tap": 9}]);
    assert_eq!(alley.visitor.get(&format!("{}/series", first.path)).await.ok()["away"], away);
    let by_name = json!({"joining": [{"name": "Cy"}, {"name": "ana"}]});
    let asked = second.send("POST", "/next", by_name.clone()).await.problem(409, "known_person");
    assert_has(&asked, json!({"person": 1, "pointer": "#/joining/1/name"}));
    let third = second.go_on(json!({"joining": [{"person": 1}, {"name": "Cy"}]})).await;
    let late = second.send("POST", "/next", by_name).await.problem(409, "next_game_exists");
    assert_eq!((&late["game"], &second.next().await.id), (&third.id, &third.id));
    let ana = json!({"ref": "m-1", "handicap": 5, "no_tap": 9, "series_total": 90});
    let stored = alley.replica().await.get(&third.path).await.ok();
    assert_has(&stored["players"], json!([{"name": "Bo"}, ana, {"name": "Cy", "series_total": 0}]));
}

#[tokio::test]
async fn a_correction_can_reach_all_of_a_persons_games() {
    let alley = Alley::start().await;
    let first =
        alley.seat(json!({"players": [{"name": "Jon", "ref": "typo"}, {"name": "Bo"}]})).await;
    first.act("/finish").await.ok();
    let second = first.go_on(json!({"players": [2, 1]})).await;
    let edit = async |body| second.send("PATCH", "/players/2", body).await;
    edit(json!({"handicap": 5, "all_games": true})).await.problem(422, "conflicting_fields");
    edit(json!({"name": "John"})).await.problem(422, "conflicting_fields");
    edit(json!({"name": "Jon", "handicap": 5})).await.ok();
    edit(json!({"name": "John", "ref": "m-1", "all_games": true})).await.ok();
    assert_has(
        &first.get("").await.ok()["players"],
        json!([{"name": "John", "ref": "m-1"}, {"name": "Bo"}]),
    );
    assert_eq!(alley.desk.get("/bowling/bowlers/typo/games").await.ok()["games"], json!([]));
}

#[tokio::test]
async fn a_stranger_does_not_get_the_card_of_a_member_with_his_name() {
    let alley = Alley::start().await;
    let sam = json!({"name": "Sam", "ref": "m-1", "handicap": 40});
    let first = alley.seat(json!({"players": [sam, {"name": "Bo"}]})).await;
    first.bowl_counts(&[9, 2]).await;
    let second = first.go_on(json!({"players": [2]})).await;
    let add = async |body| second.send("POST", "/players", body).await;
    let asked = add(json!({"name": "Sam"})).await.problem(409, "known_person");
    let detail = asked["detail"].as_str().unwrap();
    assert!(detail.contains(r#""person": 1"#) && detail.contains("'Sam B'"), "{detail}");
    add(json!({"name": "Sub", "ref": "m-1"})).await.problem(409, "known_person");

    let stranger = add(json!({"name": "Sam B"})).await.ok()["players"][1].take();
    assert_has(&stranger, json!({"person": 3, "handicap": 0, "series_total": 0}));
    assert_eq!(stranger.get("ref"), None);
    let other_member = add(json!({"name": "Sam", "ref": "m-2"})).await.ok();
    assert_has(&other_member["players"][2], json!({"person": 4, "series_total": 0}));
    let member = add(json!({"name": "sam", "ref": "m-1"})).await.ok();
    assert_has(&member["players"][3], json!({"person": 1, "name": "Sam", "series_total": 170}));
}

#[tokio::test]
async fn a_game_under_the_wrong_name_is_mended_and_the_mending_can_be_reversed() {
    let alley = Alley::start().await;
    let first = alley.seat(json!({"players": [{"name": "Jon", "ref": "m-1", "no_tap": 9}]})).await;
    first.bowl_counts(&[8]).await;
    let second = first.next().await;
    second.bowl_counts(&[4]).await;
    let third = second.next().await;
    let before = first.series().await;

    let refused = json!({"name": "Ed", "with_balls": true, "no_tap": null});
    second.send("POST", "/players/1/substitute", refused).await.problem(422, "conflicting_fields");
    let mended = second.substitute(1, json!({"name": "Ed", "with_balls": true})).await;
    let ed = json!({"player": 2, "person": 2, "no_tap": 9, "paused": false, "series_total": 40});
    assert_has(&mended, json!({"undo": null, "players": [ed]}));
    assert_eq!(alley.replica().await.get(&third.path).await.ok()["players"][0]["series_total"], 80);
    let asked = second.send("PATCH", "/players/2", json!({"ref": "m-1"})).await;
    assert!(asked.problem(409, "known_person")["detail"].as_str().unwrap().contains("with_balls"));

    second.substitute(2, json!({"person": 1, "with_balls": true})).await;
    let after = first.series().await;
    assert_eq!(after["people"][0]["total"], before["people"][0]["total"]);
    assert_has(&after, json!({"people": [{"person": 1}], "away": [{"name": "Ed"}]}));
}

#[tokio::test]
async fn two_who_bowled_on_each_others_lines_swap_them() {
    let alley = Alley::start().await;
    let players = json!([
        {"name": "Al", "ref": "m-1", "handicap": 10, "team": "A"}, {"name": "Bo", "team": "A"},
        {"name": "Cy", "handicap": 5, "team": "A", "blind": 100}, {"name": "Di", "team": "B"},
    ]);
    let first = alley.seat(json!({"players": players})).await;
    first.bowl_counts(&[8, 2, 1]).await;
    let second = first.next().await;
    let send = async |body| first.send("POST", "/players/1/substitute", body).await;
    let asked = send(json!({"name": "bo", "with_balls": true})).await.problem(409, "known_person");
    assert_eq!(asked["person"], 2);
    for person in [1, 4, 5] {
        send(json!({"swap_with": person})).await.problem(422, "invalid_value");
    }
    send(json!({"swap_with": 2, "handicap": 1})).await.problem(422, "conflicting_fields");

    let totals = async || {
        let game = alley.replica().await.get(&second.path).await.ok();
        Value::from_iter(
            game["players"].as_array().unwrap().iter().map(|own| own["series_total"].clone()),
        )
    };
    let swapped = first.substitute(1, json!({"swap_with": 2})).await;
    let (bo, al) = (json!({"name": "Bo", "paused": false}), json!({"ref": "m-1", "player": 6}));
    assert_has(&swapped, json!({"status": "finished", "players": [al, bo, {}, {}]}));
    assert_eq!(totals().await, json!([40, 80, 210, 10]));

    // It was Al who was absent.
    let swapped = first.substitute(6, json!({"swap_with": 3})).await;
    assert_has(
        &swapped,
        json!({"players": [{"name": "Al", "blind": 100}, {}, {"name": "Cy"}, {}]}),
    );
    assert_eq!(totals().await, json!([120, 80, 130, 10]));
    assert_has(&first.series().await, json!({"people": [{}, {}, {}, {}], "away": []}));
}

#[tokio::test]
async fn after_a_swap_each_has_their_own_no_tap_in_the_next_game() {
    let alley = Alley::start().await;
    let first =
        alley.seat(json!({"players": [{"name": "Kid", "no_tap": 8}, {"name": "Dad"}]})).await;
    first.bowl_counts(&[3, 4]).await;
    first.substitute(1, json!({"swap_with": 2})).await;
    let second = first.go_on(json!({"players": [3], "joining": [{"person": 1}]})).await;
    let players = second.get("").await.ok()["players"].clone();
    assert_has(&players, json!([{"name": "Dad"}, {"name": "Kid", "no_tap": 8}]));
    assert!(players[0]["no_tap"].is_null());

    let in_play = second.send("POST", "/players/1/substitute", json!({"swap_with": 1})).await;
    in_play.problem(422, "invalid_value");
}

#[tokio::test]
async fn teams_that_were_made_for_one_game_do_not_decide_the_night() {
    let alley = Alley::start().await;
    let first =
        alley.seat(json!({"max_games": 2, "players": [{"name": "Dad"}, {"name": "Kid"}]})).await;
    first.bowl_counts(&[8, 2]).await;
    let second = first.next().await;
    for (player, team) in [(1, "Big"), (2, "Small")] {
        second.send("PATCH", &format!("/players/{player}"), json!({"team": team})).await.ok();
    }
    assert_eq!(first.series().await.get("leading_teams"), None);
    second.bowl_counts(&[3, 4]).await;
    let series = first.series().await;
    assert_has(&series, json!({"winners": [1], "teams": [{}, {}]}));
    assert_eq!(series.get("winning_teams"), None);
}

#[tokio::test]
async fn an_erasure_takes_all_of_one_person_and_nobody_else() {
    let alley = Alley::start().await;
    let cleared = alley.seat(json!({"players": [{"name": "Bob", "ref": "m-1"}]})).await;
    cleared.send("PATCH", "/players/1", json!({"ref": null})).await.ok();
    let first =
        alley.seat(json!({"players": [{"name": "Ana", "ref": "m-1"}, {"name": "Bo"}]})).await;
    first.bowl_counts(&[9, 2]).await;
    let second = first.go_on(json!({"players": [2]})).await;
    let back = second.send("POST", "/players", json!({"person": 1})).await.ok();
    assert_eq!(back["players"][1]["series_total"], 90);

    let erased = alley.desk.send("DELETE", "/bowling/bowlers/m-1", "").await.ok();
    assert_eq!(erased["kept_names"], json!([{"game": cleared.id, "player": 1}]));
    assert_eq!(cleared.get("").await.ok()["players"][0]["name"], "Bob");
    assert_eq!(second.get("").await.ok()["players"][1]["name"], "Anonymous");
    let ana = json!({"name": "Anonymous", "erased": true, "games": [{"player": 1}, {"player": 2}]});
    assert_has(&first.series().await["people"], json!([ana, {"name": "Bo"}]));
}

#[tokio::test]
async fn a_league_asks_who_an_erased_bowler_was() {
    let alley = Alley::start().await;
    let players = json!([{"name": "Al", "team": "A"}, {"name": "Anonymous", "team": "B"}]);
    let game = alley.seat(json!({"players": players})).await;
    game.bowl_counts(&[9, 2]).await;
    game.send("POST", "/erase", json!({"players": [1]})).await.ok();
    let mut sides = game.get("/match").await.ok()["match"].take();
    assert_eq!(sides[0]["lineup"], json!([{"erased": true, "games": [90]}]));
    assert_eq!(sides[1]["lineup"], json!([{"bowler": "Anonymous", "games": [20]}]));

    let score = async |sides: &Value| {
        let season = json!({"rules": {"games": 1}, "weeks": [{"matches": [sides]}]});
        alley.visitor.post("/bowling/league", season).await
    };
    let problem = score(&sides).await.problem(422, "invalid_season");
    assert_eq!(problem["pointer"], "#/weeks/0/matches/0/0/lineup/0/erased");
    sides[0]["lineup"][0]["bowler"] = "Al".into();
    assert_eq!(score(&sides).await.ok()["bowlers"][0]["name"], "Al");
}
