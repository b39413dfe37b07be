//! Keys, sensor tokens, and who changed what.

use alley::server::Limits;
use serde_json::{Value, json};

use super::{Alley, Game, STAFF_KEY};
use crate::app::{self, assert_has};
use crate::binary::failure;
use crate::database::{Database, KEY};
use crate::process::alley;

impl Alley {
    pub(super) async fn sensor(&self, lane: u16) -> Game {
        let link = self.desk.get(&format!("/bowling/lanes/{lane}")).await.ok();
        Game::of(&self.visitor, &json!({"id": link["id"], "token": link["sensor_token"]}))
    }
}

#[tokio::test]
async fn each_key_says_what_it_is() {
    const PREVIOUS: &str = "the-key-before-this-one";
    let database = Database::new().await;
    let keys = ["--api-key", KEY, "--previous-api-key", PREVIOUS, "--staff-key", STAFF_KEY];
    let flags = [&keys[..], &["--database-url", &database.url]].concat();
    let server = app::start_with(&flags, Limits::default()).await;
    for (key, role) in [(KEY, "api_key"), (PREVIOUS, "api_key"), (STAFF_KEY, "staff")] {
        assert_eq!(server.bearing(key).get("/bowling/access").await.ok(), json!({"role": role}));
    }
    let refused = server.bearing(STAFF_KEY).get("/bowling/lanes/1").await.problem(403, "forbidden");
    assert_eq!(refused["detail"], "The staff key cannot do this. It needs the API key.");
}

#[test]
fn keys_that_will_not_do_are_refused_at_the_start() {
    let (api, previous, staff) = ("ALLEY_API_KEY", "ALLEY_PREVIOUS_API_KEY", "ALLEY_STAFF_KEY");
    for (keys, reason) in [
        (&[(api, KEY), (staff, "hunter2")][..], "ALLEY_STAFF_KEY must be 16"),
        (&[(api, KEY), (previous, "hunter2")], "ALLEY_PREVIOUS_API_KEY must be 16"),
        (&[(api, KEY), (staff, KEY)], "must differ"),
        (&[(api, KEY), (previous, STAFF_KEY), (staff, STAFF_KEY)], "must differ"),
        (&[(staff, STAFF_KEY)], "need ALLEY_API_KEY"),
    ] {
        let said = failure(alley().envs(keys.iter().copied()));
        assert!(said.contains(reason) && keys.iter().all(|(_, key)| !said.contains(key)), "{said}");
    }
}

#[tokio::test]
async fn a_sensor_bowls_only_for_whoever_is_up() {
    let alley = Alley::start().await;
    let sensor = alley.sensor(7).await;
    sensor.roll(1).await.problem(404, "no_such_game");
    alley.open(7).await;
    sensor.send("POST", "/rolls", json!({"roll": 7, "frame": 1, "ball": 1})).await.ok();
    sensor.send("POST", "/rolls", json!({"roll": 1, "player": 1})).await.problem(403, "forbidden");
}

#[tokio::test]
async fn rotating_keeps_a_lanes_id_and_its_stream() {
    let alley = Alley::start().await;
    alley.open(7).await;
    let old = [alley.lane(7).await, alley.sensor(7).await];
    let mut screen = alley.visitor.follow(&old[0].path).await;
    screen.game().await;

    let rotated = alley.desk.send("POST", "/bowling/lanes/7/rotate", "").await.ok();
    assert_eq!(rotated, alley.desk.get("/bowling/lanes/7").await.ok());
    assert_eq!(rotated["id"], old[0].id);
    for holder in old {
        holder.roll(1).await.problem(401, "unauthorized");
    }
    assert_eq!(alley.sensor(7).await.roll(1).await.ok(), screen.game().await);
}

#[tokio::test]
async fn a_link_without_a_sensor_token_gets_one() {
    let alley = Alley::start().await;
    let link = alley.desk.get("/bowling/lanes/7").await.ok();
    alley.database.run("UPDATE lanes SET sensor_token = NULL").await;
    let again = alley.desk.get("/bowling/lanes/7").await.ok();
    assert_has(&again, json!({"id": link["id"], "token": link["token"]}));
    assert!(again["sensor_token"].is_string() && again["sensor_token"] != again["token"]);
}

#[tokio::test]
async fn history_says_who_changed_what_but_gives_no_name_or_ref() {
    let alley = Alley::start().await;
    let game = alley.open(7).await;
    let staff = Game { console: alley.visitor.bearing(STAFF_KEY), ..game.with("accept", "*/*") };
    alley.sensor(7).await.roll(1).await.ok();
    let edit = json!({"handicap": 90, "name": "Renamed", "paused": false, "position": 2});
    alley.lane(7).await.send("PATCH", "/players/1", edit).await.ok();
    staff.send("PATCH", "/players/2", json!({"ref": "m-1", "team": "Pins"})).await.ok();
    let answer = game.act("/finish").await.ok();
    assert_eq!(answer["last_change"].get("by"), None);

    let history = alley.replica().await.get(&format!("{}/history", game.path)).await.ok();
    let told = history["changes"].as_array().unwrap().iter();
    assert_eq!(
        told.map(|change| json!([change["by"], change["fields"]])).collect::<Value>(),
        json!([
            ["api_key", null],
            ["sensor", null],
            ["lane", {"handicap": {"was": 20, "now": 90}, "name": {}, "position": {"was": 1, "now": 2}}],
            ["staff", {"ref": {}, "team": {"was": null, "now": "Pins"}}],
            ["party", null],
        ])
    );
}
