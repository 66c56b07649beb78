//! Finds a tile of places on the CPU, and the offsets and weights of their samples.

use super::method::{Basis, MOST_TAPS};
use super::sampler::{Job, MOST_AXES, Sampler};
use crate::border::{self, Border};

pub(super) const TILE: usize = 128;
/// An offset that stays outside any array when one for each axis is added.
const OUTSIDE: isize = isize::MIN / 16;
/// Adding this leaves a whole number of either sign in the low bits.
const ROUNDER: f64 = (3u64 << 51) as f64;

/// The place on or near an axis that stands for `x`, which is off it, or NaN for the constant.
fn folded(mode: Border, x: f64, len: f64) -> f64 {
    let reflected = |x: f64, period: f64, last: f64| match x % period {
        place if place >= len => last - place,
        place => place,
    };
    match mode {
        Border::Constant => f64::NAN,
        Border::GridConstant if x < -3.0 || x > len + 2.0 => f64::NAN,
        Border::GridConstant | Border::Nearest => x.clamp(-3.0, len + 2.0),
        _ if len == 1.0 => x * 0.0,
        Border::Mirror => reflected(x.abs(), 2.0 * len - 2.0, 2.0 * len - 2.0),
        Border::Reflect | Border::GridMirror => {
            reflected(if x < 0.0 { -x - 1.0 } else { x }, 2.0 * len, 2.0 * len - 1.0)
        }
        Border::Wrap => x % (len - 1.0) + if x < 0.0 { len - 1.0 } else { 0.0 },
        Border::GridWrap => x.rem_euclid(len),
    }
}

/// A tile's places along one axis, and the offsets and weights of their samples.
#[derive(Clone)]
#[repr(align(64))]
pub(super) struct Taps {
    pub places: [f64; TILE],
    pub offsets: [[isize; TILE]; MOST_TAPS],
    pub weights: [[f64; TILE]; MOST_TAPS],
}

impl Taps {
    /// Brings the places to an axis of `len`, and marks those that have no value.
    #[inline(always)]
    pub fn fold(&mut self, mode: Border, len: f64, lost: &mut [bool; TILE]) {
        let is_on = |x: f64| (0.0 <= x) & (x <= len - 1.0);
        if self.places.iter().map(|&x| u64::from(is_on(x))).sum::<u64>() == TILE as u64 {
            return;
        }
        for (x, lost) in self.places.iter_mut().zip(lost).filter(|(x, _)| !is_on(**x)) {
            *x = folded(mode, *x, len);
            if x.is_nan() {
                (*x, *lost) = (0.0, true);
            }
        }
    }

    /// Finds the samples on an axis of `len` with this `stride`.
    #[inline(always)]
    pub fn find(&mut self, &Sampler { basis, ends, .. }: &Sampler, len: usize, stride: isize) {
        let mut firsts = [0; TILE];
        for (x, first) in self.places.iter_mut().zip(&mut firsts) {
            let (whole, fraction) = basis.split(*x);
            *first = (whole + ROUNDER).to_bits().wrapping_sub(ROUNDER.to_bits()) as isize;
            *x = fraction;
        }
        if basis.is_eased {
            self.places = self.places.map(Basis::eased);
        }
        let (mut least, mut greatest) = (isize::MAX, isize::MIN);
        for (offset, &first) in self.offsets[0].iter_mut().zip(&firsts) {
            (*offset, least, greatest) = (first * stride, least.min(first), greatest.max(first));
        }
        for tap in (0..basis.taps).rev() {
            let powers = &basis.weights[tap][..basis.taps];
            let chunks = self.weights[tap].as_chunks_mut::<32>().0.iter_mut();
            for (weights, fractions) in chunks.zip(self.places.as_chunks::<32>().0) {
                let mut sums = [powers[powers.len() - 1]; 32];
                for next in powers.iter().rev().skip(1) {
                    for at in 0..32 {
                        sums[at] = sums[at] * fractions[at] + next;
                    }
                }
                *weights = sums;
            }
            let step = tap as isize;
            for at in 0..TILE {
                self.offsets[tap][at] = self.offsets[0][at] + step * stride;
            }
            if least + step < 0 || greatest + step >= len as isize {
                for (offset, first) in self.offsets[tap].iter_mut().zip(&firsts) {
                    let at = border::source(ends, first + step, len);
                    *offset = at.map_or(OUTSIDE, |at| at as isize * stride);
                }
            }
        }
    }
}

/// What a matrix's `row` makes of `index`, and of the points that follow it along the last axis.
#[inline(always)]
fn project(row: &[f64], index: &[f64], out: &mut [f64]) {
    let rank = row.len() - 1;
    let origin = (1..rank).rfold(row[rank], |sum, axis| sum + row[axis] * index[axis]);
    let (factor, first) = (row[0], index[0]);
    for (step, x) in out.iter_mut().enumerate() {
        *x = origin + factor * (first + f64::from(step as i32));
    }
}

/// Finds the coordinates of `count` places from `start`, and the offsets of their grids and lanes.
#[inline(always)]
pub(super) fn locate(
    job: &Job<'_>,
    start: usize,
    count: usize,
    axes: &mut [Taps],
    bases: &mut [isize; TILE],
) {
    let ([grid_step, place_step], rank) = (job.batch_steps(), axes.len());
    let (places, mut done) = (job.places.host::<f64>(), 0);
    while done < count {
        let (item, point) = ((start + done) / job.points, (start + done) % job.points);
        let row = job.target.map_or(job.points, |extents| extents[rank - 1]);
        let run = done..count.min(done + row - point % row);
        let own = &places[item * place_step..];
        bases[run.clone()].fill((item * grid_step) as isize);
        if let Some(extents) = job.target {
            let mut index = [0.0; MOST_AXES];
            extents.iter().rev().zip(&mut index).fold(point, |rest, (extent, at)| {
                *at = (rest % extent) as f64;
                rest / extent
            });
            let line = |at: usize| &own[at * (rank + 1)..][..rank + 1];
            for (at, axis) in axes.iter_mut().rev().enumerate() {
                project(line(at), &index, &mut axis.places[run.clone()]);
            }
            if job.is_projective() {
                let divisors = &mut [0.0; TILE][..run.len()];
                project(line(rank), &index, divisors);
                for axis in axes.iter_mut() {
                    axis.places[done..].iter_mut().zip(&*divisors).for_each(|(x, by)| *x /= by);
                }
            }
        } else {
            for (at, axis) in axes.iter_mut().enumerate() {
                let listed = &own[at * (places.len() / rank) + point..][..run.len()];
                axis.places[run.clone()].copy_from_slice(listed);
            }
            if job.lanes > 1 {
                let lanes = (point % job.lanes..job.lanes).chain((0..job.lanes).cycle());
                bases[run.clone()]
                    .iter_mut()
                    .zip(lanes)
                    .for_each(|(at, lane)| *at += lane as isize);
            }
        }
        done = run.end;
    }
}
