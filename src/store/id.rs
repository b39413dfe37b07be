use super::Error;

/// A game's or a lane's id: 128 random bits in hexadecimal. Tokens have the same form.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Id(String);

impl Id {
    pub fn random() -> Result<Self, Error> {
        let mut bits = [0; 16];
        getrandom::fill(&mut bits).map_err(Error::fault)?;
        Ok(Self(hex::encode(bits)))
    }

    /// Anything else names nothing, and need not reach the database.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let is_id = text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        is_id.then(|| Self(text.into())).ok_or(Error::NoSuchGame)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
