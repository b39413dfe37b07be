//! Who loses which names and refs.

use std::collections::{BTreeMap, BTreeSet};

use super::super::step::Ref;
use super::people::{ERASED, Person, RowId};
use super::{Party, Player, Refusals, refuse};

/// The names and refs to take out of each row.
type Traces = BTreeSet<(RowId, String)>;

impl Party {
    pub(super) fn erase_bowler(&mut self, bowler: Ref) {
        let is_theirs = |person: &Person| person.reference() == Some(bowler);
        let mut traces = self.traces_of(is_theirs);
        for person in self.kept_by(bowler) {
            let others = || identities(&person).filter(|&(_, held)| held != Some(bowler));
            let names = identities(&person).map(|(name, _)| name);
            for word in names.filter(|&name| others().all(|(own, _)| own != name)).chain([bowler]) {
                traces.extend(person.ids().map(|id| (id, word.to_owned())));
            }
        }
        let has_played = self.people().iter().any(|p| is_theirs(p) && !p.rows.is_empty());
        self.forget(&traces, |own| has_played && own == bowler);
    }

    /// Those who once had this ref, and now have another or none.
    pub fn kept_by(&self, bowler: Ref) -> Vec<Person<'_>> {
        let mut people = self.people();
        people.retain(|p| {
            p.reference() != Some(bowler) && identities(p).any(|id| id.1 == Some(bowler))
        });
        people
    }

    /// Erases these players of a game, or else the people who have no ref.
    pub(super) fn erase(&mut self, game: usize, numbers: Option<&[usize]>) -> Result<(), Refusals> {
        let Some(numbers) = numbers else {
            self.forget(&self.traces_of(|person| person.reference().is_none()), |_| true);
            return Ok(());
        };
        let rows: Vec<_> =
            numbers.iter().map(|&number| (self.games[game].number, number)).collect();
        refuse([
            (numbers.is_empty(), "invalid_value"),
            (rows.iter().any(|&row| self.person(row).is_none()), "no_such_player"),
        ])?;
        let traces = self.traces_of(|person| person.ids().any(|id| rows.contains(&id)));
        self.forget(&traces, |own| traces.iter().any(|(_, word)| word == own));
        Ok(())
    }

    /// Every game's players, removed ones too.
    pub fn everyone(&self) -> impl Iterator<Item = &Player> {
        self.games.iter().flat_map(|game| game.players.iter().chain(&game.removed))
    }

    /// A row that somebody else took over began with the erased person's name and ref.
    fn traces_of(&self, is_erased: impl Fn(&Person) -> bool) -> Traces {
        let people = self.people();
        let erased = people.iter().filter(|person| is_erased(person)).flat_map(Person::all_rows);
        let mut traces = Traces::new();
        for person in &people {
            let now = person
                .all_rows()
                .map(|(_, row)| (row.entrant.name.as_str(), row.entrant.reference));
            let own: Vec<_> = now.flat_map(words).filter(|_| !is_erased(person)).collect();
            for (id, (_, row)) in person.ids().zip(person.all_rows()) {
                let same_run = erased.clone().filter(|(_, theirs)| theirs.run == row.run);
                let theirs = same_run.flat_map(|(_, theirs)| theirs.identities()).flat_map(words);
                traces.extend(
                    theirs.filter(|word| !own.contains(word)).map(|word| (id, word.into())),
                );
            }
        }
        traces
    }

    /// A row is tied to its person if it loses a name or a ref, or if the rules no longer find them.
    fn forget(&mut self, traces: &Traces, is_own_ref_erased: impl Fn(Ref) -> bool) {
        let before = self.grouping();
        for game in &mut self.games {
            game.reference.take_if(|own| is_own_ref_erased(own));
            for player in game.players.iter_mut().chain(&mut game.removed) {
                let (id, was) = ((game.number, player.number), player.entrant.clone());
                let forget = |name: &mut String, held: &mut Option<Ref>| {
                    if traces.contains(&(id, name.clone())) {
                        *name = ERASED.to_owned();
                    }
                    held.take_if(|held| traces.contains(&(id, held.to_string())));
                };
                forget(&mut player.entrant.name, &mut player.entrant.reference);
                player.aliases.iter_mut().for_each(|(name, held)| forget(name, held));
                if player.entrant != was {
                    player.kept_as = Some(before[&id]);
                }
            }
        }
        for index in 0..self.games.len() {
            let (now, game) = (self.grouping(), &mut self.games[index]);
            for player in game.players.iter_mut().chain(&mut game.removed) {
                let id = (game.number, player.number);
                if now[&id] != before[&id] {
                    player.kept_as = Some(before[&id]);
                }
            }
        }
    }

    /// Each row, with the first of its person.
    fn grouping(&self) -> BTreeMap<RowId, RowId> {
        let people = self.people();
        people.iter().flat_map(|p| p.ids().map(|id| (id, p.ids().next().unwrap()))).collect()
    }
}

fn identities<'a>(person: &Person<'a>) -> impl Iterator<Item = (&'a str, Option<Ref>)> {
    person.all_rows().flat_map(|(_, row)| row.identities())
}

fn words((name, held): (&str, Option<Ref>)) -> impl Iterator<Item = &str> {
    [name].into_iter().chain(held)
}

impl Player {
    /// Each name that they have had in this game, with the ref that they held under it.
    pub fn identities(&self) -> impl Iterator<Item = (&str, Option<Ref>)> {
        let past = self.aliases.iter().map(|(name, held)| (name.as_str(), *held));
        past.chain([(self.entrant.name.as_str(), self.entrant.reference)])
    }
}
