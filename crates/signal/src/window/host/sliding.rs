//! Picks a rank from a large window, which is kept sorted while it moves along a row.

use super::program::Term;

pub struct Slide {
    cells: Vec<Term>,
    /// The first and the last cell of each run along a row. A move drops one and takes what follows
    /// the other.
    runs: Vec<[Term; 2]>,
    rank: usize,
    channels: usize,
    to: usize,
}

impl Slide {
    pub fn new(cells: &[Term], rank: usize, channels: usize, to: usize) -> Slide {
        let mut cells = cells.to_vec();
        cells.sort_unstable_by_key(|cell| (cell.row, cell.shift));
        let runs = cells.chunk_by(|a, b| a.row == b.row && a.shift + channels == b.shift);
        let runs = runs.map(|run| [run[0], run[run.len() - 1]]).collect();
        Slide { cells, runs, rank, channels, to }
    }

    /// How many elements each move replaces.
    pub fn changes(&self) -> usize {
        self.runs.len()
    }

    /// Makes `len` results. Each row starts in `keys` where `rows` says.
    #[inline(never)]
    pub fn run<K: Copy + Ord>(&self, keys: &mut [K], rows: &[usize], len: usize) {
        let place = |term: Term, at: usize| rows[term.row] + term.shift + at;
        for first in 0..self.channels {
            let mut window: Vec<_> =
                self.cells.iter().map(|&cell| keys[place(cell, first)]).collect();
            window.sort_unstable();
            keys[rows[self.to] + first] = window[self.rank];
            for at in (first..len).step_by(self.channels).skip(1) {
                for &[start, end] in &self.runs {
                    replace(
                        &mut window,
                        keys[place(start, at - self.channels)],
                        keys[place(end, at)],
                    );
                }
                keys[rows[self.to] + at] = window[self.rank];
            }
        }
    }
}

fn replace<K: Copy + Ord>(sorted: &mut [K], old: K, new: K) {
    if old < new {
        let from = sorted.partition_point(|&key| key <= old) - 1;
        let to = sorted.partition_point(|&key| key < new) - 1;
        sorted.copy_within(from + 1..=to, from);
        sorted[to] = new;
    } else if new < old {
        let from = sorted.partition_point(|&key| key < old);
        let to = sorted.partition_point(|&key| key <= new);
        sorted.copy_within(to..from, to + 1);
        sorted[to] = new;
    }
}
