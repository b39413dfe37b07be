//! The keys that a server is started with.

use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

use crate::store::Credential;

const MIN_LENGTH: usize = 16;

/// Kept as digests, so that comparing one gives away neither its text nor its length.
pub struct Keys(Vec<(Credential, [u8; 32])>);

#[derive(Debug, thiserror::Error)]
pub enum InvalidKey {
    #[error("{0} must be {MIN_LENGTH} ASCII characters or more. Try: openssl rand -hex 16")]
    Unusable(&'static str),
    #[error("ALLEY_STAFF_KEY must differ from the API key and the previous one.")]
    StaffIsApiKey,
    #[error(
        "ALLEY_STAFF_KEY and ALLEY_PREVIOUS_API_KEY need ALLEY_API_KEY, which turns live games on."
    )]
    NoApiKey,
}

impl Keys {
    /// `None` if there are none, so that live games are off.
    pub fn new(
        api: Option<&str>,
        previous: Option<&str>,
        staff: Option<&str>,
    ) -> Result<Option<Self>, InvalidKey> {
        if api.is_none() {
            return if previous.or(staff).is_some() { Err(InvalidKey::NoApiKey) } else { Ok(None) };
        }
        let mut keys = Self(Vec::new());
        for (setting, key, credential) in [
            ("ALLEY_API_KEY", api, Credential::ApiKey),
            ("ALLEY_PREVIOUS_API_KEY", previous, Credential::ApiKey),
            ("ALLEY_STAFF_KEY", staff, Credential::Staff),
        ] {
            let Some(key) = key.map(|key| key.trim().as_bytes()) else { continue };
            if key.len() < MIN_LENGTH || !key.iter().all(|byte| (b' '..=b'~').contains(byte)) {
                return Err(InvalidKey::Unusable(setting));
            }
            if keys.identify(key).is_some_and(|same| same != credential) {
                return Err(InvalidKey::StaffIsApiKey);
            }
            keys.0.push((credential, Sha256::digest(key).into()));
        }
        Ok(Some(keys))
    }

    pub fn identify(&self, secret: &[u8]) -> Option<Credential> {
        let digest = Sha256::digest(secret);
        self.0.iter().find(|(_, key)| digest.ct_eq(key).into()).map(|&(credential, _)| credential)
    }
}
