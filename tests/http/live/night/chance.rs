//! Picks a night's next step. Most are sensible, and some are mistakes.

use fastrand::Rng;

use super::model::{Centre, ERASED, Game, Party, Player, sheet};
use super::step::{Action, Claim, Edit, Entrant, Opening, Patch, Ref, Step, Target};

/// Few enough that parties get in each other's way.
pub const LANES: u16 = 6;
const REFS: [Ref; 4] = ["m-1", "m-2", "m-3", "m-4"];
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
        if let Some(step) = self.bowl_on(centre) {
            return step;
        }
        let wants_open = !self.one_in(8);
        let parties: Vec<_> = centre.parties.iter().filter(|p| p.closed != wants_open).collect();
        let Some(party) = self.rng.choice(parties) else { return self.opening(centre) };
        match self.rng.u32(..100) {
            0..4 => return self.opening(centre),
            4..7 => return Step::EraseBowler(self.reference()),
            7 => return Step::Revoke(self.rng.u16(1..=LANES)),
            _ => {}
        }
        let game = if self.one_in(3) { self.rng.choice(&party.games) } else { party.games.last() };
        let game = game.unwrap();
        let mut target = Target::Game(game.id.clone());
        if self.one_in(4) {
            let lane = self.rng.u16(1..=LANES);
            if centre.link(lane).is_none() {
                return Step::Link(lane);
            }
            target = Target::Lane(lane);
        }
        let (party, game) = centre.get(&target).unwrap_or((party, game));
        let mut action = self.action(centre, party, game);
        // A request that is wrong in itself may be refused before its lane is found vacant.
        if centre.get(&target).is_none() {
            action = Action::Undo;
        }
        let odds = if game.is_on_a_pair() { 20 } else { 150 };
        self.bowling_out = self.one_in(odds).then(|| Target::Game(game.id.clone()));
        Step::Act { target, with_key: action.needs_the_key() || self.one_in(3), action }
    }

    fn bowl_on(&mut self, centre: &Centre) -> Option<Step> {
        let target = self.bowling_out.take().filter(|_| !self.one_in(30))?;
        let (_, game) = centre.get(&target)?;
        let pins = self.rng.u32(..40).min(game.first_up()?.pins_standing());
        let player = self.one_in(2).then(|| self.player(game));
        let action = if self.one_in(5) { Action::Undo } else { Action::Roll { player, pins } };
        self.bowling_out = Some(target.clone());
        Some(Step::Act { target, with_key: true, action })
    }

    fn opening(&mut self, centre: &Centre) -> Step {
        let pair = self.one_in(2);
        let count = self.rng.usize(1..=3) + 2 * usize::from(pair);
        let mut players: Vec<_> = (0..count).map(|_| self.entrant()).collect();
        if pair && !self.one_in(8) {
            let teams = TEAMS.into_iter().cycle().skip(self.rng.usize(..2));
            players.iter_mut().zip(teams).for_each(|(player, team)| player.team = Some(team));
        }
        Step::Open(Opening {
            lane: (pair || !self.one_in(5)).then(|| self.lane()),
            pair,
            claim: self.claim(centre),
            max_games: self.one_in(2).then(|| self.rng.usize(1..=2)),
            reference: if self.one_in(3) { Some(self.reference()) } else { players[0].reference },
            players,
        })
    }

    fn claim(&mut self, centre: &Centre) -> Claim {
        let open = centre.parties.iter().filter(|party| !party.closed);
        let some = open.filter(|_| self.rng.bool()).map(|party| party.id.clone()).collect();
        match self.rng.u32(..20) {
            0 => Claim { replace: true, replacing: Some(some) },
            1..3 => Claim { replace: true, replacing: None },
            3..11 => Claim { replace: false, replacing: Some(some) },
            _ => Claim::default(),
        }
    }

    fn action(&mut self, centre: &Centre, party: &Party, game: &Game) -> Action {
        let is_latest = game.id == party.latest().id;
        if party.closed && self.one_in(4) {
            let lane = self.one_in(2).then(|| self.lane());
            let claim = self.claim(centre);
            return Action::Patch(Patch { closed: Some(false), lane, claim, ..Patch::default() });
        }
        let has_moved = party.games[0].lanes != game.lanes;
        if (!is_latest || has_moved) && self.one_in(10) {
            return Action::Delete;
        }
        if is_latest && game.is_finished() && self.one_in(2) {
            return self.next(game);
        }
        let has_left = |team: &&str| !game.teams().contains(team);
        if is_latest && !game.players.iter().any(Player::has_bowled) && self.one_in(6) {
            return Action::Roll { player: None, pins: 1 };
        }
        if let Some(team) = party.games[0].teams().into_iter().find(has_left)
            && self.one_in(2)
        {
            return Action::Join(Entrant { team: Some(team), ..self.entrant() });
        }
        let player = self.player(game);
        if !is_latest && self.one_in(4) {
            return self.correction(game, player);
        }
        let known = party.everyone().filter(|known| known.entrant.name != ERASED);
        let known = self.rng.choice(known.collect::<Vec<_>>()).filter(|_| !self.one_in(3));
        let known = known.map_or_else(|| self.entrant(), |known| known.entrant.clone());
        let reference = known.reference.filter(|_| self.one_in(2));
        match self.rng.u32(..115) {
            100..103 => Action::Join(Entrant { reference, ..known }),
            103..111 => Action::Substitute(player, known.name, reference),
            111..113 => Action::EditAll(player, Edit::Name(self.name())),
            113..115 => Action::EditAll(player, Edit::Ref(reference)),
            0..25 => {
                let pins = if self.one_in(2) { 10 } else { self.rng.u32(..10) };
                Action::Roll { player: self.one_in(6).then_some(player), pins }
            }
            25..33 => self.correction(game, player),
            33..40 => Action::Undo,
            40..48 => Action::Finish,
            48..51 => Action::Join(self.entrant()),
            51..73 => Action::Edit(player, self.edit()),
            73..76 => Action::Remove(player),
            76..78 => self.next(game),
            78..92 => Action::Patch(self.patch(centre)),
            92..94 => Action::Erase(None),
            94..98 => Action::Erase(Some(self.few_players(game))),
            _ => Action::Delete,
        }
    }

    fn patch(&mut self, centre: &Centre) -> Patch {
        let mut patch = Patch::default();
        match self.rng.u32(..16) {
            0 => patch.closed = Some(true),
            1 => (patch.closed, patch.lane) = (Some(true), Some(self.lane())),
            2 => patch.max_games = Some(None),
            3..6 => patch.max_games = Some(Some(self.rng.usize(1..=4))),
            _ => {
                patch.lane = Some(self.lane());
                patch.pair = self.one_in(3).then(|| self.rng.bool());
                patch.claim = self.claim(centre);
            }
        }
        patch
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
        match self.rng.u32(..14) {
            0 => Edit::Name(self.name()),
            1..4 => Edit::Ref((!self.one_in(4)).then(|| self.reference())),
            4 => Edit::NameAndRef(self.name(), self.reference()),
            5 => Edit::Handicap(self.handicap()),
            6..10 => Edit::Paused(!self.one_in(3)),
            10 => Edit::Position(self.rng.usize(1..=3)),
            11 | 12 => Edit::Team(self.team()),
            _ => Edit::Blind(self.one_in(2).then_some(150)),
        }
    }

    fn next(&mut self, game: &Game) -> Action {
        let mut players: Vec<_> = game.players.iter().map(|player| player.number).collect();
        self.rng.shuffle(&mut players);
        players.truncate(self.rng.usize(1..=5));
        let count = if self.one_in(3) { self.rng.usize(1..=2) } else { 0 };
        let sitting_out = (0..count).map(|_| self.player(game)).collect();
        Action::Next { players: self.one_in(3).then_some(players), sitting_out }
    }

    fn entrant(&mut self) -> Entrant {
        Entrant {
            name: self.name(),
            reference: self.one_in(2).then(|| self.reference()),
            handicap: self.handicap(),
            team: self.team(),
            blind: self.one_in(8).then_some(150),
        }
    }

    fn player(&mut self, game: &Game) -> usize {
        if self.one_in(25) { 99 } else { self.rng.choice(&game.players).unwrap().number }
    }

    /// Up to two, with no repeat.
    fn few_players(&mut self, game: &Game) -> Vec<usize> {
        let count = self.rng.usize(..=2);
        let mut players: Vec<_> = (0..count).map(|_| self.player(game)).collect();
        players.dedup();
        players
    }

    fn name(&mut self) -> String {
        format!("Player {}", self.rng.u32(..))
    }

    fn reference(&mut self) -> Ref {
        self.rng.choice(REFS).unwrap()
    }

    fn handicap(&mut self) -> u32 {
        10 * self.rng.u32(..3)
    }

    fn team(&mut self) -> Option<&'static str> {
        self.rng.choice(TEAMS).filter(|_| !self.one_in(3))
    }

    /// Leaves room for a pair.
    fn lane(&mut self) -> u16 {
        self.rng.u16(1..LANES)
    }
}
