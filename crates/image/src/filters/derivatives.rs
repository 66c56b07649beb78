//! Differences between neighbours.

use ndweave_array::extend::{densified, resolve_axis};
use ndweave_array::{Array, Axes, Operator, operator};
use ndweave_core::{DType, Result, Scalar};
use ndweave_signal::border::Border;
use ndweave_signal::window::{Edge, cell_count, converted, float_between, listed, sums};

use super::frame::Frame;

pub const OPERATORS: &[Operator] = &[SOBEL, PREWITT, LAPLACE, GRADIENT];

macro_rules! smoothed_differences {
    ($($(#[$doc:meta])* $name:ident: $smoothing:expr;)*) => {$(
        $(#[$doc])*
        #[operator(Dense)]
        pub fn $name(
            input: &Array,
            #[default(-1)] axis: i64,
            output: impl Into<Option<DType>>,
            #[default("reflect")] mode: Border,
            #[default(0.0)] cval: impl Into<Scalar>,
            axes: impl Into<Axes>,
        ) -> Result<Array> {
            smoothed_difference(input, axis, &axes, $smoothing, Edge::new(mode, cval), output)
        }
    )*};
}

fn smoothed_difference(
    input: &Array,
    axis: i64,
    axes: &Axes,
    smoothing: [i64; 3],
    edge: Edge,
    output: Option<DType>,
) -> Result<Array> {
    let mut lines = vec![Frame::centred(input, &axis.into())?.line(0, [-1, 0, 1])?];
    let (frame, axis) = (Frame::centred(input, axes)?, resolve_axis(axis, input.ndim())?);
    for at in (0..frame.axes.len()).filter(|&at| frame.axes[at] != axis) {
        lines.push(frame.line(at, smoothing)?);
    }
    sums::correlate(input, lines, edge, output.unwrap_or(input.dtype()))
}

smoothed_differences! {
    /// The next element less the one before along `axis`, smoothed by `[1, 2, 1]` along the others
    /// of `axes`, or of `input`.
    ///
    /// Integers wrap, so give `uint8` an `output` of `int16` or a float. The rest is as in `correlate`.
    sobel: [1, 2, 1];
    /// `sobel`, but smoothed by `[1, 1, 1]`.
    prewitt: [1, 1, 1];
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
