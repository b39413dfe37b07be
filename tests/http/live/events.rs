use std::time::Duration;

use alley::server::Limits;

use super::Alley;
use crate::app::until;

const VACANT: &str = "event: vacant\ndata: {\"lane\":7}\n\n";

#[tokio::test]
async fn a_stream_shows_the_game_until_it_is_erased() {
    let alley = Alley::start().await;
    let game = alley.open(7).await;
    let mut first = alley.visitor.follow(&game.path).await;
    assert_eq!(first.game().await, game.get("").await.ok());
    let rolled = game.roll(7).await.ok();
    assert_eq!(first.game().await, rolled);
    let mut second = alley.visitor.follow(&game.path).await;
    assert_eq!(second.game().await, rolled);

    alley.desk.send("DELETE", &game.path, "").await;
    assert_eq!((first.block().await, second.block().await), (None, None));
}

#[tokio::test]
async fn a_lanes_stream_waits_follows_on_and_ends_when_revoked() {
    let alley = Alley::start().await;
    let mut events = alley.visitor.follow(&alley.lane(7).await.path).await;
    assert_eq!(events.block().await.unwrap(), VACANT);
    let first = alley.open(7).await;
    assert_eq!(events.game().await["id"], first.id);
    let second = alley.open(7).await;
    assert_eq!(events.game().await["id"], second.id);
    alley.desk.send("DELETE", &second.path, "").await;
    assert_eq!(events.block().await.unwrap(), VACANT);
    alley.desk.send("PATCH", &first.path, r#"{"closed": false}"#).await.ok();
    assert_eq!(events.game().await["id"], first.id);
    alley.desk.send("DELETE", "/bowling/lanes/7", "").await;
    assert_eq!(events.block().await, None);
}

#[tokio::test]
async fn a_quiet_stream_gets_comments() {
    let alley =
        Alley::start_with(Limits { heartbeat: Duration::from_millis(20), ..Limits::default() })
            .await;
    let mut events = alley.visitor.follow(&alley.lane(7).await.path).await;
    while events.block().await.unwrap() != VACANT {}
    assert_eq!(events.block().await.unwrap(), ":\n\n");
}

#[tokio::test]
async fn streams_are_capped_for_a_link_and_in_all() {
    let alley =
        Alley::start_with(Limits { streams: 3, streams_per_link: 2, ..Limits::default() }).await;
    let (one, two) = (alley.open(1).await, alley.open(2).await);
    let _held = [alley.visitor.follow(&one.path).await, alley.visitor.follow(&one.path).await];
    assert!(
        one.get("/events").await.problem(503, "overloaded")["detail"]
            .as_str()
            .unwrap()
            .contains("party")
    );
    let third = alley.visitor.follow(&two.path).await;
    assert!(
        two.get("/events").await.problem(503, "overloaded")["detail"]
            .as_str()
            .unwrap()
            .contains("server")
    );
    drop(third);
    until(async || {
        alley.visitor.request("GET", &format!("{}/events", two.path)).send().await.unwrap().status()
            == 200
    })
    .await;
}

#[tokio::test]
async fn a_polyfills_last_event_id_is_ignored() {
    let alley = Alley::start().await;
    let game = alley.open(7).await;
    let request = alley.visitor.request("GET", &format!("{}/events?lastEventId=9", game.path));
    let first = request.send().await.unwrap().chunk().await.unwrap().unwrap();
    assert!(first.starts_with(b"id: 1\n"), "{first:?}");
    game.get("/events?since=9").await.problem(400, "invalid_query");
}
