//! `a @ b`: shares the rows out in tiles, and sums long rows pairwise from blocks.

use std::ops::Range;

use ndweave_core::Result;
use ndweave_cpu_host::{Pooled, Shared, parallel_map};

use super::number::{Number, add_to};
use super::{Product, panel, vector};
use crate::index::Indices;
use crate::pattern::{Tile, tiles};

/// The longest row that a kernel sums in one go. It hands longer ones to [`sum_entries`].
pub const BLOCK: usize = 512;

/// Stores the products of consecutive rows, the first from entry `start`, given where each ends.
fn sum_rows<T: Number>(product: &Product<'_, T>, start: usize, ends: Indices<'_>, out: &mut [T]) {
    match product.width {
        1 => vector::sum_rows(product, start, ends, out),
        _ => panel::sum_rows(product, start, ends, out),
    }
}

/// Stores the sum of some entries' products, pairwise from blocks. `spare` has room for one row
/// for each halving.
fn sum_pairwise<T: Number>(
    product: &Product<'_, T>,
    entries: Range<usize>,
    out: &mut [T],
    spare: &mut [T],
) {
    if entries.len() <= BLOCK {
        return sum_rows(product, entries.start, Indices::Wide(&[entries.end as i64]), out);
    }
    let middle = entries.start + (entries.len() / 2).next_multiple_of(BLOCK);
    sum_pairwise(product, entries.start..middle, out, spare);
    let (second, spare) = spare.split_at_mut(out.len());
    sum_pairwise(product, middle..entries.end, second, spare);
    add_to(out, second);
}

/// Stores the sum of the products of any number of entries.
#[inline(never)]
pub fn sum_entries<T: Number>(product: &Product<'_, T>, entries: Range<usize>, out: &mut [T]) {
    let halvings = entries.len().div_ceil(BLOCK).next_power_of_two().ilog2() as usize;
    sum_pairwise(product, entries, out, &mut vec![T::zeroed(); halvings * out.len()]);
}

/// Runs `kernel` on each tile and its rows of the result, and completes the rows that tiles cut.
pub fn run_tiles<T: Number>(
    product: &Product<'_, T>,
    tiles: &[Tile],
    kernel: &(dyn Fn(usize, &mut [T]) + Sync),
) -> Result<Pooled<T>> {
    let width = product.width;
    let mut result = product.allocate(product.a.rows)?;
    let out = Shared::new(&mut result);
    let tails = parallel_map(tiles.len(), |number| {
        let tile = &tiles[number];
        // SAFETY: each row ends in one tile.
        kernel(number, unsafe { out.slice(tile.rows.start * width..tile.rows.end * width) });
        let tail = tile.tail(product.a.indptr);
        (!tail.is_empty()).then(|| {
            let mut sum = vec![T::zeroed(); width];
            sum_entries(product, tail, &mut sum);
            (tile.rows.end, sum)
        })
    });
    for (row, sum) in tails.into_iter().flatten() {
        add_to(&mut result[row * width..], &sum);
    }
    Ok(result)
}

/// `a @ b`.
pub fn multiply<T: Number>(product: &Product<'_, T>) -> Result<Pooled<T>> {
    let indptr = product.a.indptr;
    let tiles = tiles(indptr, ((1 << 16) / (product.width + 7)).max(64), 8 * BLOCK);
    run_tiles(product, &tiles, &|number, out| {
        let Tile { rows, entries } = &tiles[number];
        sum_rows(product, entries.start, indptr.slice(rows.start + 1..rows.end + 1), out);
    })
}
