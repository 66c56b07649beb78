//! Means and variances in which each element counts by a weight.

use ndweave_array::extend::{common_device, computed, densified, fractional};
use ndweave_array::extend::{listed_axes, resolve_axes};
use ndweave_array::ops::top::{self, abs, add, divide, imag, maximum, multiply, not_equal};
use ndweave_array::ops::top::{permute_dims, real, sqrt, square, squeeze, subtract, sum};
use ndweave_array::{Array, Axes, Operator, SType, choice, operator, results};
use ndweave_core::{DType, Result, Tuple, bail};

use crate::operands::{cast, require_real};

pub(crate) const OPERATORS: &[Operator] = &[AVERAGE, VAR, STD, MEANVAR];
pub(crate) const AVERAGES: &[Operator] = &[AVERAGE];

choice! {
    /// What a weight says of its element, which decides the divisor of a variance.
    pub enum Weighting {
        /// How many times it occurred. The divisor is `sum(w) - ddof`.
        Frequency = "frequency",
        /// How far it is trusted. The divisor is `sum(w) - ddof * sum(w**2) / sum(w)`.
        Reliability = "reliability",
    }
}

results! {
    /// What `meanvar` gives.
    pub struct MeanVar {
        /// The weighted mean.
        mean,
        /// The weighted variance about it.
        var,
    }
}

/// The square of each element's size.
fn squared(x: &Array) -> Result<Array> {
    if x.dtype().is_complex() { add(square(real(x)?)?, square(imag(x)?)?) } else { square(x) }
}

/// Elements with weights. What is reduced from them keeps its axes until [`Weighted::finish`].
struct Weighted {
    x: Array,
    /// Of the rank of `x`, and in the precision to compute in.
    weights: Array,
    axes: Vec<usize>,
    /// That of the mean.
    dtype: DType,
}

impl Weighted {
    fn new(x: &Array, axis: &Axes, weights: &Array) -> Result<Weighted> {
        let widest = common_device(&[x, weights])?.widest_float();
        let dtype = match fractional(x.dtype()).promote(weights.dtype()) {
            wide if x.device().supports(wide) => wide,
            wide if wide.is_complex() => DType::Complex64,
            _ => widest,
        };
        let is_complex = weights.dtype().is_complex();
        let precise = if is_complex { computed(dtype) } else { computed(dtype).real() };
        let (axes, mut weights) = (resolve_axes(axis, x.ndim())?.to_vec(), cast(weights, precise)?);
        if weights.shape() != x.shape() {
            let extents: Vec<_> = axes.iter().map(|&axis| x.shape()[axis]).collect();
            if listed_axes(axis).is_none() || extents != weights.shape() {
                let (got, shape) = (Tuple(weights.shape()), Tuple(x.shape()));
                bail!(
                    Value,
                    "got weights of shape {got}; they need shape {shape}, or that along `axis`"
                );
            }
            let mut order: Vec<usize> = (0..axes.len()).collect();
            order.sort_by_key(|&at| axes[at]);
            let extent = |axis| if axes.contains(&axis) { x.shape()[axis] } else { 1 };
            let shape: Vec<_> = (0..x.ndim()).map(extent).collect();
            weights = permute_dims(&densified(&weights)?, order)?.reshape(shape)?;
        }
        Ok(Weighted { x: cast(x, computed(dtype))?, weights, axes, dtype })
    }

    fn total(&self, terms: &Array) -> Result<Array> {
        sum(terms, &self.axes[..], None, true)
    }

    fn mean(&self) -> Result<Array> {
        divide(self.total(&multiply(&self.x, &self.weights)?)?, self.total(&self.weights)?)
    }

    /// The weight of the elements that `marks`, a sparse array of ones and zeros, leaves out.
    ///
    /// A large mean's square multiplies it, so it must not carry the rounding of the whole weight.
    fn unmarked_weight(&self, marks: &Array) -> Result<Array> {
        if self.weights.stype() != SType::Dense {
            return self.total(&subtract(&self.weights, multiply(marks, &self.weights)?)?);
        }
        let weights = cast(&self.weights, marks.device().widest_float())?;
        let unmarked =
            |part: &Array| subtract(self.total(part)?, self.total(&multiply(marks, part)?)?);
        // These are multiples of the last place of `ceiling`, so that their sums are exact.
        let ceiling = multiply(self.total(&abs(&weights)?)?, 4)?;
        let coarse = subtract(add(&weights, &ceiling)?, &ceiling)?;
        cast(&add(unmarked(&coarse)?, unmarked(&subtract(&weights, &coarse)?)?)?, marks.dtype())
    }

    /// The weighted sum of the squared deviations from `mean`.
    fn scatter(&self, mean: &Array) -> Result<Array> {
        let about = |centre: &Array| {
            self.total(&multiply(squared(&subtract(&self.x, centre)?)?, &self.weights)?)
        };
        if self.x.stype() == SType::Dense {
            return about(mean);
        }
        let marks = cast(&not_equal(&self.x, 0)?, self.weights.dtype())?;
        add(
            about(&multiply(&marks, mean)?)?,
            multiply(self.unmarked_weight(&marks)?, squared(mean)?)?,
        )
    }

    fn divisor(&self, ddof: f64, weighting: Weighting) -> Result<Array> {
        let total = self.total(&self.weights)?;
        let freedom = match weighting {
            _ if ddof == 0.0 => return Ok(total),
            Weighting::Frequency => subtract(total, ddof)?,
            Weighting::Reliability => {
                // Dividing first keeps the squares of large and small weights in range.
                let shares = multiply(divide(&self.weights, &total)?, &self.weights)?;
                subtract(total, multiply(self.total(&shares)?, ddof)?)?
            }
        };
        maximum(freedom, 0)
    }

    /// The mean and the variance.
    fn moments(&self, ddof: f64, weighting: Weighting) -> Result<[Array; 2]> {
        require_real(&self.weights)?;
        let mean = self.mean()?;
        let variance = divide(self.scatter(&mean)?, self.divisor(ddof, weighting)?)?;
        Ok([mean, variance])
    }

    fn finish(&self, result: &Array, keepdims: bool) -> Result<Array> {
        let dtype = if result.dtype().is_complex() { self.dtype } else { self.dtype.real() };
        let result = cast(result, dtype)?;
        if keepdims { Ok(result) } else { squeeze(&result, &self.axes[..]) }
    }
}

/// The mean along `axis`, or of all elements, in which each counts by its weight.
///
/// `weights` has the shape of `x`, or its extents along `axis`. Integers give `float64`. Weights
/// that add up to zero give NaN or an infinity.
#[operator(Dense)]
pub fn average(
    x: &Array,
    axis: impl Into<Axes>,
    weights: Option<&Array>,
    #[default(false)] keepdims: bool,
) -> Result<Array> {
    let Some(weights) = weights else { return top::mean(x, axis, keepdims) };
    let weighted = Weighted::new(x, &axis, weights)?;
    weighted.finish(&weighted.mean()?, keepdims)
}

/// The weighted variance along `axis`, or of all elements, with real `weights` as in `average`.
///
/// A `ddof` of 0 gives the population's variance, and 1 the unbiased estimate from a sample. The
/// divisor is `sum(w) - ddof` for a `weighting` of `"frequency"`, and
/// `sum(w) - ddof * sum(w**2) / sum(w)` for `"reliability"`. Sparse data is not made dense.
#[operator(Dense)]
pub fn var(
    x: &Array,
    axis: impl Into<Axes>,
    weights: Option<&Array>,
    #[default(0.0)] ddof: f64,
    #[default("frequency")] weighting: Weighting,
    #[default(false)] keepdims: bool,
) -> Result<Array> {
    let Some(weights) = weights else { return top::var(x, axis, ddof, keepdims) };
    let weighted = Weighted::new(x, &axis, weights)?;
    weighted.finish(&weighted.moments(ddof, weighting)?[1], keepdims)
}

/// The weighted standard deviation: the square root of `stats.var`.
#[operator(Dense)]
pub fn std(
    x: &Array,
    axis: impl Into<Axes>,
    weights: Option<&Array>,
    #[default(0.0)] ddof: f64,
    #[default("frequency")] weighting: Weighting,
    #[default(false)] keepdims: bool,
) -> Result<Array> {
    let Some(weights) = weights else { return top::std(x, axis, ddof, keepdims) };
    let weighted = Weighted::new(x, &axis, weights)?;
    weighted.finish(&sqrt(&weighted.moments(ddof, weighting)?[1])?, keepdims)
}

/// The results of `average` and `stats.var` together.
#[operator(Dense)]
pub fn meanvar(
    x: &Array,
    axis: impl Into<Axes>,
    weights: Option<&Array>,
    #[default(0.0)] ddof: f64,
    #[default("frequency")] weighting: Weighting,
    #[default(false)] keepdims: bool,
) -> Result<MeanVar> {
    let Some(weights) = weights else {
        let mean = top::mean(x, axis.clone(), keepdims)?;
        return Ok(MeanVar { mean, var: top::var(x, axis, ddof, keepdims)? });
    };
    let weighted = Weighted::new(x, &axis, weights)?;
    let [mean, var] = weighted.moments(ddof, weighting)?.map(|x| weighted.finish(&x, keepdims));
    Ok(MeanVar { mean: mean?, var: var? })
}
