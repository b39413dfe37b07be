//! Puts somebody in another player's place, in one step.

use super::opening::check_lineup;
use super::people::{Likeness, bring_back};
use super::{Change, Entrant, Handicap, LiveGame, Party, Player, PlayerEdit, Refusal, Role};
use crate::engine::Label;
use crate::engine::bowling::NoTap;

/// What is left out is as they had it earlier that night, or else as for a newcomer.
#[derive(Debug, Clone)]
pub struct Substitute {
    pub name: Label,
    pub reference: Option<Label>,
    pub handicap: Option<Handicap>,
    /// `Some(None)` is no no-tap. A newcomer otherwise has that of the player whom they replace.
    pub no_tap: Option<Option<NoTap>>,
}

impl Party {
    /// Removes `player` from the game `id`. The substitute takes their place in the order and their team.
    pub fn substitute(
        &mut self,
        id: &str,
        role: Role,
        player: i64,
        substitute: Substitute,
    ) -> Result<(), Refusal> {
        let index = self.index_of(id)?;
        let game = &self.games[index];
        game.check_is_open_to(role)?;
        let leaver = game.player(player)?;
        if leaver.has_bowled() {
            return Err(Refusal::HasBowled(leaver.number));
        }
        game.check_is_in_progress()?;

        let newcomer = Entrant {
            reference: substitute.reference.clone(),
            team: leaver.entrant.team.clone(),
            no_tap: leaver.entrant.no_tap,
            ..Entrant::new(substitute.name.clone())
        };
        let own_row = game.row_kept_for(&newcomer, leaver)?;
        let team = newcomer.team.clone();
        let mut away = self.people_with_removed();
        away.retain(|person| person.rows[index].is_none());
        let before =
            own_row.map_or_else(|| bring_back(&mut away, newcomer), |row| row.entrant.clone());
        let edit = PlayerEdit {
            name: Some(substitute.name),
            reference: substitute.reference.map(Some),
            handicap: substitute.handicap,
            no_tap: substitute.no_tap,
            team: Some(team),
            blind: Some(None),
            paused: Some(false),
            ..PlayerEdit::default()
        };
        let entrant = edit.applied_to(&before);
        let (leaver, own_row) = (leaver.number, own_row.map(|row| row.number));
        self.play(id, role, |game| match own_row {
            Some(own_row) => game.replace(leaver, own_row, edit),
            None => {
                game.admit(Change::Join(Box::new(entrant)))?;
                game.replace(leaver, game.all_players().count(), PlayerEdit::default())
            }
        })
    }
}

impl LiveGame {
    /// The row in which `newcomer` sits out or is a blind, or the leaver's if that is theirs.
    fn row_kept_for(
        &self,
        newcomer: &Entrant,
        leaver: &Player,
    ) -> Result<Option<&Player>, Refusal> {
        let likeness = |Player { entrant, .. }: &Player| {
            Likeness::by_ref_or_name((entrant, entrant.reference.as_ref()), newcomer)
        };
        let is_free = |row: &&Player| {
            let is_out = row.entrant.paused || row.entrant.blind.is_some();
            row.number == leaver.number || is_out && !row.has_bowled()
        };
        let alike =
            self.players.iter().filter(is_free).filter_map(|row| Some((likeness(row)?, row)));
        let own_row = alike.min_by_key(|&(likeness, _)| likeness).map(|(_, row)| row);
        let is_settled = |row: &Player| {
            row.number == leaver.number || own_row.is_some_and(|own| own.number == row.number)
        };
        let has_the_ref = |row: &Player| likeness(row) == Some(Likeness::SameRef);
        match self.players.iter().find(|row| !is_settled(row) && has_the_ref(row)) {
            Some(other) => Err(Refusal::RefInUse(other.number)),
            None => Ok(own_row),
        }
    }

    /// Removes the leaver last, since a team with no players would lose its side of a pair.
    fn replace(&mut self, leaver: usize, player: usize, edit: PlayerEdit) -> Result<(), Refusal> {
        let others = self.players.iter().filter(|row| row.number != player);
        let position = others.zip(1..).find(|(row, _)| row.number == leaver).map(|(_, at)| at);
        self.admit(Change::Edit { player, edit: Box::new(PlayerEdit { position, ..edit }) })?;
        if player != leaver {
            self.admit(Change::Remove { player: leaver })?;
        }
        check_lineup(self.lanes, self.entrants_but(None))
    }
}
