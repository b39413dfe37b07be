use std::borrow::Cow;

use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::Quote;

/// A name or an app's own label, with nothing in it that could steer a terminal or break XML.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Label(pub(crate) String);

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum InvalidLabel {
    #[error("A name or a label has 1 to 64 characters once trimmed, not {0}.")]
    Length(usize),
    #[error("A name or a label cannot hold the control character {0}. Remove it.")]
    Character(Quote),
    #[error("A name needs at least one character that can be seen.")]
    Blank,
    #[error(
        "This ref has the invisible character U+{:04X}, so it would not match one that looks the same. Type it again.",
        u32::from(*.0)
    )]
    Invisible(char),
    #[error(
        "This ref is not in Unicode's NFC, so it would not match one that looks the same. Type it again, or normalise it."
    )]
    NotComposed,
}

impl Label {
    /// Stands where a name was. It reads as `Anonymous`, but equals nothing that can be typed.
    pub const ERASED: Self = Self(String::new());

    /// For people to read.
    pub fn new(text: &str) -> Result<Self, InvalidLabel> {
        let name = Self::lenient(text)?;
        let is_blank = name.0.chars().all(|c| c.is_whitespace() || is_invisible(c));
        if is_blank { Err(InvalidLabel::Blank) } else { Ok(name) }
    }

    /// For matching exactly, so two that look the same must be the same.
    pub fn reference(text: &str) -> Result<Self, InvalidLabel> {
        let reference = Self::lenient(text)?;
        // An ideographic space is plainly wider, and Japanese names are typed with it.
        let passes_for_a_space = |c: char| c.is_whitespace() && !matches!(c, ' ' | '\u{3000}');
        match reference.0.chars().find(|&c| is_invisible(c) || passes_for_a_space(c)) {
            Some(unseen) => Err(InvalidLabel::Invisible(unseen)),
            None if is_nfc(&reference.0) => Ok(reference),
            None => Err(InvalidLabel::NotComposed),
        }
    }

    /// For finding any label that a release has stored.
    pub fn lenient(text: &str) -> Result<Self, InvalidLabel> {
        let text = text.trim();
        if let Some(control) = text.chars().find(|&c| is_control(c)) {
            return Err(InvalidLabel::Character(control.into()));
        }
        match text.chars().count() {
            1..=64 => Ok(Self(text.into())),
            length => Err(InvalidLabel::Length(length)),
        }
    }

    pub fn as_str(&self) -> &str {
        if self.is_erased() { "Anonymous" } else { &self.0 }
    }

    pub fn is_erased(&self) -> bool {
        self.0.is_empty()
    }

    /// In NFC, for comparing names. Keyboards differ in whether `ë` is one character or two.
    pub(crate) fn composed(&self) -> Cow<'_, str> {
        if is_nfc(&self.0) { Cow::Borrowed(&self.0) } else { self.0.nfc().collect() }
    }

    /// Whether only something that a reader could overlook tells the two names apart.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        self.folded() == other.folded()
    }

    /// Without case, spacing, kinds of apostrophe and invisible characters.
    pub(crate) fn folded(&self) -> String {
        let visible = self.as_str().chars().filter(|&c| !is_invisible(c));
        let plain: String =
            visible.nfc().map(|c| if "`´ʻʼ‘’‛′＇".contains(c) { '\'' } else { c }).collect();
        Vec::from_iter(plain.split_whitespace()).join(" ").to_lowercase()
    }

    pub(crate) fn quote(&self) -> Quote {
        Quote::new(self.as_str())
    }
}

/// Those that Unicode says to draw as nothing, and the blank Braille pattern, which it does not list.
fn is_invisible(c: char) -> bool {
    !c.is_ascii()
        && (c == '\u{2800}' || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c))
}

/// Also line separators, the controls that reorder the text after them, and what XML forbids.
fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}
