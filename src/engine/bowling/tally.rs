//! Statistics over many games.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{FrameKind, Game, Pins};
use crate::engine::average;

/// An unfinished game counts only in `unfinished`.
///
/// ```
/// use alley::engine::bowling::{Game, Rules, Tally, marks};
///
/// let mut tally = Tally::default();
/// tally.add(&marks::read(Game::new(Rules::default()), "X X X X X X X X X 9/X")?);
/// tally.add_total(180);
/// assert_eq!(tally.average(), Some(229.5));
/// assert_eq!((tally.strikes.made, tally.strikes.chances), (10, 11));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u32,
    pub unfinished: u32,
    pub pins: u64,
    pub high: Option<u16>,
    pub low: Option<u16>,
    /// Those with no open frame.
    pub clean_games: u32,
    /// Each first ball at a rack is a chance.
    pub strikes: Rate,
    /// For these three, a leave is a chance only if another ball follows it.
    pub spares: Rate,
    pub single_pins: Rate,
    pub splits: Rate,
    leaves: BTreeMap<Pins, Rate>,
    first_ball_pins: u64,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Rate {
    pub made: u32,
    pub chances: u32,
}

impl Tally {
    /// Gives the game's total.
    pub fn add(&mut self, game: &Game) -> u16 {
        let total = game.total();
        if !game.is_complete() {
            self.unfinished += 1;
            return total;
        }
        self.add_total(total);
        self.clean_games += u32::from(game.frames().all(|frame| frame.kind != FrameKind::Open));
        for rack in game.racks() {
            self.first_ball_pins += u64::from(rack.first.value());
            self.strikes.count(rack.first.is_strike());
            if rack.second.is_none() {
                continue;
            }
            let made = rack.is_spare();
            self.spares.count(made);
            if rack.first.pins_left == 1 {
                self.single_pins.count(made);
            }
            if rack.is_split() {
                self.splits.count(made);
            }
            if let Some(leave) = rack.leave() {
                self.leaves.entry(leave).or_default().count(made);
            }
        }
        total
    }

    /// A game of which nothing else is known.
    pub fn add_total(&mut self, total: u16) {
        self.games += 1;
        self.pins += u64::from(total);
        self.high = self.high.max(Some(total));
        self.low = Some(self.low.map_or(total, |low| low.min(total)));
    }

    pub fn average(&self) -> Option<f64> {
        average(self.pins, self.games)
    }

    pub fn first_ball_average(&self) -> Option<f64> {
        average(self.first_ball_pins, self.strikes.chances)
    }

    /// Those whose pins are known, most frequent first.
    pub fn leaves(&self) -> Vec<(Pins, Rate)> {
        let mut leaves: Vec<_> = self.leaves.iter().map(|(&pins, &rate)| (pins, rate)).collect();
        leaves.sort_by_key(|&(pins, rate)| (Reverse(rate.chances), pins.count()));
        leaves
    }
}

impl Rate {
    /// To the nearest whole number, or `None` if there was no chance.
    pub fn percent(self) -> Option<u64> {
        let chances = u64::from(self.chances);
        (200 * u64::from(self.made) + chances).checked_div(2 * chances)
    }

    fn count(&mut self, was_made: bool) {
        self.made += u32::from(was_made);
        self.chances += 1;
    }
}
