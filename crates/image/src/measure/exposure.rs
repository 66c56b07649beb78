//! Histograms of intensities, and their equalisation.

use ndweave_array::extend::{common_device, densified, integer_bounds, resolve_axis};
use ndweave_array::ops::top::{add, arange, clip, divide, floor, isnan, multiply, stack, subtract};
use ndweave_array::ops::top::{sum, unstack, r#where};
use ndweave_array::{Array, Operator, choice, operator, results, s};
use ndweave_core::{DType, Result, Scalar, Tuple, bail};
use ndweave_histogram::api::{self as counting, Interval, bincount};
use ndweave_routines::api::diff;
use ndweave_scan::api::cumulative_sum;

use crate::pixels::{cast, float_dtype};

pub(crate) const OPERATORS: &[Operator] = &[HISTOGRAM, EQUALIZE_HIST];

/// The most bins that integers get.
const MOST_LEVELS: i128 = 1 << 26;

choice! {
    /// The intensities that a histogram covers.
    pub enum SourceRange {
        /// From the image's least to its greatest.
        Image = "image",
        /// All of an integer dtype, or -1 to 1.
        DType = "dtype",
    }
}

results! {
    /// What `image.histogram` gives.
    pub struct ImageHistogram {
        /// What each bin holds.
        hist,
        /// The middle of each bin.
        bin_centers,
    }
}

/// Bins of equal width.
#[derive(Clone, Copy)]
enum Levels {
    /// One for each of so many integers, from the given one.
    Whole(i64, usize),
    /// So many between two bounds.
    Between(Interval, usize),
}

/// The dense image, with bools as bytes and short floats as `f32`.
fn intensities(image: &Array) -> Result<Array> {
    let float = float_dtype(image)?;
    match image.dtype() {
        DType::Bool => cast(image, DType::U8),
        own if own.is_integer() => densified(image),
        _ => cast(image, float),
    }
}

impl Levels {
    fn new(values: &Array, nbins: usize, range: SourceRange) -> Result<Levels> {
        if values.size() == 0 && range == SourceRange::Image {
            bail!(Value, "there are no pixels to take a range from");
        }
        let Some(whole) = values.dtype().integer_range() else {
            let bounds = match range {
                SourceRange::Image => Interval(values.min(..)?.item()?, values.max(..)?.item()?),
                SourceRange::DType => Interval(-1.0, 1.0),
            };
            return Ok(Levels::Between(bounds, nbins));
        };
        let own = if range == SourceRange::Image { integer_bounds(values)? } else { None };
        let (low, high) = own.unwrap_or(whole);
        if high - low >= MOST_LEVELS || high >= i64::MAX.into() {
            bail!(Value, "integers from {low} to {high} need too many bins; cast them to floats");
        }
        Ok(Levels::Whole(low as i64, (high - low + 1) as usize))
    }

    fn count(self, values: &Array) -> Result<ImageHistogram> {
        match self {
            Levels::Whole(low, count) => {
                // Small integers are counted as they are, and the empty bins before them dropped.
                let (values, skipped) = match (0..1 << 16).contains(&low) {
                    true => (values.alias(true), low),
                    false => (subtract(cast(values, DType::I64)?, low)?, 0),
                };
                let all = bincount(&values.reshape(-1)?, None, skipped + count as i64)?;
                let end = Some(Scalar::from(low + count as i64));
                let bin_centers = arange(low, end, 1, DType::I64, values.device())?;
                Ok(ImageHistogram { hist: all.slice(s![skipped..])?.copy()?, bin_centers })
            }
            Levels::Between(bounds, count) => {
                let own = counting::histogram(values, count, bounds, false, None)?;
                let sums = add(own.bin_edges.slice(s![..-1])?, own.bin_edges.slice(s![1..])?)?;
                Ok(ImageHistogram { hist: own.hist, bin_centers: divide(sums, 2)? })
            }
        }
    }
}

/// How many pixels have each intensity, and the centres of those bins.
///
/// Integers get a bin for each value, and floats `nbins` equal bins. `source_range` is `"image"` for
/// the image's own range, or `"dtype"` for all of an integer dtype and -1 to 1 for floats. With
/// `normalize` the counts add up to 1. With `channel_axis` each channel, or each image of a batch,
/// gets a row of counts in the same bins.
#[operator(Dense)]
pub fn histogram(
    image: &Array,
    #[default(256)] nbins: usize,
    #[default("image")] source_range: SourceRange,
    #[default(false)] normalize: bool,
    channel_axis: impl Into<Option<i64>>,
) -> Result<ImageHistogram> {
    let values = intensities(image)?;
    let levels = Levels::new(&values, nbins, source_range)?;
    let ImageHistogram { mut hist, bin_centers } = match channel_axis {
        None => levels.count(&values)?,
        Some(axis) if values.shape()[resolve_axis(axis, values.ndim())?] == 0 => {
            bail!(Value, "got shape {}; there are no channels", Tuple(values.shape()))
        }
        Some(axis) => {
            let each = unstack(&values, axis)?.into_iter().map(|channel| levels.count(&channel));
            let mut each = each.collect::<Result<Vec<_>>>()?;
            let hist = stack(&each.iter().map(|own| &own.hist).collect::<Vec<_>>(), 0)?;
            ImageHistogram { hist, ..each.swap_remove(0) }
        }
    };
    if normalize {
        let shares = cast(&hist, image.device().widest_float())?;
        hist = divide(&shares, sum(&shares, -1, None, true)?)?;
    }
    Ok(ImageHistogram { hist, bin_centers })
}

/// For each pixel, the share of the pixels that are no brighter, from the bins of `image.histogram`.
///
/// Floats are interpolated between the bins' centres. With a `mask` of the image's shape, only the
/// pixels under it are counted. Integers give `float64`.
#[operator(Dense)]
pub fn equalize_hist(
    image: &Array,
    #[default(256)] nbins: usize,
    mask: Option<&Array>,
) -> Result<Array> {
    let (values, dtype) = (intensities(image)?, float_dtype(image)?);
    let counted = match mask {
        Some(mask) if mask.shape() != image.shape() => {
            let (got, own) = (Tuple(mask.shape()), Tuple(image.shape()));
            bail!(Value, "got a mask of shape {got} for an image of shape {own}")
        }
        Some(mask) => {
            common_device(&[image, mask])?;
            values.slice(s![cast(mask, DType::Bool)?])?
        }
        None => values.alias(true),
    };
    if image.size() == 0 {
        return values.astype(dtype);
    }
    let levels = Levels::new(&counted, nbins, SourceRange::Image)?;
    let ImageHistogram { hist, bin_centers } = levels.count(&counted)?;
    let running = cast(&cumulative_sum(&hist, 0, None, false)?, image.device().widest_float())?;
    let (shares, last) = (cast(&divide(running, counted.size())?, dtype)?, hist.size() - 1);
    let held = |x: &Array, low: i64| clip(x, Some(low.into()), Some((low + last as i64).into()));
    if let Levels::Whole(low, _) = levels {
        let wide = if values.dtype().size() <= 2 { DType::I32 } else { DType::I64 };
        return shares.take(&subtract(cast(&held(&values, low)?, wide)?, low)?, 0);
    }
    let centre = |at: usize| bin_centers.slice(s![at])?.item::<f64>();
    let width = if last == 0 { 1.0 } else { (centre(last)? - centre(0)?) / last as f64 };
    let places = held(&divide(subtract(&values, centre(0)?)?, width)?, 0)?;
    // A NaN outside the mask reads the first bin, and stays NaN through its fraction.
    let below = floor(r#where(&isnan(&places)?, 0, &places)?)?;
    let (fractions, below) = (subtract(&places, &below)?, cast(&below, DType::I32)?);
    let rises = diff(&shares, 1, 0, None, Some((&shares.slice(s![last..])?).into()))?;
    add(shares.take(&below, 0)?, multiply(rises.take(&below, 0)?, fractions)?)
}
