//! `/bowling/league`

mod cases;
mod plain;
mod refusals;
mod seeded;
mod sheet;

use serde_json::{Value, json};

use crate::app::{self, assert_has};

const LEAGUE: &str = "/bowling/league";

/// A team of one.
fn side(team: &str, bowler: &str, games: Value) -> Value {
    json!({"team": team, "lineup": [{"bowler": bowler, "games": games}]})
}

fn night(rules: Value, matches: Value) -> Value {
    json!({"rules": rules, "weeks": [{"matches": matches}]})
}

#[tokio::test]
async fn known_seasons_keep_their_results() {
    let app = app::start().await;
    let known: [Value; 5] =
        serde_json::from_str(include_str!("../../fixtures/league-seasons.json")).unwrap();
    for case in known {
        assert_has(&app.post(LEAGUE, case["season"].clone()).await.ok(), case["answer"].clone());
    }
}

/// In floating point, 0.7 × 90 is just under 63, and 0.57 × 100 is just under 57.
#[tokio::test]
async fn handicaps_are_exact() {
    let app = app::start().await;
    for (percent, average, handicap) in [(70, 130, 63), (57, 120, 57), (90, 219, 0), (90, 250, 0)] {
        let season = json!({"rules": {"basis": 220, "percent": percent}, "weeks": [],
                            "bowlers": [{"name": "A", "entering_average": average}]});
        assert_eq!(app.post(LEAGUE, season).await.ok()["bowlers"][0]["handicap"], handicap);
    }
}

#[tokio::test]
async fn a_newcomer_who_finishes_no_game_has_the_vacancy_average_for_that_night_only() {
    let bye = json!([[side("P", "A", json!([{"incomplete": 40}, " Absent", "absent"]))]]);
    let results = app::start().await.post(LEAGUE, night(json!({"basis": 200}), bye)).await.ok();
    let line = json!({"average": 120, "handicap": 80, "scores": [40, 110, 110]});
    assert_has(
        &results,
        json!({"weeks": [{"matches": [[{"totals": [120, 0, 0], "lineup": [line]}]]}],
               "standings": [{"won": 0, "lost": 2, "unearned": 2, "pins": 40}],
               "bowlers": [{"games": 0, "high_game": null, "high_series": null, "average": null}]}),
    );
}

#[tokio::test]
async fn level_teams_share_a_place_and_a_double_forfeit_is_lost_by_both() {
    let matches = json!([
        [side("P", "A", json!(["absent"])), side("Q", "B", json!(["absent"]))],
        [side("R", "C", json!([150])), side("S", "D", json!([150]))],
    ]);
    let season = night(json!({"games": 1, "game_points": 0.5}), matches);
    let tied = |team| json!({"place": 1, "team": team, "won": 0.75, "lost": 0.75});
    let absent = |team| json!({"place": 3, "team": team, "won": 0, "lost": 1.5, "unearned": 0});
    assert_has(
        &app::start().await.post(LEAGUE, season).await.ok()["standings"],
        json!([tied("R"), tied("S"), absent("P"), absent("Q")]),
    );
}

#[tokio::test]
async fn a_makeup_uses_the_averages_from_before_its_week_and_counts_where_it_belongs() {
    let pair =
        |ours: u32, team: &str| [side("P", "A", json!([ours])), side(team, team, json!([100]))];
    let mut makeup = pair(200, "R");
    makeup.iter_mut().for_each(|side| side["makeup"] = 1.into());
    let weeks = json!([{"matches": []}, {"matches": [pair(120, "Q")]}, {"matches": [pair(90, "Q"), makeup]}]);
    let season =
        json!({"rules": {"games": 1, "series_points": 0, "segments": [1, 3]}, "weeks": weeks});
    let results = app::start().await.post(LEAGUE, season).await.ok();
    let with_average = json!([{"lineup": [{"average": 120}]}, {}]);
    assert_has(&results["weeks"][2]["matches"], json!([with_average, with_average]));
    assert_has(
        &results["segments"][0]["standings"][0],
        json!({"team": "P", "won": 2, "pins": 320}),
    );
}

#[tokio::test]
async fn a_second_match_for_one_week_and_a_ref_in_another_case_are_refused() {
    let app = app::start().await;
    let mut makeup = side("P", "A", json!([1]));
    makeup["makeup"] = 1.into();
    let weeks = json!([{"matches": []}, {"matches": [[makeup]]}, {"matches": [[makeup]]}]);
    let refused = app.post(LEAGUE, json!({"rules": {"games": 1}, "weeks": weeks})).await;
    assert_eq!(refused.problem(422, "invalid_season")["pointer"], "#/weeks/2/matches/0/0/team");
    assert!(refused.text.contains("for week 1") && refused.text.contains("a week each"));

    let season = |name| json!({"bowlers": [{"name": "Al", "ref": "m-1"}, {"name": name, "ref": "M-1"}], "weeks": []});
    app.post(LEAGUE, season("Bo")).await.ok();
    let refused = app.post(LEAGUE, season("AL")).await;
    assert_eq!(refused.problem(422, "invalid_season")["pointer"], "#/bowlers/1/ref");
}

#[tokio::test]
async fn a_division_goes_to_the_winner_of_its_own_head_to_head() {
    // All but E win twice. A beat B, and B beat the two level teams of the other division.
    let week = |pair: &str| {
        let (winner, loser) = pair.split_at(1);
        json!({"matches": [[side(winner, winner, json!([200])), side(loser, loser, json!([100]))]]})
    };
    let team =
        |name: &str| json!({"name": name, "division": if name < "C" { "East" } else { "West" }});
    let season = json!({
        "rules": {"games": 1, "tie_break": "head_to_head"}, "teams": (["A", "B", "C", "D", "E"].map(team)),
        "weeks": (["AB", "AE", "BC", "BD", "CE", "CE", "DE", "DE"].map(week)),
    });
    let app = app::start().await;
    let standings = app.post(LEAGUE, season.clone()).await.ok()["standings"].take();
    assert_has(&standings[0], json!({"team": "B", "place": 1, "division_place": 2}));
    assert_has(&standings[1], json!({"team": "A", "place": 2, "division_place": 1}));
    let sheet = app.post(&format!("{LEAGUE}?format=text"), season).await.text;
    assert!(sheet.find(" 1  A ").unwrap() < sheet.find(" 2  B ").unwrap(), "{sheet}");
}

#[tokio::test]
async fn a_bad_use_of_a_rule_is_pointed_at() {
    let app = app::start().await;
    let bye = |games| json!([[side("P", "A", games)]]);
    let postponed = |from: [Value; 2]| {
        let [mut one, mut other] = ["P", "Q"].map(|team| side(team, team, json!([1, 2, 3])));
        [one["makeup"], other["makeup"]] = from;
        json!([[one, other]])
    };
    let too_high = json!([1, {"incomplete": 31, "frames_missed": 9}, 3]);
    for (rules, matches, code, pointer) in [
        (json!({"basis": 220, "percent": 0.9}), json!([]), "invalid_value", "/rules/percent"),
        (json!({"absent_handicap": 0}), json!([]), "missing_field", "/rules/basis"),
        (
            json!({"best_scores": 2, "bowler_game_points": 1}),
            json!([]),
            "conflicting_fields",
            "/rules/bowler_game_points",
        ),
        (json!({"best_scores": 2}), bye(json!([1, 2, 3])), "invalid_season", "/0/lineup"),
        (json!({}), bye(too_high), "invalid_value", "/0/lineup/0/games/1"),
        (json!({}), postponed([2.into(), 2.into()]), "invalid_value", "/0/makeup"),
        (json!({}), postponed([1.into(), Value::Null]), "invalid_season", "/1/makeup"),
    ] {
        let problem = app.post(LEAGUE, night(rules, matches)).await.problem(422, code);
        assert!(problem["pointer"].as_str().unwrap().ends_with(pointer), "{problem}");
    }
    let highest = bye(json!([1, {"incomplete": 30, "frames_missed": 9}, 3]));
    app.post(LEAGUE, night(json!({"basis": 220, "percent": 0}), highest)).await.ok();
}

#[tokio::test]
async fn a_sheet_before_week_1_lists_the_bowlers_under_no_heading() {
    let season = json!({"weeks": [], "bowlers": [{"name": "Ana", "entering_average": 150}]});
    let sheet = app::start().await.post(&format!("{LEAGUE}?format=text"), season).await.text;
    assert!(
        sheet.contains("Before week 1.") && sheet.contains("Ana") && !sheet.contains("No team"),
        "{sheet}"
    );
}
