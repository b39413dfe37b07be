//! Turns games before and after a change into what must be written.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::receipt::outlive;
use super::record::Record;
use super::statement::{Statement, sql};
use super::{Error, Id, Receipt, Store, StoredGame};
use crate::engine::Label;
use crate::engine::live::{Lane, Lanes, LiveGame};

/// All of it is written, or none.
#[derive(Default)]
pub struct Commit {
    /// Each gives no row if its key is taken.
    pub new_games: Vec<Statement>,
    pub claims: Vec<Claim>,
    pub changes: Vec<ChangeRow>,
    pub updates: Vec<Statement>,
    /// Run last. Each gives no row if another commit got its lane or its receipt first.
    pub guards: Vec<Statement>,
    /// It removes something that must not linger in SQLite's log.
    pub erases: bool,
}

/// Takes a game from the version that was read to a later one.
pub struct Claim {
    pub game: i64,
    pub from: usize,
    pub to: usize,
}

pub struct ChangeRow {
    pub game: i64,
    pub version: usize,
    pub at: Timestamp,
    pub record: String,
    pub receipt: Option<Receipt>,
}

/// What is stored about a game beside its changes, so that it can be found.
#[derive(Default, PartialEq)]
pub struct Derived<'a> {
    lane: Option<Lane>,
    is_finished: bool,
    reference: Option<&'a Label>,
    held_lanes: Option<Lanes>,
    /// Each with whether a player has it now.
    references: BTreeMap<&'a Label, bool>,
}

impl Store {
    /// Replaces the games that were read, `before`, with `after`. A game that is only in one of
    /// them is made or deleted. `receipt` is kept with the game whose id is `answer`.
    ///
    /// Gives the games as they are stored now, or `None` if another commit got in first.
    pub async fn commit(
        &self,
        before: &[StoredGame],
        after: Vec<LiveGame>,
        receipt: Option<Receipt>,
        answer: Option<&str>,
    ) -> Result<Option<Vec<StoredGame>>, Error> {
        let now =
            Timestamp::from_microsecond(Timestamp::now().as_microsecond()).map_err(Error::fault)?;
        let old = |id: &str| before.iter().find(|stored| stored.game.id() == id);
        let mut commit = Commit::default();
        for stored in
            before.iter().filter(|old| after.iter().all(|game| game.id() != old.game.id()))
        {
            commit.delete(stored, now);
        }
        let mut saved = Vec::with_capacity(after.len());
        for game in after {
            saved.push(match old(game.id()) {
                Some(stored) => commit.update(stored, &Derived::of(&stored.game), game, now)?,
                None => commit.create(game.previous_game().and_then(old), game, now)?,
            });
        }
        if let Some(receipt) = receipt {
            commit.keep(receipt, saved.iter().find(|stored| Some(stored.game.id()) == answer), now);
        }
        let is_empty = commit.claims.is_empty() && commit.updates.is_empty();
        if !is_empty && !self.writer.commit(commit).await? {
            return Ok(None);
        }
        saved.iter().for_each(|stored| self.recent.keep(stored.clone()));
        Ok(Some(saved))
    }
}

impl Commit {
    pub fn of(update: Statement) -> Self {
        Self { updates: vec![update], ..Self::default() }
    }

    /// One change to one game and nothing else, as nearly every ball is. These share statements.
    pub fn is_plain(&self) -> bool {
        self.changes.len() == 1
            && self.new_games.len() + self.updates.len() + self.guards.len() == 0
    }

    fn create(
        &mut self,
        previous: Option<&StoredGame>,
        game: LiveGame,
        now: Timestamp,
    ) -> Result<StoredGame, Error> {
        let key = now.as_microsecond();
        let (party, token) = match previous {
            Some(previous) => (previous.party, previous.token.clone()),
            None => (key, Id::random()?.as_str().into()),
        };
        self.new_games.push(sql!(
            "INSERT INTO games (opened, id, token, party, version, is_finished) VALUES ($1, $2, $3, $4, 0, 0)
             ON CONFLICT DO NOTHING RETURNING 1",
            key,
            game.id(),
            token.as_str(),
            party,
        ));
        let mut created = StoredGame { key, party, token, game, times: Vec::new() };
        self.append(&mut created, now)?;
        self.derive(&created, &Derived::default());
        Ok(created)
    }

    /// `derived` is what is stored about `old`.
    pub fn update(
        &mut self,
        old: &StoredGame,
        derived: &Derived,
        game: LiveGame,
        now: Timestamp,
    ) -> Result<StoredGame, Error> {
        for version in game.versions_that_differ_from(&old.game) {
            let rewrite = "UPDATE changes SET record = $3 WHERE game = $1 AND version = $2";
            self.updates.push(sql!(
                rewrite,
                old.key,
                version,
                Record::json(&game, version)?.as_str()
            ));
            self.erases = true;
        }
        let mut updated =
            StoredGame { game, token: old.token.clone(), times: old.times.clone(), ..*old };
        self.append(&mut updated, now)?;
        self.derive(&updated, derived);
        Ok(updated)
    }

    fn delete(&mut self, stored: &StoredGame, now: Timestamp) {
        let key = stored.key;
        let version = stored.game.version();
        self.claims.push(Claim { game: key, from: version, to: version + 1 });
        self.updates.extend(outlive(key, now));
        self.updates.extend([
            sql!("INSERT INTO deleted SELECT changed, id FROM games WHERE opened = $1", key),
            vacate(key, None),
            sql!("DELETE FROM games WHERE opened = $1", key),
        ]);
        self.erases = true;
    }

    /// Adds the versions that have no time yet, and so have not been stored.
    fn append(&mut self, stored: &mut StoredGame, at: Timestamp) -> Result<(), Error> {
        let from = stored.times.len();
        let to = stored.game.version();
        if to > from {
            self.claims.push(Claim { game: stored.key, from, to });
        }
        for version in from + 1..=to {
            let record = Record::json(&stored.game, version)?;
            self.changes.push(ChangeRow { game: stored.key, version, at, record, receipt: None });
            stored.times.push(at);
        }
        Ok(())
    }

    fn derive(&mut self, stored: &StoredGame, before: &Derived) {
        let key = stored.key;
        let after = Derived::of(&stored.game);
        if (after.lane, after.is_finished, after.reference)
            != (before.lane, before.is_finished, before.reference)
        {
            self.updates.push(sql!(
                "UPDATE games SET lane = $2, is_finished = $3, ref = $4 WHERE opened = $1",
                key,
                after.lane,
                after.is_finished,
                after.reference.map(Label::as_str),
            ));
        }
        if after.held_lanes != before.held_lanes {
            self.updates.push(vacate(key, after.held_lanes.map(Lanes::first)));
            let lanes = after.held_lanes.into_iter().flat_map(Lanes::iter);
            self.guards.extend(lanes.map(|lane| occupy(lane, stored)));
        }
        if after.references != before.references {
            self.updates.push(sql!("DELETE FROM refs WHERE game = $1", key));
            self.updates.extend(after.references.iter().map(|(reference, &is_player)| {
                sql!("INSERT INTO refs VALUES ($1, $2, $3)", reference.as_str(), key, is_player)
            }));
        }
    }

    fn keep(&mut self, receipt: Receipt, answer: Option<&StoredGame>, now: Timestamp) {
        match answer {
            Some(answer) if self.is_plain() && self.changes[0].game == answer.key => {
                self.changes[0].receipt = Some(receipt)
            }
            Some(answer) if self.claims.is_empty() => {
                self.updates.push(receipt.insert_if_room(answer, now));
            }
            _ => {
                let answer = answer.map(|answer| (answer.key, answer.game.version()));
                self.guards.push(receipt.insert(answer, now));
            }
        }
    }
}

impl<'a> Derived<'a> {
    fn of(game: &'a LiveGame) -> Self {
        let ever = game.references_ever().map(|reference| (reference, false));
        let now = game.players().iter().filter_map(|player| player.entrant.reference.as_ref());
        Self {
            lane: game.lanes().map(Lanes::first),
            is_finished: game.is_finished(),
            reference: game.reference(),
            held_lanes: game.held_lanes(),
            references: ever.chain(now.map(|reference| (reference, true))).collect(),
        }
    }
}

fn vacate(game: i64, moved_to: Option<Lane>) -> Statement {
    sql!(
        "UPDATE lanes SET game = NULL, party = NULL, moved_to = $2 WHERE game = $1",
        game,
        moved_to
    )
}

fn occupy(lane: Lane, stored: &StoredGame) -> Statement {
    sql!(
        "INSERT INTO lanes (lane, game, party) VALUES ($1, $2, $3) ON CONFLICT (lane)
         DO UPDATE SET game = $2, party = $3, moved_to = NULL WHERE lanes.game IS NULL RETURNING 1",
        lane,
        stored.key,
        stored.party,
    )
}
