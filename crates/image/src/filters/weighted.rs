//! Filters with given weights, and the mean.

use std::iter::repeat_n;

use ndweave_array::{Array, Axes, Operator, Shape, operator};
use ndweave_core::{Category, DType, Result, Scalar};
use ndweave_signal::border::Border;
use ndweave_signal::window::{Edge, Pass, cell_count, numbers, sums};

use super::frame::Frame;

pub const OPERATORS: &[Operator] = &[CORRELATE, CONVOLVE, CORRELATE1D, CONVOLVE1D, UNIFORM_FILTER];

#[derive(Clone, Copy, PartialEq)]
enum Sense {
    Correlation,
    Convolution,
}

fn weighted(
    input: &Array,
    weights: &Array,
    sense: Sense,
    frame: Frame<'_>,
    edge: Edge,
    output: Option<DType>,
) -> Result<Array> {
    let mut values = numbers(weights)?;
    for value in &mut values {
        if let (Scalar::Complex(weight), Sense::Correlation) = (value, sense) {
            *weight = weight.conj();
        }
    }
    let mut pass = frame.shaped("weights", weights, values.clone())?;
    // Zeros are left out, so that NaN does not spread through them.
    if values.iter().any(|value| !value.is_zero()) {
        pass = pass.masked(|cell| !values[cell].is_zero());
    }
    let pass = if sense == Sense::Convolution { pass.mirrored() } else { pass };
    let own = match weights.dtype().category() {
        Category::Complex => input.dtype().promote(DType::Complex64),
        _ => input.dtype(),
    };
    sums::correlate(input, vec![pass], edge, output.unwrap_or(own))
}

macro_rules! weighted_filters {
    ($($(#[$doc:meta])* $name:ident, $(#[$line_doc:meta])* $line:ident: $sense:ident;)*) => {$(
        $(#[$doc])*
        #[operator(Dense)]
        pub fn $name(
            input: &Array,
            weights: &Array,
            output: impl Into<Option<DType>>,
            #[default("reflect")] mode: Border,
            #[default(0.0)] cval: impl Into<Scalar>,
            #[default(0)] origin: impl Into<Shape>,
            axes: impl Into<Axes>,
        ) -> Result<Array> {
            let frame = Frame::new(input, &axes, &origin)?;
            weighted(input, weights, Sense::$sense, frame, Edge::new(mode, cval), output)
        }

        $(#[$line_doc])*
        #[operator(Dense)]
        pub fn $line(
            input: &Array,
            weights: &Array,
            #[default(-1)] axis: i64,
            output: impl Into<Option<DType>>,
            #[default("reflect")] mode: Border,
            #[default(0.0)] cval: impl Into<Scalar>,
            #[default(0)] origin: i64,
        ) -> Result<Array> {
            let frame = Frame::new(input, &axis.into(), &origin.into())?;
            weighted(input, weights, Sense::$sense, frame, Edge::new(mode, cval), output)
        }
    )*};
}

weighted_filters! {
    /// The sum of the window round each element, times the conjugates of `weights`.
    ///
    /// `weights` has an axis for each of `axes`, or of `input`. Along an axis of `n`, its element
    /// `n // 2 + origin` lies on the result. `mode` says how `input` goes on beyond its ends, with
    /// `cval` as the constant. `output` is the result's dtype, by default that of `input`.
    ///
    /// Integers with whole weights are summed exactly, and wrap. Other sums become integers by
    /// rounding to the nearest, and saturate. Elements under a weight of 0 are not read.
    correlate,
    /// `correlate` with a vector of weights along one axis.
    correlate1d: Correlation;

    /// `correlate` with the weights reflected through the one that lies on the result, and not
    /// conjugated.
    convolve,
    /// `convolve` with a vector of weights along one axis.
    convolve1d: Convolution;
}

/// The mean of the box round each element.
///
/// `size` is one length for all of `axes`, or one for each. The rest is as in `correlate`.
#[operator(Dense)]
pub fn uniform_filter(
    input: &Array,
    #[default(3)] size: impl Into<Shape>,
    output: impl Into<Option<DType>>,
    #[default("reflect")] mode: Border,
    #[default(0.0)] cval: impl Into<Scalar>,
    #[default(0)] origin: impl Into<Shape>,
    axes: impl Into<Axes>,
) -> Result<Array> {
    let frame = Frame::new(input, &axes, &origin)?;
    let sizes =
        frame.counts("size", &size, 1)?.into_iter().enumerate().filter(|&(_, size)| size > 1);
    let lines =
        sizes.map(|(at, size)| frame.line(at, repeat_n(1.0 / size as f64, cell_count(&[size])?)));
    let lines = lines.collect::<Result<Vec<Pass>>>()?;
    sums::correlate(input, lines, Edge::new(mode, cval), output.unwrap_or(input.dtype()))
}
