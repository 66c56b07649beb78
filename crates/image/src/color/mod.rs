//! Conversions between colour spaces.

mod device;
mod host;

use std::array::from_fn;

use ndweave_array::extend::{Elements, check_dtype, densified, gpu, kernel, resolve_axis, result};
use ndweave_array::ops::top::{expand_dims, multiply, stack, zeros};
use ndweave_array::{Array, Operator, choice, operator};
use ndweave_core::{DType, Result, Tuple, bail};
use ndweave_routines::api::repeat;

use crate::pixels::{cast, float_dtype, numbers, unit_scaled};

pub(crate) const OPERATORS: &[Operator] =
    &[RGB2GRAY, GRAY2RGB, RGB2HSV, HSV2RGB, RGB2YCBCR, YCBCR2RGB];

choice! {
    /// A recommendation of the ITU-R, which gives the weights of red, green and blue in luma.
    pub enum YCbCrStandard {
        /// For standard definition.
        Bt601 = "bt601",
        /// For high definition.
        Bt709 = "bt709",
        /// For ultra-high definition.
        Bt2020 = "bt2020",
    }
}

/// A matrix of three rows, each followed by the number to add.
type Affine = [[f64; 4]; 3];

/// What black is in YCbCr.
const BLACK: [f64; 3] = [16.0, 128.0, 128.0];

impl YCbCrStandard {
    fn encoding(self) -> Affine {
        let (red, blue) = match self {
            YCbCrStandard::Bt601 => (0.299, 0.114),
            YCbCrStandard::Bt709 => (0.2126, 0.0722),
            YCbCrStandard::Bt2020 => (0.2627, 0.0593),
        };
        let luma = [red, 1.0 - red - blue, blue];
        let chroma =
            |own: usize, k: usize| 112.0 * (f64::from(k == own) - luma[k]) / (1.0 - luma[own]);
        // scikit-image has the matrix of BT.601 to three decimals.
        let quoted =
            |x: f64| if self == YCbCrStandard::Bt601 { (x * 1e3).round() / 1e3 } else { x };
        from_fn(|row| {
            from_fn(|k| match (row, k) {
                (_, 3) => BLACK[row],
                (0, _) => quoted(219.0 * luma[k]),
                (1, _) => quoted(chroma(2, k)),
                _ => quoted(chroma(0, k)),
            })
        })
    }

    fn decoding(self) -> Affine {
        let forward = self.encoding();
        let at = |row: usize, k: usize| forward[row % 3][k % 3];
        let cofactor = |i: usize, j: usize| {
            at(i + 1, j + 1) * at(i + 2, j + 2) - at(i + 1, j + 2) * at(i + 2, j + 1)
        };
        let determinant: f64 = (0..3).map(|k| at(0, k) * cofactor(0, k)).sum();
        from_fn(|row| {
            let [a, b, c] = from_fn(|k| cofactor(k, row) / determinant);
            [a, b, c, -(a * BLACK[0] + b * BLACK[1] + c * BLACK[2])]
        })
    }
}

/// What is done to each pixel. Kernels know a variant by its position.
#[derive(Clone, Copy, PartialEq)]
enum Conversion {
    /// The first row of the matrix, which gives one channel.
    Gray,
    Linear,
    ToHsv,
    FromHsv,
}

/// A kernel's input.
struct Pixels {
    /// Of shape `(count / inner, 3, inner)`, which is not empty, in `u8` or `dtype`.
    values: Elements,
    count: usize,
    inner: usize,
    /// What the values are multiplied by first.
    scale: f64,
    /// That of the result: `f32` or `f64`.
    dtype: DType,
    conversion: Conversion,
    matrix: Affine,
}

impl Pixels {
    fn channels_made(&self) -> usize {
        if self.conversion == Conversion::Gray { 1 } else { 3 }
    }
}

/// The dtype of a result.
fn chosen(image: &Array, dtype: Option<DType>) -> Result<DType> {
    let natural = float_dtype(image)?;
    match dtype.unwrap_or(natural) {
        dtype @ (DType::F32 | DType::F64) => Ok(dtype),
        other => bail!(Type, "got the dtype {other}; it must be float32 or float64"),
    }
}

fn converted(
    image: &Array,
    channel_axis: i64,
    dtype: Option<DType>,
    conversion: Conversion,
    matrix: Affine,
) -> Result<Array> {
    let (axis, dtype) = (resolve_axis(channel_axis, image.ndim())?, chosen(image, dtype)?);
    let (mut shape, device) = (image.shape().to_vec(), image.device());
    if shape[axis] != 3 {
        bail!(Value, "got shape {}; axis {axis} must hold 3 channels", Tuple(&shape));
    } else if conversion == Conversion::Gray {
        shape.remove(axis);
    }
    check_dtype(device, dtype)?;
    if image.size() == 0 {
        return zeros(shape, dtype, device);
    }
    let (values, scale) = match image.dtype() {
        DType::U8 => (Elements::packed(image)?, 1.0 / 255.0),
        _ => (Elements::packed(&unit_scaled(image, dtype)?)?, 1.0),
    };
    let (count, inner) = (image.size() / 3, image.shape()[axis + 1..].iter().product());
    let pixels = Pixels { values, count, inner, scale, dtype, conversion, matrix };
    let made = kernel(image.size(), || match gpu(device) {
        Some(gpu) => device::convert(gpu, &pixels),
        None => host::convert(&pixels),
    })?;
    Ok(result(made, device, &shape))
}

/// The sum of red, green and blue with three `weights`, by default 0.2125, 0.7154 and 0.0721.
///
/// The colours lie along `channel_axis`, and the other axes may be any. An integer dtype's largest
/// value counts as 1. `dtype` is `float32` or `float64`, and by default the latter for integers.
#[operator(Dense)]
pub fn rgb2gray(
    rgb: &Array,
    #[default(-1)] channel_axis: i64,
    weights: Option<&Array>,
    dtype: impl Into<Option<DType>>,
) -> Result<Array> {
    let mut row = [0.2125, 0.7154, 0.0721, 0.0];
    if let Some(weights) = weights {
        row[..3].copy_from_slice(&numbers("weights", weights, 3)?);
    }
    converted(rgb, channel_axis, dtype, Conversion::Gray, [row; 3])
}

/// Three copies of an image along a new `channel_axis`.
///
/// With three `weights`, each copy is multiplied by its own, and integers give `float64`.
#[operator(Dense)]
pub fn gray2rgb(
    image: &Array,
    #[default(-1)] channel_axis: i64,
    weights: Option<&Array>,
) -> Result<Array> {
    let Some(weights) = weights else {
        return repeat(&expand_dims(&densified(image)?, channel_axis)?, 3, channel_axis);
    };
    let (gray, weights) = (cast(image, float_dtype(image)?)?, numbers("weights", weights, 3)?);
    let [red, green, blue] = from_fn(|k| multiply(&gray, weights[k]));
    stack(&[&red?, &green?, &blue?], channel_axis)
}

/// The hue, saturation and value of each pixel, all from 0 to 1. The arguments are as in `rgb2gray`.
#[operator(Dense)]
pub fn rgb2hsv(
    rgb: &Array,
    #[default(-1)] channel_axis: i64,
    dtype: impl Into<Option<DType>>,
) -> Result<Array> {
    converted(rgb, channel_axis, dtype, Conversion::ToHsv, Affine::default())
}

/// The inverse of `rgb2hsv`. A hue has a period of 1.
#[operator(Dense)]
pub fn hsv2rgb(
    hsv: &Array,
    #[default(-1)] channel_axis: i64,
    dtype: impl Into<Option<DType>>,
) -> Result<Array> {
    converted(hsv, channel_axis, dtype, Conversion::FromHsv, Affine::default())
}

/// Each pixel's luma, from 16 to 235, and its blue and red differences, from 16 to 240.
///
/// `standard` is `"bt601"`, `"bt709"` or `"bt2020"`. The other arguments are as in `rgb2gray`.
#[operator(Dense)]
pub fn rgb2ycbcr(
    rgb: &Array,
    #[default(-1)] channel_axis: i64,
    #[default("bt601")] standard: YCbCrStandard,
    dtype: impl Into<Option<DType>>,
) -> Result<Array> {
    converted(rgb, channel_axis, dtype, Conversion::Linear, standard.encoding())
}

/// The inverse of `rgb2ycbcr`. Integers are taken as they are, and the colours are not clipped.
#[operator(Dense)]
pub fn ycbcr2rgb(
    ycbcr: &Array,
    #[default(-1)] channel_axis: i64,
    #[default("bt601")] standard: YCbCrStandard,
    dtype: impl Into<Option<DType>>,
) -> Result<Array> {
    let values = cast(ycbcr, chosen(ycbcr, dtype)?)?;
    converted(&values, channel_axis, None, Conversion::Linear, standard.decoding())
}
