//! The declarations, and the checks of their arguments.

use ndweave_array::extend::{common_device, densified, integer_bounds};
use ndweave_array::ops::top::{add, astype, divide, multiply, subtract};
use ndweave_array::{Array, Operator, operator, results, s};
use ndweave_core::{DType, Result, Tuple, bail, element_count};

use crate::binning::{Binning, EqualBins, PlaneBinning, Rectangle};
use crate::edges::{Edges, Interval};
use crate::tally::{Bins, counts, found, sums};

pub(crate) const OPERATORS: &[Operator] = &[BINCOUNT, HISTOGRAM, HISTOGRAM_BIN_EDGES, HISTOGRAM2D];

results! {
    /// What `histogram` gives.
    pub struct Histogram {
        /// What each bin holds.
        hist,
        /// The bins' edges, of which there is one more.
        bin_edges,
    }
}

results! {
    /// What `histogram2d` gives.
    pub struct Histogram2d {
        /// What each bin holds, with a row for each bin of `x`.
        hist,
        /// The edges along `x`.
        xedges,
        /// The edges along `y`.
        yedges,
    }
}

/// The values as a vector, after checking that they are real.
fn flat_values(values: &Array) -> Result<Array> {
    if values.dtype().is_complex() {
        bail!(Type, "got {}; the array must be real", values.dtype());
    }
    values.reshape(-1)
}

/// A rule goes by the values alone, so it would mislead beside weights.
fn refuse_weighted_rule(bins: &Binning, weights: Option<&Array>) -> Result<()> {
    if let (Binning::Equal(EqualBins::Rule(rule)), Some(_)) = (bins, weights) {
        bail!(Type, "the rule {:?} takes no weights; give a number of bins", rule.name());
    }
    Ok(())
}

fn widths(edges: &Array) -> Result<Array> {
    let edges = match edges.dtype().is_float() {
        true => edges.alias(true),
        false => edges.astype(edges.device().widest_float())?,
    };
    subtract(edges.slice(s![1..])?, edges.slice(s![..-1])?)
}

/// The weights as a vector, after checking them against the values.
fn flat_weights(values: &Array, weights: &Array) -> Result<Array> {
    common_device(&[values, weights])?;
    if weights.shape() != values.shape() {
        let (own, other) = (Tuple(values.shape()), Tuple(weights.shape()));
        bail!(Value, "got values of shape {own} and weights of shape {other}; they must be equal");
    }
    weights.reshape(-1)
}

/// How often each number from 0 to the greatest occurs in a vector of integers, as `int64`.
///
/// With `weights`, each occurrence counts as its weight, and the sums are `float64`, or `complex128`
/// for complex weights. The result has at least `minlength` elements. No number may be negative.
#[operator(Dense)]
pub fn bincount(x: &Array, weights: Option<&Array>, #[default(0)] minlength: i64) -> Result<Array> {
    if x.ndim() != 1 {
        bail!(Value, "got shape {}; the array must be a vector", Tuple(x.shape()));
    } else if x.dtype().category() > DType::I64.category() && x.size() > 0 {
        bail!(Type, "got {}; the array must hold integers", x.dtype());
    } else if minlength < 0 {
        bail!(Value, "got a minlength of {minlength}; it must not be negative");
    }
    let weights = weights.map(|weights| flat_weights(x, weights)).transpose()?;
    let x = densified(x)?;
    let x = if x.dtype().is_integer() { x } else { x.astype(DType::U8)? };
    let mut len = minlength as usize;
    if let Some((low, high)) = integer_bounds(&x)? {
        if low < 0 {
            bail!(Value, "got {low}; no number may be negative");
        }
        len = len.max((high as usize).saturating_add(1));
    }
    element_count(&[len])?;
    match weights {
        Some(weights) => sums(&x, Bins::Own(len), &weights, float_for(&weights)),
        None => counts(&x, Bins::Own(len)),
    }
}

/// The widest float of the weights' kind that their device has.
fn float_for(weights: &Array) -> DType {
    weights.device().widest_float().promote(if weights.dtype().is_complex() {
        DType::Complex64
    } else {
        DType::F32
    })
}

/// How many of the real elements of `a` fall in each bin, as `int64`, and the bins' edges.
///
/// `bins` is a vector of edges that never fall, or a number of equal bins over `range`. That pair is
/// by default the least and greatest element, and must be finite. Equal bins' edges have the dtype of
/// `a` if it is a float, and are `float64` otherwise. A bin holds its lower edge, and the last also its
/// upper one. NaN and elements outside the edges are left out.
///
/// With `weights`, of the shape of `a`, each element counts as its weight, and the sums have the
/// weights' dtype. With `density`, each is divided by its bin's width and by the total, in `float64`.
#[operator(Dense)]
pub fn histogram(
    a: &Array,
    #[default(10)] bins: impl Into<Binning>,
    range: impl Into<Option<Interval>>,
    #[default(false)] density: bool,
    weights: Option<&Array>,
) -> Result<Histogram> {
    let values = flat_values(a)?;
    refuse_weighted_rule(&bins, weights)?;
    let weights = weights.map(|weights| flat_weights(a, weights)).transpose()?;
    let edges = Edges::new(&values, &bins, range)?;
    let mut hist = match weights {
        Some(weights) if weights.dtype() == DType::Bool => {
            sums(&values, Bins::Between(&edges), &weights, DType::I64)?
        }
        Some(weights) => {
            let own = weights.dtype();
            let wide = if own.is_integer() { own } else { float_for(&weights) };
            astype(&sums(&values, Bins::Between(&edges), &weights, wide)?, own, false, None)?
        }
        None => counts(&values, Bins::Between(&edges))?,
    };
    let bin_edges = edges.shown;
    if density {
        let wide = hist.astype(float_for(&hist))?;
        let total = hist.sum(..)?.astype(wide.dtype())?;
        hist = divide(divide(wide, widths(&bin_edges)?)?, total)?;
    }
    Ok(Histogram { hist, bin_edges })
}

/// The edges of the equal bins that `histogram` would use, which it also takes as its `bins`.
///
/// `bins` is their number, or a rule that finds it from the elements within `range`: `"auto"`, `"fd"`,
/// `"doane"`, `"scott"`, `"rice"`, `"sturges"` or `"sqrt"`, as in NumPy 2.3. A rule gives integers
/// no bin narrower than 1, and takes no `weights`, which are otherwise only checked.
#[operator(Dense)]
pub fn histogram_bin_edges(
    a: &Array,
    #[default(10)] bins: impl Into<EqualBins>,
    range: impl Into<Option<Interval>>,
    weights: Option<&Array>,
) -> Result<Array> {
    let (values, bins) = (flat_values(a)?, Binning::Equal(bins));
    refuse_weighted_rule(&bins, weights)?;
    weights.map(|weights| flat_weights(a, weights)).transpose()?;
    Ok(Edges::new(&values, &bins, range)?.shown)
}

/// How many of the points with the coordinates `x` and `y` fall in each bin of a grid, as `float64`,
/// and the edges along each axis.
///
/// `bins` is as in `histogram`, for both axes, or a pair with one for each. `range` has a pair of
/// bounds for each. With `weights`, each point counts as its weight. With `density`, each bin is
/// divided by its area and by the total.
#[operator(Dense)]
pub fn histogram2d(
    x: &Array,
    y: &Array,
    #[default(10)] bins: impl Into<PlaneBinning>,
    range: impl Into<Option<Rectangle>>,
    #[default(false)] density: bool,
    weights: Option<&Array>,
) -> Result<Histogram2d> {
    let wide = common_device(&[x, y])?.widest_float();
    if x.ndim() != 1 || x.shape() != y.shape() {
        let (x, y) = (Tuple(x.shape()), Tuple(y.shape()));
        bail!(Value, "got shapes {x} and {y}; they must be vectors of one length");
    }
    let flat = weights.map(|weights| flat_values(&flat_weights(x, weights)?)).transpose()?;
    // As in NumPy, the edges of a given range do not follow the values' precision.
    let dtype = x.dtype().promote(y.dtype());
    let dtype = if range.is_some() && dtype.is_float() { wide } else { dtype };
    let along = |values: &Array, bins: &Binning, range: Option<Interval>| -> Result<_> {
        refuse_weighted_rule(bins, weights)?;
        let values = astype(&flat_values(values)?, dtype, false, None)?;
        let edges = Edges::new(&values, bins, range)?;
        Ok((found(&values, Bins::Between(&edges))?, edges.bins(), edges.shown))
    };
    let (row, rows, xedges) = along(x, &bins.0, range.map(|range| range.0))?;
    let (column, columns, yedges) = along(y, &bins.1, range.map(|range| range.1))?;
    // One more row and column take the points that lie outside.
    let shape = [rows + 1, columns + 1];
    let cells = Bins::Own(element_count(&shape)?);
    let cell = add(multiply(row.astype(DType::I64)?, shape[1])?, column)?;
    let totals = match flat {
        Some(weights) => sums(&cell, cells, &weights, wide)?,
        None => counts(&cell, cells)?,
    };
    let mut hist = totals.reshape(shape)?.slice(s![..rows, ..columns])?.astype(wide)?;
    if density {
        let by_height = divide(&hist, widths(&xedges)?.reshape([rows, 1])?)?;
        hist = divide(divide(by_height, widths(&yedges)?)?, hist.sum(..)?)?;
    }
    Ok(Histogram2d { hist, xedges, yedges })
}
