//! Pages of games, newest first.

use jiff::Timestamp;
use sqlx::AssertSqlSafe;

use super::read::{LATEST, select_games};
use super::{Error, Store, StoredGame, in_time};
use crate::engine::live::{Label, Lane};

pub struct Filter {
    pub lane: Option<Lane>,
    pub finished: Option<bool>,
    pub reference: Option<Label>,
    pub since: Option<Timestamp>,
    pub cursor: Option<i64>,
    pub limit: u8,
}

pub struct Page {
    pub games: Vec<StoredGame>,
    /// `None` on the last page.
    pub next_cursor: Option<i64>,
}

impl Store {
    pub async fn list(&self, filter: &Filter) -> Result<Page, Error> {
        let numbers = [
            ("lane =", filter.lane.map(|lane| lane.number().into())),
            ("finished =", filter.finished.map(i64::from)),
            ("opened >=", filter.since.map(Timestamp::as_microsecond)),
            ("opened <", Some(filter.cursor.unwrap_or(i64::MAX))),
        ];
        let numbers: Vec<(_, i64)> =
            numbers.into_iter().filter_map(|(test, number)| Some((test, number?))).collect();
        // Only the filters in use are in the text, so that the planner can pick their index.
        let tests =
            numbers.iter().map(|&(test, _)| test).chain(filter.reference.as_ref().map(|_| "ref ="));
        let tests: Vec<_> =
            tests.zip(3..).map(|(test, number)| format!("{test} ${number}")).collect();
        let sql = format!(
            "{}WHERE {} ORDER BY opened DESC LIMIT $2",
            select_games!(),
            tests.join(" AND ")
        );

        // One more than the limit shows whether there is another page.
        let query =
            sqlx::query_as(AssertSqlSafe(sql)).bind(LATEST).bind(i64::from(filter.limit) + 1);
        let query = numbers.iter().fold(query, |query, &(_, number)| query.bind(number));
        let query = filter.reference.iter().fold(query, |query, label| query.bind(label.as_str()));
        let rows = in_time(async { Ok::<_, Error>(query.fetch_all(&self.reads).await?) }).await?;

        let has_more = rows.len() > filter.limit.into();
        let games = rows.into_iter().take(filter.limit.into()).map(StoredGame::from_row);
        let games = games.collect::<Result<Vec<_>, _>>()?;
        let next_cursor = games.last().filter(|_| has_more).map(|game| game.key);
        Ok(Page { games, next_cursor })
    }
}
