use std::fmt;

/// In the order that breaks ties between starts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    Up,
    Left,
    Down,
    Right,
}

/// A triangle is named for the corner that it fills.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Block {
    BottomLeft,
    TopLeft,
    TopRight,
    BottomRight,
    Square,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Block(Block),
    /// With its number, 6 to 10.
    Wormhole(u8),
    BlackHole,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    pub const fn reverse(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["up", "left", "down", "right"][*self as usize])
    }
}

impl Block {
    /// The way a ball leaves that came in `moving`.
    pub const fn deflect(self, moving: Direction) -> Direction {
        use Direction::{Down, Left, Right, Up};
        const EXITS: [[Direction; 4]; 5] = [
            [Down, Up, Right, Left],
            [Right, Down, Up, Left],
            [Left, Right, Up, Down],
            [Down, Right, Left, Up],
            [Down, Right, Up, Left],
        ];
        EXITS[self as usize][moving as usize]
    }
}

/// A cell as its number, -1 to 10. One byte a cell keeps large boards quick to fill and to scan.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Code(i8);

impl Code {
    pub const EMPTY: Self = Self(0);
    pub const BLACK_HOLE: Self = Self(-1);
    /// A wall acts as a square block just outside the board.
    pub const WALL: Self = Self(5);

    pub fn new(number: i64) -> Option<Self> {
        (-1..=10).contains(&number).then_some(Self(number as i8))
    }

    pub fn is_triangle(self) -> bool {
        (1..=4).contains(&self.0)
    }

    /// The way a triangle's slope sends a ball that came in `moving`. `None` for any other face.
    ///
    /// A table, since a jump on the kind of block cannot be predicted.
    #[inline]
    pub fn turn(self, moving: Direction) -> Option<Direction> {
        static TURNS: [[Option<Direction>; 4]; 16] = {
            let mut turns = [[None; 4]; 16];
            let mut index = 0;
            while index < 16 * 4 {
                let code = index / 4;
                let moving = Direction::ALL[index % 4];
                if let Cell::Block(block) = Code(code as i8).cell()
                    && block.deflect(moving) as u8 != moving.reverse() as u8
                {
                    turns[code][moving as usize] = Some(block.deflect(moving));
                }
                index += 1;
            }
            turns
        };
        TURNS[self.0 as usize % 16][moving as usize]
    }

    /// Which of the five pairs of wormholes it belongs to.
    pub fn pair(self) -> Option<usize> {
        (self.0 >= 6).then(|| self.0 as usize - 6)
    }

    pub const fn cell(self) -> Cell {
        match self.0 {
            ..0 => Cell::BlackHole,
            0 => Cell::Empty,
            1 => Cell::Block(Block::BottomLeft),
            2 => Cell::Block(Block::TopLeft),
            3 => Cell::Block(Block::TopRight),
            4 => Cell::Block(Block::BottomRight),
            5 => Cell::Block(Block::Square),
            number => Cell::Wormhole(number as u8),
        }
    }
}
