//! The pinball game of SW Expert Academy problem 5650.
//!
//! A [`Board`] can play one game from a [`Start`], or find the [`Best`] start of all.
//!
//! ```
//! use alley::engine::pinball::{Board, Direction, Position, Start};
//!
//! let board = Board::from_rows([[0, 3], [1, 0]])?;
//! let into_the_wall = Start { at: Position { row: 0, col: 0 }, direction: Direction::Up };
//! assert_eq!(board.play(into_the_wall)?.score, 1);
//! assert_eq!(board.best().map(|best| best.score), Some(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod cell;
pub mod judge;
mod play;
mod search;
mod tracks;

pub use board::{Board, BoardBuilder, BoardError, MAX_SIDE, Position};
pub use cell::{Block, Cell, Direction};
pub use play::{End, Hit, MAX_PATH, Play, Start, StartError, Step};
pub use search::Best;
