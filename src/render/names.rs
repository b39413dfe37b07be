//! Lays out text that users wrote, which may be long and in any script.

use unicode_bidi::{BidiClass, bidi_class};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Keeps a right-to-left name from reordering the words and figures beside it.
///
/// Other names are left bare, because some terminals draw the isolating characters as boxes.
pub fn isolate(name: &str) -> String {
    let reorders = |c| matches!(bidi_class(c), BidiClass::R | BidiClass::AL | BidiClass::AN);
    if name.chars().any(reorders) { format!("\u{2068}{name}\u{2069}") } else { name.into() }
}

/// Isolated lines of at most `columns` in a terminal.
pub fn wrap_to_columns(name: &str, columns: usize) -> Vec<String> {
    wrap(name, |line| line.width() <= columns)
}

/// Isolated lines that are at most `room` wide in a bold font of this `size`.
pub fn wrap_to_width(name: &str, size: i32, room: i32) -> Vec<String> {
    wrap(name, |line| size * line.graphemes(true).map(advance).sum::<i32>() <= 100 * room)
}

/// Breaks between words where it can, and never within a letter.
fn wrap(name: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let fits = |text: &str| fits(text.trim_end());
    let pieces = name
        .split_inclusive([' ', '-'])
        .flat_map(|word| if fits(word) { vec![word] } else { word.graphemes(true).collect() });
    let mut lines: Vec<String> = Vec::new();
    for piece in pieces {
        match lines.last_mut() {
            Some(line) if fits(&format!("{line}{piece}")) => line.push_str(piece),
            _ => lines.push(piece.into()),
        }
    }
    lines.iter().map(|line| isolate(line.trim_end())).collect()
}

/// A letter's width in hundredths of the font's size. The viewer picks the font, so this errs wide.
fn advance(letter: &str) -> i32 {
    match letter.chars().next().unwrap_or(' ') {
        ' ' | '\'' | ',' | '-' | '.' | 'I' | 'f' | 'i' | 'j' | 'l' | 'r' | 't' => 38,
        '%' | '@' | 'M' | 'W' | 'm' | 'w' => 100,
        '&' | 'A'..='Z' => 78,
        '!'..='~' => 62,
        capital if capital.is_uppercase() => 105,
        // The alphabets from Latin to Arabic.
        ..'\u{900}' => 85,
        // Chinese, Japanese and Korean.
        '\u{2e80}'..='\u{d7a3}' => 100,
        _ => 130 * letter.width().max(1) as i32,
    }
}
