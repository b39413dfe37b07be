//! Times as RFC 3339 writes them.

use jiff::Timestamp;
use jiff::fmt::temporal::Pieces;

/// Always to the microsecond, so that times sort as text.
pub fn write(at: Timestamp) -> String {
    format!("{at:.6}")
}

/// RFC 3339 has times that jiff does not: finer than a nanosecond, and on the last two days of 9999.
pub fn parse(text: &str) -> Option<Timestamp> {
    let mut text = text.to_owned();
    if let Some(fraction) = text.find('.').map(|point| point + 1) {
        let digits = text[fraction..].bytes().take_while(u8::is_ascii_digit).count();
        text.drain(fraction + digits.min(9)..fraction + digits);
    }
    text.parse().ok().or_else(|| {
        let pieces = Pieces::parse(&text).ok()?;
        (pieces.date().year() == 9999 && pieces.offset().is_some()).then_some(Timestamp::MAX)
    })
}
