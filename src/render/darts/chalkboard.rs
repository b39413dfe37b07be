//! A column for each player, as text and as a picture.

use maud::{Markup, html};
use unicode_width::UnicodeWidthStr;

use crate::engine::Label;
use crate::render::canvas::{Font, INK, MARGIN, RED, picture};
use crate::render::names::wrap_to_columns;

const SLATE: &str = "#24332d";
const CHALK: &str = "#f4f1e8";
const FAINT: &str = "#a9b8b0";
const YELLOW: &str = "#ffd966";

pub struct Chalkboard<'a> {
    pub title: String,
    pub names: &'a [Label],
    /// The player who is up, or who has won.
    pub highlighted: Option<usize>,
    /// Groups of rows, with a line between them.
    pub sections: Vec<Vec<Row>>,
    pub status: String,
}

pub struct Row {
    label: String,
    cells: Vec<Cell>,
}

pub enum Cell {
    Text(String),
    /// What was scored, and what is left.
    Pair(String, String),
    /// Cricket's marks, from 0 to 3.
    Marks(u8),
}

impl Row {
    pub fn new(label: impl ToString, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { label: label.to_string(), cells: cells.into_iter().collect() }
    }

    pub fn of_text<T: ToString>(label: &str, texts: impl IntoIterator<Item = T>) -> Self {
        Self::new(label, texts.into_iter().map(|text| Cell::Text(text.to_string())))
    }
}

impl Chalkboard<'_> {
    pub fn text(&self) -> String {
        const COLUMN: usize = 12;
        let labels = self.sections.iter().flatten().map(|row| row.label.len()).max().unwrap_or(0);
        let rule = |left, joint, right| {
            let columns = format!("{joint}{}", "─".repeat(COLUMN + 2)).repeat(self.names.len());
            format!("{left}{}{columns}{right}\n", "─".repeat(labels + 2))
        };
        let line = |label: &str, cells: Vec<String>| {
            let centred = cells.iter().map(|cell| {
                let spare = COLUMN.saturating_sub(cell.width());
                format!(" {}{cell}{} │", " ".repeat(spare / 2), " ".repeat(spare - spare / 2))
            });
            format!("│ {label:>labels$} │{}\n", centred.collect::<String>())
        };

        let mut text = format!("{}\n{}", self.title, rule('┌', '┬', '┐'));
        let names: Vec<_> =
            self.names.iter().map(|name| wrap_to_columns(name.as_str(), COLUMN)).collect();
        for index in 0..names.iter().map(Vec::len).max().unwrap_or(0) {
            let pieces = names.iter().map(|lines| lines.get(index).cloned().unwrap_or_default());
            text += &line("", pieces.collect());
        }
        for section in &self.sections {
            text += &rule('├', '┼', '┤');
            for row in section {
                text += &line(&row.label, row.cells.iter().map(Cell::text).collect());
            }
        }
        format!("{text}{}{}\n", rule('└', '┴', '┘'), self.status)
    }

    pub fn svg(&self) -> String {
        const LABELS: i32 = 120;
        const ROW: i32 = 30;
        const TOP: i32 = 32;
        let players = self.names.len() as i32;
        let column = (400 / players).max(140);
        let width = LABELS + players * column;
        let centre = |index: i32| LABELS + index * column + column / 2;

        let names = self.names.iter().zip(0..).map(|(name, index)| {
            let is_highlighted = self.highlighted == Some(index as usize + 1);
            let font = Font::new(18, if is_highlighted { YELLOW } else { CHALK }).bold().centred();
            font.write_name(centre(index), TOP + 10, column - 12, name.as_str())
        });
        let (mut chalk, bottoms): (Vec<_>, Vec<_>) = names.unzip();
        let mut bottom = bottoms.into_iter().max().unwrap_or(TOP);
        for section in &self.sections {
            chalk.push(html! { path d={ "M10 " (bottom + 8) "H" (width - 10) } stroke=(FAINT) {} });
            bottom += 12;
            for row in section {
                chalk.push(html! {
                    (Font::new(15, FAINT).right().write(LABELS - 12, bottom + 21, &row.label))
                    @for (cell, index) in row.cells.iter().zip(0..) { (cell.svg(centre(index), bottom)) }
                });
                bottom += ROW;
            }
        }
        bottom += 10;
        let (status, end) =
            Font::new(16, RED).bold().write_name(0, bottom + 12, width, &self.status);
        let content = html! {
            (Font::new(20, INK).bold().write(0, 16, &self.title))
            rect y=(TOP) width=(width) height=(bottom - TOP) rx="6" fill=(SLATE) {}
            @for index in 0..players {
                path d={ "M" (LABELS + index * column) " " (TOP + 10) "V" (bottom - 10) } stroke=(FAINT) {}
            }
            @for mark in chalk { (mark) }
            (status)
        };
        picture(&self.title, width, end - MARGIN / 4, content)
    }
}

impl Cell {
    fn text(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Pair(scored, left) => format!("{scored:>6} {left:>5}"),
            Self::Marks(count) => ["", "/", "X", "Ⓧ"][usize::from(*count).min(3)].into(),
        }
    }

    /// Marks are drawn, because few fonts have the circled one.
    fn svg(&self, centre: i32, top: i32) -> Markup {
        let baseline = top + 21;
        match self {
            Self::Text(text) => Font::new(17, CHALK).centred().write(centre, baseline, text),
            Self::Pair(scored, left) => html! {
                (Font::new(17, FAINT).right().write(centre - 4, baseline, scored))
                (Font::new(17, CHALK).bold().right().write(centre + 48, baseline, left))
            },
            &Self::Marks(count) => html! {
                g transform={ "translate(" (centre) " " (top + 15) ")" } fill="none" stroke=(CHALK)
                    stroke-width="2.5" stroke-linecap="round" {
                    @if count >= 1 { path d="M-7 7 7-7" {} }
                    @if count >= 2 { path d="M-7-7 7 7" {} }
                    @if count >= 3 { circle r="12" {} }
                }
            },
        }
    }
}
