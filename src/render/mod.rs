//! Engine results as text for a terminal, and as SVG.

pub mod bowling;
mod canvas;
pub mod darts;
pub mod league;
pub mod live;
mod names;
mod pages;
pub mod pinball;
pub mod recap;
pub mod stats;
mod table;

/// `1 pin`, `2 pins`.
fn counted(count: impl Into<u64>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// A dash until there is one.
fn two_decimals(average: Option<f64>) -> String {
    average.map_or("-".into(), |average| format!("{average:.2}"))
}
