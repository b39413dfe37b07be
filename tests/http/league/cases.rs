//! Nights whose right result was worked out by hand.

use serde_json::{Value, json};

use super::{LEAGUE, night, side};
use crate::app::{self, assert_has};

fn team(name: &str, lines: &[(&str, u16, Value)]) -> Value {
    let line = |(bowler, average, games): &(&str, u16, Value)| json!({"bowler": bowler, "average": average, "games": games});
    json!({"team": name, "lineup": lines.iter().map(line).collect::<Value>()})
}

async fn scored(rules: Value, sides: Value) -> Value {
    let results = app::start().await.post(LEAGUE, night(rules, json!([sides]))).await.ok();
    results["weeks"][0]["matches"][0].clone()
}

#[tokio::test]
async fn a_substitute_shares_a_place_and_is_never_told_to_pad_it() {
    let bo = team("B", &[("Bo", 200, json!([170, 170, 170]))]);
    let swapped = |out: Value| {
        team("A", &[("Ann", 150, json!([150, 150, out])), ("Cy", 100, json!([out, out, 160]))])
    };
    assert_has(
        &scored(json!({}), json!([swapped(Value::Null), bo])).await,
        json!([{"points": 0, "totals": [150, 150, 160]}, {"points": 4}]),
    );
    assert_has(
        &scored(json!({"basis": 200}), json!([swapped(Value::Null), bo])).await,
        json!([{"handicaps": [50, 50, 100], "lineup": [{"scores": [150, 150, null]}, {}]}, {}]),
    );

    let season = night(json!({}), json!([[swapped(json!("absent")), bo]]));
    let problem = app::start().await.post(LEAGUE, season).await.problem(422, "invalid_season");
    let detail = problem["detail"].as_str().unwrap();
    assert!(detail.contains("null") && !detail.contains("vacant"), "{detail}");
}

#[tokio::test]
async fn one_bowler_and_four_absentees_forfeit() {
    let names = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
    let mut lone: Vec<_> = names[..4].iter().map(|&name| (name, 180, json!(["absent"]))).collect();
    lone.push(("Ann", 180, json!([180])));
    let full: Vec<_> = names[4..].iter().map(|&name| (name, 160, json!([160]))).collect();
    let sides = scored(json!({"games": 1}), json!([team("A", &lone), team("B", &full)])).await;
    assert_has(&sides, json!([{"points": 0, "totals": [0]}, {"points": 2}]));
}

#[tokio::test]
async fn a_bye_keeps_its_margin_whatever_an_absentee_scores() {
    let bye = json!([team("A", &[("Ann", 150, json!([140]))])]);
    assert_eq!(scored(json!({"games": 1, "absent_minus": 0}), bye.clone()).await[0]["points"], 2);
    assert_eq!(scored(json!({"games": 1, "earn_margin": 9}), bye).await[0]["points"], 0);
}

#[tokio::test]
async fn a_place_keeps_its_opponent() {
    let rules =
        json!({"games": 2, "game_points": 0, "series_points": 0, "bowler_series_points": 1});
    let (ann, al) = (("Ann", 150, json!([200, null])), ("Al", 150, json!(["absent", 170])));
    let cy = ("Cy", 150, json!([null, 101]));
    let others = team("B", &[("Bo", 150, json!([150, 150])), ("Bea", 150, json!([150, 150]))]);

    let beside = team("A", &[ann.clone(), cy.clone(), al.clone()]);
    assert_has(
        &scored(rules.clone(), json!([beside, others])).await,
        json!([{"points": 2}, {"points": 0}]),
    );
    let apart = night(rules, json!([[team("A", &[ann, al, cy]), others]]));
    let problem = app::start().await.post(LEAGUE, apart).await.problem(422, "invalid_season");
    assert_eq!(problem["pointer"], "#/weeks/0/matches/0/0/lineup/1");
}

#[tokio::test]
async fn names_that_look_alike_are_one_bowler_or_a_refusal() {
    let app = app::start().await;
    let two_weeks = |first: &str, second: &str| {
        let week = |name, pins| json!({"matches": [[side(name, name, json!([pins]))]]});
        json!({"rules": {"games": 1}, "weeks": [week(first, 100), week(second, 200)]})
    };
    for (composed, apart) in [("Zo\u{eb}", "Zoe\u{308}"), ("\u{bbfc}", "\u{1106}\u{1175}\u{11ab}")]
    {
        assert_has(
            &app.post(LEAGUE, two_weeks(composed, apart)).await.ok(),
            json!({"bowlers": [{"name": apart, "average": 150}], "standings": [{"pins": 300}]}),
        );
    }
    for other in ["O\u{2019}Day", "O\u{2bc}Day", "O`Day", "O'Day\u{200b}", "\u{feff}O'Da\u{ad}y"] {
        app.post(LEAGUE, two_weeks("O'Day", other)).await.problem(422, "invalid_season");
    }
}

#[tokio::test]
async fn refs_tell_namesakes_apart_and_follow_a_new_name() {
    let line = |name, r#ref, pins| json!({"bowler": name, "ref": r#ref, "games": [pins]});
    let week = |lineup: Value| json!({"matches": [[{"team": "A", "lineup": lineup}]]});
    let weeks = [
        week(json!([line("Jo", "1", 100), line("JO", "2", 90)])),
        week(json!([line("Jo Oak", "1", 200)])),
    ];
    assert_has(
        &app::start().await.post(LEAGUE, json!({"rules": {"games": 1}, "weeks": weeks})).await.ok(),
        json!({"bowlers": [{"name": "Jo Oak", "ref": "1", "average": 150}, {"ref": "2", "games": 1}]}),
    );
}
