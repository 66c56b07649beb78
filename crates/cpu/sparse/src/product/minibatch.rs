//! The touched rows of `a.T @ b` for a mini-batch: few rows, many columns and one dense column.
//!
//! Each thread takes a range of the columns, picks out its entries with their products, ranks them
//! by a bitmap of its own and adds them in the order of the rows. So nothing is shared, and the
//! bits do not depend on the ranges.

use std::ops::Range;

use ndweave_core::{Result, index_dtype};
use ndweave_cpu_host::{Pooled, Shared, num_threads, parallel_for, parallel_map, vectorized};

use super::Product;
use super::number::Number;
use super::touched::{BITMAP_COLUMNS, Word, mark, rank_of};
use crate::batch::locate_then;
use crate::index::{IndexBuffer, Indices};
use crate::split::offsets;

/// A column has no more terms than this, so its sum needs no blocks.
const MOST_ROWS: usize = 4096;
/// The fewest entries that pay for a thread, which has to look at every row.
const SHARE: usize = 8192;
/// Entries are picked this many at a time, with the surplus overwritten by the next row.
const STRIDE: usize = 8;

/// The entries in one range of the columns.
struct Share<T> {
    first_column: usize,
    /// Counted from `first_column`.
    columns: Pooled<i32>,
    products: Pooled<T>,
    words: Pooled<Word>,
    touched: usize,
}

/// Ranges of the columns with about equal numbers of entries, judged by a sample.
fn ranges(indices: &[i32], columns: usize, count: usize) -> Vec<Range<usize>> {
    const SAMPLE: usize = 256;
    // Multiples of the golden ratio do not fall in step with the rows.
    let place =
        |draw: usize| ((draw as f64 * 0.618_033_988_75).fract() * indices.len() as f64) as usize;
    let mut sample: [i32; SAMPLE] = std::array::from_fn(|draw| indices[place(draw)]);
    let mut bounds = vec![0];
    for share in 1..count {
        bounds.push(*sample.select_nth_unstable(share * SAMPLE / count).1 as usize);
    }
    bounds.push(columns);
    bounds.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

/// Copies out the entries in `range` with their products, and returns how many there are.
#[inline(always)]
fn pick<T: Number>(
    product: &Product<'_, T>,
    indices: &[i32],
    range: &Range<usize>,
    (columns, products): (&mut [i32], &mut [T]),
) -> usize {
    let (first, mut count) = (range.start as i32, 0);
    for (row, &factor) in product.b.iter().enumerate() {
        let entries = product.a.indptr.row(row);
        let own = &indices[entries.clone()];
        let below = |bound: usize| -> u32 {
            let bound = bound as i32;
            own.iter().map(|&column| u32::from(column < bound)).sum()
        };
        let (before, through) = (below(range.start), below(range.end));
        let (start, len) = (entries.start + before as usize, (through - before) as usize);
        let padded = len.next_multiple_of(STRIDE).min(indices.len() - start);
        let sources = indices[start..][..padded].iter().zip(&product.values[start..][..padded]);
        let targets = columns[count..][..padded].iter_mut().zip(&mut products[count..][..padded]);
        for ((column, term), (&index, value)) in targets.zip(sources) {
            (*column, *term) = (index.wrapping_sub(first), value.times(factor));
        }
        count += len;
    }
    count
}

impl<T: Number> Share<T> {
    fn new(product: &Product<'_, T>, indices: &[i32], range: &Range<usize>) -> Result<Share<T>> {
        let (mut columns, mut products) =
            (Pooled::new(indices.len())?, Pooled::new(indices.len())?);
        let count = vectorized!(_ => pick(product, indices, range, (&mut columns, &mut products)));
        columns.truncate(count);
        let mut words = Pooled::zeroed(range.len().div_ceil(32))?;
        // SAFETY: rows are sorted, so the picked columns lie in the range, which the words cover.
        let touched = unsafe { vectorized!(_ => mark(&columns, &mut words)) };
        Ok(Share { first_column: range.start, columns, products, words, touched })
    }

    /// Fills in this share's rows of the result.
    #[inline(always)]
    fn add_up(&self, rows: &mut [i32], sums: &mut [T]) {
        assert!(rows.len() == self.touched && sums.len() == self.touched);
        sums.fill(T::zeroed());
        let (columns, products, words) = (&self.columns[..], &self.products[..], &self.words[..]);
        let mut ranks = [0; 256];
        for (columns, products) in columns.chunks(ranks.len()).zip(products.chunks(ranks.len())) {
            // SAFETY: the words cover the columns, a marked column's rank is below the count of
            // marks, and there is a product and a rank for each column of the chunk.
            unsafe {
                for (rank, &column) in ranks.iter_mut().zip(columns) {
                    *rank = rank_of(column as usize, words) as u32;
                }
                let rank = |entry: usize| *ranks.get_unchecked(entry) as usize;
                locate_then(0..columns.len(), rank, |entry, rank| {
                    *rows.get_unchecked_mut(rank) =
                        columns.get_unchecked(entry) + self.first_column as i32;
                    let sum = sums.get_unchecked_mut(rank);
                    *sum = sum.plus(*products.get_unchecked(entry));
                });
            }
        }
    }
}

/// The touched columns and their sums, or `None` when the product is not of this kind.
pub fn multiply<T: Number>(product: &Product<'_, T>) -> Result<Option<(IndexBuffer, Pooled<T>)>> {
    let (a, entries) = (product.a, product.a.entries());
    let Indices::Narrow(indices) = a.indices else { return Ok(None) };
    if product.width != 1
        || a.rows > MOST_ROWS
        || entries < SHARE.max(8 * a.rows)
        || !(entries / 2..(entries * BITMAP_COLUMNS).min(i32::MAX as usize)).contains(&a.columns)
    {
        return Ok(None);
    }
    let ranges = ranges(
        indices,
        a.columns,
        (entries / SHARE).min(entries / (8 * a.rows)).min(num_threads()),
    );
    let shares = parallel_map(ranges.len(), |share| Share::new(product, indices, &ranges[share]));
    let shares = shares.into_iter().collect::<Result<Vec<_>>>()?;
    let starts = offsets(shares.iter().map(|share| share.touched));
    let mut rows = IndexBuffer::new(starts[shares.len()], a.indices.dtype())?;
    let mut sums = Pooled::new(starts[shares.len()])?;
    let (all_rows, all_sums) = (Shared::new(rows.as_mut::<i32>()), Shared::new(&mut sums));
    parallel_for(shares.len(), &|share| {
        let own = starts[share]..starts[share + 1];
        // SAFETY: the shares' rows are disjoint.
        let (rows, sums) = unsafe { (all_rows.slice(own.clone()), all_sums.slice(own)) };
        vectorized!(_ => shares[share].add_up(rows, sums));
    });
    Ok(Some((rows.into_dtype(index_dtype(a.columns))?, sums)))
}
