//! What every route shares: errors, bodies, queries, formats and limits. It knows no route.

pub mod body;
pub mod bounded;
pub mod budget;
mod code;
mod field;
pub mod format;
pub mod json;
pub mod label;
pub mod limits;
pub mod mirror;
mod pool;
pub mod problem;
pub mod query;
mod upload;

pub use self::code::Code;
pub use self::field::{at, only};
pub use self::limits::Limits;
pub use self::pool::BlockingPool;
pub use self::problem::{Cause, Problem};
