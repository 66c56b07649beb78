//! Peaks that stand apart, in arrays of any rank.

use ndweave_array::ops::top::zeros;
use ndweave_array::{Array, AsOperand, Operator, operator};
use ndweave_core::{DType, Result};

use super::search::Search;
use super::thinning::Spacing;
use crate::input::{at_least, limit};

pub(crate) const OPERATORS: &[Operator] = &[PEAK_LOCAL_MAX, CORNER_PEAKS];

/// The `int64` coordinates of up to `num_peaks` local maxima, the highest first.
///
/// A peak is the greatest within `min_distance` along each axis, or within `footprint`. It exceeds
/// `threshold_abs`, by default the least element, and `threshold_rel` times the greatest. None is nearer
/// than `min_distance` to a higher one in the `p_norm`, or within `exclude_border` of the edge: a
/// width, one for each axis, or true for `min_distance`. With `labels`, each region of one positive label
/// is searched by itself, for up to `num_peaks_per_label`.
#[operator(Dense, fallback(when = "to thin the list of peaks", cuda = "the host"))]
pub fn peak_local_max(
    image: &Array,
    #[default(1)] min_distance: i64,
    threshold_abs: impl Into<Option<f64>>,
    threshold_rel: impl Into<Option<f64>>,
    #[default(true)] exclude_border: impl AsOperand,
    num_peaks: impl Into<Option<i64>>,
    footprint: Option<&Array>,
    labels: Option<&Array>,
    num_peaks_per_label: impl Into<Option<i64>>,
    #[default(f64::INFINITY)] p_norm: f64,
) -> Result<Array> {
    let search = Search::new(
        image,
        min_distance,
        [threshold_abs, threshold_rel],
        exclude_border,
        footprint,
        p_norm,
    )?;
    search.listed(&search.peaks(labels, num_peaks_per_label, limit("num_peaks", num_peaks)?)?)
}

/// The peaks of a corner response, as `peak_local_max` finds them, less those that are exactly
/// `min_distance` from a higher one. So of two equal neighbours one is left.
///
/// Without `indices`, the result is an array of booleans that marks them.
#[operator(Dense, fallback(when = "to thin the list of peaks", cuda = "the host"))]
pub fn corner_peaks(
    image: &Array,
    #[default(1)] min_distance: i64,
    threshold_abs: impl Into<Option<f64>>,
    threshold_rel: impl Into<Option<f64>>,
    #[default(true)] exclude_border: impl AsOperand,
    #[default(true)] indices: bool,
    num_peaks: impl Into<Option<i64>>,
    footprint: Option<&Array>,
    labels: Option<&Array>,
    num_peaks_per_label: impl Into<Option<i64>>,
    #[default(f64::INFINITY)] p_norm: f64,
) -> Result<Array> {
    let thresholds = [threshold_abs, threshold_rel];
    let search =
        Search::new(image, min_distance, thresholds, exclude_border, footprint, f64::INFINITY)?;
    let spacing =
        Spacing { p: at_least("p_norm", p_norm, 1.0)?, is_closed: true, ..search.spacing };
    let peaks = search.peaks(labels, num_peaks_per_label, usize::MAX)?;
    let peaks = spacing.thinned(&peaks, image.ndim(), limit("num_peaks", num_peaks)?);
    if indices {
        return search.listed(&peaks);
    }
    let marks = zeros(image.size(), DType::Bool, image.device())?;
    marks.set(&[search.positions(&peaks)?.into()], true)?;
    marks.reshape(image.shape())
}
