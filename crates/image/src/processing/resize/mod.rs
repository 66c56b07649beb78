//! Resizing, as passes that each blend rows and then columns by tables of samples.

mod device;
mod host;
mod pass;
mod picks;

use ndweave_array::extend::{resolve_axis, unfilled};
use ndweave_array::ops::top::zeros;
use ndweave_array::{Array, AsOperand, Operand, Operator, Shape, operator};
use ndweave_core::{DType, Result, Tuple, bail, element_count};
use ndweave_signal::interpolation::{Interpolant, by_parts};

use self::pass::Stretch;
use super::conventions::{Conversion, Padding, clipped, converted, per_axis, smoothed};
use super::splines::coefficients;
use crate::pixels::cast;

pub(super) const OPERATORS: &[Operator] = &[RESIZE, RESCALE];

/// The deviations of the Gaussian that keeps `image` from aliasing at the new `shape`.
fn deviations(image: &Array, shape: &[usize], given: Option<Operand<'_>>) -> Result<Vec<f64>> {
    let Some(given) = given else {
        let sigma =
            |(&from, &to): (&usize, &usize)| ((from as f64 / to as f64 - 1.0) / 2.0).max(0.0);
        return Ok(image.shape().iter().zip(shape).map(sigma).collect());
    };
    let sigmas = per_axis("anti_aliasing_sigma", given, shape.len())?;
    if let Some(sigma) = sigmas.iter().find(|sigma| **sigma < 0.0) {
        bail!(Value, "got an `anti_aliasing_sigma` of {sigma}; it must not be negative");
    }
    Ok(sigmas)
}

/// `image` stretched to `output_shape`, with its outer edges kept in place. Axes beyond that shape,
/// such as channels, stay.
///
/// `order` is that of a B-spline, from 0 to 5, or a method of `signal.interp1`. It is by default 1,
/// or 0 for bools. With `clip` the result stays within the image's range. `anti_aliasing` first
/// blurs the axes that shrink, and is by default on, except for bools and for integers at order 0.
///
/// The result's `dtype` is by default the image's at order 0, and otherwise `float32` for floats no
/// wider than that and `float64` for the rest. Integers that become floats are divided by their
/// dtype's greatest value, unless `preserve_range` is set. Integer results are rounded.
#[operator(Dense)]
pub fn resize(
    image: &Array,
    output_shape: impl Into<Shape>,
    order: impl Into<Option<Interpolant>>,
    #[default("reflect")] mode: Padding,
    #[default(0.0)] cval: f64,
    #[default(true)] clip: bool,
    #[default(false)] preserve_range: bool,
    anti_aliasing: impl Into<Option<bool>>,
    anti_aliasing_sigma: Option<Operand<'_>>,
    dtype: impl Into<Option<DType>>,
) -> Result<Array> {
    let (mut shape, mut from) = (output_shape.to_vec()?, image.shape().to_vec());
    shape.extend(from.iter().skip(shape.len()));
    from.resize(shape.len(), 1);
    let own = image.dtype();
    let Conversion { method, basis, image, inexact, dtype } =
        Conversion::new(image, order, preserve_range, dtype)?;
    let image = image.reshape(&from[..])?;
    if element_count(&shape)? == 0 {
        return zeros(shape, dtype, image.device());
    } else if image.size() == 0 {
        bail!(Value, "got an image of shape {}; it must not be empty", Tuple(&from));
    }
    // A result that cannot fit is refused before tables are made for it.
    unfilled(&shape, dtype, image.device())?;
    let axes: Vec<usize> = (0..from.len()).filter(|&axis| from[axis] != shape[axis]).collect();
    let is_exact = own == DType::Bool || (own.is_integer() && basis.taps == 1);
    let shrinks = axes.iter().any(|&axis| shape[axis] < from[axis]);
    let sigmas = match anti_aliasing.unwrap_or(shrinks && !is_exact) {
        true => deviations(&image, &shape, anti_aliasing_sigma)?,
        false => vec![],
    };
    let (blurs, border) = (sigmas.iter().any(|&sigma| sigma > 0.0), mode.border());
    let constant = (mode == Padding::Constant).then_some(cval);
    let stretch = Stretch { basis, border, fill: cval, margin: 0, axes: &axes, shape: &shape };
    let is_nearest = matches!(method, Interpolant::Nearest | Interpolant::Order(0));
    // Blends of two samples stay within their range, so they need no clipping.
    let is_bounded = basis.taps <= 2 && constant.is_none();
    if !blurs && is_bounded && (image.dtype(), dtype) == (DType::U8, DType::U8) {
        return stretch.apply(&image);
    } else if !blurs && is_nearest && !matches!(image.dtype(), DType::F32 | DType::F64) {
        return converted(&stretch.pick(&image)?, dtype);
    }
    let floats = cast(&image, inexact)?.eval()?;
    let mut values = by_parts(&floats, cval, &|part, fill| {
        let part = if blurs { &smoothed(part, &sigmas, border, fill)? } else { part };
        let (grid, margin) = coefficients(part, &axes, method, border, fill)?;
        Stretch { fill, margin, ..stretch }.apply(&grid)
    })?;
    if clip && (blurs || !is_bounded) {
        values = clipped(&values.reshape([1, -1])?, &floats.reshape([1, -1])?, constant)?
            .reshape(&shape[..])?;
    }
    converted(&values, dtype)
}

/// `resize` to the image's extents times `scale`, which is one number or one for each axis but
/// `channel_axis`. The extents are rounded, and at least 1.
#[operator(Dense)]
pub fn rescale(
    image: &Array,
    scale: impl AsOperand,
    order: impl Into<Option<Interpolant>>,
    #[default("reflect")] mode: Padding,
    #[default(0.0)] cval: f64,
    #[default(true)] clip: bool,
    #[default(false)] preserve_range: bool,
    anti_aliasing: impl Into<Option<bool>>,
    anti_aliasing_sigma: Option<Operand<'_>>,
    channel_axis: impl Into<Option<i64>>,
    dtype: impl Into<Option<DType>>,
) -> Result<Array> {
    let channels = channel_axis.map(|axis| resolve_axis(axis, image.ndim())).transpose()?;
    let axes: Vec<usize> = (0..image.ndim()).filter(|&axis| Some(axis) != channels).collect();
    let mut shape = image.shape().to_vec();
    for (&axis, factor) in axes.iter().zip(per_axis("scale", scale, axes.len())?) {
        if factor <= 0.0 {
            bail!(Value, "got a `scale` of {factor}; it must be positive");
        }
        shape[axis] = (shape[axis] as f64 * factor).round_ties_even().max(1.0) as usize;
    }
    resize(
        image,
        shape,
        order,
        mode,
        cval,
        clip,
        preserve_range,
        anti_aliasing,
        anti_aliasing_sigma,
        dtype,
    )
}
