//! Differences between neighbours.

use ndweave_array::extend::{densified, resolve_axis};
use ndweave_array::{Array, Axes, Operator, operator};
use ndweave_core::{DType, Result, Scalar, bail};
use ndweave_signal::border::Border;
use ndweave_signal::window::{Edge, cell_count, converted, float_between, listed, sums};

use super::frame::Frame;

pub const OPERATORS: &[Operator] = &[SOBEL, PREWITT, LAPLACE, GRADIENT];

/// Weights convolved with `[1, 1]` until there are `size` of them.
fn widened(least: [i64; 3], size: usize) -> Vec<i64> {
    (3..size).fold(least.to_vec(), |line, _| {
        [&[0], &line[..], &[0]].concat().windows(2).map(|pair| pair[0] + pair[1]).collect()
    })
}

fn smoothed_difference(
    input: &Array,
    axis: i64,
    axes: &Axes,
    [difference, smoothing]: [&[i64]; 2],
    edge: Edge,
    output: Option<DType>,
) -> Result<Array> {
    let mut lines = vec![Frame::centred(input, &axis.into())?.line(0, difference.to_vec())?];
    let (frame, axis) = (Frame::centred(input, axes)?, resolve_axis(axis, input.ndim())?);
    for at in (0..frame.axes.len()).filter(|&at| frame.axes[at] != axis) {
        lines.push(frame.line(at, smoothing.to_vec())?);
    }
    sums::correlate(input, lines, edge, output.unwrap_or(input.dtype()))
}

/// The next element less the one before along `axis`, smoothed by `[1, 2, 1]` along the others
/// of `axes`, or of `input`.
///
/// A `size` of 5 or 7 smooths by `[1, 2, 1]` once or twice more along each of these axes, as in OpenCV.
/// Integers wrap, so give `uint8` an `output` of `int16` or a float. The rest is as in `correlate`.
#[operator(Dense)]
pub fn sobel(
    input: &Array,
    #[default(-1)] axis: i64,
    output: impl Into<Option<DType>>,
    #[default("reflect")] mode: Border,
    #[default(0.0)] cval: impl Into<Scalar>,
    axes: impl Into<Axes>,
    #[default(3)] size: usize,
) -> Result<Array> {
    if ![3, 5, 7].contains(&size) {
        bail!(Value, "got a `size` of {size}; it must be 3, 5 or 7");
    }
    let (difference, smoothing) = (widened([-1, 0, 1], size), widened([1, 2, 1], size));
    let edge = Edge::new(mode, cval);
    smoothed_difference(input, axis, &axes, [&difference, &smoothing], edge, output)
}

/// `sobel` of size 3, but smoothed by `[1, 1, 1]`.
#[operator(Dense)]
pub fn prewitt(
    input: &Array,
    #[default(-1)] axis: i64,
    output: impl Into<Option<DType>>,
    #[default("reflect")] mode: Border,
    #[default(0.0)] cval: impl Into<Scalar>,
    axes: impl Into<Axes>,
) -> Result<Array> {
    let edge = Edge::new(mode, cval);
    smoothed_difference(input, axis, &axes, [&[-1, 0, 1], &[1, 1, 1]], edge, output)
}

/// The sum of the second differences `[1, -2, 1]` along `axes`, or along all.
///
/// The other arguments are as in `correlate`.
#[operator(Dense)]
pub fn laplace(
    input: &Array,
    output: impl Into<Option<DType>>,
    #[default("reflect")] mode: Border,
    #[default(0.0)] cval: impl Into<Scalar>,
    axes: impl Into<Axes>,
) -> Result<Array> {
    let frame = Frame::centred(input, &axes)?;
    let extents = vec![3; frame.axes.len()];
    let mut weights = vec![0i64; cell_count(&extents)?];
    let middle = weights.len() / 2;
    for step in (0..extents.len()).map(|axis| 3usize.pow(axis as u32)) {
        (weights[middle - step], weights[middle + step]) = (1, 1);
        weights[middle] -= 2;
    }
    let cross = frame.block(&extents, weights.iter().map(|&weight| weight.into()).collect())?;
    let cross = cross.masked(|cell| cell == middle || weights[cell] != 0);
    sums::correlate(input, vec![cross], Edge::new(mode, cval), output.unwrap_or(input.dtype()))
}

/// The slope along each of `axes`, or along all: central differences, and one-sided ones at the ends.
///
/// It is the top-level `gradient` with a spacing of 1, but integers of up to 16 bits give `float32`
/// unless `output` names another dtype.
#[operator(Dense)]
pub fn gradient(
    input: &Array,
    output: impl Into<Option<DType>>,
    axes: impl Into<Axes>,
) -> Result<Vec<Array>> {
    let own = input.dtype();
    let float = float_between(own, output.unwrap_or(own), input.device());
    let work = if own.is_complex() { own.promote(float) } else { float };
    let output = output.unwrap_or(if own.is_float() { own } else { work });
    let (x, axes) = (converted(densified(input)?, work)?, listed(&axes, input.ndim())?);
    let slopes = ndweave_routines::api::gradient(&x, &[], axes, 1)?;
    slopes.into_iter().map(|slope| converted(slope, output)).collect()
}
