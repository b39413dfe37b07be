//! A live game as text and SVG.

use serde_json::json;

use super::{Alley, Game};

#[tokio::test]
async fn names_line_up_in_text_and_stay_text_in_a_picture() {
    let alley = Alley::start().await;
    let players = json!([{"name": "김민준", "handicap": 20}, {"name": "</text><script>&", "no_tap": 9}, {"name": "가나다라".repeat(16)}]);
    let game = Game::open(&alley.visitor, json!({"lane": 7, "players": players})).await;
    for pins in [10, 9, 7, 3, 8] {
        game.roll(pins).await.ok();
    }
    let text = game.get("?format=text").await.text;
    crate::pictures::assert_lines_up(&text);
    insta::assert_snapshot!(text);
    let svg = game.get("?format=svg").await.text;
    assert!(
        svg.contains("김민준")
            && svg.contains("&lt;/text&gt;&lt;script&gt;&amp;")
            && !svg.contains("<script")
    );
}
