//! Tables as a picture, in one piece or on as many pages as they need.

use maud::{Markup, html};

use super::{Group, Row, Table};
use crate::render::canvas::{Font, INK, MUTED, RULE, TINT};
use crate::render::pages::{Block, Pages, WIDTH};

/// This prints at over 8 points on A4 and on Letter.
const SIZE: i32 = 12;
const BODY: Font = Font::new(SIZE, INK);
/// Enough for a bold digit.
const CHARACTER: i32 = 8;
const PADDING: i32 = 6;
const BASELINE: i32 = SIZE + 1;
/// A group starts a new page unless this many of its rows fit, so a match or a team stays whole.
const ROWS_KEPT_TOGETHER: usize = 10;

/// One under another, [`WIDTH`] wide.
pub fn stacked(tables: &[Table]) -> Block {
    let mut blocks = Vec::new();
    for table in tables {
        let columns = Columns::new(table);
        blocks.push(columns.head(&table.title, &table.headings));
        for group in &table.groups {
            blocks.push(group_name(group));
            blocks.extend(columns.rows(group));
        }
    }
    Block::stack(blocks)
}

pub fn add_to_pages(pages: &mut Pages, table: &Table) {
    let columns = Columns::new(table);
    let head = columns.head(&table.title, &table.headings);
    let continued = columns.head(&format!("{} (continued)", table.title), &table.headings);
    for (index, group) in table.groups.iter().enumerate() {
        let name = group_name(group);
        let rows = columns.rows(group);
        let kept: i32 = rows.iter().take(ROWS_KEPT_TOGETHER).map(|row| row.height).sum();
        if index == 0 {
            pages.turn_unless_room_for(head.height + name.height + kept);
            pages.add(&head);
        } else if pages.turn_unless_room_for(name.height + kept) {
            pages.add(&continued);
        }
        pages.add(&name);
        for row in &rows {
            if pages.turn_unless_room_for(row.height) {
                pages.add(&continued);
                pages.add(&name);
            }
            pages.add(row);
        }
    }
}

/// Under a rule, which is all that a group without a name has.
fn group_name(group: &Group) -> Block {
    let name = group.name.map(|name| BODY.bold().write_name(PADDING, 2, WIDTH - 2 * PADDING, name));
    let (name, bottom) = name.unwrap_or_default();
    let markup = html! { path d={ "M0 0.5h" (WIDTH) } stroke=(RULE) {} (name) };
    Block { markup, height: bottom + 1 }
}

struct Columns {
    names_left: i32,
    names_width: i32,
    /// Of the figures.
    right_edges: Vec<i32>,
    ends_in_total: bool,
}

impl Columns {
    fn new(table: &Table) -> Self {
        let widths = table.widths();
        let mut edge = WIDTH - PADDING;
        let mut right_edges = Vec::new();
        for &width in widths.figures.iter().rev() {
            right_edges.insert(0, edge);
            edge -= CHARACTER * width as i32;
        }
        let names_left = PADDING + CHARACTER * widths.label as i32;
        Self {
            names_left,
            names_width: edge - names_left,
            right_edges,
            ends_in_total: table.ends_in_total,
        }
    }

    fn head(&self, title: &str, headings: &[String]) -> Block {
        let markup = html! {
            (Font::new(14, INK).bold().write(0, 26, title))
            (self.figures(Font::new(SIZE, MUTED).bold(), 41, headings))
            path d={ "M0 45.5h" (WIDTH) } stroke=(INK) {}
        };
        Block { markup, height: 46 }
    }

    fn rows(&self, group: &Group) -> Vec<Block> {
        group.rows.iter().enumerate().map(|(index, row)| self.row(row, index % 2 == 1)).collect()
    }

    fn row(&self, row: &Row, tinted: bool) -> Block {
        let (name, bottom) = BODY.write_name(self.names_left, 1, self.names_width, row.name);
        let height = bottom + 1;
        let markup = html! {
            @if tinted { rect width=(WIDTH) height=(height) fill=(TINT) {} }
            @if !row.label.is_empty() { (Font::new(SIZE, MUTED).write(PADDING, BASELINE, &row.label)) }
            (name)
            (self.figures(BODY, BASELINE, &row.figures))
        };
        Block { markup, height }
    }

    fn figures(&self, font: Font, baseline: i32, figures: &[String]) -> Markup {
        html! {
            @for (figure, &edge) in figures.iter().zip(&self.right_edges) {
                @let is_total = self.ends_in_total && edge == WIDTH - PADDING;
                (if is_total { font.bold() } else { font }.right().write(edge, baseline, figure))
            }
        }
    }
}
