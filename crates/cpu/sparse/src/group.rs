//! Groups triplets by row, keeping their order within each row.
//!
//! A first pass deals them out to buckets of neighbouring rows, so that the counting sort of the
//! second pass stays in the cache.

use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut};
use ndweave_core::{DType, Parts, Result, index_dtype};
use ndweave_cpu_host::simd::prefetch;
use ndweave_cpu_host::{Pooled, Shared, parallel_for};

use crate::batch::{deal, locate_then, tally};
use crate::index::{Index, IndexBuffer, Indices, typed, with_index};
use crate::pattern::last_passing;
use crate::split::{Chunks, distribute};
use crate::value::{Value, with_value};

/// Entries in any order, with indices inside the shape.
#[derive(Clone, Copy)]
pub struct Triplets<'a> {
    pub shape: [usize; 2],
    pub rows: Indices<'a>,
    pub columns: Indices<'a>,
    pub values: &'a [u8],
    pub dtype: DType,
}

/// Entries by row, with the dtypes of [`Parts`]. A row's columns may be in any order.
pub struct Grouped {
    pub indptr: IndexBuffer,
    pub indices: IndexBuffer,
    pub values: Pooled<u8>,
    pub dtype: DType,
}

impl Grouped {
    /// Room for a matrix. Only the first pointer is set.
    pub fn new(shape: [usize; 2], entries: usize, dtype: DType) -> Result<Grouped> {
        Ok(Grouped {
            indptr: IndexBuffer::pointers(shape[0], index_dtype(entries))?,
            indices: IndexBuffer::new(entries, index_dtype(shape[1]))?,
            values: Pooled::new(entries.saturating_mul(dtype.size()))?,
            dtype,
        })
    }

    /// The matrix, whose rows must rise strictly by now.
    pub fn into_parts(self) -> Parts {
        Parts {
            indptr: self.indptr.into_vector(),
            indices: self.indices.into_vector(),
            values: self.values.into_vector(self.dtype),
        }
    }
}

/// An entry in a bucket, with its row counted from the bucket's first.
#[derive(Clone, Copy)]
#[repr(C, packed)]
struct Record<C, V> {
    row: u16,
    column: C,
    value: V,
}

// SAFETY: all its fields may be zero.
unsafe impl<C: Pod, V: Pod> Zeroable for Record<C, V> {}
// SAFETY: it is packed, so it has no padding, and any bytes are valid for its fields.
unsafe impl<C: Pod, V: Pod> Pod for Record<C, V> {}

/// The number of entries that a bucket aims at.
const BUCKET: usize = 1 << 14;
/// More buckets than this are written too slowly, so they are made only for very many rows.
const MOST_BUCKETS: usize = 512;

#[inline(always)]
fn prefetch_all<T>(items: &[T]) {
    items.iter().step_by(64 / size_of::<T>()).for_each(|item| prefetch(item));
}

fn group_typed<C: Index, V: Value>(triplets: &Triplets<'_>, out: &mut Grouped) -> Result<()> {
    let Triplets { shape: [height, _], rows, columns, .. } = *triplets;
    let values: &[V] = cast_slice(triplets.values);
    let wanted = (values.len() / BUCKET).clamp(1, MOST_BUCKETS);
    let shift = height.div_ceil(wanted).next_power_of_two().ilog2().min(u16::BITS);
    let buckets = height.div_ceil(1 << shift);

    let mut records = Pooled::<Record<C, V>>::new(values.len())?;
    let slots = Shared::new(&mut records);
    let starts = typed!(rows, rows => {
        let place = move |entry: usize, position| {
            let row = (rows[entry].get() & ((1 << shift) - 1)) as u16;
            let record = Record { row, column: C::new(columns.get(entry)), value: values[entry] };
            prefetch(slots.as_ptr().wrapping_add(position).wrapping_byte_add(128));
            // SAFETY: `distribute` gives each position below the number of entries once.
            unsafe { slots.as_ptr().add(position).write(record) }
        };
        distribute(values.len(), buckets, move |entry| rows[entry].get() >> shift, place)
    });

    let (indptr, indices) = (out.indptr.share(), Shared::<C>::new(out.indices.as_mut()));
    let values = Shared::<V>::new(cast_slice_mut(&mut out.values));
    parallel_for(buckets, &|bucket| {
        let rows = bucket << shift..((bucket + 1) << shift).min(height);
        let entries = starts[bucket]..starts[bucket + 1];
        let (first, records) = (entries.start, &records[entries.clone()]);
        // SAFETY: buckets share neither rows nor entries.
        let (mut ends, indices, values) =
            unsafe { (indptr.ends(&rows), indices.slice(entries.clone()), values.slice(entries)) };
        let row_of = |item: usize| usize::from(records[item].row);
        let mut cursors = vec![0i64; rows.len()];
        for start in (0..records.len()).step_by(64) {
            // The stores below come in no order, so the processor would not fetch their lines.
            prefetch_all(&indices[start..records.len().min(start + 64)]);
            prefetch_all(&values[start..records.len().min(start + 64)]);
            tally(start..records.len().min(start + 64), &mut cursors, row_of);
        }
        let mut total = 0;
        for cursor in &mut cursors {
            total += std::mem::replace(cursor, total);
        }
        deal(0..records.len(), &mut cursors, row_of, |item, position| {
            (indices[position], values[position]) = (records[item].column, records[item].value);
        });
        ends.copy_from(Indices::Wide(&cursors), first);
    });
    Ok(())
}

/// Groups triplets that come in any order.
pub fn group(triplets: &Triplets<'_>) -> Result<Grouped> {
    let mut out = Grouped::new(triplets.shape, triplets.rows.len(), triplets.dtype)?;
    with_index!(index_dtype(triplets.shape[1]), C => {
        with_value!(triplets.dtype, V => group_typed::<C, V>(triplets, &mut out))
    })?;
    Ok(out)
}

/// Groups triplets whose rows never fall, which leaves each where it is.
pub fn group_ordered(triplets: &Triplets<'_>) -> Result<Grouped> {
    let Triplets { shape, rows, columns, dtype, .. } = *triplets;
    let mut out = Grouped::new(shape, rows.len(), dtype)?;
    let (indptr, indices) = (out.indptr.share(), out.indices.share());
    let values = Shared::new(&mut out.values);
    let chunks = Chunks::light(rows.len());
    parallel_for(chunks.count, &|chunk| {
        let entries = chunks.range(chunk);
        let bytes = entries.start * dtype.size()..entries.end * dtype.size();
        // SAFETY: chunks are disjoint.
        let (mut indices, values) =
            unsafe { (indices.slice(entries.clone()), values.slice(bytes.clone())) };
        indices.copy_from(columns.slice(entries), 0);
        values.copy_from_slice(&triplets.values[bytes]);
    });
    // Chunks of rows, since the pointers are the result; each costs a store for each entry.
    let chunks = Chunks::new(shape[0], 1 << 12, 1024);
    parallel_for(chunks.count, &|chunk| {
        let own = chunks.range(chunk);
        let before = |row| last_passing(rows.len(), |count| rows.get(count - 1) < row);
        let (first, last) = (before(own.start), before(own.end));
        let mut ends = vec![first as i64; own.len()];
        typed!(rows.slice(first..last), rows => {
            let row_of = |entry: usize| rows[entry].get() - own.start;
            locate_then(0..rows.len(), row_of, |entry, row| ends[row] = (first + entry + 1) as i64);
        });
        // An empty row ends where the one before it does.
        let mut latest = 0;
        for end in &mut ends {
            latest = latest.max(*end);
            *end = latest;
        }
        // SAFETY: chunks are disjoint.
        unsafe { indptr.ends(&own) }.copy_from(Indices::Wide(&ends), 0);
    });
    Ok(out)
}
