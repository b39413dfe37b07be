//! One write transaction, and the statements that go in it.

use jiff::Timestamp;
use sqlx::{Any, Transaction};

use super::read::{self, LATEST};
use super::record::Record;
use super::{Error, Head, Idempotency, Store, StoredGame, lanes, new_secret};
use crate::engine::live::{Change, Label, LiveGame, MAX_CHANGES, Opening};

/// Rolled back unless it is committed.
pub struct Session<'a> {
    sql: Transaction<'static, Any>,
    idempotency: Option<&'a Idempotency>,
}

pub enum Found {
    Game(StoredGame),
    Repeat(StoredGame),
}

impl<'a> Session<'a> {
    pub async fn begin(store: &Store, idempotency: Option<&'a Idempotency>) -> Result<Self, Error> {
        Ok(Self { sql: store.writes.begin().await?, idempotency })
    }

    /// Raising the version comes first. It queues the game's writers on both databases, and a
    /// SQLite transaction that read before it wrote could fail.
    pub async fn lock(&mut self, game: Option<Head>) -> Result<Found, Error> {
        let key = game.map(|head| head.key);
        sqlx::query("UPDATE games SET version = version + 1 WHERE opened = $1")
            .bind(key)
            .execute(&mut *self.sql)
            .await?;
        if let Some(first_answer) = self.first_answer().await? {
            return Ok(Found::Repeat(first_answer));
        }
        let latest = Head { key: key.ok_or(Error::NoSuchGame)?, version: LATEST };
        read::load(&mut *self.sql, latest).await.map(Found::Game)
    }

    pub async fn insert(&mut self, opening: Opening, token: String) -> Result<StoredGame, Error> {
        let (id, mut key) = (new_secret()?, Timestamp::now().as_microsecond());
        let insert = |key| {
            let sql = "INSERT INTO games (opened, id, token, version, lane, finished, ref)
                       VALUES ($1, $2, $3, 1, $4, 0, $5) ON CONFLICT (opened) DO NOTHING";
            let (lane, reference) =
                (opening.lane.map(lanes::number), opening.reference.as_ref().map(Label::as_str));
            sqlx::query(sql).bind(key).bind(&id).bind(&token).bind(lane).bind(reference)
        };
        while insert(key).execute(&mut *self.sql).await?.rows_affected() == 0 {
            key += 1;
        }
        if let Some(lane) = opening.lane {
            lanes::occupy(&mut self.sql, lane, key).await?;
        }
        let time = self.record(Head { key, version: 1 }, key, Record::from(&opening)).await?;
        Ok(StoredGame { key, id, token, game: LiveGame::new(opening), times: vec![time] })
    }

    pub async fn append(&mut self, stored: &mut StoredGame, change: Change) -> Result<(), Error> {
        let listed =
            |game: &LiveGame| (game.lane().map(lanes::number), i64::from(game.is_finished()));
        let (before, record) = (listed(&stored.game), Record::from(&change));
        if let Change::Move(lane) = change {
            lanes::occupy(&mut self.sql, lane, stored.key).await?;
        }
        stored.game.apply(change);
        stored
            .times
            .push(self.record(stored.head(), Timestamp::now().as_microsecond(), record).await?);

        // Most changes leave these alone, and writing them would rewrite their indexes.
        let (lane, finished) = listed(&stored.game);
        if (lane, finished) != before {
            let update = sqlx::query("UPDATE games SET lane = $1, finished = $2 WHERE opened = $3");
            update.bind(lane).bind(finished).bind(stored.key).execute(&mut *self.sql).await?;
        }
        Ok(())
    }

    async fn record(&mut self, head: Head, at: i64, record: Record) -> Result<Timestamp, Error> {
        let json =
            serde_json::to_string(&record).map_err(|error| Error::Fault(error.to_string()))?;
        let insert =
            sqlx::query("INSERT INTO changes (game, version, at, record) VALUES ($1, $2, $3, $4)");
        insert
            .bind(head.key)
            .bind(head.version)
            .bind(at)
            .bind(json)
            .execute(&mut *self.sql)
            .await?;
        Timestamp::from_microsecond(at).map_err(|error| Error::Fault(error.to_string()))
    }

    pub async fn begin_sequel(
        &mut self,
        mut finished: StoredGame,
        opening: Opening,
    ) -> Result<StoredGame, Error> {
        if let Some(lane) = opening.lane {
            lanes::reserve(&mut self.sql, lane, finished.key).await?;
        }
        let next = self.insert(opening, finished.token.clone()).await?;
        self.append(&mut finished, Change::Next(next.id.clone())).await?;
        Ok(next)
    }

    pub async fn find_sequel(
        &mut self,
        finished: &StoredGame,
        id: &str,
    ) -> Result<StoredGame, Error> {
        // Nothing changes after all, so the version goes back.
        let lower = sqlx::query("UPDATE games SET version = version - 1 WHERE opened = $1");
        lower.bind(finished.key).execute(&mut *self.sql).await?;
        let find = sqlx::query_scalar("SELECT opened FROM games WHERE id = $1").bind(id);
        let key = find.fetch_optional(&mut *self.sql).await?.ok_or(Error::NextGameDeleted)?;
        // Asking again is no change, so the limit on changes does not bound its receipts.
        let count = sqlx::query_scalar("SELECT count(*) FROM receipts WHERE game = $1").bind(key);
        let receipts: i64 = count.fetch_one(&mut *self.sql).await?;
        self.idempotency = self.idempotency.filter(|_| receipts < MAX_CHANGES as i64);
        read::load(&mut *self.sql, Head { key, version: LATEST }).await
    }

    pub async fn erase(mut self, stored: &StoredGame) -> Result<(), Error> {
        // By a lane's id, a repeat would otherwise erase the next game on the lane.
        if !self.keep_receipt(None).await? {
            return Err(Error::NoSuchGame);
        }
        sqlx::query("DELETE FROM receipts WHERE scope = $1")
            .bind(&stored.id)
            .execute(&mut *self.sql)
            .await?;
        sqlx::query("DELETE FROM games WHERE opened = $1")
            .bind(stored.key)
            .execute(&mut *self.sql)
            .await?;
        Ok(self.sql.commit().await?)
    }

    pub async fn commit(mut self, answer: StoredGame) -> Result<StoredGame, Error> {
        if !self.keep_receipt(Some(answer.head())).await? {
            return self.first_answer().await?.ok_or(Error::NoSuchGame);
        }
        self.sql.commit().await?;
        Ok(answer)
    }

    /// False if another request with the same key got in first.
    async fn keep_receipt(&mut self, answer: Option<Head>) -> Result<bool, Error> {
        let Some(Idempotency { scope, key, fingerprint }) = self.idempotency else {
            return Ok(true);
        };
        let sql = "INSERT INTO receipts (scope, name, fingerprint, game, version)
                   VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING";
        let insert = sqlx::query(sql).bind(scope).bind(key).bind(fingerprint);
        let insert =
            insert.bind(answer.map(|head| head.key)).bind(answer.map_or(0, |head| head.version));
        Ok(insert.execute(&mut *self.sql).await?.rows_affected() == 1)
    }

    pub async fn first_answer(&mut self) -> Result<Option<StoredGame>, Error> {
        let Some(request) = self.idempotency else { return Ok(None) };
        // Version 0.1.0 kept a key's quotes, so it may have stored the key in both forms.
        let find = sqlx::query_as(
            r#"SELECT fingerprint, game, version FROM receipts
               WHERE scope = $1 AND name IN ($2, '"' || $2 || '"') ORDER BY fingerprint = $3 DESC"#,
        );
        let find = find.bind(&request.scope).bind(&request.key).bind(&request.fingerprint);
        let receipt: Option<(String, _, _)> = find.fetch_optional(&mut *self.sql).await?;
        match receipt {
            None => Ok(None),
            Some((fingerprint, ..)) if fingerprint != request.fingerprint => Err(Error::KeyReused),
            Some((_, None, _)) => Err(Error::NoSuchGame),
            Some((_, Some(key), version)) => {
                read::load(&mut *self.sql, Head { key, version }).await.map(Some)
            }
        }
    }
}
