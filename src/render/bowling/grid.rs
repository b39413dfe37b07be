//! The sheet in box-drawing characters, 67 columns wide.

use unicode_width::UnicodeWidthStr;

use super::Column;
use crate::engine::bowling::{FRAMES, Game, Roll, marks};

/// The columns that a [`title`] has for its text.
pub const TITLE_WIDTH: usize = 63;

pub fn header() -> String {
    let numbers: String = (1..FRAMES).map(|number| format!("{number:^5}│")).collect();
    format!("┌{}───────────┐\n│{numbers}{FRAMES:^11}│\n", nine("─────┬"))
}

/// The line between two titles.
pub fn plain_rule() -> String {
    format!("├{}┤\n", "─".repeat(TITLE_WIDTH + 2))
}

pub fn rule_above_title() -> String {
    format!("├{}───────────┤\n", nine("─────┴"))
}

/// A line across all the frames, padded by what a terminal shows: a Korean letter takes two columns.
pub fn title(left: &str, right: &str) -> String {
    let gap = TITLE_WIDTH.saturating_sub(left.width() + right.width());
    format!("│ {left}{}{right} │\n", " ".repeat(gap))
}

/// The line above the marks. `joint` goes between frames.
pub fn rule(joint: char) -> String {
    format!("├{}───┬───┬───┤\n", nine(&format!("───┬─{joint}")))
}

pub fn scores(game: &Game) -> String {
    let mut marks = String::new();
    let mut totals = String::new();
    for column in Column::all(game) {
        let total = column.running_total().map(|total| total.to_string()).unwrap_or_default();
        if let [first, corner] = column.boxes()[..] {
            marks += &format!("{}│{}│", wide_box(first), corner.map_or(' ', marks::mark));
            totals += &format!("{total:>4} │");
        } else {
            marks.extend(column.boxes().into_iter().map(|roll| wide_box(roll) + "│"));
            totals += &format!("{total:>10} │");
        }
    }
    format!("│{marks}\n│{}───┴───┴───┤\n│{totals}\n", "   └─┤".repeat(8) + "   └─┼")
}

pub fn footer() -> String {
    format!("└{}───────────┘\n", nine("─────┴"))
}

fn nine(frame: &str) -> String {
    frame.repeat(usize::from(FRAMES) - 1)
}

fn wide_box(roll: Option<&Roll>) -> String {
    match roll {
        Some(roll) if roll.delivery.split => format!("({})", marks::mark(roll)),
        _ => format!(" {} ", roll.map_or(' ', marks::mark)),
    }
}
