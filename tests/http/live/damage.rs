//! What is stored goes missing or cannot be read, and what is deleted must not stay.

use std::process::Command;

use alley::server::Limits;
use serde_json::json;

use super::{Alley, Game};
use crate::app::{assert_has, eventually, until};
use crate::database::{Database, execute};

#[tokio::test]
async fn a_missing_table_is_not_worth_a_retry() {
    let alley = Alley::start().await;
    let game = alley.open(7).await;
    alley.database.run("DROP TABLE feed_head").await;
    game.roll(7).await.problem(500, "internal_error");
    alley.database.run("ALTER TABLE changes RENAME TO lost").await;
    game.get("").await.problem(500, "internal_error");
}

#[tokio::test]
async fn an_unreadable_game_fails_alone() {
    let alley = Alley::start().await;
    let open = |lane: u16| {
        Game::open(&alley.visitor, json!({"lane": lane, "players": [{"name": "A", "ref": "m-1"}]}))
    };
    let good = open(1).await;
    let bad = open(2).await;
    bad.roll(7).await.ok();
    let from_a_later_release = r#"UPDATE changes SET made_at = made_at + 1, record_json = replace(record_json, '"pins"', '"spin":1,"pins"')"#;
    alley.database.run(from_a_later_release).await;

    bad.get("").await.problem(500, "internal_error");
    for list in ["games", "changes", "bowlers/m-1/games"] {
        let page = alley.desk.get(&format!("/bowling/{list}")).await.ok();
        assert_has(&page, json!({"games": [{"id": good.id}], "unreadable": [bad.id]}));
    }
    assert_has(
        &alley.desk.get("/bowling/lanes").await.ok(),
        json!({"lanes": [{"game": {"id": good.id}}, {"game": null}], "unreadable": [bad.id]}),
    );
    let mut events = alley.visitor.follow(&good.path).await;
    events.game().await;
    assert_eq!(eventually(alley.visitor.follow(&bad.path).await.block()).await, None);
    assert_eq!(good.roll(1).await.ok(), events.game().await);
}

#[tokio::test]
async fn a_game_that_lost_its_last_change_is_unreadable_and_can_be_deleted() {
    let alley = Alley::start().await;
    let game = alley.open(7).await;
    game.roll(7).await.ok();
    alley.database.run("DELETE FROM changes WHERE version = 2").await;
    game.roll(1).await.problem(409, "unreadable_game");
    alley.delete(&game).await;
}

/// A party of two games on lane 7, whose ball of so many `pins` is made unreadable.
async fn damaged_party(alley: &Alley, pins: &[u8]) -> [Game; 2] {
    let opening = json!({"lane": 7, "players": [{"name": "A", "ref": "m-1"}]});
    let first = Game::open(&alley.visitor, opening).await;
    first.roll(1).await.ok();
    first.act("/finish").await.ok();
    let second = first.next().await;
    second.roll(2).await.ok();
    for pins in pins {
        let spoilt = format!(r#"replace(record_json, '"pins":{pins}', '"spin":1,"pins":{pins}')"#);
        alley
            .database
            .run(&format!("UPDATE changes SET made_at = made_at + 1, record_json = {spoilt}"))
            .await;
    }
    [first, second]
}

#[tokio::test]
async fn an_unreadable_game_is_named_by_what_it_blocks_and_can_be_deleted() {
    let alley = Alley::start().await;
    let [bad, good] = damaged_party(&alley, &[1]).await;
    let opening = json!({"lane": 7, "replace": true, "players": [{"name": "B"}]});
    for blocked in [
        alley.edit(&good, json!({"closed": true})).await,
        alley.desk.post("/bowling/games", opening).await,
        alley.desk.send("DELETE", &good.path, "").await,
        bad.act("/undo").await,
    ] {
        assert_eq!(blocked.problem(409, "unreadable_game")["game"], bad.id);
    }
    let erased = alley.desk.send("DELETE", "/bowling/bowlers/m-1", "").await.ok();
    assert_eq!(erased, json!({"games": 1, "kept": [], "kept_names": [], "unreadable": [bad.id]}));

    alley.delete(&bad).await;
    let left = alley.lane(7).await.get("").await.ok();
    assert_has(
        &left,
        json!({"id": good.id, "players": [{"name": "Anonymous", "series_total": 2}]}),
    );
    assert_eq!(left.get("previous_game"), None);
}

#[tokio::test]
async fn deleting_an_unreadable_game_frees_the_lane_that_it_holds() {
    for pins in [&[2][..], &[1, 2]] {
        let alley = Alley::start().await;
        let [first, second] = damaged_party(&alley, pins).await;
        alley.delete(&second).await;
        Game::open(&alley.visitor, json!({"lane": 7, "players": [{"name": "B"}]})).await;
        alley.delete(&first).await;
    }
}

#[tokio::test]
async fn a_deleted_games_names_leave_sqlites_file_and_its_log() {
    const NAME: &str = "Quetzalcoatl";
    let alley = Alley::start_on(Database::sqlite(&std::env::temp_dir()), Limits::default()).await;
    let file = alley.database.file();
    let log = file.with_file_name("alley.db-wal");
    // Another program reads them, because closing a file here would drop the server's locks on it.
    // The log comes first, since a checkpoint may move the name from it to the file meanwhile.
    let is_on_disk =
        || Command::new("grep").args(["-q", NAME]).args([&log, &file]).status().unwrap().success();
    let open = || Game::open(&alley.visitor, json!({"players": [{"name": NAME}]}));

    let game = open().await;
    assert!(is_on_disk());
    assert_eq!(alley.desk.send("DELETE", &game.path, "").await.status, 204);
    assert!(!is_on_disk());
    assert_eq!(log.metadata().unwrap().len(), 0);

    // A backup that is under way puts that off, but not the deletion.
    let game = open().await;
    let mut backup = alley.database.connect().await;
    execute(&mut backup, "BEGIN; SELECT * FROM games").await;
    assert_eq!(alley.desk.send("DELETE", &game.path, "").await.status, 204);
    execute(&mut backup, "COMMIT").await;
    until(async || !is_on_disk()).await;
}
