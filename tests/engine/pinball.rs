use alley::engine::pinball::{Board, BoardError, Direction, End, MAX_PATH, Position, Start};

use crate::boards::{self, Rows};

/// One game, straight from the table of the rules.
fn simulate(rows: &Rows, start: (i64, i64), mut heading: usize) -> (u32, End) {
    const TURNS: [[usize; 4]; 5] =
        [[2, 0, 3, 1], [3, 2, 0, 1], [1, 3, 0, 2], [2, 3, 1, 0], [2, 3, 0, 1]];
    let cell = |(row, col): (i64, i64)| {
        *rows.get(row as usize).and_then(|r| r.get(col as usize)).unwrap_or(&5)
    };
    let mut at = start;
    let mut score = 0;
    loop {
        at = (at.0 + [-1, 0, 1, 0][heading], at.1 + [0, -1, 0, 1][heading]);
        match cell(at) {
            _ if at == start => return (score, End::Returned),
            -1 => return (score, End::BlackHole),
            0 => {}
            block @ 1..=5 => (heading, score) = (TURNS[block as usize - 1][heading], score + 1),
            hole => at = positions(rows).find(|&other| other != at && cell(other) == hole).unwrap(),
        }
    }
}

fn positions(rows: &Rows) -> impl Iterator<Item = (i64, i64)> {
    (0..rows.len() as i64).flat_map(|row| (0..rows[0].len() as i64).map(move |col| (row, col)))
}

/// Checks every play, and that the search picks the first of the best.
fn check(rows: &Rows) -> Option<u32> {
    let board = Board::from_rows(rows.clone()).unwrap();
    let mut best: Option<(u32, Start)> = None;
    for (row, col) in positions(rows).filter(|&(row, col)| rows[row as usize][col as usize] == 0) {
        for (heading, direction) in Direction::ALL.into_iter().enumerate() {
            let start = Start { at: Position { row, col }, direction };
            let play = board.play(start).unwrap();
            let plain = simulate(rows, (row, col), heading);
            assert_eq!((play.score, play.end), plain, "{start:?} on {rows:?}");
            if best.is_none_or(|(score, _)| plain.0 > score) {
                best = Some((plain.0, start));
            }
        }
    }
    assert_eq!(board.best().map(|best| (best.score, best.start)), best, "{rows:?}");
    best.map(|(score, _)| score)
}

#[test]
fn random_boards() {
    let mut rng = fastrand::Rng::with_seed(5650);
    for _ in 0..6000 {
        let mut holes: Vec<i8> = (6..rng.i8(6..=11)).flat_map(|number| [number; 2]).collect();
        holes.extend(vec![-1; rng.usize(..4)]);
        let rows = rng.usize(1..=10);
        let cols = rng.usize(1..=10);
        let blocks = rng.f64();
        check(&boards::random(&mut rng, rows, cols, blocks, &holes));
    }
}

/// Random blocks seldom make long tracks, so these are laid by steering a ball about, across its
/// own path.
#[test]
fn long_tracks_that_cross_themselves() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..3000 {
        let size = rng.usize(3..=9);
        let mut rows = vec![vec![0; size]; size];
        let mut used = vec![vec![false; size]; size];
        let mut row = rng.usize(..size);
        let mut col = rng.usize(..size);
        let mut heading = rng.usize(..4);
        let mut last = (row, col);
        while row < size && col < size && rows[row][col] == 0 {
            let at_edge = [row == 0, col == 0, row == size - 1, col == size - 1][heading];
            if !std::mem::replace(&mut used[row][col], true) && (at_edge || rng.u8(..3) == 0) {
                let turns =
                    [[(2, 3), (3, 1)], [(1, 0), (2, 2)], [(1, 3), (4, 1)], [(3, 2), (4, 0)]];
                (rows[row][col], heading) = turns[heading][rng.usize(..2)];
            }
            last = (row, col);
            row = row.wrapping_add_signed([-1, 0, 1, 0][heading]);
            col = col.wrapping_add_signed([0, -1, 0, 1][heading]);
        }
        if rng.bool() {
            rows[last.0][last.1] = -1;
        }
        check(&rows);
    }
}

#[test]
fn every_2_by_3_board_without_wormholes() {
    for number in 0..7i32.pow(6) {
        let cells: Vec<i8> = (0..6).map(|place| (number / 7i32.pow(place) % 7 - 1) as i8).collect();
        check(&cells.chunks(3).map(<[i8]>::to_vec).collect());
    }
}

#[test]
fn awkward_boards() {
    let figure_of_eight = vec![vec![2, 3, -1], vec![1, 0, 3], vec![-1, 1, 4]];
    assert_eq!(check(&figure_of_eight), Some(3));
    assert_eq!(check(&vec![vec![2, 0, 3], vec![1, 5, 4]]), Some(5));
    assert_eq!(check(&vec![vec![2, 0, 3], vec![0, -1, 0], vec![1, 0, 4]]), Some(4));
    assert_eq!(check(&vec![vec![-1; 3], vec![6, 0, 6], vec![-1; 3]]), Some(0));
    assert_eq!(check(&vec![vec![0]]), Some(1));
    assert_eq!(check(&vec![vec![5, -1]]), None);
    assert_eq!(check(&boards::serpentine(12)), Some(45));
}

#[test]
fn the_largest_serpentine() {
    let play = Board::from_rows(boards::serpentine(1000)).unwrap().best_play().unwrap();
    assert_eq!((play.score, play.path.len(), play.path_truncated), (3997, 3997, false));
}

#[test]
fn a_long_path_is_cut_but_its_score_is_whole() {
    // Two rows of zigzag for each pair of rows, joined at alternate ends.
    let mut rows = Vec::new();
    for band in 0..20 {
        let zigzag = |odd, even| {
            (0..1000).map(|col| if col % 2 == 1 { odd } else { even }).collect::<Vec<i8>>()
        };
        let mut upper = zigzag(3, 2);
        let mut lower = zigzag(1, 4);
        upper[0] = if band == 0 { 0 } else { 1 };
        lower[0] = 5;
        lower[999] = 0;
        if band % 2 == 1 {
            for row in [&mut upper, &mut lower] {
                row.reverse();
                row.iter_mut().for_each(|cell| *cell = [0, 4, 3, 2, 1, 5][*cell as usize]);
            }
        }
        rows.extend([upper, lower]);
    }
    let play = Board::from_rows(rows.clone()).unwrap().best_play().unwrap();
    let Start { at, direction } = play.start;
    assert_eq!(play.score, simulate(&rows, (at.row, at.col), direction as usize).0);
    assert!(play.path_truncated && play.path.len() == MAX_PATH && play.score > 75_000);
}

#[test]
fn bad_boards() {
    let at = |row, col| Position { row, col };
    for (rows, error) in [
        (vec![], BoardError::Empty),
        (vec![vec![], vec![]], BoardError::Empty),
        (vec![vec![0; 1001]], BoardError::TooLarge),
        (vec![vec![0]; 1001], BoardError::TooLarge),
        (vec![vec![0, 0], vec![0]], BoardError::Ragged { row: 1, length: 1, cols: 2 }),
        (vec![vec![0, 256]], BoardError::InvalidCell { at: at(0, 1), number: 256 }),
        (vec![vec![0], vec![10]], BoardError::Unpaired { at: at(1, 0), number: 10 }),
        (vec![vec![7, 7, 7]], BoardError::ThirdWormhole { at: at(0, 2), number: 7 }),
    ] {
        assert_eq!(Board::from_rows(rows), Err(error));
    }
}
