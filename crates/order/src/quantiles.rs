//! Medians and quantiles: the elements of a few ranks, and what lies between them.

use ndweave_array::extend::{
    common_device, computed, densified, fractional, from_bytes, resolve_axes,
};
use ndweave_array::ops::top::{
    add, astype, ceil, concat, equal, floor, full, greater_equal, isnan, maximum, minimum,
    multiply, permute_dims, round, subtract, sum, r#where,
};
use ndweave_array::{Array, AsOperand, Axes, Device, Operand, Operator, choice, operator};
use ndweave_core::{Category, DType, Dims, Element, Result, Tuple, bail, error};

use crate::searching::as_dense;
use crate::steps::{flattened, part, ranked};

pub(crate) const QUANTILES: &[Operator] =
    &[MEDIAN, QUANTILE, PERCENTILE, NANMEDIAN, NANQUANTILE, NANPERCENTILE];

choice! {
    /// What a quantile is when it falls between two elements.
    pub enum QuantileMethod {
        /// The point on the line between them.
        Linear = "linear",
        /// The lesser.
        Lower = "lower",
        /// The greater.
        Higher = "higher",
        /// The nearer, or from halfway that of even rank.
        Nearest = "nearest",
        /// Their mean.
        Midpoint = "midpoint",
    }
}

/// One way to turn a place into a rank, for a number and for an array.
type Rounding = (fn(f64) -> f64, fn(&Array) -> Result<Array>);

impl QuantileMethod {
    /// How to get the rank of each element that it needs.
    fn roundings(self) -> &'static [Rounding] {
        const DOWN: Rounding = (f64::floor, |places| floor(places));
        const UP: Rounding = (f64::ceil, |places| ceil(places));
        match self {
            Self::Lower => &[DOWN],
            Self::Higher => &[UP],
            Self::Nearest => &[(f64::round_ties_even, |places| round(places))],
            Self::Linear | Self::Midpoint => &[DOWN, UP],
        }
    }
}

/// Where the quantiles lie, for each row or in one row for all.
struct Places {
    /// The ranks of all quantiles by each rounding in turn.
    ranks: Array,
    /// How far each quantile is past its lower rank.
    weights: Array,
}

/// A matrix of one row.
fn row<T: Element>(numbers: &[T], device: Device) -> Result<Array> {
    from_bytes(bytemuck::cast_slice(numbers), T::DTYPE, &[1, numbers.len()], device)
}

/// A matrix of one row from `count` numbers, for which there may be no memory.
fn row_of<T: Element>(
    count: usize,
    numbers: impl Iterator<Item = T>,
    device: Device,
) -> Result<Array> {
    let mut held = Vec::new();
    held.try_reserve_exact(count).map_err(|_| error!(Memory, "cannot hold {count} ranks"))?;
    held.extend(numbers);
    row(&held, device)
}

/// What one call asks of each group of elements.
struct Request {
    /// Numbers from 0 to 1.
    fractions: Vec<f64>,
    /// The shape that they were given in.
    shape: Dims,
    method: QuantileMethod,
    /// The result's dtype.
    dtype: DType,
    skips_nan: bool,
}

impl Request {
    fn median(x: &Array) -> Self {
        let (method, dtype) = (QuantileMethod::Midpoint, fractional(x.dtype()));
        Request { fractions: vec![0.5], shape: Dims::new(), method, dtype, skips_nan: false }
    }

    /// The quantiles `q`, of which the greatest possible is `whole`.
    fn quantiles(x: &Array, q: Operand<'_>, whole: f64, method: QuantileMethod) -> Result<Self> {
        let mut dtype = fractional(x.dtype());
        let (mut numbers, shape) = match q {
            _ if dtype.is_complex() => bail!(Type, "got {dtype}; the elements must be real"),
            Operand::Scalar(q) if q.category() != Category::Complex => (vec![q.to_f64()], &[][..]),
            Operand::Array(q) if !q.dtype().is_complex() => {
                common_device(&[x, q])?;
                dtype = if q.dtype().is_float() { dtype.promote(q.dtype()) } else { dtype };
                (as_dense(&q.to_device(Device::CPU)?, DType::F64)?.to_vec()?, q.shape())
            }
            _ => bail!(Type, "got a complex q; it must be real"),
        };
        for number in &mut numbers {
            if !(0.0..=whole).contains(number) {
                bail!(Value, "got q = {number}; it must be from 0 to {whole}");
            }
            *number /= whole;
        }
        let is_between = method.roundings().len() == 2;
        let dtype = if is_between { dtype } else { x.dtype() };
        Ok(Request { fractions: numbers, shape: shape.into(), method, dtype, skips_nan: false })
    }

    fn skipping_nan(self) -> Self {
        Request { skips_nan: true, ..self }
    }

    fn along(&self, x: &Array, axis: &Axes, keepdims: bool) -> Result<Array> {
        let reduced = resolve_axes(axis, x.ndim())?;
        let kept: Dims = (0..x.ndim()).filter(|axis| !reduced.contains(axis)).collect();
        let size = |axes: &[usize]| axes.iter().map(|&axis| x.shape()[axis]).product::<usize>();
        let mut shape = self.shape.clone();
        shape.extend((0..x.ndim()).filter_map(|axis| match kept.contains(&axis) {
            true => Some(x.shape()[axis]),
            false => keepdims.then_some(1),
        }));
        if size(&reduced) == 0 && self.dtype.category() <= Category::Integer {
            bail!(Value, "got shape {}; each reduced axis needs an element", Tuple(x.shape()));
        } else if x.size() == 0 || self.fractions.is_empty() {
            let filler = if size(&reduced) == 0 { f64::NAN } else { 0.0 };
            return full(&shape[..], filler, self.dtype, x.device());
        }
        let order: Dims = kept.iter().chain(&reduced).copied().collect();
        let rows = flattened(&permute_dims(&densified(x)?, &order[..])?)?;
        self.of_rows(&rows.reshape([size(&kept), size(&reduced)])?)?.t()?.reshape(&shape[..])
    }

    /// The places in rows of `len`, which are the same for all. The last rank follows the others.
    fn shared_places(&self, len: usize, device: Device) -> Result<Places> {
        let places = || self.fractions.iter().map(|fraction| fraction * (len - 1) as f64);
        let (roundings, count) = (self.method.roundings(), self.fractions.len());
        let ranks = roundings.iter().flat_map(|(round, _)| places().map(round));
        let ranks = ranks.map(|rank| (rank as usize).min(len - 1)).chain([len - 1]);
        Ok(Places {
            ranks: row_of(roundings.len() * count + 1, ranks.map(|rank| rank as i64), device)?,
            weights: row_of(count, places().map(f64::fract), Device::CPU)?,
        })
    }

    /// The places among the numbers of each row, which come before its NaNs.
    fn own_places(&self, rows: &Array) -> Result<Places> {
        let (device, nans) = (rows.device(), sum(&isnan(rows)?, 1, DType::I64, true)?);
        let last = maximum(subtract(rows.shape()[1] - 1, nans)?, 0)?;
        let real = device.widest_float();
        let fractions = astype(&row(&self.fractions, Device::CPU)?, real, false, device)?;
        let places = multiply(fractions, last.astype(real)?)?;
        let ranks = self.method.roundings().iter();
        let ranks = ranks.map(|(_, round)| minimum(round(&places)?.astype(DType::I64)?, &last));
        let ranks = ranks.collect::<Result<Vec<_>>>()?;
        let weights = subtract(&places, floor(&places)?)?;
        Ok(Places { ranks: concat(&ranks.iter().collect::<Vec<_>>(), 1)?, weights })
    }

    /// A row of quantiles for each row of a matrix that is not empty.
    fn of_rows(&self, rows: &Array) -> Result<Array> {
        let (device, count) = (rows.device(), self.fractions.len());
        let may_have_nan = rows.dtype().category() > Category::Integer;
        let spreads_nan = may_have_nan && !self.skips_nan;
        let Places { ranks, weights } = match may_have_nan && self.skips_nan {
            true => self.own_places(rows)?,
            false => self.shared_places(rows.shape()[1], device)?,
        };
        let is_between = self.method.roundings().len() == 2;
        let working = if is_between { computed(self.dtype) } else { self.dtype };
        let found = as_dense(&ranked(rows, &ranks)?, working)?;
        let mut result = part(&found, ..count)?;
        if is_between {
            let (low, high) = (result, part(&found, count..2 * count)?);
            let between = if self.method == QuantileMethod::Linear {
                on_line(&low, &high, &astype(&weights, working, false, device)?)?
            } else {
                add(multiply(&low, 0.5)?, multiply(&high, 0.5)?)?
            };
            result = r#where(&equal(&low, &high)?, &low, between)?;
        }
        if spreads_nan {
            let greatest = part(&found, -1..)?;
            result = r#where(&isnan(&greatest)?, &greatest, result)?;
        }
        result.astype(self.dtype)
    }
}

/// The point at `weight` of the way from `low` to `high`, measured from the nearer end.
fn on_line(low: &Array, high: &Array, weight: &Array) -> Result<Array> {
    let step = subtract(high, low)?;
    let from_high = subtract(high, multiply(&step, subtract(1, weight)?)?)?;
    r#where(&greater_equal(weight, 0.5)?, from_high, add(low, multiply(&step, weight)?)?)
}

/// The middle element along `axis` in the order of `sort`, or the mean of the middle two.
///
/// Integers and bools give `float64`. The result is NaN where there is a NaN, or no element.
#[operator(Dense)]
pub fn median(x: &Array, axis: impl Into<Axes>, #[default(false)] keepdims: bool) -> Result<Array> {
    Request::median(x).along(x, &axis, keepdims)
}

/// Like `median`, over the elements that are not NaN.
#[operator(Dense)]
pub fn nanmedian(
    x: &Array,
    axis: impl Into<Axes>,
    #[default(false)] keepdims: bool,
) -> Result<Array> {
    Request::median(x).skipping_nan().along(x, &axis, keepdims)
}

macro_rules! quantile_operators {
    ($($(#[$doc:meta])* $name:ident: $whole:literal $(, $change:ident)?;)*) => {$(
        $(#[$doc])*
        #[operator(Dense)]
        pub fn $name(
            x: &Array,
            q: impl AsOperand,
            axis: impl Into<Axes>,
            #[default(false)] keepdims: bool,
            #[default("linear")] method: QuantileMethod,
        ) -> Result<Array> {
            Request::quantiles(x, q, $whole, method)?$(.$change())?.along(x, &axis, keepdims)
        }
    )*};
}

quantile_operators! {
    /// The value at rank `q * (n - 1)` among the `n` real elements along `axis`, for `q` from 0 to 1.
    ///
    /// The axes of an array `q` come first in the result. Between two elements, `method` takes the
    /// point on their line, the `lower`, the `higher`, the `nearest` or their `midpoint`. The middle
    /// three keep the dtype. The others give `float64` for integers and bools, and promote with an
    /// array `q` of floats. The result is NaN where there is a NaN, or no element.
    quantile: 1.0;
    /// Like `quantile`, for `q` from 0 to 100.
    percentile: 100.0;
    /// Like `quantile`, over the elements that are not NaN.
    nanquantile: 1.0, skipping_nan;
    /// Like `percentile`, over the elements that are not NaN.
    nanpercentile: 100.0, skipping_nan;
}
