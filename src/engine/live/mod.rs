//! A live bowling game: several players taking turns on a lane.
//!
//! A game is its [`Opening`] and a list of [`Change`]s. Each command on a [`LiveGame`] gives a
//! change or a [`Refusal`], and leaves the game alone. Applying a change cannot fail.

mod change;
mod commands;
mod game;
mod party;

pub use change::{Change, Edit, Event, EventKind};
pub use commands::{Aim, Refusal, Sequel};
pub use game::{LiveGame, Player};
pub use party::{Entrant, Handicap, Invalid, Label, Lane, Opening};

pub const MAX_PLAYERS: usize = 12;
pub const MAX_GAMES_IN_SERIES: u8 = 20;
pub const MAX_CHANGES: usize = 2000;
