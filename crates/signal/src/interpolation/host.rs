//! Samples on the CPU, a tile of places at a time.

use std::ops::{Add, Mul};

use bytemuck::Pod;
use ndweave_core::{DType, Result, Vector};
use ndweave_cpu_host::{Pooled, Shared, parallel_for, vectorized};

use super::method::{Basis, MOST_TAPS};
use super::sampler::{Job, MOST_AXES};
use crate::border::{self, Border};

const TILE: usize = 128;
/// The values in a task.
const GRAIN: usize = 1 << 13;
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
struct Taps {
    places: [f64; TILE],
    offsets: [[isize; TILE]; MOST_TAPS],
    weights: [[f64; TILE]; MOST_TAPS],
}

impl Taps {
    /// Finds the samples on an axis of `len` with this `stride`, and marks places that have none.
    #[inline(always)]
    fn find(&mut self, job: &Job<'_>, len: usize, stride: isize, lost: &mut [bool; TILE]) {
        let (sampler, basis) = (&job.sampler, &job.sampler.basis);
        let is_on = |x: f64| (0.0 <= x) & (x <= (len - 1) as f64);
        if !self.places.iter().fold(true, |all, &x| all & is_on(x)) {
            for (x, lost) in self.places.iter_mut().zip(lost).filter(|(x, _)| !is_on(**x)) {
                *x = folded(sampler.mode, *x, len as f64);
                if x.is_nan() {
                    (*x, *lost) = (0.0, true);
                }
            }
        }
        let mut firsts = [0; TILE];
        for (x, first) in self.places.iter_mut().zip(&mut firsts) {
            let (whole, fraction) = basis.split(*x);
            *first = (whole + ROUNDER).to_bits().wrapping_sub(ROUNDER.to_bits()) as isize;
            *x = fraction;
        }
        if basis.is_eased {
            self.places = self.places.map(Basis::eased);
        }
        for tap in 0..basis.taps {
            let (weights, offsets) = (&mut self.weights[tap], &mut self.offsets[tap]);
            weights.fill(basis.weights[tap][basis.taps - 1]);
            for next in basis.weights[tap][..basis.taps - 1].iter().rev() {
                weights.iter_mut().zip(&self.places).for_each(|(sum, t)| *sum = *sum * t + next);
            }
            let mut is_inside = true;
            for (offset, first) in offsets.iter_mut().zip(&firsts) {
                is_inside &= ((first + tap as isize) as usize) < len;
                *offset = (first + tap as isize) * stride;
            }
            if !is_inside {
                for (offset, first) in offsets.iter_mut().zip(&firsts) {
                    let at = border::source(sampler.ends, first + tap as isize, len);
                    *offset = at.map_or(OUTSIDE, |at| at as isize * stride);
                }
            }
        }
    }
}

/// Finds the coordinates of `count` places from `start`, and the offsets of their grids and lanes.
#[inline(always)]
fn locate(job: &Job<'_>, start: usize, count: usize, axes: &mut [Taps], bases: &mut [isize; TILE]) {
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
            let line = |at: usize, out: &mut [f64]| {
                let row = &own[at * (rank + 1)..][..rank + 1];
                let origin = (1..rank).rfold(row[rank], |sum, axis| sum + row[axis] * index[axis]);
                for (k, x) in out.iter_mut().enumerate() {
                    *x = origin + row[0] * (index[0] + f64::from(k as i32));
                }
            };
            for (at, axis) in axes.iter_mut().rev().enumerate() {
                line(at, &mut axis.places[run.clone()]);
            }
            if job.is_projective() {
                let divisors = &mut [0.0; TILE][..run.len()];
                line(rank, divisors);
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

trait Float: Pod + Send + Sync + Add<Output = Self> + Mul<Output = Self> {
    fn of(x: f64) -> Self;
}

impl Float for f32 {
    #[inline(always)]
    fn of(x: f64) -> f32 {
        x as f32
    }
}

impl Float for f64 {
    #[inline(always)]
    fn of(x: f64) -> f64 {
        x
    }
}

/// One sample for each place of a tile.
struct Term {
    offsets: [isize; TILE],
    weights: [f64; TILE],
}

/// Adds a term to the values of its places. A weight of zero adds nothing, even against NaN.
#[inline(never)]
fn add_term<T: Float>(job: &Job<'_>, term: &Term, out: &mut [T]) {
    let (grids, fill, width) = (job.grids.host::<T>(), T::of(job.sampler.fill), job.channels);
    let terms = term.offsets.iter().zip(&term.weights);
    if width == 1 {
        for (sum, (&at, &weight)) in out.iter_mut().zip(terms).filter(|(_, term)| *term.1 != 0.0) {
            *sum = *sum + T::of(weight) * *grids.get(at as usize).unwrap_or(&fill);
        }
        return;
    }
    for (sums, (&at, &weight)) in
        out.chunks_mut(width).zip(terms).filter(|(_, term)| *term.1 != 0.0)
    {
        let weight = T::of(weight);
        match grids.get(at as usize..) {
            Some(values) => {
                sums.iter_mut().zip(values).for_each(|(sum, &x)| *sum = *sum + weight * x)
            }
            None => sums.iter_mut().for_each(|sum| *sum = *sum + weight * fill),
        }
    }
}

/// Hands `add` each term of `count` places from `start`, and says which of them have no value.
fn each_term(
    job: &Job<'_>,
    (start, count): (usize, usize),
    axes: &mut [Taps],
    add: &mut dyn FnMut(&Term),
) -> [bool; TILE] {
    vectorized!(_ => {
        let (mut bases, mut lost, taps) = ([0; TILE], [false; TILE], job.sampler.basis.taps);
        locate(job, start, count, axes, &mut bases);
        let mut stride = job.lanes * job.channels;
        for (axis, &len) in axes.iter_mut().zip(job.extents).rev() {
            axis.find(job, len, stride as isize, &mut lost);
            stride *= len;
        }
        let (last, others) = axes.split_last().expect("there is an axis");
        for mut choice in 0..taps.pow(others.len() as u32) {
            let mut line = Term { offsets: bases, weights: [1.0; TILE] };
            for axis in others.iter().rev() {
                line = line.along(axis, choice % taps);
                choice /= taps;
            }
            for tap in 0..taps {
                add(&line.along(last, tap));
            }
        }
        lost
    })
}

impl Term {
    #[inline(always)]
    fn along(&self, axis: &Taps, tap: usize) -> Term {
        let mut term = Term { offsets: axis.offsets[tap], weights: axis.weights[tap] };
        term.offsets.iter_mut().zip(&self.offsets).for_each(|(own, other)| *own += other);
        term.weights.iter_mut().zip(&self.weights).for_each(|(own, other)| *own *= other);
        term
    }
}

fn sample_as<T: Float>(job: &Job<'_>) -> Result<Pooled<T>> {
    let (places, width) = (job.batch * job.points, job.channels);
    let mut values = Pooled::<T>::new(places * width)?;
    let (shared, share) = (Shared::new(&mut values), GRAIN.div_ceil(width));
    parallel_for(places.div_ceil(share), &|task| {
        let (offsets, weights) = ([[0; TILE]; MOST_TAPS], [[0.0; TILE]; MOST_TAPS]);
        let mut axes = vec![Taps { places: [0.0; TILE], offsets, weights }; job.extents.len()];
        // SAFETY: each task has places of its own.
        let own =
            unsafe { shared.slice(task * share * width..places.min((task + 1) * share) * width) };
        for (tile, out) in own.chunks_mut(TILE * width).enumerate() {
            let run = (task * share + tile * TILE, out.len() / width);
            out.fill(T::zeroed());
            let lost = each_term(job, run, &mut axes, &mut |term| add_term(job, term, out));
            for (values, _) in out.chunks_mut(width).zip(lost).filter(|(_, is_lost)| *is_lost) {
                values.fill(T::of(job.sampler.fill));
            }
        }
    });
    Ok(values)
}

pub(super) fn sample(job: &Job<'_>) -> Result<Vector> {
    Ok(match job.grids.slice().dtype {
        DType::F32 => sample_as::<f32>(job)?.into_vector(DType::F32),
        _ => sample_as::<f64>(job)?.into_vector(DType::F64),
    })
}
