//! The rules of each game. Nothing here knows HTTP, JSON, SQL or the time.

mod average;
pub mod bowling;
pub mod darts;
mod fullwidth;
mod label;
pub mod league;
pub mod live;
pub mod pinball;
mod quote;

use average::average;
pub(crate) use fullwidth::ascii_form;
pub use label::{InvalidLabel, Label};
pub use quote::Quote;
