//! Reads a game that was stored in formats 1 to 4, which did not say who is who.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::engine::Label;
use crate::engine::live::{Carryover, Change, LiveGame, Opening, Totals};
use crate::store::StoredGame;
use crate::store::game::GameRow;
use crate::store::record::Record;

/// A game's place in its party's series, and a player's number in that game.
pub type RowId = (u8, usize);

pub struct OldGame {
    /// Every player is person 0, until [`Self::set_people`].
    pub stored: StoredGame,
    pub clues: Clues,
    /// The versions whose records today's format writes in another way.
    pub outdated: Vec<usize>,
}

/// What the old records say about who is who. Players are given by their numbers.
#[derive(Default)]
pub struct Clues {
    /// For each player, the row in which their unbroken run of games began.
    pub origins: Vec<RowId>,
    /// The first row of the person whom an erasure found them to be.
    pub pins: BTreeMap<usize, RowId>,
    /// Those whose ref was set by an edit, or was there from the start.
    pub have_had_refs: BTreeSet<usize>,
}

/// The records that have changed since.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OldRecord {
    Open(Map<String, Value>),
    Join(Map<String, Value>),
    /// All of the totals.
    Carry(OldTotals),
    CarryChanged(OldTotals),
    /// Each entry is a player's number, and then the first row of their person.
    ErasureOf(Vec<(usize, u8, usize)>),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OldTotals {
    /// Each entry is a player's origin, and then their total.
    players: Vec<(u8, usize, u32)>,
    teams: BTreeMap<String, u32>,
}

impl OldGame {
    /// `None` if it is damaged.
    pub fn read(row: &GameRow) -> Option<Self> {
        let (mut clues, mut outdated) = (Clues::default(), vec![1]);
        let stored = row.read(usize::MAX, |id, records: Vec<&RawValue>| {
            let (first, rest) = records.split_first()?;
            let (opening, carryover) = clues.opening(serde_json::from_str(first.get()).ok()?)?;
            let mut game = LiveGame::replay(id, opening, carryover, []);
            for record in rest {
                let change = match serde_json::from_str::<Record>(record.get()) {
                    Ok(record) => record.into_change()?,
                    Err(_) => {
                        outdated.push(game.version() + 1);
                        clues.change(serde_json::from_str(record.get()).ok()?, &game)?
                    }
                };
                clues.note(&change);
                game.apply(change);
            }
            Some(game)
        })?;
        Some(Self { stored, clues, outdated })
    }

    pub fn game(&self) -> &LiveGame {
        &self.stored.game
    }

    /// `person_of` is given each player's number.
    pub fn set_people(&mut self, person_of: impl Fn(usize) -> usize) {
        let mut people = (1..).map(person_of);
        let mut carryover = self.game().carryover_at_opening.clone();
        carryover.people = people.by_ref().take(carryover.people.len()).collect();
        let mut changes = self.game().changes.clone();
        for change in &mut changes {
            if let Change::Join { person, .. } = change {
                *person = people.next().unwrap_or_default();
            }
        }
        self.stored.game = replay(self.game(), carryover, changes);
    }
}

/// `game`, with the same opening.
pub fn replay(game: &LiveGame, carryover: Carryover, changes: Vec<Change>) -> LiveGame {
    LiveGame::replay(game.id().into(), game.opening.clone(), carryover, changes)
}

impl Clues {
    /// `None` if it is not an opening.
    pub fn opening(&mut self, record: OldRecord) -> Option<(Opening, Carryover)> {
        let OldRecord::Open(mut fields) = record else { return None };
        let game = u8::deserialize(fields.get("number")?).ok()?;
        for player in fields.get_mut("players")?.as_array_mut()? {
            self.add_player(game, player.as_object_mut()?)?;
        }
        Record::Open(serde_json::from_value(fields.into()).ok()?).into_opening()
    }

    /// `game` is as it stood before.
    fn change(&mut self, record: OldRecord, game: &LiveGame) -> Option<Change> {
        Some(match record {
            OldRecord::Open(_) => return None,
            OldRecord::Join(player) => self.join(game.number(), player)?,
            OldRecord::Carry(all) => {
                Change::Carry(Box::new(game.carryover.totals.changes_to(&self.totals(all))))
            }
            OldRecord::CarryChanged(changed) => Change::Carry(Box::new(self.totals(changed))),
            OldRecord::ErasureOf(pins) => {
                self.pins.extend(pins.into_iter().map(|(own, game, player)| (own, (game, player))));
                Change::Erasure
            }
        })
    }

    pub fn join(&mut self, game: u8, mut player: Map<String, Value>) -> Option<Change> {
        self.add_player(game, &mut player)?;
        Record::Join(serde_json::from_value(player.into()).ok()?).into_change()
    }

    /// Turns `player` into today's record, in which `person` has taken the place of `origin`.
    fn add_player(&mut self, game: u8, player: &mut Map<String, Value>) -> Option<()> {
        let number = self.origins.len() + 1;
        let origin = Option::deserialize(player.remove("origin").unwrap_or_default()).ok()?;
        self.origins.push(origin.unwrap_or((game, number)));
        self.have_had_refs
            .extend(player.get("ref").is_some_and(Value::is_string).then_some(number));
        player.insert("person".into(), 0.into());
        Some(())
    }

    fn note(&mut self, change: &Change) {
        if let Change::Edit { player, edit } = change
            && matches!(edit.reference, Some(Some(_)))
        {
            self.have_had_refs.insert(*player);
            // The ref says who it is now.
            self.pins.remove(player);
        }
    }

    fn totals(&self, OldTotals { players, teams }: OldTotals) -> Totals {
        let players = players.into_iter().filter_map(|(game, player, total)| {
            Some((self.origins.iter().position(|&origin| origin == (game, player))? + 1, total))
        });
        let teams = teams.into_iter().map(|(name, total)| (Label(name), total));
        Totals { players: players.collect(), teams: teams.collect() }
    }
}
