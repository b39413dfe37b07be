//! SQL with its arguments, as a value that can be queued and sent again.

use std::borrow::Cow;
use std::fmt::Write;

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe};

use super::Error;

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

impl Statement {
    pub fn new(text: impl Into<Cow<'static, str>>, arguments: Vec<Argument>) -> Self {
        Self { text: text.into(), arguments }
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
        self,
        rows: impl IntoIterator<Item = R>,
    ) -> Self {
        rows.into_iter().enumerate().fold(self, |statement, (index, row)| {
            let first = if index == 0 { "(" } else { ", (" };
            let separators = [first].into_iter().chain(std::iter::repeat(", "));
            let cells = separators.zip(row);
            cells
                .fold(statement, |statement, (text, cell)| statement.push_with(text, cell))
                .push(")")
        })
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

impl From<i64> for Argument {
    fn from(number: i64) -> Self {
        Self::Number(Some(number))
    }
}

impl From<Option<i64>> for Argument {
    fn from(number: Option<i64>) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for Argument {
    fn from(count: usize) -> Self {
        Self::Number(i64::try_from(count).ok())
    }
}

impl From<bool> for Argument {
    fn from(flag: bool) -> Self {
        i64::from(flag).into()
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Some(text).into()
    }
}

impl From<Option<&str>> for Argument {
    fn from(text: Option<&str>) -> Self {
        Self::Text(text.map(String::from))
    }
}
