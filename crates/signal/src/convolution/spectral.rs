//! Convolves by Fourier transforms.

use ndweave_array::ops::top::{astype, multiply, round, zeros};
use ndweave_array::{Array, Index, Shape};
use ndweave_core::{Category, DType, Result};
use ndweave_fft::api::{fftn, ifftn, irfftn, next_fast_len, rfftn};

use super::problem::Problem;
use crate::window::{converted, float_between};

/// Along each axis, the shortest period at which nothing wraps round into the wanted part.
pub fn least_lengths(problem: &Problem) -> impl Iterator<Item = usize> {
    problem.parts.iter().map(|part| {
        let full = problem.signal.shape()[part.axis] + problem.kernel.shape()[part.axis] - 1;
        (full - part.start).max(part.start + part.count)
    })
}

pub fn convolve(problem: &Problem, output: DType) -> Result<Array> {
    let (device, is_integral) = (problem.signal.device(), output.category() <= Category::Integer);
    if problem.shape.contains(&0) {
        return zeros(&problem.shape[..], output, device);
    } else if problem.parts.is_empty() {
        return converted(multiply(&problem.signal, &problem.kernel)?, output);
    }
    let work = float_between(if is_integral { DType::F64 } else { output }, output, device);
    let work = if output.is_complex() { work.promote(DType::Complex64) } else { work };
    let lengths = least_lengths(problem).map(|len| next_fast_len(len, true));
    let lengths = Shape::from(lengths.collect::<Result<Vec<_>>>()?);
    let axes: Vec<_> = problem.parts.iter().map(|part| part.axis).collect();
    let spectrum = |x: &Array| {
        let forward = if work.is_complex() { fftn } else { rfftn };
        forward(&astype(x, work, false, None)?, lengths.clone(), &axes[..], None)
    };
    let product = multiply(spectrum(&problem.signal)?, spectrum(&problem.kernel)?)?;
    let inverse = if work.is_complex() { ifftn } else { irfftn };
    let mut wanted: Vec<_> = problem.shape.iter().map(|_| Index::from(..)).collect();
    problem
        .parts
        .iter()
        .for_each(|part| wanted[part.axis] = (part.start..part.start + part.count).into());
    let sums = inverse(&product, lengths, &axes[..], None)?.slice(&wanted)?;
    // Integers wrap, as direct sums do.
    if is_integral { round(sums)?.astype(DType::I64)?.astype(output) } else { sums.astype(output) }
}
