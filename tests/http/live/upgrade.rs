//! A night that was stored in format 1 takes part in everything that later formats add.

use serde_json::{Value, json};

use super::Game;
use super::stored::restore;
use crate::app::assert_has;
use crate::client::Client;
use crate::database::{Database, KEY};
use crate::process::{Process, start_until};

/// The fixture's header says what happened to each game.
struct Night {
    server: Process,
    desk: Client,
    known: Value,
}

async fn old_database() -> Database {
    restore(include_str!("../../fixtures/format-1-night.sql")).await
}

impl Night {
    fn open(database: &Database) -> Self {
        let server = Process::start(&mut database.alley());
        let desk = server.client.bearing(KEY);
        let known = serde_json::from_str(include_str!("../../fixtures/format-1-night.json"));
        Self { server, desk, known: known.unwrap() }
    }

    fn game(&self, name: &str) -> Game {
        Game::of(&self.server.client, &self.known["links"][name])
    }

    async fn show(&self, name: &str) -> Value {
        self.desk.get(&self.game(name).path).await.ok()
    }

    async fn series_totals(&self, name: &str) -> Value {
        each(&self.show(name).await["players"], "series_total")
    }

    /// The names of the games on a page, in alphabetical order.
    async fn listed(&self, route: &str) -> Vec<&str> {
        let ids = each(&self.desk.get(route).await.ok()["games"], "id");
        let links = self.known["links"].as_object().unwrap();
        let name = |id| &**links.iter().find(|(_, link)| &link["id"] == id).unwrap().0;
        let mut names: Vec<_> = ids.as_array().unwrap().iter().map(name).collect();
        names.sort_unstable();
        names
    }

    async fn assert_is_mended(&self) {
        assert_eq!(self.series_totals("series 2").await, json!([14, 22]));
        assert_eq!(self.series_totals("series 3").await, json!([21, 22]));
        assert_eq!(self.series_totals("gap 3").await, json!([13, 9, 6]));
        let games = self.listed("/bowling/games").await;
        assert_eq!(games.len(), 14);
        assert_eq!(self.listed("/bowling/changes").await, games);
        let lost_their_lanes = ["ousted finished", "ousted unfinished", "cut short", "full"];
        for name in games {
            let is_closed = self.show(name).await["closed"] == true;
            assert_eq!(is_closed, lost_their_lanes.contains(&name), "{name}");
        }
    }
}

fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

#[tokio::test]
async fn links_tokens_and_idempotency_keys_still_work() {
    let database = old_database().await;
    let night = Night::open(&database);
    night.assert_is_mended().await;

    let feed = night.desk.get("/bowling/changes").await.ok();
    for repeat in night.known["repeats"].as_array().unwrap() {
        let text = |field: &str| repeat[field].as_str().unwrap();
        let client = night.desk.bearing(text("secret")).with("idempotency-key", text("key"));
        let reply = client.send(text("method"), text("path"), text("body").to_owned()).await;
        assert_eq!(reply.status, repeat["status"], "{repeat}");
        if reply.status != 204 {
            assert_has(&reply.ok(), repeat["answer"].clone());
        }
    }
    assert_eq!(night.desk.get("/bowling/changes").await.ok(), feed);

    assert_eq!(night.game("lane 1").roll(1).await.ok()["id"], night.game("series 3").id);
    assert_eq!(night.game("lane 3").get("").await.problem(404, "no_such_game")["moved_to"], 4);
    assert_eq!(night.game("moved").roll(1).await.ok()["lane"], 4);
    night.game("ousted unfinished").roll(1).await.problem(409, "party_closed");
    assert_eq!(night.show("gap 1").await["next_game"], night.game("gap 3").id);

    let cut_short = night.game("cut short");
    let put_back = r#"{"closed": false, "lane": 9}"#;
    night.desk.send("PATCH", &cut_short.path, put_back).await.ok();
    assert_eq!(cut_short.act("/next").await.ok()["series_game"], 2);
}

#[tokio::test]
async fn a_correction_to_an_old_game_reaches_the_later_ones() {
    let database = old_database().await;
    let night = Night::open(&database);
    for first in ["series 1", "gap 1"] {
        night.game(first).send("PUT", "/players/2/frames/1", json!({"marks": "1-"})).await.ok();
    }
    assert_eq!(night.series_totals("series 3").await, json!([13, 22]));
    // What a deleted game had added goes too, now that the totals are worked out afresh.
    assert_eq!(night.series_totals("gap 3").await, json!([1, 4, 0]));
}

#[tokio::test]
async fn an_old_bowler_can_be_found_and_erased() {
    let database = old_database().await;
    let night = Night::open(&database);
    let games = ["full", "gap 1", "gap 3", "ousted unfinished", "series 1", "series 2", "series 3"];
    assert_eq!(night.listed("/bowling/bowlers/member-ana/games").await, games);
    let erased = night.desk.send("DELETE", "/bowling/bowlers/member-ana", "").await.ok();
    assert_eq!(erased["games"], games.len());
    assert!(night.listed("/bowling/bowlers/member-ana/games").await.is_empty());
    night.assert_is_mended().await;

    let everything = "SELECT record_json FROM changes UNION ALL SELECT ref FROM refs
        UNION ALL SELECT ref FROM games WHERE ref IS NOT NULL";
    let mut connection = database.connect().await;
    let stored: Vec<String> =
        sqlx::query_scalar(everything).fetch_all(&mut connection).await.unwrap();
    let holds = |text: &str| stored.iter().any(|stored| stored.contains(text));
    assert!(holds("member-bo") && !["member-ana", "Anastasia", "Nastya"].into_iter().any(holds));
}

#[tokio::test]
async fn the_feed_has_every_game_once_when_read_a_game_at_a_time() {
    let database = old_database().await;
    let night = Night::open(&database);
    let mut route = "/bowling/changes?limit=1".to_owned();
    let mut names = Vec::new();
    while let [name] = night.listed(&route).await[..] {
        names.push(name);
        let cursor = night.desk.get(&route).await.ok()["cursor"].take();
        route = format!("/bowling/changes?limit=1&after={}", cursor.as_str().unwrap());
    }
    names.sort_unstable();
    assert_eq!(names, night.listed("/bowling/games").await);
}

#[tokio::test]
async fn parties_and_keys_past_the_first_page_are_upgraded() {
    let database = old_database().await;
    let copies = r#"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1001)
        INSERT INTO games SELECT i, 'id-' || i, 'token-' || i, 1, NULL, 0, 'copy' FROM n;
        INSERT INTO changes SELECT opened, 1, 1, '{"open":{"rules":"ten_pin","lane":null,"ref":"copy","number":1,
            "players":[{"name":"C","handicap":0,"no_tap":null,"ref":null,"carried":0}]}}' FROM games WHERE ref = 'copy';
        INSERT INTO receipts SELECT id, 'key', '00', opened, 1 FROM games WHERE ref = 'copy'"#;
    database.run(copies).await;
    drop(Night::open(&database));
    let upgraded =
        "SELECT count(*) FROM refs JOIN idempotency_records USING (game) WHERE ref = 'copy'";
    let mut connection = database.connect().await;
    let count: i64 = sqlx::query_scalar(upgraded).fetch_one(&mut connection).await.unwrap();
    assert_eq!(count, 1001);
}

#[tokio::test]
async fn an_upgrade_that_is_killed_is_finished_by_the_next_start() {
    let database = old_database().await;
    let (mut killed, _log) = start_until(&mut database.alley(), "upgrading the stored games");
    killed.kill().unwrap();
    killed.wait().unwrap();
    Night::open(&database).assert_is_mended().await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn replicas_may_start_the_upgrade_together() {
    let database = old_database().await;
    assert!(database.is_postgres());
    let replicas = std::thread::scope(|scope| {
        [(); 3].map(|()| scope.spawn(|| Night::open(&database))).map(|open| open.join().unwrap())
    });
    for replica in replicas {
        replica.assert_is_mended().await;
    }
}
