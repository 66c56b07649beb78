//! Histograms of intensities, and their equalisation.

use ndweave_array::extend::{common_device, densified, integer_bounds, resolve_axis};
use ndweave_array::ops::top::{add, arange, clip, divide, floor, isnan, multiply, stack, subtract};
use ndweave_array::ops::top::{sum, unstack, r#where};
use ndweave_array::{Array, Operator, choice, operator, results, s};
use ndweave_core::{DType, Result, Scalar, Tuple, bail};
use ndweave_histogram::api::{self as counting, Interval, bincount};
use ndweave_routines::api::diff;
use ndweave_scan::api::cumulative_sum;

use crate::pixels::{cast, float_dtype, numbers, require_positive};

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

/// The sum of a caller's histogram, which must be a vector of counts.
fn total_of(hist: &Array) -> Result<f64> {
    if hist.ndim() != 1 {
        bail!(Value, "got a `hist` of shape {}; it must be a vector", Tuple(hist.shape()));
    }
    let counts = numbers("a `hist`", hist, hist.size())?;
    if let Some(count) = counts.iter().find(|&&count| count < 0.0) {
        bail!(Value, "got {count} in `hist`; counts must not be negative");
    }
    let total = counts.iter().sum();
    require_positive("sum of `hist`", total)?;
    Ok(total)
}

/// For each pixel, the share of the pixels that are no brighter, from the bins of `image.histogram`.
///
/// Floats are interpolated between the bins' centres. With a `mask` of the image's shape, only the
/// pixels under it are counted. Integers give `float64`.
///
/// `hist` gives counts to use instead. For integers `hist[i]` is that of the value `i`, as from
/// `bincount`, and values beyond it count as its ends. For floats its bins divide the image's range
/// evenly, as in `image.histogram`.
#[operator(Dense)]
pub fn equalize_hist(
    image: &Array,
    #[default(256)] nbins: usize,
    mask: Option<&Array>,
    hist: Option<&Array>,
) -> Result<Array> {
    let (values, dtype) = (intensities(image)?, float_dtype(image)?);
    let counted = match mask {
        Some(_) if hist.is_some() => bail!(Value, "got `mask` and `hist`; give only one"),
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
    let widest = common_device(&[image, hist.unwrap_or(image)])?.widest_float();
    let total = hist.map_or(Ok(counted.size() as f64), total_of)?;
    if image.size() == 0 {
        return values.astype(dtype);
    }
    let shares_of = |counts: &Array| {
        let running = cast(&cumulative_sum(counts, 0, None, false)?, widest)?;
        cast(&divide(running, total)?, dtype)
    };
    let looked_up = |counts: &Array, low: i64, high: i64| {
        let wide = if values.dtype().size() <= 2 { DType::I32 } else { DType::I64 };
        let held = clip(&values, Some(low.into()), Some(high.into()))?;
        shares_of(counts)?.take(&subtract(cast(&held, wide)?, low)?, 0)
    };
    let given = hist.map(|hist| cast(hist, widest)).transpose()?;
    if let (Some(counts), Some((_, most))) = (&given, values.dtype().integer_range()) {
        return looked_up(counts, 0, most.min(counts.size() as i128 - 1) as i64);
    }
    let levels = Levels::new(&counted, hist.map_or(nbins, Array::size), SourceRange::Image)?;
    let ImageHistogram { hist: own, bin_centers } = levels.count(&counted)?;
    let last = own.size() - 1;
    if let Levels::Whole(low, _) = levels {
        return looked_up(&own, low, low + last as i64);
    }
    let shares = shares_of(&given.unwrap_or(own))?;
    let centre = |at: usize| bin_centers.slice(s![at])?.item::<f64>();
    let width = if last == 0 { 1.0 } else { (centre(last)? - centre(0)?) / last as f64 };
    let places = divide(subtract(&values, centre(0)?)?, width)?;
    let places = clip(&places, Some(0i64.into()), Some((last as i64).into()))?;
    // A NaN outside the mask reads the first bin, and stays NaN through its fraction.
    let below = floor(r#where(&isnan(&places)?, 0, &places)?)?;
    let (fractions, below) = (subtract(&places, &below)?, cast(&below, DType::I32)?);
    let rises = diff(&shares, 1, 0, None, Some((&shares.slice(s![last..])?).into()))?;
    add(shares.take(&below, 0)?, multiply(rises.take(&below, 0)?, fractions)?)
}
