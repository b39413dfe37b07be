//! The rules of each game. Nothing here knows HTTP, JSON, SQL or the time.

mod average;
pub mod bowling;
pub mod dartboard;
pub mod darts;
mod label;
pub mod league;
pub mod live;
pub mod pinball;
mod quote;
mod twin;

use average::average;
pub use label::{InvalidLabel, Label};
pub use quote::Quote;
pub(crate) use twin::ascii_twin;
