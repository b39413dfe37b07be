//! Databases of every stored format still open. The fixtures are never edited.

use serde_json::{Value, json};

use super::{Game, STAFF_KEY};
use crate::app::assert_has;
use crate::binary::failure;
use crate::database::{Database, KEY, execute};
use crate::process::Process;

/// A database made from a dump of SQLite.
pub async fn restore(dump: &str) -> Database {
    let database = Database::new().await;
    database.restore(dump).await;
    database
}

#[tokio::test]
async fn format_1_opens_with_the_same_games() {
    let database = restore(include_str!("../../fixtures/format-1.sql")).await;
    let server = Process::start(&mut database.alley());
    let desk = server.client.bearing(KEY);

    let mut then: Value =
        serde_json::from_str(include_str!("../../fixtures/format-1.json")).unwrap();
    // This player threw no ball, so their handicap no longer counts.
    for total in ["total_with_handicap", "series_total"] {
        then["answers"]["/bowling/games"]["games"][1]["players"][2][total] = 0.into();
    }
    for (path, answer) in then["answers"].as_object().unwrap() {
        assert_has(&desk.get(path).await.ok(), answer.clone());
    }
    let lane = Game::of(&server.client, &then["answers"]["/bowling/lanes/8"]);
    assert_has(&lane.with("idempotency-key", "first").roll(9).await.ok(), then["repeat"].clone());
    assert_has(&lane.act("/undo").await.ok(), json!({"last_change": {"kind": "undo", "pins": 9}}));
}

#[tokio::test]
async fn an_erasure_finds_a_format_1_party_that_has_unreadable_games() {
    const GAMES: [(i64, &str); 2] = [
        (1798689354572043, "036da46e5b7243f4081b7b63356fe72f"),
        (1798689354637775, "1748e65763567da7b68a6daada3dee81"),
    ];
    for damaged in [&GAMES[..1], &GAMES[1..], &GAMES] {
        let database = restore(include_str!("../../fixtures/format-1.sql")).await;
        for (game, _) in damaged {
            let damage = r#"UPDATE changes SET record = '{"x":1}' WHERE version = 2 AND game ="#;
            database.run(&format!("{damage} {game}")).await;
        }
        let server = Process::start(&mut database.alley());
        let desk = server.client.bearing(KEY);
        let ids: Vec<_> = damaged.iter().map(|(_, id)| id).collect();
        let erased = desk.send("DELETE", "/bowling/bowlers/m-1", "").await.ok();
        assert_eq!(
            erased,
            json!({"games": 2 - ids.len(), "kept": [], "kept_names": [], "unreadable": ids})
        );
        assert!(!desk.get("/bowling/games").await.text.contains("민준"));

        let opening = json!({"lane": 8, "players": [{"name": "B"}]});
        assert_eq!(desk.post("/bowling/games", opening).await.status, 409);
        for id in ids {
            assert_eq!(desk.send("DELETE", &format!("/bowling/games/{id}"), "").await.status, 204);
        }
    }
}

#[tokio::test]
async fn it_starts_on_a_database_that_a_newer_version_has_migrated() {
    let database = Database::new().await;
    let newer = Process::start(&mut database.alley());
    let migration = "ALTER TABLE games ADD COLUMN later TEXT;
        INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
        SELECT 9999, 'later', success, checksum, 0 FROM _sqlx_migrations WHERE version = 1";
    execute(&mut database.connect().await, migration).await;
    let older = Process::start(&mut database.alley());
    let game = Game::open(&older.client, json!({"players": [{"name": "A"}]})).await;
    assert_eq!(game.roll(7).await.ok(), newer.client.get(&game.path).await.ok());
}

#[tokio::test]
async fn a_later_stored_format_is_refused() {
    let database = Database::new().await;
    drop(Process::start(&mut database.alley()));
    database.run("UPDATE feed_head SET format = format + 1").await;
    assert!(failure(&mut database.alley()).contains("a later release has upgraded it"));
}

#[tokio::test]
async fn release_0_2_cannot_use_an_upgraded_database() {
    // How it starts, begins each write, resolves an id, lists games and lanes, and reads a lane's link.
    let statements = [
        "UPDATE feed SET format = format",
        "UPDATE feed SET last = last",
        "SELECT * FROM links",
        "SELECT g.token FROM games g",
        "SELECT g.changed FROM games g",
        "SELECT link FROM lanes",
    ];
    assert_fail_after_an_upgrade(include_str!("../../fixtures/format-2.sql"), &statements).await;
}

#[tokio::test]
async fn release_0_3_cannot_use_an_upgraded_database() {
    // How it begins each write, resolves an id, reads any game, and reads a lane's link.
    let statements = [
        "UPDATE feed_head SET last = last",
        "SELECT * FROM resolved_ids",
        "SELECT c.at FROM changes c",
        "SELECT token FROM lanes",
    ];
    assert_fail_after_an_upgrade(include_str!("../../fixtures/format-3.sql"), &statements).await;
}

#[tokio::test]
async fn release_0_4_cannot_use_an_upgraded_database() {
    // How it resolves an id, reads any game, and stores any change.
    let statements = [
        "SELECT * FROM path_ids",
        "SELECT c.record FROM changes c",
        "INSERT INTO changes (game, version, made_at, record) SELECT 1, 1, 1, '' WHERE FALSE",
    ];
    assert_fail_after_an_upgrade(include_str!("../../fixtures/format-4.sql"), &statements).await;
}

async fn assert_fail_after_an_upgrade(dump: &str, statements: &[&'static str]) {
    let database = restore(dump).await;
    database.run(&statements.join(";")).await;
    drop(Process::start(&mut database.alley()));
    for &statement in statements {
        let outcome = sqlx::raw_sql(statement).execute(&mut database.connect().await).await;
        assert!(outcome.is_err(), "{statement}");
    }
}

#[tokio::test]
async fn format_2_opens_with_the_same_games() {
    let database = restore(include_str!("../../fixtures/format-2.sql")).await;
    let server = Process::start(&mut database.alley());
    let mut then: Value =
        serde_json::from_str(include_str!("../../fixtures/format-2.json")).unwrap();
    then["answers"]["/bowling/changes"].as_object_mut().unwrap().remove("cursor");
    assert_answers_as_then(&server, &then).await;
}

#[tokio::test]
async fn format_3_opens_with_the_same_games() {
    let database = restore(include_str!("../../fixtures/format-3.sql")).await;
    let server = Process::start(database.alley().env("ALLEY_STAFF_KEY", STAFF_KEY));
    let then = serde_json::from_str(include_str!("../../fixtures/format-3.json")).unwrap();
    assert_answers_as_then(&server, &then).await;
}

#[tokio::test]
async fn format_4_opens_with_the_same_games() {
    let database = restore(include_str!("../../fixtures/format-4.sql")).await;
    let server = Process::start(database.alley().env("ALLEY_STAFF_KEY", STAFF_KEY));
    let mut then: Value =
        serde_json::from_str(include_str!("../../fixtures/format-4.json")).unwrap();
    // Sue has no ball yet in a game that is in play, so she now ranks above the two blinds.
    let series = &mut then["answers"]["/bowling/games/b8ce1b266984cffe2daf049553605484/series"];
    for (index, rank) in [(6, 4), (3, 5), (4, 6)] {
        series["people"][index]["rank"] = rank.into();
    }
    assert_answers_as_then(&server, &then).await;
}

#[tokio::test]
async fn format_5_opens_with_the_same_games() {
    let database = restore(include_str!("../../fixtures/format-5.sql")).await;
    let server = Process::start(database.alley().env("ALLEY_STAFF_KEY", STAFF_KEY));
    let then = serde_json::from_str(include_str!("../../fixtures/format-5.json")).unwrap();
    assert_answers_as_then(&server, &then).await;
}

#[tokio::test]
async fn muddled_nights_of_format_4_keep_their_people() {
    let database = restore(include_str!("../../fixtures/format-4-muddled.sql")).await;
    let server = Process::start(&mut database.alley());
    let desk = server.client.bearing(KEY);
    let get = async |id: &str, route| desk.get(&format!("/bowling/games/{id}{route}")).await.ok();
    let list = |value: &Value| value.as_array().unwrap().clone();
    let nights = serde_json::from_str(include_str!("../../fixtures/format-4-muddled.json"));
    for then in list(&nights.unwrap()) {
        let games = then["games"].as_object().unwrap();
        for (id, totals) in games {
            let players = list(&get(id, "").await["players"]);
            assert_eq!(
                Value::from_iter(players.iter().map(|own| own["series_total"].clone())),
                *totals
            );
        }
        let first = games.keys().next().unwrap();
        let people = list(&get(first, "/series").await["people"]).into_iter().map(|person| {
            json!([
                person["name"],
                Value::from_iter(list(&person["games"]).iter().map(|row| row["player"].clone()))
            ])
        });
        assert_eq!(Value::from_iter(people), then["people"]);

        desk.post(&format!("/bowling/games/{first}/erase"), json!({"players": [1]})).await.ok();
        let records = sqlx::query_scalar("SELECT record_json FROM changes");
        let records: Vec<String> = records.fetch_all(&mut database.connect().await).await.unwrap();
        for (word, most) in then["left"].as_object().unwrap() {
            let count = records.concat().matches(&format!("\"{word}\"")).count() as u64;
            assert!(count <= most.as_u64().unwrap(), "{word} is left {count} times");
        }
    }
}

async fn assert_answers_as_then(server: &Process, then: &Value) {
    for repeat in then["repeats"].as_array().unwrap() {
        let text = |field: &str| repeat[field].as_str().unwrap();
        let client = server.client.bearing(text("secret")).with("idempotency-key", text("key"));
        let reply = client.send(text("method"), text("path"), text("body").to_owned()).await;
        assert_eq!(reply.status, repeat["status"]);
        assert_has(
            &serde_json::from_str(&reply.text).unwrap_or_default(),
            repeat["answer"].clone(),
        );
    }
    for (path, answer) in then["answers"].as_object().unwrap() {
        assert_has(&server.client.bearing(KEY).get(path).await.ok(), answer.clone());
    }
    let lane = Game::of(&server.client, &then["answers"]["/bowling/lanes/7"]);
    assert_has(&lane.act("/undo").await.ok(), json!({"last_change": {"kind": "undo", "pins": 7}}));
}
