//! The union or intersection of two patterns.
//!
//! Each task merges one stretch into scratch that has room for the most it could give, and a
//! second pass closes the gaps.

use std::hint::select_unpredictable;

use bytemuck::cast_slice;
use ndweave_core::{Compressed, Merge, Merged, Result, index_dtype};
use ndweave_cpu_host::{Shared, parallel_for, parallel_map};

use crate::index::{Index, IndexBuffer, with_index};
use crate::pattern::{Pattern, last_passing};
use crate::split::{Chunks, offsets};

/// A place in both patterns. Entries with the same row and column are on the same side of it.
#[derive(Clone, Copy)]
struct Cut {
    row: usize,
    left: usize,
    right: usize,
}

impl Cut {
    /// The cut with about `work` rows and entries before it.
    fn new(a: &Pattern<'_>, b: &Pattern<'_>, work: usize) -> Cut {
        let before = |row| row + a.indptr.get(row) + b.indptr.get(row);
        let row = last_passing(a.rows, |row| before(row) <= work);
        let (left, right) = (a.indptr.get(row), b.indptr.get(row));
        if row == a.rows {
            return Cut { row, left, right };
        }
        let below = |pattern: &Pattern<'_>, column| {
            let columns = pattern.indices.slice(pattern.indptr.row(row));
            last_passing(columns.len(), |count| columns.get(count - 1) < column)
        };
        let wanted = work - before(row);
        let column =
            last_passing(a.columns, |column| below(a, column) + below(b, column) <= wanted);
        Cut { row, left: left + below(a, column), right: right + below(b, column) }
    }

    /// Where the entries after the cut start in the scratch.
    fn slot(self) -> usize {
        self.left + self.right
    }
}

/// The merged entries, with gaps between stretches.
struct Scratch {
    /// Where each row ends, counted from the start of its stretch.
    ends: IndexBuffer,
    columns: IndexBuffer,
    left: IndexBuffer,
    right: IndexBuffer,
}

/// Merges each stretch, and returns the numbers of their entries.
fn merge_stretches<C: Index, P: Index>(
    [a, b]: [&Pattern<'_>; 2],
    keep: Merge,
    cuts: &[Cut],
    scratch: &mut Scratch,
) -> Vec<usize> {
    let (ends, columns) = (scratch.ends.share(), Shared::<C>::new(scratch.columns.as_mut()));
    let sources = [Shared::<P>::new(scratch.left.as_mut()), Shared::new(scratch.right.as_mut())];
    parallel_map(cuts.len() - 1, |stretch| {
        let (from, to) = (cuts[stretch], cuts[stretch + 1]);
        let (xs, ys): (&[C], &[C]) = (cast_slice(a.indices.bytes()), cast_slice(b.indices.bytes()));
        let own = || from.slot()..to.slot();
        // SAFETY: stretches share neither the ends of rows nor slots.
        let (mut ends, columns, [left, right]) = unsafe {
            (ends.ends(&(from.row..to.row)), columns.slice(own()), sources.map(|s| s.slice(own())))
        };
        let (mut i, mut j, mut kept) = (from.left, from.right, 0);
        let (absent, is_union) = (P::new(usize::MAX), keep == Merge::Union);
        for row in from.row..=to.row {
            let (i_end, j_end) = match row < to.row {
                true => (a.indptr.get(row + 1), b.indptr.get(row + 1)),
                false => (to.left, to.right),
            };
            while i < i_end && j < j_end {
                let (x, y) = (xs[i], ys[j]);
                columns[kept] = x.min(y);
                left[kept] = select_unpredictable(x <= y, P::new(i), absent);
                right[kept] = select_unpredictable(y <= x, P::new(j), absent);
                kept += usize::from(is_union | (x == y));
                i += usize::from(x <= y);
                j += usize::from(y <= x);
            }
            if is_union {
                for (i, &x) in (i..).zip(&xs[i..i_end]) {
                    (columns[kept], left[kept], right[kept]) = (x, P::new(i), absent);
                    kept += 1;
                }
                for (j, &y) in (j..).zip(&ys[j..j_end]) {
                    (columns[kept], left[kept], right[kept]) = (y, absent, P::new(j));
                    kept += 1;
                }
            }
            (i, j) = (i_end, j_end);
            if row < to.row {
                ends.set(row - from.row, kept);
            }
        }
        kept
    })
}

/// Merges two patterns of one shape.
pub unsafe fn merge(a: &Compressed<'_>, b: &Compressed<'_>, keep: Merge) -> Result<Merged> {
    // SAFETY: the caller's contract.
    let (mut a, mut b) = unsafe { (Pattern::new(a), Pattern::new(b)) };
    let column_dtype = index_dtype(a.columns);
    let converted = [a.indices, b.indices]
        .map(|indices| (indices.dtype() != column_dtype).then(|| indices.convert(column_dtype)));
    for (pattern, converted) in [&mut a, &mut b].into_iter().zip(&converted) {
        if let Some(converted) = converted {
            pattern.indices = converted.as_ref().map_err(Clone::clone)?.view();
        }
    }

    let most = a.entries() + b.entries();
    let chunks = Chunks::new(a.rows + most, 1 << 13, 256);
    let inner = (1..=chunks.count).map(|chunk| Cut::new(&a, &b, chunks.start(chunk)));
    let cuts: Vec<_> = std::iter::once(Cut { row: 0, left: 0, right: 0 }).chain(inner).collect();
    let mut scratch = Scratch {
        ends: IndexBuffer::pointers(a.rows, index_dtype(most))?,
        columns: IndexBuffer::new(most, column_dtype)?,
        left: IndexBuffer::new(most, index_dtype(most))?,
        right: IndexBuffer::new(most, index_dtype(most))?,
    };
    let starts = offsets(with_index!(column_dtype, C => with_index!(index_dtype(most), P => {
        merge_stretches::<C, P>([&a, &b], keep, &cuts, &mut scratch)
    })));

    let entries = starts[chunks.count];
    let mut indptr = IndexBuffer::pointers(a.rows, index_dtype(entries))?;
    let mut indices = IndexBuffer::new(entries, column_dtype)?;
    let mut left = IndexBuffer::new(entries, index_dtype(a.entries()))?;
    let mut right = IndexBuffer::new(entries, index_dtype(b.entries()))?;
    let (pointers, outs) = (indptr.share(), [indices.share(), left.share(), right.share()]);
    parallel_for(chunks.count, &|stretch| {
        let (rows, slot) = (cuts[stretch].row..cuts[stretch + 1].row, cuts[stretch].slot());
        let own = starts[stretch]..starts[stretch + 1];
        let ends = scratch.ends.view().slice(rows.start + 1..rows.end + 1);
        // SAFETY: each row ends in one stretch.
        unsafe { pointers.ends(&rows) }.copy_from(ends, own.start);
        for (out, source) in outs.iter().zip([&scratch.columns, &scratch.left, &scratch.right]) {
            let source = source.view().slice(slot..slot + own.len());
            // SAFETY: stretches share no entries.
            unsafe { out.slice(own.clone()) }.copy_from(source, 0);
        }
    });
    Ok(Merged {
        indptr: indptr.into_vector(),
        indices: indices.into_vector(),
        left: left.into_vector(),
        right: right.into_vector(),
    })
}
