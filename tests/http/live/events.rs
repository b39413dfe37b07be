use std::time::Duration;

use alley::server::Limits;
use futures_util::future::join_all;

use super::Alley;
use crate::app::until;
use crate::client::path_of;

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
    let one = alley.open(1).await;
    let two = alley.open(2).await;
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

#[tokio::test]
async fn a_partys_games_share_one_allowance_that_leaves_out_its_lane() {
    let alley = Alley::start_with(Limits { streams_per_link: 2, ..Limits::default() }).await;
    let first = alley.open(7).await;
    first.act("/finish").await.ok();
    let second = path_of(&first.act("/next").await.ok());
    let _held = [alley.visitor.follow(&first.path).await, alley.visitor.follow(&second).await];
    for game in [&first.path, &second] {
        alley.visitor.get(&format!("{game}/events")).await.problem(503, "overloaded");
    }
    let mut screen = alley.visitor.follow(&alley.lane(7).await.path).await;
    assert_eq!(screen.game().await["series_game"], 2);
}

#[tokio::test]
async fn the_last_tenth_of_the_streams_is_kept_for_lanes() {
    let alley = Alley::start_with(Limits { streams: 10, ..Limits::default() }).await;
    let game = alley.open(7).await;
    let lane = alley.lane(7).await;
    let _held = join_all((0..9).map(|_| alley.visitor.follow(&game.path))).await;
    game.get("/events").await.problem(503, "overloaded");
    let mut screen = alley.visitor.follow(&lane.path).await;
    assert_eq!(screen.game().await["id"], game.id);
    lane.get("/events").await.problem(503, "overloaded");
}
