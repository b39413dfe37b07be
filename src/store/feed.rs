//! Games in the order in which they changed, and cursors that notice a restore.

use std::fmt;

use sqlx::any::AnyRow;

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
    /// Where the feed ended at the time. A game that had moved on to a later place was not read.
    end: Mark,
}

/// A place in the feed. Its epoch tells it from one that has the same number after a restore.
#[derive(Clone, Copy, Default)]
struct Mark {
    place: i64,
    epoch: i64,
}

/// The epoch of a place: 0 for the start, and null if the feed has not reached it.
macro_rules! epoch_of {
    ($place:literal) => {
        concat!(
            "CASE WHEN ",
            $place,
            " <= h.last_place THEN coalesce((SELECT epoch FROM epochs WHERE after_place < ",
            $place,
            " ORDER BY after_place DESC LIMIT 1), 0) END"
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
                // All that the reader has is still true, but a game may have gone back to a place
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
        ", page.place, page.id AS listed, h.last_place, ",
        epoch_of!("page.place"), " AS epoch, ",
        epoch_of!("h.last_place"), " AS epoch_of_last, ",
        epoch_of!("$1"), " AS epoch_of_read, ",
        epoch_of!("$2"), " AS epoch_of_end
        FROM feed_head h LEFT JOIN (
            SELECT place, id FROM games WHERE place > $1
            UNION ALL SELECT place, id FROM deleted WHERE place > $1
            ORDER BY place LIMIT $3
        ) page ON TRUE LEFT JOIN games g ON g.id = page.id ORDER BY page.place"
    ));
    sql!(query, after.read.place, after.end.place, limit)
}

/// Takes `places` more, and gives the stored format. Its row lock also puts all replicas' writes in order.
pub(super) fn advance(places: usize) -> String {
    format!("UPDATE feed_head SET last_place = last_place + {places} RETURNING format")
}

/// Begins a new epoch with the `places` that this transaction has taken.
pub(super) fn begin_epoch(places: usize) -> Statement {
    sql!(
        "INSERT INTO epochs SELECT last_place - $1, $2 FROM feed_head WHERE TRUE
         ON CONFLICT (after_place) DO UPDATE SET epoch = $2",
        places,
        fastrand::i64(1..),
    )
}

impl FeedPage {
    async fn of(rows: &[AnyRow], mut cursor: Cursor) -> Result<Self, Error> {
        let mut games = Vec::new();
        let mut deleted = Vec::new();
        for row in rows {
            let Some(place) = row.get("place")? else { break };
            cursor.read = Mark { place, epoch: row.get("epoch")? };
            cursor.end = Mark { place: row.get("last_place")?, epoch: row.get("epoch_of_last")? };
            match GameRow::of(row)? {
                Some(game) => games.push(game),
                None => deleted.push(row.get("listed")?),
            }
        }
        Ok(Self { games: Games::replay(games).await?, deleted, cursor })
    }
}

impl Cursor {
    /// `None` if no release gave out such a text.
    pub fn parse(text: &str) -> Option<Self> {
        let number = |hex| i64::from_str_radix(hex, 16).ok().filter(|&number| number >= 0);
        let numbers: Vec<_> = text.split('.').map(number).collect::<Option<_>>()?;
        let mark = |place, epoch| Mark { place, epoch };
        match numbers[..] {
            [a, b, c, d] => Some(Self { read: mark(a, b), end: mark(c, d) }),
            // Release 0.2 gave out a bare place. No epoch is negative, so this is stale.
            [_] if text.parse::<i64>().is_ok() => {
                Some(Self { read: mark(0, -1), end: mark(0, -1) })
            }
            _ => None,
        }
    }
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { read, end } = self;
        write!(f, "{:x}.{:x}.{:x}.{:x}", read.place, read.epoch, end.place, end.epoch)
    }
}
