//! Scores, games and points as JSON. They are checked as they are read, which keeps a season small.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use utoipa::ToSchema;

use crate::api::bowling::values::Total;
use crate::engine::league::{Game, Points, Score};

/// A game's pins without handicap, or an average.
#[derive(ToSchema)]
#[schema(value_type = Total)]
pub struct LeagueScore(pub Score);

/// Only a game bowled in full counts towards its bowler's average.
#[derive(ToSchema)]
#[serde(untagged)]
pub enum LeagueGame {
    Bowled(LeagueScore),
    Absent(AbsentGame),
    Incomplete(IncompleteGame),
}

/// It scores the bowler's average less `absent_minus`.
#[derive(ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AbsentGame {
    Absent,
}

/// What the team gets for a game that the bowler did not finish.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct IncompleteGame {
    incomplete: LeagueScore,
}

/// A multiple of 0.25, which a float holds exactly.
pub struct ExactPoints(pub Points);

impl From<LeagueGame> for Game {
    fn from(game: LeagueGame) -> Self {
        match game {
            LeagueGame::Bowled(score) => Self::Bowled(score.0),
            LeagueGame::Absent(AbsentGame::Absent) => Self::Absent,
            LeagueGame::Incomplete(game) => Self::Incomplete(game.incomplete.0),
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
        f.write_str(r#"a score like 159, "absent" or {"incomplete": 73}"#)
    }

    fn visit_i64<E: Error>(self, pins: i64) -> Result<LeagueGame, E> {
        ScoreVisitor.visit_i64(pins).map(LeagueGame::Bowled)
    }

    fn visit_str<E: Error>(self, word: &str) -> Result<LeagueGame, E> {
        if word.trim().eq_ignore_ascii_case("absent") {
            Ok(LeagueGame::Absent(AbsentGame::Absent))
        } else {
            Err(E::invalid_value(Unexpected::Str(word), &self))
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<LeagueGame, A::Error> {
        Deserialize::deserialize(MapAccessDeserializer::new(fields)).map(LeagueGame::Incomplete)
    }
}

impl<'de> Deserialize<'de> for ExactPoints {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_any(PointsVisitor)
    }
}

struct PointsVisitor;

impl PointsVisitor {
    const MAX: f64 = 1000.0;

    fn read<E: Error>(self, points: f64, sent: Unexpected) -> Result<ExactPoints, E> {
        let quarters = 4.0 * points;
        if (0.0..=Self::MAX).contains(&points) && quarters.fract() == 0.0 {
            Ok(ExactPoints(Points::from_quarters(quarters as u16)))
        } else {
            Err(E::invalid_value(sent, &self))
        }
    }
}

impl Visitor<'_> for PointsVisitor {
    type Value = ExactPoints;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "points from 0 to {} that add up exactly, like 2 or 1.5", Self::MAX)
    }

    fn visit_i64<E: Error>(self, points: i64) -> Result<ExactPoints, E> {
        self.read(points as f64, Unexpected::Signed(points))
    }

    fn visit_f64<E: Error>(self, points: f64) -> Result<ExactPoints, E> {
        self.read(points, Unexpected::Float(points))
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
