//! The engines, against plain second implementations.

#[path = "../support/boards.rs"]
mod boards;
mod bowling;
mod cricket;
mod judge;
mod kakao;
mod live;
mod live_league;
mod marks;
mod pinball;
mod tally;
mod x01;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(5650), failure_persistence: None, ..Config::default() }
}
