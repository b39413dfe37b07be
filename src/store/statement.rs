//! SQL with its arguments, as a value that can be queued and sent again, and the rows that it gives.

use std::borrow::Cow;
use std::fmt::Write;

use jiff::Timestamp;
use sqlx::any::AnyRow;
use sqlx::{Any, AnyConnection, AssertSqlSafe, Decode, Type};

use super::{Error, PartyId};
use crate::engine::live::Lane;

/// A statement and the arguments for its `$1`, `$2` and so on.
macro_rules! sql {
    ($text:expr $(, $argument:expr)* $(,)?) => {
        $crate::store::statement::Statement::new($text, vec![$($argument.into()),*])
    };
}
pub(super) use sql;

/// Input only ever goes in `arguments`.
pub struct Statement {
    text: Cow<'static, str>,
    arguments: Vec<Argument>,
}

#[derive(Clone)]
pub enum Argument {
    Number(Option<i64>),
    Text(Option<String>),
}

/// Reads a row's columns by name.
pub trait Columns {
    fn get<'r, T: Decode<'r, Any> + Type<Any>>(&'r self, column: &str) -> Result<T, Error>;

    fn number<T: TryFrom<i64>>(&self, column: &str) -> Result<T, Error> {
        let out_of_range = |_| Error::Fault(format!("a stored {column} is out of range"));
        self.get::<i64>(column)?.try_into().map_err(out_of_range)
    }

    fn lane(&self, column: &str) -> Result<Option<Lane>, Error> {
        self.get::<Option<i64>>(column)?.map(|_| self.number(column).map(Lane)).transpose()
    }
}

impl Columns for AnyRow {
    fn get<'r, T: Decode<'r, Any> + Type<Any>>(&'r self, column: &str) -> Result<T, Error> {
        Ok(sqlx::Row::try_get(self, column)?)
    }
}

impl Statement {
    pub fn new(text: impl Into<Cow<'static, str>>, arguments: Vec<Argument>) -> Self {
        Self { text: text.into(), arguments }
    }

    /// Adds arguments whose placeholders the caller writes.
    pub fn with(mut self, arguments: impl IntoIterator<Item = Argument>) -> Self {
        self.arguments.extend(arguments);
        self
    }

    pub fn push(mut self, text: &str) -> Self {
        self.text.to_mut().push_str(text);
        self
    }

    /// Adds `text`, and then the placeholder of `argument`.
    pub fn push_with(self, text: &str, argument: impl Into<Argument>) -> Self {
        let mut longer = self.push(text);
        longer.arguments.push(argument.into());
        let _ = write!(longer.text.to_mut(), "${}", longer.arguments.len());
        longer
    }

    /// Adds `($1, $2), ($3, $4)`.
    pub fn push_rows<R: IntoIterator<Item = Argument>>(
        mut self,
        rows: impl IntoIterator<Item = R>,
    ) -> Self {
        for (index, row) in rows.into_iter().enumerate() {
            let mut separator = if index == 0 { "(" } else { ", (" };
            for cell in row {
                self = self.push_with(separator, cell);
                separator = ", ";
            }
            self = self.push(")");
        }
        self
    }

    /// Without arguments, the text may hold several statements.
    pub async fn run(&self, connection: &mut AnyConnection) -> Result<Vec<AnyRow>, Error> {
        let text = AssertSqlSafe(&*self.text);
        if self.arguments.is_empty() {
            return Ok(sqlx::raw_sql(text).fetch_all(connection).await?);
        }
        let query =
            self.arguments.iter().fold(sqlx::query(text), |query, argument| match argument {
                Argument::Number(number) => query.bind(*number),
                Argument::Text(text) => query.bind(text.clone()),
            });
        Ok(query.fetch_all(connection).await?)
    }
}

macro_rules! arguments {
    ($($type:ty => |$value:ident| $argument:expr,)+) => {
        $(impl From<$type> for Argument {
            fn from($value: $type) -> Self {
                $argument
            }
        })+
    };
}

arguments! {
    i64 => |number| Self::Number(Some(number)),
    Option<i64> => |number| Self::Number(number),
    usize => |count| Self::Number(i64::try_from(count).ok()),
    bool => |flag| i64::from(flag).into(),
    Timestamp => |time| time.as_microsecond().into(),
    PartyId => |party| party.0.into(),
    Lane => |lane| Some(lane).into(),
    Option<Lane> => |lane| Self::Number(lane.map(|lane| lane.number().into())),
    &str => |text| Some(text).into(),
    Option<&str> => |text| Self::Text(text.map(String::from)),
}
