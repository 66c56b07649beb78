//! The distances between all pairs of rows of two matrices.

use bytemuck::Pod;
use ndweave_array::Array;
use ndweave_array::extend::Elements;
use ndweave_array::ops::top::{concat, permute_dims, zeros};
use ndweave_core::{DType, Result};
use ndweave_cpu_host::{Shared, parallel_for, vectorized};
use ndweave_gpu::order::Code;

use super::{TEXT, Term};
use crate::launch::{Job, Real, Share, add_real, by_real, each_run};

/// The rows that lie side by side.
const PANEL: usize = 32;
/// The queries that share one reading of a panel.
const QUERIES: usize = 4;
/// The queries and the panels of one task.
const TASK: (usize, usize) = (64, 16);

/// The rows of a matrix of booleans or integers as `u32` words, from the lowest bit up.
pub(crate) fn packed_words(rows: &Array) -> Result<Array> {
    let (size, elements) = (rows.dtype().size(), Elements::packed(rows)?);
    let (count, bits) = (rows.shape()[1] * size, if rows.dtype() == DType::Bool { 1 } else { 8 });
    let (words, dtype) = (count.div_ceil(32 / bits), DType::U32);
    let (code, device, shape) =
        (Code("pack_words", TEXT), rows.device(), &[rows.shape()[0], words]);
    let job =
        Job { code, device, real: dtype, dtype, shape, share: Share::Elements, steps: 32 / bits };
    // SAFETY: a word reads only bytes of its row.
    unsafe {
        job.run(
            |to| {
                let slice = elements.slice();
                to.buffer(slice.buffer)
                    .count(slice.offset * size)
                    .count(count)
                    .count(words)
                    .value(bits as u32)
            },
            |out| {
                let bytes = elements.host::<u8>();
                each_run::<u32>(out, words, 32 / bits, &|row, out| {
                    for (word, own) in
                        out.iter_mut().zip(bytes[row * count..][..count].chunks(32 / bits))
                    {
                        *word =
                            own.iter().rev().fold(0, |word, &byte| word << bits | u32::from(byte));
                    }
                });
            },
        )
    }
}

/// Rows of `f32`, `f64` or `u32`, arranged to be compared with many queries.
pub(super) struct Panels {
    elements: Elements,
    others: usize,
    depth: usize,
    term: Term,
    power: f64,
}

impl Panels {
    pub fn new(rows: &Array, term: Term, power: f64) -> Result<Panels> {
        let (others, depth) = (rows.shape()[0], rows.shape()[1]);
        let count = others.div_ceil(PANEL);
        let filling = zeros([count * PANEL - others, depth], rows.dtype(), rows.device())?;
        let panels = concat(&[rows, &filling], 0)?.reshape([count, PANEL, depth])?;
        let elements = Elements::packed(&permute_dims(&panels, [0, 2, 1])?)?;
        Ok(Panels { elements, others, depth, term, power })
    }

    /// The sums of the terms, with a row for each query. Queries have the rows' dtype and length.
    pub fn distances(&self, query: &Array) -> Result<Array> {
        let (queries, dtype, device) = (query.shape()[0], query.dtype(), query.device());
        let (code, query) = (Code("all_distances", TEXT), Elements::packed(query)?);
        let (shape, share) =
            (&[queries, self.others], Share::Items(queries.div_ceil(QUERIES) * self.others));
        let job = Job { code, device, real: dtype, dtype, shape, share, steps: self.depth };
        // SAFETY: the panels are whole, and an item reads and writes no query beyond the last.
        unsafe {
            job.run(
                |to| {
                    let to = to.slice(query.slice()).slice(self.elements.slice()).count(queries);
                    let to = to.count(self.others).count(self.depth).value(self.term as u32);
                    if dtype == DType::U32 {
                        to.value(0u32)
                    } else {
                        add_real(to, dtype, self.power)
                    }
                },
                |out| match dtype {
                    DType::U32 => {
                        self.fill(out, query.host(), |sum, a: u32, b| sum + (a ^ b).count_ones())
                    }
                    _ => by_real!(dtype, fill_reals(out, query.host(), self)),
                },
            )
        }
    }

    fn fill<T: Pod + Send + Sync>(
        &self,
        out: &mut [u8],
        query: &[T],
        add: impl Fn(T, T, T) -> T + Copy + Sync,
    ) {
        let (others, depth, panels) = (self.others, self.depth, self.elements.host::<T>());
        let (queries, across) = (query.len() / depth, others.div_ceil(PANEL * TASK.1));
        let out = Shared::new(bytemuck::cast_slice_mut::<u8, T>(out));
        parallel_for(queries.div_ceil(TASK.0) * across, &|task| {
            let (top, left) = (task / across * TASK.0, task % across * TASK.1 * PANEL);
            for first in (top..queries.min(top + TASK.0)).step_by(QUERIES) {
                let rows =
                    [0, 1, 2, 3].map(|k| &query[(first + k).min(queries - 1) * depth..][..depth]);
                for start in (left..others.min(left + TASK.1 * PANEL)).step_by(PANEL) {
                    let panel = panels[start * depth..][..PANEL * depth].as_chunks().0;
                    let sums = vectorized!(_ => tile(rows, panel, add));
                    let len = PANEL.min(others - start);
                    for (row, sums) in (first..queries).zip(&sums) {
                        let at = row * others + start;
                        // SAFETY: no other task has these columns of this row.
                        unsafe { out.slice(at..at + len) }.copy_from_slice(&sums[..len]);
                    }
                }
            }
        });
    }
}

#[inline(always)]
fn tile<T: Pod>(
    rows: [&[T]; QUERIES],
    panel: &[[T; PANEL]],
    add: impl Fn(T, T, T) -> T,
) -> [[T; PANEL]; QUERIES] {
    let [mut a, mut b, mut c, mut d] = [[T::zeroed(); PANEL]; QUERIES];
    for (at, values) in panel.iter().enumerate() {
        let own = [rows[0][at], rows[1][at], rows[2][at], rows[3][at]];
        for x in 0..PANEL {
            (a[x], b[x]) = (add(a[x], own[0], values[x]), add(b[x], own[1], values[x]));
            (c[x], d[x]) = (add(c[x], own[2], values[x]), add(d[x], own[3], values[x]));
        }
    }
    [a, b, c, d]
}

fn fill_reals<T: Real>(out: &mut [u8], query: &[T], panels: &Panels) {
    let power = T::of(panels.power);
    match panels.term {
        Term::Absolute => panels.fill(out, query, |sum, a, b| sum + (a - b).abs()),
        Term::Square => panels.fill(out, query, |sum, a, b| sum + (a - b) * (a - b)),
        Term::Greatest => panels.fill(out, query, |most, a, b| {
            if ((a - b).abs() <= most) | most.partial_cmp(&most).is_none() {
                most
            } else {
                (a - b).abs()
            }
        }),
        Term::Unequal => {
            panels.fill(out, query, |sum, a, b| sum + if a == b { T::ZERO } else { T::of(1.0) })
        }
        _ => panels.fill(out, query, move |sum, a, b| sum + (a - b).abs().powf(power)),
    }
}
