//! Crashes, races, outages and full disks, on real processes and databases.
//!
//! The ignored tests need what `.ci/run` sets up, and must run one at a time.

use std::path::PathBuf;
use std::process::Command;
use std::sync::Mutex;
use std::time::Duration;

use futures_util::future::join_all;
use serde_json::{Value, json};

use super::Game;
use crate::app::{eventually, until};
use crate::client::Client;
use crate::database::{Database, KEY, execute};
use crate::process::{Process, alley_under};

/// Twelve players bowl 240 balls of four pins or fewer.
const BALLS: usize = 240;

fn party() -> Value {
    json!({"players": vec![json!({"name": "A"}); 12]})
}

async fn rolled_pins(server: &Client, game: &Game) -> Vec<usize> {
    let history = server.bearing(KEY).get(&format!("{}/history", game.path)).await.ok();
    history["changes"].as_array().unwrap()[1..]
        .iter()
        .map(|change| change["pins"].as_u64().unwrap() as usize)
        .collect()
}

#[tokio::test]
async fn every_answered_roll_survives_kill_9_once() {
    let database = Database::new().await;
    let mut server = Process::start(&mut database.alley());
    let games = join_all((0..3).map(|_| Game::open(&server.client, party()))).await;
    let (current, (progress, mut answered)) =
        (Mutex::new(server.client.bearing(KEY)), tokio::sync::watch::channel(0));

    let bowl = async |game: &Game| {
        for ball in 0..BALLS {
            let path = format!("{}/rolls", game.path);
            let body = json!({"roll": ball % 5}).to_string();
            let reply = loop {
                let client = current.lock().unwrap().with("idempotency-key", &ball.to_string());
                match client.try_send("POST", &path, body.clone()).await {
                    Ok(reply) if reply.status != 503 => break reply,
                    _ => tokio::time::sleep(Duration::from_millis(5)).await,
                }
            };
            assert_eq!(reply.ok()["version"], ball + 2);
            progress.send_modify(|count| *count += 1);
        }
    };
    let kill = async {
        let mut rng = fastrand::Rng::with_seed(9);
        for round in 1..=25 {
            answered.wait_for(|&count| count >= round * 27).await.unwrap();
            std::thread::sleep(Duration::from_micros(rng.u64(..3000)));
            server.signal("KILL");
            server = Process::start(&mut database.alley());
            *current.lock().unwrap() = server.client.bearing(KEY);
        }
    };
    tokio::join!(join_all(games.iter().map(bowl)), kill);

    for game in &games {
        assert_eq!(
            rolled_pins(&server.client, game).await,
            (0..BALLS).map(|ball| ball % 5).collect::<Vec<_>>()
        );
    }
}

#[tokio::test]
async fn racing_replicas_lose_and_double_nothing() {
    let database = Database::new().await;
    let start = || Process::start(&mut database.alley());
    let replicas = if database.is_postgres() {
        std::thread::scope(|scope| {
            [scope.spawn(start), scope.spawn(start)].map(|thread| thread.join().unwrap())
        })
    } else {
        [start(), start()]
    };
    let game = Game::open(&replicas[0].client, party()).await;
    let mut events = replicas[1].client.follow(&game.path).await;

    // Every ball goes to both replicas at once.
    let path = format!("{}/rolls", game.path);
    let bowl = async |writer| {
        let mut versions = Vec::new();
        for ball in (writer..BALLS - 1).step_by(4) {
            let send = async |replica: &Process| {
                let client = replica.client.bearing(KEY).with("idempotency-key", &ball.to_string());
                loop {
                    let reply = client.post(&path, json!({"roll": ball % 5})).await;
                    if reply.status != 503 {
                        return reply.ok();
                    }
                }
            };
            let (one, other) = tokio::join!(send(&replicas[0]), send(&replicas[1]));
            assert_eq!(one, other);
            versions.push((one["version"].as_u64().unwrap() as usize, ball % 5));
        }
        versions
    };
    let mut answers = join_all((0..4).map(bowl)).await.concat();
    answers.sort();
    assert!(answers.iter().map(|answer| answer.0).eq(2..=BALLS));
    assert!(
        answers.iter().map(|answer| answer.1).eq(rolled_pins(&replicas[1].client, &game).await)
    );

    // The second replica can learn of this one only from the database.
    game.roll(0).await.ok();
    eventually(async { while events.game().await["status"] != "finished" {} }).await;
}

/// Games fail and scoring does not while the database is away, and all is well once it is back.
async fn survives(database: &Database, leave: impl AsyncFnOnce(), come_back: impl AsyncFnOnce()) {
    let server = Process::start(&mut database.alley());
    let game = Game::open(&server.client, party()).await;
    let mut events = server.client.follow(&game.path).await;
    events.game().await;

    leave().await;
    let once = game.with("idempotency-key", "k");
    for reply in join_all((0..12).map(|_| once.roll(3))).await {
        reply.problem(503, "database_unavailable");
    }
    server.client.post("/bowling/score", json!({"marks": "X"})).await.ok();
    server.client.post("/pinball/max", json!({"board": [[0]]})).await.ok();
    server.client.post("/darts/score", json!({"marks": "1S"})).await.ok();
    assert_eq!(server.client.get("/readyz").await.status, 200);

    come_back().await;
    until(async || once.roll(3).await.status == 200).await;
    assert_eq!(rolled_pins(&server.client, &game).await, [3]);
    // The stream goes on after a short outage, and is ended by a longer one.
    let event = match events.block().await {
        None => server.client.follow(&game.path).await.block().await,
        event => event,
    };
    assert!(event.unwrap().starts_with("id: 2\n"));
}

#[tokio::test]
async fn a_database_that_hangs_is_a_503_until_it_answers() {
    let database = Database::new().await;
    let other = tokio::sync::Mutex::new(database.connect().await);
    let run = async |sql| execute(&mut *other.lock().await, sql).await;
    survives(
        &database,
        async || run("BEGIN; UPDATE games SET version = version").await,
        async || run("ROLLBACK").await,
    )
    .await;
}

#[tokio::test]
#[ignore = "stops the PostgreSQL server, with the command in TEST_POSTGRES_CTL"]
async fn postgres_stops_and_returns() {
    let control = |action| {
        let command = format!("{} {action}", std::env::var("TEST_POSTGRES_CTL").unwrap());
        assert!(Command::new("sh").args(["-c", &command]).status().unwrap().success());
    };
    let database = Database::new().await;
    assert!(database.is_postgres());
    survives(&database, async || control("stop -m immediate"), async || control("start")).await;
}

/// Opens games until the disk refuses, and gives how many it took.
async fn fill(server: &Process) -> usize {
    for opened in 0..5000 {
        let reply = server.client.bearing(KEY).post("/bowling/games", party()).await;
        if reply.status != 201 {
            assert!(
                reply.problem(503, "database_full")["detail"]
                    .as_str()
                    .unwrap()
                    .contains("disk is full")
            );
            return opened;
        }
    }
    panic!("the disk never filled");
}

/// The games that were answered are there, the refused one is not, and writing works again.
async fn assert_undamaged(server: &Process, database: &Database, first: &Game, opened: usize) {
    let mut connection = database.connect().await;
    let count: i64 =
        sqlx::query_scalar("SELECT count(*) FROM games").fetch_one(&mut connection).await.unwrap();
    assert_eq!(count as usize, 1 + opened);
    if !database.is_postgres() {
        let verdict: String =
            sqlx::query_scalar("PRAGMA integrity_check").fetch_one(&mut connection).await.unwrap();
        assert_eq!(verdict, "ok");
    }
    server
        .client
        .bearing(KEY)
        .post(&format!("{}/rolls", first.path), json!({"roll": 4}))
        .await
        .ok();
    assert_eq!(rolled_pins(&server.client, first).await, [4]);
    Game::open(&server.client, party()).await;
}

#[tokio::test]
async fn a_quota_on_the_file_is_a_503_that_damages_nothing() {
    let database = Database::sqlite(&std::env::temp_dir());
    let limit = ["sh", "-c", r#"trap "" XFSZ; ulimit -f 1000; exec "$0""#];
    let server = Process::start(alley_under(&limit).envs(database.settings()));
    let first = Game::open(&server.client, party()).await;
    let opened = fill(&server).await;
    first.get("").await.ok();
    drop(server);
    assert_undamaged(&Process::start(&mut database.alley()), &database, &first, opened).await;
}

#[tokio::test]
#[ignore = "fills the small file system at TEST_SMALL_DISK, which holds PostgreSQL's tablespace `small`"]
async fn a_full_disk_is_a_503_that_damages_nothing() {
    let disk = PathBuf::from(std::env::var("TEST_SMALL_DISK").unwrap());
    let database = Database::with(&disk, "TABLESPACE small").await;
    let server = Process::start(&mut database.alley());
    let first = Game::open(&server.client, party()).await;

    let mut ballast = tempfile::tempfile_in(&disk).unwrap();
    assert!(
        std::io::copy(&mut std::io::Read::take(std::io::repeat(1), 1 << 28), &mut ballast).is_err()
    );
    let opened = fill(&server).await;
    first.get("").await.ok();
    drop(ballast);
    assert_undamaged(&server, &database, &first, opened).await;
}
