//! Convolves by sums of products.

use ndweave_array::Array;
use ndweave_array::extend::common_device;
use ndweave_array::ops::top::{broadcast_to, isfinite, permute_dims, zeros};
use ndweave_core::{Category, Result, Tuple, bail};
use ndweave_routines::api::Overlap;

use super::problem::{Part, Problem};
use crate::window::sums::{correlate, separated};
use crate::window::{Edge, Pass, Reach, float_between, numbers};

/// The pass for some kernels in row-major order, whose `parts` have the given axes of the signal.
fn pass(
    kernels: &Array,
    parts: &[Part],
    extents: &[usize],
    axes: impl Iterator<Item = usize>,
) -> Result<Pass> {
    let reaches = parts.iter().zip(extents).zip(axes);
    let reaches = reaches.map(|((part, &extent), axis)| Reach {
        axis,
        extent,
        lead: part.start as isize,
        count: part.count,
    });
    Ok(Pass::new(reaches.collect(), numbers(kernels)?)?.mirrored())
}

fn only_pass(problem: &Problem) -> Result<Pass> {
    let axes = problem.parts.iter().map(|part| part.axis);
    pass(&problem.kernel, &problem.parts, &problem.extents(&problem.kernel), axes)
}

/// Whether there is one kernel, and it goes one axis at a time.
pub fn is_separable(problem: &Problem) -> Result<bool> {
    let work = float_between(problem.dtype(), problem.dtype(), problem.signal.device());
    let is_single = problem.kernel.size() == problem.span(&problem.kernel);
    Ok(is_single && separated(&only_pass(problem)?, work).is_some())
}

/// Whether the signal may serve as the kernel, which multiplies the zeros beyond the other.
fn may_swap(problem: &Problem, edge: Edge) -> Result<bool> {
    let is_exact = problem.signal.dtype().category() <= Category::Integer;
    Ok(edge.is_zeros() && (is_exact || isfinite(&problem.signal)?.all(..)?.item()?))
}

pub fn convolve(mut problem: Problem, edge: Edge) -> Result<Array> {
    let dtype = problem.dtype();
    if problem.shape.contains(&0) {
        return zeros(problem.shape, dtype, problem.signal.device());
    }
    let is_longer = problem.span(&problem.kernel) > problem.span(&problem.signal);
    if is_longer && (problem.mode == Overlap::Valid || may_swap(&problem, edge)?) {
        std::mem::swap(&mut problem.signal, &mut problem.kernel);
    }
    let Problem { signal, kernel, parts, shape, .. } = &problem;
    let is_summed = |axis: usize| parts.iter().any(|part| part.axis == axis);
    // The axes along which the kernel changes go first, as one.
    let (varied, others): (Vec<_>, Vec<_>) =
        (0..shape.len()).partition(|&axis| !is_summed(axis) && kernel.shape()[axis] > 1);
    if varied.is_empty() {
        return correlate(signal, vec![only_pass(&problem)?], edge, dtype);
    }
    let (order, mut whole) = ([&varied[..], &others].concat(), signal.shape().to_vec());
    varied.iter().for_each(|&axis| whole[axis] = shape[axis]);
    let mut joined = vec![varied.iter().map(|&axis| shape[axis]).product()];
    joined.extend(others.iter().map(|&axis| whole[axis]));
    let signals = permute_dims(&broadcast_to(signal, whole)?, &order[..])?.reshape(joined)?;
    let axes = (1..).zip(&others).filter(|&(_, &axis)| is_summed(axis)).map(|(at, _)| at);
    let pass = pass(&permute_dims(kernel, &order[..])?, parts, &problem.extents(kernel), axes)?;
    let mut back: Vec<_> = (0..order.len()).collect();
    back.sort_by_key(|&at| order[at]);
    let turned: Vec<_> = order.iter().map(|&axis| shape[axis]).collect();
    permute_dims(&correlate(&signals, vec![pass], edge, dtype)?.reshape(turned)?, back)
}

/// Convolves the last two axes with a vector each.
pub fn separable(input: &Array, lines: [&Array; 2], mode: Overlap, edge: Edge) -> Result<Array> {
    common_device(&[input, lines[0], lines[1]])?;
    let passes = (input.ndim() - 2..).zip(lines).map(|(axis, line)| {
        let (len, extent) = (input.shape()[axis], line.size());
        if len == 0 || extent == 0 || (mode == Overlap::Valid && extent > len) {
            let shape = Tuple(input.shape());
            bail!(Value, "got a vector of {extent} for axis {axis} of shape {shape}; neither may be empty, nor for \"valid\" the vector longer");
        }
        pass(line, &[Part::new(axis, len, extent, mode)], &[extent], [axis].into_iter())
    });
    let dtype = input.dtype().promote(lines[0].dtype()).promote(lines[1].dtype());
    correlate(input, passes.collect::<Result<_>>()?, edge, dtype)
}
