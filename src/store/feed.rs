//! Games in the order in which they changed, and cursors that notice a restore.

use std::fmt;

use sqlx::any::AnyRow;

use super::database::Database;
use super::game::{GameRow, select_games};
use super::statement::{Columns, Statement, sql};
use super::{Error, Games, Queue, Store};

pub struct FeedPage {
    pub games: Games,
    pub deleted: Vec<String>,
    pub cursor: Cursor,
}

/// The default is the start of the feed.
#[derive(Clone, Copy, Default)]
pub struct Cursor {
    /// The reader has all that was there up to here.
    read: Mark,
    /// Where the feed ended at the time. A game that had moved on to a later position was not read.
    end: Mark,
}

/// A position in the feed. Its epoch tells it from one that has the same number after a restore.
#[derive(Clone, Copy, Default)]
struct Mark {
    position: i64,
    epoch: i64,
}

/// The epoch of a position: 0 for the start, and null if the feed has not reached it.
macro_rules! epoch_of {
    ($position:literal) => {
        concat!(
            "CASE WHEN ",
            $position,
            " <= h.last_position THEN coalesce((SELECT epoch FROM epochs WHERE after_position < ",
            $position,
            " ORDER BY after_position DESC LIMIT 1), 0) END"
        )
    };
}

impl Store {
    pub async fn feed(&self, after: Cursor, limit: usize) -> Result<FeedPage, Error> {
        self.queued(Queue::Feed, async {
            let mut after = after;
            loop {
                let rows = self.readers.fetch(page(after, limit)).await?;
                let first = rows.first().ok_or_else(|| Error::fault("the feed has no head"))?;
                if first.get::<Option<i64>>("epoch_of_read")? != Some(after.read.epoch) {
                    return Err(Error::StaleCursor);
                }
                if first.get::<Option<i64>>("epoch_of_end")? == Some(after.end.epoch) {
                    return FeedPage::of(&rows, after).await;
                }
                // All that the reader has is still true, but a game may have gone back to a position
                // that it has passed. Sending games again does no harm.
                after = Cursor::default();
            }
        })
        .await
    }
}

/// One statement, so that no change can fall between the games, the deletions and the epochs.
fn page(after: Cursor, limit: usize) -> Statement {
    #[rustfmt::skip]
    let query = select_games!(concat!(
        ", page.position, page.id AS listed, h.last_position, ",
        epoch_of!("page.position"), " AS epoch, ",
        epoch_of!("h.last_position"), " AS epoch_of_last, ",
        epoch_of!("$1"), " AS epoch_of_read, ",
        epoch_of!("$2"), " AS epoch_of_end
        FROM feed_head h LEFT JOIN (
            SELECT position, id FROM games WHERE position > $1
            UNION ALL SELECT position, id FROM deleted WHERE position > $1
            ORDER BY position LIMIT $3
        ) page ON TRUE LEFT JOIN games g ON g.id = page.id ORDER BY page.position"
    ));
    sql!(query, after.read.position, after.end.position, limit)
}

/// Begins a transaction, takes `positions` more, and gives the stored format. Its row lock also puts
/// all replicas' writes in order.
pub(super) fn advance(database: &Database, positions: usize) -> Statement {
    let begin = sql!("BEGIN; UPDATE feed_head SET last_position = last_position + ");
    // With an argument it is parsed only once, but PostgreSQL would need another round trip for BEGIN.
    let advance = if database.is_sqlite {
        begin.push_with("", positions)
    } else {
        begin.push(&positions.to_string())
    };
    advance.push(" RETURNING format")
}

/// Begins a new epoch with the `positions` that this transaction has taken.
pub(super) fn begin_epoch(positions: usize) -> Statement {
    sql!(
        "INSERT INTO epochs SELECT last_position - $1, $2 FROM feed_head WHERE TRUE
         ON CONFLICT (after_position) DO UPDATE SET epoch = $2",
        positions,
        fastrand::i64(1..),
    )
}

impl FeedPage {
    async fn of(rows: &[AnyRow], mut cursor: Cursor) -> Result<Self, Error> {
        let mut games = Vec::new();
        let mut deleted = Vec::new();
        for row in rows {
            let Some(position) = row.get("position")? else { break };
            cursor.read = Mark { position, epoch: row.get("epoch")? };
            cursor.end =
                Mark { position: row.get("last_position")?, epoch: row.get("epoch_of_last")? };
            match GameRow::of(row)? {
                Some(game) => games.push(game),
                None => deleted.push(row.get("listed")?),
            }
        }
        Ok(Self { games: Games::replay(games).await?, deleted, cursor })
    }
}

impl Cursor {
    /// `None` if it is not in the form of one.
    pub fn parse(text: &str) -> Option<Self> {
        let number = |hex| i64::from_str_radix(hex, 16).ok().filter(|&number| number >= 0);
        let numbers: Vec<_> = text.split('.').map(number).collect::<Option<_>>()?;
        let [a, b, c, d] = numbers[..] else { return None };
        Some(Self { read: Mark { position: a, epoch: b }, end: Mark { position: c, epoch: d } })
    }
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { read, end } = self;
        write!(f, "{:x}.{:x}.{:x}.{:x}", read.position, read.epoch, end.position, end.epoch)
    }
}
