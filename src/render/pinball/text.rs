use super::Scene;
use crate::engine::pinball::{Block, Cell, Direction, Position};

impl Scene<'_> {
    /// Each cell is two columns wide, which is about square in a terminal.
    pub fn text(&self) -> String {
        let trail = Trail::new(self);
        let rows = self.board.rows() as i64;
        let cols = self.board.cols() as i64;
        let mut text = String::with_capacity(6 * trail.leaves.len());
        for row in -1..=rows {
            for col in -1..=cols {
                let at = Position { row, col };
                let glyph = match self.board.get(at) {
                    // The only number that fills both columns.
                    Some(Cell::Wormhole(10)) => {
                        text += "10";
                        continue;
                    }
                    Some(cell) => self.glyph(cell, at, &trail),
                    None => wall(at, rows, cols, &trail),
                };
                text.push(glyph);
                if col < cols {
                    let is_line = row == -1 || row == rows || trail.leaves(at, Direction::Right);
                    text.push(if is_line { '─' } else { ' ' });
                }
            }
            text.push('\n');
        }
        text + &format!("{}\n{}\n", self.heading(), self.story())
    }

    fn glyph(&self, cell: Cell, at: Position, trail: &Trail) -> char {
        let start = self.play.map(|play| play.start).filter(|start| start.at == at);
        match (cell, start) {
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
            (Cell::Wormhole(number), _) => char::from(b'0' + number),
        }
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

/// Which ways the ball's path leads from each cell, the walls' too.
struct Trail {
    width: i64,
    /// By cell, and then by direction.
    leaves: Vec<[bool; 4]>,
}

impl Trail {
    fn new(scene: &Scene) -> Self {
        let (width, height) = (scene.board.cols() + 2, scene.board.rows() + 2);
        let mut trail = Self { width: width as i64, leaves: vec![[false; 4]; width * height] };
        for (from, to) in scene.legs() {
            let (onward, back) = if from.row == to.row {
                (Direction::Right, Direction::Left)
            } else {
                (Direction::Down, Direction::Up)
            };
            let mut at = from.min(to);
            while at < from.max(to) {
                trail.mark(at, onward);
                at = at.step(onward);
                trail.mark(at, back);
            }
        }
        trail
    }

    fn mark(&mut self, at: Position, direction: Direction) {
        let index = self.index(at);
        self.leaves[index][direction as usize] = true;
    }

    fn leaves(&self, at: Position, direction: Direction) -> bool {
        self.leaves[self.index(at)][direction as usize]
    }

    fn index(&self, at: Position) -> usize {
        ((at.row + 1) * self.width + at.col + 1) as usize
    }
}
