//! What the id in a path stands for.

use std::collections::HashMap;

use sqlx::Row;
use sqlx::any::AnyRow;

use super::game::{EXTRA, GameRow, select_games};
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
    /// Those that may change the game: its own, and those of the lanes that its party is on.
    pub tokens: Vec<String>,
    row: Option<GameRow>,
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
        let query = sql!(
            select_games!(
                ", g.lane, g.moved_to, g.id, g.version, g.party, r.fingerprint, r.game, r.version,
                g.lane_token, (SELECT string_agg(token, ' ') FROM lanes WHERE party = g.party)
                FROM links g LEFT JOIN (
                    SELECT fingerprint, game, version FROM changes WHERE receipt = $2
                    UNION ALL SELECT fingerprint, game, version FROM receipts WHERE receipt = $2
                ) r ON TRUE WHERE g.link = $1"
            ),
            id.as_str(),
            receipt.map(|receipt| receipt.key),
        );
        let rows = self.readers.fetch(query).await?;
        let row = rows.first().ok_or(Error::NoSuchGame)?;
        let game = GameRow::of(row)?;
        let mut tokens = Vec::from_iter(game.as_ref().map(|game| game.token.clone()));
        for column in [EXTRA + 8, EXTRA + 9] {
            let listed: Option<String> = row.try_get(column)?;
            tokens.extend(listed.iter().flat_map(|listed| listed.split(' ')).map(String::from));
        }
        let answered = Answered::at(row, EXTRA + 5, receipt)?;
        Ok(Found { link: Link::at(row, EXTRA)?, tokens, row: game, answered })
    }

    /// For a request that only reads. `then` runs within its turn, so it is the place to replay.
    pub async fn read<T, E: From<Error>>(
        &self,
        id: &Id,
        then: impl Fn(Found) -> Result<T, E>,
    ) -> Result<T, E> {
        self.in_turn(Queue::Reads(id.clone()), || async {
            then(self.find(id, None).await?).map(Some)
        })
        .await
    }

    pub async fn link(&self, id: &Id) -> Result<Link, Error> {
        let query = sql!(
            "SELECT lane, moved_to, id, version, party FROM links WHERE link = $1",
            id.as_str()
        );
        let rows = self.queued(Queue::Reads(id.clone()), self.readers.fetch(query)).await?;
        Link::at(rows.first().ok_or(Error::NoSuchGame)?, 0)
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
                links.insert(Id::parse(row.try_get(5)?)?, Link::at(&row, 0)?);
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
        let query = sql!(select_games!("FROM games g WHERE g.opened = $1"), game);
        let row = GameRow::all(&self.readers.fetch(query).await?)?.pop();
        Ok(Some(FirstAnswer(row.map(|row| row.replay_to(version)).transpose()?)))
    }
}

impl Found {
    /// `None` for a vacant lane.
    pub fn party_token(&self) -> Option<&str> {
        self.row.as_ref().map(|row| &*row.token)
    }

    /// `None` for a vacant lane.
    pub fn replay(&self) -> Result<Option<StoredGame>, Error> {
        self.row.as_ref().map(GameRow::replay).transpose()
    }
}

impl Link {
    fn at(row: &AnyRow, column: usize) -> Result<Self, Error> {
        let head = match row.try_get(column + 2)? {
            Some(id) => Some(Head {
                id,
                version: version_at(row, column + 3)?,
                party: row.try_get(column + 4)?,
            }),
            None => None,
        };
        Ok(Self { lane: lane_at(row, column)?, moved_to: lane_at(row, column + 1)?, head })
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
