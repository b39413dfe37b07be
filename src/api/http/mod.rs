//! What every route shares: errors, bodies, queries, formats and limits. It knows no route.

pub mod body;
pub mod bounded;
pub mod budget;
mod code;
mod field;
pub mod format;
mod heavy;
pub mod json;
pub mod label;
pub mod limits;
pub mod mirror;
pub mod pool;
pub mod problem;
pub mod query;
mod upload;

use axum::http::HeaderName;
use axum::http::header::CACHE_CONTROL;

pub use self::code::Code;
pub use self::field::{at, only, refuse_any};
pub use self::heavy::HeavyWork;
pub use self::limits::Limits;
pub use self::pool::BlockingPool;
pub use self::problem::{Cause, Problem};

/// For an answer that holds a secret or can go stale. Without it, a cache may keep even a 404.
pub const NO_STORE: [(HeaderName, &str); 1] = [(CACHE_CONTROL, "no-store")];
