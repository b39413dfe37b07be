use std::fmt;

use jiff::Timestamp;

use super::Error;

/// A game's or a lane's id: 128 random bits in hexadecimal. Tokens have the same form.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Id(String);

/// What all of a party's games share: the key of its first game. It grants nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct PartyId(pub(super) i64);

impl PartyId {
    pub fn started_at(self) -> Timestamp {
        Timestamp::from_microsecond(self.0).unwrap_or_default()
    }
}

impl fmt::Display for PartyId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "p{:x}", self.0)
    }
}

impl Id {
    pub fn random() -> Result<Self, Error> {
        let mut bits = [0; 16];
        getrandom::fill(&mut bits).map_err(Error::fault)?;
        Ok(Self(hex::encode(bits)))
    }

    /// Anything else names nothing, and need not reach the database.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let is_id = text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        if is_id { Ok(Self(text.into())) } else { Err(Error::NoSuchGame) }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
