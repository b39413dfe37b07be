use maud::{Markup, PreEscaped, html};

use super::Scene;
use crate::engine::pinball::{Block, Cell, Position, Start};
use crate::render::canvas::{Font, INK, PAPER, RED, RULE, TINT, picture};

/// The board is drawn with cells of this side, and then scaled.
const CELL: i64 = 20;
const BLOCK: &str = "#66758a";
const WORMHOLES: [&str; 5] = ["#1f5fbf", "#7a3fb3", "#0b7a63", "#a85f00", "#b82d7d"];

impl Scene<'_> {
    pub fn svg(&self) -> String {
        let rows = self.board.rows() as i32;
        let cols = self.board.cols() as i32;
        let pixels = (640 / rows.max(cols)).clamp(10, 56);
        let width = (cols * pixels).max(400);
        // Lines and the start keep a readable size however small the cells get.
        let weight = (24.0 / f64::from(pixels)).max(0.7);
        let right = i64::from(cols) * CELL;
        let bottom = i64::from(rows) * CELL;
        let content = html! {
            (Font::HEADING.write(0, 16, self.heading()))
            (Font::NOTE.write(0, 38, self.story()))
            g transform={ "translate(" ((width - cols * pixels) / 2) " 54) scale(" (f64::from(pixels) / CELL as f64) ")" } {
                rect width=(right) height=(bottom) fill=(TINT) {}
                path stroke=(RULE) stroke-width="0.4" d={
                    @for row in 1..i64::from(rows) { "M0 " (row * CELL) "H" (right) }
                    @for col in 1..i64::from(cols) { "M" (col * CELL) " 0V" (bottom) }
                } {}
                path fill=(BLOCK) d=(self.blocks()) {}
                rect width=(right) height=(bottom) fill="none" stroke=(INK) stroke-width=(1.5 * weight) {}
                path fill="none" stroke=(RED) stroke-width=(2.0 * weight) stroke-linecap="round" d=(self.trail()) {}
                @for (at, cell) in self.board.cells() {
                    @if matches!(cell, Cell::BlackHole | Cell::Wormhole(_)) { (hole(at, cell)) }
                }
                @if let Some(play) = self.play { (ball(play.start, weight)) }
            }
        };
        picture(&format!("Pinball. {}", self.heading()), width, 54 + rows * pixels, content)
    }

    fn blocks(&self) -> Markup {
        html! {
            @for (at, cell) in self.board.cells() {
                @if let Cell::Block(block) = cell {
                    @let (x, y) = centre(at);
                    @let (dx, dy) = corner(block).unwrap_or((1, -1));
                    "M" (x - dx * CELL / 2) " " (y + dy * CELL / 2) (outline(block))
                }
            }
        }
    }

    fn trail(&self) -> Markup {
        html! {
            @for (from, to) in self.legs() {
                @let ((x1, y1), (x2, y2)) = (self.contact(from, to), self.contact(to, from));
                "M" (x1) " " (y1) "L" (x2) " " (y2)
            }
        }
    }

    /// Where the leg between `at` and `other` ends: on a flat face, or else in the middle of `at`.
    fn contact(&self, at: Position, other: Position) -> (i64, i64) {
        let (x, y) = centre(at);
        let block = match self.board.get(at) {
            Some(Cell::Block(block)) => block,
            None => Block::Square,
            Some(_) => return (x, y),
        };
        let dx = (other.col - at.col).signum();
        let dy = (other.row - at.row).signum();
        let is_flat = corner(block).is_none_or(|(cx, cy)| dx == cx || dy == cy);
        if is_flat { (x + dx * CELL / 2, y + dy * CELL / 2) } else { (x, y) }
    }
}

fn centre(at: Position) -> (i64, i64) {
    (at.col * CELL + CELL / 2, at.row * CELL + CELL / 2)
}

/// The way from a triangle's middle to its right angle.
fn corner(block: Block) -> Option<(i64, i64)> {
    match block {
        Block::BottomLeft => Some((-1, 1)),
        Block::TopLeft => Some((-1, -1)),
        Block::TopRight => Some((1, -1)),
        Block::BottomRight => Some((1, 1)),
        Block::Square => None,
    }
}

/// In a cell of side [`CELL`], from the corner that is level with the block's right angle.
fn outline(block: Block) -> PreEscaped<&'static str> {
    PreEscaped(match block {
        Block::BottomLeft => "h-20v-20z",
        Block::TopLeft => "h-20v20z",
        Block::TopRight => "h20v20z",
        Block::BottomRight => "h20v-20z",
        Block::Square => "h20v20h-20z",
    })
}

fn hole(at: Position, cell: Cell) -> Markup {
    let (x, y) = centre(at);
    html! {
        @match cell {
            Cell::BlackHole => circle cx=(x) cy=(y) r="8" fill="#000" {},
            Cell::Wormhole(number) => {
                circle cx=(x) cy=(y) r="8" fill=(WORMHOLES[usize::from(number) % 5]) {}
                (Font::new(9, PAPER).bold().centred().write(x as i32, y as i32 + 3, number))
            }
            Cell::Empty | Cell::Block(_) => {}
        }
    }
}

fn ball(start: Start, weight: f64) -> Markup {
    let (x, y) = centre(start.at);
    let degrees = -90 * start.direction as i32;
    html! {
        g transform={ "translate(" (x) " " (y) ") rotate(" (degrees) ") scale(" (weight.max(1.0)) ")" } {
            circle r="7.5" fill=(RED) stroke=(PAPER) {}
            path d="M0 -5L4 3L0 1L-4 3z" fill=(PAPER) {}
        }
    }
}
