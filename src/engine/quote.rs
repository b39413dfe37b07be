use std::fmt;

/// A piece of input that is safe to show in a message: short, escaped and in quotation marks.
///
/// ```
/// use alley::engine::Quote;
///
/// assert_eq!(Quote::from('"').to_string(), r#"'"'"#);
/// assert_eq!(Quote::new("7\n\\\"").to_string(), r#"'7\n\\"'"#);
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Quote(String);

impl Quote {
    pub const MAX_CHARS: usize = 40;

    pub fn new(input: &str) -> Self {
        let mut chars = input.chars();
        let mut shown: String = chars.by_ref().take(Self::MAX_CHARS).collect();
        if chars.next().is_some() {
            shown.push('…');
        }
        Self(shown)
    }
}

impl From<char> for Quote {
    fn from(input: char) -> Self {
        Self(input.into())
    }
}

impl fmt::Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Between single quotes, a double quote needs no backslash.
        let pieces: Vec<_> =
            self.0.split('"').map(|piece| piece.escape_debug().to_string()).collect();
        write!(f, "'{}'", pieces.join("\""))
    }
}
