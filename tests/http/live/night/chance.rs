//! Picks a night's next step. Most are sensible, and some are mistakes.

use fastrand::Rng;

use super::model::{Centre, Game};
use super::sheet;
use super::step::{Action, Edit, Entrant, Step, Target};

/// Few enough that parties get in each other's way.
pub const LANES: u16 = 5;
const REFS: [&str; 4] = ["m-1", "m-2", "m-3", "m-4"];
const TEAMS: [&str; 2] = ["Owls", "Bats"];

pub struct Chance {
    pub rng: Rng,
    /// A game that is being bowled to its end, which chance alone would seldom reach.
    bowling_out: Option<Target>,
}

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::with_seed(seed), bowling_out: None }
    }

    pub fn one_in(&mut self, times: u32) -> bool {
        self.rng.u32(..times) == 0
    }

    pub fn step(&mut self, centre: &Centre) -> Step {
        if let Some(target) = self.bowling_out.take().filter(|_| !self.one_in(30))
            && let Some((party, game)) = centre.find(&target)
            && let Some(standing) = centre.parties[party].pins_standing(game)
        {
            self.bowling_out = Some(target.clone());
            let pins = self.rng.u32(..40).min(standing);
            let out_of_turn =
                self.one_in(2).then(|| self.player(&centre.parties[party].games[game]));
            let action = Action::Roll { player: out_of_turn, pins };
            return Step::Act { target, with_key: true, action };
        }
        let wants_open = !self.one_in(8);
        let parties: Vec<_> = centre.parties.iter().filter(|p| p.closed != wants_open).collect();
        let Some(party) = self.rng.choice(parties).filter(|_| !self.one_in(40)) else {
            return self.opening();
        };
        if self.one_in(100) {
            return Step::Erase(self.rng.choice(REFS).unwrap());
        }
        let latest = party.games.len() - 1;
        let index = if self.one_in(2) { self.rng.usize(..=latest) } else { latest };
        let mut target = Target::Game(party.games[index].id.clone());
        if self.one_in(3) {
            target = Target::Lane(self.rng.u16(1..=LANES));
        }
        let (party, index) =
            centre.find(&target).map_or((party, index), |(p, game)| (&centre.parties[p], game));
        let game = &party.games[index];
        let action = if party.closed && self.one_in(4) {
            Action::PutBack { lane: self.one_in(2).then(|| self.lane()), replace: self.one_in(3) }
        } else if index + 1 < party.games.len() && self.one_in(4) {
            Action::Delete
        } else if party.is_finished(index) && self.one_in(3) {
            self.next(game)
        } else {
            self.action(game)
        };
        let odds = if party.pair { 20 } else { 100 };
        self.bowling_out = self.one_in(odds).then(|| Target::Game(game.id.clone()));
        let sets_a_ref = matches!(action, Action::Join(Entrant { reference: Some(_), .. }));
        let with_key = action.is_for_the_desk() || sets_a_ref || self.one_in(3);
        Step::Act { target, with_key, action }
    }

    fn opening(&mut self) -> Step {
        let pair = self.one_in(2);
        let count = self.rng.usize(1..=3) + 2 * usize::from(pair);
        let mut players: Vec<_> = (0..count).map(|_| self.entrant()).collect();
        if pair && !self.one_in(8) {
            let teams = TEAMS.into_iter().cycle().skip(self.rng.usize(..2));
            players.iter_mut().zip(teams).for_each(|(player, team)| player.team = Some(team));
        }
        let max_games = self.one_in(3).then(|| self.rng.usize(1..=3));
        Step::Open { lane: self.lane(), pair, replace: self.one_in(5), max_games, players }
    }

    fn action(&mut self, game: &Game) -> Action {
        let player = self.player(game);
        match self.rng.u32(..100) {
            0..48 => {
                let pins = if self.one_in(2) { 10 } else { self.rng.u32(..10) };
                Action::Roll { player: self.one_in(6).then_some(player), pins }
            }
            48..59 => self.correction(game, player),
            59..69 => Action::Undo,
            69..72 => Action::Finish,
            72..75 => Action::Join(self.entrant()),
            75..87 => Action::Edit(player, self.edit()),
            87..90 => Action::Remove(player),
            90 => self.next(game),
            91..95 => {
                let pair = self.one_in(3).then(|| self.rng.bool());
                Action::Move { lane: self.lane(), pair, replace: self.one_in(4) }
            }
            95 | 96 => Action::Limit(self.rng.usize(1..=6)),
            97 => Action::Close,
            _ => Action::Delete,
        }
    }

    fn correction(&mut self, game: &Game, player: usize) -> Action {
        let begun = game.player(player).map_or(0, |player| player.sheet.0.len());
        let frame = self.rng.usize(1..=begun + 1).min(10);
        let mut balls = Vec::new();
        while !sheet::is_over(frame - 1, &balls) && !self.one_in(6) {
            balls.push(self.rng.u32(..=13).min(sheet::rack(&balls).0));
        }
        Action::Correct { player, frame, balls }
    }

    fn edit(&mut self) -> Edit {
        match self.rng.u32(..6) {
            0 => Edit::Handicap(self.handicap()),
            1 | 2 => Edit::Paused(self.rng.bool()),
            3 => Edit::Position(self.rng.usize(1..=3)),
            4 => Edit::Team(self.team()),
            _ => Edit::Blind(self.one_in(2).then_some(150)),
        }
    }

    fn next(&mut self, game: &Game) -> Action {
        let mut numbers: Vec<_> = game.players.iter().map(|player| player.number).collect();
        self.rng.shuffle(&mut numbers);
        numbers.truncate(self.rng.usize(1..=6));
        Action::Next(self.one_in(2).then_some(numbers))
    }

    fn entrant(&mut self) -> Entrant {
        Entrant {
            name: format!("Player {}", self.rng.u32(..)),
            reference: self.rng.choice(REFS).filter(|_| self.one_in(2)),
            handicap: self.handicap(),
            team: self.team(),
            blind: self.one_in(8).then_some(150),
        }
    }

    fn player(&mut self, game: &Game) -> usize {
        if self.one_in(25) { 99 } else { self.rng.choice(&game.players).unwrap().number }
    }

    fn handicap(&mut self) -> u32 {
        10 * self.rng.u32(..3)
    }

    fn team(&mut self) -> Option<&'static str> {
        self.rng.choice(TEAMS).filter(|_| !self.one_in(4))
    }

    /// Leaves room for a pair.
    fn lane(&mut self) -> u16 {
        self.rng.u16(1..LANES)
    }
}
