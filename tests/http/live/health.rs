//! The probes, the metrics and the answers all tell the truth about the database.

use serde_json::json;

use super::{Alley, Game};
use crate::app::until;
use crate::client::Client;
use crate::database::{Database, KEY};
use crate::process::Process;

async fn is_up(client: &Client) -> bool {
    client.get("/metrics").await.text.contains("alley_database_up 1")
}

#[tokio::test]
async fn once_the_file_has_gone_nothing_is_answered_until_a_restart() {
    for suffix in ["", "-wal"] {
        let database = Database::sqlite(&std::env::temp_dir());
        let server = Process::start(&mut database.alley());
        let desk = server.client.bearing(KEY);
        let game = Game::open(&desk, json!({"players": [{"name": "A"}]})).await;
        let (saved, lost) = (game.with("idempotency-key", "1"), game.with("idempotency-key", "2"));
        saved.roll(3).await.ok();
        assert!(is_up(&desk).await);

        let file = format!("{}{suffix}", database.file().display());
        let aside = database.file().with_extension("aside");
        std::fs::rename(&file, &aside).unwrap();
        for is_put_back in [false, true] {
            if is_put_back {
                std::fs::rename(&aside, &file).unwrap();
            }
            for reply in [
                lost.roll(4).await,
                lost.roll(4).await,
                saved.roll(3).await,
                game.get("").await,
                game.get("/events").await,
                desk.get("/bowling/lanes").await,
                desk.get("/readyz").await,
            ] {
                reply.problem(503, "database_unavailable");
            }
            assert!(!is_up(&desk).await);
        }
        desk.post("/bowling/score", json!({"marks": "X"})).await.ok();
        server.signal("TERM");
        assert!(server.wait().await.1.contains("was deleted, moved or replaced"));
    }
}

#[tokio::test]
async fn a_running_server_is_not_ready_for_a_later_format() {
    let alley = Alley::start().await;
    let game = alley.open(1).await;
    alley.database.run("UPDATE feed_head SET format = format + 1").await;
    until(async || alley.desk.get("/readyz").await.status == 503).await;
    assert!(!is_up(&alley.desk).await);
    game.roll(1).await.problem(503, "database_unavailable");

    alley.database.run("UPDATE feed_head SET format = format - 1").await;
    until(async || alley.desk.get("/readyz").await.status == 200).await;
    assert_eq!(game.roll(1).await.ok()["version"], 2);
}

#[tokio::test]
async fn the_metric_is_down_while_writes_fail_and_recovers_by_itself() {
    let alley = Alley::start().await;
    let game = alley.open(1).await;
    alley.database.run("ALTER TABLE changes RENAME TO elsewhere").await;
    alley
        .desk
        .post("/bowling/games", json!({"players": [{"name": "A"}]}))
        .await
        .problem(500, "internal_error");
    assert!(!is_up(&alley.desk).await);
    assert_eq!(alley.desk.get("/readyz").await.status, 200);

    alley.database.run("ALTER TABLE elsewhere RENAME TO changes").await;
    until(async || is_up(&alley.desk).await).await;
    assert_eq!(game.get("").await.ok()["version"], 1);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn the_metric_is_down_on_a_read_only_primary() {
    let alley = Alley::start().await;
    let game = alley.open(1).await;
    let name = reqwest::Url::parse(&alley.database.url).unwrap().path()[1..].to_owned();
    let set_read_only = async |value| {
        let mut admin = alley.database.connect().await;
        for sql in [
            "SET default_transaction_read_only = off".to_owned(),
            format!("ALTER DATABASE {name} SET default_transaction_read_only = {value}"),
            format!(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}' AND pid <> pg_backend_pid()"
            ),
        ] {
            crate::database::execute(&mut admin, &sql).await;
        }
    };
    set_read_only("on").await;
    game.roll(1).await.problem(503, "database_unavailable");
    assert!(!is_up(&alley.desk).await);
    set_read_only("off").await;
    until(async || is_up(&alley.desk).await).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn every_table_can_be_published() {
    const PUBLISH: &str = "CREATE PUBLICATION everything FOR ALL TABLES";
    for dump in [
        "",
        include_str!("../../fixtures/format-2.sql"),
        include_str!("../../fixtures/format-3.sql"),
    ] {
        let database = Database::postgres("").await;
        database.restore(dump).await;
        database.run(PUBLISH).await;
        let alley = Alley::start_on(database, Default::default()).await;
        let game = alley.open(1).await;
        game.with("idempotency-key", "k").roll(1).await.ok();
        game.act("/finish").await.ok();
        alley.desk.post(&format!("{}/erase", game.path), json!({})).await.ok();
        alley.delete(&game).await;

        let keyless = "SELECT count(*) FROM pg_class c WHERE relkind = 'r' AND relreplident = 'd'
            AND relnamespace = 'public'::regnamespace
            AND NOT EXISTS (SELECT FROM pg_index WHERE indrelid = c.oid AND indisprimary)";
        let mut connection = alley.database.connect().await;
        assert_eq!(
            sqlx::query_scalar::<_, i64>(keyless).fetch_one(&mut connection).await.unwrap(),
            0
        );
    }
}
