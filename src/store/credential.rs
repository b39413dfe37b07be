use serde::Deserialize;

/// What a change was made with. Databases hold these names for good.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Credential {
    ApiKey,
    Staff,
    Party,
    Lane,
    Sensor,
}

impl Credential {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::ApiKey => "api_key",
            Self::Staff => "staff",
            Self::Party => "party",
            Self::Lane => "lane",
            Self::Sensor => "sensor",
        }
    }
}
