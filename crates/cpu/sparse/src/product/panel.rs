//! The row kernel for several dense columns.
//!
//! A row of the result is made in panels that fit the registers. A panel is a few vectors, of
//! which the last is moved back to end with the panel, so no width needs a scalar tail. Each
//! element is summed in the order of the entries, however the panels fall.

use std::ops::Range;

use ndweave_cpu_host::simd::prefetch;

use super::forward::{BLOCK, sum_entries};
use super::number::{Number, vectorized_for};
use super::{Product, stream};
use crate::index::{Index, Indices, typed};

const LINE: usize = 64;
/// About how many cache lines of `b` are asked for ahead of their use.
const LINES_AHEAD: usize = 48;

/// Consecutive rows, and the columns of the result to compute for them.
struct Job<'a, T, I> {
    product: &'a Product<'a, T>,
    indices: &'a [I],
    start: usize,
    ends: Indices<'a>,
    panel: Range<usize>,
    /// Whether to store past the cache. Then `out`, its rows and the panel are aligned to 16.
    streams: bool,
}

type Kernel<T, I> = fn(&Job<'_, T, I>, &mut [T]);

/// Computes a panel of more than `VECTORS - 1` and at most `VECTORS` vectors of `LANES`. One that
/// is narrower than a vector reaches back into the panel before it.
#[inline(always)]
fn sum_panel<T: Number, I: Index, const LANES: usize, const VECTORS: usize>(
    job: &Job<'_, T, I>,
    out: &mut [T],
) {
    let Job { product: &Product { values, b, width, .. }, indices, mut start, ends, .. } = *job;
    let first = job.panel.start.min(job.panel.end - LANES);
    let last = job.panel.end - LANES - first;
    let offset = |vector: usize| if vector + 1 < VECTORS { vector * LANES } else { last };
    let lines = (LANES * VECTORS * size_of::<T>()).div_ceil(LINE);
    let (b, ahead) = (b.as_ptr().wrapping_add(first), LINES_AHEAD / (lines + 1));
    for (row, out) in out.chunks_exact_mut(width).enumerate() {
        let entries = start..ends.get(row);
        start = entries.end;
        if entries.len() > BLOCK {
            continue;
        }
        let mut sums = [[T::zeroed(); LANES]; VECTORS];
        for entry in entries {
            // SAFETY: the pattern is valid, and has a value for each entry.
            let (value, column, later) = unsafe {
                let later = indices.get_unchecked((entry + ahead).min(indices.len() - 1));
                (*values.get_unchecked(entry), indices.get_unchecked(entry).get(), later.get())
            };
            let later = b.wrapping_add(later * width);
            for line in 0..lines {
                prefetch(later.wrapping_byte_add(line * LINE));
            }
            prefetch(later.wrapping_add(last + LANES - 1));
            for (vector, sums) in sums.iter_mut().enumerate() {
                // SAFETY: `b` has a row for each column, and the vector lies inside the row.
                let terms =
                    unsafe { b.add(column * width + offset(vector)).cast::<[T; LANES]>().read() };
                for lane in 0..LANES {
                    sums[lane] = sums[lane].plus(value.times(terms[lane]));
                }
            }
        }
        for (vector, sums) in sums.iter().enumerate() {
            let out = &mut out[first + offset(vector)..][..LANES];
            if const { T::VECTORIZED && LANES >= 4 } && job.streams {
                let piece = 16 / size_of::<T>();
                for lane in (0..LANES).step_by(piece) {
                    if offset(vector) + lane >= vector * LANES {
                        // SAFETY: the piece is aligned, as `streams` promises, and lies inside the
                        // vector. `sum_rows` ends the streaming.
                        unsafe {
                            stream::store(sums.as_ptr().add(lane), out.as_mut_ptr().add(lane))
                        };
                    }
                }
            } else {
                out.copy_from_slice(sums);
            }
        }
    }
}

#[inline(never)]
fn run_panel<T: Number, I: Index, const LANES: usize, const VECTORS: usize>(
    job: &Job<'_, T, I>,
    out: &mut [T],
) {
    if const { LANES * size_of::<T>() > 16 } {
        vectorized_for!(T, sum_panel::<T, I, LANES, VECTORS>(job, out));
    } else {
        sum_panel::<T, I, LANES, VECTORS>(job, out);
    }
}

/// Computes as wide a panel as fits from the start of `job.panel`, and returns where it ends.
fn next_panel<T: Number, I: Index, const LANES: usize>(
    mut job: Job<'_, T, I>,
    out: &mut [T],
) -> usize {
    let (width, left) = (job.product.width, job.panel.len());
    let (run, covered): (Kernel<T, I>, _) = match left.div_ceil(LANES) {
        _ if width == 2 => (run_panel::<T, I, 2, 1>, left),
        _ if width == 3 => (run_panel::<T, I, 2, 2>, left),
        _ if const { LANES > 4 } && width < LANES => (run_panel::<T, I, 4, 2>, left),
        1 => (run_panel::<T, I, LANES, 1>, left),
        2 => (run_panel::<T, I, LANES, 2>, left),
        3 => (run_panel::<T, I, LANES, 3>, left),
        8.. if const { T::VECTORIZED } => (run_panel::<T, I, LANES, 8>, left.min(8 * LANES)),
        5 if const { T::VECTORIZED } => (run_panel::<T, I, LANES, 5>, left),
        _ => (run_panel::<T, I, LANES, 4>, left.min(4 * LANES)),
    };
    job.panel.end = job.panel.start + covered;
    run(&job, out);
    job.panel.end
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
    let width = product.width;
    // Streaming pays only when whole cache lines are written in one go.
    let bytes = width * size_of::<T>();
    let streams = is_large
        && out.as_ptr().addr().is_multiple_of(16)
        && bytes.is_multiple_of(if bytes <= 160 { 16 } else { LINE });
    let mut done = 0;
    while done < width {
        done = typed!(product.a.indices, indices => {
            let job = Job { product, indices, start, ends, panel: done..width, streams };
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
    for (row, out) in out.chunks_exact_mut(width).enumerate() {
        let entries = start..ends.get(row);
        start = entries.end;
        if entries.len() > BLOCK {
            sum_entries(product, entries, out);
        }
    }
}
