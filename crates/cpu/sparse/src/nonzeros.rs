//! Compresses a dense matrix: one pass counts the elements that are not zero, and one copies them.

use std::ops::Range;

use bytemuck::cast_slice_mut;
use ndweave_core::{DType, Parts, Result, Slice, index_dtype};
use ndweave_cpu_host::{Shared, parallel_for, parallel_map};

use crate::group::Grouped;
use crate::index::{Index, with_index};
use crate::split::{Chunks, offsets};
use crate::value::{Value, is_nonzero, sign_bits, with_value};

/// Runs of this many elements are skipped at once when all are zero.
const RUN: usize = 16;

#[inline(always)]
fn count<V: Value>(elements: &[V], signs: V) -> usize {
    let count = |run: &[V]| run.iter().map(|&item| u32::from(is_nonzero(item, signs))).sum::<u32>();
    elements.chunks(1 << 16).map(|run| count(run) as usize).sum()
}

/// Appends the nonzeros of part of a row after the `kept` entries, and returns the new count.
#[inline(always)]
fn append<C: Index, V: Value>(
    (elements, first_column, signs): (&[V], usize, V),
    (indices, values): (&mut [C], &mut [V]),
    mut kept: usize,
) -> usize {
    for (number, run) in elements.chunks(RUN).enumerate() {
        if <&[V; RUN]>::try_from(run)
            .is_ok_and(|run| !run.iter().fold(false, |any, &item| any | is_nonzero(item, signs)))
        {
            continue;
        }
        for (column, &element) in (first_column + number * RUN..).zip(run) {
            // Storing every element, and keeping some, needs no branch on the data.
            if let (Some(index), Some(value)) = (indices.get_mut(kept), values.get_mut(kept)) {
                (*index, *value) = (C::new(column), element);
            }
            kept += usize::from(is_nonzero(element, signs));
        }
    }
    kept
}

fn compress_dense<C: Index, V: Value>(
    shape: [usize; 2],
    dense: &[V],
    dtype: DType,
) -> Result<Grouped> {
    let (width, signs, chunks) = (shape[1], sign_bits::<V>(dtype), Chunks::light(dense.len()));
    let counts = parallel_map(chunks.count, |chunk| count(&dense[chunks.range(chunk)], signs));
    let starts = offsets(counts);
    let mut out = Grouped::new(shape, starts[chunks.count], dtype)?;
    if dense.is_empty() {
        out.indptr.as_mut::<u8>().fill(0);
        return Ok(out);
    }
    let (indptr, indices) = (out.indptr.share(), Shared::<C>::new(out.indices.as_mut()));
    let values = Shared::<V>::new(cast_slice_mut(&mut out.values));
    parallel_for(chunks.count, &|chunk| {
        let Range { mut start, end } = chunks.range(chunk);
        let (rows, own) = (start / width..end / width, starts[chunk]..starts[chunk + 1]);
        // SAFETY: each row ends in one chunk, and chunks share no entries.
        let (mut ends, indices, values) =
            unsafe { (indptr.ends(&rows), indices.slice(own.clone()), values.slice(own)) };
        let mut kept = 0;
        for row in rows.start..=rows.end {
            let stop = end.min((row + 1) * width);
            kept =
                append((&dense[start..stop], start - row * width, signs), (indices, values), kept);
            if row < rows.end {
                ends.set(row - rows.start, starts[chunk] + kept);
            }
            start = stop;
        }
    });
    Ok(out)
}

/// The elements of a row-major matrix that differ from zero.
pub unsafe fn nonzeros(shape: [usize; 2], dense: Slice<'_>) -> Result<Parts> {
    let matrix = with_index!(index_dtype(shape[1]), C => with_value!(dense.dtype, V => {
        // SAFETY: the caller's contract.
        compress_dense::<C, V>(shape, unsafe { dense.host() }, dense.dtype)
    }))?;
    Ok(matrix.into_parts())
}
