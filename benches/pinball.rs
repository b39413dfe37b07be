//! The search against simulation, against itself at another size, and against reading its input.

#[path = "../tests/support/boards.rs"]
mod boards;

use std::hint::black_box;
use std::time::Instant;

use alley::engine::pinball::{Board, judge};
use boards::Rows;

/// The same as the service's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() {
    for (name, blocks) in
        [("30% blocks", Some(0.3)), ("5% blocks", Some(0.05)), ("serpentine", None)]
    {
        let small = sample(100, 50, blocks);
        let large = sample(1000, 3, blocks);
        let small_boards = parsed(&small);
        let large_boards = parsed(&large);
        let padded: Vec<_> = small.iter().map(Padded::new).collect();
        let simulate = || padded.iter().map(Padded::best).sum();
        assert_eq!(simulate(), search(&small_boards));

        let [baseline, fast, big] =
            race([&simulate, &|| search(&small_boards), &|| search(&large_boards)]);
        let baseline = baseline / small.len() as f64;
        let fast = fast / small.len() as f64;
        let big = big / large.len() as f64;
        println!(
            "{name}, 100×100: search {:.1} µs, simulation {:.0} µs, {:.1}× faster",
            fast * 1e6,
            baseline * 1e6,
            baseline / fast
        );
        println!(
            "{name}, 1000×1000: search {:.2} ms, {:.2}× the time per cell",
            big * 1e3,
            big / fast / 100.0
        );
    }

    let rows = sample(100, 50, Some(0.3));
    let file = boards::judge_file(&rows);
    let boards = parsed(&rows);
    let read =
        || judge::read(black_box(&file), |board| black_box(board).rows()).unwrap().len() as u32;
    let [reading, searching] = race([&read, &|| search(&boards)]);
    println!(
        "judge file: reading {:.2} ms, search {:.2} ms, {:.2}× as long",
        reading * 1e3,
        searching * 1e3,
        reading / searching
    );
}

/// Many different boards, so that the processor cannot learn one by heart.
fn sample(size: usize, count: usize, blocks: Option<f64>) -> Vec<Rows> {
    const HOLES: [i8; 13] = [6, 6, 7, 7, 8, 8, 9, 9, 10, 10, -1, -1, -1];
    let mut rng = fastrand::Rng::with_seed(5650);
    match blocks {
        Some(blocks) => {
            (0..count).map(|_| boards::random(&mut rng, size, size, blocks, &HOLES)).collect()
        }
        None => vec![boards::serpentine(size); 3],
    }
}

fn parsed(boards: &[Rows]) -> Vec<Board> {
    boards.iter().map(|rows| Board::from_rows(rows.clone()).unwrap()).collect()
}

fn search(boards: &[Board]) -> u32 {
    boards.iter().filter_map(|board| black_box(board).best()).map(|best| best.score).sum()
}

/// The median seconds of each job, taking turns so that all meet the same conditions.
fn race<const N: usize>(jobs: [&dyn Fn() -> u32; N]) -> [f64; N] {
    const ROUNDS: usize = 21;
    let mut times = [[0.0; ROUNDS]; N];
    for round in 0..ROUNDS {
        for (job, times) in jobs.iter().zip(&mut times) {
            let start = Instant::now();
            black_box(job());
            times[round] = start.elapsed().as_secs_f64();
        }
    }
    times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[ROUNDS / 2]
    })
}

/// The baseline: a flat board inside a ring of square blocks, and every start simulated on it.
struct Padded {
    cells: Vec<i8>,
    width: isize,
    /// By wormhole number, the sum of its two indices.
    twins: [usize; 11],
}

impl Padded {
    fn new(rows: &Rows) -> Self {
        let width = rows[0].len() + 2;
        let mut cells = vec![5; width * (rows.len() + 2)];
        for (row, line) in rows.iter().zip(cells.chunks_mut(width).skip(1)) {
            line[1..width - 1].copy_from_slice(row);
        }
        let mut twins = [0; 11];
        for (index, &cell) in cells.iter().enumerate().filter(|&(_, &cell)| cell > 5) {
            twins[cell as usize] += index;
        }
        Self { cells, width: width as isize, twins }
    }

    fn best(&self) -> u32 {
        let starts = (0..self.cells.len()).filter(|&index| self.cells[index] == 0);
        starts
            .map(|start| (0..4).map(|heading| self.play(start, heading)).fold(0, u32::max))
            .fold(0, u32::max)
    }

    /// A bounce after k turns retraces them, so it scores 2k + 1 without going back.
    fn play(&self, start: usize, mut heading: usize) -> u32 {
        const TURNS: [[usize; 4]; 5] =
            [[2, 0, 3, 1], [3, 2, 0, 1], [1, 3, 0, 2], [2, 3, 1, 0], [2, 3, 0, 1]];
        let steps = [-self.width, -1, self.width, 1];
        let mut at = start;
        let mut turns = 0;
        loop {
            let step = steps[heading];
            at = at.wrapping_add_signed(step);
            while self.cells[at] == 0 && at != start {
                at = at.wrapping_add_signed(step);
            }
            match self.cells[at] {
                ..=0 => return turns,
                block @ 1..=5 => match TURNS[block as usize - 1][heading] {
                    back if back == heading ^ 2 => return 2 * turns + 1,
                    aside => (heading, turns) = (aside, turns + 1),
                },
                hole => at = self.twins[hole as usize] - at,
            }
        }
    }
}
