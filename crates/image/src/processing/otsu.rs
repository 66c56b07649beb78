//! Otsu's threshold, which makes the variance between the two classes greatest.

use ndweave_array::extend::{densified, integer_bounds, resolve_axes};
use ndweave_array::ops::top::{
    add, arange, argmax, broadcast_to, divide, floor, greater, greater_equal, isfinite, less,
    logical_and, max, maximum, min, minimum, multiply, ones, square, subtract, take_along_axis,
    r#where,
};
use ndweave_array::{Array, Axes, Operator, operator, s};
use ndweave_core::{DType, Result, Tuple, bail, element_count};
use ndweave_histogram::api::bincount;
use ndweave_order::api::sort;
use ndweave_routines::api::moveaxis;
use ndweave_scan::api::cumulative_sum;

use super::conventions::{require_real, working};
use crate::pixels::cast;

pub(super) const OPERATORS: &[Operator] = &[THRESHOLD_OTSU];

/// An `f32` holds the number of each of this many bins.
const MOST_BINS: usize = 1 << 24;

/// For each row of `counts`, the one of `levels` that ends the lower class.
fn best_level(counts: &Array, levels: &Array) -> Result<Array> {
    let wide = counts.device().widest_float();
    let (counts, levels) = (cast(counts, wide)?, broadcast_to(levels, counts.shape())?);
    let heights = subtract(cast(&levels, wide)?, cast(&levels.slice(s![.., ..1])?, wide)?)?;
    let lower = cumulative_sum(&counts, 1, None, false)?;
    let moment = cumulative_sum(&multiply(&counts, heights)?, 1, None, false)?;
    let upper = subtract(lower.slice(s![.., -1..])?, &lower)?;
    let rest = subtract(moment.slice(s![.., -1..])?, &moment)?;
    let gap = subtract(divide(moment, &lower)?, divide(rest, &upper)?)?;
    let variance =
        r#where(&greater(&upper, 0)?, multiply(multiply(lower, upper)?, square(gap)?)?, 0)?;
    let best = argmax(&r#where(&greater(counts, 0)?, variance, -1)?, 1, true)?;
    take_along_axis(&levels, &best, 1)
}

/// How often each number below `bins` occurs in each row.
fn counted(rows: &Array, bins: usize) -> Result<Array> {
    let (count, device) = (rows.shape()[0], rows.device());
    let (len, mut cells) = (element_count(&[count, bins])?, rows.alias(true));
    if count > 1 {
        let starts = arange(0, Some(len.into()), bins, DType::I64, device)?;
        cells = add(cast(rows, DType::I64)?, starts.reshape([count, 1])?)?;
    }
    bincount(&cells.reshape(-1)?, None, len as i64)?.reshape([count, bins])
}

/// The threshold of each row of floats, in `nbins` bins. A row that is not finite gives no number.
pub(super) fn float_thresholds(rows: &Array, nbins: usize) -> Result<Array> {
    let (low, high) = (min(rows, 1, true)?, max(rows, 1, true)?);
    let step = divide(subtract(high, &low)?, nbins)?;
    let edge = |bin: &Array| add(multiply(bin, &step)?, &low);
    // The edges decide, as in `histogram`, where the quotient's rounding gives the next bin.
    let guess = floor(divide(subtract(rows, &low)?, &step)?)?;
    let is_later = logical_and(greater_equal(rows, edge(&add(&guess, 1)?)?)?, greater(&step, 0)?)?;
    let bins = subtract(add(&guess, is_later)?, less(rows, edge(&guess)?)?)?;
    let bins = maximum(cast(&minimum(bins, nbins - 1)?, DType::I32)?, 0)?;
    let starts = cast(&arange(nbins, None, 1, DType::I32, rows.device())?, rows.dtype())?;
    let centres = divide(add(edge(&starts)?, edge(&add(starts, 1)?)?)?, 2)?;
    best_level(&counted(&bins, nbins)?, &centres)
}

/// The threshold of each row of integers, with a bin for each value.
fn integer_thresholds(rows: &Array) -> Result<Array> {
    let (low, high) = integer_bounds(rows)?.expect("there are elements");
    let most = rows.shape()[1] as i128;
    if high - low >= most || high > i64::MAX.into() {
        // A split within a run of equal values is never better than one at either of its ends.
        let sorted = sort(rows, 1, false, false)?;
        return best_level(&ones(rows.shape(), DType::U8, rows.device())?, &sorted);
    }
    let (first, shifted) = match low >= 0 && high < most {
        true => (0, rows.alias(true)),
        false => (low as i64, subtract(cast(rows, DType::I64)?, low as i64)?),
    };
    let bins = (high as i64 - first) as usize + 1;
    let levels = add(arange(bins, None, 1, DType::I64, rows.device())?, first)?;
    cast(&best_level(&counted(&shifted, bins)?, &levels)?, rows.dtype())
}

fn from_histogram(hist: &Array) -> Result<Array> {
    let hist = densified(hist)?;
    let (counts, levels) = match *hist.shape() {
        [len] if len > 0 => (hist.alias(true), arange(len, None, 1, DType::I64, hist.device())?),
        [2, len] if len > 0 => (hist.slice(s![0])?, hist.slice(s![1])?),
        _ => bail!(
            Value,
            "got a histogram of shape {}; it must be counts, or those and centres",
            Tuple(hist.shape())
        ),
    };
    best_level(&counts.reshape([1, -1])?, &levels)?.reshape(())
}

/// Otsu's threshold. The elements above it are the foreground.
///
/// Floats are counted in `nbins` equal bins and must be finite, and integers each in a bin of their
/// own. With `axes`, the other axes are a batch with a threshold for each image. `hist` takes the
/// place of `image`: a vector of counts, or two rows of counts and their bins' centres.
#[operator(Dense)]
pub fn threshold_otsu(
    image: Option<&Array>,
    #[default(256)] nbins: usize,
    hist: Option<&Array>,
    axes: impl Into<Axes>,
) -> Result<Array> {
    let Some(given) = hist.or(image) else {
        bail!(Value, "there must be an image or a histogram");
    };
    require_real(given)?;
    if hist.is_some() {
        return from_histogram(given);
    } else if given.size() == 0 {
        bail!(Value, "got shape {}; the image must not be empty", Tuple(given.shape()));
    } else if !(1..=MOST_BINS).contains(&nbins) {
        bail!(Value, "got {nbins} bins; there must be from 1 to {MOST_BINS}");
    }
    let axes = resolve_axes(&axes, given.ndim())?;
    let first = given.ndim() - axes.len();
    let image = moveaxis(&densified(given)?, &axes[..], Vec::from_iter(first..given.ndim()))?;
    let batch = &image.shape()[..first];
    let rows = image.reshape([batch.iter().product::<usize>() as i64, -1])?;
    let thresholds = match rows.dtype() {
        DType::Bool => integer_thresholds(&cast(&rows, DType::U8)?)?,
        own if own.is_integer() => integer_thresholds(&rows)?,
        _ => float_thresholds(&cast(&rows, working(&rows))?, nbins)?,
    };
    if thresholds.dtype().is_float() && !isfinite(&thresholds)?.all(..)?.item::<bool>()? {
        bail!(Value, "the image's range must be finite");
    }
    thresholds.reshape(batch)
}
