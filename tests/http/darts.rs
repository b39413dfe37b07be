//! `/darts/x01` and `/darts/cricket`

use serde_json::{Value, json};

use crate::app::{self, assert_has, assert_is_committed};
use crate::pictures::assert_lines_up;

const X01: &str = "/darts/x01";
const CRICKET: &str = "/darts/cricket";

#[tokio::test]
async fn darts_mean_the_same_however_they_are_written() {
    let app = app::start().await;
    let clean = app.post(X01, json!({"darts": "T20 S5 D25 S25 0 D16"})).await.ok();
    for body in [
        json!({"darts": " 20t,5 bull\tob,\r\nmiss 16D "}),
        json!({"darts": "Ｔ２０　５ｓ，ＩＢ、ＳＢ – ｄ１６"}),
        json!({"darts": "T20;S5; D25；S25 ;M18;D16;"}),
        json!({"visits": ["T20;5;50", ["25", "ｍ１", "D16"]]}),
        json!({"darts": ["t20", 5, 50, 25, 0, " D16 "]}),
        json!({"visits": ["T20 5 DB", [25, "m", "D16"], ""]}),
    ] {
        assert_eq!(app.post(X01, body.clone()).await.ok(), clean, "{body}");
    }
}

#[tokio::test]
async fn a_refusal_points_at_its_entry_or_character() {
    let app = app::start().await;
    for (path, body, code, pointer, position) in [
        (X01, json!({"darts": "T20  T25"}), "invalid_dart", "#/darts", Some(6)),
        (X01, json!({"darts": "M20;M21"}), "invalid_dart", "#/darts", Some(5)),
        (X01, json!({"darts": "M0"}), "invalid_dart", "#/darts", Some(1)),
        (X01, json!({"darts": ["T20", 60]}), "invalid_dart", "#/darts/1", None),
        (X01, json!({"start": 40, "darts": "D20 1"}), "game_over", "#/darts", Some(5)),
        (X01, json!({"start": 40, "visits": [40, 0]}), "game_over", "#/visits/1", None),
        (X01, json!({"start": 40, "visits": [["T20", 1]]}), "invalid_visit", "#/visits/0/1", None),
        (X01, json!({"visits": ["1 1 1 1"]}), "invalid_visit", "#/visits/0", Some(7)),
        (X01, json!({"visits": [60, "T20", 60]}), "invalid_visit", "#/visits/1", None),
        (X01, json!({"visits": [[], 60]}), "invalid_visit", "#/visits/0", None),
        (X01, json!({"visits": [" ２０ "]}), "invalid_visit", "#/visits/0", None),
        (X01, json!({"visits": [-1]}), "invalid_visit", "#/visits/0", None),
        (X01, json!({"visits": [{"score": 0, "darts": 4}]}), "invalid_visit", "#/visits/0", None),
        (X01, json!({"visits": [{"scor": 60}]}), "unknown_field", "#/visits/0/scor", None),
        (X01, json!({"darts": "", "start": 1}), "invalid_value", "#/start", None),
        (X01, json!({"darts": "", "legs": 100}), "invalid_value", "#/legs", None),
        (X01, json!({"darts": "", "players": []}), "invalid_value", "#/players", None),
        (
            X01,
            json!({"darts": "", "players": ["A", "\u{1b}"]}),
            "invalid_value",
            "#/players/1",
            None,
        ),
        (X01, json!({"darts": "", "visits": []}), "conflicting_fields", "#", None),
        (CRICKET, json!({}), "missing_field", "#", None),
        (CRICKET, json!({"darts": "bull"}), "invalid_dart", "#/darts", Some(1)),
        (CRICKET, json!({"visits": [60]}), "invalid_visit", "#/visits/0", None),
    ] {
        let problem = app.post(path, body.clone()).await.problem(422, code);
        assert_eq!(
            (&problem["pointer"], &problem["position"]),
            (&json!(pointer), &json!(position)),
            "{body}"
        );
    }
}

#[tokio::test]
async fn dashes_that_may_be_separators_are_refused() {
    let app = app::start().await;
    let both = "Write '20 5 1' or '20 0 5 0 1'.";
    for (body, position, hint) in [
        (json!({"darts": "20 - 5 - 1"}), Some(4), both),
        (json!({"darts": "Ｔ２０ 0 0、 20 – 5\t—  1 - 3"}), Some(13), both),
        (json!({"darts": "20　－　5　ー　1"}), Some(4), both),
        (json!({"visits": ["20 - 5 - 1"]}), Some(4), both),
        (json!({"darts": "0 - M - T20"}), Some(3), "Write '0 M T20' or '0 0 M 0 T20'."),
        (json!({"darts": "20-5-1"}), Some(1), "not dashes"),
        (json!({"darts": "20 –5 –1"}), Some(4), "not dashes"),
        (json!({"darts": ["20 - 5 - 1"]}), None, "not dashes"),
    ] {
        for path in [X01, CRICKET] {
            let problem = app.post(path, body.clone()).await.problem(422, "invalid_dart");
            assert_eq!(problem["position"], json!(position), "{body}");
            assert!(problem["detail"].as_str().unwrap().contains(hint), "{problem}");
        }
    }
}

#[tokio::test]
async fn any_other_dash_is_a_miss() {
    let app = app::start().await;
    for (darts, clean) in [
        (json!("T20 - T20"), "T20 0 T20"),
        (json!("20 - - - 1"), "20 0 0 0 1"),
        (json!("- - 5 - 1"), "0 0 5 0 1"),
        (json!("20, -, 5, -, 1"), "20 0 5 0 1"),
        (json!("20 - 5; - 1"), "20 0 5 0 1"),
        (json!(["20", "-", "5", "-", "1"]), "20 0 5 0 1"),
    ] {
        let want = app.post(X01, json!({"darts": clean})).await.ok();
        assert_eq!(app.post(X01, json!({"darts": darts})).await.ok(), want, "{darts}");
    }
}

#[tokio::test]
async fn the_kakao_route_points_to_these_for_a_pub_dart() {
    let app = app::start().await;
    for (marks, is_pub_dart) in [("T20", true), ("1S 20T", true), ("bull", true), ("1S**", false)] {
        let problem =
            app.post("/darts/score", json!({"marks": marks})).await.problem(422, "invalid_mark");
        assert_eq!(problem["detail"].as_str().unwrap().contains(X01), is_pub_dart, "{marks}");
    }
}

#[tokio::test]
async fn the_first_throw_passes_on_and_a_new_leg_needs_a_new_double() {
    let body =
        json!({"players": ["A", "B"], "start": 40, "in": "double", "legs": 2, "darts": "T20 D20"});
    assert_has(
        &app::start().await.post(X01, body).await.ok(),
        json!({
            "complete": false,
            "next": {"player": 2, "dart": 1, "remaining": 40, "is_in": false, "checkout": ["D20"]},
            "players": [{"remaining": 40, "legs_won": 1, "average": 60.0, "best_leg": 2}, {"average": null}],
            "legs": [{"winner": 1}, {"winner": null, "visits": []}],
        }),
    );
}

#[tokio::test]
async fn chalkboards() {
    let app = app::start().await;
    let draw = async |path: &str, format: &str, body: &Value| {
        app.post(&format!("{path}?format={format}"), body.clone()).await.text
    };
    let x01 = json!({"players": ["Ana", "민준"], "start": 301, "legs": 2,
        "visits": [180, 45, "T20 T20", 100, 121, 60, 140, 85, "T20"]});
    let cricket = json!({"players": ["Ana", "민준", "Christopher Anderson"],
        "visits": ["T20 S20 S19", "D19 S20 0", "T19 T19 S25", "T18 D17"]});
    let text = draw(X01, "text", &x01).await + &draw(CRICKET, "text", &cricket).await;
    assert_lines_up(&draw(X01, "text", &x01).await);
    assert_lines_up(&draw(CRICKET, "text", &cricket).await);
    insta::assert_snapshot!(text);
    assert_is_committed("docs/images/x01.svg", &draw(X01, "svg", &x01).await);
    assert_is_committed("docs/images/cricket.svg", &draw(CRICKET, "svg", &cricket).await);

    let hostile = json!({"players": ["</text><script>"], "darts": ""});
    for path in [X01, CRICKET] {
        let svg = draw(path, "svg", &hostile).await;
        assert!(svg.contains("&lt;/text&gt;") && !svg.contains("<script"));
    }
}

#[tokio::test]
async fn a_score_sent_as_a_dart_is_pointed_to_totals() {
    let app = app::start().await;
    for score in [26, 100, 180] {
        let reply = app.post(X01, json!({"darts": [score]})).await;
        let detail = reply.problem(422, "invalid_dart")["detail"].to_string();
        assert!(detail.contains("as a total"), "{detail}");
    }
}

#[tokio::test]
async fn the_first_throw_follows_the_starters_and_then_passes_on() {
    let app = app::start().await;
    let legs = vec![json!({"score": 40, "darts": 1}); 3];
    let x01 = |starters| json!({"players": ["A", "B", "C"], "start": 40, "legs": 3, "starters": starters, "visits": legs});
    let legs = json!([{"starter": 3, "winner": 3}, {"starter": 3, "winner": 3}, {"starter": 1}, {"starter": 2}]);
    assert_has(&app.post("/darts/x01", x01(json!([3, 3]))).await.ok()["legs"], legs);
    let problem = app.post("/darts/x01", x01(json!([1, 4]))).await.problem(422, "invalid_value");
    assert_eq!(problem["pointer"], "#/starters/1");
}

#[tokio::test]
async fn pub_darts_at_the_puzzles_route_are_sent_to_x01_at_once() {
    let reply = app::start().await.post("/darts/score", json!({"darts": ["T20"]})).await;
    assert!(reply.problem(422, "unknown_field")["detail"].as_str().unwrap().contains("/darts/x01"));
}
