//! The notation of a paper sheet: `X 7/ 9- (8)1 F7`.
//!
//! ```
//! use alley::engine::bowling::{Game, Rules, marks};
//!
//! let game = marks::read(Game::new(Rules::default()), "10,0,3,10,4,4")?;
//! assert_eq!(marks::write(&game), "X -3 X 44");
//! # Ok::<(), marks::MarksError>(())
//! ```

mod error;
mod read;
mod reading;
mod token;
mod write;

pub use error::{Ambiguity, Fault, MarksError};
pub use read::{as_total, read, read_ball, read_frame};
pub use write::{mark, write, write_rolls};
