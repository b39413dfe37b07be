//! Tags and cursors from a state that a restore has taken away.

use serde_json::{Value, json};

use super::Game;
use crate::app::assert_has;
use crate::client::Client;
use crate::database::{Database, KEY};
use crate::process::Process;

/// Two games, and a backup of them.
struct Night {
    games: [Value; 2],
    database: Database,
    backup: Database,
}

impl Night {
    async fn new() -> Self {
        let database = Database::new().await;
        let server = Process::start(&mut database.alley());
        let open = async |lane: u16| {
            let opening = json!({"lane": lane, "players": [{"name": "A"}]});
            server.client.bearing(KEY).post("/bowling/games", opening).await.ok()
        };
        let games = [open(1).await, open(2).await];
        server.signal("TERM");
        server.wait().await;
        Self { games, backup: database.copy().await, database }
    }

    fn serve(&self, database: &Database) -> (Process, Client, Game) {
        let server = Process::start(&mut database.alley());
        let (desk, game) = (server.client.bearing(KEY), Game::of(&server.client, &self.games[0]));
        (server, desk, game)
    }
}

async fn cursor(desk: &Client, query: &str) -> String {
    let page = desk.get(&format!("/bowling/changes?{query}")).await.ok();
    format!("/bowling/changes?after={}", page["cursor"].as_str().unwrap())
}

#[tokio::test]
async fn nothing_from_a_lost_state_matches_the_state_that_took_its_place() {
    let night = Night::new().await;
    let (_lost, desk, game) = night.serve(&night.database);
    let kept_cursor = cursor(&desk, "").await;
    let tag = game.roll(10).await.header("etag").to_owned();
    let floor_tag = desk.get("/bowling/lanes").await.header("etag").to_owned();
    let lost_cursor = cursor(&desk, "").await;

    let (_restored, desk, game) = night.serve(&night.backup);
    desk.get(&lost_cursor).await.problem(410, "stale_cursor");
    assert_eq!(game.roll(3).await.ok()["version"], 2);
    assert_eq!(game.with("if-none-match", &tag).get("").await.status, 200);
    assert_eq!(desk.with("if-none-match", &floor_tag).get("/bowling/lanes").await.status, 200);
    game.with("if-match", &tag).roll(3).await.problem(412, "stale_version");
    for _ in 0..2 {
        desk.get(&lost_cursor).await.problem(410, "stale_cursor");
        game.roll(3).await.ok();
    }
    assert_has(&desk.get(&kept_cursor).await.ok(), json!({"games": [{"id": game.id}]}));
    desk.get("/bowling/changes?after=x").await.problem(400, "invalid_query");
}

#[tokio::test]
async fn a_reader_gets_a_game_that_a_restore_has_put_behind_its_cursor() {
    let night = Night::new().await;
    let (_lost, desk, game) = night.serve(&night.database);
    game.roll(10).await.ok();
    let after_the_second_game = cursor(&desk, "limit=1").await;

    let (_restored, desk, game) = night.serve(&night.backup);
    let page = desk.get(&after_the_second_game).await.ok();
    assert_eq!(page["games"][0]["id"], game.id);
}

#[tokio::test]
async fn a_cursor_survives_restarts_and_deletions() {
    let night = Night::new().await;
    let (first, desk, game) = night.serve(&night.database);
    game.roll(10).await.ok();
    let cursor = cursor(&desk, "").await;
    drop(first);
    let (_second, desk, game) = night.serve(&night.database);
    assert_eq!(desk.send("DELETE", &game.path, "").await.status, 204);
    assert_has(&desk.get(&cursor).await.ok(), json!({"games": [], "deleted": [game.id]}));
}
