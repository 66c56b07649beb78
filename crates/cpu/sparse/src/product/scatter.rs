//! The kernel of `a.T @ b` that adds each entry's product to its column's row of the sums.

use std::ops::Range;

use super::Product;
use super::number::{Number, vectorized_for};
use crate::index::{Index, typed};
use crate::pattern::Tile;

#[inline(always)]
fn add_scaled<T: Number>(sums: &mut [T], value: T, terms: &[T]) {
    for (sum, &term) in sums.iter_mut().zip(terms) {
        *sum = sum.plus(value.times(term));
    }
}

/// Adds a tile's products to `sums`, the rows of the result for `columns`, which hold the tile's.
pub fn scatter<T: Number>(
    product: &Product<'_, T>,
    tile: &Tile,
    columns: &Range<usize>,
    sums: &mut [T],
) {
    let Product { a, values, b, width, .. } = *product;
    typed!(a.indices, indices => vectorized_for!(T, tile.for_each_row(a.indptr, |row, entries| {
        for entry in entries {
            let sums = &mut sums[(indices[entry].get() - columns.start) * width..][..width];
            add_scaled(sums, values[entry], &b[row * width..]);
        }
    })));
}
