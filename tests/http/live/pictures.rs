//! A live game as text and SVG.

use jiff::Timestamp;
use serde_json::{Value, json};

use super::{Alley, Game};

const ARABIC: &str = "محمد عبد الله";

/// Checks the date, and gives the rest.
async fn text(game: &Game) -> String {
    let created = game.get("").await.ok()["created_at"].as_str().unwrap().parse::<Timestamp>();
    let date = created.unwrap().strftime("Opened %-d %b %Y, %H:%M UTC\n").to_string();
    let text = game.get("?format=text").await.text;
    crate::pictures::assert_lines_up(&text);
    assert!(text.contains(&date) && svg(game).await.contains(date.trim()), "{text}");
    text.replace(&date, "")
}

async fn svg(game: &Game) -> String {
    game.get("?format=svg").await.text
}

/// What each `<text>` says.
fn words(svg: &str) -> Vec<&str> {
    svg.split("<text ").skip(1).map(|text| text.split(['>', '<']).nth(1).unwrap()).collect()
}

fn attribute(svg: &str, name: &str) -> f64 {
    svg.split(&format!(" {name}=\"")).nth(1).unwrap().split('"').next().unwrap().parse().unwrap()
}

#[tokio::test]
async fn names_line_up_in_text_and_stay_text_in_a_picture() {
    let alley = Alley::start().await;
    let players = json!([{"name": "김민준", "handicap": 20}, {"name": "</text><script>&", "no_tap": 9}, {"name": "가나다라".repeat(16)}]);
    let game = Game::open(&alley.visitor, json!({"lane": 7, "players": players})).await;
    for pins in [10, 9, 7, 3, 8] {
        game.roll(pins).await.ok();
    }
    insta::assert_snapshot!(text(&game).await);
    let svg = svg(&game).await;
    assert!(words(&svg).contains(&"&lt;/text&gt;&lt;script&gt;&amp;") && !svg.contains("<script"));
}

#[tokio::test]
async fn a_match_shows_its_teams_its_lanes_and_then_its_winners() {
    let alley = Alley::start().await;
    let players = json!([
        {"name": "Ana", "team": "Pins", "handicap": 2},
        {"name": "Cy", "team": "Gutters"},
        {"name": "Bo", "team": "Pins", "blind": 150},
    ]);
    let opening = json!({"lane": 7, "pair": true, "max_games": 3, "players": players});
    let game = Game::open(&alley.visitor, opening).await;
    game.roll(7).await.ok();
    let during = text(&game).await;
    let picture = svg(&game).await;
    for line in ["Up on lane 7: frame 1, ball 2", "Up on lane 8: frame 1, ball 1", "Gutters"] {
        assert!(words(&picture).contains(&line), "{line}");
    }

    game.send("POST", "/rolls", json!({"roll": 9, "player": 2})).await.ok();
    alley.desk.send("PATCH", &game.path, r#"{"closed": true}"#).await.ok();
    insta::assert_snapshot!(format!("{during}\n{}", text(&game).await));
    let picture = svg(&game).await;
    assert_eq!(words(&picture).iter().filter(|&&line| line == "High game").count(), 2);
    for line in ["Winner: Pins", "Finished. The party is closed"] {
        assert!(words(&picture).contains(&line), "{line}");
    }
}

#[tokio::test]
async fn a_sheet_gives_its_time_in_the_zone_that_is_asked_for() {
    let alley = Alley::start().await;
    let half_past_three_utc_on_new_years_day = "2026-01-01T03:30:00Z";
    let players = json!([{"name": "A", "marks": "X"}]);
    let past = json!({"played_at": half_past_three_utc_on_new_years_day, "players": players});
    let game = Game::open(&alley.visitor, past).await;
    for (zone, time) in [
        ("America/Los_Angeles", "31 Dec 2025, 19:30 PST"),
        ("asia/seoul", "1 Jan 2026, 12:30 KST"),
        ("Etc/GMT+5", "31 Dec 2025, 22:30 -05"),
    ] {
        for form in ["?format=text", "?format=svg", "/series?format=text", "/series?format=svg"] {
            let sheet = game.get(&format!("{form}&tz={zone}")).await.text;
            assert!(sheet.contains(time), "{sheet}");
        }
    }
    for zone in ["Mars/Olympus", "Etc/Unknown", ""] {
        game.get(&format!("?format=text&tz={zone}")).await.problem(400, "invalid_query");
    }
}

#[tokio::test]
async fn a_right_to_left_name_is_isolated_wherever_it_appears() {
    let alley = Alley::start().await;
    let players = json!([{"name": ARABIC, "team": ARABIC, "handicap": 20}, {"name": "Bo"}]);
    let game = Game::open(&alley.visitor, json!({"players": players})).await;
    for (form, appearances) in [(text(&game).await, 3), (svg(&game).await, 2)] {
        assert_eq!(form.matches(&format!("\u{2068}{ARABIC}\u{2069}")).count(), appearances);
        assert_eq!(form.matches(ARABIC).count(), appearances);
        assert_eq!(form.matches('\u{2068}').count(), appearances);
    }
}

#[tokio::test]
async fn long_names_wrap_whole_and_twelve_of_them_keep_the_shape_of_a_page() {
    let alley = Alley::start().await;
    let name = "Maximiliane Wolfeschlegelsteinhausen-Bergerdorff von Hohenberg";
    let players: Vec<Value> = (0..12).map(|_| json!({"name": name})).collect();
    let svg = svg(&Game::open(&alley.visitor, json!({"players": players})).await).await;
    let lines = ["Maximiliane", "Wolfeschlegelsteinhausen-", "Bergerdorff von Hohenberg"];
    assert_eq!(words(&svg).windows(3).filter(|&window| window == lines).count(), 12);
    // Letter is the squarer paper: 7.7 by 10.2 inches inside a browser's margins.
    assert!(attribute(&svg, "height") / attribute(&svg, "width") < 10.2 / 7.7);
}

#[tokio::test]
async fn a_leave_shows_only_what_is_known() {
    let app = crate::app::start().await;
    let up = |pins: &[u8]| json!({"standing": pins});
    // How many pins are drawn as standing, as picked up, and as either.
    for (rolls, expected) in [
        (json!([up(&[7, 10])]), [2, 0, 0]),
        (json!([up(&[7, 10]), 0]), [2, 0, 0]),
        (json!([up(&[7, 10]), "F"]), [2, 0, 0]),
        (json!([up(&[7, 10]), 1]), [0, 0, 2]),
        (json!([up(&[7, 10]), up(&[7])]), [1, 1, 0]),
        (json!([up(&[7, 10]), "/"]), [0, 2, 0]),
        (json!([8, up(&[7, 10])]), [2, 0, 0]),
        (json!([8, up(&[7])]), [0, 0, 0]),
    ] {
        let svg = app.post("/bowling/score?format=svg", json!({"rolls": rolls})).await.text;
        let drawn = ["#1f2933", "#fffdf8", "#c4bca9"]
            .map(|fill| svg.matches(&format!(r#"r="3.6" fill="{fill}""#)).count());
        assert_eq!(drawn, expected, "{rolls}");
    }
}
