//! 501 and its kin: count down to exactly zero.

mod aim;
mod checkout;
mod record;
mod rules;

pub use record::Record;
use rules::Effect;
pub use rules::{In, Out, Rules};

use super::{DARTS_IN_VISIT, Dart, InvalidDart, PlayError, Players, TakesTurns, Turn};

#[derive(Debug, Clone)]
pub struct Match {
    rules: Rules,
    players: Players,
    /// Who throws first in each leg, as far as that was chosen.
    starters: Vec<usize>,
    /// The last is being played, unless the match has been won.
    legs: Vec<Leg>,
    /// By player, in the last leg.
    remaining: Vec<u16>,
    legs_won: Vec<u8>,
    next: Option<Turn>,
}

#[derive(Debug, Clone)]
pub struct Leg {
    /// The player who throws first.
    pub starter: usize,
    pub visits: Vec<Visit>,
    pub winner: Option<usize>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Visit {
    pub player: usize,
    /// `None` if only the total is known.
    pub darts: Option<Vec<Dart>>,
    pub dart_count: u8,
    /// 0 for a bust.
    pub score: u16,
    pub is_bust: bool,
    pub remaining: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("A starter is a player's number, from 1 to {count}, not {given}.")]
pub struct NoSuchStarter {
    /// In the list of starters.
    pub index: usize,
    given: i64,
    count: usize,
}

impl Match {
    /// The first throw passes to the next player in each leg.
    pub fn new(players: Players, rules: Rules) -> Self {
        Self::begin(players, rules, Vec::new())
    }

    /// The same, after the legs in which these players throw first.
    pub fn with_starters(
        players: Players,
        rules: Rules,
        starters: &[i64],
    ) -> Result<Self, NoSuchStarter> {
        let count = players.count();
        let starter = |(index, &given): (usize, &i64)| {
            (1..=count).find(|&player| player as i64 == given).ok_or(NoSuchStarter {
                index,
                given,
                count,
            })
        };
        let starters = starters.iter().enumerate().map(starter).collect::<Result<_, _>>()?;
        Ok(Self::begin(players, rules, starters))
    }

    fn begin(players: Players, rules: Rules, starters: Vec<usize>) -> Self {
        let (legs, remaining, legs_won) = (Vec::new(), Vec::new(), vec![0; players.count()]);
        let mut game = Self { rules, players, starters, legs, remaining, legs_won, next: None };
        game.begin_leg();
        game
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// A leg is here from the moment that the one before it is won.
    pub fn legs(&self) -> &[Leg] {
        &self.legs
    }

    pub fn winner(&self) -> Option<usize> {
        self.legs.last()?.winner
    }

    /// What each player has left in the last leg.
    pub fn remaining(&self) -> impl Iterator<Item = u16> {
        self.remaining.iter().copied()
    }

    pub fn legs_won(&self) -> &[u8] {
        &self.legs_won
    }

    /// Whether the player who is up scores nothing until they hit a double.
    pub fn must_open(&self) -> bool {
        // Only points let a player in, so a bust takes back its opening double with them.
        let has_no_points = |turn: Turn| self.remaining[turn.player - 1] == self.rules.start();
        self.rules.entry == In::Double && self.next.is_some_and(has_no_points)
    }

    /// A way for the player who is up to finish with the darts left in this visit.
    pub fn checkout(&self) -> Option<Vec<Dart>> {
        let turn = self.next?;
        let in_hand = DARTS_IN_VISIT + 1 - turn.dart;
        checkout::best(self.remaining[turn.player - 1], in_hand, self.rules.out, self.must_open())
    }

    /// Adds a whole visit as players chalk it. Only a finish or a bust has fewer than three `darts`.
    pub fn chalk(&mut self, score: i64, darts: i64) -> Result<(), PlayError> {
        let Turn { player, dart } = self.next.ok_or(PlayError::GameOver)?;
        let count = (1..=DARTS_IN_VISIT).find(|&count| i64::from(count) == darts);
        let count = count.ok_or(PlayError::DartCount(darts))?;
        let must_open = self.must_open();
        let possible = u16::try_from(score).ok();
        let score = possible
            .filter(|&score| checkout::can_score(score, count, must_open))
            .ok_or(PlayError::ImpossibleTotal { score, count, must_open })?;
        let effect = self.rules.out.effect_of_score(self.remaining[player - 1], score);
        match effect {
            _ if dart > 1 => return Err(PlayError::CutShort),
            Effect::Leaves(_) if count < DARTS_IN_VISIT => return Err(PlayError::ShortTotal),
            Effect::Finish if checkout::best(score, count, self.rules.out, must_open).is_none() => {
                return Err(PlayError::ImpossibleFinish { score, count, must_open });
            }
            _ => self.record(player, None, count, score, effect),
        }
        Ok(())
    }

    /// Adds `thrown` darts to the player's visit: one that is known, or a whole visit that is not.
    fn record(
        &mut self,
        player: usize,
        dart: Option<Dart>,
        thrown: u8,
        score: u16,
        effect: Effect,
    ) {
        let legs = self.legs.len();
        let leg = &mut self.legs[legs - 1];
        let remaining = &mut self.remaining[player - 1];
        let is_going_on = self.next.is_some_and(|turn| turn.dart > 1);
        let mut visit = leg.visits.pop_if(|_| is_going_on).unwrap_or(Visit {
            player,
            darts: dart.map(|_| Vec::new()),
            dart_count: 0,
            score: 0,
            is_bust: false,
            remaining: *remaining,
        });
        visit.darts.iter_mut().for_each(|darts| darts.extend(dart));
        visit.dart_count += thrown;
        let at_start = visit.remaining + visit.score;
        visit.is_bust = matches!(effect, Effect::Bust);
        visit.score = if visit.is_bust { 0 } else { visit.score + score };
        visit.remaining = at_start - visit.score;
        *remaining = visit.remaining;

        let dart = visit.dart_count + 1;
        leg.visits.push(visit);
        match effect {
            Effect::Leaves(_) if dart <= DARTS_IN_VISIT => self.next = Some(Turn { player, dart }),
            Effect::Leaves(_) | Effect::Bust => self.next = Some(self.players.turn(player)),
            Effect::Finish => {
                leg.winner = Some(player);
                self.legs_won[player - 1] += 1;
                self.next = None;
                if self.legs_won[player - 1] < self.rules.legs_to_win() {
                    self.begin_leg();
                }
            }
        }
    }

    fn begin_leg(&mut self) {
        self.remaining = vec![self.rules.start(); self.players.count()];
        let in_turn = self.players.turn(self.legs.last().map_or(0, |leg| leg.starter)).player;
        let starter = self.starters.get(self.legs.len()).copied().unwrap_or(in_turn);
        self.next = Some(Turn { player: starter, dart: 1 });
        self.legs.push(Leg { starter, visits: Vec::new(), winner: None });
    }
}

impl TakesTurns for Match {
    fn next(&self) -> Option<Turn> {
        self.next
    }

    fn throw(&mut self, dart: Dart) -> Result<(), PlayError> {
        let player = self.next.ok_or(PlayError::GameOver)?.player;
        let counted = if checkout::counts(dart, self.must_open()) { dart } else { Dart::MISS };
        let effect = self.rules.out.effect(self.remaining[player - 1], counted);
        self.record(player, Some(dart), 1, counted.score(), effect);
        Ok(())
    }

    /// Here `BULL` is the inner one, as it is in every list of checkouts.
    fn read(text: &str) -> Result<Dart, InvalidDart> {
        match Dart::read(text) {
            Err(InvalidDart::EitherBull) => Ok(Dart::INNER_BULL),
            read => read,
        }
    }
}
