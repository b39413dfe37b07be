//! How well each player has thrown in a match of x01.

use super::{Match, Visit};
use crate::engine::average;
use crate::engine::darts::DARTS_IN_VISIT;

/// A bust scores 0, and its darts count as thrown.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Record {
    pub darts: u32,
    /// Points for three darts.
    pub average: Option<f64>,
    /// The same over the first three visits of each leg.
    pub first_nine_average: Option<f64>,
    /// From 100 to 139.
    pub visits_100_plus: usize,
    /// From 140 to 179.
    pub visits_140_plus: usize,
    pub visits_180: usize,
    pub highest_finish: Option<u16>,
    /// The fewest darts in a leg that they won.
    pub best_leg: Option<u32>,
}

impl Match {
    /// One for each player.
    pub fn records(&self) -> impl Iterator<Item = Record> {
        (1..=self.legs_won().len()).map(|player| self.record_of(player))
    }

    fn record_of(&self, player: usize) -> Record {
        let legs = || {
            self.legs().iter().map(move |leg| {
                let own = leg.visits.iter().filter(move |visit| visit.player == player);
                (leg.winner == Some(player), own)
            })
        };
        let visits = || legs().flat_map(|(_, visits)| visits);
        let won = || legs().filter_map(|(has_won, visits)| has_won.then_some(visits));
        let scoring =
            |low, high| visits().filter(|visit| (low..=high).contains(&visit.score)).count();
        Record {
            darts: darts(visits()),
            average: three_dart_average(visits()),
            first_nine_average: three_dart_average(legs().flat_map(|(_, visits)| visits.take(3))),
            visits_100_plus: scoring(100, 139),
            visits_140_plus: scoring(140, 179),
            visits_180: scoring(180, 180),
            highest_finish: won().filter_map(Iterator::last).map(|visit| visit.score).max(),
            best_leg: won().map(darts).min(),
        }
    }
}

fn darts<'a>(visits: impl Iterator<Item = &'a Visit>) -> u32 {
    visits.map(|visit| u32::from(visit.dart_count)).sum()
}

fn three_dart_average<'a>(visits: impl Iterator<Item = &'a Visit> + Clone) -> Option<f64> {
    let points: u32 = visits.clone().map(|visit| u32::from(visit.score)).sum();
    average(points * u32::from(DARTS_IN_VISIT), darts(visits))
}
