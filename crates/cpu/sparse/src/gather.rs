//! Copies chosen rows into a new matrix.

use std::ops::Range;

use ndweave_core::{Compressed, Parts, Result, Slice, index_dtype};
use ndweave_cpu_host::simd::prefetch;
use ndweave_cpu_host::{Pooled, Shared, parallel_for, parallel_map};

use crate::index::{IndexBuffer, Indices, typed};
use crate::pattern::{Pattern, tiles};
use crate::split::{Chunks, offsets};

/// How many rows ahead of the copy their memory is asked for.
const AHEAD: usize = 24;

/// The number of bytes that a short row is copied with, whatever its length.
fn window(size: usize) -> usize {
    if size <= 4 { 32 } else { 64 }
}

/// Copies the elements `from`, of `size` bytes each, to position `to`. May spoil later elements.
#[inline(always)]
fn copy_run(source: &[u8], from: Range<usize>, out: &mut [u8], to: usize, size: usize) {
    let (source, out) = (&source[from.start * size..], &mut out[to * size..]);
    let bytes = from.len() * size;
    // One copy of a fixed size spares a short row the branches on its length.
    if bytes > window(size) || source.len().min(out.len()) < 64 {
        out[..bytes].copy_from_slice(&source[..bytes]);
    } else if window(size) == 32 {
        out[..32].copy_from_slice(&source[..32]);
    } else {
        out[..64].copy_from_slice(&source[..64]);
    }
}

/// The result's pointers, and where each chosen row starts in the source.
fn locate(source: Indices<'_>, rows: Indices<'_>) -> Result<(IndexBuffer, Pooled<usize>)> {
    let (mut starts, mut ends) = (Pooled::new(rows.len())?, Pooled::<i64>::new(rows.len())?);
    let chunks = Chunks::heavy(rows.len());
    let (shared_starts, shared_ends) = (Shared::new(&mut starts), Shared::new(&mut ends));
    let firsts = offsets(parallel_map(chunks.count, |chunk| {
        let own = chunks.range(chunk);
        // SAFETY: chunks are disjoint.
        let (starts, ends) =
            unsafe { (shared_starts.slice(own.clone()), shared_ends.slice(own.clone())) };
        let mut total = 0usize;
        for ((pick, start), end) in own.zip(starts).zip(ends) {
            if pick + AHEAD < rows.len() {
                typed!(source, source => prefetch(source.as_ptr().wrapping_add(rows.get(pick + AHEAD))));
            }
            let row = source.row(rows.get(pick));
            total = total.saturating_add(row.len());
            (*start, *end) = (row.start, total as i64);
        }
        total
    }));
    let mut indptr = IndexBuffer::pointers(rows.len(), index_dtype(firsts[chunks.count]))?;
    let out = indptr.share();
    parallel_for(chunks.count, &|chunk| {
        let own = chunks.range(chunk);
        // SAFETY: chunks are disjoint.
        unsafe { out.ends(&own) }.copy_from(Indices::Wide(&ends[own]), firsts[chunk]);
    });
    Ok((indptr, starts))
}

/// The given rows, in the given order.
pub unsafe fn gather_rows(a: &Compressed<'_>, values: Slice<'_>, rows: Slice<'_>) -> Result<Parts> {
    let (dtype, value_size) = (values.dtype, values.dtype.size());
    // SAFETY: the caller's contract.
    let (a, values, rows) = unsafe { (Pattern::new(a), values.host::<u8>(), Indices::new(rows)) };
    let (indptr, starts) = locate(a.indptr, rows)?;
    let (pointers, index_size) = (indptr.view(), a.indices.dtype().size());
    let entries = pointers.get(rows.len());
    let mut new_indices = IndexBuffer::new(entries, a.indices.dtype())?;
    let mut new_values = Pooled::<u8>::new(entries.saturating_mul(value_size))?;
    let outs = [Shared::new(new_indices.as_mut()), Shared::new(&mut new_values)];
    let tiles = tiles(pointers, 1 << 13, 0);
    parallel_for(tiles.len(), &|number| {
        let (tile, indices, starts) = (&tiles[number], a.indices.bytes(), &starts[..]);
        let Range { start: first, end: last } = tile.entries;
        // SAFETY: tiles share no entries.
        let (new_indices, new_values) = unsafe {
            (
                outs[0].slice(first * index_size..last * index_size),
                outs[1].slice(first * value_size..last * value_size),
            )
        };
        tile.for_each_row(pointers, |row, entries| {
            if let Some(&later) = starts.get(row + AHEAD) {
                for (source, size) in [(indices, index_size), (values, value_size)] {
                    prefetch(source.as_ptr().wrapping_add(later * size));
                    prefetch(source.as_ptr().wrapping_add(later * size + window(size) - 1));
                }
            }
            let start = starts[row] + (entries.start - pointers.get(row));
            let (from, to) = (start..start + entries.len(), entries.start - first);
            copy_run(indices, from.clone(), new_indices, to, index_size);
            copy_run(values, from, new_values, to, value_size);
        });
    });
    Ok(Parts {
        indptr: indptr.into_vector(),
        indices: new_indices.into_dtype(index_dtype(a.columns))?.into_vector(),
        values: new_values.into_vector(dtype),
    })
}
