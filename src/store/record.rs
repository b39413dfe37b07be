//! The stored form of a change. Databases hold these for good, so names here never change.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::engine::bowling::{Delivery, NoTap, Pins, Scoring};
use crate::engine::live::{Change, Edit, Entrant, Handicap, Label, Lane, Opening};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Record {
    Open {
        rules: RulesRecord,
        lane: Option<i64>,
        r#ref: Option<String>,
        number: u8,
        players: Vec<PlayerRecord>,
    },
    Roll {
        player: usize,
        ball: BallRecord,
    },
    Correction {
        player: usize,
        frame: u8,
        balls: Vec<BallRecord>,
    },
    Undo,
    Join(PlayerRecord),
    Edit {
        player: usize,
        name: Option<String>,
        handicap: Option<i64>,
        paused: Option<bool>,
    },
    Finish,
    Move {
        lane: i64,
    },
    Next {
        id: String,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RulesRecord {
    TenPin,
    CurrentFrame,
}

#[derive(Serialize, Deserialize)]
pub struct PlayerRecord {
    name: String,
    handicap: i64,
    no_tap: Option<i64>,
    r#ref: Option<String>,
    carried: u16,
}

#[derive(Serialize, Deserialize)]
pub struct BallRecord {
    pins: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    standing: Option<Vec<i64>>,
    #[serde(default, skip_serializing_if = "Not::not")]
    foul: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    gutter: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    split: bool,
}

impl Record {
    /// `None` if it is not a valid opening.
    pub fn into_opening(self) -> Option<Opening> {
        let Self::Open { rules, lane, r#ref, number, players } = self else { return None };
        Some(Opening {
            scoring: match rules {
                RulesRecord::TenPin => Scoring::TenPin,
                RulesRecord::CurrentFrame => Scoring::CurrentFrame,
            },
            lane: lane.map(Lane::new).transpose().ok()?,
            reference: label(r#ref)?,
            number,
            entrants: players.into_iter().map(PlayerRecord::into_entrant).collect::<Option<_>>()?,
        })
    }

    /// `None` if it is not a valid change.
    pub fn into_change(self) -> Option<Change> {
        Some(match self {
            Self::Open { .. } => return None,
            Self::Roll { player, ball } => Change::Roll { player, delivery: ball.into_delivery()? },
            Self::Correction { player, frame, balls } => {
                let deliveries =
                    balls.into_iter().map(BallRecord::into_delivery).collect::<Option<_>>()?;
                Change::Correction { player, frame, deliveries }
            }
            Self::Undo => Change::Undo,
            Self::Join(player) => Change::Join(player.into_entrant()?),
            Self::Edit { player, name, handicap, paused } => {
                let handicap = handicap.map(Handicap::new).transpose().ok()?;
                Change::Edit { player, edit: Edit { name: label(name)?, handicap, paused } }
            }
            Self::Finish => Change::Finish,
            Self::Move { lane } => Change::Move(Lane::new(lane).ok()?),
            Self::Next { id } => Change::Next(id),
        })
    }
}

impl From<&Opening> for Record {
    fn from(opening: &Opening) -> Self {
        Self::Open {
            rules: match opening.scoring {
                Scoring::TenPin => RulesRecord::TenPin,
                Scoring::CurrentFrame => RulesRecord::CurrentFrame,
            },
            lane: opening.lane.map(|lane| lane.number().into()),
            r#ref: opening.reference.as_ref().map(text),
            number: opening.number,
            players: opening.entrants.iter().map(PlayerRecord::from).collect(),
        }
    }
}

impl From<&Change> for Record {
    fn from(change: &Change) -> Self {
        match change {
            Change::Roll { player, delivery } => {
                Self::Roll { player: *player, ball: delivery.into() }
            }
            Change::Correction { player, frame, deliveries } => Self::Correction {
                player: *player,
                frame: *frame,
                balls: deliveries.iter().map(Into::into).collect(),
            },
            Change::Undo => Self::Undo,
            Change::Join(entrant) => Self::Join(entrant.into()),
            Change::Edit { player, edit } => Self::Edit {
                player: *player,
                name: edit.name.as_ref().map(text),
                handicap: edit.handicap.map(|handicap| handicap.pins().into()),
                paused: edit.paused,
            },
            Change::Finish => Self::Finish,
            Change::Move(lane) => Self::Move { lane: lane.number().into() },
            Change::Next(id) => Self::Next { id: id.clone() },
        }
    }
}

impl PlayerRecord {
    fn into_entrant(self) -> Option<Entrant> {
        Some(Entrant {
            name: Label::new(&self.name).ok()?,
            handicap: Handicap::new(self.handicap).ok()?,
            no_tap: self.no_tap.map_or(Some(None), |pins| NoTap::new(pins).map(Some))?,
            reference: label(self.r#ref)?,
            carried: self.carried,
        })
    }
}

impl From<&Entrant> for PlayerRecord {
    fn from(entrant: &Entrant) -> Self {
        Self {
            name: text(&entrant.name),
            handicap: entrant.handicap.pins().into(),
            no_tap: entrant.no_tap.map(|no_tap| no_tap.pins().into()),
            r#ref: entrant.reference.as_ref().map(text),
            carried: entrant.carried,
        }
    }
}

impl BallRecord {
    fn into_delivery(self) -> Option<Delivery> {
        let Self { pins, standing, foul, gutter, split } = self;
        Some(Delivery {
            pins,
            standing: standing.map(Pins::new).transpose().ok()?,
            foul,
            gutter,
            split,
        })
    }
}

impl From<&Delivery> for BallRecord {
    fn from(&Delivery { pins, standing, foul, gutter, split }: &Delivery) -> Self {
        Self {
            pins,
            standing: standing.map(|pins| pins.iter().map(i64::from).collect()),
            foul,
            gutter,
            split,
        }
    }
}

fn text(label: &Label) -> String {
    label.as_str().into()
}

fn label(text: Option<String>) -> Option<Option<Label>> {
    text.as_deref().map(Label::new).transpose().ok()
}
