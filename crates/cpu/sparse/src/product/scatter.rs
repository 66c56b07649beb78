//! The kernels of `a.T @ b` that add each entry's product to its column's row of the sums.
//! All of them add to a column in the order of the rows.

use std::ops::Range;

use ndweave_cpu_host::simd::prefetch;

use super::Product;
use super::number::{Number, vectorized_for};
use super::runs::{Runs, scatter_run};
use super::vector::{AHEAD, NEAR_BYTES, has_long_rows, is_uneven};
use crate::index::{Index, typed};
use crate::pattern::Tile;

/// The most entries that [`scatter_uneven`] takes at once.
const BATCH: usize = 1024;
/// A row of up to this many entries has its factor spread out with no loop.
const SHORT_ROW: usize = 16;

/// Adds to the sums for one dense column, `factors` giving the element of `b` for each entry.
///
/// # Safety
/// The pattern has the entries, and `sums`, which starts at `first_column`, has their columns.
#[inline(always)]
unsafe fn add_entries<T: Number, I: Index>(
    (indices, values): (&[I], &[T]),
    entries: Range<usize>,
    factors: impl Iterator<Item = T>,
    (first_column, sums): (usize, &mut [T]),
    is_far: bool,
) {
    let origin = sums.as_mut_ptr().wrapping_sub(first_column);
    for (entry, factor) in entries.zip(factors) {
        if is_far && let Some(later) = indices.get(entry + AHEAD) {
            prefetch(origin.wrapping_add(later.get()));
        }
        // SAFETY: the caller's promise.
        unsafe {
            let sum = &mut *origin.wrapping_add(indices.get_unchecked(entry).get());
            *sum = sum.plus(values.get_unchecked(entry).times(factor));
        }
    }
}

/// Spreads each row's factor over its entries, and then adds those of many rows in one loop.
///
/// # Safety
/// As for [`scatter`].
unsafe fn scatter_uneven<T: Number, I: Index>(
    product: &Product<'_, T>,
    indices: &[I],
    tile: &Tile,
    first_column: usize,
    sums: &mut [T],
) {
    let (operands, b) = ((indices, product.values), product.b);
    let mut factors = [T::zeroed(); BATCH + SHORT_ROW];
    let mut first = tile.entries.start;
    tile.for_each_row(product.a.indptr, |row, entries| {
        if entries.end - first > BATCH {
            let (batch, own) = (factors.iter().copied(), std::iter::repeat(b[row]));
            // SAFETY: the tile's entries.
            unsafe {
                add_entries(operands, first..entries.start, batch, (first_column, sums), true);
                add_entries(operands, entries.clone(), own, (first_column, sums), true);
            }
            first = entries.end;
            return;
        }
        let mut at = entries.start - first;
        loop {
            factors[at..at + SHORT_ROW].fill(b[row]);
            at += SHORT_ROW;
            if at >= entries.end - first {
                break;
            }
        }
    });
    let batch = factors.iter().copied();
    // SAFETY: the tile's entries.
    unsafe { add_entries(operands, first..tile.entries.end, batch, (first_column, sums), true) };
}

/// Adds a tile's products for one dense column to `sums`, which starts at `first_column`.
///
/// # Safety
/// `sums` has every column of the tile.
pub unsafe fn scatter<T: Number>(
    product: &Product<'_, T>,
    tile: &Tile,
    runs: &Runs,
    first_column: usize,
    sums: &mut [T],
) {
    let Product { a, values, b, .. } = *product;
    let is_far = size_of_val(sums) > NEAR_BYTES;
    runs.split(a.indptr, tile, &mut |part, is_run| {
        if is_run {
            return scatter_run(product, part, first_column, sums);
        }
        typed!(a.indices, indices => {
            if !has_long_rows(&a) && is_uneven(a.indptr.slice(part.rows.clone())) {
                // SAFETY: the caller's promise.
                return unsafe { scatter_uneven(product, indices, part, first_column, sums) };
            }
            part.for_each_row(a.indptr, |row, entries| {
                let factors = std::iter::repeat(b[row]);
                // SAFETY: the caller's promise.
                unsafe { add_entries((indices, values), entries, factors, (first_column, sums), is_far) };
            });
        });
    });
}

/// Adds `value * terms` to `sums` in pieces of `LANES`, and returns what is left of both.
#[inline(always)]
fn add_pieces<'a, T: Number, const LANES: usize>(
    value: T,
    (sums, terms): (&'a mut [T], &'a [T]),
) -> (&'a mut [T], &'a [T]) {
    let ((sums, other_sums), (terms, other_terms)) =
        (sums.as_chunks_mut::<LANES>(), terms.as_chunks::<LANES>());
    for (sums, terms) in sums.iter_mut().zip(terms) {
        let (old, terms) = (*sums, *terms);
        *sums = std::array::from_fn(|lane| old[lane].plus(value.times(terms[lane])));
    }
    (other_sums, other_terms)
}

#[inline(always)]
fn scatter_rows<T: Number, I: Index>(
    product: &Product<'_, T>,
    indices: &[I],
    tile: &Tile,
    columns: Range<usize>,
    sums: &mut [T],
) {
    let Product { a, values, b, width, .. } = *product;
    let is_far = size_of_val(sums) > NEAR_BYTES;
    tile.for_each_row(
        a.indptr,
        #[inline(always)]
        |row, mut entries| {
            let (own, terms) = (&indices[entries.clone()], &b[row * width..][..width]);
            if own.last().is_some_and(|last| last.get() >= columns.end) {
                entries.end = entries.start + own.partition_point(|at| at.get() < columns.end);
            }
            if own.first().is_some_and(|first| first.get() < columns.start) {
                entries.start += own.partition_point(|at| at.get() < columns.start);
            }
            for entry in entries {
                if is_far && let Some(later) = indices.get(entry + AHEAD / 4) {
                    let later = later.get().wrapping_sub(columns.start).wrapping_mul(width);
                    prefetch(sums.as_ptr().wrapping_add(later));
                    prefetch(sums.as_ptr().wrapping_add(later).wrapping_add(width - 1));
                }
                let sums = &mut sums[(indices[entry].get() - columns.start) * width..][..width];
                let rest = add_pieces::<T, 8>(values[entry], (sums, terms));
                let rest = add_pieces::<T, 4>(values[entry], rest);
                let rest = add_pieces::<T, 2>(values[entry], rest);
                add_pieces::<T, 1>(values[entry], rest);
            }
        },
    );
}

/// Adds a tile's products for several dense columns to `sums`, the rows of the result for
/// `columns`. Entries in other columns are left out.
pub fn scatter_wide<T: Number>(
    product: &Product<'_, T>,
    tile: &Tile,
    columns: Range<usize>,
    sums: &mut [T],
) {
    typed!(product.a.indices, indices => {
        vectorized_for!(T, scatter_rows(product, indices, tile, columns, sums));
    });
}
