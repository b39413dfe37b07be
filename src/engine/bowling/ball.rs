use super::Pins;

/// One ball as it was reported. It may be incomplete or impossible until a rack has checked it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Ball {
    pub count: Option<Count>,
    /// The pins still up afterwards.
    pub standing: Option<Pins>,
    pub foul: bool,
    pub gutter: bool,
    pub split: Option<bool>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Count {
    Pins(i64),
    Strike,
    Spare,
}

/// What a ball did, once checked against the rack it was thrown at.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Delivery {
    /// The pins that fell, and 0 for a foul.
    pub pins: u8,
    pub standing: Option<Pins>,
    pub foul: bool,
    pub gutter: bool,
    pub split: bool,
}

impl Ball {
    pub fn pins(pins: i64) -> Self {
        Count::Pins(pins).into()
    }
}

impl From<Count> for Ball {
    fn from(count: Count) -> Self {
        Self { count: Some(count), ..Self::default() }
    }
}
