//! Every route against every credential, and where secrets must not go.

use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use super::{Alley, Game, STAFF_KEY};
use crate::app;
use crate::binary::failure;
use crate::database::{Database, KEY};
use crate::openapi::{document, operations};
use crate::process::{Process, alley};

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Needs {
    Link,
    Sensor,
    Token,
    Staff,
    Key,
}

/// Those that take a game or a credential away come last.
const ROUTES: [(&str, &str, Needs); 30] = [
    ("GET", "/bowling/games/{id}/series", Needs::Link),
    ("GET", "/bowling/games/{id}", Needs::Link),
    ("GET", "/bowling/games/{id}/events", Needs::Link),
    ("GET", "/bowling/games/{id}/history", Needs::Token),
    ("POST", "/bowling/games/{id}/rolls", Needs::Sensor),
    ("PUT", "/bowling/games/{id}/players/{player}/frames/{frame}", Needs::Token),
    ("POST", "/bowling/games/{id}/undo", Needs::Token),
    ("POST", "/bowling/games/{id}/next", Needs::Token),
    ("POST", "/bowling/games/{id}/finish", Needs::Token),
    ("POST", "/bowling/games/{id}/players", Needs::Token),
    ("POST", "/bowling/games/{id}/players/{player}/substitute", Needs::Token),
    ("PATCH", "/bowling/games/{id}/players/{player}", Needs::Token),
    ("DELETE", "/bowling/games/{id}/players/{player}", Needs::Token),
    ("GET", "/bowling/games/{id}/token", Needs::Staff),
    ("GET", "/bowling/games/{id}/match", Needs::Staff),
    ("GET", "/bowling/lanes", Needs::Staff),
    ("GET", "/bowling/changes", Needs::Staff),
    ("GET", "/bowling/access", Needs::Staff),
    ("POST", "/qr", Needs::Staff),
    ("GET", "/bowling/bowlers/{ref}", Needs::Staff),
    ("GET", "/bowling/bowlers/{ref}/games", Needs::Staff),
    ("DELETE", "/bowling/bowlers/{ref}", Needs::Key),
    ("POST", "/bowling/games/{id}/erase", Needs::Key),
    ("POST", "/bowling/games", Needs::Staff),
    ("GET", "/bowling/games", Needs::Staff),
    ("PATCH", "/bowling/games/{id}", Needs::Staff),
    ("GET", "/bowling/lanes/{lane}", Needs::Key),
    ("DELETE", "/bowling/games/{id}", Needs::Key),
    ("POST", "/bowling/lanes/{lane}/rotate", Needs::Key),
    ("DELETE", "/bowling/lanes/{lane}", Needs::Key),
];

pub fn fill(template: &str, id: &str) -> String {
    template
        .replace("{id}", id)
        .replace("{player}", "1")
        .replace("{frame}", "1")
        .replace("{lane}", "7")
        .replace("{ref}", "m-1")
}

#[tokio::test]
async fn the_document_has_a_401_only_where_a_credential_is_needed() {
    let document = document(&app::start().await).await;
    for (method, path, needs) in ROUTES {
        let responses = &document["paths"][path][method.to_lowercase()]["responses"];
        assert_eq!(responses["401"].is_object(), needs != Needs::Link, "{method} {path}");
    }
    let show = &document["paths"]["/bowling/games/{id}"]["get"];
    assert_eq!(show["security"], json!([{}, {"key": []}]));
}

#[tokio::test]
async fn each_route_takes_its_credentials_and_no_other() {
    let alley = Alley::start().await;
    let live = operations(&document(&alley.visitor).await)
        .filter(|(.., operation)| operation["tags"][0] == "live")
        .count();
    assert_eq!(live, ROUTES.len(), "a live route is missing from this test");

    let earlier = alley.open(7).await;
    let other_lane = alley.lane(8).await;
    let revoked = alley.lane(7).await;
    alley.desk.send("DELETE", "/bowling/lanes/7", "").await;
    let game = alley.open(7).await;
    let lane = alley.lane(7).await;
    let visitor = &alley.visitor;
    let credentials = [
        ("nothing", visitor.clone(), Needs::Link),
        ("an empty token", visitor.bearing(""), Needs::Link),
        ("the game's id", visitor.bearing(game.id.as_str().unwrap()), Needs::Link),
        ("the lane's id", visitor.bearing(lane.id.as_str().unwrap()), Needs::Link),
        ("most of the key", visitor.bearing(&KEY[..KEY.len() - 1]), Needs::Link),
        ("more than the key", visitor.bearing(&format!("{KEY}x")), Needs::Link),
        ("another scheme", visitor.with("authorization", &format!("Digest {KEY}")), Needs::Link),
        ("an earlier game's token", earlier.console.clone(), Needs::Link),
        ("another lane's token", other_lane.console, Needs::Link),
        ("a revoked token", revoked.console, Needs::Link),
        ("another lane's sensor", alley.sensor(8).await.console, Needs::Link),
        ("the sensor token", alley.sensor(7).await.console, Needs::Sensor),
        ("the game's token", game.console.clone(), Needs::Token),
        ("the lane's token", lane.console.clone(), Needs::Token),
        ("the staff key", visitor.bearing(STAFF_KEY), Needs::Staff),
        ("the key", visitor.with("authorization", &format!("bearer {KEY}")), Needs::Key),
    ];
    lane.console
        .post(&format!("{}/rolls", earlier.path), json!({"roll": 1}))
        .await
        .problem(401, "unauthorized");
    for (method, template, needs) in ROUTES {
        for (name, client, allows) in &credentials {
            for id in [&lane.id, &game.id] {
                let reply = client
                    .request(method, &fill(template, id.as_str().unwrap()))
                    .send()
                    .await
                    .unwrap();
                let is_through_lane = *id == lane.id && template.contains("{id}");
                let refusal = match allows {
                    _ if needs == Needs::Link => None,
                    Needs::Sensor if !is_through_lane => Some(401),
                    _ if *allows >= needs => None,
                    Needs::Sensor | Needs::Staff => Some(403),
                    _ => Some(401),
                };
                let status =
                    Some(reply.status().as_u16()).filter(|status| [401, 403].contains(status));
                assert_eq!(status, refusal, "{method} {template} with {name}");
                assert_eq!(reply.headers().contains_key("www-authenticate"), refusal == Some(401));
            }
        }
    }
}

#[tokio::test]
async fn a_token_must_still_be_good_when_the_body_arrives() {
    let alley = Alley::start().await;
    let body = r#"{"roll": 7}"#;
    for is_revoked in [true, false] {
        let game = alley.open(7).await;
        let lane = alley.desk.get("/bowling/lanes/7").await.ok();
        let head = format!(
            "POST {}/rolls HTTP/1.1\r\nAuthorization: Bearer {}\r\nContent-Length: {}\r\n\
             Expect: 100-continue\r\nConnection: close\r\n\r\n",
            game.path,
            lane["token"].as_str().unwrap(),
            body.len(),
        );
        let mut request = app::raw(&alley.visitor, &head).await;
        let mut interim = [0; 25];
        request.read_exact(&mut interim).await.unwrap();
        assert!(interim.starts_with(b"HTTP/1.1 100"));

        if is_revoked {
            alley.desk.send("DELETE", "/bowling/lanes/7", "").await;
        } else {
            alley.desk.send("PATCH", &game.path, r#"{"lane": 8}"#).await.ok();
        }
        request.write_all(body.as_bytes()).await.unwrap();
        assert!(app::read_to_end(request).await.starts_with("HTTP/1.1 401"));
        assert_eq!(game.get("").await.ok()["up"]["ball"], 1);
    }
}

#[tokio::test]
async fn an_id_that_names_nothing_is_a_404() {
    let alley = Alley::start().await;
    for id in ["0".repeat(32), "%00".into(), "7".into()] {
        alley.visitor.get(&format!("/bowling/games/{id}")).await.problem(404, "no_such_game");
        alley
            .visitor
            .get(&format!("/bowling/games/{id}/events"))
            .await
            .problem(404, "no_such_game");
    }
}

#[tokio::test]
async fn without_a_key_the_routes_are_off_and_no_file_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let server = Process::start(alley().current_dir(&folder));
    for (method, template, _) in ROUTES {
        let reply = server.client.bearing(KEY).send(method, &fill(template, "x"), "").await;
        assert!(
            reply.problem(404, "live_games_off")["detail"]
                .as_str()
                .unwrap()
                .contains("ALLEY_API_KEY")
        );
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[tokio::test]
async fn with_only_a_key_games_go_in_a_private_file() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let server = Process::start(alley().current_dir(&folder).env("ALLEY_API_KEY", KEY));
    Game::open(&server.client, json!({"players": [{"name": "A"}]})).await;
    for name in ["alley.db", "alley.db-wal"] {
        assert_eq!(
            folder.path().join(name).metadata().unwrap().permissions().mode() & 0o777,
            0o600
        );
    }
}

#[tokio::test]
async fn no_secret_reaches_the_log_or_the_metrics() {
    let database = Database::new().await;
    let server = Process::start(database.alley().args(["--access-log", "--log-level", "trace"]));
    let opened = server
        .client
        .bearing(KEY)
        .post("/bowling/games", json!({"players": [{"name": "A"}]}))
        .await
        .ok();
    let game = Game::of(&server.client, &opened);
    game.roll(7).await.ok();
    game.get("/nothing").await.problem(404, "not_found");
    let mut events = server.client.follow(&game.path).await;
    events.game().await;
    let metrics = server.client.get("/metrics").await.text;

    server.signal("TERM");
    assert_eq!(app::eventually(events.block()).await, None);
    let (status, log) = server.wait().await;
    assert!(
        status.success()
            && log.contains("/bowling/games/{id}/rolls")
            && !log.contains("did not finish"),
        "{log}"
    );
    for secret in [KEY, opened["id"].as_str().unwrap(), opened["token"].as_str().unwrap()] {
        assert!(!log.contains(secret) && !metrics.contains(secret));
    }
}

#[test]
fn a_bad_key_or_database_exits_without_repeating_it() {
    let said = failure(alley().env("ALLEY_API_KEY", "hunter2"));
    assert!(said.contains("16") && !said.contains("hunter2"), "{said}");
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    for url in [
        &format!("postgres://a:hunter2@{closed}/a"),
        "postgres://a:hunter2@[/a",
        "mysql://a:hunter2@a/a",
        "sqlite::memory:",
        "sqlite:///no/such/a.db",
    ] {
        let said = failure(alley().env("ALLEY_API_KEY", KEY).env("ALLEY_DATABASE_URL", url));
        assert!(said.contains("cannot open the database") && !said.contains("hunter2"), "{said}");
    }
    let help = alley()
        .envs([("ALLEY_API_KEY", "hunter2"), ("ALLEY_DATABASE_URL", "hunter2")])
        .arg("--help")
        .output()
        .unwrap();
    assert!(!String::from_utf8(help.stdout).unwrap().contains("hunter2"));
}
