//! The notation of a paper sheet: `X 7/ 9- (8)1 F7`.

mod error;
mod read;
mod token;
mod write;

pub use error::{Ambiguity, Fault, MarksError};
pub use read::{read, read_ball};
pub use write::{mark, write};
