//! The loops of `f32` and `f64` reductions that take four tiles at once.
//!
//! A core draws about a third more from memory through four streams than through one. The bits are
//! those that the loops of [`crate::folds`] give for the tiles in turn.

use std::hint::select_unpredictable as select;
use std::slice::{from_raw_parts, from_raw_parts_mut};

use ndweave_cpu_host::vectorized;

use crate::folds::{Values, fold_rows};
use crate::number::{Fold, Number};

/// The addresses of four tiles of one shape.
pub type Four = [*const u8; 4];

/// Each loop keeps the contract of its namesake in [`crate::folds`].
#[derive(Clone, Copy)]
pub struct Fours {
    /// Each tile has its own results.
    pub rows: unsafe fn(tiles: Four, rows: usize, len: usize, results: [*mut u8; 4]),
    /// The tiles share the totals. If those are `fresh`, they start as the first tile.
    pub lanes: unsafe fn(totals: *mut u8, tiles: Four, len: usize, fresh: bool),
}

/// The tiles share the lanes, and each has its own mark.
pub type UpdateFour =
    unsafe fn(best: *mut u8, marks: *mut u32, tiles: Four, of: [u32; 4], len: usize);

impl Fours {
    pub fn new<F: Fold, T: Number>() -> Fours {
        Fours { rows: rows::<F, T>, lanes: lanes::<F, T> }
    }
}

unsafe fn rows<F: Fold, T: Number>(tiles: Four, rows: usize, len: usize, results: [*mut u8; 4]) {
    vectorized!(simd => {
        let tiles = tiles.map(|tile| [Values::last(tile)]);
        for row in 0..rows {
            // SAFETY: the contract of `Fours`.
            unsafe {
                let totals = fold_rows::<_, F, T, 1, 4>(simd, tiles, row * len, (row + 1) * len);
                for (results, total) in results.iter().zip(totals) {
                    *results.cast::<T>().add(row) = total;
                }
            }
        }
    });
}

unsafe fn lanes<F: Fold, T: Number>(totals: *mut u8, tiles: Four, len: usize, fresh: bool) {
    #[inline(always)]
    fn typed<F: Fold, T: Number>(totals: &mut [T], [a, b, c, d]: [&[T]; 4], fresh: bool) {
        for ((((total, &a), &b), &c), &d) in totals.iter_mut().zip(a).zip(b).zip(c).zip(d) {
            let first = if fresh { a } else { F::apply(*total, a) };
            *total = F::apply(F::apply(F::apply(first, b), c), d);
        }
    }
    // SAFETY: the contract of `Fours`.
    vectorized!(_ => unsafe {
        let tiles = tiles.map(|tile| from_raw_parts(tile.cast(), len));
        typed::<F, T>(from_raw_parts_mut(totals.cast(), len), tiles, fresh);
    });
}

/// An [`UpdateFour`].
pub unsafe fn update<T: Number, const MAX: bool>(
    best: *mut u8,
    marks: *mut u32,
    tiles: Four,
    of: [u32; 4],
    len: usize,
) {
    #[inline(always)]
    fn typed<T: Number, const MAX: bool>(
        best: &mut [T],
        marks: &mut [u32],
        [a, b, c, d]: [&[T]; 4],
        of: [u32; 4],
    ) {
        // Hiding the zero keeps the compiler from using masked stores for the marks.
        let zero = std::hint::black_box(0);
        let values = a.iter().zip(b).zip(c).zip(d);
        for ((best, old), (((&a, &b), &c), &d)) in best.iter_mut().zip(marks).zip(values) {
            let first = |old: (T, u32), new: (T, u32)| {
                let taken = new.0.beats::<MAX>(old.0);
                (select(taken, new.0, old.0), select(taken, new.1, old.1))
            };
            let (value, mark) = first(first((a, of[0]), (b, of[1])), first((c, of[2]), (d, of[3])));
            *old = (*old).max(if value.beats::<MAX>(*best) { mark } else { zero });
            *best = best.extreme::<MAX>(value);
        }
    }
    // SAFETY: the contract of `Fours`.
    vectorized!(_ => unsafe {
        let (best, marks) = (from_raw_parts_mut(best.cast(), len), from_raw_parts_mut(marks, len));
        typed::<T, MAX>(best, marks, tiles.map(|tile| from_raw_parts(tile.cast(), len)), of);
    });
}
