//! A party's night as one match of a league's season.

use super::{LiveGame, Origin, Party, Player};
use crate::engine::bowling::FRAMES;
use crate::engine::league::{Game, Line, Match, Person, Score, Side, is_same_name};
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
    #[error("Two players in game {game} have the ref {reference}. Correct one of them.")]
    RefTwice { reference: Quote, game: u8 },
    #[error(
        "{name} bowls for the other team in game {game}. In a match, each person has one team."
    )]
    BothTeams { name: Quote, game: u8 },
    #[error(
        "{team} has {places} places in game {game}, but the match has {wanted} on a side. Remove a player who was replaced, or open the match with a blind in each empty place."
    )]
    Uneven { team: Quote, game: u8, places: usize, wanted: usize },
}

/// One person, or one vacancy, throughout the night.
struct Member<'a> {
    team: &'a Label,
    /// Their latest row, and where it came from.
    latest: &'a Player,
    origin: Origin,
    reference: Option<&'a Label>,
    /// An entry for each game so far.
    games: Vec<Option<Game>>,
}

/// A side as it is built. Its `lines` are indexes of members, in order.
struct Lineup<'a> {
    team: &'a Label,
    lines: Vec<usize>,
}

impl Party {
    /// It has no averages or handicaps, so that a correction to the season still reaches it.
    pub fn league_match(&self) -> Result<Match, NoMatch> {
        if let Some(game) = self.games.iter().find(|game| !game.is_finished()) {
            return Err(NoMatch::Unfinished(game.number()));
        }
        let teams = self.teams_of_match()?;
        let wanted = self.games[0].players_of(teams[0]).count();
        let mut lineups: Vec<_> =
            teams.into_iter().map(|team| Lineup { team, lines: Vec::new() }).collect();
        let mut members = Vec::new();
        for (index, game) in self.games.iter().enumerate() {
            let present = identify(game, index, &mut members)?;
            for lineup in &mut lineups {
                let mut placed: Vec<_> = present
                    .iter()
                    .copied()
                    .filter(|&member| members[member].team == lineup.team)
                    .collect();
                if index > 0 {
                    drop_substituted(&mut placed, &members, wanted);
                }
                if placed.len() != wanted {
                    let (team, places) = (lineup.team.quote(), placed.len());
                    return Err(NoMatch::Uneven { team, game: game.number(), places, wanted });
                }
                lineup.bring_in(&placed, &members);
                for member in placed {
                    members[member].games[index] = Some(result_of(members[member].latest));
                }
            }
        }
        Ok(lineups.into_iter().map(|lineup| lineup.into_side(&members)).collect())
    }

    /// One or two, in order of first appearance.
    fn teams_of_match(&self) -> Result<Vec<&Label>, NoMatch> {
        let mut teams = Vec::new();
        for live in &self.games {
            let (game, mut references) = (live.number(), Vec::new());
            for entrant in live.entrants_but(None) {
                let Some(team) = &entrant.team else {
                    return Err(NoMatch::NoTeam { name: entrant.name.quote(), game });
                };
                if !teams.contains(&team) {
                    teams.push(team);
                }
                if teams.len() > 2 {
                    return Err(NoMatch::ThirdTeam { team: team.quote(), game });
                }
                let Some(reference) = &entrant.reference else { continue };
                if references.contains(&reference) {
                    return Err(NoMatch::RefTwice { reference: reference.quote(), game });
                }
                references.push(reference);
            }
        }
        Ok(teams)
    }
}

impl Member<'_> {
    /// How surely `player` is this member: 0 by their ref, 1 by having gone on, and 2 by their name.
    fn likeness(&self, player: &Player, origin: Origin) -> Option<u8> {
        let (then, now) = (&self.latest.entrant, &player.entrant);
        match (self.reference, &now.reference) {
            _ if then.vacant != now.vacant => None,
            (Some(ours), Some(theirs)) => (ours == theirs).then_some(0),
            _ if self.origin == origin => Some(1),
            _ if then.team == now.team && is_same_name(&then.name, &now.name) => Some(2),
            _ => None,
        }
    }

    fn had_a_place_in_the_game_before(&self) -> bool {
        matches!(self.games[..], [.., Some(_), _])
    }
}

impl Lineup<'_> {
    /// Those who come in are paired in order with those who left, and each new line follows its partner's.
    fn bring_in(&mut self, placed: &[usize], members: &[Member]) {
        let was_placed = |member: &usize| members[*member].had_a_place_in_the_game_before();
        let left: Vec<_> = self
            .lines
            .iter()
            .copied()
            .filter(|line| was_placed(line) && !placed.contains(line))
            .collect();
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
        let line = |index: &usize| {
            let Member { latest, reference, games, .. } = &members[*index];
            let person =
                Person { name: latest.entrant.name.clone(), reference: reference.cloned() };
            Line::new((!latest.entrant.vacant).then_some(person), games.clone())
        };
        Side::new(self.team.clone(), self.lines.iter().map(line).collect())
    }
}

/// Gives the member that each player of the party's game at `index` is, and adds the new ones.
fn identify<'a>(
    game: &'a LiveGame,
    index: usize,
    members: &mut Vec<Member<'a>>,
) -> Result<Vec<usize>, NoMatch> {
    let mut candidates = Vec::new();
    for (row, player) in game.players().iter().enumerate() {
        for (number, member) in members.iter().enumerate() {
            if let Some(likeness) = member.likeness(player, game.origin(player.number)) {
                candidates.push((likeness, row, number));
            }
        }
    }
    // The surest first, since two rows of one game are never one person.
    candidates.sort_unstable();
    let mut known = vec![None; game.players().len()];
    for (_, row, number) in candidates {
        if known[row].is_none() && !known.contains(&Some(number)) {
            known[row] = Some(number);
        }
    }

    let mut present = Vec::new();
    for (latest, known) in game.players().iter().zip(known) {
        let Some(team) = &latest.entrant.team else { continue };
        let (origin, reference) = (game.origin(latest.number), latest.entrant.reference.as_ref());
        let number = known.unwrap_or(members.len());
        match members.get_mut(number) {
            Some(member) if member.team != team => {
                return Err(NoMatch::BothTeams {
                    name: latest.entrant.name.quote(),
                    game: game.number(),
                });
            }
            Some(member) => {
                (member.latest, member.origin) = (latest, origin);
                member.reference = reference.or(member.reference);
            }
            None => members.push(Member { team, latest, origin, reference, games: Vec::new() }),
        }
        present.push(number);
    }
    members.iter_mut().for_each(|member| member.games.resize(index + 1, None));
    Ok(present)
}

/// A paused player with no ball was substituted, if the team is full without them.
fn drop_substituted(placed: &mut Vec<usize>, members: &[Member], wanted: usize) {
    let sits_out = |member: &usize| {
        let player = members[*member].latest;
        player.entrant.paused && !player.has_bowled() && player.entrant.blind.is_none()
    };
    let mut sitting_out: Vec<_> = placed.iter().copied().filter(sits_out).collect();
    // Whoever was out already stays out.
    sitting_out.sort_by_key(|&member| members[member].had_a_place_in_the_game_before());
    sitting_out.truncate(placed.len().saturating_sub(wanted));
    placed.retain(|member| !sitting_out.contains(member));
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
