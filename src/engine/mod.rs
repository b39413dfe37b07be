//! The rules of each game. Nothing here knows HTTP, JSON, SQL or the time.

pub mod bowling;
pub mod darts;
pub mod live;
pub mod pinball;
mod quote;

pub use quote::Quote;
