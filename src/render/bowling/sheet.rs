//! The sheet as SVG.

use maud::{Markup, html};

use super::Column;
use super::leave::{self, leaves};
use crate::engine::bowling::{Cleared, FRAMES, Game, Roll, marks};
use crate::render::canvas::{BLUE, Font, INK, RED, RULE, TINT};

pub const WIDTH: i32 = 21 * BOX;
pub const HEADER: i32 = 24;

const BOX: i32 = 36;
const SCORES: i32 = 68;

/// There is a band for leaves only if the game has any to draw.
pub fn height(game: &Game) -> i32 {
    SCORES + if game.frames().flat_map(leaves).next().is_some() { leave::HEIGHT } else { 0 }
}

pub fn header(top: i32) -> Markup {
    html! {
        rect y=(top) width=(WIDTH) height=(HEADER) fill=(TINT) stroke=(RULE) {}
        @for number in 1..=FRAMES {
            @let (left, width) = span(number);
            (Font::NOTE.centred().write(left + width / 2, top + 17, number))
        }
    }
}

/// `height` is at least the game's own [`height`].
pub fn scores(game: &Game, top: i32, height: i32, totals: Font) -> Markup {
    html! {
        @for column in Column::all(game) {
            @let (left, width) = span(column.number);
            g transform={ "translate(" (left) " " (top) ")" } {
                (frame(&column, width, height, totals))
            }
        }
    }
}

/// The left edge and the width of a frame.
fn span(number: u8) -> (i32, i32) {
    (2 * BOX * (i32::from(number) - 1), BOX * if number == FRAMES { 3 } else { 2 })
}

fn frame(column: &Column, width: i32, height: i32, totals: Font) -> Markup {
    let leaves: Vec<_> = column.frame.into_iter().flat_map(leaves).collect();
    html! {
        @for (roll, index) in column.boxes().into_iter().zip(0..) {
            @if index > 0 || column.number == FRAMES {
                rect x=(index * BOX) width=(BOX) height=(BOX) fill="none" stroke=(RULE) {}
            }
            @if let Some(roll) = roll { (mark(roll, index * BOX + BOX / 2)) }
        }
        @if let Some(total) = column.running_total() {
            (totals.centred().write(width / 2, SCORES - 8, total))
        }
        @for (leave, index) in leaves.iter().zip(0..) {
            (leave.draw(width * (2 * index + 1) / (2 * leaves.len() as i32), SCORES))
        }
        rect width=(width) height=(height) fill="none" stroke=(INK) {}
    }
}

fn mark(roll: &Roll, x: i32) -> Markup {
    let font = match roll.cleared {
        Some(Cleared::Strike) => Font::new(19, RED).bold(),
        Some(Cleared::Spare) => Font::new(19, BLUE).bold(),
        None => Font::new(18, INK),
    };
    html! {
        @if roll.delivery.split {
            circle cx=(x) cy=(BOX / 2) r="13" fill="none" stroke=(RED) stroke-width="1.5" {}
        }
        (font.centred().write(x, BOX / 2 + 6, marks::mark(roll)))
    }
}
