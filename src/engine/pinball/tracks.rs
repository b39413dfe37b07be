//! The board as a graph in which empty cells cost nothing.
//!
//! Every cell that is not empty is a node, and so is each piece of wall. A node has a port on each
//! side. A *run* is the straight stretch of empty cells, perhaps none, between two facing ports.
//! Triangles and wormholes join runs end to end into *tracks*.

use super::cell::Code;
use super::{Board, Direction, Position};

pub struct Tracks<'a> {
    board: &'a Board,
    /// The walls first, then the rest row by row.
    nodes: Vec<Node>,
    walls: usize,
    /// For each port, the port at the other end of its run.
    facing: Vec<Port>,
}

/// One side of a node, named for the direction of a ball that leaves by it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Port(u32);

/// What happens to a ball at the end of a run.
#[derive(Clone, Copy)]
pub enum Junction {
    /// It goes on from `exit`, and scores `turns`: 1 at a triangle, 0 at a wormhole.
    Onward {
        exit: Port,
        turns: u32,
    },
    Bounce,
    BlackHole,
}

#[derive(Clone, Copy)]
struct Node {
    row: i16,
    col: i16,
    code: Code,
}

impl<'a> Tracks<'a> {
    pub fn new(board: &'a Board) -> Self {
        let rows = board.rows();
        let cols = board.cols();
        let wall = |row, col| Node { row, col, code: Code::WALL };
        let bottom = rows as i16;
        let right = cols as i16;
        let occupied = board.codes().iter().filter(|&&code| code != Code::EMPTY).count();
        let mut nodes = Vec::with_capacity(2 * (rows + cols) + occupied);
        nodes.extend((0..bottom).flat_map(|row| [wall(row, -1), wall(row, right)]));
        nodes.extend((0..right).flat_map(|col| [wall(-1, col), wall(bottom, col)]));
        let walls = nodes.len();
        let mut space = vec![0; cols];
        for (codes, row) in board.codes().chunks_exact(cols).zip(0..) {
            let occupied =
                keep((0..).zip(codes.iter().map(|&code| code != Code::EMPTY)), &mut space);
            nodes.extend(occupied.iter().map(|&col| Node { row, col, code: codes[col as usize] }));
        }
        let facing = link(&nodes, rows, cols);
        Self { board, nodes, walls, facing }
    }

    pub fn port_count(&self) -> usize {
        self.facing.len()
    }

    /// One port on every run.
    pub fn runs(&self) -> impl Iterator<Item = Port> {
        let from_walls = (0..self.walls).step_by(2).map(|node| {
            Port::new(
                node,
                if self.nodes[node].col < 0 { Direction::Right } else { Direction::Down },
            )
        });
        let from_cells = (self.walls..self.nodes.len())
            .flat_map(|node| [Port::new(node, Direction::Right), Port::new(node, Direction::Down)]);
        from_walls.chain(from_cells)
    }

    /// A port on every triangle whose track goes on past both its neighbours. Any track with three
    /// turns or more has such a triangle, and most tracks do not.
    pub fn inner_slopes(&self) -> Vec<Port> {
        let mut slopes = vec![Port(0); self.nodes.len()];
        let ports = self.nodes.iter().enumerate().map(|(index, node)| {
            let open = |side: Direction| {
                let is_open = node.code.turn(side.reverse()).is_some();
                Port::new(index, if is_open { side } else { side.reverse() })
            };
            let one = open(Direction::Up);
            let other = open(Direction::Left);
            (one, node.code.is_triangle() & self.goes_on(one) & self.goes_on(other))
        });
        let count = keep(ports, &mut slopes).len();
        slopes.truncate(count);
        slopes
    }

    pub fn facing(&self, port: Port) -> Port {
        self.facing[port.index()]
    }

    pub fn position(&self, port: Port) -> Position {
        self.nodes[port.node()].position()
    }

    /// What becomes of a ball that comes in at `entry`.
    #[inline]
    pub fn junction(&self, entry: Port) -> Junction {
        let code = self.nodes[entry.node()].code;
        let moving = entry.direction().reverse();
        if let Some(aside) = code.turn(moving) {
            Junction::Onward { exit: Port::new(entry.node(), aside), turns: 1 }
        } else if code.pair().is_some() {
            Junction::Onward { exit: Port::new(self.twin(entry), moving), turns: 0 }
        } else if code == Code::BLACK_HOLE {
            Junction::BlackHole
        } else {
            Junction::Bounce
        }
    }

    /// Whether the run out of `port` ends in [`Junction::Onward`], found without a branch.
    #[inline]
    fn goes_on(&self, port: Port) -> bool {
        let code = self.nodes[self.facing(port).node()].code;
        code.turn(port.direction()).is_some() | code.pair().is_some()
    }

    #[cold]
    fn twin(&self, wormhole: Port) -> usize {
        let twin = self.board.twin(self.position(wormhole));
        self.walls + self.nodes[self.walls..].partition_point(|node| node.position() < twin)
    }
}

impl Port {
    fn new(node: usize, direction: Direction) -> Self {
        Self(node as u32 * 4 + direction as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn direction(self) -> Direction {
        Direction::ALL[self.index() % 4]
    }

    fn node(self) -> usize {
        self.index() / 4
    }
}

impl Node {
    fn position(self) -> Position {
        Position { row: self.row.into(), col: self.col.into() }
    }
}

/// Joins each node to the latest one in its row and in its column, in one sweep.
fn link(nodes: &[Node], rows: usize, cols: usize) -> Vec<Port> {
    let mut facing = vec![Port(0); nodes.len() * 4];
    let mut join = |from: &mut usize, to: usize, direction: Direction| {
        let exit = Port::new(*from, direction);
        let entry = Port::new(to, direction.reverse());
        facing[exit.index()] = entry;
        facing[entry.index()] = exit;
        *from = to;
    };
    // A line is a row or a column. Line n runs from wall 2n to wall 2n + 1.
    let mut latest: Vec<usize> = (0..rows + cols).map(|line| 2 * line).collect();
    for (index, node) in nodes.iter().enumerate().skip(2 * latest.len()) {
        join(&mut latest[node.row as usize], index, Direction::Right);
        join(&mut latest[rows + node.col as usize], index, Direction::Down);
    }
    for (line, last) in latest.iter_mut().enumerate() {
        join(last, 2 * line + 1, if line < rows { Direction::Right } else { Direction::Down });
    }
    facing
}

/// The items marked `true`, gathered in `space`. It is `filter` without the branch, which a random
/// board would have the processor guess wrong all the time.
#[inline]
fn keep<T>(items: impl Iterator<Item = (T, bool)>, space: &mut [T]) -> &[T] {
    let mut count = 0;
    for (item, is_wanted) in items {
        space[count] = item;
        count += usize::from(is_wanted);
    }
    &space[..count]
}
