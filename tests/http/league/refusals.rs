//! Seasons that are wrong or too large.

use alley::engine::league::{MAX_BOWLERS, MAX_GAMES, MAX_LINEUP, MAX_TEAMS, MAX_WEEKS};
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

/// An answer repeats the request's names, and adds figures that do not depend on them.
#[tokio::test]
async fn the_largest_answer_fits_its_budget() {
    const LARGEST_BODY: usize = 16 << 20;
    let answer = app::start().await.post(LEAGUE, seasons::full(1, 0)).await.ok();
    let figures = MAX_WEEKS * answer["weeks"].to_string().len();
    let tables =
        (MAX_TEAMS + MAX_BOWLERS) * (4 * 64 + answer["standings"][0].to_string().len() + 50);
    assert!(LARGEST_BODY + figures + tables < alley::server::Limits::default().answer_budget);
}
