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

/// Why [`parse`] could not read `text`, in words that follow a field's name.
pub fn fault_in(text: &str) -> &'static str {
    // It has the right form if it can be read with a day and a time that surely exist.
    let sound = "2000-01-01T00:00:00";
    let mended = text.bytes().zip(sound.bytes()).map(|(own, sound)| {
        char::from(if own.is_ascii_digit() && sound.is_ascii_digit() { sound } else { own })
    });
    let mended = String::from_iter(mended) + text.get(sound.len()..).unwrap_or_default();
    match parse(&mended) {
        Some(_) => "names a day or a time that does not exist",
        None => "needs a date, a time and an offset, like 2025-03-04T19:30:00-08:00",
    }
}
