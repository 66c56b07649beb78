//! Folds a sequence of tiles into one total for each lane, and rows of totals into one row.
//!
//! Nothing starts from an identity: the first value of a lane is copied, so tiles may be short.

use crate::folds::{Candidates, Folds, Search, Values};
use crate::fours::{Four, Fours};
use crate::stream::LINE;

/// How many rows one level of a cascade takes before it passes its totals up.
const RADIX: usize = 16;
/// Enough for any count of tiles.
const MOST_LEVELS: usize = (usize::BITS / RADIX.ilog2()) as usize;

/// Folds rows in a tree of fixed shape, so that rounding errors grow with the logarithm of their
/// number.
pub struct Cascade<'a> {
    folds: &'a Folds,
    size: usize,
    start: *mut u8,
    level_bytes: usize,
    levels: usize,
    /// For each level, how many rows it has taken, and how many of its lanes hold a total.
    taken: [u8; MOST_LEVELS],
    filled: [u16; MOST_LEVELS],
}

impl<'a> Cascade<'a> {
    /// The levels that suit `rows` rows.
    pub fn levels(rows: usize) -> usize {
        ((rows - 1).max(1).ilog2() / RADIX.ilog2()) as usize + 1
    }

    /// An empty cascade in `levels` times `level_bytes` of memory at `start`.
    #[inline]
    pub fn new(
        folds: &'a Folds,
        size: usize,
        start: *mut u8,
        level_bytes: usize,
        levels: usize,
    ) -> Self {
        let (taken, filled) = ([0; MOST_LEVELS], [0; MOST_LEVELS]);
        Cascade { folds, size, start, level_bytes, levels, taken, filled }
    }

    fn totals(&self, level: usize) -> *mut u8 {
        self.start.wrapping_add(level * self.level_bytes)
    }

    #[inline]
    unsafe fn add(&mut self, level: usize, values: Values, len: usize) {
        let (totals, shared) = (self.totals(level), len.min(self.filled[level].into()));
        // SAFETY: a level has room for a row, and is apart from `values`.
        unsafe {
            if shared > 0 {
                (self.folds.lanes)(totals, values, shared);
            }
            if shared < len {
                let skipped = shared * self.size;
                let bytes = (len - shared) * self.size;
                totals.add(skipped).copy_from_nonoverlapping(values.start.add(skipped), bytes);
                self.filled[level] = len as u16;
            }
        }
    }

    unsafe fn carry(&mut self, level: usize) {
        self.taken[level] = 0;
        let len = std::mem::take(&mut self.filled[level]);
        // SAFETY: levels are apart and of one size.
        unsafe { self.add(level + 1, Values::last(self.totals(level)), len.into()) };
    }

    /// Takes a row.
    ///
    /// # Safety
    /// `values` is good for `len` elements, which fit a level and are fewer than 2^16.
    #[inline]
    pub unsafe fn push(&mut self, values: Values, len: usize) {
        // SAFETY: passed on from the caller.
        unsafe { self.add(0, values, len) };
        // SAFETY: the cascade's memory is still there.
        unsafe { self.count(1) };
    }

    /// Whether the next four rows may come at once, if each has `len` elements.
    #[inline]
    pub fn takes_four(&self, len: usize) -> bool {
        usize::from(self.taken[0]) + 4 <= RADIX && [0, len].contains(&self.filled[0].into())
    }

    /// Takes four rows.
    ///
    /// # Safety
    /// As for [`Cascade::push`], and [`Cascade::takes_four`] holds.
    #[inline]
    pub unsafe fn push_four(&mut self, fours: &Fours, rows: Four, len: usize) {
        let fresh = std::mem::replace(&mut self.filled[0], len as u16) == 0;
        // SAFETY: passed on from the caller.
        unsafe {
            (fours.lanes)(self.totals(0), rows, len, fresh);
            self.count(4);
        }
    }

    /// Notes that the lowest level took some rows, and passes full levels up.
    #[inline]
    unsafe fn count(&mut self, mut rows: u8) {
        for level in 0..self.levels - 1 {
            self.taken[level] += std::mem::replace(&mut rows, 1);
            if usize::from(self.taken[level]) < RADIX {
                break;
            }
            // SAFETY: there is a level above.
            unsafe { self.carry(level) };
        }
    }

    /// Empties the cascade, and returns the totals and their number.
    ///
    /// # Safety
    /// The cascade's memory is still there.
    #[inline]
    pub unsafe fn finish(&mut self) -> (*mut u8, usize) {
        let top = self.levels - 1;
        // SAFETY: there is a level above each of these.
        (0..top).for_each(|level| unsafe { self.carry(level) });
        (self.totals(top), std::mem::take(&mut self.filled[top]).into())
    }
}

/// Calls `fold(from, len)` to fold the `len` lanes from lane `from` into the first `len`, until one
/// of `rows` rows of `width` lanes is left.
#[inline]
fn halve(mut rows: usize, width: usize, mut fold: impl FnMut(usize, usize)) {
    while rows > 1 {
        let kept = rows.div_ceil(2);
        fold(kept * width, (rows - kept) * width);
        rows = kept;
    }
}

/// Folds `rows` rows of `width` totals into the first, in pairs.
///
/// # Safety
/// `totals` is good for that many elements of `size` bytes.
pub unsafe fn fold_rows(folds: &Folds, size: usize, totals: *mut u8, rows: usize, width: usize) {
    // SAFETY: the two halves are apart and within the rows.
    halve(rows, width, |from, len| unsafe {
        (folds.lanes)(totals, Values::last(totals.add(from * size)), len)
    });
}

/// As [`fold_rows`], for candidates.
///
/// # Safety
/// `best` is good for that many candidates, with values of `size` bytes.
pub unsafe fn merge_rows(
    search: &Search,
    size: usize,
    best: Candidates,
    rows: usize,
    width: usize,
) {
    // SAFETY: the two halves are apart and within the rows.
    halve(rows, width, |from, len| unsafe {
        let (values, positions) = (best.values.add(from * size), best.positions.add(from));
        (search.merge)(best, Candidates { values, positions }, len);
    });
}

/// The bytes for `lanes` elements of `size`, in whole cache lines and one to spare.
pub fn row_bytes(lanes: usize, size: usize) -> usize {
    (lanes * size).next_multiple_of(LINE) + LINE
}
