//! Finds the columns that a pattern uses, and numbers them in order.

use ndweave_core::{Result, index_dtype};
use ndweave_cpu_host::{Pooled, Shared, parallel_for, vectorized};

use crate::batch::locate_then;
use crate::index::{Index, IndexBuffer, typed, with_index};
use crate::pattern::Pattern;
use crate::sort::{Pair, sort};
use crate::split::Chunks;

/// With more columns than this for each entry, sorting the entries is cheaper than a bitmap.
pub const BITMAP_COLUMNS: usize = 192;

/// The marks of 32 columns, and the number of marks before them.
pub type Word = [u32; 2];

/// Marks the columns and counts them.
///
/// # Safety
/// `words` covers every column.
#[inline(always)]
pub unsafe fn mark<I: Index>(indices: &[I], words: &mut [Word]) -> usize {
    // SAFETY: only positions in `indices` are asked for.
    let column = |entry: usize| I::get(*unsafe { indices.get_unchecked(entry) });
    locate_then(0..indices.len(), column, |_, column| {
        // SAFETY: the caller's promise.
        let [marks, _] = unsafe { words.get_unchecked_mut(column / 32) };
        *marks |= 1 << (column % 32);
    });
    let mut count = 0;
    for [marks, before] in words {
        *before = count;
        count += marks.count_ones();
    }
    count as usize
}

/// The number of marks before a column.
///
/// # Safety
/// `words` covers the column.
#[inline(always)]
pub unsafe fn rank_of(column: usize, words: &[Word]) -> usize {
    // SAFETY: the caller's promise.
    let [marks, before] = *unsafe { words.get_unchecked(column / 32) };
    (before + (marks & ((1 << (column % 32)) - 1)).count_ones()) as usize
}

/// Stores the rank of each column.
///
/// # Safety
/// `words` covers every column.
#[inline(always)]
unsafe fn look_up<I: Index>(indices: &[I], words: &[Word], ranks: &mut [I]) {
    for (column, rank) in indices.iter().zip(ranks) {
        // SAFETY: the caller's promise.
        *rank = I::new(unsafe { rank_of(column.get(), words) });
    }
}

/// Marks the columns, fewer than 2^32, in a bitmap. A rank is the number of marks before a column.
fn rank_by_bitmap<I: Index>(
    indices: &[I],
    columns: usize,
    ranks: &mut [I],
    touched: &mut [I],
) -> Result<usize> {
    let mut words = Pooled::<Word>::zeroed(columns.div_ceil(32))?;
    // SAFETY: the indices of a pattern are below `columns`.
    let count = unsafe { vectorized!(_ => mark(indices, &mut words)) };
    let (chunks, out) = (Chunks::light(indices.len()), Shared::new(&mut *ranks));
    parallel_for(chunks.count, &|chunk| {
        // SAFETY: chunks are disjoint.
        let ranks = unsafe { out.slice(chunks.range(chunk)) };
        // SAFETY: as for `mark`.
        unsafe { vectorized!(_ => look_up(&indices[chunks.range(chunk)], &words, ranks)) };
    });
    // Walking the bitmap mispredicts once a word, so it pays only with many entries to a word.
    if indices.len() / 8 < words.len() {
        // SAFETY: there is a rank for each entry.
        let rank = |entry: usize| I::get(*unsafe { ranks.get_unchecked(entry) });
        let touched = &mut touched[..count];
        locate_then(0..indices.len(), rank, |entry, rank| {
            // SAFETY: the entry exists, and its rank is below the count.
            unsafe { *touched.get_unchecked_mut(rank) = *indices.get_unchecked(entry) };
        });
    } else {
        for (word, &[mut marks, before]) in words.iter().enumerate() {
            for column in &mut touched[before as usize..][..marks.count_ones() as usize] {
                *column = I::new(32 * word + marks.trailing_zeros() as usize);
                marks &= marks - 1;
            }
        }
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
        if columns / BITMAP_COLUMNS < indices.len() && u32::try_from(columns).is_ok() {
            rank_by_bitmap(indices, columns, ranks.as_mut(), touched.as_mut())
        } else {
            rank_by_sorting(indices, ranks.as_mut(), touched.as_mut())
        }
    })?;
    // The result is copied if it would keep much more memory than it needs.
    let is_loose = count < touched.view().len() / 2;
    touched.truncate(count);
    let dtype = index_dtype(a.columns);
    let touched = if is_loose { touched.view().convert(dtype) } else { touched.into_dtype(dtype) };
    Ok((touched?, ranks))
}
