//! Who sees a `ref`, and what is left of a bowler who has been erased.

use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, query_scalar};

use super::{Alley, Game};
use crate::app::{assert_has, until};
use crate::client::{Client, path_of};
use crate::database::{Database, execute};

const REF: &str = "zelda@example.org";

#[tokio::test]
async fn only_the_key_sees_or_sets_a_ref() {
    let alley = Alley::start().await;
    let body = json!({"lane": 7, "ref": REF, "players": [{"name": "A", "ref": REF}]});
    let game = Game::open(&alley.visitor, body).await;
    let shown = alley.desk.get(&game.path).await.ok();
    assert_has(&shown, json!({"ref": REF, "players": [{"ref": REF}]}));

    for (method, route, body) in [
        ("POST", "/players", json!({"name": "B", "ref": "b"})),
        ("PATCH", "/players/1", json!({"ref": "b"})),
        ("PATCH", "/players/1", json!({"ref": null})),
    ] {
        game.send(method, route, body).await.problem(401, "unauthorized");
    }
    for reply in [
        alley.visitor.get(&game.path).await,
        alley.lane(7).await.roll(1).await,
        game.get("/history").await,
        game.get("?format=text").await,
        game.get("?format=svg").await,
        game.act("/finish").await,
        game.act("/next").await,
    ] {
        assert!(reply.status < 300 && !reply.text.contains(REF), "{}", reply.text);
    }
    let event = alley.desk.follow(&game.path).await.game().await;
    assert!(!event.to_string().contains(REF), "{event}");
}

#[tokio::test]
async fn nothing_holds_an_erased_bowlers_names_or_ref() {
    let alley = Alley::start().await;
    let secrets = ["Zelda Quill", "Zelda Marsh", "Zelda Late", REF];
    let send = async |method, path: &str, body: &Value| {
        let desk = alley.desk.with("idempotency-key", path);
        desk.send(method, path, body.to_string()).await
    };
    let players = json!([{"name": secrets[0], "ref": REF}, {"name": "Yusuf Stays", "ref": "y"}]);
    let opening = ("POST", "/bowling/games".to_owned(), json!({"ref": REF, "players": players}));
    let first = path_of(&send(opening.0, &opening.1, &opening.2).await.ok());
    let other = alley.open(8).await.path;
    let changes = [
        ("POST", format!("{first}/rolls"), json!({"roll": 10})),
        ("PATCH", format!("{first}/players/1"), json!({"name": secrets[1]})),
        ("POST", format!("{first}/finish"), json!({})),
        ("POST", format!("{first}/next"), json!({"players": [2, 1]})),
        ("POST", format!("{other}/players"), json!({"name": secrets[2], "ref": REF})),
        ("PATCH", format!("{other}/players/3"), json!({"handicap": 5})),
    ];
    for (method, path, body) in &changes {
        send(method, path, body).await.ok();
    }
    let deleted = Game::open(&alley.visitor, opening.2.clone()).await;
    assert_eq!(alley.desk.send("DELETE", &deleted.path, "").await.status, 204);
    let before = alley.desk.get(&first).await.ok();
    for (place, copy) in copies(&alley.database).await {
        assert!(secrets.iter().all(|secret| copy.contains(secret)), "{place} cannot be searched");
    }

    let bowler = format!("/bowling/bowlers/{REF}");
    let erased = alley.desk.send("DELETE", &bowler, "").await.ok();
    assert_eq!(erased, json!({"games": 3, "kept": [], "kept_names": []}));

    let after = alley.desk.get(&first).await.ok();
    let players =
        json!([{"name": "Anonymous", "series_total": 10}, {"name": "Yusuf Stays", "ref": "y"}]);
    assert_has(
        &after,
        json!({"version": before["version"].as_u64().unwrap() + 1, "players": players}),
    );
    assert_has(&alley.desk.get(&format!("{bowler}/games")).await.ok(), json!({"games": []}));

    // A reader can put off the emptying of SQLite's log for a moment.
    until(async || copies(&alley.database).await.iter().all(|(_, copy)| !copy.contains(REF))).await;
    let mut texts = copies(&alley.database).await;
    assert!(texts.iter().all(|(_, copy)| copy.contains("Yusuf Stays")));
    for (method, path, body) in changes.iter().chain([&opening]) {
        texts.push(("a repeat", send(method, path, body).await.ok().to_string()));
    }
    let histories = [&first, &other].map(|game| format!("{game}/history"));
    let lists = ["games", "changes", "lanes"].map(|list| format!("/bowling/{list}"));
    for path in histories.iter().chain(&lists) {
        texts.push(("an answer", alley.desk.get(path).await.ok().to_string()));
    }
    for (place, text) in texts {
        for secret in secrets {
            assert!(!text.contains(secret), "{place} holds {secret}");
        }
    }
}

#[tokio::test]
async fn a_mistyped_number_and_a_booking_are_not_the_bowler() {
    let alley = Alley::start().await;
    let open = |opening| Game::open(&alley.visitor, opening);
    let edit = async |game: &Game, edit: Value| {
        alley.desk.send("PATCH", &format!("{}/players/1", game.path), edit.to_string()).await.ok();
    };
    let mistyped = open(json!({"ref": "m-1", "players": [{"name": "Bo", "ref": "m-1"}]})).await;
    edit(&mistyped, json!({"ref": "m-2"})).await;
    let booking = json!({"ref": "m-1", "players": [{"name": "Cy"}, {"name": "Ana", "ref": "m-1"}]});
    let booking = open(booking).await;
    booking.send("DELETE", "/players/2", Value::Null).await.ok();
    let replaced = open(json!({"ref": "m-1", "players": [{"name": "Ana", "ref": "m-1"}]})).await;
    replaced.act("/finish").await.ok();
    let substitute = replaced.next().await;
    let di = json!({"name": "Di", "ref": "m-4"});
    alley.desk.post(&format!("{}/players/1/substitute", substitute.path), di).await.ok();

    let erased = alley.desk.send("DELETE", "/bowling/bowlers/m-1", "").await.ok();
    let mut kept = erased["kept"].as_array().unwrap().clone();
    kept.sort_by_key(|id| *id == booking.id);
    assert_eq!(
        (&erased["games"], kept),
        (&json!(4), vec![mistyped.id.clone(), booking.id.clone()])
    );
    for (game, own_ref, name, player_ref) in [
        (mistyped, json!("m-1"), "Bo", json!("m-2")),
        (booking, json!("m-1"), "Cy", Value::Null),
        (replaced, Value::Null, "Anonymous", Value::Null),
        (substitute, Value::Null, "Di", json!("m-4")),
    ] {
        let shown = alley.desk.get(&game.path).await.ok();
        let player = &shown["players"][0];
        assert_eq!(
            [&shown["ref"], &player["name"], &player["ref"]],
            [&own_ref, &json!(name), &player_ref]
        );
    }
}

#[tokio::test]
async fn an_erasure_that_was_cut_short_still_names_everyone_whom_it_kept() {
    let alley = Alley::start().await;
    let mut kept = Vec::new();
    for name in ["Bo", "Cy"] {
        let game =
            Game::open(&alley.visitor, json!({"players": [{"name": name, "ref": REF}]})).await;
        alley
            .desk
            .send("PATCH", &format!("{}/players/1", game.path), r#"{"ref": null}"#)
            .await
            .ok();
        kept.push(json!({"game": game.id, "player": 1}));
    }
    let erase =
        async |desk: &Client| desk.send("DELETE", &format!("/bowling/bowlers/{REF}"), "").await;
    // Only its last commit stores the key, so only that one fails.
    let desk = alley.desk.with("idempotency-key", "once");
    alley.database.run("ALTER TABLE idempotency_records RENAME COLUMN is_opening TO broken").await;
    erase(&desk).await.problem(500, "internal_error");
    alley.database.run("ALTER TABLE idempotency_records RENAME COLUMN broken TO is_opening").await;

    let asked = erase(&desk.with("if-match", "never")).await.problem(412, "stale_version");
    assert!(asked["detail"].as_str().unwrap().contains("cut short"));
    for _ in 0..2 {
        assert_eq!(erase(&desk).await.ok(), json!({"games": 0, "kept": [], "kept_names": kept}));
    }
    assert!(!copies(&alley.database).await[0].1.contains(REF));
}

#[tokio::test]
async fn an_erasure_reaches_a_removed_namesake_and_leaves_a_vacant_place_its_name() {
    let alley = Alley::start().await;
    let vacant = json!({"name": "Vacant", "blind": 120, "vacant": true});
    let players =
        json!([{"name": "zelda quill", "ref": "typo"}, vacant, {"name": "Yusuf", "ref": "y"}]);
    let game = Game::open(&alley.visitor, json!({"players": players})).await;
    let game = Game { console: alley.desk.clone(), ..game };
    for player in ["/players/1", "/players/3"] {
        game.send("DELETE", player, Value::Null).await.ok();
    }
    game.send("POST", "/players", json!({"name": "Zelda Quill", "ref": REF})).await.ok();
    alley.desk.send("DELETE", &format!("/bowling/bowlers/{REF}"), "").await.ok();
    game.act("/erase").await.ok();

    assert!(!copies(&alley.database).await[0].1.to_lowercase().contains("zelda"));
    let people = json!([{"name": "Vacant"}, {"name": "Anonymous"}]);
    assert_has(
        &game.get("/series").await.ok(),
        json!({"people": people, "away": [{"name": "Yusuf"}]}),
    );
    for person in [1, 2, 4] {
        game.send("POST", "/players", json!({"person": person}))
            .await
            .problem(422, "invalid_value");
    }
}

#[tokio::test]
async fn a_partys_guests_can_be_erased_and_so_can_any_one_player() {
    let alley = Alley::start().await;
    let players =
        json!([{"name": "Gus Guest"}, {"name": "Ron Removed"}, {"name": "Mel Member", "ref": REF}]);
    let opening = json!({"lane": 7, "ref": "booking-1", "players": players});
    let first = Game::open(&alley.visitor, opening).await;
    first.send("DELETE", "/players/2", Value::Null).await.ok();
    first.act("/finish").await.ok();
    let second = first.next().await;
    let erase =
        async |game: &Game, body| alley.desk.post(&format!("{}/erase", game.path), body).await;
    let are_gone = async |texts: &[&str]| {
        let copies = copies(&alley.database).await;
        texts.iter().all(|text| !copies[0].1.contains(text))
    };

    erase(&alley.lane(7).await, Value::Null).await.problem(404, "no_such_game");
    erase(&second, json!({"players": []})).await.problem(422, "invalid_value");
    erase(&second, json!({"players": [3]})).await.problem(404, "no_such_player");
    assert_eq!(erase(&second, Value::Null).await.ok()["games"], 2);
    assert!(are_gone(&["Gus Guest", "Ron Removed", "booking-1"]).await);
    assert!(!are_gone(&["Mel Member"]).await);
    assert_eq!(erase(&second, Value::Null).await.ok()["games"], 0);
    assert_eq!(erase(&second, json!({"players": [2]})).await.ok()["games"], 2);
    assert!(are_gone(&["Mel Member", REF]).await);
}

/// The whole database as text, in each way that it might be backed up.
async fn copies(database: &Database) -> Vec<(&'static str, String)> {
    let mut connection = database.connect().await;
    if database.is_postgres() {
        let tables = "SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'";
        let tables: Vec<String> = query_scalar(tables).fetch_all(&mut connection).await.unwrap();
        let mut rows: Vec<String> = Vec::new();
        for table in tables {
            let query = query_scalar(AssertSqlSafe(format!("SELECT t::text FROM {table} t")));
            rows.append(&mut query.fetch_all(&mut connection).await.unwrap());
        }
        return vec![("a dump", rows.concat())];
    }
    let file = "SELECT file FROM pragma_database_list";
    let file: String = query_scalar(file).fetch_one(&mut connection).await.unwrap();
    let backup = format!("{file}.{}", fastrand::u64(..));
    execute(&mut connection, &format!("VACUUM INTO '{backup}'")).await;
    let read = |path: &str| String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned();
    vec![("a backup", read(&backup)), ("the files", read(&file) + &read(&format!("{file}-wal")))]
}
