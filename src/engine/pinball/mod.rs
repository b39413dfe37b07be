//! The pinball game of SW Expert Academy problem 5650.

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
