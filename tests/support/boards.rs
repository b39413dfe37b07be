//! Pinball boards as plain rows, for tests and benchmarks.

#![allow(dead_code, reason = "each test crate and benchmark uses a part of this")]

pub type Rows = Vec<Vec<i8>>;

/// `blocks` is the share of cells that hold one. `holes` go on cells of their own, if they fit.
pub fn random(
    rng: &mut fastrand::Rng,
    rows: usize,
    cols: usize,
    blocks: f64,
    holes: &[i8],
) -> Rows {
    let mut cells: Vec<i8> =
        (0..rows * cols).map(|_| if rng.f64() < blocks { rng.i8(1..=5) } else { 0 }).collect();
    if holes.len() <= cells.len() {
        cells[..holes.len()].copy_from_slice(holes);
        rng.shuffle(&mut cells);
    }
    cells.chunks(cols).map(<[i8]>::to_vec).collect()
}

/// One track through every row. Its best score is `4 * size - 3`.
pub fn serpentine(size: usize) -> Rows {
    let mut rows = vec![vec![0; size]; size];
    for row in 0..size - 1 {
        let (col, upper, lower) = if row % 2 == 0 { (size - 1, 3, 4) } else { (0, 2, 1) };
        rows[row][col] = upper;
        rows[row + 1][col] = lower;
    }
    rows
}

pub fn judge_file(boards: &[Rows]) -> String {
    let mut file = format!("{}\n", boards.len());
    for board in boards {
        file += &format!("{}\n", board.len());
        for row in board {
            file += &row.iter().map(i8::to_string).collect::<Vec<_>>().join(" ");
            file += "\n";
        }
    }
    file
}
