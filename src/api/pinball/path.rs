//! A pinball game as JSON.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa::openapi::ObjectBuilder;

use crate::api::http::bounded::integer;
use crate::api::http::mirror::mirror;
use crate::engine::pinball::{self, MAX_SIDE, Play, Position};

#[derive(Default, Serialize, ToSchema)]
pub struct BestGame {
    max_score: u32,
    /// `null` if no cell is empty.
    #[schema(required)]
    start: Option<Start>,
    #[schema(required)]
    end: Option<End>,
    /// The first 25,000 steps, which is the whole path on any 100×100 board.
    path: Vec<Step>,
    path_truncated: bool,
}

#[derive(Serialize, ToSchema)]
pub struct PlayedGame {
    score: u32,
    start: Start,
    end: End,
    /// The first 25,000 steps, which is the whole path on any 100×100 board.
    path: Vec<Step>,
    path_truncated: bool,
}

/// An empty cell, counted from 0, and the way the ball sets off.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Start {
    #[schema(schema_with = coordinate)]
    row: i64,
    #[schema(schema_with = coordinate)]
    col: i64,
    direction: Direction,
}

/// Something the ball met, with its direction and score afterwards. A wall is at the cell just
/// outside the board.
#[derive(Serialize, ToSchema)]
struct Step {
    row: i64,
    col: i64,
    hit: Hit,
    /// The other end of a wormhole.
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<Cell>,
    direction: Direction,
    score: u32,
}

#[derive(Serialize, ToSchema)]
struct Cell {
    row: i64,
    col: i64,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Hit {
    Block,
    Wall,
    Wormhole,
    BlackHole,
}

mirror! { Direction = pinball::Direction { Up, Left, Down, Right } }
mirror! { End = pinball::End { Returned, BlackHole } }

fn coordinate() -> ObjectBuilder {
    integer(0..=MAX_SIDE as i64 - 1)
}

impl From<Option<&Play>> for BestGame {
    fn from(play: Option<&Play>) -> Self {
        let Some(PlayedGame { score, start, end, path, path_truncated }) = play.map(Into::into)
        else {
            return Self::default();
        };
        Self { max_score: score, start: Some(start), end: Some(end), path, path_truncated }
    }
}

impl From<&Play> for PlayedGame {
    fn from(play: &Play) -> Self {
        let pinball::Start { at, direction } = play.start;
        Self {
            score: play.score,
            start: Start { row: at.row, col: at.col, direction: direction.into() },
            end: play.end.into(),
            path: play.path.iter().map(Step::from).collect(),
            path_truncated: play.path_truncated,
        }
    }
}

impl From<Start> for pinball::Start {
    fn from(Start { row, col, direction }: Start) -> Self {
        Self { at: Position { row, col }, direction: direction.into() }
    }
}

impl From<&pinball::Step> for Step {
    fn from(&pinball::Step { at, hit, direction, score }: &pinball::Step) -> Self {
        let (hit, to) = match hit {
            pinball::Hit::Block => (Hit::Block, None),
            pinball::Hit::Wall => (Hit::Wall, None),
            pinball::Hit::Wormhole { to } => {
                (Hit::Wormhole, Some(Cell { row: to.row, col: to.col }))
            }
            pinball::Hit::BlackHole => (Hit::BlackHole, None),
        };
        Self { row: at.row, col: at.col, hit, to, direction: direction.into(), score }
    }
}
