//! PostgreSQL's locks and settings, as other programs and administrators leave them.

use std::time::Duration;

use alley::server::Limits;
use futures_util::future::join_all;

use super::Alley;
use crate::database::{Database, KEY, execute};
use crate::process::Process;

async fn start(database: Database) -> Alley {
    Alley::start_on(database, Limits::default()).await
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_stricter_default_isolation_makes_no_difference() {
    let database = Database::postgres("").await;
    let strict = "DO $$ BEGIN EXECUTE format(
        'ALTER DATABASE %I SET default_transaction_isolation = %L', current_database(), 'repeatable read'
    ); END $$";
    database.run(strict).await;
    let other = Process::start(&mut database.alley());
    let alley = start(database).await;
    let games = join_all((1..=8).map(|lane| alley.open(lane))).await;
    let replicas = [&alley.desk, &other.client.bearing(KEY)];
    let rolls = games.iter().cycle().take(80).enumerate().map(|(index, game)| {
        let path = format!("{}/rolls", game.path);
        async move { replicas[index / 8 % 2].send("POST", &path, r#"{"roll": 1}"#).await.ok() }
    });
    join_all(rolls).await;
    for game in games {
        assert_eq!(game.get("").await.ok()["version"], 11);
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_locked_game_holds_up_no_other() {
    let alley = start(Database::postgres("").await).await;
    let locked = alley.open(1).await;
    let free = alley.open(2).await;
    let mut holder = alley.database.connect().await;
    execute(&mut holder, "BEGIN; SELECT 1 FROM games WHERE lane = 1 FOR UPDATE").await;

    let waiting = join_all((0..12).map(|_| locked.roll(0)));
    let others = async {
        for _ in 0..10 {
            free.roll(0).await.ok();
        }
        assert_eq!(locked.get("").await.ok()["version"], 1);
        execute(&mut holder, "ROLLBACK").await;
    };
    let (waited, ()) = tokio::join!(waiting, others);
    assert!(waited.iter().all(|reply| reply.status == 200));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn requests_that_give_up_leave_no_more_than_ten_connections() {
    let alley = start(Database::postgres("").await).await;
    let games = join_all((1..=30).map(|lane| alley.open(lane))).await;
    let mut holder = alley.database.connect().await;
    let mut observer = alley.database.connect().await;
    // A short wait first, so that the server has opened all of its connections.
    execute(&mut holder, "BEGIN; LOCK TABLE changes").await;
    let reads = join_all(games.iter().map(|game| game.get("")));
    tokio::join!(reads, execute(&mut holder, "SELECT pg_sleep(1); ROLLBACK"));
    execute(&mut holder, "BEGIN; LOCK TABLE changes").await;

    let ask_twice = join_all(games.iter().map(async |game| {
        for _ in 0..2 {
            game.get("").await.problem(503, "database_unavailable");
        }
    }));
    let mut most = 0;
    let count = async {
        loop {
            let waiting = "SELECT count(*) FROM pg_stat_activity
                WHERE datname = current_database() AND wait_event_type = 'Lock'";
            let now: i64 = sqlx::query_scalar(waiting).fetch_one(&mut observer).await.unwrap();
            most = most.max(now);
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    };
    tokio::select! {
        _ = ask_twice => {}
        () = count => {}
    }
    assert!((1..=10).contains(&most), "{most} connections");
}

#[tokio::test]
async fn a_lane_keeps_a_game_while_another_replica_deletes_the_latest() {
    let alley = Alley::start().await;
    let (first, lane) = (alley.open(1).await, alley.lane(1).await);
    first.act("/finish").await.ok();
    let reader = alley.replica().await;
    let churn = async {
        for _ in 0..40 {
            alley.delete(&first.next().await).await;
        }
    };
    let read = async || loop {
        reader.get(&lane.path).await.ok();
    };
    tokio::select! {
        () = churn => {}
        _ = join_all((0..4).map(|_| read())) => {}
    }
}
