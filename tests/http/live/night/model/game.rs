//! Play in one game.

use std::collections::BTreeSet;

use super::super::step::{Edit, Entrant, Ref};
use super::sheet::{self, Sheet};
use super::{Refusals, both, refuse};

#[derive(Clone, Default, PartialEq)]
pub struct Game {
    pub id: String,
    pub number: usize,
    pub lanes: Vec<u16>,
    pub reference: Option<Ref>,
    pub players: Vec<Player>,
    pub removed: Vec<Player>,
    /// Who the server says is up on each side. Side 0 is the lower lane, or the only one.
    pub up: [Option<usize>; 2],
    pub(super) first_team: Option<&'static str>,
    opened_on: Vec<u16>,
    is_ended: bool,
    /// It is closed or has a next game, so nobody can bowl in it, whatever is corrected.
    is_over: bool,
    /// Those that have not been undone.
    plays: Vec<Play>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Player {
    pub number: usize,
    pub person: usize,
    pub entrant: Entrant,
    /// Refs that they are sure to have had in this game.
    pub former_refs: Vec<Ref>,
    /// No earlier version may show who they were.
    pub is_erased: bool,
    pub paused: bool,
    pub has_others_line: bool,
    pub sheet: Sheet,
}

/// A roll, a correction or a finish.
#[derive(Clone, Default, PartialEq)]
struct Play {
    /// `None` for a finish.
    player: Option<usize>,
    sheet_before: Sheet,
    /// Of a roll, or of a correction that began a frame.
    lanes: Option<Vec<u16>>,
    /// Of a roll on a pair.
    side: Option<usize>,
    is_roll: bool,
    made_while_over: bool,
    stops_undo: bool,
    is_passed_over: bool,
}

impl Game {
    pub(super) fn new(id: String, number: usize, lanes: Vec<u16>) -> Self {
        Self { id, number, opened_on: lanes.clone(), lanes, ..Self::default() }
    }

    pub(super) fn add(&mut self, person: usize, entrant: Entrant, paused: bool) {
        let number = self.players.len() + self.removed.len() + 1;
        self.players.push(Player { number, person, entrant, paused, ..Player::default() });
    }

    pub fn row_of(&self, person: usize) -> Option<&Player> {
        self.players.iter().find(|player| player.person == person)
    }

    pub fn has_ref(&self, bowler: Ref) -> bool {
        self.players.iter().any(|player| player.entrant.reference == Some(bowler))
    }

    pub(super) fn has_ended(&self) -> bool {
        self.is_ended || self.is_over
    }

    pub fn player(&self, number: usize) -> Option<&Player> {
        self.players.iter().find(|player| player.number == number)
    }

    fn index_of(&self, number: usize) -> Result<usize, Refusals> {
        self.players.iter().position(|player| player.number == number).ok_or(vec!["no_such_player"])
    }

    pub fn is_on_a_pair(&self) -> bool {
        self.lanes.len() == 2
    }

    pub fn is_finished(&self) -> bool {
        let bowlers = || self.players.iter().filter(|player| !player.is_blind());
        let is_waiting = bowlers().all(|p| p.paused) && bowlers().any(Player::has_balls_left);
        self.is_over || self.is_ended || !(is_waiting || bowlers().any(Player::is_due))
    }

    pub fn first_up(&self) -> Option<&Player> {
        self.player(self.up[0].or(self.up[1])?)
    }

    /// Where their frame is to be bowled.
    pub fn side_of(&self, player: &Player) -> usize {
        let is_first = player.entrant.team == self.first_team;
        let crossings = self.number + usize::from(is_first) + player.sheet.frames_over();
        if self.is_on_a_pair() { crossings % 2 } else { 0 }
    }

    /// Which side of a pair that lane is.
    fn side_at(&self, lane: Option<u16>) -> Option<usize> {
        if self.is_on_a_pair() { Some(usize::from(lane? - self.lanes[0])) } else { None }
    }

    /// Who made the latest play and on which side, if it was a roll on a pair.
    pub fn last_roll(&self) -> Option<(usize, usize)> {
        let play = self.plays.last()?;
        Some((play.player?, play.side?))
    }

    pub(super) fn lanes_of_last_ball(&self) -> &[u16] {
        self.plays.iter().rev().find_map(|play| play.lanes.as_ref()).unwrap_or(&self.opened_on)
    }

    pub(super) fn check_lineup(&self) -> Result<(), Refusals> {
        let teams: BTreeSet<_> = self.players.iter().map(|player| player.entrant.team).collect();
        let has_two_teams = teams.len() == 2 && !teams.contains(&None);
        refuse([
            (self.is_on_a_pair() && !has_two_teams, "invalid_pair"),
            (self.players.len() > 12, "too_many_players"),
        ])
    }

    pub(super) fn settle(&mut self, is_over: bool) {
        self.is_over = is_over;
        self.plays.iter_mut().for_each(|play| play.made_while_over &= is_over);
        let teams = self.teams();
        if !self.first_team.is_some_and(|team| teams.contains(&team)) {
            self.first_team = teams.first().copied();
        }
    }

    /// In order of first appearance.
    pub fn teams(&self) -> Vec<&'static str> {
        let mut seen = BTreeSet::new();
        self.players.iter().filter_map(|p| p.entrant.team).filter(|t| seen.insert(*t)).collect()
    }

    pub(super) fn roll(
        &mut self,
        via: Option<u16>,
        named: Option<usize>,
        pins: u32,
    ) -> Result<(), Refusals> {
        let side = self.side_at(via);
        let player = match (named, side) {
            (Some(number), _) => self.player(number),
            (None, Some(side)) => self.up[side].and_then(|number| self.player(number)),
            (None, None) => self.first_up(),
        };
        let is_nobody_up = named.is_none() && player.is_none();
        refuse([
            (self.is_finished(), "game_finished"),
            (named.is_some() && player.is_none(), "no_such_player"),
            (is_nobody_up && side.is_some(), "nobody_up"),
            (is_nobody_up && !self.players.iter().any(Player::is_due), "player_paused"),
            (player.is_some_and(|p| p.paused), "player_paused"),
            (player.is_some_and(|p| !p.has_balls_left()), "no_ball_left"),
            (player.is_some_and(|p| pins > p.pins_standing()), "too_many_pins"),
        ])?;
        let player = player.unwrap();
        let index = self.index_of(player.number)?;
        self.plays.push(Play {
            player: Some(player.number),
            sheet_before: player.sheet.clone(),
            lanes: Some(self.lanes.clone()),
            side: self.is_on_a_pair().then(|| side.unwrap_or(self.side_of(player))),
            is_roll: true,
            ..Play::default()
        });
        let counted = self.players[index].counted(self.players[index].sheet.frame_in_hand(), pins);
        self.players[index].sheet.roll(counted);
        Ok(())
    }

    pub(super) fn correct(
        &mut self,
        number: usize,
        frame: usize,
        balls: &[u32],
    ) -> Result<(), Refusals> {
        let index = self.index_of(number)?;
        let is_blind = self.players[index].is_blind();
        let sheet = &mut self.players[index].sheet;
        let is_new = frame > sheet.0.len();
        let must_be_whole = frame < sheet.0.len() || self.is_over && frame <= sheet.frames_over();
        refuse([
            (is_blind, "no_ball_left"),
            (frame > sheet.frames_over() + 1, "invalid_frame"),
            (is_new && balls.is_empty(), "invalid_frame"),
            (must_be_whole && !sheet::is_over(frame - 1, balls), "invalid_frame"),
        ])?;
        self.plays.push(Play {
            player: Some(number),
            sheet_before: sheet.clone(),
            lanes: is_new.then(|| self.lanes.clone()),
            made_while_over: self.is_over,
            ..Play::default()
        });
        sheet.0.resize(frame.max(sheet.0.len()), Vec::new());
        sheet.0[frame - 1] = balls.to_vec();
        sheet.0.retain(|balls| !balls.is_empty());
        Ok(())
    }

    pub(super) fn undo(&mut self, via: Option<u16>) -> Result<(), Refusals> {
        let side = self.side_at(via);
        let is_meant = |play: &Play| !play.is_passed_over && (side.is_none() || play.side == side);
        let latest = self.plays.iter().rposition(is_meant).ok_or(vec!["nothing_to_undo"])?;
        let play = self.plays.remove(latest);
        let has_changed =
            play.stops_undo || self.plays[latest..].iter().any(|later| later.player == play.player);
        refuse([(has_changed || self.is_over && !play.made_while_over, "nothing_to_undo")])?;
        match self.players.iter_mut().find(|player| Some(player.number) == play.player) {
            Some(player) => player.sheet = play.sheet_before,
            None => self.is_ended = false,
        }
        Ok(())
    }

    pub(super) fn finish(&mut self) -> Result<(), Refusals> {
        refuse([(self.is_finished(), "game_finished")])?;
        self.is_ended = true;
        self.plays.push(Play::default());
        Ok(())
    }

    pub(super) fn take_back(
        &mut self,
        number: usize,
        place: (usize, usize),
    ) -> Result<(), Refusals> {
        let index = self.index_of(number)?;
        let sheet = &mut self.players[index].sheet;
        refuse([(sheet.last_place() != Some(place), "wrong_ball")])?;
        refuse([(self.is_over && sheet.frame_in_hand().is_empty(), "invalid_frame")])?;
        sheet.0[place.0 - 1].pop();
        sheet.0.retain(|balls| !balls.is_empty());
        let is_own = |play: &Play| play.player == Some(number) && !play.is_passed_over;
        match self.plays.iter().rposition(is_own) {
            Some(at) if self.plays[at].is_roll && !self.plays[at].stops_undo => {
                drop(self.plays.remove(at))
            }
            _ => self.stop_undo_at(number),
        }
        Ok(())
    }

    /// In the row that they have, if they have one.
    pub(super) fn seat(&mut self, person: usize, entrant: Entrant) -> Result<(), Refusals> {
        let Some(index) = self.players.iter().position(|player| player.person == person) else {
            self.add(person, entrant, false);
            return Ok(());
        };
        self.players[index].paused = false;
        self.set_entrant(index, entrant)
    }

    pub(super) fn edit(&mut self, number: usize, edit: &Edit) -> Result<(), Refusals> {
        let index = self.index_of(number)?;
        let player = &mut self.players[index];
        let mut new = player.entrant.clone();
        match *edit {
            Edit::Name(name) => new.name = name,
            Edit::Ref(reference) => new.reference = reference,
            Edit::NameAndRef(name, other) => (new.name, new.reference) = (name, Some(other)),
            Edit::Handicap(pins) => new.handicap = pins,
            Edit::Paused(paused) => player.paused = paused,
            Edit::Team(team) => new.team = team,
            Edit::Blind(pins) => (new.blind, new.vacant) = (pins, new.vacant && pins.is_some()),
            Edit::Vacant => (new.blind, new.vacant) = (Some(120), true),
            Edit::NoTap(pins) => new.no_tap = pins,
            Edit::Position(position) => {
                refuse([(position > self.players.len(), "invalid_value")])?;
                let player = self.players.remove(index);
                self.players.insert(position - 1, player);
                return Ok(());
            }
        }
        player.paused &= player.is_blind() || new.blind.is_none();
        let changes_team = new.team != player.entrant.team;
        both(self.set_entrant(index, new), if changes_team { self.check_lineup() } else { Ok(()) })
    }

    fn set_entrant(&mut self, index: usize, new: Entrant) -> Result<(), Refusals> {
        let scoring = |entrant: &Entrant| (entrant.team, entrant.blind, entrant.no_tap);
        let is_same = scoring(&new) == scoring(&self.players[index].entrant);
        self.players[index].has_others_line &= new.no_tap == self.players[index].entrant.no_tap;
        self.players[index].entrant = new;
        if is_same { Ok(()) } else { self.start_afresh(index) }
    }

    pub(super) fn remove(&mut self, number: usize) -> Result<(), Refusals> {
        let index = self.index_of(number)?;
        let outcome = self.start_afresh(index);
        self.removed.push(self.players.remove(index));
        both(both(outcome, self.check_lineup()), refuse([(self.players.is_empty(), "only_player")]))
    }

    /// Puts `person`, who has been seated, in the place of `leaver`.
    pub(super) fn replace(&mut self, leaver: &Player, person: usize, with_balls: bool) {
        let index = self.players.iter().position(|player| player.person == person).unwrap();
        if with_balls {
            let _ = (person != leaver.person).then(|| self.start_afresh(index));
            let heir = &mut self.players[index];
            (heir.sheet, heir.paused) = (leaver.sheet.clone(), leaver.paused);
            heir.entrant.no_tap = leaver.entrant.no_tap;
            heir.has_others_line |= person != leaver.person;
        }
        if person == leaver.person {
            return;
        }
        let substitute = self.players.remove(index);
        let place = self.index_of(leaver.number).unwrap();
        if with_balls {
            self.stop_undo_at(leaver.number);
        } else {
            let _ = self.start_afresh(place);
        }
        let leaver = std::mem::replace(&mut self.players[place], substitute);
        self.removed.push(Player { sheet: Sheet::default(), ..leaver });
    }

    fn stop_undo_at(&mut self, number: usize) {
        self.plays.iter_mut().for_each(|play| play.stops_undo |= play.player == Some(number));
    }

    fn start_afresh(&mut self, index: usize) -> Result<(), Refusals> {
        let player = &self.players[index];
        for play in &mut self.plays {
            play.is_passed_over |= play.player == Some(player.number);
        }
        refuse([(player.has_bowled(), "player_has_bowled")])
    }
}

impl Player {
    pub fn is_blind(&self) -> bool {
        self.entrant.blind.is_some()
    }

    pub fn is_out(&self) -> bool {
        self.paused || self.is_blind()
    }

    /// What so many `pins` count for after these balls of a frame.
    pub fn counted(&self, frame: &[u32], pins: u32) -> u32 {
        let is_no_tap_strike = sheet::rack(frame).1 && pins >= self.entrant.no_tap.unwrap_or(10);
        if is_no_tap_strike { 10 } else { pins }
    }

    pub fn has_bowled(&self) -> bool {
        !self.sheet.0.is_empty()
    }

    pub fn has_balls_left(&self) -> bool {
        !self.is_blind() && !self.sheet.is_complete()
    }

    pub fn is_due(&self) -> bool {
        self.has_balls_left() && !self.paused
    }

    pub fn pins_standing(&self) -> u32 {
        sheet::rack(self.sheet.frame_in_hand()).0
    }
}
