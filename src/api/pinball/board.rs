//! Reads a board from JSON straight into the engine, with no nested vectors on the way.

use std::fmt;

use serde::de::{DeserializeSeed, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use utoipa::openapi::RefOr;
use utoipa::openapi::schema::{ArrayBuilder, ObjectBuilder, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::api::http::json::{Segment, ShapeError};
use crate::api::http::{Code, Problem};
use crate::engine::pinball::{Board, BoardBuilder, BoardError, MAX_SIDE, Position};

/// A board, or the first thing wrong with it.
pub struct Rows(Result<Board, BoardError>);

impl Rows {
    pub fn into_board(self) -> Result<Board, Problem> {
        self.0.map_err(|error| {
            let path = match (error, error.position()) {
                (BoardError::Ragged { row, .. }, _) => format!("/board/{row}"),
                (_, Some(at)) => format!("/board/{}/{}", at.row, at.col),
                (_, None) => "/board".into(),
            };
            problem(&error, error).under(path)
        })
    }
}

pub fn problem(error: &BoardError, detail: impl fmt::Display) -> Problem {
    let with = |code| Problem::new(code, detail);
    match *error {
        BoardError::Empty => with(Code::EmptyBoard),
        BoardError::TooLarge => with(Code::BoardTooLarge),
        BoardError::Ragged { row, .. } => with(Code::RaggedBoard).at_row(row as i64),
        BoardError::InvalidCell { at, .. } => with(Code::InvalidCell).at_cell(at.row, at.col),
        BoardError::Unpaired { at, .. } | BoardError::ThirdWormhole { at, .. } => {
            with(Code::UnpairedWormhole).at_cell(at.row, at.col)
        }
    }
}

/// A cell of the wrong type is an invalid cell like any other.
pub fn explain(error: ShapeError) -> Problem {
    let (&[_, Segment::Index(row), Segment::Index(col)], Some(found)) =
        (error.path(), error.found())
    else {
        return error.into();
    };
    let at = Position { row: row as i64, col: col as i64 };
    let detail = format!("The cell at {at} is {found}. A cell is a whole number from -1 to 10.");
    Problem::new(Code::InvalidCell, detail)
        .under(format_args!("/board/{row}/{col}"))
        .at_cell(at.row, at.col)
}

impl<'de> Deserialize<'de> for Rows {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(RowsVisitor).map(Self)
    }
}

struct RowsVisitor;

impl<'de> Visitor<'de> for RowsVisitor {
    type Value = Result<Board, BoardError>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of rows, like [[0, 3], [1, 0]]")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut rows: A) -> Result<Self::Value, A::Error> {
        let mut builder = BoardBuilder::default();
        while let Some(row) = rows.next_element_seed(Row(&mut builder))? {
            if let Err(error) = row {
                return skip_rest(rows).map(|()| Err(error));
            }
        }
        Ok(builder.finish())
    }
}

struct Row<'a>(&'a mut BoardBuilder);

impl<'de> DeserializeSeed<'de> for Row<'_> {
    type Value = Result<(), BoardError>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Row<'_> {
    type Value = Result<(), BoardError>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of cells, like [0, 3]")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut cells: A) -> Result<Self::Value, A::Error> {
        while let Some(number) = cells.next_element()? {
            if let Err(error) = self.0.push(number) {
                return skip_rest(cells).map(|()| Err(error));
            }
        }
        Ok(self.0.end_row())
    }
}

/// serde_json takes a list that is left half read for bad syntax.
fn skip_rest<'de, A: SeqAccess<'de>>(list: A) -> Result<(), A::Error> {
    IgnoredAny.visit_seq(list).map(drop)
}

impl PartialSchema for Rows {
    fn schema() -> RefOr<Schema> {
        let list = || ArrayBuilder::new().min_items(Some(1)).max_items(Some(MAX_SIDE));
        let cell =
            ObjectBuilder::new().schema_type(Type::Integer).minimum(Some(-1)).maximum(Some(10));
        let description = "A rectangle, row by row. A cell is 0 (empty), 1 to 5 (the blocks ◣ ◤ ◥ ◢ ■), \
            6 to 10 (a wormhole, exactly two of each number used) or -1 (a black hole).";
        list().items(list().items(cell)).description(Some(description)).into()
    }
}

impl ToSchema for Rows {
    fn name() -> std::borrow::Cow<'static, str> {
        "Board".into()
    }
}
