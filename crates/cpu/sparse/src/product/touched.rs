//! Finds the columns that a pattern uses, and numbers them in order.

use ndweave_core::{Result, index_dtype};
use ndweave_cpu_host::{Pooled, Shared, vectorized};

use crate::index::{Index, IndexBuffer, typed, with_index};
use crate::pattern::Pattern;
use crate::sort::{Pair, sort};

/// With more columns than this for each entry, sorting the entries is cheaper than a bitmap.
const BITMAP_COLUMNS: usize = 256;

/// Marks the columns in a bitmap. A column's rank is then the number of marks before it.
#[inline(always)]
fn rank_by_bitmap<I: Index>(
    indices: &[I],
    columns: usize,
    ranks: &mut [I],
    touched: &mut [I],
) -> Result<usize> {
    let mut words = Pooled::<u64>::zeroed(columns.div_ceil(64))?;
    let mut before = Pooled::<I>::new(words.len())?;
    let (words, before) = (&mut words[..], &mut before[..]);
    for column in indices {
        words[column.get() / 64] |= 1 << (column.get() % 64);
    }
    let mut count = 0;
    for (word, before) in words.iter().zip(before.iter_mut()) {
        *before = I::new(count);
        count += word.count_ones() as usize;
    }
    for (&column, out) in indices.iter().zip(ranks) {
        let (word, bit) = (column.get() / 64, column.get() % 64);
        let rank = before[word].get() + (words[word] & ((1 << bit) - 1)).count_ones() as usize;
        (*out, touched[rank]) = (I::new(rank), column);
    }
    Ok(count)
}

fn rank_by_sorting<I: Index>(indices: &[I], ranks: &mut [I], touched: &mut [I]) -> Result<usize> {
    let mut sorted = Pooled::<Pair>::new(indices.len())?;
    let out = Shared::new(&mut sorted);
    sort(indices.len(), move |entry| indices[entry].get() as u64, &|rank, pairs| {
        // SAFETY: each rank is given once.
        unsafe { out.slice(rank..rank + pairs.len()) }.copy_from_slice(pairs);
    })?;
    let (mut count, mut latest) = (0, u64::MAX);
    for &[column, entry] in sorted.iter() {
        count += usize::from(column != latest);
        latest = column;
        (ranks[entry as usize], touched[count - 1]) = (I::new(count - 1), I::new(column as usize));
    }
    Ok(count)
}

/// The rising columns that have an entry, and the position of each entry's column among them.
pub fn rank_columns(a: &Pattern<'_>) -> Result<(IndexBuffer, IndexBuffer)> {
    let dtype = a.indices.dtype();
    // Narrow indices stay narrow in a matrix of any width.
    let columns = with_index!(dtype, I => a.columns.min(I::MAX.get() + 1));
    let mut ranks = IndexBuffer::new(a.entries(), dtype)?;
    let mut touched = IndexBuffer::new(a.entries().min(columns), dtype)?;
    let count = typed!(a.indices, indices => {
        if columns / BITMAP_COLUMNS < indices.len() {
            vectorized!(_ => rank_by_bitmap(indices, columns, ranks.as_mut(), touched.as_mut()))
        } else {
            rank_by_sorting(indices, ranks.as_mut(), touched.as_mut())
        }
    })?;
    Ok((touched.view().slice(0..count).convert(index_dtype(a.columns))?, ranks))
}
