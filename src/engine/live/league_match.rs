//! A party's night as one match of a league's season.

use super::{LiveGame, Party, Person, Player};
use crate::engine::bowling::FRAMES;
use crate::engine::league::{self, Game, Line, Match, Score, Side};
use crate::engine::{Label, Quote};

/// A game is given by its place in the party's series.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum NoMatch {
    #[error("Game {0} is still in play. Bowl it out or finish it first.")]
    Unfinished(u8),
    #[error("{name} is in no team in game {game}. In a match, every player is in one.")]
    NoTeam { name: Quote, game: u8 },
    #[error("A match has one or two teams, and {team} in game {game} is a third.")]
    ThirdTeam { team: Quote, game: u8 },
    #[error(
        "{name} in game {game} has the ref {reference}, as another bowler does. Correct one of them."
    )]
    RefTwice { name: Quote, reference: Quote, game: u8 },
    #[error(
        "{name} bowls for the other team in game {game}. In a match, each person has one team."
    )]
    BothTeams { name: Quote, game: u8 },
}

/// A person in the match.
struct Member<'a> {
    person: Person<'a>,
    team: &'a Label,
    /// An entry for each game so far.
    games: Vec<Option<Game>>,
}

/// A side as it is built. Its `lines` are indexes of members, in order.
struct Lineup<'a> {
    team: &'a Label,
    lines: Vec<usize>,
}

/// A member's index, with their row in one game.
type Placed<'a> = (usize, &'a Player);

impl Party {
    /// It has no averages or handicaps, so that a correction to the season still reaches it.
    pub fn league_match(&self) -> Result<Match, NoMatch> {
        if let Some(game) = self.games.iter().find(|game| !game.is_finished()) {
            return Err(NoMatch::Unfinished(game.number()));
        }
        let games = self.games_of_match();
        let teams = teams_of(games)?;
        let mut members = members(self.people(), games.len())?;
        let mut lineups: Vec<_> =
            teams.into_iter().map(|team| Lineup { team, lines: Vec::new() }).collect();
        for (index, game) in games.iter().enumerate() {
            members.iter_mut().for_each(|member| member.games.push(None));
            for lineup in &mut lineups {
                let placed = game.players_of(lineup.team).filter_map(|player| {
                    let is_them = |member: &Member| member.person.number == player.person;
                    Some((members.iter().position(is_them)?, player))
                });
                let mut placed: Vec<_> = placed.collect();
                drop_substituted(&mut placed, &members, games[0].places_of(lineup.team));
                lineup.bring_in(&placed, &members);
                for (member, player) in placed {
                    members[member].games[index] = Some(result_of(player));
                }
            }
        }
        Ok(lineups.into_iter().map(|lineup| lineup.into_side(&members)).collect())
    }

    /// With no limit to stop it, a party can press Next game once too often.
    fn games_of_match(&self) -> &[LiveGame] {
        if self.latest().max_games().is_some() {
            return &self.games;
        }
        &self.games[..=self.games.iter().rposition(LiveGame::has_begun).unwrap_or(0)]
    }
}

/// One or two, in order of first appearance.
fn teams_of(games: &[LiveGame]) -> Result<Vec<&Label>, NoMatch> {
    let mut teams = Vec::new();
    for live in games {
        let game = live.number();
        for entrant in live.entrants() {
            let Some(team) = &entrant.team else {
                return Err(NoMatch::NoTeam { name: entrant.name.quote(), game });
            };
            if !teams.contains(&team) {
                teams.push(team);
            }
            if teams.len() > 2 {
                return Err(NoMatch::ThirdTeam { team: team.quote(), game });
            }
        }
    }
    Ok(teams)
}

/// Those who have a row in the party's first so many `games`.
fn members(people: Vec<Person<'_>>, games: usize) -> Result<Vec<Member<'_>>, NoMatch> {
    let mut members: Vec<Member> = Vec::new();
    for person in people {
        let mut rows = person.games[..games].iter().flatten();
        let Some(first) = rows.next() else { continue };
        let Some(team) = &first.entrant().team else { continue };
        if let Some(row) = rows.find(|row| row.entrant().team.as_ref() != Some(team)) {
            let name = row.entrant().name.quote();
            return Err(NoMatch::BothTeams { name, game: row.game.number() });
        }
        if let Some(reference) = person.reference()
            && members.iter().any(|other| other.person.reference() == Some(reference))
        {
            let (name, game) = (person.entrant().name.quote(), person.latest().game.number());
            return Err(NoMatch::RefTwice { name, reference: reference.quote(), game });
        }
        members.push(Member { person, team, games: Vec::new() });
    }
    Ok(members)
}

impl LiveGame {
    /// Somebody who was added beside a paused player took their place, and made no new one.
    fn places_of(&self, team: &Label) -> usize {
        let opened = self.all_players().filter(|player| {
            player.number <= self.opening.entrants.len()
                && player.entrant.team.as_ref() == Some(team)
        });
        let playing = self.players_of(team).filter(|player| !is_paused_bowler(player)).count();
        opened.count().clamp(playing, self.players_of(team).count())
    }
}

impl Member<'_> {
    fn had_a_place_in_the_game_before(&self) -> bool {
        matches!(self.games[..], [.., Some(_), _])
    }

    fn line(&self) -> Line {
        let entrant = self.person.entrant();
        let reference = self.person.reference().cloned();
        let bowler = league::Person { name: entrant.name.clone(), reference };
        Line::new((!entrant.vacant).then_some(bowler), self.games.clone())
    }
}

impl Lineup<'_> {
    /// Those who come in are paired in order with those who left, and each new line follows its partner's.
    fn bring_in(&mut self, placed: &[Placed], members: &[Member]) {
        let placed: Vec<_> = placed.iter().map(|&(member, _)| member).collect();
        let was_placed = |member: &usize| members[*member].had_a_place_in_the_game_before();
        let has_left = |line: &usize| was_placed(line) && !placed.contains(line);
        let left: Vec<_> = self.lines.iter().copied().filter(has_left).collect();
        let came_in = placed.iter().filter(|member| !was_placed(member));
        for (turn, member) in came_in.enumerate() {
            if !self.lines.contains(member) {
                let partner = self.lines.iter().position(|line| left.get(turn) == Some(line));
                self.lines.insert(partner.map_or(self.lines.len(), |index| index + 1), *member);
            }
        }
    }

    fn into_side(mut self, members: &[Member]) -> Side {
        for (index, member) in members.iter().enumerate() {
            if member.team == self.team && !self.lines.contains(&index) {
                self.lines.push(index);
            }
        }
        Side::new(self.team.clone(), self.lines.iter().map(|&line| members[line].line()).collect())
    }
}

/// A paused player with no ball was substituted, if the team has game 1's `places` without them.
fn drop_substituted(placed: &mut Vec<Placed>, members: &[Member], places: usize) {
    let mut sitting_out: Vec<_> = placed
        .iter()
        .filter(|(_, player)| is_paused_bowler(player) && !player.has_bowled())
        .map(|&(member, _)| member)
        .collect();
    // Whoever was out already stays out.
    sitting_out.sort_by_key(|&member| members[member].had_a_place_in_the_game_before());
    sitting_out.truncate(placed.len().saturating_sub(places));
    placed.retain(|(member, _)| !sitting_out.contains(member));
}

fn is_paused_bowler(player: &Player) -> bool {
    player.entrant.paused && player.entrant.blind.is_none()
}

fn result_of(player: &Player) -> Game {
    let score = Score(player.sheet.total());
    match player.sheet.rolls().last() {
        None if player.entrant.vacant => Game::Vacant,
        None => Game::Absent,
        Some(_) if player.sheet.is_complete() => Game::Bowled(score),
        Some(roll) => Game::Incomplete { score, frames_missed: FRAMES - roll.frame },
    }
}
