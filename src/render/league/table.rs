//! Names with figures beside them, as text and as a picture.

use std::mem::take;

use maud::{Markup, html};
use unicode_width::UnicodeWidthStr;

use crate::render::canvas::{Font, INK, MUTED, TINT};
use crate::render::names::wrap_to_columns;

pub struct Table<'a> {
    /// Over the names.
    pub heading: &'static str,
    /// The first is the one that matters most.
    pub columns: &'static [Column],
    pub rows: Vec<Row<'a>>,
}

pub struct Column {
    heading: &'static str,
    /// In the picture.
    width: i32,
}

pub struct Row<'a> {
    pub place: Option<usize>,
    pub name: &'a str,
    pub figures: Vec<String>,
}

impl Column {
    pub const fn new(heading: &'static str, width: i32) -> Self {
        Self { heading, width }
    }
}

impl Table<'_> {
    pub fn split_off_half(&mut self) -> Self {
        Self { rows: self.rows.split_off(self.rows.len().div_ceil(2)), ..*self }
    }

    pub fn text(&self) -> String {
        // Every box is this wide inside, so that the sheet fits a terminal of 80 columns.
        const INSIDE: usize = 76;
        let widths: Vec<_> = (self.columns.iter().enumerate())
            .map(|(index, column)| {
                let figures = self.rows.iter().map(|row| row.figures[index].len());
                2 + figures.fold(column.heading.len(), usize::max)
            })
            .collect();
        let indent = if self.has_places() { 4 } else { 0 };
        let room = INSIDE.saturating_sub(indent + widths.iter().sum::<usize>());
        let line = |place: &str, name: &str, figures: Vec<&str>| {
            let cells = figures.iter().zip(&widths).map(|(text, &width)| format!("{text:>width$}"));
            let cells: String = cells.collect();
            let rest = INSIDE.saturating_sub(indent + name.width());
            format!("│ {place:<indent$}{name}{cells:>rest$} │\n")
        };

        let rule = "─".repeat(INSIDE + 2);
        let headings = self.columns.iter().map(|column| column.heading).collect();
        let mut text = format!("┌{rule}┐\n{}├{rule}┤\n", line("", self.heading, headings));
        for row in &self.rows {
            let mut place = row.place.map(|place| format!("{place:>2}")).unwrap_or_default();
            let mut figures = row.figures.iter().map(String::as_str).collect();
            for piece in wrap_to_columns(row.name, room) {
                text += &line(&take(&mut place), &piece, take(&mut figures));
            }
        }
        format!("{text}└{rule}┘\n")
    }

    /// Gives its bottom too.
    pub fn svg(&self, left: i32, top: i32, width: i32, size: i32) -> (Markup, i32) {
        const PADDING: i32 = 6;
        let names_left = left + PADDING + if self.has_places() { 2 * size } else { 0 };
        let figures_width: i32 = self.columns.iter().map(|column| column.width).sum();
        let figures_left = left + width - PADDING - figures_width;
        let right_edges: Vec<_> = (self.columns.iter())
            .scan(figures_left, |edge, column| {
                *edge += column.width;
                Some(*edge)
            })
            .collect();

        let font = Font::new(size, INK);
        let muted = Font::new(size - 1, MUTED);
        let body_top = top + size + 8;
        let mut bottom = body_top;
        let mut rows = Vec::new();
        for (index, row) in self.rows.iter().enumerate() {
            let baseline = bottom + 2 + size;
            let room = figures_left - names_left;
            let (name, end) = font.write_name(names_left, bottom + 2, room, row.name);
            rows.push(html! {
                @if index % 2 == 1 { rect x=(left) y=(bottom) width=(width) height=(end + 4 - bottom) fill=(TINT) {} }
                @if let Some(place) = row.place { (muted.right().write(names_left - 12, baseline, place)) }
                (name)
                @for (column, (figure, &edge)) in row.figures.iter().zip(&right_edges).enumerate() {
                    @let font = if column == 0 { font.bold() } else { font };
                    (font.right().write(edge, baseline, figure))
                }
            });
            bottom = end + 4;
        }
        let markup = html! {
            (muted.bold().write(names_left, top + size, self.heading))
            @for (column, &edge) in self.columns.iter().zip(&right_edges) {
                (muted.bold().right().write(edge, top + size, column.heading))
            }
            @for row in rows { (row) }
            path d={ "M" (left) " " (body_top) "h" (width) } stroke=(INK) {}
        };
        (markup, bottom)
    }

    fn has_places(&self) -> bool {
        self.rows.iter().any(|row| row.place.is_some())
    }
}
