//! Canny's edge detector.

mod device;
mod host;
mod stages;

use ndweave_array::extend::{common_device, densified};
use ndweave_array::ops::top::{add, broadcast_to, divide, full, multiply, r#where, zeros};
use ndweave_array::{Array, Device, Operator, choice, operator};
use ndweave_core::{DType, Result, Tuple, bail};
use ndweave_order::api::{QuantileMethod, quantile};
use ndweave_signal::border::{self, Border};

use self::stages::{Blur, Gradients};
use super::conventions::{floats, require_real, smoothed, working};
use super::otsu::float_thresholds;
use super::regions::{Grid, neighbours};
use crate::api::{Sigmas, correlate1d, minimum_filter};
use crate::pixels::{cast, refuse_color};

pub(super) const OPERATORS: &[Operator] = &[CANNY];

choice! {
    /// What a threshold is a multiple of.
    pub enum ThresholdUnit {
        /// The image's greatest gradient.
        Max = "max",
        /// Otsu's threshold of its gradients.
        Otsu = "otsu",
    }
}

choice! {
    /// The size of a gradient.
    pub enum GradientNorm {
        /// The sum of its parts' sizes.
        L1 = "l1",
        /// Its length.
        L2 = "l2",
    }
}

/// The blurred images. Where pixels are missing, the weights of the rest are made to sum to 1.
fn blurred(
    images: &Array,
    mask: Option<&Array>,
    sigmas: &[f64],
    mode: Border,
    cval: f64,
    scale: f64,
) -> Result<Array> {
    let blurred = |x: &Array, cval| smoothed(x, &[&[0.0], sigmas].concat(), mode, cval);
    let (dtype, device) = (images.dtype(), images.device());
    let (kept, present) = match mask {
        Some(mask) => (r#where(mask, images, 0)?, cast(mask, dtype)?),
        None if border::code(mode) != 0 => return blurred(images, 0.0),
        None => {
            (images.alias(true), full([&[1], &images.shape()[1..]].concat(), 1, dtype, device)?)
        }
    };
    let epsilon = if dtype == DType::F32 { f32::EPSILON.into() } else { f64::EPSILON };
    divide(blurred(&kept, cval * scale)?, add(blurred(&present, cval)?, epsilon)?)
}

/// The edges of an image, or of a batch along leading axes, by Canny's method.
///
/// After a Gaussian blur with `mode` and `cval`, the ridges of Sobel's gradient are kept that reach
/// `low_threshold` and are connected to one that reaches `high_threshold`. Those are by default 0.1
/// and 0.2 of an integer dtype's greatest value, or of 1. With `use_quantiles` they are quantiles of
/// each image's gradients. With `relative_to` they are multiples of the greatest gradient, or of
/// Otsu's threshold of the gradients, for which they are by default 0.5 and 1.
///
/// Only pixels under `mask` count. `sobel_size` is 3, 5 or 7, with unscaled integer weights. `sigma`
/// is one number, or one for each of the image's axes. With three axes or more, a last extent of 3 or
/// 4 after one above 4 looks like colour, and is an error.
#[operator(Dense)]
pub fn canny(
    image: &Array,
    #[default(1.0)] sigma: impl Into<Sigmas>,
    low_threshold: impl Into<Option<f64>>,
    high_threshold: impl Into<Option<f64>>,
    mask: Option<&Array>,
    #[default(false)] use_quantiles: bool,
    #[default("constant")] mode: Border,
    #[default(0.0)] cval: f64,
    relative_to: impl Into<Option<ThresholdUnit>>,
    #[default(3)] sobel_size: usize,
    #[default("l2")] norm: GradientNorm,
) -> Result<Array> {
    require_real(image)?;
    let (shape, own, device) =
        (image.shape(), image.dtype(), common_device(&[image, mask.unwrap_or(image)])?);
    let &[ref batch @ .., height, width] = shape else {
        bail!(Value, "got shape {}; an image needs two axes", Tuple(shape));
    };
    refuse_color(image, "use `rgb2gray` first, or pass narrow grey images one at a time")?;
    let sigmas = sigma.each(2)?;
    let scale = own.integer_range().map_or(1.0, |(_, most)| most as f64);
    let is_absolute = !use_quantiles && relative_to.is_none();
    let defaults = match relative_to {
        Some(ThresholdUnit::Otsu) => [0.5, 1.0],
        _ => [0.1, 0.2].map(|share| if is_absolute { share * scale } else { share }),
    };
    let (low, high) = (low_threshold.unwrap_or(defaults[0]), high_threshold.unwrap_or(defaults[1]));
    if low.is_nan() || high.is_nan() || low > high {
        bail!(Value, "got thresholds of {low} and {high}; the low one must not pass the high one");
    } else if use_quantiles && (low < 0.0 || high > 1.0) {
        bail!(Value, "got quantiles of {low} and {high}; they must be from 0 to 1");
    } else if use_quantiles && relative_to.is_some() {
        bail!(Value, "got `use_quantiles` and `relative_to`; give only one");
    } else if ![3, 5, 7].contains(&sobel_size) {
        bail!(Value, "got a `sobel_size` of {sobel_size}; it must be 3, 5 or 7");
    }
    let stack = [batch.iter().product(), height, width];
    let mask = mask
        .map(|mask| broadcast_to(&cast(mask, DType::Bool)?, shape)?.reshape(stack))
        .transpose()?;
    if image.size() == 0 || height < 3 || width < 3 {
        return zeros(shape, DType::Bool, device);
    }
    let grid = Grid::new(shape, &neighbours(2, 2)?)?;
    let real = if own.size() <= 2 { DType::F32 } else { working(image) };
    let images = densified(image)?.reshape(stack)?;
    let is_plain = mask.is_none() && sobel_size == 3 && (cval == 0.0 || border::code(mode) != 0);
    let gradients = if is_plain && is_absolute && sigmas[0] == sigmas[1] && device == Device::CPU {
        let blur = Blur { sigma: sigmas[0], mode };
        Gradients::new(&cast(&images, if own == DType::U8 { own } else { real })?, blur, norm)?
    } else {
        let mut images = blurred(&cast(&images, real)?, mask.as_ref(), &sigmas, mode, cval, scale)?;
        // A larger window is the least one after a binomial blur.
        for axis in [1, 2].repeat((sobel_size - 3) / 2) {
            let weights = floats(&[1.0, 2.0, 1.0], &[3], real, device)?;
            images = correlate1d(&images, &weights, axis, None, Border::Reflect, 0.0, 0)?;
        }
        Gradients::new(&images, Blur::NONE, norm)?
    };
    let pair = floats(&[low, high], &[2], real, device)?;
    let thresholds = match relative_to {
        Some(ThresholdUnit::Max) => multiply(gradients.sizes()?.max(1)?.reshape([-1, 1])?, pair)?,
        Some(ThresholdUnit::Otsu) => multiply(float_thresholds(gradients.sizes()?, 256)?, pair)?,
        None if use_quantiles => {
            quantile(gradients.sizes()?, pair, 1, false, QuantileMethod::Linear)?.t()?
        }
        None => broadcast_to(&pair, [stack[0], 2])?,
    };
    let mut levels = gradients.ridges(&cast(&thresholds, real)?)?;
    if let Some(mask) = mask {
        let inner =
            minimum_filter(&mask, Some(3.into()), None, None, Border::Constant, 0.0, 0, [1, 2])?;
        levels = multiply(levels, inner)?;
    }
    grid.grow(&levels)?.reshape(shape)
}
