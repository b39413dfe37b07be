//! Who loses their name and ref.

use std::collections::BTreeSet;

use super::super::step::Ref;
use super::{ERASED, Party, Player, Refusals, refuse};

impl Party {
    pub(super) fn erase_bowler(&mut self, bowler: Ref) {
        let has_played = self.games.iter().any(|game| game.has_ref(bowler));
        for game in &mut self.games {
            game.reference.take_if(|own| has_played && *own == bowler);
        }
        self.rows_mut().for_each(|row| row.former_refs.retain(|held| *held != bowler));
        self.forget(|row| row.entrant.reference == Some(bowler));
    }

    /// Those who are sure to have had this ref, and now have another or none.
    pub fn kept_by(&self, bowler: Ref) -> BTreeSet<usize> {
        let had_it = self.everyone().filter(|row| row.former_refs.contains(&bowler));
        had_it.filter(|row| row.entrant.reference != Some(bowler)).map(|row| row.person).collect()
    }

    /// Erases these players of a game, or else the people who have no ref.
    pub(super) fn erase(&mut self, game: usize, numbers: Option<&[usize]>) -> Result<(), Refusals> {
        let Some(numbers) = numbers else {
            self.games.iter_mut().for_each(|game| game.reference = None);
            self.forget(|row| row.entrant.reference.is_none());
            return Ok(());
        };
        let rows = self.games[game].players.iter().chain(&self.games[game].removed);
        let rows: Vec<_> = rows.filter(|row| numbers.contains(&row.number)).cloned().collect();
        refuse([
            (numbers.is_empty(), "invalid_value"),
            (rows.len() < numbers.len(), "no_such_player"),
        ])?;
        for game in &mut self.games {
            game.reference.take_if(|own| rows.iter().any(|row| row.entrant.reference == Some(own)));
        }
        self.forget(|row| rows.iter().any(|listed| listed.person == row.person));
        Ok(())
    }

    fn forget(&mut self, is_meant: impl Fn(&Player) -> bool) {
        if !self.everyone().any(&is_meant) {
            return;
        }
        for row in self.rows_mut() {
            // Anybody may lose a former ref that an erased person had too.
            row.former_refs.clear();
            if is_meant(row) {
                let name = if row.entrant.vacant { row.entrant.name } else { ERASED };
                (row.entrant.name, row.entrant.reference, row.is_erased) = (name, None, true);
            }
        }
    }
}
