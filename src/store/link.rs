//! What the id in a path stands for.

use std::collections::HashMap;

use sqlx::Row;
use sqlx::any::AnyRow;

use super::lanes::lane_at;
use super::statement::sql;
use super::{Error, Id, Queue, Receipt, Store, StoredGame, in_time};
use crate::engine::live::Lane;

/// An id's meaning at one moment, found without replaying anything.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Link {
    /// If it is a lane's id.
    pub lane: Option<Lane>,
    /// `None` for a vacant lane.
    pub head: Option<Head>,
    /// Where a vacant lane's last game went, if it was moved.
    pub moved_to: Option<Lane>,
}

/// Names one version of one game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Head {
    pub id: String,
    pub version: usize,
    /// The same for all of a party's games.
    pub party: i64,
}

/// All that a request needs to know, as of one moment.
pub struct Found {
    pub link: Link,
    /// `None` for a vacant lane.
    pub party_token: Option<String>,
    /// The id's own, and those of the lanes that the party is on.
    lane_tokens: Vec<String>,
    /// The game's key, and the time of its latest change.
    latest: Option<(i64, i64)>,
    answered: Option<Answered>,
}

/// The game as a request was first answered with it, or `None` if it has been deleted.
pub struct FirstAnswer(pub Option<StoredGame>);

/// A receipt as it is stored.
struct Answered {
    is_same_request: bool,
    /// `None` if it has been deleted.
    game: Option<i64>,
    version: usize,
}

impl Store {
    /// In one statement. The caller has its turn in a queue.
    pub async fn find(&self, id: &Id, receipt: Option<Receipt>) -> Result<Found, Error> {
        // Without the casts, SQLite plans the statement again on each run, at ten times the cost.
        let query = sql!(
            "SELECT g.lane, g.moved_to, g.id, g.version, g.party, g.opened, latest.at, g.token,
                g.lane_token, (SELECT string_agg(token, ' ') FROM lanes WHERE party = g.party),
                coalesce(c.fingerprint, r.fingerprint), coalesce(c.game, r.game), coalesce(c.version, r.version)
            FROM links g
            LEFT JOIN changes latest ON latest.game = g.opened AND latest.version = g.version
            LEFT JOIN changes c ON c.receipt = CAST($2 AS BIGINT)
            LEFT JOIN receipts r ON r.receipt = CAST($2 AS BIGINT)
            WHERE g.link = CAST($1 AS TEXT)",
            id.as_str(),
            receipt.map(|receipt| receipt.key),
        );
        let rows = self.readers.fetch(query).await?;
        let row = rows.first().ok_or(Error::NoSuchGame)?;
        let key: Option<i64> = row.try_get(5)?;
        let at: Option<i64> = row.try_get(6)?;
        let listed: [Option<String>; 2] = [row.try_get(8)?, row.try_get(9)?];
        let lane_tokens = listed.iter().flatten().flat_map(|listed| listed.split(' '));
        Ok(Found {
            link: Link::of(row)?,
            party_token: row.try_get(7)?,
            lane_tokens: lane_tokens.map(String::from).collect(),
            latest: key.zip(Some(at.unwrap_or_default())),
            answered: Answered::at(row, 10, receipt)?,
        })
    }

    /// The same for a request that only reads, and needs no more than this.
    pub async fn look_up(&self, id: &Id) -> Result<Found, Error> {
        self.queued(Queue::Reads(id.clone()), self.find(id, None)).await
    }

    /// The game that was `found`, or `None` for a vacant lane.
    pub async fn game(&self, found: &Found) -> Result<Option<StoredGame>, Error> {
        let Some((head, (key, at))) = found.link.head.as_ref().zip(found.latest) else {
            return Ok(None);
        };
        if let Some(stored) = self.recent.get(key, head.version, at) {
            return Ok(Some(stored));
        }
        let stored = self.load(key, head.version).await?.ok_or(Error::NoSuchGame)?;
        self.recent.keep(stored.clone());
        Ok(Some(stored))
    }

    /// Finds the game for a request that only reads. `respond` runs within the request's turn.
    pub async fn read<T, E: From<Error>>(
        &self,
        id: &Id,
        respond: impl Fn(&Found, Option<StoredGame>) -> Result<T, E>,
    ) -> Result<T, E> {
        let attempt = || async {
            let found = self.find(id, None).await?;
            respond(&found, self.game(&found).await?).map(Some)
        };
        self.in_turn(Queue::Reads(id.clone()), attempt).await
    }

    /// Ids that stand for nothing are left out.
    pub async fn links(&self, ids: &[Id]) -> Result<HashMap<Id, Link>, Error> {
        // Always this many, by repeating some, so that there is one statement to prepare.
        const BATCH: usize = 32;
        let mut links = HashMap::new();
        for batch in ids.chunks(BATCH) {
            let ids = batch.iter().cycle().take(BATCH).map(|id| id.as_str().into());
            let query =
                sql!("SELECT lane, moved_to, id, version, party, link FROM links WHERE link IN ");
            for row in in_time(self.readers.fetch(query.push_rows([ids]))).await? {
                links.insert(Id::parse(row.try_get(5)?)?, Link::of(&row)?);
            }
        }
        Ok(links)
    }

    /// `None` unless this request is a repeat.
    pub async fn first_answer(&self, found: &Found) -> Result<Option<FirstAnswer>, Error> {
        self.replay_answer(found.answered.as_ref()).await
    }

    /// The same for a request that opens a game.
    pub async fn first_opening(
        &self,
        receipt: Option<Receipt>,
    ) -> Result<Option<FirstAnswer>, Error> {
        let Some(receipt) = receipt else { return Ok(None) };
        let query =
            sql!("SELECT fingerprint, game, version FROM receipts WHERE receipt = $1", receipt.key);
        let Some(row) = self.readers.fetch(query).await?.pop() else { return Ok(None) };
        self.replay_answer(Answered::at(&row, 0, Some(receipt))?.as_ref()).await
    }

    async fn replay_answer(
        &self,
        answered: Option<&Answered>,
    ) -> Result<Option<FirstAnswer>, Error> {
        let Some(&Answered { is_same_request, game, version }) = answered else { return Ok(None) };
        if !is_same_request {
            return Err(Error::KeyReused);
        }
        let Some(key) = game else { return Ok(Some(FirstAnswer(None))) };
        Ok(Some(FirstAnswer(self.load(key, version).await?)))
    }
}

impl Found {
    /// Those that may change the game.
    pub fn tokens(&self) -> impl Iterator<Item = &String> {
        self.party_token.iter().chain(&self.lane_tokens)
    }
}

impl Link {
    /// From the first five columns.
    fn of(row: &AnyRow) -> Result<Self, Error> {
        let head = match row.try_get(2)? {
            Some(id) => Some(Head { id, version: version_at(row, 3)?, party: row.try_get(4)? }),
            None => None,
        };
        Ok(Self { lane: lane_at(row, 0)?, moved_to: lane_at(row, 1)?, head })
    }
}

impl Answered {
    fn at(row: &AnyRow, column: usize, sent: Option<Receipt>) -> Result<Option<Self>, Error> {
        let Some(fingerprint) = row.try_get::<Option<i64>, _>(column)? else { return Ok(None) };
        Ok(Some(Self {
            is_same_request: sent.is_some_and(|sent| sent.fingerprint == fingerprint),
            game: row.try_get(column + 1)?,
            version: version_at(row, column + 2)?,
        }))
    }
}

fn version_at(row: &AnyRow, column: usize) -> Result<usize, Error> {
    row.try_get::<i64, _>(column)?.try_into().map_err(Error::fault)
}
