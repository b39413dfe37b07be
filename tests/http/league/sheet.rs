//! The standings sheet.

use serde_json::{Value, json};

use super::{LEAGUE, night, side};
use crate::app::{self, assert_is_committed};
use crate::pictures::assert_lines_up;

fn four_teams() -> Value {
    let teams = [
        ("Pin Pals", ["Ana", "Bo"]),
        ("Gutter Gang", ["Cy", "Dee"]),
        ("Split Ends", ["Eli", "Fay"]),
        ("Spare Parts", ["Gus", "Hana"]),
    ];
    let mut rng = fastrand::Rng::with_seed(1);
    let mut side = |index: usize| {
        let (team, bowlers) = teams[index];
        let lineup = bowlers
            .map(|name| json!({"bowler": name, "games": ([(); 3].map(|()| rng.u32(120..230)))}));
        json!({"team": team, "lineup": lineup})
    };
    let weeks = [[[0, 1], [2, 3]], [[0, 2], [1, 3]], [[0, 3], [1, 2]]]
        .map(|pairs| json!({"matches": pairs.map(|pair| pair.map(&mut side))}));
    json!({"rules": {"basis": 220, "percent": 90, "series_points": 1.5}, "weeks": weeks})
}

#[tokio::test]
async fn as_text_it_lines_up_whatever_the_names() {
    let app = app::start().await;
    let long = "The Very Long Name of a Team That Bowls on Thursday Nights";
    let names = json!([[
        side(long, "محمد عبد الله", json!([150])),
        side("볼링 클럽", long, json!(["absent"]))
    ]]);
    let mut sheets = Vec::new();
    for season in [four_teams(), night(json!({"games": 1}), names), json!({"weeks": []})] {
        let sheet = app.post(&format!("{LEAGUE}?format=text"), season).await.text;
        assert_lines_up(&sheet);
        sheets.push(sheet);
    }
    insta::assert_snapshot!(sheets.join("\n"));
}

#[tokio::test]
async fn as_a_picture_it_is_the_one_in_the_docs_and_keeps_names_as_text() {
    let app = app::start().await;
    let path = format!("{LEAGUE}?format=svg");
    assert_is_committed("docs/images/league.svg", &app.post(&path, four_teams()).await.text);
    let season = night(Value::Null, json!([[side("<b>", "<i>", json!([1, 2, 3]))]]));
    let picture = app.post(&path, season).await.text;
    assert!(picture.contains("&lt;b&gt;") && picture.contains("&lt;i&gt;"), "{picture}");
}
