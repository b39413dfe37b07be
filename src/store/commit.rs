//! Turns games before and after a change into what must be written.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::Timestamp;

use super::game::Stamp;
use super::lanes::{occupy, vacate};
use super::record::Record;
use super::statement::{Columns, Statement, sql};
use super::{
    Attempt, Credential, Error, Games, Head, Id, IdempotencyKey, PartyId, Store, StoredGame,
};
use crate::engine::Label;
use crate::engine::live::{Lane, Lanes, LiveGame, Party};

/// All of it is written, or none.
pub struct Commit {
    pub(super) now: Timestamp,
    by: Option<Credential>,
    /// The games as they will be stored.
    games: Vec<Arc<StoredGame>>,
    /// Run first. Each gives no row if its key is taken.
    pub(super) new_games: Vec<Statement>,
    pub(super) claims: Vec<Claim>,
    pub(super) changes: Vec<ChangeRow>,
    pub(super) updates: Vec<Statement>,
    /// Run last. Each gives no row if another commit got in first.
    pub(super) guards: Vec<Statement>,
    /// It removes something that must not linger in SQLite's log.
    pub(super) erases: bool,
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
    pub stamp: Stamp,
    pub record: String,
    pub idempotency_key: Option<IdempotencyKey>,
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
    /// It is done once it is on disk.
    pub async fn commit(&self, mut commit: Commit) -> Result<Attempt, Error> {
        if commit.claims.is_empty() && commit.updates.is_empty() {
            return Ok(Attempt::Done(()));
        }
        // Of a whole party, only the latest game is likely to be wanted again.
        let latest = std::mem::take(&mut commit.games).pop();
        let attempt = self.writer.commit(commit).await?;
        if let (Attempt::Done(()), Some(stored)) = (attempt, latest) {
            self.recent.keep(stored);
        }
        Ok(attempt)
    }

    /// A commit that files a game in the second of `played_at`, after any others of that second.
    pub async fn past_game(
        &self,
        by: Credential,
        played_at: Timestamp,
        game: LiveGame,
    ) -> Result<Commit, Error> {
        let second = played_at.as_second() * 1_000_000;
        // A party keeps the key of its first game, even once that is deleted.
        let query = sql!(
            "SELECT (SELECT max(opened) FROM games WHERE opened >= $1 AND opened < $2) AS game,
                    (SELECT max(party) FROM games WHERE party >= $1 AND party < $2) AS party",
            second,
            second + 1_000_000,
        );
        let mut last = None::<i64>;
        for row in self.readers.fetch(query).await? {
            last = Ord::max(row.get("game")?, row.get("party")?);
        }
        let mut commit = Commit::new(Some(by));
        commit.create(last.map_or(second, |last| last + 1), None, game)?;
        Ok(commit)
    }
}

impl Commit {
    pub fn new(by: Option<Credential>) -> Self {
        let now = Timestamp::now();
        Self {
            now: Timestamp::from_microsecond(now.as_microsecond()).unwrap_or(now),
            by,
            games: Vec::new(),
            new_games: Vec::new(),
            claims: Vec::new(),
            changes: Vec::new(),
            updates: Vec::new(),
            guards: Vec::new(),
            erases: false,
        }
    }

    /// One that changes no game.
    pub(super) fn of(updates: impl IntoIterator<Item = Statement>) -> Self {
        Self { updates: updates.into_iter().collect(), ..Self::new(None) }
    }

    /// The game with this id, as it will be stored.
    pub fn game(&self, id: &str) -> Option<Arc<StoredGame>> {
        self.games.iter().find(|stored| stored.game.id() == id).cloned()
    }

    /// Replaces a game that was read with what it has become.
    pub fn save_game(&mut self, old: &StoredGame, game: LiveGame) -> Result<(), Error> {
        self.update(old, &Derived::of(&old.game), game)
    }

    /// Replaces a party's games that were read with what they have become, and adds any new one.
    pub fn save_party(&mut self, old: &Games, party: Party) -> Result<(), Error> {
        for game in party.into_games() {
            match old.get(game.id()) {
                Some(stored) if stored.game.version() == game.version() => self.rely_on(stored),
                Some(stored) => self.save_game(stored, game)?,
                None => {
                    let sibling = old.readable.first().map(Arc::as_ref);
                    self.create(self.now.as_microsecond(), sibling, game)?;
                }
            }
        }
        Ok(())
    }

    pub fn delete(&mut self, head: &Head) {
        self.claims.push(Claim { game: head.key, from: head.version, to: head.version + 1 });
        self.detach_records(head);
        self.updates.extend([
            sql!("INSERT INTO deleted SELECT position, id FROM games WHERE opened = $1", head.key),
            vacate(head.key, None),
            sql!("DELETE FROM games WHERE opened = $1", head.key),
        ]);
        self.erases = true;
    }

    /// One change to one game and nothing else, as nearly every ball is. These share statements.
    pub(super) fn is_plain(&self) -> bool {
        self.changes.len() == 1
            && self.new_games.len() + self.updates.len() + self.guards.len() == 0
    }

    /// The game does not change, but what is written may follow from it.
    fn rely_on(&mut self, stored: &Arc<StoredGame>) {
        let query = "SELECT 1 FROM games WHERE opened = $1 AND version = $2";
        self.guards.push(sql!(query, stored.key, stored.game.version()));
        self.games.push(stored.clone());
    }

    /// `sibling` is any other game of its party.
    fn create(
        &mut self,
        key: i64,
        sibling: Option<&StoredGame>,
        game: LiveGame,
    ) -> Result<(), Error> {
        let (party, token) = match sibling {
            Some(sibling) => (sibling.party, sibling.token.clone()),
            None => (PartyId(key), Id::random()?.as_str().into()),
        };
        self.new_games.push(sql!(
            "INSERT INTO games (opened, id, party_token, party, version, is_finished)
             VALUES ($1, $2, $3, $4, 0, 0) ON CONFLICT DO NOTHING RETURNING 1",
            key,
            game.id(),
            token.as_str(),
            party,
        ));
        self.append(StoredGame { key, party, token, game, stamps: Vec::new() }, &Derived::default())
    }

    /// `derived` is what is stored about `old`.
    pub(super) fn update(
        &mut self,
        old: &StoredGame,
        derived: &Derived,
        game: LiveGame,
    ) -> Result<(), Error> {
        for version in game.versions_that_differ_from(&old.game) {
            self.updates.push(rewrite(old.key, &game, version)?);
            self.erases = true;
        }
        self.append(
            StoredGame { game, token: old.token.clone(), stamps: old.stamps.clone(), ..*old },
            derived,
        )
    }

    /// Adds the versions that have no stamp yet, and so have not been stored.
    fn append(&mut self, mut stored: StoredGame, derived: &Derived) -> Result<(), Error> {
        let (game, stamp) = (stored.key, Stamp { at: self.now, by: self.by });
        let from = stored.stamps.len();
        let to = stored.game.version();
        if to > from {
            self.claims.push(Claim { game, from, to });
        }
        for version in from + 1..=to {
            let record = Record::json(&stored.game, version)?;
            self.changes.push(ChangeRow { game, version, stamp, record, idempotency_key: None });
            stored.stamps.push(stamp);
        }
        self.derive(&stored, derived);
        self.games.push(Arc::new(stored));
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
            self.updates.push(vacate(key, before.held_lanes.zip(after.held_lanes)));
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
}

/// Replaces the stored record of one version of the game at `key`.
pub(super) fn rewrite(key: i64, game: &LiveGame, version: usize) -> Result<Statement, Error> {
    let update = "UPDATE changes SET record_json = $3 WHERE game = $1 AND version = $2";
    Ok(sql!(update, key, version, Record::json(game, version)?.as_str()))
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
