//! Who really bowled what. Each step says whom it means, so nothing here goes by names.

use super::super::step::{Arrival, Edit, Entrant, Ref, Who};
use super::{Game, Party, Player, Refusals, both, refuse};

pub const ERASED: &str = "Anonymous";

impl Party {
    /// Every game's players, oldest first and removed ones too.
    pub fn everyone(&self) -> impl DoubleEndedIterator<Item = &Player> {
        self.games.iter().flat_map(|game| game.removed.iter().chain(&game.players))
    }

    /// The games that a person is in, each with their row.
    pub fn rows_of(&self, person: usize) -> impl Iterator<Item = (&Game, &Player)> {
        self.games.iter().filter_map(move |game| Some((game, game.row_of(person)?)))
    }

    /// Each person's newest row, in order of number.
    pub fn people(&self) -> Vec<&Player> {
        let mut people: Vec<_> = self.everyone().rev().collect();
        people.sort_by_key(|row| row.person);
        people.dedup_by_key(|row| row.person);
        people
    }

    /// Whether the server has a reason to ask who is meant by this name or ref.
    pub fn knows(&self, name: Option<&str>, reference: Option<Ref>) -> bool {
        self.everyone().any(|Player { entrant, .. }| {
            name.is_some_and(|name| name.eq_ignore_ascii_case(entrant.name))
                || reference.is_some() && entrant.reference == reference
        })
    }

    pub(super) fn join(&mut self, index: usize, arrival: &Arrival) -> Result<(), Refusals> {
        let is_over = refuse([(self.games[index].has_ended(), "game_finished")]);
        both(both(is_over, self.bring_in(index, arrival, None)), self.games[index].check_lineup())
    }

    pub(super) fn substitute(
        &mut self,
        index: usize,
        leaver: usize,
        arrival: &Arrival,
        with_balls: bool,
    ) -> Result<(), Refusals> {
        let game = &self.games[index];
        let leaver = game.player(leaver).ok_or(vec!["no_such_player"])?.clone();
        let allowed = refuse([
            (!with_balls && leaver.has_bowled(), "player_has_bowled"),
            (!with_balls && game.is_finished(), "game_finished"),
            (with_balls && leaver.is_blind(), "no_ball_left"),
        ]);
        let person = self.person_meant_by(arrival);
        both(allowed, self.bring_in(index, arrival, Some(&leaver)))?;
        self.games[index].replace(&leaver, person, with_balls);
        self.games[index].check_lineup()
    }

    pub(super) fn bring_in(
        &mut self,
        index: usize,
        arrival: &Arrival,
        leaver: Option<&Player>,
    ) -> Result<(), Refusals> {
        let person = self.person_meant_by(arrival);
        let row = self.games[index].row_of(person);
        let mut entrant = match &arrival.who {
            Who::Stranger { name, reference, vacant } => {
                let no_tap = leaver.and_then(|leaver| leaver.entrant.no_tap);
                Entrant {
                    name,
                    reference: *reference,
                    vacant: *vacant,
                    no_tap,
                    ..Entrant::default()
                }
            }
            Who::NameOnly(..) => return Err(vec!["known_person"]),
            Who::Number(_) | Who::NameAndRef(..) => {
                let newest = self.everyone().rfind(|own| own.person == person);
                let known = row.or(newest).ok_or(vec!["invalid_value"])?;
                let is_leaver = leaver.is_some_and(|leaver| leaver.person == person);
                refuse([
                    (!self.can_come_in(person), "invalid_value"),
                    (row.is_some_and(|row| !row.is_out()) && !is_leaver, "invalid_value"),
                    (row.is_some_and(Player::has_bowled) && leaver.is_some(), "player_has_bowled"),
                ])?;
                let no_tap = row.map_or(self.own_no_tap(person), |row| row.entrant.no_tap);
                Entrant { vacant: false, no_tap, ..known.entrant.clone() }
            }
        };
        entrant.handicap = arrival.handicap.unwrap_or(entrant.handicap);
        entrant.no_tap = arrival.no_tap.unwrap_or(entrant.no_tap);
        entrant.team = leaver.map_or(arrival.team.or(entrant.team), |leaver| leaver.entrant.team);
        entrant.blind = arrival.blind;
        self.games[index].seat(person, entrant)
    }

    pub fn own_no_tap(&self, person: usize) -> Option<u32> {
        let rows = || self.everyone().filter(move |row| row.person == person);
        rows().rfind(|row| !row.has_others_line).or(rows().next())?.entrant.no_tap
    }

    pub fn can_come_in(&self, person: usize) -> bool {
        let latest = self.rows_of(person).last().map(|(_, row)| row);
        let latest = latest.or(self.everyone().rfind(|row| row.person == person));
        latest.is_some_and(|row| !row.entrant.vacant && row.entrant.name != ERASED)
    }

    fn person_meant_by(&self, arrival: &Arrival) -> usize {
        match arrival.who {
            Who::Number(person) | Who::NameOnly(person, _) | Who::NameAndRef(person, ..) => person,
            Who::Stranger { .. } => 1 + self.everyone().map(|row| row.person).max().unwrap_or(0),
        }
    }

    pub(super) fn edit(
        &mut self,
        index: usize,
        number: usize,
        edit: &Edit,
        all_games: bool,
    ) -> Result<(), Refusals> {
        let was = self.games[index].player(number).ok_or(vec!["no_such_player"])?.clone();
        let outcome = self.games[index].edit(number, edit);
        let is = self.games[index].player(number).unwrap().entrant.clone();
        let relabels = (is.name, is.reference) != (was.entrant.name, was.entrant.reference);
        let reaches_too_far = relabels && !all_games || is.vacant != was.entrant.vacant;
        let is_in_others = self.rows_of(was.person).count() > 1;
        for row in self.rows_mut().filter(|row| row.person == was.person) {
            (row.entrant.name, row.entrant.reference) = (is.name, is.reference);
            row.former_refs.extend(was.entrant.reference);
            row.is_erased &= !relabels;
        }
        both(outcome, refuse([(reaches_too_far && is_in_others, "conflicting_fields")]))
    }

    pub(super) fn rows_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        self.games.iter_mut().flat_map(|game| game.players.iter_mut().chain(&mut game.removed))
    }
}
