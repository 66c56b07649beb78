//! Regions on the CPU, by union-find over the runs of pixels in each row.
//!
//! Bands of rows are joined in parallel, and then their seams. A run's parent is never a later
//! run, so a root is the first of its region and the numbers do not depend on the bands.

use std::ops::Range;

use bytemuck::Pod;
use ndweave_core::{DType, Result, Vector};
use ndweave_cpu_host::{Pooled, Shared, num_threads, parallel_for, parallel_map, vectorized};

use super::grid::Grid;

/// The fewest pixels in a band.
const GRAIN: usize = 1 << 16;
/// The pixels that are painted with one store.
const BRUSH: usize = 16;

/// Sets a bit for each byte that is at least `least`. There is a bit to spare.
#[inline(always)]
fn pack(bytes: &[u8], least: u8, words: &mut [u64]) {
    let word = |bytes: &[u8; 64]| {
        let eights: [[u8; 8]; 8] = bytemuck::cast(bytes.map(|byte| u8::from(byte >= least)));
        let gathered =
            |eight| (u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
        u64::from_le_bytes(eights.map(gathered))
    };
    let ((whole, rest), mut last) = (bytes.as_chunks(), [0; 64]);
    words.iter_mut().zip(whole).for_each(|(out, bytes)| *out = word(bytes));
    last[..rest.len()].copy_from_slice(rest);
    words[whole.len()] = word(&last);
}

/// For each word, the bits at which runs start, and those before which they end.
#[inline(always)]
fn bounds(words: &[u64], joins: bool) -> impl Iterator<Item = [u64; 2]> {
    let apart = if joins { 0 } else { u64::MAX };
    words.iter().scan(0, move |carry, &word| {
        let before = word << 1 | std::mem::replace(carry, word >> 63);
        Some([word & (!before | apart), before & (!word | apart)])
    })
}

/// Joins two sets by Rem's method. `parents` starts with that of the run `first`.
#[inline(always)]
fn unite(parents: &mut [u32], first: usize, mut a: usize, mut b: usize) {
    loop {
        let (mut high, mut low) = (parents[a - first], parents[b - first]);
        if high == low {
            return;
        } else if high < low {
            (a, b, high, low) = (b, a, low, high);
        }
        parents[a - first] = low;
        if high as usize == a {
            return;
        }
        a = high as usize;
    }
}

struct Runs<'a> {
    grid: &'a Grid,
    bands: Vec<Range<usize>>,
    /// The first run of each row, and then the number of them.
    firsts: Pooled<u32>,
    /// The column at which each starts, and that before which it ends.
    spans: Pooled<[u32; 2]>,
}

impl<'a> Runs<'a> {
    fn of(&self, rows: Range<usize>) -> Range<usize> {
        self.firsts[rows.start] as usize..self.firsts[rows.end] as usize
    }

    fn find(grid: &'a Grid, bytes: &[u8]) -> Result<Runs<'a>> {
        let (width, rows, pitch) = (grid.width, grid.images * grid.height(), grid.width / 64 + 1);
        let share = rows.div_ceil(4 * num_threads()).max(GRAIN.div_ceil(width));
        let bands: Vec<_> =
            (0..rows).step_by(share).map(|row| row..rows.min(row + share)).collect();
        let (mut bits, mut firsts) = (Pooled::new(rows * pitch)?, Pooled::<u32>::new(rows + 1)?);
        let (all_bits, counts) = (Shared::new(&mut bits), Shared::new(&mut firsts));
        parallel_for(bands.len(), &|band| {
            let Range { start, end } = bands[band];
            // SAFETY: each band has rows of its own.
            let (bits, counts) =
                unsafe { (all_bits.slice(start * pitch..end * pitch), counts.slice(start..end)) };
            vectorized!(_ => for (at, (words, count)) in bits.chunks_mut(pitch).zip(counts).enumerate() {
                pack(&bytes[(start + at) * width..][..width], 1, words);
                *count = bounds(words, grid.joins).map(|[starts, _]| starts.count_ones()).sum();
            });
        });
        firsts[rows] = 0;
        let total = firsts.iter_mut().fold(0, |sum, count| sum + std::mem::replace(count, sum));
        let mut spans = Pooled::<[u32; 2]>::new(total as usize)?;
        let all_spans = Shared::new(&mut spans);
        parallel_for(bands.len(), &|band| {
            let Range { start, end } = bands[band];
            // SAFETY: each band has runs of its own.
            let spans = unsafe { all_spans.slice(firsts[start] as usize..firsts[end] as usize) };
            let (spans, mut next) = (spans.as_flattened_mut(), 0);
            vectorized!(_ => for words in bits[start * pitch..end * pitch].chunks(pitch) {
                for (at, [starts, ends]) in bounds(words, grid.joins).enumerate() {
                    let mut left = starts | ends;
                    while left != 0 {
                        let column = 64 * at as u32 + left.trailing_zeros();
                        spans[next] = column;
                        next += 1;
                        // One run may end where the next starts.
                        if !grid.joins && starts & ends & left & left.wrapping_neg() != 0 {
                            spans[next] = column;
                            next += 1;
                        }
                        left &= left - 1;
                    }
                }
            });
        });
        Ok(Runs { grid, bands, firsts, spans })
    }

    /// Joins the runs of `rows` to their neighbours in the rows `within`.
    fn join(&self, rows: Range<usize>, within: Range<usize>, parents: &mut [u32]) {
        let first = self.firsts[within.start] as usize;
        for row in rows {
            let (sides, own) = (self.grid.sides(row), self.of(row..row + 1));
            for link in &self.grid.links {
                if sides & link.barred != 0 || !within.contains(&(row - link.rows)) {
                    continue;
                }
                let others = self.of(row - link.rows..row - link.rows + 1);
                let (mut at, mut other) = (own.start, others.start);
                while at < own.end && other < others.end {
                    let ([start, end], [from, to]) =
                        (self.spans[at].map(i64::from), self.spans[other].map(i64::from));
                    let (start, end) =
                        (start + i64::from(link.shifts[0]), end + i64::from(link.shifts[1]));
                    if start < to && from < end {
                        unite(parents, first, at, other);
                    }
                    // Either this run reaches no later one there, or no later one here reaches that.
                    let is_done = end + i64::from(link.shifts[0] - link.shifts[1]) < to;
                    (at, other) = (at + usize::from(is_done), other + usize::from(!is_done));
                }
            }
        }
    }

    /// The region of each run, counted from 1 in each of `parts`, and the parts' counts of them.
    fn regions(&self, parts: usize) -> Result<(Pooled<u32>, Pooled<u32>)> {
        let mut parents = Pooled::<u32>::new(self.spans.len())?;
        let shared = Shared::new(&mut parents);
        parallel_for(self.bands.len(), &|band| {
            let (rows, runs) = (&self.bands[band], self.of(self.bands[band].clone()));
            // SAFETY: each band has runs of its own.
            let own = unsafe { shared.slice(runs.clone()) };
            own.iter_mut().zip(runs).for_each(|(parent, run)| *parent = run as u32);
            self.join(rows.clone(), rows.clone(), own);
        });
        let reach = self.grid.links.iter().map(|link| link.rows).max().unwrap_or(0);
        for &Range { start, end } in &self.bands[1..] {
            self.join(start..end.min(start + reach), 0..start, &mut parents);
        }
        let (mut counts, height) = (Pooled::zeroed(parts)?, (self.firsts.len() - 1) / parts);
        for (part, total) in counts.iter_mut().enumerate() {
            let mut count = 0;
            for run in self.of(part * height..(part + 1) * height) {
                let parent = parents[run] as usize;
                count += u32::from(parent == run);
                parents[run] = count;
                parents[run] = parents[parent];
            }
            *total = count;
        }
        Ok((parents, counts))
    }

    /// An image with each run's value on its pixels.
    fn paint<T: Pod + Send + Sync>(&self, value: impl Fn(usize) -> T + Sync) -> Result<Pooled<T>> {
        let width = self.grid.width;
        let mut pixels = Pooled::<T>::new((self.firsts.len() - 1) * width)?;
        let shared = Shared::new(&mut pixels);
        let band = |band: usize| {
            let (rows, mut line) = (self.bands[band].clone(), Pooled::<T>::new(width + BRUSH)?);
            // SAFETY: each band has rows of its own.
            let own = unsafe { shared.slice(rows.start * width..rows.end * width) };
            let line = &mut line[..];
            vectorized!(_ => for (row, out) in rows.zip(own.chunks_mut(width)) {
                line.fill(T::zeroed());
                for run in self.of(row..row + 1) {
                    let ([mut at, end], brush) = (self.spans[run].map(|x| x as usize), [value(run); BRUSH]);
                    while at < end {
                        line[at..at + BRUSH].copy_from_slice(&brush);
                        at += BRUSH;
                    }
                    line[end..end + BRUSH].copy_from_slice(&[T::zeroed(); BRUSH]);
                }
                out.copy_from_slice(&line[..width]);
            });
            Ok(())
        };
        parallel_map(self.bands.len(), band).into_iter().collect::<Result<()>>()?;
        Ok(pixels)
    }
}

pub(super) fn label(grid: &Grid, bytes: &[u8]) -> Result<(Vector, Vector)> {
    let runs = Runs::find(grid, bytes)?;
    let (regions, counts) = runs.regions(grid.images)?;
    Ok((runs.paint(|run| regions[run])?.into_vector(DType::I32), counts.into_vector(DType::I32)))
}

pub(super) fn grow(grid: &Grid, levels: &[u8]) -> Result<Vector> {
    let runs = Runs::find(grid, levels)?;
    let (regions, counts) = runs.regions(1)?;
    let mut is_kept = Pooled::<u8>::zeroed(counts[0] as usize + 1)?;
    for (row, line) in levels.chunks(grid.width).enumerate() {
        for run in runs.of(row..row + 1) {
            let [start, end] = runs.spans[run].map(|x| x as usize);
            is_kept[regions[run] as usize] |=
                line[start..end].iter().fold(0, |all, level| all | level >> 1);
        }
    }
    Ok(runs.paint(|run| is_kept[regions[run] as usize])?.into_vector(DType::Bool))
}
