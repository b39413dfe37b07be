//! A database either works as its URL says, or is refused at the start with a reason.

use std::process::Command;

use reqwest::Url;
use serde_json::json;

use super::Game;
use super::relay::{at_port, port_in};
use crate::app::until;
use crate::binary::failure;
use crate::database::{Database, KEY, Role, execute};
use crate::process::{Process, alley};

fn alley_on(url: &str) -> Command {
    let mut command = alley();
    command.env("ALLEY_API_KEY", KEY).env("ALLEY_DATABASE_URL", url);
    command
}

#[track_caller]
fn assert_is_refused(url: &str, reason: &str) {
    let said = failure(&mut alley_on(url));
    assert!(said.contains(reason), "{said}");
}

async fn bowl(server: &Process) -> Game {
    let game = Game::open(&server.client, json!({"players": [{"name": "민준"}]})).await;
    assert_eq!(game.roll(7).await.ok()["players"][0]["name"], "민준");
    game
}

/// Without TLS, which the poolers do not offer.
fn through_pooler(database: &Database, variable: &str) -> String {
    at_port(database.url.split('?').next().unwrap(), port_in(variable))
}

#[tokio::test]
async fn a_sqlite_path_may_climb_or_hold_a_space() {
    let folder = tempfile::tempdir().unwrap();
    let inner = folder.path().join("my games");
    std::fs::create_dir(&inner).unwrap();
    for (url, file) in [
        ("sqlite://../x.db".into(), "x.db"),
        ("sqlite://lane one.db".into(), "my games/lane one.db"),
        ("sqlite://lane%20two.db".into(), "my games/lane two.db"),
        (format!("sqlite://{}/볼링 #3.db", inner.display()), "my games/볼링 #3.db"),
    ] {
        bowl(&Process::start(alley_on(&url).current_dir(&inner))).await;
        assert!(folder.path().join(file).metadata().unwrap().len() > 0, "{url}");
    }
}

#[test]
fn a_parameter_that_would_be_ignored_is_refused_by_name() {
    for (name, value) in
        [("ssl", "true"), ("ssl_mode", "verify-full"), ("channel_binding", "require")]
    {
        let said = failure(&mut alley_on(&format!("postgres://localhost:1/a?{name}={value}")));
        let complaint = said.split_once("would not be honoured").expect(&said).0;
        assert!(complaint.contains(name), "{said}");
    }
    for query in ["sslmode=require&sslrootcert=ca.pem", "sslrootcert=ca.pem"] {
        assert_is_refused(&format!("postgres://localhost:1/a?{query}"), "sslrootcert would not");
    }
    assert_is_refused(
        "postgres://localhost:1/a?sslmode=verify-ca&sslrootcert=ca.pem",
        "Set sslmode=verify-full",
    );
    assert_is_refused("sqlite:///no/such/a.db?mode=ro", "mode=ro");
}

#[test]
fn a_variable_that_would_be_ignored_is_refused_by_name() {
    for (name, value) in [
        ("PGSSLMODE", "verify_full"),
        ("PGREQUIRESSL", "1"),
        ("PGCHANNELBINDING", "require"),
        ("PGGSSENCMODE", "require"),
        ("PGSERVICE", "secure"),
        ("PGSSLCERTMODE", "require"),
        ("PGSSLNEGOTIATION", "direct"),
        ("PGREQUIREPEER", "postgres"),
    ] {
        let said = failure(alley_on("postgres://localhost:1/a").env(name, value));
        assert!(said.contains(name), "{said}");
    }
    let harmless = [
        ("PGSSLMODE", "require"),
        ("PGREQUIRESSL", "0"),
        ("PGCHANNELBINDING", "prefer"),
        ("PGSSLCERTMODE", "allow"),
        ("PGSSLNEGOTIATION", "postgres"),
    ];
    let said = failure(alley_on("postgres://localhost:1/a").envs(harmless));
    assert!(said.contains("cannot be reached"), "{said}");
}

#[test]
fn no_error_has_any_part_of_a_password() {
    for password in ["12?3secret", "1/secret", "1#secret", "a?secret=secret", "1?host=a&secret"] {
        let said = failure(&mut alley_on(&format!("postgres://alley:{password}@localhost:1/a")));
        assert!(!said.contains("secret"), "{said}");
    }
    let said = failure(&mut alley_on("postgres://localhost:1/a?password=top&secret"));
    assert!(!said.contains("secret") && said.contains("%26"), "{said}");
}

#[tokio::test]
async fn a_missing_file_is_made_with_a_warning_unless_it_must_exist() {
    let database = Database::sqlite(&std::env::temp_dir());
    let must_exist = database.url.replace("mode=rwc", "mode=rw");
    assert_is_refused(&must_exist, "does not exist");
    assert!(!database.file().exists());
    for (url, is_new) in [(&database.url, true), (&must_exist, false)] {
        let server = Process::start(&mut alley_on(url));
        server.signal("TERM");
        let log = server.wait().await.1;
        assert!(log.contains("SQLite") && log.contains(database.file().to_str().unwrap()), "{log}");
        assert_eq!(log.contains("made a new, empty database"), is_new, "{log}");
    }
}

#[tokio::test]
async fn a_read_only_file_is_refused() {
    let database = Database::sqlite(&std::env::temp_dir());
    let server = Process::start(&mut database.alley());
    server.signal("TERM");
    server.wait().await;
    // Permissions do not bind root, but SQLite never writes to a file with this in its header.
    let mut bytes = std::fs::read(database.file()).unwrap();
    bytes[18] = 3;
    std::fs::write(database.file(), bytes).unwrap();
    assert_is_refused(&database.url, "readonly");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn an_encoding_that_cannot_hold_every_name_is_refused() {
    let database = Database::postgres("ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0").await;
    assert_is_refused(&database.url, "its encoding is LATIN1");
}

#[tokio::test]
#[ignore = "needs PgBouncer at TEST_SESSION_POOLER_PORT and TEST_TRANSACTION_POOLER_PORT"]
async fn a_pooler_must_be_in_session_mode() {
    let database = Database::postgres("").await;
    assert_is_refused(&through_pooler(&database, "TEST_TRANSACTION_POOLER_PORT"), "session mode");
    // The second server is handed the sessions that the first has left.
    for _ in 0..2 {
        let url = through_pooler(&database, "TEST_SESSION_POOLER_PORT");
        bowl(&Process::start(&mut alley_on(&url))).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL, with trusted logins"]
async fn the_documented_rights_are_enough_and_a_denial_is_not_worth_a_retry() {
    let database = Database::postgres("").await;
    let role = format!("alley_test_{}", fastrand::u64(..));
    let mut url = Url::parse(&database.url).unwrap();
    url.set_username(&role).unwrap();
    database
        .run(&format!("CREATE ROLE {role} LOGIN; REVOKE ALL ON SCHEMA public FROM PUBLIC"))
        .await;
    database.run(&format!("GRANT USAGE ON SCHEMA public TO {role}")).await;
    assert_is_refused(url.as_str(), "permission denied");

    database.run(&format!("GRANT USAGE, CREATE ON SCHEMA public TO {role}")).await;
    let server = Process::start(&mut alley_on(url.as_str()));
    let game = bowl(&server).await;
    database.run(&format!("REVOKE INSERT ON changes FROM {role}")).await;
    game.roll(1).await.problem(500, "internal_error");
    database.run(&format!("DROP OWNED BY {role} CASCADE; DROP ROLE {role}")).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL, with trusted logins"]
async fn it_starts_again_beside_another_roles_table_named_feed() {
    let database = Database::postgres("").await;
    let role = Role::create(&database).await;
    database
        .run("CREATE SCHEMA news; GRANT USAGE ON SCHEMA news TO PUBLIC; CREATE TABLE news.feed ()")
        .await;
    database.run(&format!("ALTER ROLE {} SET search_path = public, news", role.name)).await;
    for _ in 0..2 {
        bowl(&Process::start(&mut alley_on(&role.url))).await;
    }
    role.remove(&database).await;
}

/// A server whose start waits, as it would during an upgrade, until the connection lets its lock go.
async fn held_up(database: &Database) -> (Process, sqlx::AnyConnection) {
    drop(Process::start(&mut database.alley()));
    let mut holder = database.connect().await;
    execute(&mut holder, "BEGIN; UPDATE feed_head SET last_position = last_position").await;
    (Process::start_until(&mut database.alley(), None), holder)
}

#[tokio::test]
async fn it_answers_while_the_database_is_being_opened() {
    let database = Database::new().await;
    let (server, mut holder) = held_up(&database).await;
    let desk = server.client.bearing(KEY);
    desk.get("/readyz").await.problem(503, "database_unavailable");
    assert_eq!(desk.get("/healthz").await.status, 200);
    desk.post("/bowling/score", json!({"marks": "X"})).await.ok();
    assert!(desk.get("/metrics").await.text.contains("alley_database_up 0"));
    desk.get("/bowling/lanes").await.problem(503, "database_unavailable");

    execute(&mut holder, "COMMIT").await;
    until(async || desk.get("/readyz").await.status == 200).await;
    let _events = desk.follow(&bowl(&server).await.path).await;
    let metrics = desk.get("/metrics").await.text;
    assert!(
        metrics.contains("alley_database_up 1") && metrics.contains("alley_event_streams 1"),
        "{metrics}"
    );

    database.run("DROP TABLE feed_head").await;
    assert!(desk.get("/metrics").await.text.contains("alley_database_up 0"));
}

#[tokio::test]
async fn a_signal_ends_a_start_that_is_waiting_for_a_lock() {
    let database = Database::new().await;
    let (server, _holder) = held_up(&database).await;
    server.signal("TERM");
    assert!(server.wait().await.0.success());
}
