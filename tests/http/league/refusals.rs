//! Seasons that are wrong or too large.

use alley::engine::league::{
    MAX_BOWLERS, MAX_GAMES, MAX_LINES, MAX_LINEUP, MAX_PLACES, MAX_TEAMS, MAX_WEEKS,
};
use serde_json::{Value, json};

use super::{LEAGUE, night, side};
use crate::{app, seasons};

#[tokio::test]
async fn a_refusal_points_at_its_week_match_side_and_line() {
    const SIDE: &str = "/weeks/1/matches/0/1";
    const LINE: &str = "/weeks/1/matches/0/1/lineup/0";
    let app = app::start().await;
    let week = json!({"matches": [[side("P", "A", json!([1])), side("Q", "B", json!([1]))]]});
    let bowlers = json!([{"name": "A"}, {"name": "B"}]);
    let good = json!({"rules": {"games": 1}, "bowlers": bowlers, "weeks": [week, week]});
    app.post(LEAGUE, good.clone()).await.ok();

    let vacant = json!({"vacant": true});
    for (object, field, value, code, pointer) in [
        ("/rules", "percent", json!(90), "missing_field", "/basis"),
        ("/rules", "games", json!(13), "invalid_value", "/games"),
        ("/rules", "vacancy", json!(-1), "invalid_value", "/vacancy"),
        ("/rules", "game_points", json!(0.1), "invalid_value", "/game_points"),
        ("/rules", "series_points", json!(0.25), "invalid_value", "/series_points"),
        ("/rules", "max_handicap", json!(80), "missing_field", "/basis"),
        ("/rules", "segments", json!([17]), "invalid_value", "/segments"),
        ("/rules", "segments", json!([1, 9, 9]), "invalid_value", "/segments"),
        ("/rules", "segments", json!([1, 81]), "invalid_value", "/segments"),
        ("/rules", "absent_percent", json!(101), "invalid_value", "/absent_percent"),
        ("/rules", "bowler_game_points", json!(0.25), "invalid_value", "/bowler_game_points"),
        ("/rules", "percent", json!(66.667), "invalid_value", "/percent"),
        ("/bowlers/1", "carried", json!({"pins": 42, "games": 0}), "invalid_value", "/carried"),
        (
            "/bowlers/1",
            "carried",
            json!({"pins": 0, "games": i64::MAX}),
            "invalid_value",
            "/carried",
        ),
        ("", "teams", json!([{"name": "P"}, {"name": "P"}]), "invalid_season", "/teams/1/name"),
        (
            "",
            "teams",
            json!([{"name": "P"}, {"name": "Q", "division": "E"}]),
            "invalid_season",
            "/teams/0/name",
        ),
        ("", "teams", json!([{"name": "P"}]), "invalid_season", "/weeks/0/matches/0/1/team"),
        (
            "",
            "teams",
            json!([{"name": "P", "division": "E"}, {"name": "Q", "division": "e"}]),
            "invalid_season",
            "/teams/1/division",
        ),
        (
            "",
            "rules",
            json!({"games": 1, "legal_lineup": 2}),
            "invalid_season",
            "/weeks/0/matches/0",
        ),
        (SIDE, "bonus_points", json!(0.1), "invalid_value", "/bonus_points"),
        (LINE, "ref", json!("m-1"), "invalid_season", ""),
        (LINE, "games", json!(["vacant"]), "invalid_season", "/games"),
        (
            LINE,
            "games",
            json!([{"incomplete": 0, "frames_missed": 10}]),
            "invalid_value",
            "/games/0/frames_missed",
        ),
        ("/bowlers/1", "name", json!(" A "), "invalid_season", "/name"),
        ("/bowlers/1", "entering_average", json!(152.4), "invalid_value", "/entering_average"),
        ("/weeks/1", "matches", json!([[]]), "invalid_season", "/matches/0"),
        ("/bowlers/1", "name", json!("a"), "invalid_season", "/name"),
        (SIDE, "team", json!("p"), "invalid_season", ""),
        (SIDE, "team", json!("P "), "invalid_season", "/team"),
        (SIDE, "team", json!("\u{1b}"), "invalid_value", "/team"),
        (SIDE, "points", json!(2.25), "invalid_value", "/points"),
        (SIDE, "points", json!(-1), "invalid_value", "/points"),
        (SIDE, "lineup", json!([]), "invalid_season", "/lineup"),
        (SIDE, "lineup", json!([vacant, vacant]), "invalid_season", "/lineup"),
        (SIDE, "lineup", json!(vec![&vacant; MAX_LINEUP + 1]), "invalid_value", "/lineup"),
        (LINE, "bowler", json!(" A"), "invalid_season", "/bowler"),
        (LINE, "bowler", Value::Null, "missing_field", "/bowler"),
        (LINE, "vacant", json!(true), "conflicting_fields", ""),
        (LINE, "games", Value::Null, "missing_field", "/games"),
        (LINE, "games", json!([1, 2]), "invalid_season", "/games"),
        (LINE, "games", json!(vec![1; MAX_GAMES + 1]), "invalid_value", "/games"),
        (LINE, "games", json!([301]), "invalid_value", "/games/0"),
        (LINE, "games", json!(["blind"]), "invalid_value", "/games/0"),
        (LINE, "games", json!([{"incomplete": 301}]), "invalid_value", "/games/0/incomplete"),
    ] {
        let mut season = good.clone();
        season.pointer_mut(object).unwrap()[field] = value;
        let problem = app.post(LEAGUE, season).await.problem(422, code);
        assert_eq!(problem["pointer"], format!("#{object}{pointer}"), "{problem}");
    }
}

#[tokio::test]
async fn rules_that_contradict_each_other_are_refused() {
    let app = app::start().await;
    let by_team = |rule: &str, value: u8| json!({"handicap_by": "team_difference", rule: value});
    let carried = json!({"name": "A", "carried": {"pins": 450, "games": 3}});
    let both = json!({"name": "A", "carried": {"pins": 0, "games": 0}, "earlier_scores": []});
    let line = json!({"bowler": "A", "games": [1], "handicap": 5});
    let weeks = json!([{"matches": [[{"team": "P", "lineup": [line]}]]}]);
    for (rules, bowler, pointer) in [
        (by_team("basis", 200), &carried, "/rules/basis"),
        (by_team("bowler_series_points", 1), &carried, "/rules/bowler_series_points"),
        (by_team("games", 1), &carried, "/weeks/0/matches/0/0/lineup/0/handicap"),
        (json!({"absent_minus": 5, "absent_score": 100}), &carried, "/rules/absent_score"),
        (json!({"absent_minus": 0, "absent_percent": 90}), &carried, "/rules/absent_percent"),
        (json!({"average_of_last": 9}), &carried, "/bowlers/0/carried"),
        (json!({}), &both, "/bowlers/0"),
    ] {
        let season = json!({"rules": rules, "bowlers": [bowler], "weeks": weeks});
        let problem = app.post(LEAGUE, season).await.problem(422, "conflicting_fields");
        assert_eq!(problem["pointer"], format!("#{pointer}"), "{problem}");
    }
}

#[tokio::test]
async fn each_limit_can_be_reached_and_not_passed() {
    let app = app::start().await;
    let bye =
        |team, bowler| json!([side(&format!("T{team}"), &format!("B{bowler}"), json!([1, 2, 3]))]);
    let listed =
        |count| (0..count).map(|name| json!({"name": format!("L{name}")})).collect::<Value>();
    let byes = |count| (0..count).map(|team| bye(team, team)).collect::<Value>();
    let seasons = |extra: usize| {
        let later = json!({"matches": [bye(extra * MAX_TEAMS, 0)]});
        [
            (json!({"weeks": vec![json!({"matches": []}); MAX_WEEKS + extra]}), "#/weeks"),
            (json!({"weeks": [], "bowlers": listed(MAX_BOWLERS + extra)}), "#/bowlers"),
            (
                night(
                    Value::Null,
                    json!([[{"team": "P", "lineup": vec![json!({"vacant": true}); MAX_PLACES + extra]}]]),
                ),
                "#/weeks/0/matches/0/0/lineup",
            ),
            (night(Value::Null, byes(MAX_TEAMS + extra)), "#/weeks/0/matches"),
            (json!({"weeks": [{"matches": byes(MAX_TEAMS)}, later]}), "#/weeks/1/matches/0/0/team"),
            (
                json!({"bowlers": listed(MAX_BOWLERS - 1 + extra), "weeks": [{"matches": byes(1)}]}),
                "#/weeks/0/matches/0/0/lineup/0/bowler",
            ),
        ]
    };
    for ((fits, _), (too_large, pointer)) in seasons(0).into_iter().zip(seasons(1)) {
        app.post(LEAGUE, fits).await.ok();
        assert_eq!(
            app.post(LEAGUE, too_large).await.problem(422, "invalid_value")["pointer"],
            pointer
        );
    }
}

#[tokio::test]
async fn a_season_has_a_limit_on_its_lines() {
    let app = app::start().await;
    let holding = |game| json!({"vacant": true, "games": if game == 0 { [Some("vacant"), None] } else { [None, Some("vacant")] }});
    let lineup: Value = (0..MAX_LINEUP).map(|line| holding(line % 2)).collect();
    let byes: Value = (0..MAX_TEAMS)
        .map(|team| json!([{"team": format!("T{team}"), "lineup": lineup}]))
        .collect();
    let full = MAX_LINES / (MAX_TEAMS * MAX_LINEUP);
    let season = json!({"rules": {"games": 2}, "weeks": vec![json!({"matches": byes}); full + 1]});
    let problem = app.post(LEAGUE, season).await.problem(422, "invalid_value");
    assert_eq!(problem["pointer"], format!("#/weeks/{full}/matches/0/0/lineup"));
}

/// Through refs, a small season can have the longest name on every line of its answer.
#[tokio::test]
async fn the_largest_answer_fits_its_budget() {
    const LONGEST_NAME: usize = 4 * 64;
    let mut season = seasons::full(1, 0);
    season["rules"]["segments"] = json!([1]);
    let answer = app::start().await.post(LEAGUE, season).await.ok();
    let size = |value: &Value, names: usize| value.to_string().len() + names * LONGEST_NAME;
    let side = &answer["weeks"][0]["matches"][0][0];
    // A `null` is one character longer than a score, and a division adds two fields to a row.
    let sides = MAX_WEEKS * MAX_TEAMS * (size(side, 1 + MAX_PLACES) + MAX_PLACES * MAX_GAMES);
    let rows = (1 + MAX_WEEKS) * MAX_TEAMS * (size(&answer["standings"][0], 2) + 40);
    let bowlers = MAX_BOWLERS * (size(&answer["bowlers"][0], 3) + 20);
    let largest = sides + rows + bowlers;
    assert!(largest < alley::server::Limits::default().answer_budget, "{largest}");
}
