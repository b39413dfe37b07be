//! The standings sheet that a league pins on the wall.

mod contents;

use maud::html;

use super::canvas::Font;
use super::pages::{Block, Pages, WIDTH};
use super::table;
use crate::engine::league::Results;

pub fn text(results: &Results) -> String {
    let sheet = contents::sheet(results);
    table::text::draw(&[sheet.title, &sheet.note], &sheet.tables)
}

pub fn svg(results: &Results) -> String {
    let sheet = contents::sheet(results);
    let (title, bottom) = Font::HEADING.write_name(0, 0, WIDTH, sheet.title);
    let markup = html! { (title) (Font::NOTE.write(0, bottom + 16, &sheet.note)) };
    let mut pages = Pages::new(Block { markup, height: bottom + 20 });
    for table in &sheet.tables {
        table::svg::add_to_pages(&mut pages, table);
    }
    pages.finish(sheet.title)
}
