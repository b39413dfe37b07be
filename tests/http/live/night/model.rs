//! A centre as the manual describes it. It shares no code with the server, and works out every
//! figure afresh.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::sheet::{self, Sheet};
use super::step::{Action, Edit, Entrant, Step, Target};

/// Every code that the server may refuse with. The manual does not say which of several comes first.
pub type Refusals = Vec<&'static str>;

#[derive(Clone, Default)]
pub struct Centre {
    pub parties: Vec<Party>,
}

#[derive(Clone)]
pub struct Party {
    pub games: Vec<Game>,
    lane: u16,
    pub pair: bool,
    pub closed: bool,
    max_games: Option<usize>,
}

#[derive(Clone, Default)]
pub struct Game {
    pub id: String,
    pub players: Vec<Player>,
    /// A deleted game stays for as long as later ones count its totals.
    pub is_deleted: bool,
    is_ended: bool,
    last_number: usize,
    first_team: Option<&'static str>,
    undoable: Vec<Undoable>,
    /// Who is up on each side of a pair. They stay up until something happens on that side.
    waiting: [Option<usize>; 2],
}

#[derive(Clone)]
pub struct Player {
    pub number: usize,
    pub sheet: Sheet,
    /// The name that they came with, which is unique, and follows them through the series.
    person: String,
    entrant: Entrant,
    paused: bool,
}

#[derive(Clone, Default)]
struct Undoable {
    /// A player's number and former sheet, or `None` for a finish.
    before: Option<(usize, Sheet)>,
    is_correction: bool,
    /// Of a ball on a pair.
    side: Option<usize>,
    /// Who was up there.
    was_up: Option<usize>,
    made_while_over: bool,
}

fn refuse<const N: usize>(reasons: [(bool, &'static str); N]) -> Result<(), Refusals> {
    let codes: Refusals = reasons.iter().filter(|reason| reason.0).map(|reason| reason.1).collect();
    if codes.is_empty() { Ok(()) } else { Err(codes) }
}

impl Centre {
    /// The centre after `step`. A game that the step creates gets `new_id`.
    pub fn after(&self, step: &Step, new_id: &str) -> Result<Self, Refusals> {
        let mut centre = self.clone();
        match step {
            Step::Open { lane, pair, replace, max_games, players } => {
                let mut game = Game { id: new_id.to_owned(), ..Game::default() };
                players.iter().for_each(|entrant| game.join(entrant));
                refuse([(*pair && !game.has_two_teams(), "invalid_pair")])?;
                let games = vec![game];
                let party =
                    Party { games, lane: *lane, pair: *pair, closed: false, max_games: *max_games };
                centre.parties.push(party);
                centre.seat(self.parties.len(), *replace)?;
            }
            Step::Erase(reference) => {
                let games = centre.parties.iter_mut().flat_map(|party| &mut party.games);
                for Player { entrant, .. } in games.flat_map(|game| &mut game.players) {
                    if entrant.reference.take_if(|own| own == reference).is_some() {
                        entrant.name = "Anonymous".to_owned();
                    }
                }
            }
            Step::Act { target, with_key, action } => {
                let (party, game) = self.find(target).ok_or(vec!["no_such_game"])?;
                let lane = if let Target::Lane(lane) = target { Some(*lane) } else { None };
                if self.parties[party].closed && !with_key {
                    return Err(vec!["party_closed"]);
                }
                centre.act(party, game, lane, action, new_id).map_err(|mut codes| {
                    codes.extend(self.parties[party].closed.then_some("party_closed"));
                    codes
                })?;
            }
        }
        centre.parties.retain(|party| !party.games.is_empty());
        centre.parties.iter_mut().for_each(Party::settle);
        Ok(centre)
    }

    /// The indexes of the party and of its game.
    pub fn find(&self, target: &Target) -> Option<(usize, usize)> {
        let game_in = |party: &Party| match target {
            Target::Game(id) => party.games.iter().position(|g| g.id == *id && !g.is_deleted),
            Target::Lane(lane) => party.lanes().contains(lane).then(|| party.games.len() - 1),
        };
        self.parties.iter().enumerate().find_map(|(index, party)| Some((index, game_in(party)?)))
    }

    /// Gives a party its lanes, and closes whoever had them.
    fn seat(&mut self, index: usize, replace: bool) -> Result<(), Refusals> {
        let party = self.parties[index].clone();
        let mut is_taken = false;
        for (_, other) in self.parties.iter_mut().enumerate().filter(|(other, _)| *other != index) {
            if other.lanes().iter().any(|lane| party.lanes().contains(lane)) {
                is_taken |= !other.is_finished(other.games.len() - 1)
                    || other.max_games.is_some_and(|most| other.games.len() < most);
                other.closed = true;
            }
        }
        refuse([(is_taken && !replace, "lane_taken")])
    }

    fn act(
        &mut self,
        index: usize,
        game: usize,
        via: Option<u16>,
        action: &Action,
        new_id: &str,
    ) -> Result<(), Refusals> {
        let party = &mut self.parties[index];
        match action {
            Action::Roll { player, pins } => party.roll(game, via, *player, *pins),
            Action::Correct { player, frame, balls } => party.correct(game, *player, *frame, balls),
            Action::Undo => party.undo(game, via),
            Action::Finish => party.finish(game),
            Action::Join(entrant) => party.join(game, entrant),
            Action::Edit(player, edit) => party.edit(game, *player, edit),
            Action::Remove(player) => party.remove(game, *player),
            Action::Next(players) => party.next(game, players.as_deref(), new_id),
            Action::Move { lane, pair, replace } => {
                party.go_to(*lane, pair.unwrap_or(party.pair))?;
                self.seat(index, *replace)
            }
            Action::PutBack { lane, replace } => {
                party.closed = false;
                party.go_to(lane.unwrap_or(party.lane), party.pair)?;
                self.seat(index, *replace)
            }
            Action::Limit(games) => {
                party.max_games = Some(*games);
                Ok(())
            }
            Action::Close => {
                party.closed = true;
                Ok(())
            }
            Action::Delete => {
                party.games[game].is_deleted = true;
                while party.games.pop_if(|game| game.is_deleted).is_some() {}
                Ok(())
            }
        }
    }
}

impl Party {
    fn lanes(&self) -> Vec<u16> {
        if self.closed {
            Vec::new()
        } else {
            (self.lane..=self.lane + u16::from(self.pair)).collect()
        }
    }

    fn go_to(&mut self, lane: u16, pair: bool) -> Result<(), Refusals> {
        let is_new = (lane, pair) != (self.lane, self.pair);
        self.lane = lane;
        self.pair = pair;
        refuse([
            (is_new && self.closed, "party_closed"),
            (is_new && pair && !self.games.last().unwrap().has_two_teams(), "invalid_pair"),
        ])
    }

    /// Nobody can bowl in it again, whatever is corrected.
    fn is_over(&self, game: usize) -> bool {
        self.closed || game + 1 < self.games.len()
    }

    pub fn is_finished(&self, game: usize) -> bool {
        let bowlers = || self.games[game].players.iter().filter(|p| p.entrant.blind.is_none());
        let is_waiting = bowlers().all(|p| p.paused) && bowlers().any(Player::has_balls_left);
        self.is_over(game)
            || self.games[game].is_ended
            || !(is_waiting || bowlers().any(Player::is_due))
    }

    /// 0 for the lower lane, or the only one.
    fn side(&self, game: usize, player: &Player) -> usize {
        let is_second = player.entrant.team != self.games[game].first_team;
        if self.pair { (game + usize::from(is_second) + player.sheet.frames_over()) % 2 } else { 0 }
    }

    fn first_in_line(&self, game: usize, side: usize) -> Option<&Player> {
        let Game { players, waiting, .. } = &self.games[game];
        let due = players.iter().filter(|p| p.is_due() && self.side(game, p) == side);
        let claim = |p: &&Player| {
            let is_waiting = self.pair && waiting[side] == Some(p.number);
            (!is_waiting, p.sheet.frame_in_hand().is_empty(), p.sheet.frames_over())
        };
        due.min_by_key(claim)
    }

    fn up_on(&self, game: usize, side: usize) -> Option<&Player> {
        self.first_in_line(game, side).filter(|_| !self.is_finished(game))
    }

    /// Before the next ball, if anybody is up.
    pub fn pins_standing(&self, game: usize) -> Option<u32> {
        let player = self.up_on(game, 0).or(self.up_on(game, 1))?;
        Some(sheet::rack(player.sheet.frame_in_hand()).0)
    }

    /// Whether somebody is up on a pair only because they were up already.
    pub fn is_holding_a_turn(&self) -> bool {
        let latest = self.games.len() - 1;
        let mut afresh = self.clone();
        afresh.games[latest].waiting = [None; 2];
        afresh.settle();
        !self.is_finished(latest) && afresh.games[latest].waiting != self.games[latest].waiting
    }

    fn settle(&mut self) {
        for index in 0..self.games.len() {
            let is_over = self.is_over(index);
            let game = &mut self.games[index];
            game.undoable.iter_mut().for_each(|step| step.made_while_over &= is_over);
            let teams = || game.players.iter().filter_map(|player| player.entrant.team);
            game.first_team =
                teams().find(|&team| Some(team) == game.first_team).or(teams().next());
            let up = |side| self.first_in_line(index, side).filter(|_| self.pair).map(|p| p.number);
            self.games[index].waiting = [0, 1].map(up);
        }
    }

    /// After a change to a player, the usual rule picks again on the side where they are due.
    fn pick_again(&mut self, game: usize, number: usize) {
        if let Some(player) = self.games[game].player(number).filter(|player| player.is_due()) {
            let side = self.side(game, player);
            self.games[game].waiting[side] = None;
        }
    }

    fn rewrite(&mut self, game: usize, number: usize, sheet: Sheet) -> Sheet {
        let place = |sheet: &Sheet| (sheet.frames_over(), sheet.frame_in_hand().len());
        let new_place = place(&sheet);
        let old = std::mem::replace(&mut self.games[game].player_mut(number).sheet, sheet);
        if place(&old) != new_place {
            self.pick_again(game, number);
        }
        old
    }

    fn roll(
        &mut self,
        index: usize,
        via: Option<u16>,
        named: Option<usize>,
        pins: u32,
    ) -> Result<(), Refusals> {
        let game = &self.games[index];
        let player = match (named, via) {
            (Some(number), _) => game.player(number),
            (None, Some(lane)) => self.up_on(index, usize::from(lane - self.lane)),
            (None, None) => self.up_on(index, 0).or(self.up_on(index, 1)),
        };
        let is_nobody_up = named.is_none() && player.is_none();
        refuse([
            (self.is_finished(index), "game_finished"),
            (named.is_some() && player.is_none(), "no_such_player"),
            (is_nobody_up && via.is_some() && self.pair, "nobody_up"),
            (is_nobody_up && !game.players.iter().any(Player::is_due), "player_paused"),
            (player.is_some_and(|p| p.paused), "player_paused"),
            (player.is_some_and(|p| !p.has_balls_left()), "no_ball_left"),
            (
                player.is_some_and(|p| pins > sheet::rack(p.sheet.frame_in_hand()).0),
                "too_many_pins",
            ),
        ])?;
        let player = player.unwrap();
        let number = player.number;
        let side = via.map_or(self.side(index, player), |lane| usize::from(lane - self.lane));
        let game = &mut self.games[index];
        game.undoable.push(Undoable {
            before: Some((number, game.player(number).unwrap().sheet.clone())),
            side: self.pair.then_some(side),
            was_up: game.waiting[side].take(),
            ..Undoable::default()
        });
        game.player_mut(number).sheet.roll(pins);
        Ok(())
    }

    fn correct(
        &mut self,
        game: usize,
        number: usize,
        frame: usize,
        balls: &[u32],
    ) -> Result<(), Refusals> {
        let player = self.games[game].player(number).ok_or(vec!["no_such_player"])?;
        let mut sheet = player.sheet.clone();
        let is_whole = sheet::is_over(frame - 1, balls);
        let was_whole = frame <= sheet.frames_over();
        let is_over = self.is_over(game);
        refuse([
            (player.entrant.blind.is_some(), "no_ball_left"),
            (frame > sheet.frames_over() + 1, "invalid_frame"),
            (balls.is_empty() && frame > sheet.0.len(), "invalid_frame"),
            (!is_whole && (frame < sheet.0.len() || is_over && was_whole), "invalid_frame"),
        ])?;
        sheet.0.resize(frame.max(sheet.0.len()), Vec::new());
        sheet.0[frame - 1] = balls.to_vec();
        sheet.0.retain(|balls| !balls.is_empty());
        let before = Some((number, self.rewrite(game, number, sheet)));
        let step = Undoable {
            before,
            is_correction: true,
            made_while_over: is_over,
            ..Undoable::default()
        };
        self.games[game].undoable.push(step);
        Ok(())
    }

    fn undo(&mut self, index: usize, via: Option<u16>) -> Result<(), Refusals> {
        let is_over = self.is_over(index);
        let side = via.filter(|_| self.pair).map(|lane| usize::from(lane - self.lane));
        let game = &mut self.games[index];
        let latest = game.undoable.iter().rposition(|step| side.is_none() || step.side == side);
        let latest = latest.ok_or(vec!["nothing_to_undo"])?;
        let step = game.undoable.remove(latest);
        let has_changed =
            game.undoable[latest..].iter().any(|later| later.player() == step.player());
        refuse([(has_changed || is_over && !step.made_while_over, "nothing_to_undo")])?;
        if let Some(side) = step.side {
            game.waiting[side] = step.was_up;
        }
        match step.before {
            Some((number, sheet)) if step.is_correction => drop(self.rewrite(index, number, sheet)),
            Some((number, sheet)) => game.player_mut(number).sheet = sheet,
            None => game.is_ended = false,
        }
        Ok(())
    }

    fn finish(&mut self, game: usize) -> Result<(), Refusals> {
        refuse([(self.is_finished(game), "game_finished")])?;
        let game = &mut self.games[game];
        game.is_ended = true;
        game.undoable.push(Undoable::default());
        Ok(())
    }

    fn join(&mut self, index: usize, entrant: &Entrant) -> Result<(), Refusals> {
        self.games[index].join(entrant);
        self.pick_again(index, self.games[index].last_number);
        let game = &self.games[index];
        refuse([
            (game.is_ended || self.is_over(index), "game_finished"),
            (game.players.len() > 12, "too_many_players"),
            (self.pair && !game.has_two_teams(), "invalid_pair"),
        ])
    }

    fn edit(&mut self, index: usize, number: usize, edit: &Edit) -> Result<(), Refusals> {
        let game = &mut self.games[index];
        let line = |game: &Game| -> Vec<_> {
            game.players
                .iter()
                .map(|p| (p.number, p.paused, p.entrant.team, p.entrant.blind))
                .collect()
        };
        let old_line = line(game);
        let old = game.player(number).ok_or(vec!["no_such_player"])?.clone();
        let player = game.player_mut(number);
        match *edit {
            Edit::Handicap(pins) => player.entrant.handicap = pins,
            Edit::Paused(paused) => player.paused = paused,
            Edit::Team(team) => player.entrant.team = team,
            Edit::Blind(pins) => player.entrant.blind = pins,
            Edit::Position(position) => {
                refuse([(position > game.players.len(), "invalid_value")])?;
                game.players.retain(|player| player.number != number);
                game.players.insert(position - 1, old.clone());
            }
        }
        if line(game) != old_line {
            self.pick_again(index, number);
        }
        let game = &mut self.games[index];
        let new = &game.player(number).unwrap().entrant;
        if (new.team, new.blind) == (old.entrant.team, old.entrant.blind) {
            return Ok(());
        }
        let has_new_team = new.team != old.entrant.team;
        game.undoable.retain(|step| step.player() != Some(number));
        refuse([
            (old.has_bowled(), "player_has_bowled"),
            (self.pair && has_new_team && !game.has_two_teams(), "invalid_pair"),
        ])
    }

    fn remove(&mut self, game: usize, number: usize) -> Result<(), Refusals> {
        let game = &mut self.games[game];
        let has_bowled = game.player(number).ok_or(vec!["no_such_player"])?.has_bowled();
        game.players.retain(|player| player.number != number);
        game.undoable.retain(|step| step.player() != Some(number));
        refuse([
            (has_bowled, "player_has_bowled"),
            (game.players.is_empty(), "only_player"),
            (self.pair && !game.has_two_teams(), "invalid_pair"),
        ])
    }

    fn next(&mut self, index: usize, chosen: Option<&[usize]>, id: &str) -> Result<(), Refusals> {
        if index + 1 < self.games.len() {
            return Ok(());
        }
        let old = &self.games[index];
        let going: Vec<_> = match chosen {
            Some(numbers) => numbers.iter().filter_map(|&number| old.player(number)).collect(),
            None => old.players.iter().filter(|player| !player.paused).collect(),
        };
        let afresh = |(player, number): (&Player, usize)| Player {
            number,
            sheet: Sheet::default(),
            paused: false,
            ..player.clone()
        };
        let game = Game {
            id: id.to_owned(),
            last_number: going.len(),
            players: going.into_iter().zip(1..).map(afresh).collect(),
            first_team: old.first_team,
            ..Game::default()
        };
        refuse([
            (self.closed, "party_closed"),
            (!self.is_finished(index), "game_unfinished"),
            (self.games.len() >= self.max_games.unwrap_or(20), "series_full"),
            (chosen.is_some_and(|numbers| numbers.len() > game.players.len()), "no_such_player"),
            (game.players.is_empty(), "player_paused"),
            (self.pair && !game.has_two_teams(), "invalid_pair"),
        ])?;
        self.games.push(game);
        Ok(())
    }

    /// What a player adds to a series or a team.
    fn counted(&self, game: usize, player: &Player) -> u32 {
        let took_part = player.has_bowled() || player.entrant.blind.is_some();
        if took_part || !self.is_finished(game) { player.total_with_handicap() } else { 0 }
    }

    fn sum(&self, games: impl Iterator<Item = usize>, is_in: impl Fn(&Player) -> bool) -> u32 {
        let of = |game: usize| -> u32 {
            self.games[game]
                .players
                .iter()
                .filter(|p| is_in(p))
                .map(|p| self.counted(game, p))
                .sum()
        };
        games.map(of).sum()
    }

    /// The fields of a game's summary that the model knows. `null` stands for one that is absent.
    pub fn summary(&self, index: usize) -> Value {
        let game = &self.games[index];
        let is_finished = self.is_finished(index);
        let competes = |p: &Player| {
            p.entrant.blind.is_none()
                && !(p.paused && p.has_balls_left())
                && (p.has_bowled() || !is_finished)
        };
        let merit = |p: &Player| (competes(p), p.total_with_handicap());
        let rank = |p: &Player| 1 + game.players.iter().filter(|q| merit(q) > merit(p)).count();
        let player = |p: &Player| {
            json!({
                "player": p.number, "name": p.entrant.name, "ref": p.entrant.reference,
                "team": p.entrant.team, "blind": p.entrant.blind, "paused": p.paused,
                "marks": p.sheet.marks(), "total": p.total(), "rank": rank(p),
                "total_with_handicap": p.total_with_handicap(),
                "series_total": self.sum(0..=index, |q| q.person == p.person),
            })
        };
        let up = |side: usize| {
            let p = self.up_on(index, side)?;
            Some(json!({
                "player": p.number, "lane": self.pair.then_some(self.lane + side as u16),
                "frame": p.sheet.frames_over() + 1, "ball": p.sheet.frame_in_hand().len() + 1,
            }))
        };
        let up: Vec<_> = (0..2).filter_map(up).collect();
        let winners = game.players.iter().filter(|p| is_finished && competes(p) && rank(p) == 1);
        let is_stored = |game: &&Game| !game.is_deleted;
        json!({
            "id": game.id, "lane": self.lane, "pair": self.pair, "closed": self.closed,
            "status": if is_finished { "finished" } else { "in_progress" },
            "series_game": index + 1, "max_games": self.max_games,
            "previous_game": self.games[..index].iter().rfind(is_stored).map(|game| &game.id),
            "next_game": self.games[index + 1..].iter().find(is_stored).map(|game| &game.id),
            "up": up.first(), "up_by_lane": self.pair.then_some(&up),
            "players": game.players.iter().map(player).collect::<Vec<_>>(),
            "winners": winners.map(|p| p.number).collect::<Vec<_>>(),
            "teams": self.teams(index),
        })
    }

    fn teams(&self, index: usize) -> Option<Vec<Value>> {
        let players = &self.games[index].players;
        let mut seen = BTreeSet::new();
        let mut names: Vec<_> = players.iter().filter_map(|p| p.entrant.team).collect();
        names.retain(|name| seen.insert(*name));
        let since = |first, name| self.sum(first..=index, |p| p.entrant.team == Some(name));
        let team = |&name: &&'static str| {
            let members = players.iter().filter(|p| p.entrant.team == Some(name));
            let ahead = names.iter().filter(|other| since(index, other) > since(index, name));
            json!({
                "name": name, "total": members.map(Player::total).sum::<u32>(),
                "total_with_handicap": since(index, name), "series_total": since(0, name),
                "rank": 1 + ahead.count(),
            })
        };
        (!names.is_empty()).then(|| names.iter().map(team).collect())
    }
}

impl Game {
    pub fn player(&self, number: usize) -> Option<&Player> {
        self.players.iter().find(|player| player.number == number)
    }

    fn player_mut(&mut self, number: usize) -> &mut Player {
        self.players.iter_mut().find(|player| player.number == number).unwrap()
    }

    fn join(&mut self, entrant: &Entrant) {
        self.last_number += 1;
        self.players.push(Player {
            number: self.last_number,
            sheet: Sheet::default(),
            person: entrant.name.clone(),
            entrant: entrant.clone(),
            paused: false,
        });
    }

    fn has_two_teams(&self) -> bool {
        let teams: BTreeSet<_> = self.players.iter().map(|player| player.entrant.team).collect();
        teams.len() == 2 && !teams.contains(&None)
    }
}

impl Player {
    fn has_bowled(&self) -> bool {
        !self.sheet.0.is_empty()
    }

    fn has_balls_left(&self) -> bool {
        self.entrant.blind.is_none() && !self.sheet.is_complete()
    }

    fn is_due(&self) -> bool {
        self.has_balls_left() && !self.paused
    }

    fn total(&self) -> u32 {
        self.entrant.blind.unwrap_or(self.sheet.total())
    }

    fn total_with_handicap(&self) -> u32 {
        self.total() + self.entrant.handicap
    }
}

impl Undoable {
    fn player(&self) -> Option<usize> {
        self.before.as_ref().map(|(number, _)| *number)
    }
}
