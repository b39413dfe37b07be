//! Who loses which names and refs.

use std::collections::BTreeSet;

use super::super::step::Ref;
use super::{Party, Player, Refusals, refuse};

impl Party {
    pub(super) fn erase_bowler(&mut self, bowler: Ref) {
        let mut has_played = false;
        for person in self.people(|p| p.identities().any(|(_, held)| held == Some(bowler))) {
            let latest = &self.appearances(&person).last().unwrap().entrant;
            let is_another = latest.reference.is_some_and(|held| held != bowler);
            let mut names = BTreeSet::new();
            let mut was_the_bowler = false;
            for (name, held) in self.appearances(&person).flat_map(Player::identities) {
                let is_protected = is_another && name == latest.name;
                if !is_protected && held.is_none_or(|held| held == bowler) {
                    names.insert(name.to_owned());
                    was_the_bowler |= held.is_some();
                }
            }
            let mut players = self.games.iter().flat_map(|game| &game.players);
            has_played |= was_the_bowler && players.any(|player| player.person == person);
            let is_erased = |name: &str| was_the_bowler && names.contains(name);
            self.forget(&person, is_erased, |held| held == bowler);
        }
        self.forget_own_ref(|own| has_played && own == bowler);
    }

    /// Erases these players of a game, or else the people who have no ref.
    pub(super) fn erase(&mut self, game: usize, numbers: Option<&[usize]>) -> Result<(), Refusals> {
        let people = if let Some(numbers) = numbers {
            refuse([(numbers.is_empty(), "invalid_value")])?;
            let person = |&number| Some(self.games[game].player(number)?.person.clone());
            numbers.iter().map(person).collect::<Option<_>>().ok_or(vec!["no_such_player"])?
        } else {
            &self.people(|_| true) - &self.people(|player| player.entrant.reference.is_some())
        };
        for person in &people {
            let identities = self.appearances(person).flat_map(Player::identities);
            let refs: Vec<_> = identities.filter_map(|(_, held)| held).collect();
            self.forget_own_ref(|own| refs.contains(&own));
            self.forget(person, |_| true, |_| true);
        }
        self.forget_own_ref(|_| numbers.is_none());
        Ok(())
    }

    /// Every game's players, removed ones too.
    pub fn everyone(&self) -> impl Iterator<Item = &Player> {
        self.games.iter().flat_map(|game| game.players.iter().chain(&game.removed))
    }

    fn people(&self, is_wanted: impl Fn(&Player) -> bool) -> BTreeSet<String> {
        self.everyone().filter(|p| is_wanted(p)).map(|player| player.person.clone()).collect()
    }

    fn appearances(&self, person: &str) -> impl Iterator<Item = &Player> {
        self.everyone().filter(move |player| player.person == person)
    }

    fn forget(&mut self, person: &str, names: impl Fn(&str) -> bool, refs: impl Fn(Ref) -> bool) {
        let forget = |name: &mut String, held: &mut Option<Ref>| {
            if names(name) {
                *name = "Anonymous".to_owned();
            }
            held.take_if(|held| refs(held));
        };
        let everyone =
            self.games.iter_mut().flat_map(|g| g.players.iter_mut().chain(&mut g.removed));
        for player in everyone.filter(|player| player.person == person) {
            forget(&mut player.entrant.name, &mut player.entrant.reference);
            player.aliases.iter_mut().for_each(|(name, held)| forget(name, held));
        }
    }

    fn forget_own_ref(&mut self, is_wanted: impl Fn(Ref) -> bool) {
        for game in &mut self.games {
            game.reference.take_if(|own| is_wanted(own));
        }
    }
}

impl Player {
    /// Each name that they have had in this game, with the ref that they held under it.
    pub fn identities(&self) -> impl Iterator<Item = (&str, Option<Ref>)> {
        let past = self.aliases.iter().map(|(name, held)| (name.as_str(), *held));
        past.chain([(self.entrant.name.as_str(), self.entrant.reference)])
    }
}
