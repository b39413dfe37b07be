//! Pages of games, newest first.

use jiff::Timestamp;

use super::game::{GameRow, select_games};
use super::statement::{Argument, sql};
use super::{Error, Games, Queue, Store};
use crate::engine::Label;
use crate::engine::live::Lane;

#[derive(Default, Clone)]
pub struct Filter {
    pub lane: Option<Lane>,
    pub finished: Option<bool>,
    /// The game's own ref.
    pub reference: Option<Label>,
    /// The ref of one of its players.
    pub bowler: Option<Label>,
    pub since: Option<Timestamp>,
    pub until: Option<Timestamp>,
    pub cursor: Option<i64>,
}

pub struct Page {
    pub games: Games,
    /// `None` on the last page.
    pub next_cursor: Option<i64>,
}

impl Store {
    pub async fn list(&self, filter: &Filter, limit: usize) -> Result<Page, Error> {
        // Only the filters in use are in the text, so that the planner can pick their index.
        let (mut query, opened) = match &filter.bowler {
            Some(bowler) => {
                let games = select_games!(
                    "FROM refs r JOIN games g ON g.opened = r.game WHERE r.ref = $1 AND r.is_player = 1"
                );
                (sql!(games, bowler.as_str()), "r.game")
            }
            None => (sql!(select_games!("FROM games g WHERE TRUE")), "g.opened"),
        };
        let before =
            filter.until.map(Timestamp::as_microsecond).into_iter().chain(filter.cursor).min();
        for (column, test, argument) in [
            ("g.lane", "=", filter.lane.map(Into::into)),
            ("g.is_finished", "=", filter.finished.map(Into::into)),
            ("g.ref", "=", filter.reference.as_ref().map(|label| label.as_str().into())),
            (opened, ">=", filter.since.map(Into::into)),
            (opened, "<", before.map(Argument::from)),
        ] {
            if let Some(argument) = argument {
                query = query.push_with(&format!(" AND {column} {test} "), argument);
            }
        }
        // One more than the limit shows whether there is another page.
        let query = query.push_with(&format!(" ORDER BY {opened} DESC LIMIT "), limit + 1);
        self.queued(Queue::Lists, async {
            let mut rows = GameRow::all(&self.readers.fetch(query).await?)?;
            let has_more = rows.len() > limit;
            rows.truncate(limit);
            let next_cursor = if has_more { rows.last().map(|row| row.key) } else { None };
            Ok(Page { games: Games::replay(rows).await?, next_cursor })
        })
        .await
    }
}
