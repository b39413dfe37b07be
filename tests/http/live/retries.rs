//! `Idempotency-Key` and `If-Match`.

use futures_util::future::join_all;
use serde_json::json;

use super::{Alley, Game};
use crate::client::{Client, path_of};
use crate::database::execute;

#[tokio::test]
async fn a_repeat_gets_the_first_answer_whatever_has_happened_since() {
    let alley = Alley::start().await;
    let game = alley.open(7).await;
    let etag = game.get("").await.header("etag").to_owned();
    let once = game.with("idempotency-key", "k").with("if-match", &etag);
    once.roll(11).await.problem(422, "too_many_pins");
    let answers = join_all((0..8).map(|_| once.roll(7))).await;
    assert!(answers.iter().all(|reply| reply.ok()["version"] == 2));

    game.act("/finish").await.ok();
    assert_eq!(once.roll(7).await.text, answers[0].text);
    once.roll(2).await.problem(422, "idempotency_key_reused");
    once.send("POST", "/players", json!({"roll": 7})).await.problem(422, "idempotency_key_reused");
    once.with("authorization", "Bearer wrong").roll(7).await.problem(401, "unauthorized");
    assert_eq!(game.get("").await.ok()["version"], 3);
    assert_eq!(alley.open(8).await.with("idempotency-key", "k").roll(2).await.ok()["version"], 2);
}

#[tokio::test]
async fn a_creation_happens_once_until_its_game_is_erased() {
    let alley = Alley::start().await;
    let desk = alley.desk.with("idempotency-key", "k");
    let open = |name| desk.post("/bowling/games", json!({"lane": 7, "players": [{"name": name}]}));
    let answers = join_all((0..8).map(|_| open("A"))).await;
    assert!(answers.iter().all(|reply| reply.status == 201 && reply.text == answers[0].text));
    assert_eq!(alley.desk.get("/bowling/games").await.ok()["games"].as_array().unwrap().len(), 1);
    assert_eq!(alley.lane(7).await.get("").await.ok()["id"], answers[0].ok()["id"]);
    open("B").await.problem(422, "idempotency_key_reused");

    assert_eq!(alley.desk.send("DELETE", &path_of(&answers[0].ok()), "").await.status, 204);
    let mut database = alley.database.connect().await;
    let sql = "SELECT (SELECT count(*) FROM games) + (SELECT count(*) FROM changes) + (SELECT count(*) FROM idempotency_records)";
    assert_eq!(sqlx::query_scalar::<_, i64>(sql).fetch_one(&mut database).await.unwrap(), 0);
    open("B").await.ok();
}

#[tokio::test]
async fn a_lanes_repeat_does_not_land_on_its_next_game() {
    let alley = Alley::start().await;
    alley.open(7).await;
    let lane = alley.lane(7).await;
    let roll = lane.with("idempotency-key", "roll");
    let next = lane.with("idempotency-key", "next");
    let rolled = roll.roll(7).await.ok();
    lane.act("/finish").await.ok();
    let second = next.act("/next").await.ok();
    assert_eq!(
        (roll.roll(7).await.ok(), next.act("/next").await.ok()),
        (rolled.clone(), second.clone())
    );

    let moved = alley.desk.send("PATCH", &path_of(&second), r#"{"lane": 8}"#).await.ok();
    assert_eq!((roll.roll(7).await.ok(), &moved["version"]), (rolled, &json!(2)));
}

#[tokio::test]
async fn a_repeated_deletion_spares_the_next_game_on_the_lane() {
    let alley = Alley::start().await;
    alley.open(7).await;
    let lane = alley.lane(7).await;
    let desk = alley.desk.with("idempotency-key", "k");
    assert_eq!(desk.send("DELETE", &lane.path, "").await.status, 204);
    let next = alley.open(7).await;
    assert_eq!(desk.send("DELETE", &lane.path, "").await.status, 204);
    next.get("").await.ok();
}

#[tokio::test]
async fn asking_for_the_next_game_again_keeps_a_bounded_number_of_keys() {
    let alley = Alley::start().await;
    let game = alley.open(7).await;
    game.act("/finish").await.ok();
    let next = game.with("idempotency-key", "first").act("/next").await.ok();
    let mut database = alley.database.connect().await;
    let nearly_full =
        "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 999)
        INSERT INTO idempotency_records SELECT i, fingerprint, game, version, at, 0, party, NULL FROM n, idempotency_records";
    execute(&mut database, nearly_full).await;

    for key in ["last kept", "one too many"] {
        assert_eq!(game.with("idempotency-key", key).act("/next").await.ok(), next);
        let kept = sqlx::query_scalar::<_, i64>("SELECT count(*) FROM idempotency_records");
        assert_eq!(kept.fetch_one(&mut database).await.unwrap(), 1000);
    }
}

#[tokio::test]
async fn if_match_lets_one_of_many_through() {
    let alley = Alley::start().await;
    let game = alley.open(7).await;
    let shown = game.get("").await;
    assert_eq!(shown.ok()["etag"], shown.header("etag"));
    let guarded = game.with("if-match", shown.header("etag"));
    let mut statuses: Vec<_> =
        join_all((0..4).map(|_| guarded.roll(1))).await.iter().map(|reply| reply.status).collect();
    statuses.sort();
    assert_eq!(statuses, [200, 412, 412, 412]);

    guarded.roll(99).await.problem(412, "stale_version");
    guarded.act("/next").await.problem(412, "stale_version");
    alley
        .desk
        .with("if-match", "\"other-2\"")
        .send("DELETE", &game.path, "")
        .await
        .problem(412, "stale_version");
    for form in [r#""x", W/"TAG""#, "TAG", "*"] {
        let tags = form.replace("TAG", game.get("").await.header("etag").trim_matches('"'));
        game.with("if-match", &tags).roll(1).await.ok();
    }
}

#[tokio::test]
async fn a_tag_passes_if_match_whoever_read_it_but_earns_a_304_only_for_the_same_answer() {
    let alley = Alley::start().await;
    let game = Game::open(&alley.visitor, json!({"players": [{"name": "A", "ref": "m-1"}]})).await;
    let readers = [&alley.desk, &game.console];
    for (reader, other) in [(0, 1), (1, 0)] {
        let tag = readers[reader].get(&game.path).await.header("etag").to_owned();
        assert_eq!(readers[reader].with("if-none-match", &tag).get(&game.path).await.status, 304);
        assert_eq!(readers[other].with("if-none-match", &tag).get(&game.path).await.status, 200);
        let rolls = format!("{}/rolls", game.path);
        readers[other].with("if-match", &tag).post(&rolls, json!({"roll": 1})).await.ok();
    }
}

#[tokio::test]
async fn a_key_that_the_last_party_used_on_the_lane_never_drops_a_ball_silently() {
    let alley = Alley::start().await;
    let lane = alley.lane(7).await;
    let roll = async |game: &Game| {
        let console = game.console.with("idempotency-key", "ball-1");
        console.post(&format!("{}/rolls", lane.path), json!({"roll": 7})).await
    };
    let earlier = alley.open(7).await;
    assert!(!roll(&earlier).await.headers.contains_key("idempotent-replayed"));
    assert_eq!(roll(&earlier).await.header("idempotent-replayed"), "true");

    let later = alley.open(7).await;
    roll(&later).await.problem(422, "idempotency_key_reused");
    assert_eq!(roll(&lane).await.ok()["id"], earlier.id, "the lane's own late retry");
    alley.delete(&earlier).await;
    roll(&later).await.problem(422, "idempotency_key_reused");
}

#[tokio::test]
async fn a_key_has_1_to_128_characters() {
    let alley = Alley::start().await;
    let game = alley.open(7).await;
    game.with("idempotency-key", &"k".repeat(128)).roll(1).await.ok();
    for key in ["", r#""""#, &"k".repeat(129)] {
        game.with("idempotency-key", key).roll(1).await.problem(400, "invalid_header");
    }
}

#[tokio::test]
async fn a_key_is_the_same_with_or_without_quotes() {
    let alley = Alley::start().await;
    let game = alley.open(7).await;
    let key = "k".repeat(128);
    let first = game.with("idempotency-key", &format!("\"{key}\"")).roll(1).await.ok();
    assert_eq!(game.with("idempotency-key", &key).roll(1).await.ok(), first);
}

#[tokio::test]
async fn a_lanes_repeat_outlives_its_deleted_game() {
    let alley = Alley::start().await;
    let deleted = alley.open(7).await;
    let lane = alley.lane(7).await;
    let roll = lane.with("idempotency-key", "roll");
    let finish = lane.with("idempotency-key", "finish");
    roll.roll(7).await.ok();
    finish.act("/finish").await.ok();
    assert_eq!(alley.desk.send("DELETE", &deleted.path, "").await.status, 204);

    let next = alley.open(7).await;
    roll.roll(7).await.problem(404, "no_such_game");
    finish.act("/finish").await.problem(404, "no_such_game");
    assert_eq!(next.get("").await.ok()["version"], 1);
}

#[tokio::test]
async fn asking_for_a_next_game_that_is_being_deleted_gives_a_game() {
    let alley = Alley::start().await;
    for round in 0..10 {
        let game = alley.open(7).await;
        game.act("/finish").await.ok();
        let next = path_of(&game.act("/next").await.ok());
        let ask = async |key: u8| game.with("idempotency-key", &key.to_string()).act("/next").await;
        let delete = async {
            tokio::time::sleep(std::time::Duration::from_millis(round)).await;
            alley.desk.send("DELETE", &next, "").await
        };
        let (answers, deletion) = tokio::join!(join_all((0..6).map(ask)), delete);
        assert_eq!(deletion.status, 204);
        assert!(answers.iter().all(|reply| reply.ok()["series_game"] == 2));
    }
}

#[tokio::test]
async fn a_repeated_erasure_spares_a_guest_who_has_joined_since() {
    let alley = Alley::start().await;
    let game = alley.open(1).await;
    let erase = async |desk: Client| desk.post(&format!("{}/erase", game.path), json!({})).await;
    let once = alley.desk.with("idempotency-key", "k");
    erase(once.with("if-match", "\"never\"")).await.problem(412, "stale_version");
    assert_eq!(erase(once.clone()).await.ok()["games"], 1);
    game.send("POST", "/players", json!({"name": "Cy"})).await.ok();

    let repeat = erase(once.with("if-match", "\"never\"")).await;
    assert_eq!((&repeat.ok()["games"], repeat.header("idempotent-replayed")), (&json!(0), "true"));
    let now = game.get("").await.ok();
    assert_eq!(now["players"][2]["name"], "Cy");
    let current = alley.desk.with("if-match", now["etag"].as_str().unwrap());
    assert_eq!(erase(current).await.ok()["games"], 1);
}

#[tokio::test]
async fn a_repeated_rotation_gives_the_present_tokens() {
    let alley = Alley::start().await;
    let once = alley.desk.with("idempotency-key", "k");
    let rotate = async |desk: &Client, lane| {
        desk.send("POST", &format!("/bowling/lanes/{lane}/rotate"), "").await
    };
    let first = rotate(&once, 1).await.ok();
    let repeat = rotate(&once, 1).await;
    assert_eq!((repeat.ok(), repeat.header("idempotent-replayed")), (first.clone(), "true"));
    assert!(!rotate(&once, 2).await.headers.contains_key("idempotent-replayed"));

    let later = rotate(&alley.desk, 1).await.ok();
    assert_ne!(later["token"], first["token"]);
    assert_eq!(rotate(&once, 1).await.ok(), later);
}

#[tokio::test]
async fn a_client_can_ask_whether_a_change_was_saved_without_making_it() {
    let alley = Alley::start().await;
    let game = alley.open(1).await;
    let rolls = format!("{}/rolls", game.path);
    for (method, path, body) in [
        ("POST", "/bowling/games", r#"{"players": [{"name": "A", "ref": "m-1"}]}"#),
        ("POST", &rolls, r#"{"roll": 3}"#),
        ("POST", "/bowling/lanes/1/rotate", ""),
        ("DELETE", "/bowling/lanes/1", ""),
        ("DELETE", "/bowling/bowlers/m-1", ""),
    ] {
        let once = alley.desk.with("idempotency-key", &format!("{method}{path}"));
        let ask = async || once.with("if-match", "\"never\"").send(method, path, body).await;
        ask().await.problem(412, "stale_version");
        let first = once.send(method, path, body).await;
        assert!(
            first.status < 300 && !first.headers.contains_key("idempotent-replayed"),
            "{first:?}"
        );
        let answer = ask().await;
        assert_eq!((answer.status, answer.header("idempotent-replayed")), (first.status, "true"));
    }
}
