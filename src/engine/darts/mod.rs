//! Darts as it is played in pubs, [`x01`] and [`cricket`], and the puzzle game [`kakao`].
//!
//! ```
//! use alley::engine::darts::{Dart, Players, TakesTurns, x01};
//!
//! let mut game = x01::Match::new(Players::new(2)?, x01::Rules::new(101, 1)?);
//! game.throw(Dart::read("T17")?)?;
//!
//! let finish = game.checkout().expect("50 is left");
//! let scored: u16 = finish.iter().map(|dart| dart.score()).sum();
//! assert_eq!(scored, 50);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod cricket;
mod dart;
pub mod kakao;
mod text;
mod turns;
pub mod x01;

pub use dart::{Dart, InvalidDart, Ring};
pub use text::{AmbiguousDashes, check_dashes, words};
pub use turns::{PlayError, Players, TakesTurns, Turn, VisitError};

pub const DARTS_IN_VISIT: u8 = 3;
pub const MAX_PLAYERS: usize = 12;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum InvalidSetting {
    #[error("A game has 1 to {MAX_PLAYERS} players, not {0}.")]
    Players(usize),
    #[error("A leg starts from 2 to 1,001, not {0}.")]
    Start(i64),
    #[error("A match is won with 1 to 99 legs, not {0}.")]
    Legs(i64),
}
