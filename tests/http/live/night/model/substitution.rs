//! Changes that name a person, and not a row.

use super::super::step::{Edit, Entrant, Ref};
use super::{Party, Player, Refusals, refuse};

impl Party {
    pub(super) fn substitute(
        &mut self,
        index: usize,
        number: usize,
        name: &str,
        reference: Option<Ref>,
    ) -> Result<(), Refusals> {
        let game = &self.games[index];
        let leaver = game.player(number).ok_or(vec!["no_such_player"])?;
        refuse([(leaver.has_bowled(), "player_has_bowled")])?;
        refuse([(game.is_finished(), "game_finished")])?;
        let team = leaver.entrant.team;
        // 0 by their ref, and 1 by their name and team.
        let likeness = |known: &Entrant, held: Option<Ref>| match held.zip(reference) {
            Some((held, sent)) => (held == sent).then_some(0),
            None => (known.name == name && known.team == team).then_some(1),
        };
        let is_free =
            |p: &&Player| p.number == number || (p.paused || p.is_blind()) && !p.has_bowled();
        let free = game.players.iter().filter(is_free);
        let alike =
            free.filter_map(|p| Some((likeness(&p.entrant, p.entrant.reference)?, p.number)));
        let own_row = alike.min_by_key(|&(likeness, _)| likeness).map(|(_, own)| own);
        let mut others =
            game.players.iter().filter(|p| p.number != number && Some(p.number) != own_row);
        refuse([(
            reference.is_some() && others.any(|p| p.entrant.reference == reference),
            "invalid_value",
        )])?;

        let people = self.people();
        let away =
            people.iter().filter(|p| p.rows.iter().all(|(own, _)| own.number != game.number));
        let away =
            away.map(|p| Entrant { reference: p.reference(), ..p.latest().1.entrant.clone() });
        let alike = away.filter_map(|known| Some((likeness(&known, known.reference)?, known)));
        let returning = alike.min_by_key(|(likeness, known)| (*likeness, known.name != name));
        let known = own_row.map(|own| game.player(own).unwrap().entrant.clone());
        let known = known.or(returning.map(|(_, known)| known));
        let entrant = Entrant {
            name: name.to_owned(),
            reference: reference.or(known.as_ref().and_then(|known| known.reference)),
            handicap: known.map_or(0, |known| known.handicap),
            team,
            blind: None,
        };
        self.games[index].replace(number, own_row, entrant, reference.is_some())
    }

    pub(super) fn edit_person(
        &mut self,
        index: usize,
        number: usize,
        edit: &Edit,
    ) -> Result<(), Refusals> {
        self.games[index].player(number).ok_or(vec!["no_such_player"])?;
        let addressed = (self.games[index].number, number);
        let person = self.person(addressed).unwrap();
        let rows: Vec<_> = person.ids().take(person.rows.len()).collect();
        for game in &mut self.games {
            let Some(&row) = rows.iter().find(|row| row.0 == game.number) else { continue };
            let mut edited = game.clone();
            edited.edit(row.1, edit)?;
            if row == addressed
                || edited.player(row.1).unwrap().entrant != game.player(row.1).unwrap().entrant
            {
                *game = edited;
            }
        }
        Ok(())
    }
}
