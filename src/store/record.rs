//! The stored form of a change. Databases hold these for good, so a change to them is a new stored format.
//!
//! Values are trusted, since they met the limits of the release that stored them. A field that this
//! release does not know makes its game unreadable, because passing over it could misread the game.

use std::collections::BTreeMap;
use std::ops::Not;

use serde::{Deserialize, Deserializer, Serialize};

use super::Error;
use crate::engine::Label;
use crate::engine::bowling::{Delivery, NoTap, Pins, Scoring};
use crate::engine::live::{
    Blind, Carryover, Change, Entrant, GameLimit, Handicap, Lane, Lanes, LiveGame, Opening,
    PlayerEdit, Side, Totals,
};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Record {
    Open(Box<OpeningRecord>),
    Roll {
        player: usize,
        ball: BallRecord,
        #[serde(skip_serializing_if = "Option::is_none")]
        on_right: Option<bool>,
    },
    Correction {
        player: usize,
        frame: u8,
        balls: Vec<BallRecord>,
    },
    Undo,
    UndoBall {
        version: usize,
    },
    TakeBack {
        player: usize,
    },
    Finish,
    Join(Box<PlayerRecord>),
    Edit(Box<EditRecord>),
    Remove {
        player: usize,
    },
    HandOver {
        from: usize,
        to: usize,
    },
    Move {
        lane: Option<u16>,
        #[serde(default)]
        pair: bool,
    },
    Limit {
        max_games: Option<u8>,
    },
    Close,
    Reopen,
    Next {
        id: String,
    },
    Relink {
        previous: Option<String>,
        next: Option<String>,
    },
    /// The totals that have changed.
    Carry(TotalsRecord),
    Erasure,
}

/// Every format stores an erased name as `Anonymous`, so a bowler who gives that name is marked.
#[derive(Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
enum NameRecord {
    Plain(String),
    Given { given: String },
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OpeningRecord {
    rules: RulesRecord,
    lane: Option<u16>,
    #[serde(default)]
    pair: bool,
    r#ref: Option<String>,
    max_games: Option<u8>,
    number: u8,
    previous: Option<String>,
    first_team: Option<String>,
    /// Totals from the earlier games.
    #[serde(default)]
    teams: BTreeMap<String, u32>,
    players: Vec<PlayerRecord>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TotalsRecord {
    /// By their numbers in the game.
    players: BTreeMap<usize, u32>,
    teams: BTreeMap<String, u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum RulesRecord {
    TenPin,
    CurrentFrame,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayerRecord {
    person: usize,
    name: NameRecord,
    handicap: u16,
    no_tap: Option<u8>,
    r#ref: Option<String>,
    team: Option<String>,
    blind: Option<u16>,
    #[serde(default, skip_serializing_if = "Not::not")]
    vacant: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    paused: bool,
    carried: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EditRecord {
    player: usize,
    name: Option<NameRecord>,
    handicap: Option<u16>,
    paused: Option<bool>,
    position: Option<i64>,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    r#ref: Option<Option<String>>,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    team: Option<Option<String>>,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    blind: Option<Option<u16>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    vacant: Option<bool>,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    no_tap: Option<Option<u8>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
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
    /// The record that makes this `version` of `game`.
    pub fn json(game: &LiveGame, version: usize) -> Result<String, Error> {
        let record = match version.checked_sub(2) {
            Some(index) => Self::from(&game.changes[index]),
            None => {
                Self::Open(Box::new(OpeningRecord::new(&game.opening, &game.carryover_at_opening)))
            }
        };
        serde_json::to_string(&record).map_err(Error::fault)
    }

    /// `None` if it is not an opening.
    pub fn into_opening(self) -> Option<(Opening, Carryover)> {
        let Self::Open(record) = self else { return None };
        let carried = (1..).zip(record.players.iter().map(|player| player.carried));
        let players = carried.filter(|&(_, total)| total > 0).collect();
        let carryover = Carryover {
            number: record.number,
            previous_game: record.previous,
            first_team: record.first_team.map(Label),
            people: record.players.iter().map(|player| player.person).collect(),
            totals: TotalsRecord { players, teams: record.teams }.into(),
        };
        let opening = Opening {
            scoring: match record.rules {
                RulesRecord::TenPin => Scoring::TenPin,
                RulesRecord::CurrentFrame => Scoring::CurrentFrame,
            },
            lanes: lanes(record.lane, record.pair),
            reference: record.r#ref.map(Label),
            max_games: record.max_games.map(GameLimit),
            entrants: record.players.into_iter().map(Entrant::from).collect(),
        };
        Some((opening, carryover))
    }

    /// `None` if it is not a change.
    pub fn into_change(self) -> Option<Change> {
        Some(match self {
            Self::Open(_) => return None,
            Self::Roll { player, ball, on_right } => {
                let side = on_right.map(|on_right| if on_right { Side::Right } else { Side::Left });
                Change::Roll { player, delivery: ball.into_delivery()?, side }
            }
            Self::Correction { player, frame, balls } => {
                let deliveries =
                    balls.into_iter().map(BallRecord::into_delivery).collect::<Option<_>>()?;
                Change::Correction { player, frame, deliveries }
            }
            Self::Undo => Change::Undo,
            Self::UndoBall { version } => Change::UndoBall { version },
            Self::TakeBack { player } => Change::TakeBack { player },
            Self::Finish => Change::Finish,
            Self::Join(player) => {
                Change::Join { person: player.person, entrant: Box::new((*player).into()) }
            }
            Self::Edit(edit) => {
                Change::Edit { player: edit.player, edit: Box::new((*edit).into()) }
            }
            Self::Remove { player } => Change::Remove { player },
            Self::HandOver { from, to } => Change::HandOver { from, to },
            Self::Move { lane, pair } => Change::Move(lanes(lane, pair)),
            Self::Limit { max_games } => Change::Limit(max_games.map(GameLimit)),
            Self::Close => Change::Close,
            Self::Reopen => Change::Reopen,
            Self::Next { id } => Change::Next(id),
            Self::Relink { previous, next } => Change::Relink { previous, next },
            Self::Carry(totals) => Change::Carry(Box::new(totals.into())),
            Self::Erasure => Change::Erasure,
        })
    }
}

impl From<&Change> for Record {
    fn from(change: &Change) -> Self {
        match *change {
            Change::Roll { player, delivery, side } => Self::Roll {
                player,
                ball: delivery.into(),
                on_right: side.map(|side| side == Side::Right),
            },
            Change::Correction { player, frame, ref deliveries } => Self::Correction {
                player,
                frame,
                balls: deliveries.iter().map(|&ball| ball.into()).collect(),
            },
            Change::Undo => Self::Undo,
            Change::UndoBall { version } => Self::UndoBall { version },
            Change::TakeBack { player } => Self::TakeBack { player },
            Change::Finish => Self::Finish,
            Change::Join { person, ref entrant } => {
                Self::Join(Box::new(PlayerRecord::new(person, entrant, 0)))
            }
            Change::Edit { player, ref edit } => {
                Self::Edit(Box::new(EditRecord::new(player, edit)))
            }
            Change::Remove { player } => Self::Remove { player },
            Change::HandOver { from, to } => Self::HandOver { from, to },
            Change::Move(lanes) => Self::Move {
                lane: lanes.map(|lanes| lanes.first.0),
                pair: lanes.is_some_and(Lanes::is_pair),
            },
            Change::Limit(limit) => Self::Limit { max_games: limit.map(GameLimit::games) },
            Change::Close => Self::Close,
            Change::Reopen => Self::Reopen,
            Change::Next(ref id) => Self::Next { id: id.clone() },
            Change::Relink { ref previous, ref next } => {
                Self::Relink { previous: previous.clone(), next: next.clone() }
            }
            Change::Carry(ref totals) => Self::Carry((&**totals).into()),
            Change::Erasure => Self::Erasure,
        }
    }
}

impl OpeningRecord {
    fn new(opening: &Opening, carryover: &Carryover) -> Self {
        let players = (1..).zip(&carryover.people).zip(&opening.entrants);
        let players = players.map(|((number, &person), entrant)| {
            PlayerRecord::new(person, entrant, carryover.totals.of_player(number))
        });
        Self {
            rules: match opening.scoring {
                Scoring::TenPin => RulesRecord::TenPin,
                Scoring::CurrentFrame => RulesRecord::CurrentFrame,
            },
            lane: opening.lanes.map(|lanes| lanes.first.0),
            pair: opening.lanes.is_some_and(Lanes::is_pair),
            r#ref: text(&opening.reference),
            max_games: opening.max_games.map(GameLimit::games),
            number: carryover.number,
            previous: carryover.previous_game.clone(),
            first_team: text(&carryover.first_team),
            teams: team_totals(&carryover.totals),
            players: players.collect(),
        }
    }
}

impl From<PlayerRecord> for Entrant {
    fn from(player: PlayerRecord) -> Self {
        Self {
            name: player.name.into(),
            handicap: Handicap(player.handicap),
            no_tap: player.no_tap.map(NoTap),
            reference: player.r#ref.map(Label),
            team: player.team.map(Label),
            blind: player.blind.map(Blind),
            vacant: player.vacant,
            paused: player.paused,
        }
    }
}

impl PlayerRecord {
    fn new(person: usize, entrant: &Entrant, carried: u32) -> Self {
        Self {
            person,
            name: (&entrant.name).into(),
            handicap: entrant.handicap.0,
            no_tap: entrant.no_tap.map(NoTap::pins),
            r#ref: text(&entrant.reference),
            team: text(&entrant.team),
            blind: entrant.blind.map(Blind::pins),
            vacant: entrant.vacant,
            paused: entrant.paused,
            carried,
        }
    }
}

impl EditRecord {
    fn new(player: usize, edit: &PlayerEdit) -> Self {
        Self {
            player,
            name: edit.name.as_ref().map(Into::into),
            handicap: edit.handicap.map(Handicap::pins),
            paused: edit.paused,
            position: edit.position,
            r#ref: edit.reference.as_ref().map(text),
            team: edit.team.as_ref().map(text),
            blind: edit.blind.map(|blind| blind.map(Blind::pins)),
            vacant: edit.vacant,
            no_tap: edit.no_tap.map(|no_tap| no_tap.map(NoTap::pins)),
        }
    }
}

impl From<EditRecord> for PlayerEdit {
    fn from(edit: EditRecord) -> Self {
        Self {
            name: edit.name.map(Into::into),
            handicap: edit.handicap.map(Handicap),
            paused: edit.paused,
            position: edit.position,
            reference: edit.r#ref.map(|reference| reference.map(Label)),
            team: edit.team.map(|team| team.map(Label)),
            blind: edit.blind.map(|blind| blind.map(Blind)),
            vacant: edit.vacant,
            no_tap: edit.no_tap.map(|no_tap| no_tap.map(NoTap)),
        }
    }
}

impl From<NameRecord> for Label {
    fn from(name: NameRecord) -> Self {
        match name {
            NameRecord::Plain(name) if name == Self::ERASED.as_str() => Self::ERASED,
            NameRecord::Plain(name) | NameRecord::Given { given: name } => Self(name),
        }
    }
}

impl From<&Label> for NameRecord {
    fn from(name: &Label) -> Self {
        if name.0 == Label::ERASED.as_str() {
            Self::Given { given: name.0.clone() }
        } else {
            Self::Plain(name.as_str().into())
        }
    }
}

impl From<TotalsRecord> for Totals {
    fn from(TotalsRecord { players, teams }: TotalsRecord) -> Self {
        let teams = teams.into_iter().map(|(name, total)| (Label(name), total));
        Self { players, teams: teams.collect() }
    }
}

impl From<&Totals> for TotalsRecord {
    fn from(totals: &Totals) -> Self {
        Self { players: totals.players.clone(), teams: team_totals(totals) }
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

impl From<Delivery> for BallRecord {
    fn from(Delivery { pins, standing, foul, gutter, split }: Delivery) -> Self {
        let standing = standing.map(|pins| pins.iter().map(i64::from).collect());
        Self { pins, standing, foul, gutter, split }
    }
}

fn lanes(first: Option<u16>, is_pair: bool) -> Option<Lanes> {
    first.map(|lane| Lanes { first: Lane(lane), is_pair })
}

fn team_totals(totals: &Totals) -> BTreeMap<String, u32> {
    totals.teams.iter().map(|(name, &total)| (name.0.clone(), total)).collect()
}

fn text(label: &Option<Label>) -> Option<String> {
    label.as_ref().map(|label| label.0.clone())
}

/// Tells a field that is `null` from one that is absent.
fn present<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    field: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}
