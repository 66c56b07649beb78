//! Regions on the CPU, by union-find over the runs of pixels in each row.
//!
//! Rows are kept as bits, and a run is known by the number of runs that start before it. Bands of
//! rows are joined in parallel, and then their seams. A run's parent is never a later run, so a
//! root is the first of its region and the numbers do not depend on the bands.

use std::hint::select_unpredictable;
use std::ops::Range;

use bytemuck::Pod;
use ndweave_core::{DType, Result, Vector};
use ndweave_cpu_host::{Pooled, Shared, num_threads, parallel_for, vectorized};

use super::bits::{Word, pack, unite, words};
use super::grid::Grid;

/// The fewest pixels in a band.
const GRAIN: usize = 1 << 16;

struct Runs<'a> {
    grid: &'a Grid,
    bands: Vec<Range<usize>>,
    /// The words of each row, which have a bit to spare.
    pitch: usize,
    /// The pixels above 0, and if they were asked for, those above 1.
    bits: Pooled<u64>,
    seeds: Pooled<u64>,
    /// The first run of each row, and then the number of them.
    firsts: Pooled<u32>,
}

impl<'a> Runs<'a> {
    fn find(grid: &'a Grid, bytes: &[u8], has_seeds: bool) -> Result<Runs<'a>> {
        let (width, rows, pitch) = (grid.width, grid.images * grid.height(), grid.width / 64 + 1);
        let share = rows.div_ceil(4 * num_threads()).max(GRAIN.div_ceil(width));
        let bands: Vec<_> =
            (0..rows).step_by(share).map(|row| row..rows.min(row + share)).collect();
        let (mut bits, mut firsts) = (Pooled::new(rows * pitch)?, Pooled::<u32>::zeroed(rows + 1)?);
        let mut seeds = Pooled::new(if has_seeds { bits.len() } else { 0 })?;
        let shared = (Shared::new(&mut bits), Shared::new(&mut seeds), Shared::new(&mut firsts));
        parallel_for(bands.len(), &|band| {
            vectorized!(_ => for row in bands[band].clone() {
                let (line, own) = (&bytes[row * width..][..width], row * pitch..(row + 1) * pitch);
                // SAFETY: each band has rows of its own.
                unsafe {
                    let (bits, count) = (shared.0.slice(own.clone()), &mut shared.2.slice(row..row + 1)[0]);
                    pack(line, 1, bits);
                    for word in words(bits, 0, false, grid.joins) {
                        *count += word.starts.count_ones();
                    }
                    if has_seeds {
                        pack(line, 2, shared.1.slice(own));
                    }
                }
            });
        });
        firsts.iter_mut().fold(0, |sum, count| sum + std::mem::replace(count, sum));
        Ok(Runs { grid, bands, pitch, bits, seeds, firsts })
    }

    fn of(&self, rows: Range<usize>) -> Range<usize> {
        self.firsts[rows.start] as usize..self.firsts[rows.end] as usize
    }

    #[inline(always)]
    fn row(&self, row: usize, is_shifted: bool) -> impl Iterator<Item = Word> {
        let bits = &self.bits[row * self.pitch..][..self.pitch];
        words(bits, self.firsts[row] as usize, is_shifted, self.grid.joins)
    }

    /// Joins the runs of `rows` to their neighbours in the rows `within`. Two runs that touch are
    /// found where the later one starts.
    fn join(&self, rows: Range<usize>, within: Range<usize>, parents: &mut [u32]) {
        let first = self.firsts[within.start] as usize;
        vectorized!(_ => for row in rows {
            let (sides, mut is_fresh) = (self.grid.sides(row), within.contains(&row));
            for link in &self.grid.links {
                if sides & link.barred != 0 || !within.contains(&(row - link.rows)) {
                    continue;
                }
                let (own, others) = (self.row(row, link.shifts == [1, 1]), self.row(row - link.rows, link.shifts == [-1, -1]));
                let reach = if link.shifts == [-1, 1] { u64::MAX } else { 0 };
                for (own, other) in own.zip(others) {
                    let mut later = own.starts & (other.bits | other.before & reach);
                    let mut contacts = other.starts & (own.bits | own.before & reach) & !later;
                    // A run's first link needs no search.
                    while is_fresh && later != 0 {
                        parents[own.run_at(later) - first] = parents[other.run_at(later) - first];
                        later &= later - 1;
                    }
                    contacts |= later;
                    while contacts != 0 {
                        unite(parents, first, own.run_at(contacts), other.run_at(contacts));
                        contacts &= contacts - 1;
                    }
                }
                is_fresh = false;
            }
        });
    }

    /// The region of each run, counted from 1 in each of `parts`, and the parts' counts of them.
    fn regions(&self, parts: usize) -> Result<(Pooled<u32>, Pooled<u32>)> {
        let rows = self.firsts.len() - 1;
        let mut parents = Pooled::<u32>::new(self.of(0..rows).end)?;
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
        let (mut counts, height, all) = (Pooled::zeroed(parts)?, rows / parts, &mut parents[..]);
        for (part, total) in counts.iter_mut().enumerate() {
            let mut count = 0;
            for run in self.of(part * height..(part + 1) * height) {
                let parent = all[run] as usize;
                count += u32::from(parent == run);
                all[run] = select_unpredictable(parent == run, count, all[parent]);
            }
            *total = count;
        }
        Ok((parents, counts))
    }

    /// An image with each run's value on its pixels.
    fn paint<T: Pod + Send + Sync>(&self, values: &[T]) -> Result<Pooled<T>> {
        let width = self.grid.width;
        let mut pixels = Pooled::<T>::new((self.firsts.len() - 1) * width)?;
        let shared = Shared::new(&mut pixels);
        parallel_for(self.bands.len(), &|band| {
            let rows = self.bands[band].clone();
            // SAFETY: each band has rows of its own.
            let own = unsafe { shared.slice(rows.start * width..rows.end * width) };
            vectorized!(_ => for row in rows.clone() {
                // Each change paints a word's worth of pixels, which later ones paint over.
                for (at, word) in self.row(row, false).enumerate() {
                    let start = (row - rows.start) * width + 64 * at;
                    let mut changes = word.starts | (word.bits ^ word.before) | 1;
                    while changes != 0 {
                        let (bit, run) = (changes.trailing_zeros() as usize, word.run_at(changes));
                        let value = values.get(run).copied().unwrap_or(T::zeroed());
                        let value = select_unpredictable(word.bits >> bit & 1 == 1, value, T::zeroed());
                        match own[start + bit..].first_chunk_mut::<64>() {
                            Some(pixels) => *pixels = [value; 64],
                            None => paint_end(&mut own[start + bit..], value),
                        }
                        changes &= changes - 1;
                    }
                }
            });
        });
        Ok(pixels)
    }
}

/// Kept apart, so that the stores of a whole word do not turn into a call.
#[cold]
#[inline(never)]
fn paint_end<T: Copy>(pixels: &mut [T], value: T) {
    pixels.fill(value);
}

pub(super) fn label(grid: &Grid, bytes: &[u8]) -> Result<(Vector, Vector)> {
    let runs = Runs::find(grid, bytes, false)?;
    let (regions, counts) = runs.regions(grid.images)?;
    Ok((runs.paint(&regions)?.into_vector(DType::I32), counts.into_vector(DType::I32)))
}

pub(super) fn grow(grid: &Grid, levels: &[u8]) -> Result<Vector> {
    let runs = Runs::find(grid, levels, true)?;
    let (regions, counts) = runs.regions(1)?;
    let (mut is_seeded, mut is_kept) =
        (Pooled::<u8>::zeroed(counts[0] as usize + 1)?, Pooled::new(regions.len())?);
    let (regions, is_seeded) = (&regions[..], &mut is_seeded[..]);
    vectorized!(_ => for (row, seeds) in runs.seeds.chunks(runs.pitch).enumerate() {
        for (word, seeds) in runs.row(row, false).zip(seeds) {
            let mut firsts = seeds & (word.starts | !(seeds << 1));
            while firsts != 0 {
                is_seeded[regions[word.run_at(firsts)] as usize] = 1;
                firsts &= firsts - 1;
            }
        }
    });
    is_kept.iter_mut().zip(regions).for_each(|(out, &region)| *out = is_seeded[region as usize]);
    Ok(runs.paint(&is_kept)?.into_vector(DType::Bool))
}
