//! Where a good player's dart lands, given where it was aimed.

use crate::engine::darts::dart::BULL;
use crate::engine::darts::{Dart, Ring};

/// Clockwise from the top.
const NUMBERS: [u8; 20] = [20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5];

/// Each result with its chance.
pub fn outcomes(target: Dart) -> Vec<(f64, Dart)> {
    let single = Dart::single(target.number());
    let beside = |chance: f64| neighbours(target.number()).map(|dart| (chance / 2.0, dart));
    let anywhere = |chance: f64| NUMBERS.map(|number| (chance / 20.0, Dart::single(number)));
    match (target.ring(), target.number()) {
        (Ring::Double, BULL) => [&[(0.25, target), (0.5, single)][..], &anywhere(0.25)].concat(),
        (_, BULL) => [&[(0.45, target), (0.15, Dart::INNER_BULL)][..], &anywhere(0.4)].concat(),
        (Ring::Treble, _) => [[(0.4, target), (0.52, single)], beside(0.08)].concat(),
        (Ring::Double, number) => {
            // These are the two doubles that everybody practises.
            let hit = if matches!(number, 16 | 20) { 0.42 } else { 0.4 };
            vec![(hit, target), (0.45 * (1.0 - hit), single), (0.55 * (1.0 - hit), Dart::MISS)]
        }
        _ => [&[(0.94, target)][..], &beside(0.06)].concat(),
    }
}

fn neighbours(number: u8) -> [Dart; 2] {
    let place = NUMBERS.iter().position(|&other| other == number).unwrap_or(0);
    [1, NUMBERS.len() - 1].map(|step| Dart::single(NUMBERS[(place + step) % NUMBERS.len()]))
}
