//! Who is who, by the manual's four rules, and the series that follows from that.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::super::step::Ref;
use super::summary::rank;
use super::{Game, Party, Player};

pub const ERASED: &str = "Anonymous";

/// A game's place in the series, and a player's number in it.
pub type RowId = (usize, usize);

pub struct Person<'a> {
    /// Oldest first.
    pub rows: Vec<(&'a Game, &'a Player)>,
    pub removed: Vec<(&'a Game, &'a Player)>,
}

impl<'a> Person<'a> {
    pub fn all_rows(&self) -> impl Iterator<Item = (&'a Game, &'a Player)> + Clone {
        self.rows.iter().chain(&self.removed).copied()
    }

    pub fn ids(&self) -> impl Iterator<Item = RowId> {
        self.all_rows().map(|(game, player)| (game.number, player.number))
    }

    pub fn latest(&self) -> (&'a Game, &'a Player) {
        *self.rows.last().unwrap_or_else(|| &self.removed[0])
    }

    pub fn reference(&self) -> Option<Ref> {
        let has_had_one = |row: &&(_, &Player)| row.1.identities().any(|(_, held)| held.is_some());
        self.rows.iter().rfind(has_had_one).unwrap_or(&self.latest()).1.entrant.reference
    }

    /// The number of the first rule by which `row` is this person, as they stood in `own`.
    fn rule(&self, own: &Player, row: &Player, went_on: bool) -> Option<usize> {
        if let Some(first) = row.kept_as {
            let is_them = self.ids().any(|id| id == first)
                || self.all_rows().any(|(_, own)| own.kept_as == Some(first));
            return is_them.then_some(0);
        }
        let (own, row) = (&own.entrant, &row.entrant);
        let both_have_refs = self.reference().is_some() && row.reference.is_some();
        let rules = [
            went_on && own.name == row.name,
            both_have_refs && self.reference() == row.reference,
            went_on && !both_have_refs,
            (&own.name, own.team) == (&row.name, row.team) && !both_have_refs && own.name != ERASED,
        ];
        rules.iter().position(|&holds| holds).map(|index| index + 1)
    }
}

impl Party {
    /// Those who have only removed rows come last.
    pub fn people(&self) -> Vec<Person<'_>> {
        let mut people: Vec<Person> = Vec::new();
        let mut last_in_run = BTreeMap::new();
        for game in &self.games {
            let mut pairs = Vec::new();
            for row in &game.players {
                for (index, person) in people.iter().enumerate() {
                    let (own, went_on) =
                        (person.latest().1, last_in_run.get(&row.run) == Some(&index));
                    let is_renamed = own.entrant.name != row.entrant.name;
                    pairs.extend(
                        person
                            .rule(own, row, went_on)
                            .map(|rule| (rule, is_renamed, row.number, index)),
                    );
                }
            }
            pairs.sort();
            let mut found = BTreeMap::new();
            for (.., number, index) in pairs {
                if !found.values().any(|&taken| taken == index) {
                    found.entry(number).or_insert(index);
                }
            }
            for row in &game.players {
                let index = found.get(&row.number).copied().unwrap_or(people.len());
                people.resize_with(people.len().max(index + 1), Person::nobody);
                people[index].rows.push((game, row));
                last_in_run.insert(row.run, index);
            }
        }
        for (game, row) in self.games.iter().flat_map(|g| g.removed.iter().map(move |row| (g, row)))
        {
            let rule = |person: &Person| {
                person
                    .all_rows()
                    .filter_map(|(_, own)| person.rule(own, row, own.run == row.run))
                    .min()
            };
            let best =
                people.iter().zip(0..).filter_map(|(p, index)| Some((rule(p)?, index))).min();
            let index = best.map_or(people.len(), |(_, index)| index);
            people.resize_with(people.len().max(index + 1), Person::nobody);
            people[index].removed.push((game, row));
        }
        people
    }

    pub fn person(&self, row: RowId) -> Option<Person<'_>> {
        self.people().into_iter().find(|person| person.ids().any(|id| id == row))
    }

    /// The answer to `/series`. `null` stands for a field that is absent.
    pub fn night(&self) -> Value {
        let people: Vec<_> = self.people().into_iter().filter(|p| !p.rows.is_empty()).collect();
        let total =
            |person: &Person| person.rows.iter().map(|(game, row)| game.row(row)).sum::<u32>();
        let can_win = |person: &Person| {
            let rows = || person.rows.iter().map(|(_, row)| row);
            rows().any(|row| row.has_bowled()) && !rows().any(|row| row.is_blind())
        };
        let place = |person: &Person| rank(person, &people, |p| (can_win(p), total(p)));
        let person = |(person, number): (&Person, usize)| {
            let in_game = |game: &Game| {
                let &(_, row) = person.rows.iter().find(|(own, _)| own.number == game.number)?;
                let (blind, with_handicap) = (row.entrant.blind, game.row(row));
                Some(
                    json!({"player": row.number, "blind": blind, "total": game.scratch(row), "total_with_handicap": with_handicap}),
                )
            };
            let entrant = &person.latest().1.entrant;
            json!({
                "person": number, "name": entrant.name, "team": entrant.team, "ref": person.reference(),
                "total": person.rows.iter().map(|(game, row)| game.scratch(row)).sum::<u32>(),
                "total_with_handicap": total(person), "rank": place(person),
                "games": self.games.iter().map(in_game).collect::<Vec<_>>(),
            })
        };

        let mut teams = Vec::new();
        for team in self.games.iter().flat_map(Game::teams) {
            teams.extend((!teams.contains(&team)).then_some(team));
        }
        let pins = |team: &&str| self.series(self.latest(), |p| p.entrant.team == Some(team));
        let team = |team: &&'static str| {
            let in_game = |game: &Game| {
                game.teams().contains(team).then(|| game.sum(|p| p.entrant.team == Some(team)))
            };
            let games: Vec<_> = self.games.iter().map(in_game).collect();
            json!({"name": team, "total_with_handicap": pins(team), "rank": rank(team, &teams, pins), "games": games})
        };

        let is_complete = self.closed || self.has_bowled_all_its_games();
        let is_decided = is_complete && self.everyone().any(Player::has_bowled);
        let winners =
            people.iter().zip(1..).filter(|(p, _)| is_decided && can_win(p) && place(p) == 1);
        let winning = teams.iter().filter(|team| is_decided && rank(*team, &teams, pins) == 1);
        json!({
            "party": self.id, "complete": is_complete,
            "games": self.games.iter().map(|g| json!({"id": g.id, "series_game": g.number})).collect::<Vec<_>>(),
            "people": people.iter().zip(1..).map(person).collect::<Vec<_>>(),
            "teams": (!teams.is_empty()).then(|| teams.iter().map(team).collect::<Vec<_>>()),
            "winners": winners.map(|(_, number)| number).collect::<Vec<usize>>(),
            "winning_teams": (teams.len() > 1).then(|| winning.collect::<Vec<_>>()),
        })
    }
}

impl Person<'_> {
    fn nobody() -> Self {
        Self { rows: Vec::new(), removed: Vec::new() }
    }
}
