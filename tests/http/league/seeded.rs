//! What holds of any season.

use fastrand::Rng;
use serde_json::{Value, json};

use super::LEAGUE;
use super::plain::{self, list, sides};
use crate::{app, seasons};

fn seeded_seasons() -> impl Iterator<Item = Value> {
    let season = |seed| seasons::random(&mut Rng::with_seed(seed));
    // Few seasons end with level teams that have met, so those are sought out.
    let head_to_head = |mut season: Value| {
        season["rules"]["tie_break"] = "pins_with_handicap".into();
        let by_pins = plain::results(&season);
        season["rules"]["tie_break"] = "head_to_head".into();
        (plain::results(&season) != by_pins).then_some(season)
    };
    (0..200).map(season).chain((200..2000).map(season).filter_map(head_to_head).take(2))
}

fn lines(season: &Value) -> impl Iterator<Item = &Value> {
    sides(list(&season["weeks"])).flat_map(|side| list(&side["lineup"]))
}

/// Says where two answers first differ, because they are too long to compare by eye.
fn assert_same(got: &Value, want: &Value, path: &str, season: &Value) {
    if got == want {
        return;
    }
    for (name, want) in want.as_object().into_iter().flatten().rev() {
        assert_same(&got[name], want, &format!("{path}/{name}"), season);
    }
    for (index, want) in list(want).iter().enumerate() {
        assert_same(&got[index], want, &format!("{path}/{index}"), season);
    }
    panic!("{path} is {got}, not {want}, for\n{season}");
}

#[tokio::test]
async fn seasons_agree_with_a_plain_implementation() {
    let app = app::start().await;
    for season in seeded_seasons() {
        let got = app.post(LEAGUE, season.clone()).await.ok();
        assert_same(&got, &plain::results(&season), "#", &season);
    }
}

#[test]
fn every_rule_and_field_decides_something_in_some_seed() {
    fn remove(value: &mut Value, field: &str) {
        match value {
            Value::Object(fields) => {
                fields.remove(field);
                fields.values_mut().for_each(|value| remove(value, field));
            }
            Value::Array(items) => items.iter_mut().for_each(|item| remove(item, field)),
            _ => {}
        }
    }
    let fields = "basis percent handicap_by max_handicap entering_games average_of_last \
        newcomer_average absent_minus absent_percent absent_score vacancy legal_lineup game_points \
        series_points bowler_game_points bowler_series_points earn_margin tie_break segments teams \
        division ref entering_average carried earlier_scores average handicap frames_missed points \
        bonus_points best_scores absent_handicap vacancy_handicap makeup";
    let seasons: Vec<_> = seeded_seasons().collect();
    for field in fields.split(' ') {
        let decides = |season: &Value| {
            let mut without = season.clone();
            remove(&mut without, field);
            without != *season && plain::results(&without) != plain::results(season)
        };
        assert!(seasons.iter().any(decides), "{field}");
    }
}

#[test]
fn the_seeds_reach_every_kind_of_line_and_match() {
    let seasons: Vec<_> = seeded_seasons().collect();
    let reach =
        |case: &str, has: &dyn Fn(&Value) -> bool| assert!(seasons.iter().any(has), "{case}");
    let is_shared = |line: &Value| list(&line["games"]).contains(&Value::Null);
    let agree_only_on = |season: &Value, same: &str, other: &str| {
        let with_refs = || lines(season).filter(|line| line["ref"].is_string());
        with_refs().any(|a| with_refs().any(|b| a[same] == b[same] && a[other] != b[other]))
    };
    reach("a rename", &|season| agree_only_on(season, "ref", "bowler"));
    reach("namesakes", &|season| agree_only_on(season, "bowler", "ref"));
    reach("a part-vacant line", &|season| {
        lines(season).any(|it| it["vacant"] == true && is_shared(it))
    });
    reach("a substitute, head to head", &|season| {
        season["rules"]["bowler_series_points"].as_f64() > Some(0.0)
            && lines(season).any(|line| line["bowler"].is_string() && is_shared(line))
    });
    reach("a decimal percent", &|season| {
        season["rules"]["percent"].as_f64().is_some_and(|percent| percent.fract() > 0.0)
    });
    reach("a bye, by team difference", &|season| {
        season["rules"]["handicap_by"] == "team_difference"
            && list(&season["weeks"][0]["matches"]).iter().any(|pair| list(pair).len() == 1)
    });
    for tie_break in ["pins", "none", "head_to_head"] {
        reach(tie_break, &|season| season["rules"]["tie_break"] == tie_break);
    }
    reach("a place that head to head decides", &|season| {
        let mut by_pins = season.clone();
        by_pins["rules"]["tie_break"] = "pins_with_handicap".into();
        season["rules"]["tie_break"] == "head_to_head"
            && plain::results(&by_pins) != plain::results(season)
    });
    for size in 1..=5 {
        reach(&format!("a forfeit by the default legal lineup of {size} places"), &|season| {
            let forfeits = |side: &Value| list(&side["totals"]).contains(&json!(0));
            season["rules"]["legal_lineup"].is_null()
                && places(season) == size
                && sides(list(&plain::results(season)["weeks"])).any(forfeits)
        });
    }
}

/// Without `best_scores`, every side of a seeded season has as many.
fn places(season: &Value) -> usize {
    let lineup = list(&season["weeks"][0]["matches"][0][0]["lineup"]);
    lineup.iter().filter(|line| line["games"].get(0) != Some(&Value::Null)).count()
}

#[tokio::test]
async fn every_point_is_won_lost_or_unearned() {
    let app = app::start().await;
    for season in seeded_seasons().take(100) {
        let rule = |name: &str, default| season["rules"][name].as_f64().unwrap_or(default);
        let games = rule("games", 3.0);
        let for_team = games * rule("game_points", 1.0) + rule("series_points", 1.0);
        let for_place = games * rule("bowler_game_points", 0.0) + rule("bowler_series_points", 0.0);
        let in_match = for_team + for_place * places(&season) as f64;
        for row in list(&app.post(LEAGUE, season.clone()).await.ok()["standings"]) {
            let own = sides(list(&season["weeks"])).filter(|side| side["team"] == row["team"]);
            let due = own.map(|side| in_match + side["bonus_points"].as_f64().unwrap_or(0.0));
            let points = ["won", "lost", "unearned"].map(|field| row[field].as_f64().unwrap());
            assert_eq!(points.iter().sum::<f64>(), due.sum::<f64>(), "{season}");
        }
    }
}

#[tokio::test]
async fn a_correction_reaches_later_weeks_and_no_earlier_one() {
    let app = app::start().await;
    let mut reached_later = 0;
    for mut season in seeded_seasons().take(80) {
        let before = app.post(LEAGUE, season.clone()).await.ok();
        let week = list(&season["weeks"]).len() / 2;
        let path = format!("/weeks/{week}/matches/0/0/lineup/0/games/0");
        let Some(score) = season.pointer_mut(&path).filter(|it| it.is_number()) else { continue };
        *score = json!(299);
        let after = app.post(LEAGUE, season).await.ok();
        let [before, after] = [&before, &after].map(|results| list(&results["weeks"]));
        assert_eq!(before[..week], after[..week]);
        reached_later += u32::from(before[week + 1..] != after[week + 1..]);
    }
    assert!(reached_later > 10, "{reached_later}");
}
