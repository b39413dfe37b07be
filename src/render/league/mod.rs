//! The standings sheet that a league pins on the wall.

mod contents;
mod sheet;
mod svg;
mod text;

use crate::engine::league::Results;

pub fn text(results: &Results) -> String {
    text::draw(&contents::sheet(results))
}

pub fn svg(results: &Results) -> String {
    svg::draw(&contents::sheet(results))
}
