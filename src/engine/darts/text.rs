//! Several darts written in one string.

use crate::engine::{Quote, ascii_form};

/// `20 - 5 - 1`, where the dashes may be misses or may only separate the darts.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(
    "These dashes could separate three darts, or be two misses among five. Write {three} or {five}."
)]
pub struct AmbiguousDashes {
    /// Of the first dash, from 1.
    pub position: usize,
    three: Quote,
    five: Quote,
}

/// The pieces between white space, commas and semicolons, each with the place of its first
/// character, from 1.
pub fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    pieces(text, |c| c.is_whitespace() || is_punctuation(c))
}

/// Where punctuation does the separating, as in `20, -, 5, -, 1`, a dash can only be a miss.
pub fn check_dashes(text: &str) -> Result<(), AmbiguousDashes> {
    if !text.chars().any(|c| ascii_form(c) == '-') {
        return Ok(());
    }
    let is_dash = |word: &str| word.chars().map(ascii_form).eq(['-']);
    for (start, run) in pieces(text, is_punctuation) {
        for &[(_, a), (position, first), (_, b), (_, second), (_, c)] in
            words(run).collect::<Vec<_>>().array_windows()
        {
            if [a, first, b, second, c].map(is_dash) == [false, true, false, true, false] {
                return Err(AmbiguousDashes {
                    position: start + position - 1,
                    three: Quote::new(&format!("{a} {b} {c}")),
                    five: Quote::new(&format!("{a} 0 {b} 0 {c}")),
                });
            }
        }
    }
    Ok(())
}

fn is_punctuation(c: char) -> bool {
    matches!(ascii_form(c), ',' | ';')
}

fn pieces(text: &str, is_separator: fn(char) -> bool) -> impl Iterator<Item = (usize, &str)> {
    let mut position = 1;
    let pieces = text.split(is_separator).map(move |piece| {
        let start = position;
        position += piece.chars().count() + 1;
        (start, piece)
    });
    pieces.filter(|(_, piece)| !piece.is_empty())
}
