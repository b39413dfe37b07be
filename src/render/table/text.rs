//! Tables for a terminal.

use std::mem::take;

use unicode_width::UnicodeWidthStr;

use super::Table;
use crate::render::names::wrap_to_columns;

const COLUMNS: usize = 80;
/// Between a box's sides and their padding.
const INSIDE: usize = COLUMNS - 4;
/// Of the rows under a group's name.
const INDENT: usize = 2;

pub fn draw(heading: &[&str], tables: &[Table]) -> String {
    let lines = heading.iter().flat_map(|text| wrap_to_columns(text, COLUMNS));
    lines.map(|line| line + "\n").chain(tables.iter().map(table)).collect()
}

fn table(table: &Table) -> String {
    let widths = table.widths();
    let figures_width: usize = widths.figures.iter().sum();
    let lines = |mut label: &str, indent: usize, name: &str, figures: &[String]| {
        let cells = figures.iter().zip(&widths.figures);
        let mut cells: String = cells.map(|(text, &width)| format!("{text:>width$}")).collect();
        let mut text = String::new();
        for piece in wrap_to_columns(name, INSIDE.saturating_sub(indent + figures_width)) {
            let (label, cells) = (take(&mut label), take(&mut cells));
            let rest = INSIDE.saturating_sub(indent + piece.width());
            text += &format!("│ {label:<indent$}{piece}{cells:>rest$} │\n");
        }
        text
    };

    let rule = "─".repeat(INSIDE + 2);
    let mut text = format!("\n{}\n┌{rule}┐\n{}", table.title, lines("", 0, " ", &table.headings));
    for group in &table.groups {
        text += &format!("├{rule}┤\n");
        let mut indent = widths.label;
        if let Some(name) = group.name {
            text += &lines("", 0, name, &[]);
            indent = indent.max(INDENT);
        }
        for row in &group.rows {
            text += &lines(&row.label, indent, row.name, &row.figures);
        }
    }
    format!("{text}└{rule}┘\n")
}
