//! Edits and removes a game's players.

use std::collections::BTreeMap;

use super::{Change, Entrant, LiveGame, Party, Person, Player, PlayerEdit, Refusal, Role};
use crate::engine::Label;

/// All that an edit can change about a player.
pub struct PlayerState {
    pub entrant: Entrant,
    /// In the bowling order, from 1. Removed players come after the others.
    pub position: usize,
}

impl Party {
    /// A name and a ref are the person's, so a change to either is written to all of their rows.
    /// With `all_games`, the caller says that it means their other games too.
    pub fn edit_player(
        &mut self,
        id: &str,
        role: Role,
        player: i64,
        edit: &PlayerEdit,
        all_games: bool,
    ) -> Result<(), Refusal> {
        let (index, player) = self.find_player(id, role, player)?;
        let people = self.people();
        let person = people.iter().find(|person| person.number == player.person);
        let person = person.ok_or(Refusal::NoSuchPerson(player.person as i64))?;
        let (was, edited) = (&player.entrant, edit.applied_to(&player.entrant));
        let relabels = (&edited.name, &edited.reference) != (&was.name, &was.reference);
        if person.rows().count() > 1 {
            if edited.vacant != was.vacant {
                return Err(Refusal::VacancyInOtherGames(player.number));
            }
            if relabels && !all_games {
                return Err(Refusal::InOtherGames(player.number));
            }
        }
        if let Some(Some(reference)) = &edit.reference {
            check_may_have_ref(person, reference, &people)?;
        }

        let (name, reference) = (edit.name.clone(), edit.reference.clone());
        let labels = PlayerEdit { name, reference, ..PlayerEdit::default() };
        let mut other_rows = Vec::new();
        for row in person.all_rows().filter(|_| relabels || all_games) {
            let at = (self.index_of(row.game.id())?, row.player.number);
            if at != (index, player.number) && labels.applied_to(row.entrant()) != *row.entrant() {
                other_rows.push(at);
            }
        }
        let (number, changes_team) = (player.number, edited.team != was.team);
        // A blind who is paused does not go on to the next game, so an earlier pause must not stay.
        let becomes_blind = was.blind.is_none() && edited.blind.is_some();
        let paused = edit.paused.or((becomes_blind && was.paused).then_some(false));
        self.change(|party| {
            party.games[index].edit(number, PlayerEdit { paused, ..edit.clone() })?;
            if changes_team {
                party.games[index].check_lineup()?;
            }
            other_rows.into_iter().try_for_each(|(index, player)| {
                party.games[index].admit(Change::Edit { player, edit: Box::new(labels.clone()) })
            })
        })
    }

    /// The index of the game `id` and one of its players, if `role` may change that game.
    pub(super) fn find_player(
        &self,
        id: &str,
        role: Role,
        player: i64,
    ) -> Result<(usize, &Player), Refusal> {
        let index = self.index_of(id)?;
        self.games[index].check_is_open_to(role)?;
        Ok((index, self.games[index].player(player)?))
    }
}

/// A family may share a ref. But two who have one ref and never bowled together are most likely one person.
fn check_may_have_ref(person: &Person, reference: &Label, all: &[Person]) -> Result<(), Refusal> {
    let has_met = |other: &Person| {
        person.games.iter().zip(&other.games).any(|(own, theirs)| own.is_some() && theirs.is_some())
    };
    let holders = all.iter().filter(|other| other.reference() == Some(reference));
    let doubles = holders.filter(|other| !other.has_only_removed_rows() && !has_met(other));
    match Vec::from_iter(doubles)[..] {
        _ if person.reference() == Some(reference) => Ok(()),
        [] => Ok(()),
        [only] => Err(Refusal::RefOfAnother { person: Some(only.number) }),
        _ => Err(Refusal::RefOfAnother { person: None }),
    }
}

impl LiveGame {
    pub fn remove(&mut self, player: i64) -> Result<(), Refusal> {
        let player = self.player(player)?;
        player.check_has_no_ball()?;
        if self.players.len() == 1 {
            return Err(Refusal::OnlyPlayer);
        }
        let others = self.players.iter().filter(|other| other.number != player.number);
        super::opening::check_lineup(self.lanes, others.map(|other| &other.entrant))?;
        self.admit(Change::Remove { player: player.number })
    }

    /// The caller checks the line-up.
    pub(super) fn edit(&mut self, number: usize, edit: PlayerEdit) -> Result<(), Refusal> {
        let player = self.player(number as i64)?;
        let players = self.players.len();
        if edit.position.is_some_and(|position| !(1..=players as i64).contains(&position)) {
            return Err(Refusal::NoSuchPosition { players });
        }
        if edit.changes_scoring_of(&player.entrant) {
            player.check_has_no_ball()?;
        }
        edit.applied_to(&player.entrant).check()?;
        self.admit(Change::Edit { player: number, edit: Box::new(edit) })
    }

    /// The edited player before and after each edit, by the edit's version.
    pub fn edits(&self) -> BTreeMap<usize, [PlayerState; 2]> {
        let mut game = self.rewritten(self.opening.clone(), []);
        let mut edits = BTreeMap::new();
        for change in &self.changes {
            let state = |game: &Self| {
                let Change::Edit { player, .. } = *change else { return None };
                let (row, position) =
                    game.all_players().zip(1..).find(|(row, _)| row.number == player)?;
                Some(PlayerState { entrant: row.entrant.clone(), position })
            };
            let before = state(&game);
            game.apply(change.clone());
            if let (Some(before), Some(after)) = (before, state(&game)) {
                edits.insert(game.version(), [before, after]);
            }
        }
        edits
    }

    pub(super) fn entrants(&self) -> impl Iterator<Item = &Entrant> {
        self.players.iter().map(|player| &player.entrant)
    }
}

impl Player {
    pub(super) fn check_has_no_ball(&self) -> Result<(), Refusal> {
        if self.has_bowled() { Err(Refusal::HasBowled(self.number)) } else { Ok(()) }
    }
}
