//! The numbers in bowling requests.

use crate::api::http::bounded::{bounded, checked_by_engine, integer};
use crate::engine::bowling::{NoTap, PERFECT_GAME, PINS, game_total};

bounded! {
    PinCount(i64): integer(0..=PINS), checked_by_engine;
    PinNumber(i64): integer(1..=PINS), checked_by_engine;
    NoTapPins(NoTap): integer(NoTap::RANGE), |pins| {
        NoTap::new(pins).ok_or_else(|| format!("no_tap must be 7, 8 or 9, not {pins}."))
    };
    Total(u16): integer(0..=PERFECT_GAME), |pins| {
        game_total(pins).ok_or_else(|| format!("A total goes from 0 to {PERFECT_GAME}, not {pins}."))
    };
}
