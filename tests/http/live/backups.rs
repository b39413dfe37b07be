//! The commands for a backup and a restore, exactly as the manual has them.

use std::path::Path;
use std::process::Command;

use serde_json::json;

use super::Game;
use crate::database::{Database, KEY, Role};
use crate::process::Process;

/// Runs the manual's block of commands that has `word`, and says whether it succeeded.
fn run_documented(word: &str, folder: &Path, url: &str) -> bool {
    let blocks = include_str!("../../../docs/deployment.md").split("```sh\n").skip(1);
    let mut scripts = blocks.filter_map(|block| block.split("```").next());
    let mut shell = Command::new("sh");
    shell.args(["-c", scripts.find(|script| script.contains(word)).unwrap()]).current_dir(folder);
    let url = reqwest::Url::parse(url).unwrap();
    if url.scheme() == "postgres" {
        shell.env("PGHOST", url.host_str().unwrap()).env("PGPORT", url.port().unwrap().to_string());
        shell.env("PGUSER", url.username()).env("PGDATABASE", &url.path()[1..]);
    }
    shell.output().unwrap().status.success()
}

async fn with_a_ball(server: &Process) -> Game {
    let game = Game::open(&server.client, json!({"players": [{"name": "A"}]})).await;
    game.roll(7).await.ok();
    game
}

async fn version(database: &Database, game: &Game) -> serde_json::Value {
    let server = Process::start(&mut database.alley());
    server.client.bearing(KEY).get(&game.path).await.ok()["version"].take()
}

#[tokio::test]
#[ignore = "needs sqlite3"]
async fn sqlite_is_backed_up_and_restored_and_a_mistake_loses_nothing() {
    let database = Database::sqlite(&std::env::temp_dir());
    let file = database.file();
    let (home, elsewhere) = (file.parent().unwrap(), tempfile::tempdir().unwrap());
    let back_up = |folder| run_documented("VACUUM INTO", folder, &database.url);
    let restore = || run_documented("cp -p backup.db", home, &database.url);
    let server = Process::start(&mut database.alley());
    let game = with_a_ball(&server).await;

    assert!(!back_up(elsewhere.path()));
    assert_eq!(elsewhere.path().read_dir().unwrap().count(), 0);
    assert!(!restore());
    std::fs::write(home.join("backup.db"), "").unwrap();
    assert!(!restore());
    std::fs::remove_file(home.join("backup.db")).unwrap();

    assert!(back_up(home));
    game.roll(1).await.ok();
    // Killed, so that the last ball is only in the log.
    drop(server);
    assert!(restore());
    assert_eq!(version(&database, &game).await, 2);

    let aside =
        home.read_dir().unwrap().map(|entry| entry.unwrap().path()).find(|path| path.is_dir());
    for name in ["alley.db", "alley.db-wal", "alley.db-shm"] {
        std::fs::copy(aside.as_ref().unwrap().join(name), home.join(name)).unwrap();
    }
    assert_eq!(version(&database, &game).await, 3);

    // With no log beside it, as after a clean stop.
    database.run("PRAGMA wal_checkpoint(TRUNCATE)").await;
    std::fs::copy(&file, elsewhere.path().join("alley.db")).unwrap();
    assert!(back_up(elsewhere.path()));
}

#[tokio::test]
#[ignore = "needs PostgreSQL, with trusted logins, and its client programs"]
async fn postgres_is_backed_up_and_restored_whatever_else_is_in_the_database() {
    let (database, empty) = (Database::postgres("").await, Database::postgres("").await);
    let [own, new, reader] =
        [Role::create(&database).await, Role::create(&empty).await, Role::create(&database).await];
    let folder = tempfile::tempdir().unwrap();
    let run = |word, role: &Role| run_documented(word, folder.path(), &role.url);
    assert!(!run("pg_dump", &own));
    let server = Process::start(database.alley().env("ALLEY_DATABASE_URL", &own.url));
    let game = with_a_ball(&server).await;
    let others =
        "CREATE PUBLICATION everything FOR ALL TABLES; CREATE PUBLICATION few FOR TABLE games;
        CREATE EXTENSION pg_stat_statements; CREATE TABLE feed (); GRANT SELECT ON games TO";
    database.run(&format!("{others} {}", reader.name)).await;

    assert!(!run("pg_restore", &new));
    assert!(run("pg_dump", &own));
    game.roll(1).await.ok();
    reader.remove(&database).await;
    assert!(run("pg_restore", &new));
    assert_eq!(version(&empty, &game).await, 2);
    own.remove(&database).await;
    new.remove(&empty).await;
}
