use std::collections::HashSet;

use super::Scene;
use crate::engine::pinball::{Block, Cell, Direction, Position};

impl Scene<'_> {
    /// Each cell is two columns wide, which is about square in a terminal.
    pub fn text(&self) -> String {
        let trail = Trail::new(self);
        let rows = self.board.rows() as i64;
        let cols = self.board.cols() as i64;
        let mut text = String::new();
        for row in -1..=rows {
            for col in -1..=cols {
                let at = Position { row, col };
                let glyph = match self.board.get(at) {
                    Some(cell) => self.glyph(cell, at, &trail),
                    None => wall(at, rows, cols, &trail).into(),
                };
                text += &glyph;
                if col < cols && glyph.chars().count() == 1 {
                    let is_line = row == -1 || row == rows || trail.leaves(at, Direction::Right);
                    text.push(if is_line { '─' } else { ' ' });
                }
            }
            text.push('\n');
        }
        format!("{text}{}\n{}\n", self.heading(), self.story())
    }

    fn glyph(&self, cell: Cell, at: Position, trail: &Trail) -> String {
        let start = self.play.map(|play| play.start).filter(|start| start.at == at);
        let glyph = match (cell, start) {
            (_, Some(start)) => ['↑', '←', '↓', '→'][start.direction as usize],
            (Cell::Empty, _) => {
                match (trail.leaves(at, Direction::Right), trail.leaves(at, Direction::Down)) {
                    (false, false) => '·',
                    (true, false) => '─',
                    (false, true) => '│',
                    (true, true) => '┼',
                }
            }
            (Cell::Block(Block::BottomLeft), _) => '◣',
            (Cell::Block(Block::TopLeft), _) => '◤',
            (Cell::Block(Block::TopRight), _) => '◥',
            (Cell::Block(Block::BottomRight), _) => '◢',
            (Cell::Block(Block::Square), _) => '■',
            (Cell::BlackHole, _) => '●',
            (Cell::Wormhole(number), _) => return number.to_string(),
        };
        glyph.into()
    }
}

/// The border, with a joint wherever the ball hit it.
fn wall(at: Position, rows: i64, cols: i64, trail: &Trail) -> char {
    let joint = |inward, hit, plain| if trail.leaves(at, inward) { hit } else { plain };
    match (at.row == -1, at.row == rows, at.col == -1, at.col == cols) {
        (true, _, true, _) => '┌',
        (true, _, _, true) => '┐',
        (_, true, true, _) => '└',
        (_, true, _, true) => '┘',
        (true, ..) => joint(Direction::Down, '┬', '─'),
        (_, true, ..) => joint(Direction::Up, '┴', '─'),
        (.., true, _) => joint(Direction::Right, '├', '│'),
        _ => joint(Direction::Left, '┤', '│'),
    }
}

/// Each pair of neighbouring cells that the ball went between, the upper or left one first.
struct Trail(HashSet<(Position, Position)>);

impl Trail {
    fn new(scene: &Scene) -> Self {
        let mut pairs = HashSet::new();
        for (from, to) in scene.legs() {
            let onward = if from.row == to.row { Direction::Right } else { Direction::Down };
            let mut at = from.min(to);
            while at < from.max(to) {
                pairs.insert((at, at.step(onward)));
                at = at.step(onward);
            }
        }
        Self(pairs)
    }

    fn leaves(&self, at: Position, direction: Direction) -> bool {
        let next = at.step(direction);
        self.0.contains(&(at.min(next), at.max(next)))
    }
}
