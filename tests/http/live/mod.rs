//! Live games, on whichever database [`Database`] gives.

pub mod access;
mod backups;
mod bowlers;
mod contention;
mod credentials;
mod damage;
mod erasure;
mod events;
mod faults;
mod feed;
mod games;
mod health;
mod labels;
mod lanes;
mod league_match;
mod night;
mod outages;
mod parties;
mod past;
mod people;
mod pictures;
mod proxies;
mod qr;
mod recap;
mod recipes;
mod relay;
mod restores;
mod retries;
mod startup;
mod stored;
mod totals;
mod upgrade;

use alley::server::Limits;
use serde_json::{Value, json};

use crate::app;
use crate::client::{Client, Reply, path_of};
use crate::database::{Database, KEY};

const STAFF_KEY: &str = "a-staff-key-for-the-tests";

/// A server with live games on.
pub struct Alley {
    pub visitor: Client,
    pub desk: Client,
    database: Database,
}

/// An open game, with a client that bears its token.
struct Game {
    path: String,
    id: Value,
    console: Client,
}

impl Alley {
    pub async fn start() -> Self {
        Self::start_with(Limits::default()).await
    }

    async fn start_with(limits: Limits) -> Self {
        Self::start_on(Database::new().await, limits).await
    }

    async fn start_on(database: Database, limits: Limits) -> Self {
        let flags = ["--api-key", KEY, "--staff-key", STAFF_KEY, "--database-url", &database.url];
        let visitor = app::start_with(&flags, limits).await;
        Self { desk: visitor.bearing(KEY), visitor, database }
    }

    /// The desk's client for one more server on the same database.
    async fn replica(&self) -> Client {
        let flags = ["--api-key", KEY, "--database-url", &self.database.url];
        app::start_with(&flags, Limits::default()).await.bearing(KEY)
    }

    /// Two players, who take `lane` from whoever has it.
    async fn open(&self, lane: u16) -> Game {
        Game::open(
            &self.visitor,
            json!({"lane": lane, "replace": true, "players": [{"name": "A", "handicap": 20}, {"name": "B"}]}),
        )
        .await
    }

    /// A lane's id and token, which work as a game's do.
    async fn lane(&self, lane: u16) -> Game {
        Game::of(&self.visitor, &self.desk.get(&format!("/bowling/lanes/{lane}")).await.ok())
    }

    async fn edit(&self, game: &Game, edit: Value) -> Reply {
        self.desk.send("PATCH", &game.path, edit.to_string()).await
    }

    async fn delete(&self, game: &Game) {
        let reply = self.desk.send("DELETE", &game.path, "").await;
        assert_eq!(reply.status, 204, "{}", reply.text);
    }
}

impl Game {
    async fn open(server: &Client, body: Value) -> Self {
        Self::of(server, &server.bearing(KEY).post("/bowling/games", body).await.ok())
    }

    fn of(server: &Client, answer: &Value) -> Self {
        Self {
            path: path_of(answer),
            id: answer["id"].clone(),
            console: server.bearing(answer["token"].as_str().unwrap()),
        }
    }

    /// The same game, with one more header on each request.
    fn with(&self, name: &'static str, value: &str) -> Self {
        Self {
            path: self.path.clone(),
            id: self.id.clone(),
            console: self.console.with(name, value),
        }
    }

    /// `null` is no body.
    async fn send(&self, method: &str, route: &str, body: Value) -> Reply {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        self.console.send(method, &format!("{}{route}", self.path), body).await
    }

    async fn get(&self, route: &str) -> Reply {
        self.send("GET", route, Value::Null).await
    }

    async fn act(&self, route: &str) -> Reply {
        self.send("POST", route, Value::Null).await
    }

    async fn next(&self) -> Self {
        self.go_on(Value::Null).await
    }

    async fn go_on(&self, body: Value) -> Self {
        let next = self.send("POST", "/next", body).await.ok();
        Self { path: path_of(&next), id: next["id"].clone(), console: self.console.clone() }
    }

    /// A whole game on one lane, in which each bowler knocks down their own count in every frame.
    async fn bowl_counts(&self, counts: &[u8]) {
        for &count in counts.iter().cycle().take(10 * counts.len()) {
            self.roll(count).await.ok();
            self.roll(0).await.ok();
        }
    }

    async fn roll(&self, pins: u8) -> Reply {
        self.send("POST", "/rolls", json!({"roll": pins})).await
    }
}
