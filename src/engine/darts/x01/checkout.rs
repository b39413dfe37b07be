//! What a visit can score, and the best way to finish. Each table is worked out once.

use std::sync::LazyLock;

use super::aim;
use super::rules::{Effect, Out};
use crate::engine::darts::{DARTS_IN_VISIT, Dart, Ring};

const MAX_SCORE: usize = 180;
const HANDS: usize = DARTS_IN_VISIT as usize + 1;
/// The chance of getting another visit, which is what makes a good leave worth something.
const ANOTHER_VISIT: f64 = 0.6;
/// Just under 1, so that of two finishes that are nearly as good, the shorter is chosen.
const ANOTHER_DART: f64 = 0.97;

/// By whether the player has yet to open, then the score, and then the darts in hand.
type Table<T> = [[[T; HANDS]; MAX_SCORE + 1]; 2];

static TOTALS: LazyLock<Table<bool>> = LazyLock::new(totals);
static STRAIGHT_OUT: LazyLock<Table<Option<Dart>>> = LazyLock::new(|| targets(Out::Straight));
static DOUBLE_OUT: LazyLock<Table<Option<Dart>>> = LazyLock::new(|| targets(Out::Double));
static MASTER_OUT: LazyLock<Table<Option<Dart>>> = LazyLock::new(|| targets(Out::Master));

pub fn can_score(total: u16, darts: u8, must_open: bool) -> bool {
    look_up(&TOTALS, must_open, total, darts)
}

/// `None` if there is no way to finish with this many darts.
pub fn best(mut remaining: u16, darts: u8, out: Out, must_open: bool) -> Option<Vec<Dart>> {
    let table = match out {
        Out::Straight => &STRAIGHT_OUT,
        Out::Double => &DOUBLE_OUT,
        Out::Master => &MASTER_OUT,
    };
    let mut route = Vec::new();
    while remaining > 0 {
        let in_hand = darts - route.len() as u8;
        let target = look_up(table, must_open && route.is_empty(), remaining, in_hand)?;
        remaining -= target.score();
        route.push(target);
    }
    Some(route)
}

fn look_up<T: Copy + Default>(table: &Table<T>, must_open: bool, score: u16, darts: u8) -> T {
    let hands = table[usize::from(must_open)].get(usize::from(score));
    hands.map(|hands| hands[usize::from(darts)]).unwrap_or_default()
}

fn totals() -> Table<bool> {
    let mut table: Table<bool> = [[[false; HANDS]; MAX_SCORE + 1]; 2];
    for must_open in [false, true] {
        let row = usize::from(must_open);
        table[row][0] = [true; HANDS];
        for (total, darts) in (1..=MAX_SCORE).flat_map(|total| (1..HANDS).map(move |n| (total, n)))
        {
            table[row][total][darts] = first_darts(must_open).any(|dart| {
                total.checked_sub(dart.score().into()).is_some_and(|rest| table[0][rest][darts - 1])
            });
        }
    }
    table
}

/// For each score and hand, the dart that is worth most, of those that begin a finish.
///
/// A dart's worth is the chance of winning from wherever it may land. Lower scores are solved first.
fn targets(out: Out) -> Table<Option<Dart>> {
    let aims: Vec<_> = Dart::scoring().map(|target| (target, aim::outcomes(target))).collect();
    let mut table: Table<Option<Dart>> = [[[None; HANDS]; MAX_SCORE + 1]; 2];
    let mut chances = [[0.0; HANDS]; MAX_SCORE + 1];
    for remaining in 1..=MAX_SCORE as u16 {
        let row = usize::from(remaining);
        // A miss or a bust leads back to this same score, so its worth takes a few rounds to settle.
        for darts in (1..HANDS).cycle().take(4 * (HANDS - 1)) {
            let worth_of = |landed| match out.effect(remaining, landed) {
                Effect::Finish => 1.0,
                Effect::Bust => chances[row][0],
                Effect::Leaves(left) => ANOTHER_DART * chances[usize::from(left)][darts - 1],
            };
            let expected = |outcomes: &[(f64, Dart)]| -> f64 {
                outcomes.iter().map(|&(chance, landed)| chance * worth_of(landed)).sum()
            };
            let mut ranked: Vec<_> =
                aims.iter().map(|(target, outcomes)| (expected(outcomes), *target)).collect();
            ranked.sort_by(|a, b| b.0.total_cmp(&a.0));

            for must_open in [false, true] {
                let begins_finish = |&target: &Dart| match out.effect(remaining, target) {
                    Effect::Finish => true,
                    Effect::Bust => false,
                    Effect::Leaves(left) => table[0][usize::from(left)][darts - 1].is_some(),
                };
                let targets = ranked.iter().map(|&(_, target)| target);
                let best = targets.filter(|&target| counts(target, must_open)).find(begins_finish);
                table[usize::from(must_open)][row][darts] = best;
            }
            chances[row][darts] = ranked[0].0;
            chances[row][0] = ANOTHER_VISIT * chances[row][HANDS - 1];
        }
    }
    table
}

fn first_darts(must_open: bool) -> impl Iterator<Item = Dart> {
    Dart::scoring().filter(move |&dart| counts(dart, must_open))
}

/// Until a player has opened, only a double scores.
pub fn counts(dart: Dart, must_open: bool) -> bool {
    !must_open || dart.ring() == Ring::Double
}
