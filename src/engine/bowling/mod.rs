//! Ten-pin bowling and its variations.
//!
//! A [`Ball`] is what somebody reports. The [`Rack`] checks it and gives a [`Delivery`], the plain
//! facts. A [`Game`] places those on the sheet as a [`Roll`], and works out each [`Frame`].
//!
//! ```
//! use alley::engine::bowling::{Ball, Game, Rules};
//!
//! let mut game = Game::new(Rules::default());
//! for pins in [10, 7, 3, 9] {
//!     game.roll(Ball::pins(pins))?;
//! }
//! assert_eq!(game.total(), 48);
//! assert!(game.roll(Ball::pins(2)).is_err());
//! # Ok::<(), alley::engine::bowling::RollError>(())
//! ```

mod ball;
mod boxes;
mod frame;
mod game;
pub mod marks;
mod pins;
mod played_rack;
mod rack;
mod rules;
mod stats;
mod tally;

pub use ball::{Ball, Count, Delivery};
pub use boxes::{BoxError, BoxFault};
pub use frame::{Frame, FrameKind};
pub use game::{Cleared, Game, Next, Roll, RollError};
pub use pins::{Pins, PinsError};
pub use played_rack::PlayedRack;
pub use rack::{BallFault, Rack};
pub use rules::{NoTap, Rules, Scoring};
pub use stats::Stats;
pub use tally::{Rate, Tally};

pub const FRAMES: u8 = 10;
pub const PINS: u8 = 10;
pub const PERFECT_GAME: u16 = 300;

/// `None` unless a game could score this many pins.
pub fn game_total(pins: i64) -> Option<u16> {
    u16::try_from(pins).ok().filter(|&pins| pins <= PERFECT_GAME)
}
