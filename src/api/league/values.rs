//! Scores, games and points as JSON. They are checked as they are read, which keeps a season small.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use utoipa::ToSchema;

use crate::api::bowling::values::Total;
use crate::api::http::bounded::{bounded, integer, number};
use crate::engine::bowling::FRAMES;
use crate::engine::league::{Game, Points, Score};

bounded! {
    SidePoints(Points): number(Points::MAX).multiple_of(Some(0.25)), Points::new;
    FramesMissed(u8): integer(0..=FRAMES - 1), |frames: i64| match u8::try_from(frames) {
        Ok(frames @ ..FRAMES) => Ok(frames),
        _ => Err(format!("frames_missed goes from 0 to 9, not {frames}. A whole game missed is \"absent\".")),
    };
}

/// A game's pins without handicap, an average or a handicap.
#[derive(ToSchema)]
#[schema(value_type = Total)]
pub struct LeagueScore(pub Score);

/// Only a game bowled in full counts towards its bowler's average.
#[derive(ToSchema)]
#[serde(untagged)]
pub enum LeagueGame {
    Bowled(LeagueScore),
    Unbowled(UnbowledGame),
    Incomplete(IncompleteGame),
}

/// `absent` scores the bowler's absent score. `vacant` is for a vacant line.
#[derive(ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum UnbowledGame {
    Absent,
    Vacant,
}

/// A game that the bowler did not finish.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct IncompleteGame {
    incomplete: LeagueScore,
    /// Each adds a tenth of the bowler's absent score. The sum is rounded down.
    frames_missed: Option<FramesMissed>,
}

/// A multiple of 0.25, which a float holds exactly.
#[derive(ToSchema)]
#[schema(value_type = f64)]
pub struct ExactPoints(pub Points);

impl From<LeagueScore> for Score {
    fn from(sent: LeagueScore) -> Self {
        sent.0
    }
}

impl From<LeagueGame> for Game {
    fn from(game: LeagueGame) -> Self {
        match game {
            LeagueGame::Bowled(score) => Self::Bowled(score.0),
            LeagueGame::Unbowled(UnbowledGame::Absent) => Self::Absent,
            LeagueGame::Unbowled(UnbowledGame::Vacant) => Self::Vacant,
            LeagueGame::Incomplete(game) => Self::Incomplete {
                score: game.incomplete.0,
                frames_missed: game.frames_missed.map_or(0, Into::into),
            },
        }
    }
}

impl<'de> Deserialize<'de> for LeagueScore {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_any(ScoreVisitor)
    }
}

struct ScoreVisitor;

impl Visitor<'_> for ScoreVisitor {
    type Value = LeagueScore;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a whole number from 0 to {}", Score::MAX)
    }

    fn visit_i64<E: Error>(self, pins: i64) -> Result<LeagueScore, E> {
        Score::new(pins)
            .map(LeagueScore)
            .ok_or_else(|| E::invalid_value(Unexpected::Signed(pins), &self))
    }
}

impl<'de> Deserialize<'de> for LeagueGame {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_any(GameVisitor)
    }
}

struct GameVisitor;

impl<'de> Visitor<'de> for GameVisitor {
    type Value = LeagueGame;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(r#"a score like 159, "absent", {"incomplete": 73} or null"#)
    }

    fn visit_i64<E: Error>(self, pins: i64) -> Result<LeagueGame, E> {
        ScoreVisitor.visit_i64(pins).map(LeagueGame::Bowled)
    }

    fn visit_str<E: Error>(self, word: &str) -> Result<LeagueGame, E> {
        match word.trim() {
            word if word.eq_ignore_ascii_case("absent") => {
                Ok(LeagueGame::Unbowled(UnbowledGame::Absent))
            }
            word if word.eq_ignore_ascii_case("vacant") => {
                Ok(LeagueGame::Unbowled(UnbowledGame::Vacant))
            }
            _ => Err(E::invalid_value(Unexpected::Str(word), &self)),
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<LeagueGame, A::Error> {
        Deserialize::deserialize(MapAccessDeserializer::new(fields)).map(LeagueGame::Incomplete)
    }
}

/// Whole points are written without a fraction.
impl Serialize for ExactPoints {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        match self.0.quarters() {
            quarters if quarters.is_multiple_of(4) => json.serialize_u32(quarters / 4),
            quarters => json.serialize_f64(f64::from(quarters) / 4.0),
        }
    }
}
