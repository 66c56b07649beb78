//! The difference of Gaussians, and the filters that pyramids and peaks take from the image library.

use ndweave_array::extend::resolve_axes;
use ndweave_array::ops::top::{subtract, zeros};
use ndweave_array::{Array, AsOperand, Axes, Operand, Operator, Shape, operator};
use ndweave_core::{Result, bail};
use ndweave_image::api::{Border, Padding, gaussian_filter, maximum_filter, resize};

use crate::input::{brightness, float_for, real, to_floats};

pub(crate) const OPERATORS: &[Operator] = &[DIFFERENCE_OF_GAUSSIANS];

/// The image after a Gaussian of `low_sigma`, less the image after one of `high_sigma`.
///
/// Each is a number, or one for each axis but `channel_axis`, along which nothing is mixed. `high_sigma`
/// is by default 1.6 times `low_sigma`, and never less. The rest is as in `image.gaussian_filter`.
/// Integers are scaled so that white is 1.
#[operator(Dense)]
pub fn difference_of_gaussians(
    image: &Array,
    low_sigma: impl AsOperand,
    high_sigma: Option<Operand<'_>>,
    #[default("nearest")] mode: Border,
    #[default(0.0)] cval: f64,
    channel_axis: impl Into<Option<i64>>,
    #[default(4.0)] truncate: f64,
) -> Result<Array> {
    let channels = resolve_axes(&Axes::from(Vec::from_iter(channel_axis)), image.ndim())?;
    let axes: Vec<_> =
        (0..image.ndim()).filter(|axis| !channels.contains(axis)).map(|axis| axis as i64).collect();
    let each = |name: &str, sigma: Operand<'_>| match sigma {
        Operand::Scalar(one) => Ok(vec![one.to_f64(); axes.len()]),
        Operand::Array(one) if one.size() == 1 => Ok(to_floats(&real(one)?)?.repeat(axes.len())),
        Operand::Array(all) if all.shape() == [axes.len()] => to_floats(&real(all)?),
        Operand::Array(other) => {
            bail!(Value, "got {} numbers as {name}; it must be 1 or {}", other.size(), axes.len())
        }
    };
    let low = each("low_sigma", low_sigma)?;
    let high = match high_sigma {
        Some(sigma) => each("high_sigma", sigma)?,
        None => low.iter().map(|sigma| 1.6 * sigma).collect(),
    };
    if high_sigma.is_some() && low.iter().zip(&high).any(|(low, high)| high < low) {
        bail!(Value, "got {low:?} and {high:?}; high_sigma must be at least low_sigma");
    }
    let image = brightness(image, float_for(image))?.eval()?;
    let blur = |sigmas: &[f64]| {
        gaussian_filter(&image, sigmas, 0, None, mode, cval, truncate, None, axes.clone())
    };
    subtract(blur(&low)?, blur(&high)?)
}

/// An image of floats after a Gaussian, mirrored at its edges.
pub(crate) fn blurred(image: &Array, sigma: f64) -> Result<Array> {
    if sigma == 0.0 || image.size() == 0 {
        return Ok(image.alias(true));
    }
    gaussian_filter(image, sigma, 0, None, Border::Mirror, 0.0, 4.0, None, ..)
}

/// An image of floats in another shape, by linear interpolation between the pixels' centres.
pub(crate) fn resized(image: &Array, shape: [usize; 2]) -> Result<Array> {
    if image.shape() == shape {
        return Ok(image.alias(true));
    } else if image.size() == 0 {
        return zeros(shape, image.dtype(), image.device());
    }
    resize(image, shape, None, Padding::Edge, 0.0, false, true, false, None, None)
}

/// The greatest element within a footprint of each, or else within a distance along each axis.
pub(crate) fn greatest_near(
    x: &Array,
    distance: usize,
    footprint: Option<&Array>,
) -> Result<Array> {
    let sizes: Vec<_> = x.shape().iter().map(|len| 2 * distance.min(len - 1) as i64 + 1).collect();
    let size = footprint.is_none().then(|| Shape::from(sizes));
    maximum_filter(x, size, footprint, None, Border::Nearest, 0.0, 0, ..)
}
