//! QR codes for the desk's links.

use serde_json::json;

use super::Alley;

#[tokio::test]
async fn a_text_within_the_limit_becomes_a_square_with_a_finder_in_its_corner() {
    let alley = Alley::start().await;
    for (text, width) in [("a".into(), 21), ("é".repeat(256), 89)] {
        let code = alley.desk.post("/qr", json!({"text": text})).await.ok();
        let rows: Vec<String> = serde_json::from_value(code["rows"].clone()).unwrap();
        assert_eq!(rows.len(), width);
        assert!(rows.iter().all(|row| row.len() == width));
        assert!(rows[0].starts_with("11111110") && rows[1].starts_with("10000010"));
    }
    for text in [String::new(), "a".repeat(513), "é".repeat(257)] {
        let reply = alley.desk.post("/qr", json!({"text": text})).await;
        assert_eq!(reply.problem(422, "invalid_value")["pointer"], "#/text");
    }
}

/// If the picture changes, scan it: it must read as the text, and not as Shift JIS kanji.
#[tokio::test]
async fn text_beyond_ascii_is_marked_as_utf_8() {
    let alley = Alley::start().await;
    let code = alley.desk.post("/qr", json!({"text": "ようこそ"})).await.ok();
    let rows: Vec<String> = serde_json::from_value(code["rows"].clone()).unwrap();
    insta::assert_snapshot!(rows.join("\n").replace('1', "██").replace('0', "  "));
}
