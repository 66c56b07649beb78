//! A pattern in host memory, and its division into tiles of equal work.

use std::ops::Range;

use ndweave_core::Compressed;

use crate::index::Indices;
use crate::split::Chunks;

/// [`Compressed`] in host memory, with the same invariants.
#[derive(Clone, Copy)]
pub struct Pattern<'a> {
    pub rows: usize,
    pub columns: usize,
    pub indptr: Indices<'a>,
    pub indices: Indices<'a>,
}

impl<'a> Pattern<'a> {
    /// # Safety
    /// The buffers are host memory that nothing writes while the result lives.
    pub unsafe fn new(a: &Compressed<'a>) -> Self {
        // SAFETY: the caller's promise.
        let (indptr, indices) = unsafe { (Indices::new(a.indptr), Indices::new(a.indices)) };
        Pattern { rows: a.rows, columns: a.columns, indptr, indices }
    }

    pub fn entries(&self) -> usize {
        self.indices.len()
    }
}

/// A stretch of a pattern. Tiles share out both the rows and the entries, in order.
#[derive(Clone)]
pub struct Tile {
    /// The rows that end in the tile. The first may have started in an earlier one.
    pub rows: Range<usize>,
    /// The entries, of which the last may belong to row `rows.end`.
    pub entries: Range<usize>,
}

impl Tile {
    /// The tile's entries of the row that it leaves unfinished. Often there are none.
    pub fn tail(&self, indptr: Indices<'_>) -> Range<usize> {
        indptr.get(self.rows.end).max(self.entries.start)..self.entries.end
    }

    /// Splits off the rows before `end`, which is after the first row.
    pub fn take_rows(&mut self, indptr: Indices<'_>, end: usize) -> Tile {
        let front =
            Tile { rows: self.rows.start..end, entries: self.entries.start..indptr.get(end) };
        (self.rows.start, self.entries.start) = (end, front.entries.end);
        front
    }

    /// Visits each row with its entries in the tile, the tail included.
    #[inline(always)]
    pub fn for_each_row(&self, indptr: Indices<'_>, mut visit: impl FnMut(usize, Range<usize>)) {
        let mut start = self.entries.start;
        let has_tail = !self.tail(indptr).is_empty();
        for row in self.rows.start..self.rows.end + usize::from(has_tail) {
            let end = indptr.get(row + 1).min(self.entries.end);
            visit(row, start..end);
            start = end;
        }
    }
}

/// The last of `0..=last` that passes `test`, which 0 does and which fails from some point on.
pub fn last_passing(last: usize, test: impl Fn(usize) -> bool) -> usize {
    let (mut low, mut high) = (0, last);
    while low < high {
        let middle = high - (high - low) / 2;
        if test(middle) { low = middle } else { high = middle - 1 }
    }
    low
}

/// Enough tiles to balance many threads, and few enough to find quickly.
const MOST_TILES: usize = 256;

/// Tiles of at least about `grain` rows plus entries. Only rows longer than `whole` are cut.
pub fn tiles(indptr: Indices<'_>, grain: usize, whole: usize) -> Vec<Tile> {
    let rows = indptr.len() - 1;
    let chunks = Chunks::new(rows + indptr.get(rows), grain, MOST_TILES);
    let mut start = (0, 0);
    let tile = |chunk| {
        let work = chunks.start(chunk + 1);
        let row = last_passing(rows, |row| row + indptr.get(row) <= work);
        let is_cut = row < rows && indptr.row(row).len() > whole;
        let end = (row, if is_cut { work - row } else { indptr.get(row) });
        let start = std::mem::replace(&mut start, end);
        Tile { rows: start.0..end.0, entries: start.1..end.1 }
    };
    (0..chunks.count).map(tile).collect()
}
