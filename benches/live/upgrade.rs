//! What it costs to upgrade a database of each old format.

use std::collections::HashMap;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::json;
use sqlx::AnyConnection;

use crate::database::{Database, KEY};
use crate::measure::peak_mib;
use crate::process::Process;
use crate::{BALLS_IN_GAME, sqlite};

const GAMES: usize = 50_000;
const MB: f64 = 1e6;

struct Cost {
    seconds: f64,
    cpu_seconds: f64,
    memory_mib: f64,
    size_mb: f64,
    extra_disk_mb: f64,
}

pub async fn a_tenth_and_all() {
    for format in 1..=4 {
        compare("SQLite", format, [sqlite(), sqlite(), sqlite()]).await;
        if std::env::var("TEST_POSTGRES_URL").is_ok() {
            let new = || Database::postgres("");
            let databases = [new().await, new().await, new().await];
            compare("PostgreSQL", format, databases).await;
        }
    }
}

/// A tenth goes before and after, in case the machine's speed drifts.
async fn compare(name: &str, format: u8, [first, large, last]: [Database; 3]) {
    fill(&first, format, GAMES / 10).await;
    fill(&last, format, GAMES / 10).await;
    fill(&large, format, GAMES).await;
    let before = upgrade(&first).await;
    let Cost { seconds, cpu_seconds, memory_mib, size_mb, extra_disk_mb } = upgrade(&large).await;
    let after = upgrade(&last).await;
    println!(
        "{GAMES} games of format {format} on {name} ({size_mb:.0} MB): {seconds:.2} s, {:.1}× a tenth; \
         alley's CPU {cpu_seconds:.2} s, against {:.2} and {:.2} s; {memory_mib:.0} MiB; {extra_disk_mb:.0} MB more disk",
        2.0 * seconds / (before.seconds + after.seconds),
        before.cpu_seconds,
        after.cpu_seconds,
    );
}

async fn upgrade(database: &Database) -> Cost {
    let mut observer = None;
    let size = if database.is_postgres() {
        postgres_bytes(observer.insert(database.connect().await)).await
    } else {
        database.file().metadata().unwrap().len()
    };
    let start = Instant::now();
    let server = Process::start_until(&mut database.alley(), None);
    let mut peak = size;
    while server.client.get("/readyz").await.status != 200 {
        peak = peak.max(match &mut observer {
            Some(connection) => postgres_bytes(connection).await,
            None => open_bytes(&server, database.file().parent().unwrap()),
        });
        tokio::time::sleep((start.elapsed() / 100).min(Duration::from_millis(200))).await;
    }
    let cost = Cost {
        seconds: start.elapsed().as_secs_f64(),
        cpu_seconds: cpu_seconds(&server),
        memory_mib: peak_mib(&server),
        size_mb: size as f64 / MB,
        extra_disk_mb: (peak - size) as f64 / MB,
    };
    let found = server.client.bearing(KEY).get("/bowling/bowlers/regular-7/games").await.ok();
    assert_eq!(found["games"][0]["players"][0]["total"], 80);
    cost
}

/// With the server's temporary files, but not its write-ahead log, which has a limit of its own.
async fn postgres_bytes(connection: &mut AnyConnection) -> u64 {
    let query = "SELECT (pg_database_size(current_database()) + coalesce(sum(size), 0))::bigint
        FROM pg_ls_tmpdir()";
    sqlx::query_scalar::<_, i64>(query).fetch_one(connection).await.unwrap().cast_unsigned()
}

/// SQLite's temporary files have no names, so they are found through the process.
fn open_bytes(server: &Process, folder: &Path) -> u64 {
    let folder = folder.canonicalize().unwrap();
    let open = std::fs::read_dir(format!("/proc/{}/fd", server.id())).unwrap().flatten();
    let sizes: HashMap<_, _> = open
        .map(|entry| entry.path())
        .filter(|link| link.read_link().is_ok_and(|file| file.starts_with(&folder)))
        .filter_map(|link| link.metadata().ok())
        .map(|file| (file.ino(), file.len()))
        .collect();
    sizes.values().sum()
}

fn cpu_seconds(server: &Process) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", server.id())).unwrap();
    let user_and_system = stat.split(' ').skip(13).take(2);
    user_and_system.map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}

/// Adds whole games to that format's fixture, with an idempotency key for each ball. Every fifth
/// game is its party's second, and every party has lost its lane to another.
async fn fill(database: &Database, format: u8, games: usize) {
    let (setup, random) = match database.is_postgres() {
        true => ("", "md5(random()::text)"),
        false => ("PRAGMA cache_size = -200000;", "lower(hex(randomblob(16)))"),
    };
    let player = |name, reference: Option<&str>| json!({"name": name, "handicap": 0, "no_tap": null, "ref": reference, "carried": 0});
    let players = [
        player("Ana", Some("regular-@")),
        player("Bo", None),
        player("Cy", None),
        player("Di", None),
    ];
    let opening = json!({"open": {"rules": "ten_pin", "lane": 20, "ref": null, "number": "#", "players": players}});
    let party = "(CASE WHEN i % 5 = 0 THEN i - 1 ELSE i END)";
    let numbers = |last| {
        format!(
            "(WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {last}) SELECT i FROM n)"
        )
    };
    let (each_game, each_change) = (numbers(games), numbers(BALLS_IN_GAME + 2));
    let refs = format!(
        "INSERT INTO refs SELECT 'regular-' || (party % 40), opened, 1 FROM games WHERE opened <= {games}"
    );
    let (fixture, game_columns, change_columns, rest) = match format {
        1 => (
            include_str!("../../tests/fixtures/format-1.sql"),
            String::new(),
            "",
            format!(
                "INSERT INTO receipts SELECT id, {random}, {random} || {random}, game, c.version
                 FROM changes c JOIN games ON opened = game WHERE game <= {games} AND record LIKE '{{\"roll%'"
            ),
        ),
        2 => (
            include_str!("../../tests/fixtures/format-2.sql"),
            format!(", {party}, 100 + i"),
            ", 100 * opened + i, i",
            format!("{refs}; UPDATE feed SET last = 100 + {games}"),
        ),
        3 => (
            include_str!("../../tests/fixtures/format-3.sql"),
            format!(", {party}, 100 + i"),
            ", 100 * opened + i, i, NULL",
            format!("{refs}; UPDATE feed_head SET last = 100 + {games}"),
        ),
        _ => (
            include_str!("../../tests/fixtures/format-4.sql"),
            format!(", {party}, 100 + i"),
            ", 100 * opened + i, i, NULL",
            format!("{refs}; UPDATE feed_head SET last_position = 100 + {games}"),
        ),
    };
    database.restore(fixture).await;
    let sql = format!(
        r##"{setup}
        INSERT INTO games SELECT i, {random}, 'token-' || {party},
            {BALLS_IN_GAME} + CASE WHEN i % 5 = 4 THEN 2 ELSE 1 END, 20, 1, NULL {game_columns}
        FROM {each_game} n;
        INSERT INTO changes SELECT opened, i, opened, CASE
            WHEN i = 1 THEN replace(
                replace('{opening}', '"#"', CASE WHEN opened % 5 = 0 THEN '2' ELSE '1' END),
                '@', CAST((CASE WHEN opened % 5 = 0 THEN opened - 1 ELSE opened END) % 40 AS TEXT))
            WHEN i > {BALLS_IN_GAME} + 1
                THEN (SELECT '{{"next":{{"id":"' || id || '"}}}}' FROM games WHERE opened = g.opened + 1)
            ELSE '{{"roll":{{"player":' || (1 + (i - 2) / 2 % 4) || ',"ball":{{"pins":4}}}}}}'
        END {change_columns}
        FROM games g CROSS JOIN {each_change} n WHERE opened <= {games} AND i <= version ORDER BY opened, i;
        {rest}"##
    );
    database.run(&sql).await;
}
