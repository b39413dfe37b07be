//! The night's recap as text and as a picture.

use serde_json::json;

use super::{Alley, Game};

/// Without the time, which is today's.
async fn text(game: &Game) -> String {
    let text = game.get("/series?format=text").await.text;
    let (before, rest) = text.split_once("Opened").unwrap();
    before.to_owned() + rest.split_once("UTC").unwrap().1
}

#[tokio::test]
async fn a_family_with_a_leaver() {
    let alley = Alley::start().await;
    let players = json!([{"name": "Mum"}, {"name": "Star"}, {"name": "민준", "handicap": 40}]);
    let first =
        Game::open(&alley.visitor, json!({"lane": 3, "max_games": 2, "players": players})).await;
    assert!(text(&first).await.starts_with("Nobody has bowled\n"));
    first.bowl_counts(&[2, 9, 1]).await;
    assert!(text(&first).await.starts_with("Leading: Star with 90\n"));
    first.go_on(json!({"players": [1, 3]})).await.bowl_counts(&[3, 0]).await;
    insta::assert_snapshot!(text(&first).await);
}

#[tokio::test]
async fn a_long_match_keeps_its_width_and_has_its_result_largest() {
    let alley = Alley::start().await;
    let players = json!([
        {"name": "Al", "team": "Pins"}, {"name": "Bo <b>", "team": "Pins", "blind": 150},
        {"name": "Cy", "team": "Gutters", "handicap": 200},
    ]);
    let mut game = Game::open(&alley.visitor, json!({"players": players})).await;
    for number in 1..=20 {
        for pins in [number % 10, 0, 7] {
            game.roll(pins).await.ok();
        }
        game.act("/finish").await.ok();
        if number < 20 {
            game = game.next().await;
        }
    }
    insta::assert_snapshot!(text(&game).await);

    let picture = game.get("/series?format=svg").await.text;
    assert!(picture.contains("Bo &lt;b&gt;"));
    let size = |text: &&str| text.split('"').next().unwrap().parse::<u32>().unwrap();
    let largest = picture.split("font-size=\"").skip(1).max_by_key(size).unwrap();
    assert!(largest.contains(">Winner: Gutters with 4140<"), "{largest}");
}
