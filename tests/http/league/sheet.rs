//! The standings sheet.

use serde_json::{Value, json};

use super::{LEAGUE, night, side};
use crate::app::{self, assert_is_committed};
use crate::pictures::assert_lines_up;
use crate::seasons;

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
    let rules = json!({"basis": 220, "percent": 90, "series_points": 1.5});
    json!({"title": "Tuesday Doubles", "rules": rules, "weeks": weeks})
}

/// Its second week has a tie for half a point, a forfeit and a bye.
fn split_season() -> Value {
    let teams = [("A", "West"), ("B", "East"), ("C", "West"), ("D", "East"), ("E", "West")];
    let side = |team: &str, game: Value| side(team, &format!("{team}'s bowler"), json!([game]));
    json!({
        "rules": {"games": 1, "basis": 200, "max_handicap": 30, "series_points": 0.5, "segments": [1, 2]},
        "teams": teams.map(|(name, division)| json!({"name": name, "division": division})),
        "bowlers": [{"name": "Reserve", "ref": "member-77"}],
        "weeks": [
            {"matches": [[side("A", json!(120)), side("B", json!(110))], [side("E", json!(190))]]},
            {"matches": [
                [side("A", json!(150)), side("B", json!(150))],
                [side("C", json!(190)), side("D", json!("absent"))],
                [side("E", json!(100))],
            ]},
        ],
    })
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
    for season in [four_teams(), night(json!({"games": 1}), names), split_season()] {
        let sheet = app.post(&format!("{LEAGUE}?format=text"), season).await.text;
        assert_lines_up(&sheet);
        assert!(!sheet.contains("member-77"), "{sheet}");
        sheets.push(sheet);
    }
    sheets.push(app.post(&format!("{LEAGUE}?format=text"), json!({"weeks": []})).await.text);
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

/// The number that follows the first `start`.
fn number_after(start: &str, markup: &str) -> f64 {
    let (_, rest) = markup.split_once(start).unwrap();
    rest.split(['"', ')', '%', 'v']).next().unwrap().parse().unwrap()
}

#[tokio::test]
async fn a_long_picture_has_whole_rows_on_pages_that_repeat_their_headings() {
    let app = app::start().await;
    let picture = app.post(&format!("{LEAGUE}?format=svg"), seasons::full(1, 50)).await.text;
    let pages: Vec<_> = picture.split("<svg").skip(2).collect();
    let count = pages.len() as f64;
    assert!(count > 10.0);
    assert_eq!(number_after("100vw; height: ", &picture), 100.0 * count);

    for (index, page) in pages.iter().enumerate() {
        assert_eq!(number_after(" y=\"", page), 100.0 * index as f64 / count);
        assert!(page.contains(r#"viewBox="0 0 760 1000""#));
        let (body, _number) = page.rsplit_once("<text").unwrap();
        let blocks: Vec<_> = body.split("<g transform=\"translate(0").skip(1).collect();
        let headings = blocks[0];
        assert!(page.contains(">League standings<") && page.contains(">After week 1."));
        assert!(headings.contains(">Pins<") || headings.contains(">Points<"), "{headings}");
        for block in blocks {
            for text in block.split("<text").skip(1) {
                let baseline = number_after(" ", block) + number_after(" y=\"", text);
                assert!(baseline < 945.0, "page {index} runs into its foot");
                // A4 is the narrower paper: 538 points inside a browser's margins.
                assert!(number_after("font-size=\"", text) * 538.0 / 760.0 >= 8.0);
            }
        }
    }
    // The last table is the bowlers', and runs over many pages.
    let (_, averages) = picture.split_once("Averages for week 2").unwrap();
    assert_eq!(averages.matches(">12</text>").count(), 800, "each bowler's games");
    assert!(averages.contains("Averages for week 2 (continued)"));
}
