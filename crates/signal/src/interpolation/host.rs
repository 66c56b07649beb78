//! Sums the samples of each tile of places on the CPU.

use std::hint::select_unpredictable;

use ndweave_core::{DType, Result, Vector};
use ndweave_cpu_host::{Pooled, vectorized};

use super::method::MOST_TAPS;
use super::sampler::Job;
use super::tile::{TILE, Taps, locate};
use crate::number::Number;
use crate::rows::for_rows;

/// The values in a task.
const GRAIN: usize = 1 << 13;

trait Float: Number {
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

/// For each place of a tile, one of the lines along the last axis on which its samples lie.
#[repr(align(64))]
struct Line {
    offsets: [isize; TILE],
    weights: [f64; TILE],
}

impl Line {
    /// The offset and weight of one of the samples of the place `at`.
    #[inline(always)]
    fn term(&self, last: &Taps, tap: usize, at: usize) -> (usize, f64) {
        (
            (self.offsets[at] + last.offsets[tap][at]) as usize,
            self.weights[at] * last.weights[tap][at],
        )
    }
}

/// `add_line` for one channel, in a form that becomes vector gathers.
#[inline(always)]
fn add_singles<T: Float>(
    grids: &[T],
    fill: T,
    line: &Line,
    last: &Taps,
    taps: usize,
    out: &mut [T],
) {
    let (mut sums, end) =
        ([T::zeroed(); TILE], grids.len().checked_sub(1).expect("there are samples"));
    for tap in 0..taps.min(MOST_TAPS) {
        for (at, sum) in sums.iter_mut().enumerate() {
            let (offset, weight) = line.term(last, tap, at);
            // SAFETY: `end` is the last position.
            let sample = unsafe { *grids.get_unchecked(offset.min(end)) };
            let sample = select_unpredictable(offset <= end, sample, fill);
            *sum = select_unpredictable(weight == 0.0, *sum, *sum + T::of(weight) * sample);
        }
    }
    out.iter_mut().zip(&sums).for_each(|(value, &sum)| *value = *value + sum);
}

/// Adds a line's samples to the values of its places. A weight of zero adds nothing, even against NaN.
#[inline(never)]
fn add_line<T: Float>(job: &Job<'_>, line: &Line, last: &Taps, out: &mut [T]) {
    let (grids, fill, width) = (job.grids.host::<T>(), T::of(job.sampler.fill), job.channels);
    let taps = job.sampler.basis.taps;
    if width == 1 {
        return vectorized!(_ => add_singles(grids, fill, line, last, taps, out));
    }
    for (at, sums) in out.chunks_mut(width).enumerate() {
        for (offset, weight) in
            (0..taps).map(|tap| line.term(last, tap, at)).filter(|term| term.1 != 0.0)
        {
            let weight = T::of(weight);
            match grids.get(offset..) {
                Some(values) => {
                    sums.iter_mut().zip(values).for_each(|(sum, &x)| *sum = *sum + weight * x)
                }
                None => sums.iter_mut().for_each(|sum| *sum = *sum + weight * fill),
            }
        }
    }
}

/// Hands `add` each line of `count` places from `start`, and says which of them have no value.
fn each_line(
    job: &Job<'_>,
    (start, count): (usize, usize),
    axes: &mut [Taps],
    add: &mut dyn FnMut(&Line, &Taps),
) -> [bool; TILE] {
    vectorized!(_ => {
        let (mut bases, mut lost, taps) = ([0; TILE], [false; TILE], job.sampler.basis.taps);
        locate(job, start, count, axes, &mut bases);
        for (axis, &len) in axes.iter_mut().zip(job.extents) {
            axis.fold(job.sampler.mode, len as f64, &mut lost);
        }
        if lost == [true; TILE] {
            return lost;
        }
        let mut stride = job.lanes * job.channels;
        for (axis, &len) in axes.iter_mut().zip(job.extents).rev() {
            axis.find(&job.sampler, len, stride as isize);
            stride *= len;
        }
        let (last, others) = axes.split_last().expect("there is an axis");
        for mut choice in 0..taps.pow(others.len() as u32) {
            let mut line = Line { offsets: bases, weights: [1.0; TILE] };
            for axis in others.iter().rev() {
                let tap = choice % taps;
                for at in 0..TILE {
                    line.offsets[at] += axis.offsets[tap][at];
                    line.weights[at] *= axis.weights[tap][at];
                }
                choice /= taps;
            }
            add(&line, last);
        }
        lost
    })
}

fn sample_as<T: Float>(job: &Job<'_>) -> Result<Pooled<T>> {
    let (width, share) = (job.channels, GRAIN.div_ceil(job.channels));
    let mut values = Pooled::<T>::new(job.batch * job.points * width)?;
    for_rows(&mut values, share * width, 4, &|task, own| {
        let (offsets, weights) = ([[0; TILE]; MOST_TAPS], [[0.0; TILE]; MOST_TAPS]);
        let mut axes = vec![Taps { places: [0.0; TILE], offsets, weights }; job.extents.len()];
        for (tile, out) in own.chunks_mut(TILE * width).enumerate() {
            let run = (task * share + tile * TILE, out.len() / width);
            out.fill(T::zeroed());
            let lost =
                each_line(job, run, &mut axes, &mut |line, last| add_line(job, line, last, out));
            if lost != [false; TILE] {
                let values = out.chunks_mut(width).zip(lost).filter(|(_, is_lost)| *is_lost);
                values.for_each(|(values, _)| values.fill(T::of(job.sampler.fill)));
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
