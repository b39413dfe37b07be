//! Picks a night's next step. Most are sensible, and some are mistakes.

use fastrand::Rng;

use super::model::{Centre, Game, Party, Player, sheet};
use super::step::{
    Action, Arrival, Claim, Edit, Entrant, Name, Opening, Patch, Ref, Step, Target, Who,
};

/// Few enough that parties get in each other's way.
pub const LANES: u16 = 6;
/// Few enough that people share them.
const NAMES: [Name; 6] = ["Sam", "sam", "Ana", "Bo", "Cy", "Di"];
pub const REFS: [Ref; 4] = ["m-1", "m-2", "m-3", "m-4"];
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
            8 if self.one_in(2) => return self.past_game(),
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
        let odds = if game.is_on_a_pair() { 20 } else { 100 };
        self.bowling_out = self.one_in(odds).then(|| Target::Game(game.id.clone()));
        Step::Act { target, with_key: action.needs_the_key() || self.one_in(3), action }
    }

    fn bowl_on(&mut self, centre: &Centre) -> Option<Step> {
        let target = self.bowling_out.take().filter(|_| !self.one_in(30))?;
        let (_, game) = centre.get(&target)?;
        let pins = self.rng.u32(..40).min(game.first_up()?.pins_standing());
        let player = self.one_in(2).then(|| self.player(game));
        let action = match self.rng.u32(..16) {
            0..3 => Action::Undo,
            3 => self.take_back(game),
            _ => Action::Roll { player, pins },
        };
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
            past: None,
        })
    }

    fn past_game(&mut self) -> Step {
        let team = self.team();
        let players: Vec<_> = (0..2).map(|_| Entrant { team, ..self.entrant() }).collect();
        let mut balls = |player: &Entrant| {
            let count = if player.blind.is_some() { 0 } else { self.rng.usize(1..60).min(20) };
            (0..count).map(|_| self.rng.u32(..5)).collect()
        };
        let past = Some(players.iter().map(&mut balls).collect());
        let claim = Claim::default();
        Step::Open(Opening {
            lane: None,
            pair: false,
            claim,
            max_games: None,
            reference: None,
            players,
            past,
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
        if is_latest && game.is_finished() && game.is_on_a_pair() && self.one_in(4) {
            return Action::Patch(Patch { pair: Some(false), ..Patch::default() });
        }
        if game.is_finished() && self.one_in(if is_latest { 2 } else { 8 }) {
            return self.next(party, game);
        }
        let has_left = |team: &&str| !game.teams().contains(team);
        if is_latest && !game.players.iter().any(Player::has_bowled) && self.one_in(6) {
            return Action::Roll { player: None, pins: 1 };
        }
        if let Some(team) = party.games[0].teams().into_iter().find(has_left)
            && self.one_in(2)
        {
            return Action::Join(Arrival { team: Some(team), ..self.arrival(party, game) });
        }
        let player = self.player(game);
        if !is_latest && self.one_in(2) {
            return match self.rng.u32(..4) {
                0 => self.take_back(game),
                1 => self.substitute(party, game, player),
                _ => self.correction(game, player),
            };
        }
        let elsewhere =
            party.games[0].players.iter().filter(|row| game.row_of(row.person).is_none());
        let elsewhere = elsewhere.filter_map(|row| row.entrant.reference).next();
        if elsewhere.is_some() && self.one_in(5) {
            return Action::EditAll(player, Edit::Ref(elsewhere));
        }
        match self.rng.u32(..130) {
            100..110 => Action::Join(self.arrival(party, game)),
            110..124 => self.substitute(party, game, player),
            124..127 => Action::EditAll(player, Edit::Name(self.name())),
            127..130 => {
                Action::EditAll(player, Edit::Ref(self.one_in(2).then(|| self.reference())))
            }
            0..25 => {
                let pins = self.rng.u32(..20).min(10);
                Action::Roll { player: self.one_in(6).then_some(player), pins }
            }
            25..33 => self.correction(game, player),
            33..40 => Action::Undo,
            40..48 => Action::Finish,
            48..51 => self.take_back(game),
            51..73 => Action::Edit(player, self.edit()),
            73..76 => Action::Remove(player),
            76..78 => self.next(party, game),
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
            let pins = self.rng.u32(..=13).min(sheet::rack(&balls).0);
            balls.push(game.player(player).map_or(pins, |own| own.counted(&balls, pins)));
        }
        Action::Correct { player, frame, balls }
    }

    fn edit(&mut self) -> Edit {
        match self.rng.u32(..16) {
            0 => Edit::Name(self.name()),
            1..4 => Edit::Ref((!self.one_in(4)).then(|| self.reference())),
            4 => Edit::NameAndRef(self.name(), self.reference()),
            5 => Edit::Handicap(self.handicap()),
            6..10 => Edit::Paused(!self.one_in(3)),
            10 => Edit::Position(self.rng.usize(1..=3)),
            11 | 12 => Edit::Team(self.team()),
            13 => Edit::NoTap(self.no_tap()),
            14 => Edit::Vacant,
            _ => Edit::Blind(self.one_in(2).then_some(150)),
        }
    }

    fn next(&mut self, party: &Party, game: &Game) -> Action {
        let mut players: Vec<_> = game.players.iter().map(|player| player.number).collect();
        self.rng.shuffle(&mut players);
        players.truncate(self.rng.usize(1..=5));
        let count = if self.one_in(3) { self.rng.usize(1..=2) } else { 0 };
        let sitting_out = (0..count).map(|_| self.player(game)).collect();
        let mut joining: Vec<_> =
            (0..count + self.rng.usize(..2)).map(|_| self.arrival(party, game)).collect();
        // Whether a name alone must be refused depends on who goes on, and on who joined before.
        joining.retain(|arrival| !matches!(arrival.who, Who::NameOnly(..) | Who::NameAndRef(..)));
        joining.dedup_by(|one, other| {
            [one, other].iter().all(|own| matches!(own.who, Who::Stranger { .. }))
        });
        joining.truncate(2);
        Action::Next { players: self.one_in(3).then_some(players), sitting_out, joining }
    }

    fn take_back(&mut self, game: &Game) -> Action {
        let player = self.player(game);
        let last = game.player(player).and_then(|own| own.sheet.last_place());
        let (frame, ball) = last.filter(|_| !self.one_in(8)).unwrap_or((1, 1));
        Action::TakeBack { player, frame, ball }
    }

    fn substitute(&mut self, party: &Party, game: &Game, player: usize) -> Action {
        let with_balls = game.player(player).is_some_and(Player::has_bowled) != self.one_in(5);
        let mut arrival = Arrival { team: None, ..self.arrival(party, game) };
        if with_balls {
            (arrival.no_tap, arrival.blind) = (None, None);
            if let Who::Stranger { vacant, .. } = &mut arrival.who {
                *vacant = false;
            }
        }
        Action::Substitute { player, arrival, with_balls }
    }

    fn arrival(&mut self, party: &Party, game: &Game) -> Arrival {
        let stranger = self.entrant();
        let who = self.who(party, game, &stranger);
        Arrival {
            handicap: self.one_in(3).then_some(stranger.handicap),
            no_tap: self.one_in(4).then_some(stranger.no_tap),
            team: stranger.team.filter(|_| game.is_on_a_pair() || self.one_in(2)),
            blind: stranger.blind,
            who,
        }
    }

    fn who(&mut self, party: &Party, game: &Game, stranger: &Entrant) -> Who {
        let people = party.people();
        let holders = |name: Name, reference| {
            let is_them =
                |own: &Entrant| own.name.eq_ignore_ascii_case(name) && own.reference == reference;
            people.iter().filter(|row| is_them(&row.entrant)).count()
        };
        let is_out = |row: &&Player| {
            party.can_come_in(row.person) && game.row_of(row.person).is_none_or(Player::is_out)
        };
        let out = self.rng.choice(Vec::from_iter(people.iter().copied().filter(is_out)));
        match (
            self.rng.u32(..12),
            out.map(|row| (row.person, row.entrant.name, row.entrant.reference)),
        ) {
            (0, _) => Who::Number(self.rng.usize(1..=5)),
            (1, Some((person, name, _))) => Who::NameOnly(person, name),
            (2..5, Some((person, name, Some(own)))) if holders(name, Some(own)) == 1 => {
                Who::NameAndRef(person, name, own)
            }
            (2..8, Some((person, ..))) => Who::Number(person),
            _ => {
                // With both the name and the ref of somebody who is here, they would be no stranger.
                let &Entrant { name, reference, vacant, .. } = stranger;
                let reference = reference.filter(|_| holders(name, reference) == 0);
                Who::Stranger { name, reference, vacant }
            }
        }
    }

    fn entrant(&mut self) -> Entrant {
        let blind = self.one_in(7).then_some(150);
        Entrant {
            name: self.name(),
            reference: self.one_in(2).then(|| self.reference()),
            handicap: self.handicap(),
            team: self.team(),
            blind,
            vacant: blind.is_some() && self.one_in(3),
            no_tap: self.no_tap(),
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

    fn name(&mut self) -> Name {
        self.rng.choice(NAMES).unwrap()
    }

    fn no_tap(&mut self) -> Option<u32> {
        self.one_in(4).then(|| self.rng.u32(8..=9))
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
