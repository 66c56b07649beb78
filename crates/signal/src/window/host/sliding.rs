//! Picks a rank from a large window, which is updated as it moves along a row.

use bytemuck::Pod;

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

/// The keys in a window.
trait Held<K> {
    fn new(keys: impl Iterator<Item = K>) -> Self;
    fn replace(&mut self, old: K, new: K);
    fn ranked(&mut self, rank: usize) -> K;
}

impl Slide {
    pub fn new(cells: &[Term], rank: usize, channels: usize, to: usize) -> Slide {
        let mut cells = cells.to_vec();
        cells.sort_unstable_by_key(|cell| (cell.row, cell.shift));
        let runs = cells.chunk_by(|a, b| a.row == b.row && a.shift + channels == b.shift);
        let runs = runs.map(|run| [run[0], run[run.len() - 1]]).collect();
        Slide { cells, runs, rank, channels, to }
    }

    /// Whether it is faster than a network, on keys of `size` bytes.
    pub fn pays(&self, size: usize) -> bool {
        let (most_cells, most_for_each_run) = if size == 1 { (200, 128) } else { (2048, 128) };
        self.cells.len() > most_cells.min(most_for_each_run * self.runs.len())
    }

    /// Makes `len` results. Each row starts in `keys` where `rows` says.
    #[inline(never)]
    pub fn run<K: Pod + Ord>(&self, keys: &mut [K], rows: &[usize], len: usize) {
        if size_of::<K>() == 1 {
            self.run_with::<i8, Counts>(bytemuck::cast_slice_mut(keys), rows, len);
        } else {
            self.run_with::<K, Sorted<K>>(keys, rows, len);
        }
    }

    fn run_with<K: Copy, H: Held<K>>(&self, keys: &mut [K], rows: &[usize], len: usize) {
        let place = |term: Term| rows[term.row] + term.shift;
        let runs: Vec<_> = self.runs.iter().map(|run| run.map(place)).collect();
        for first in 0..self.channels {
            let mut held = H::new(self.cells.iter().map(|&cell| keys[place(cell) + first]));
            keys[rows[self.to] + first] = held.ranked(self.rank);
            for at in (first..len).step_by(self.channels).skip(1) {
                for &[start, end] in &runs {
                    held.replace(keys[start + at - self.channels], keys[end + at]);
                }
                keys[rows[self.to] + at] = held.ranked(self.rank);
            }
        }
    }
}

struct Sorted<K>(Vec<K>);

impl<K: Copy + Ord> Held<K> for Sorted<K> {
    fn new(keys: impl Iterator<Item = K>) -> Self {
        let mut keys: Vec<_> = keys.collect();
        keys.sort_unstable();
        Sorted(keys)
    }

    fn replace(&mut self, old: K, new: K) {
        let Sorted(keys) = self;
        if old < new {
            let from = keys.partition_point(|&key| key <= old) - 1;
            let to = keys.partition_point(|&key| key < new) - 1;
            keys.copy_within(from + 1..=to, from);
            keys[to] = new;
        } else if new < old {
            let from = keys.partition_point(|&key| key < old);
            let to = keys.partition_point(|&key| key <= new);
            keys.copy_within(to..from, to + 1);
            keys[to] = new;
        }
    }

    fn ranked(&mut self, rank: usize) -> K {
        self.0[rank]
    }
}

/// Huang's histogram of bytes, with the last answer and the number of keys below it.
struct Counts {
    counts: [u32; 256],
    answer: i8,
    below: u32,
}

impl Counts {
    fn of(&mut self, key: i8) -> &mut u32 {
        &mut self.counts[usize::from(key as u8)]
    }
}

impl Held<i8> for Counts {
    fn new(keys: impl Iterator<Item = i8>) -> Self {
        let mut held = Counts { counts: [0; 256], answer: i8::MIN, below: 0 };
        keys.for_each(|key| *held.of(key) += 1);
        held
    }

    fn replace(&mut self, old: i8, new: i8) {
        *self.of(old) -= 1;
        *self.of(new) += 1;
        self.below = self.below + u32::from(new < self.answer) - u32::from(old < self.answer);
    }

    fn ranked(&mut self, rank: usize) -> i8 {
        while self.below as usize > rank {
            self.answer -= 1;
            self.below -= *self.of(self.answer);
        }
        while (self.below + *self.of(self.answer)) as usize <= rank {
            self.below += *self.of(self.answer);
            self.answer += 1;
        }
        self.answer
    }
}
