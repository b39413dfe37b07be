//! The best start, in time linear in the number of cells.
//!
//! Motion is reversible, so a ball never leaves its track, and a track is either a loop or a chain
//! with a bounce or a black hole at each end. With k turns ahead of it a ball scores 2k + 1 by way
//! of a bounce, and k into a black hole or round a loop. The exception is a start where the track
//! crosses itself: that game ends as soon as the ball comes through the crossing.

use std::cmp::Reverse;

use super::tracks::{Junction, Port, Tracks};
use super::{Board, Play, Position, Start};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Best {
    pub score: u32,
    pub start: Start,
}

impl Board {
    /// The first start with the highest score. `None` if no cell is empty.
    pub fn best(&self) -> Option<Best> {
        let tracks = Tracks::new(self);
        let mut search = Search {
            tracks: &tracks,
            cols: self.cols(),
            seen: vec![false; tracks.port_count()],
            runs: Vec::new(),
            covering: vec![0; self.rows() * self.cols()],
            best: None,
        };
        tracks.inner_slopes().into_iter().for_each(|port| search.visit(port));
        // The tracks that remain have two turns at most.
        if search.could_matter(2 * 2 + 1) {
            tracks.runs().for_each(|port| search.visit(port));
        }
        search.best
    }

    /// The game played from the best start.
    pub fn best_play(&self) -> Option<Play> {
        self.best().map(|best| self.launch(best.start))
    }
}

struct Search<'a> {
    tracks: &'a Tracks<'a>,
    cols: usize,
    /// By port: its track has been visited.
    seen: Vec<bool>,
    /// The latest track to be scored, in order.
    runs: Vec<Run>,
    /// By cell: the XOR of the numbers, from 1, of the `runs` that cover it. At most two do.
    covering: Vec<u32>,
    best: Option<Best>,
}

#[derive(Clone, Copy)]
struct Run {
    from: Port,
    turns_before: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Terminus {
    Bounce,
    BlackHole,
    Loop,
}

/// Where following a track one way led.
struct Walk {
    turns: u32,
    terminus: Terminus,
    /// The far end of the last run.
    last: Port,
}

impl Search<'_> {
    fn could_matter(&self, score: u32) -> bool {
        self.best.is_none_or(|best| score >= best.score)
    }

    /// Counts the turns on the track through `port`. Few tracks have enough to need more.
    #[inline]
    fn visit(&mut self, port: Port) {
        if self.seen[port.index()] {
            return;
        }
        let mut mark = |run: Run, to: Port| {
            self.seen[run.from.index()] = true;
            self.seen[to.index()] = true;
        };
        let ahead = walk(self.tracks, port, &mut mark);
        let turns = match ahead.terminus {
            Terminus::Loop => ahead.turns,
            _ => ahead.turns + walk(self.tracks, self.tracks.facing(port), &mut mark).turns,
        };
        if self.could_matter(2 * turns + 1) {
            self.score_track(ahead.last, ahead.terminus);
        }
    }

    /// Tries every start on the track that begins at `first`, with `behind` at its back.
    fn score_track(&mut self, first: Port, behind: Terminus) {
        self.toggle_covering();
        self.runs.clear();
        let Walk { turns, terminus: ahead, .. } =
            walk(self.tracks, first, |run, _| self.runs.push(run));
        self.toggle_covering();
        for index in 0..self.runs.len() {
            self.score_run(index, turns, ahead, behind);
        }
    }

    fn score_run(&mut self, index: usize, turns: u32, ahead: Terminus, behind: Terminus) {
        let Run { from, turns_before } = self.runs[index];
        let forward = ahead.score(turns - turns_before, turns);
        let backward = behind.score(turns_before, turns);
        if !self.could_matter(forward.max(backward)) {
            return;
        }
        for cell in cells(self.tracks, from, self.cols) {
            let crossing = (self.covering[cell] ^ (index as u32 + 1)).checked_sub(1);
            let (forward, backward) = crossing.map_or((forward, backward), |other| {
                let between = self.runs[other as usize].turns_before.abs_diff(turns_before);
                let away = |usual| if ahead == Terminus::Loop { turns - between } else { usual };
                if other as usize > index {
                    (between, away(backward))
                } else {
                    (away(forward), between)
                }
            });
            let at = Position::new(cell / self.cols, cell % self.cols);
            self.offer(forward, Start { at, direction: from.direction() });
            self.offer(backward, Start { at, direction: from.direction().reverse() });
        }
    }

    fn offer(&mut self, score: u32, start: Start) {
        if self.best.is_none_or(|best| (score, Reverse(start)) > (best.score, Reverse(best.start)))
        {
            self.best = Some(Best { score, start });
        }
    }

    /// Enters `runs` in `covering`, or takes them out again.
    fn toggle_covering(&mut self) {
        for (run, number) in self.runs.iter().zip(1..) {
            cells(self.tracks, run.from, self.cols).for_each(|cell| self.covering[cell] ^= number);
        }
    }
}

impl Terminus {
    /// The score of a ball that is `turns` from this end of a track with `all_turns`.
    fn score(self, turns: u32, all_turns: u32) -> u32 {
        match self {
            Self::Bounce => 2 * turns + 1,
            Self::BlackHole => turns,
            Self::Loop => all_turns,
        }
    }
}

/// Follows a track out of `first`, and shows `visit` each run with the port at its far end.
#[inline]
fn walk(tracks: &Tracks, first: Port, mut visit: impl FnMut(Run, Port)) -> Walk {
    let mut from = first;
    let mut turns = 0;
    loop {
        let last = tracks.facing(from);
        visit(Run { from, turns_before: turns }, last);
        let terminus = match tracks.junction(last) {
            Junction::Bounce => Terminus::Bounce,
            Junction::BlackHole => Terminus::BlackHole,
            Junction::Onward { exit, turns: more } => {
                from = exit;
                turns += more;
                if exit != first {
                    continue;
                }
                Terminus::Loop
            }
        };
        return Walk { turns, terminus, last };
    }
}

/// The indices of the empty cells on the run out of `from`.
fn cells(tracks: &Tracks, from: Port, cols: usize) -> impl Iterator<Item = usize> + use<> {
    let a = tracks.position(from);
    let b = tracks.position(tracks.facing(from));
    let near = a.min(b);
    let far = a.max(b);
    let cols = cols as i64;
    let (stride, distance) =
        if a.row == b.row { (1, far.col - near.col) } else { (cols, far.row - near.row) };
    (1..distance).map(move |step| (near.row * cols + near.col + step * stride) as usize)
}
