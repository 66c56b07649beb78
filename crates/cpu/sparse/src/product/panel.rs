//! The row kernel for several dense columns.
//!
//! A row of the result is made in panels that fit the registers. A panel is a few vectors, of
//! which the last is moved back to end with the panel, so no width needs a scalar tail. Each
//! element is summed in the order of the entries, however the panels fall.

use std::ops::Range;

use bytemuck::{cast_slice, cast_slice_mut};
use ndweave_cpu_host::simd::prefetch;

use super::forward::{BLOCK, sum_entries};
use super::number::{Number, Unit, vectorized_for};
use super::vector::NEAR_BYTES;
use super::{Product, stream};
use crate::index::{Index, Indices, typed};

const LINE: usize = 64;
/// About how many cache lines of `b` are asked for ahead of their use.
const LINES_AHEAD: usize = 64;

/// Rows of several panels are put together in a buffer of this size before they are streamed out.
const STAGE_BYTES: usize = 16 << 10;

/// Consecutive rows, and the columns of the result to compute for them.
struct Job<'a, T, I> {
    product: &'a Product<'a, T>,
    indices: &'a [I],
    start: usize,
    ends: Indices<'a>,
    panel: Range<usize>,
    /// Whether to store past the cache. Then `out`, its rows and the panel are aligned to 16.
    streams: bool,
    /// Whether to ask for the row of `b` of every entry ahead of its use.
    is_scattered: bool,
}

/// Gives a closure a place where it may carry an attribute.
#[inline(always)]
fn inlined<F>(closure: F) -> F {
    closure
}

type Kernel<T, I> = fn(&Job<'_, T, I>, &mut [T]) -> bool;

/// Computes a panel of more than `VECTORS - 1` and at most `VECTORS` vectors of `LANES`. One that
/// is narrower than a vector reaches back into the panel before it. Skips the rows longer than
/// [`BLOCK`], and returns whether there were any.
#[inline(always)]
fn sum_panel<T: Number, I: Index, const LANES: usize, const VECTORS: usize>(
    unit: impl Unit,
    job: &Job<'_, T, I>,
    out: &mut [T],
) -> bool {
    let Job { product, indices, mut start, ends, streams, is_scattered, .. } = *job;
    let Product { values, b, width, .. } = *product;
    let first = job.panel.start.min(job.panel.end - LANES);
    let last = job.panel.end - LANES - first;
    let offset = |vector: usize| if vector + 1 < VECTORS { vector * LANES } else { last };
    let lines = (LANES * VECTORS * size_of::<T>()).div_ceil(LINE);
    let (b, ahead) = (b.as_ptr().wrapping_add(first), LINES_AHEAD / (lines + 1));
    let request = |column: usize| {
        let row = b.wrapping_add(column * width);
        (0..lines).for_each(|line| prefetch(row.wrapping_byte_add(line * LINE)));
        if LANES * VECTORS * size_of::<T>() > 16 {
            prefetch(row.wrapping_add(last + LANES - 1));
        }
    };
    let mut skipped = false;
    for (row, out) in out.chunks_exact_mut(width).enumerate() {
        let entries = start..ends.get(row);
        start = entries.end;
        if entries.len() > BLOCK {
            skipped = true;
            continue;
        }
        let mut sums = [[T::zeroed(); LANES]; VECTORS];
        let mut add = inlined(
            #[inline(always)]
            |entry: usize| {
                // SAFETY: the pattern is valid, and has a value for each entry.
                let (value, column) =
                    unsafe { (*values.get_unchecked(entry), indices.get_unchecked(entry).get()) };
                for (vector, sums) in sums.iter_mut().enumerate() {
                    // SAFETY: `b` has a row for each column, and the vector lies inside the row.
                    let terms = unsafe {
                        b.add(column * width + offset(vector)).cast::<[T; LANES]>().read()
                    };
                    *sums = unit.add_scaled(*sums, value, terms);
                }
            },
        );
        if is_scattered && entries.end + ahead <= indices.len() {
            for entry in entries {
                // SAFETY: in bounds by the test above.
                request(unsafe { indices.get_unchecked(entry + ahead) }.get());
                add(entry);
            }
        } else {
            // In a band, the last column of a row is the one that no earlier row has read.
            if lines > 1
                && let Some(column) = indices.get(entries.end.wrapping_sub(1))
            {
                request(column.get() + ahead);
            }
            for entry in entries {
                add(entry);
            }
        }
        let out = out.as_mut_ptr().wrapping_add(first);
        if const { T::VECTORIZED && LANES >= 4 } && streams {
            for (vector, &sums) in sums.iter().enumerate() {
                let (at, repeated) = (offset(vector), vector * LANES - offset(vector));
                // SAFETY: the vector lies inside the row, and is aligned as `streams` promises.
                // `sum_panels` ends the streaming.
                unsafe { unit.stream(sums, repeated, out.add(at)) };
            }
        } else {
            for (vector, &sums) in sums.iter().enumerate() {
                // SAFETY: the vector lies inside the row.
                unsafe { out.add(offset(vector)).cast::<[T; LANES]>().write(sums) };
            }
        }
    }
    skipped
}

#[inline(never)]
fn run_panel<T: Number, I: Index, const LANES: usize, const VECTORS: usize>(
    job: &Job<'_, T, I>,
    out: &mut [T],
) -> bool {
    vectorized_for!(T, unit => sum_panel::<T, I, LANES, VECTORS>(unit, job, out))
}

/// Whether a sample of rows reads places in `b` that are far from those of the row before.
fn is_scattered(indices: Indices<'_>, ends: Indices<'_>) -> bool {
    const SAMPLE: usize = 8;
    let is_near = |row: &usize| {
        let (before, own) = (ends.row(*row), ends.row(row + 1));
        let is_near = |(x, y)| indices.get(x).abs_diff(indices.get(y)) <= 8;
        before.len() == own.len() && before.zip(own).take(32).all(is_near)
    };
    ends.len() < SAMPLE + 2 || (0..SAMPLE).filter(is_near).count() <= SAMPLE / 2
}

/// Computes as wide a panel as fits from the start of `job.panel`, and returns where it ends
/// and whether rows were skipped.
fn next_panel<T: Number, I: Index, const LANES: usize>(
    mut job: Job<'_, T, I>,
    out: &mut [T],
) -> (usize, bool) {
    let (width, left) = (job.product.width, job.panel.len());
    let (run, covered): (Kernel<T, I>, _) = match left.div_ceil(LANES) {
        _ if width == 2 => (run_panel::<T, I, 1, 2>, left),
        _ if width == 3 => (run_panel::<T, I, 1, 3>, left),
        _ if const { LANES > 4 } && width < LANES => (run_panel::<T, I, 4, 2>, left),
        1 => (run_panel::<T, I, LANES, 1>, left),
        2 => (run_panel::<T, I, LANES, 2>, left),
        3 => (run_panel::<T, I, LANES, 3>, left),
        8.. if const { T::VECTORIZED } => (run_panel::<T, I, LANES, 8>, left.min(8 * LANES)),
        5 if const { T::VECTORIZED } => (run_panel::<T, I, LANES, 5>, left),
        _ => (run_panel::<T, I, LANES, 4>, left.min(4 * LANES)),
    };
    job.panel.end = job.panel.start + covered;
    (job.panel.end, run(&job, out))
}

/// Computes all the panels of some rows.
fn sum_panels<T: Number>(
    product: &Product<'_, T>,
    (mut start, ends): (usize, Indices<'_>),
    out: &mut [T],
    is_scattered: bool,
    streams: bool,
) {
    let width = product.width;
    let (mut done, mut skipped) = (0, false);
    while done < width {
        (done, skipped) = typed!(product.a.indices, indices => {
            let job = Job { product, indices, start, ends, panel: done..width, streams, is_scattered };
            if const { size_of::<T>() == 4 } {
                next_panel::<T, _, 8>(job, out)
            } else if const { T::VECTORIZED } {
                next_panel::<T, _, 4>(job, out)
            } else {
                next_panel::<T, _, 2>(job, out)
            }
        });
    }
    if streams {
        stream::finish();
    }
    if !skipped {
        return;
    }
    for (row, out) in out.chunks_exact_mut(width).enumerate() {
        let entries = start..ends.get(row);
        start = entries.end;
        if entries.len() > BLOCK {
            sum_entries(product, entries, out);
        }
    }
}

/// Stores the products of consecutive rows, the first from entry `start`, given where each ends.
/// `is_large` tells that the whole result is too large to stay in the cache.
pub fn sum_rows<T: Number>(
    product: &Product<'_, T>,
    mut start: usize,
    ends: Indices<'_>,
    out: &mut [T],
    is_large: bool,
) {
    let (width, bytes) = (product.width, product.width * size_of::<T>());
    let is_scattered = size_of_val(product.b) > NEAR_BYTES && is_scattered(product.a.indices, ends);
    // Streaming pays only when whole cache lines are written in one go, as by a single panel.
    let is_single = bytes <= 160 || bytes == 256;
    if !is_large || is_single || bytes > STAGE_BYTES {
        let is_aligned = (out.as_ptr().addr() | bytes).is_multiple_of(16);
        return sum_panels(
            product,
            (start, ends),
            out,
            is_scattered,
            is_large && is_single && is_aligned,
        );
    }
    let rows = STAGE_BYTES / bytes;
    let mut stage = vec![T::zeroed(); rows * width];
    for (batch, out) in out.chunks_mut(rows * width).enumerate() {
        let (ends, stage) =
            (ends.slice(batch * rows..batch * rows + out.len() / width), &mut stage[..out.len()]);
        sum_panels(product, (start, ends), stage, is_scattered, false);
        stream::copy(cast_slice(stage), cast_slice_mut(out));
        start = ends.get(ends.len() - 1);
    }
}
