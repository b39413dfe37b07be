//! `/bowling/league`

mod cases;
mod plain;
mod refusals;
mod sheet;

use fastrand::Rng;
use serde_json::{Value, json};

use self::plain::{list, sides};
use crate::app::{self, assert_has};
use crate::seasons;

const LEAGUE: &str = "/bowling/league";

/// A team of one.
fn side(team: &str, bowler: &str, games: Value) -> Value {
    json!({"team": team, "lineup": [{"bowler": bowler, "games": games}]})
}

fn night(rules: Value, matches: Value) -> Value {
    json!({"rules": rules, "weeks": [{"matches": matches}]})
}

fn seeded_seasons(count: u64) -> impl Iterator<Item = Value> {
    (0..count).map(|seed| seasons::random(&mut Rng::with_seed(seed)))
}

#[tokio::test]
async fn seasons_agree_with_a_plain_implementation() {
    let app = app::start().await;
    for season in seeded_seasons(200) {
        assert_has(&app.post(LEAGUE, season.clone()).await.ok(), plain::results(&season));
    }
}

#[tokio::test]
async fn every_point_is_won_lost_or_unearned() {
    let app = app::start().await;
    let sum = |row: &Value, fields: &[&str]| -> f64 {
        fields.iter().map(|field| row[field].as_f64().unwrap()).sum()
    };
    for season in seeded_seasons(100) {
        let rule = |name| sum(&season["rules"], &[name]);
        let in_match = rule("games") * rule("game_points") + rule("series_points");
        for row in list(&app.post(LEAGUE, season.clone()).await.ok()["standings"]) {
            let matches = sides(list(&season["weeks"])).filter(|side| side["team"] == row["team"]);
            assert_eq!(sum(row, &["won", "lost", "unearned"]), in_match * matches.count() as f64);
        }
    }
}

#[tokio::test]
async fn a_correction_reaches_later_weeks_and_no_earlier_one() {
    let app = app::start().await;
    let mut reached_later = 0;
    for mut season in seeded_seasons(60) {
        let before = app.post(LEAGUE, season.clone()).await.ok();
        let week = list(&season["weeks"]).len() / 2;
        let path = format!("/weeks/{week}/matches/0/0/lineup/0/games/0");
        let Some(score) = season.pointer_mut(&path) else { continue };
        *score = json!(299);
        let after = app.post(LEAGUE, season).await.ok();
        let [before, after] = [&before, &after].map(|results| list(&results["weeks"]));
        assert_eq!(before[..week], after[..week]);
        reached_later += u32::from(before[week + 1..] != after[week + 1..]);
    }
    assert!(reached_later > 10, "{reached_later}");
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
