//! Cricket: close seven numbers, and score on those that an opponent still has open.

use super::dart::BULL;
use super::{DARTS_IN_VISIT, Dart, PlayError, Players, TakesTurns, Turn};
use crate::engine::average;

/// As they go down the board.
pub const NUMBERS: [u8; 7] = [20, 19, 18, 17, 16, 15, BULL];
pub const MARKS_TO_CLOSE: u8 = 3;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Scoring {
    #[default]
    Standard,
    /// Points go to the opponents, and the fewest win.
    CutThroat,
}

#[derive(Debug, Clone)]
pub struct Game {
    scoring: Scoring,
    players: Players,
    standings: Vec<Standing>,
    visits: Vec<Visit>,
    /// Those who have closed every number, in the order that they did.
    closed_out: Vec<usize>,
    turn: Turn,
}

#[derive(Debug, Clone, Default)]
pub struct Standing {
    /// For each of [`NUMBERS`], up to [`MARKS_TO_CLOSE`].
    pub marks: [u8; NUMBERS.len()],
    pub points: u32,
    pub darts: u32,
    useful_marks: u32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Visit {
    pub player: usize,
    pub darts: Vec<Dart>,
    /// Those that went towards closing a number, or scored.
    pub marks: u8,
    /// What the marks scored. In cut-throat, each counts once however many opponents got it.
    pub points: u32,
}

impl Game {
    pub fn new(players: Players, scoring: Scoring) -> Self {
        Self {
            scoring,
            players,
            standings: vec![Standing::default(); players.count()],
            visits: Vec::new(),
            closed_out: Vec::new(),
            turn: players.turn(0),
        }
    }

    pub fn scoring(&self) -> Scoring {
        self.scoring
    }

    /// One for each player.
    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    pub fn visits(&self) -> &[Visit] {
        &self.visits
    }

    /// The first to have closed everything, of those whom nobody is ahead of on points.
    pub fn winner(&self) -> Option<usize> {
        self.closed_out.iter().copied().find(|&player| {
            let own = self.standings[player - 1].points;
            self.standings.iter().all(|other| match self.scoring {
                Scoring::Standard => own >= other.points,
                Scoring::CutThroat => own <= other.points,
            })
        })
    }

    /// Gives the marks that were of use, and the points that they scored.
    fn mark(&mut self, player: usize, dart: Dart) -> (u8, u32) {
        let Some(row) = NUMBERS.iter().position(|&number| number == dart.number()) else {
            return (0, 0);
        };
        let own = &mut self.standings[player - 1];
        let closing = (dart.ring() as u8).min(MARKS_TO_CLOSE - own.marks[row]);
        own.marks[row] += closing;
        if closing > 0 && own.marks == [MARKS_TO_CLOSE; NUMBERS.len()] {
            self.closed_out.push(player);
        }

        let is_open = |standing: &Standing| standing.marks[row] < MARKS_TO_CLOSE;
        let extra =
            if self.standings.iter().any(is_open) { dart.ring() as u8 - closing } else { 0 };
        let points = u32::from(extra * dart.number());
        for (standing, other) in self.standings.iter_mut().zip(1..) {
            let gets_them = match self.scoring {
                Scoring::Standard => other == player,
                Scoring::CutThroat => is_open(standing),
            };
            standing.points += if gets_them { points } else { 0 };
        }
        (closing + extra, points)
    }
}

impl TakesTurns for Game {
    fn next(&self) -> Option<Turn> {
        self.winner().is_none().then_some(self.turn)
    }

    fn throw(&mut self, dart: Dart) -> Result<(), PlayError> {
        let Turn { player, dart: number } = self.next().ok_or(PlayError::GameOver)?;
        let (marks, points) = self.mark(player, dart);
        let standing = &mut self.standings[player - 1];
        standing.darts += 1;
        standing.useful_marks += u32::from(marks);

        let fresh = Visit { player, darts: Vec::new(), marks: 0, points: 0 };
        let mut visit = self.visits.pop_if(|_| number > 1).unwrap_or(fresh);
        visit.darts.push(dart);
        visit.marks += marks;
        visit.points += points;
        self.visits.push(visit);
        self.turn = match number {
            DARTS_IN_VISIT => self.players.turn(player),
            _ => Turn { player, dart: number + 1 },
        };
        Ok(())
    }
}

impl Standing {
    /// The marks that closed or scored, for three darts.
    pub fn marks_per_round(&self) -> Option<f64> {
        average(self.useful_marks * u32::from(DARTS_IN_VISIT), self.darts)
    }
}
