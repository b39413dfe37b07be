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
}

impl Label {
    pub fn new(text: &str) -> Result<Self, InvalidLabel> {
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
        &self.0
    }

    pub(crate) fn quote(&self) -> Quote {
        Quote::new(&self.0)
    }
}

/// Also line separators, the controls that reorder the text after them, and what XML forbids.
fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}
