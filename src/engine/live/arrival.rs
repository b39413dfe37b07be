//! Brings somebody into a game: late, between two games, or in another player's place.

use super::opening::check_lineup;
use super::{
    Blind, Change, Entrant, Handicap, LiveGame, Party, Person, Player, PlayerEdit, Refusal, Role,
};
use crate::engine::bowling::NoTap;
use crate::engine::{Label, Quote};

/// A handicap, no-tap or team that is left out is as they last had it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Arrival {
    pub who: Who,
    pub handicap: Option<Handicap>,
    /// `Some(None)` is no no-tap.
    pub no_tap: Option<Option<NoTap>>,
    pub team: Option<Label>,
    pub blind: Option<Blind>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Who {
    /// By their number in the party.
    Person(i64),
    Named {
        name: Label,
        reference: Option<Label>,
        vacant: bool,
    },
}

/// Somebody who may come into a game, and what they bring.
struct Candidate {
    person: usize,
    /// The number of the row that they have in it already.
    row: Option<usize>,
    entrant: Entrant,
}

impl From<Who> for Arrival {
    fn from(who: Who) -> Self {
        Self { who, handicap: None, no_tap: None, team: None, blind: None }
    }
}

impl Party {
    /// Adds a late arrival to the game `id`, or has somebody who is paused or a blind there bowl.
    pub fn join(&mut self, id: &str, arrival: &Arrival) -> Result<(), Refusal> {
        let index = self.index_of(id)?;
        self.games[index].check_is_open()?;
        if self.games[index].has_ended() {
            return Err(Refusal::Finished);
        }
        self.change(|party| {
            party.bring_in(index, arrival)?;
            party.games[index].check_lineup()
        })
    }

    /// Removes `player`, who has no ball. The substitute takes their place in the order and their team.
    pub fn substitute(
        &mut self,
        id: &str,
        role: Role,
        player: i64,
        arrival: &Arrival,
    ) -> Result<(), Refusal> {
        let (index, leaver) = self.find_player(id, role, player)?;
        leaver.check_has_no_ball()?;
        self.games[index].check_is_in_progress()?;
        let substitute = self.candidate(index, arrival, Some(leaver))?;
        let leaver = leaver.number;
        self.replace(index, leaver, substitute, |_| Change::Remove { player: leaver })
    }

    /// The same for a game that was bowled under the wrong name: the substitute gets `player`'s balls.
    pub fn substitute_with_balls(
        &mut self,
        id: &str,
        role: Role,
        player: i64,
        arrival: &Arrival,
    ) -> Result<(), Refusal> {
        let (index, leaver) = self.find_player(id, role, player)?;
        leaver.own_sheet()?;
        let mut substitute = self.candidate(index, arrival, Some(leaver))?;
        if self.people().iter().all(|person| person.number != substitute.person) {
            self.games[index].check_has_no_namesake(&substitute.entrant, leaver)?;
        }
        substitute.entrant.no_tap = leaver.entrant.no_tap;
        // Until they have the balls, so that a finished game is not in play for a moment.
        substitute.entrant.paused = leaver.entrant.paused || substitute.row != Some(leaver.number);
        let from = leaver.number;
        self.replace(index, from, substitute, |to| Change::HandOver { from, to })
    }

    /// For two who bowled on each other's lines. Each keeps their handicap and their place in the order.
    pub fn swap(&mut self, id: &str, role: Role, player: i64, person: i64) -> Result<(), Refusal> {
        let (index, first) = self.find_player(id, role, player)?;
        let fits = |row: &&Player| {
            let is_teammate = row.number != first.number && row.entrant.team == first.entrant.team;
            row.person as i64 == person
                && is_teammate
                && !row.entrant.vacant
                && !first.entrant.vacant
        };
        let second =
            self.games[index].players.iter().find(fits).ok_or(Refusal::CannotSwap(person))?;
        if first.entrant.no_tap != second.entrant.no_tap && !self.games[index].is_finished() {
            return Err(Refusal::SwapOfNoTap);
        }
        let heirs = [(first, second), (second, first)].map(|(line, bowler)| {
            let Entrant { name, reference, handicap, .. } = bowler.entrant.clone();
            let entrant =
                Entrant { name, reference, handicap, paused: true, ..line.entrant.clone() };
            (line.number, Candidate { person: bowler.person, row: None, entrant })
        });
        let order: Vec<_> = self.games[index].players.iter().map(|row| row.person).collect();
        self.change(|party| {
            for (from, heir) in heirs {
                party.replace(index, from, heir, |to| Change::HandOver { from, to })?;
            }
            party.games[index].put_in_order(&order)
        })
    }

    /// The caller checks the line-up, once everybody is in.
    pub(super) fn bring_in(&mut self, index: usize, arrival: &Arrival) -> Result<(), Refusal> {
        let candidate = self.candidate(index, arrival, None)?;
        self.games[index].seat(candidate).map(drop)
    }

    /// The leaver goes last, since a team with no players would lose its side of a pair.
    fn replace(
        &mut self,
        index: usize,
        leaver: usize,
        substitute: Candidate,
        removal: impl FnOnce(usize) -> Change,
    ) -> Result<(), Refusal> {
        self.change(|party| {
            let game = &mut party.games[index];
            let player = game.seat(substitute)?;
            if player != leaver {
                let others = game.players.iter().filter(|row| row.number != player);
                let place = others.zip(1..).find(|(row, _)| row.number == leaver);
                let position = place.map(|(_, position)| position);
                game.edit(player, PlayerEdit { position, ..PlayerEdit::default() })?;
                game.admit(removal(player))?;
            }
            game.check_lineup()
        })
    }

    /// Who `arrival` is, and how they come into the game at `index`, perhaps in place of a `leaver`.
    fn candidate(
        &self,
        index: usize,
        arrival: &Arrival,
        leaver: Option<&Player>,
    ) -> Result<Candidate, Refusal> {
        let people = self.people();
        let is_out = |person: &Person| {
            let is_leaver = leaver.is_some_and(|leaver| leaver.person == person.number);
            let is_in = |own: &Entrant| !own.paused && own.blind.is_none();
            is_leaver || !person.games[index].is_some_and(|row| is_in(row.entrant()))
        };
        let returning = |person: &Person| {
            let row = person.games[index];
            if let Some(row) = row.filter(|_| leaver.is_some()) {
                row.player.check_has_no_ball()?;
            }
            let entrant = row.map_or_else(|| person.on_return(), |row| row.entrant().clone());
            let row = row.map(|row| row.player.number);
            Ok::<_, Refusal>(Candidate { person: person.number, row, entrant })
        };
        let mut candidate = match &arrival.who {
            &Who::Person(number) => returning(by_number(&people, number, is_out)?)?,
            Who::Named { name, reference, vacant } => {
                let entrant = Entrant {
                    reference: reference.clone(),
                    vacant: *vacant,
                    no_tap: leaver.and_then(|leaver| leaver.entrant.no_tap),
                    ..Entrant::new(name.clone())
                };
                match by_name_and_ref(&people, &entrant, is_out)? {
                    Some(person) => returning(person)?,
                    None => {
                        let person = people.last().map_or(1, |last| last.number + 1);
                        Candidate { person, row: None, entrant }
                    }
                }
            }
        };

        let entrant = &mut candidate.entrant;
        entrant.handicap = arrival.handicap.unwrap_or(entrant.handicap);
        entrant.no_tap = arrival.no_tap.unwrap_or(entrant.no_tap);
        entrant.team = match leaver {
            Some(leaver) => leaver.entrant.team.clone(),
            None => arrival.team.clone().or(entrant.team.take()),
        };
        (entrant.blind, entrant.paused) = (arrival.blind, false);
        entrant.check().map(|()| candidate)
    }
}

fn by_number<'p, 'a>(
    people: &'p [Person<'a>],
    number: i64,
    is_out: impl Fn(&Person) -> bool,
) -> Result<&'p Person<'a>, Refusal> {
    match people.iter().find(|person| person.number as i64 == number) {
        None => Err(Refusal::NoSuchPerson(number)),
        Some(person) if !person.can_come_in() => Err(Refusal::CannotComeIn(person.number)),
        Some(person) if !is_out(person) => Err(Refusal::InGameAlready(person.number)),
        Some(person) => Ok(person),
    }
}

/// `None` for a newcomer. A name and a ref together say who it is. Either alone leaves a doubt,
/// which the caller must settle.
fn by_name_and_ref<'p, 'a>(
    people: &'p [Person<'a>],
    sent: &Entrant,
    is_out: impl Fn(&Person) -> bool,
) -> Result<Option<&'p Person<'a>>, Refusal> {
    let has_the_name = |person: &Person| {
        !sent.vacant && person.can_come_in() && person.entrant().name.is_like(&sent.name)
    };
    let has_the_ref =
        |person: &Person| sent.reference.is_some() && person.reference() == sent.reference.as_ref();
    let sure: Vec<_> = people.iter().filter(|own| has_the_ref(own) && has_the_name(own)).collect();
    if let [person] = sure[..]
        && is_out(person)
    {
        return Ok(Some(person));
    }

    let is_holder = |person: &Person| has_the_ref(person) && !person.has_only_removed_rows();
    let is_namesake = |person: &Person| {
        let both_have_refs = sent.reference.is_some() && person.reference().is_some();
        !both_have_refs && is_out(person) && has_the_name(person)
    };
    let known: Vec<_> = people.iter().filter(|own| is_holder(own) || is_namesake(own)).collect();
    let person = if let [only] = known[..] { Some(only.number) } else { None };
    if known.is_empty() {
        Ok(None)
    } else if known.into_iter().any(is_holder) {
        Err(Refusal::KnownRef { person })
    } else {
        let other = Quote::new(&format!("{} B", sent.name.as_str()));
        Err(Refusal::KnownName { person, other })
    }
}

impl LiveGame {
    fn put_in_order(&mut self, people: &[usize]) -> Result<(), Refusal> {
        for (place, &person) in people.iter().enumerate() {
            if let Some(row) = self.players[place + 1..].iter().find(|row| row.person == person) {
                let position = Some(place as i64 + 1);
                self.edit(row.number, PlayerEdit { position, ..PlayerEdit::default() })?;
            }
        }
        Ok(())
    }

    /// Whoever really bowled a line is more likely the player of that name than a namesake.
    fn check_has_no_namesake(&self, newcomer: &Entrant, leaver: &Player) -> Result<(), Refusal> {
        let is_namesake = |Player { number, entrant, .. }: &&Player| {
            let both_have_refs = entrant.reference.is_some() && newcomer.reference.is_some();
            *number != leaver.number && !both_have_refs && entrant.name.is_like(&newcomer.name)
        };
        match self.players.iter().find(is_namesake) {
            Some(row) => Err(Refusal::NameInGame { person: row.person }),
            None => Ok(()),
        }
    }

    /// Gives the number of the candidate's row.
    fn seat(&mut self, Candidate { person, row, entrant }: Candidate) -> Result<usize, Refusal> {
        let Some(row) = row else {
            self.admit(Change::Join { person, entrant: Box::new(entrant) })?;
            return Ok(self.all_players().count());
        };
        let edit = PlayerEdit {
            handicap: Some(entrant.handicap),
            no_tap: Some(entrant.no_tap),
            team: Some(entrant.team),
            blind: Some(entrant.blind),
            paused: Some(entrant.paused),
            ..PlayerEdit::default()
        };
        self.edit(row, edit).map(|()| row)
    }

    pub(super) fn check_lineup(&self) -> Result<(), Refusal> {
        check_lineup(self.lanes, self.entrants())
    }
}
