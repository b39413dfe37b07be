//! Whole nights, played at random on the server and on a plain model of it.

mod chance;
mod model;
mod sheet;
mod step;

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use self::chance::{Chance, LANES};
use self::model::{Centre, Party};
use self::step::{Entrant, Step, Target};
use super::feed::Reader;
use super::{Alley, Game};
use crate::client::{Client, Reply, path_of};

const NIGHTS: u64 = 6;
const STEPS: usize = 200;

#[tokio::test]
async fn the_server_agrees_with_a_plain_model() {
    let mut accepted = BTreeSet::new();
    let mut refused = BTreeSet::new();
    let mut sights = BTreeSet::new();
    for seed in 0..NIGHTS {
        let mut night = Night::start().await;
        let mut chance = Chance::new(seed);
        for number in 0..STEPS {
            let step = chance.step(&night.centre);
            println!("night {seed}, step {number}: {step:?}");
            if night.take(&step, number).await {
                accepted.insert(step.kind());
                night.compare().await;
                sights.extend(night.sights());
            } else {
                refused.insert(step.kind());
            }
            if chance.one_in(10) {
                night.retry(&mut chance).await;
            }
        }
    }
    assert_eq!(sights.len(), 5, "the nights reached only {sights:?}");
    assert_eq!(accepted.len(), 20, "the only kinds of step accepted were {accepted:?}");
    let never_refused: Vec<_> = accepted.difference(&refused).collect();
    assert!(
        never_refused.iter().all(|kind| ["erase", "close", "limit", "delete"].contains(kind)),
        "these were never refused: {never_refused:?}"
    );
}

struct Night {
    alley: Alley,
    centre: Centre,
    lanes: Vec<Game>,
    reader: Reader,
    /// The changes that succeeded, each with the game and version that answered it.
    successes: Vec<(Request, Value)>,
}

struct Request {
    client: Client,
    method: &'static str,
    path: String,
    body: Value,
}

impl Request {
    async fn send(&self) -> Reply {
        let body = if self.body.is_null() { String::new() } else { self.body.to_string() };
        self.client.send(self.method, &self.path, body).await
    }
}

impl Night {
    async fn start() -> Self {
        let alley = Alley::start().await;
        let mut lanes = Vec::new();
        for lane in 1..=LANES {
            lanes.push(alley.lane(lane).await);
        }
        let reader = Reader::default();
        Self { alley, centre: Centre::default(), lanes, reader, successes: Vec::new() }
    }

    /// Whether the server and the model both accepted it.
    async fn take(&mut self, step: &Step, number: usize) -> bool {
        let mut request = self.request(step).await;
        request.client = request.client.with("idempotency-key", &format!("step-{number}"));
        let reply = request.send().await;
        let answer: Value = serde_json::from_str(&reply.text).unwrap_or_default();
        match self.centre.after(step, answer["id"].as_str().unwrap_or_default()) {
            Ok(centre) => {
                assert!(reply.status < 300, "the model accepts this: {answer}");
                self.centre = centre;
                if reply.status != 204 {
                    self.successes.push((request, answer));
                }
                true
            }
            Err(codes) => {
                let code = codes.iter().find(|&&code| answer["code"] == code);
                let code = code.unwrap_or_else(|| panic!("want one of {codes:?}: {answer}"));
                reply.problem(status_of(code), code);
                self.assert_nothing_changed().await;
                false
            }
        }
    }

    async fn request(&self, step: &Step) -> Request {
        let client = self.alley.desk.clone();
        match step {
            Step::Open { lane, pair, replace, max_games, players } => {
                let players: Vec<_> = players.iter().map(Entrant::json).collect();
                let body = json!({"lane": lane, "pair": pair, "replace": replace, "max_games": max_games, "players": players});
                Request { client, method: "POST", path: "/bowling/games".to_owned(), body }
            }
            Step::Erase(reference) => {
                let path = format!("/bowling/bowlers/{reference}");
                Request { client, method: "DELETE", path, body: Value::Null }
            }
            Step::Act { target, with_key, action } => {
                let path = match target {
                    Target::Game(id) => format!("/bowling/games/{id}"),
                    Target::Lane(lane) => self.lanes[usize::from(lane - 1)].path.clone(),
                };
                let client = match target {
                    _ if *with_key || self.centre.find(target).is_none() => client,
                    Target::Lane(lane) => self.lanes[usize::from(lane - 1)].console.clone(),
                    Target::Game(_) => {
                        let answer = client.get(&format!("{path}/token")).await.ok();
                        client.bearing(answer["token"].as_str().unwrap())
                    }
                };
                let (method, route, body) = action.request();
                Request { client, method, path: path + &route, body }
            }
        }
    }

    /// Sends an earlier success again.
    async fn retry(&mut self, chance: &mut Chance) {
        let Some((request, first)) = chance.rng.choice(&self.successes) else { return };
        let exists = async |path: &str| self.alley.desk.get(path).await.status == 200;
        let mut is_stored = exists(&path_of(first)).await;
        if let Some(earlier) = request.path.strip_suffix("/next") {
            is_stored = is_stored && exists(earlier).await;
        }
        // A key that started a game may be erased with it, or with the game before.
        if !is_stored && (first["version"] == 1 || request.path.ends_with("/next")) {
            return;
        }
        println!("retry of {} {} {}", request.method, request.path, request.body);
        let reply = request.send().await;
        if is_stored {
            let again = reply.ok();
            for field in ["id", "version", "status", "up", "last_change", "teams", "via_lane"] {
                assert_eq!(again[field], first[field], "{field}");
            }
        } else {
            reply.problem(404, "no_such_game");
        }
        self.assert_nothing_changed().await;
    }

    async fn assert_nothing_changed(&mut self) {
        assert_eq!(self.reader.read_page(&self.alley.desk).await, 0);
    }

    /// The rarer states that the games are in, which the nights must reach.
    fn sights(&self) -> impl Iterator<Item = &'static str> {
        let games = || self.centre.parties.iter().flat_map(|party| &party.games);
        let copies = || self.reader.games.values();
        let sights = [
            ("a gap in a series", games().any(|game| game.is_deleted)),
            (
                "a whole sheet",
                games().flat_map(|game| &game.players).any(|p| p.sheet.is_complete()),
            ),
            ("a pair's second game", copies().any(|g| g["pair"] == true && g["series_game"] == 2)),
            ("a turn that is held", self.centre.parties.iter().any(Party::is_holding_a_turn)),
            ("a third game", copies().any(|game| game["series_game"] == 3)),
        ];
        sights.into_iter().filter_map(|(sight, is_seen)| is_seen.then_some(sight))
    }

    async fn compare(&mut self) {
        self.reader.catch_up(&self.alley.desk).await;
        let mut want = BTreeMap::new();
        for party in &self.centre.parties {
            for (index, game) in party.games.iter().enumerate().filter(|(_, g)| !g.is_deleted) {
                want.insert(&game.id, party.summary(index));
            }
        }
        assert!(want.keys().copied().eq(self.reader.games.keys()), "the feed has other games");
        for (id, want) in &want {
            let got = &self.reader.games[*id];
            if let Some(field) = first_difference(got, want) {
                panic!("they differ at {field}\nwant {want}\n got {got}");
            }
        }

        let on_lane = |lane| {
            let place = self.centre.find(&Target::Lane(lane));
            let id = place.map(|(party, game)| &self.centre.parties[party].games[game].id);
            json!({"lane": lane, "game": id.map(|id| &self.reader.games[id])})
        };
        let lanes: Vec<_> = (1..=LANES).map(on_lane).collect();
        assert_eq!(self.alley.desk.get("/bowling/lanes").await.ok(), json!({"lanes": lanes}));
    }
}

fn status_of(code: &str) -> u16 {
    match code {
        "no_such_game" | "no_such_player" => 404,
        "too_many_pins" | "too_many_players" => 422,
        _ if code.starts_with("invalid_") => 422,
        _ => 409,
    }
}

/// The path to it. Fields that `want` does not have are passed over.
fn first_difference(got: &Value, want: &Value) -> Option<String> {
    match (got, want) {
        (Value::Object(_), Value::Object(want)) => want.iter().find_map(|(name, want)| {
            Some(format!("/{name}{}", first_difference(&got[name], want)?))
        }),
        (Value::Array(got), Value::Array(want)) if got.len() == want.len() => (0..got.len())
            .find_map(|at| Some(format!("/{at}{}", first_difference(&got[at], &want[at])?))),
        _ => (got != want).then(String::new),
    }
}
