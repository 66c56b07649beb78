//! Functions that are known by samples or by coefficients: ranges, slopes, areas and polynomials.

use ndweave_array::extend::{computed, densified, fractional, resolve_axes, resolve_axis};
use ndweave_array::ops::top::{add, concat, divide, flip, linspace, max, min, multiply};
use ndweave_array::ops::top::{broadcast_to, negative, pow, subtract, sum, zeros};
use ndweave_array::{Array, AsOperand, Axes, Device, Operator, operator, s};
use ndweave_core::{DType, Result, Scalar, Tuple, bail, broadcast_shapes};
use ndweave_scan::api::cumulative_prod;

use crate::arranging::part_along;
use crate::operands::{array_beside, cast, line_shape, require_rank};

pub(crate) const SAMPLED: &[Operator] =
    &[PTP, GRADIENT, TRAPEZOID, POLYVAL, VANDER, LOGSPACE, GEOMSPACE];

/// The greatest element less the least, along `axis` or in all. Integers keep their dtype, and wrap.
#[operator(Dense)]
pub fn ptp(x: &Array, axis: impl Into<Axes>, #[default(false)] keepdims: bool) -> Result<Array> {
    subtract(max(x, axis.clone(), keepdims)?, min(x, axis, keepdims)?)
}

/// The gaps between neighbouring coordinates, in a shape that lies along `axis` of `rank`.
fn gaps(coordinates: &Array, dtype: DType, rank: usize, axis: usize) -> Result<Array> {
    // Large integers, such as times, would lose their differences in a float.
    let exact = if coordinates.dtype().is_integer() { DType::I64 } else { coordinates.dtype() };
    let coordinates = cast(&densified(coordinates)?, exact)?;
    let along = if coordinates.ndim() == 1 { 0 } else { axis + coordinates.ndim() - rank };
    let (later, earlier) =
        (part_along(&coordinates, along, 1..)?, part_along(&coordinates, along, ..-1)?);
    let gaps = cast(&subtract(later, earlier)?, dtype)?;
    if gaps.ndim() == 1 { gaps.reshape(line_shape(rank, axis, gaps.size())) } else { Ok(gaps) }
}

/// Samples along one axis, and their gaps: one number for all, or one for each pair.
struct Curve {
    values: Array,
    gaps: Array,
    axis: usize,
}

impl Curve {
    /// The slopes of the chords that start at the samples `start..stop`, and their gaps.
    fn chords(&self, start: usize, stop: usize) -> Result<(Array, Array)> {
        let part = |x: &Array, shift| part_along(x, self.axis, start + shift..stop + shift);
        let gaps = if self.gaps.ndim() == 0 { self.gaps.alias(true) } else { part(&self.gaps, 0)? };
        Ok((divide(subtract(part(&self.values, 1)?, part(&self.values, 0)?)?, &gaps)?, gaps))
    }

    /// The slope at the first sample, of the line through two samples or the parabola through three.
    fn first_slope(&self, order: usize) -> Result<Array> {
        let (near, gap) = self.chords(0, 1)?;
        if order == 1 {
            return Ok(near);
        }
        let (far, next) = self.chords(1, 2)?;
        add(&near, multiply(subtract(&near, far)?, divide(&gap, add(&gap, next)?)?)?)
    }

    /// The slope at each inner sample, of the parabola through it and its neighbours.
    fn inner_slopes(&self) -> Result<Array> {
        let (values, axis, count) = (&self.values, self.axis, self.values.shape()[self.axis]);
        if self.gaps.ndim() == 0 {
            let rise = subtract(part_along(values, axis, 2..)?, part_along(values, axis, ..-2)?)?;
            return divide(rise, multiply(&self.gaps, 2)?);
        }
        let ((before, left), (after, right)) =
            (self.chords(0, count - 2)?, self.chords(1, count - 1)?);
        divide(add(multiply(before, &right)?, multiply(after, &left)?)?, add(left, right)?)
    }

    fn reversed(&self) -> Result<Curve> {
        let (values, gaps) = (flip(&self.values, self.axis)?, negative(flip(&self.gaps, ..)?)?);
        Ok(Curve { values, gaps, axis: self.axis })
    }
}

/// The slope of `x` at each sample, as one array for each of `axis`, or for every axis.
///
/// Inner samples use central differences, and the ends one-sided ones of `edge_order` 1 or 2.
/// `spacing` is one gap for all axes, or for each a gap or a vector of coordinates. It is 1 by
/// default. Integers give `float64`. In Python, `nw.gradient` gives a single result without a tuple.
#[operator(Dense)]
pub fn gradient(
    x: &Array,
    #[variadic] spacing: &[&Array],
    axis: impl Into<Axes>,
    #[default(1)] edge_order: usize,
) -> Result<Vec<Array>> {
    let (axes, dtype) = (resolve_axes(&axis, x.ndim())?, fractional(x.dtype()));
    let is_shared = spacing.is_empty() || (spacing.len() == 1 && spacing[0].ndim() == 0);
    if !(1..=2).contains(&edge_order) {
        bail!(Value, "got edge_order {edge_order}; it must be 1 or 2");
    } else if !is_shared && spacing.len() != axes.len() {
        bail!(Value, "got {} spacings for {} axes", spacing.len(), axes.len());
    }
    let values = cast(&densified(x)?, computed(dtype))?;
    let slopes = |(at, &axis): (usize, &usize)| {
        let count = x.shape()[axis];
        if count <= edge_order {
            bail!(Value, "axis {axis} has {count} samples; it needs {} or more", edge_order + 1);
        }
        let gaps = match spacing.get(if is_shared { 0 } else { at }) {
            None => array_beside(&values, 1.into())?,
            Some(gap) if gap.ndim() == 0 => cast(gap, values.dtype())?,
            Some(line) if line.shape() == [count] => gaps(line, values.dtype(), x.ndim(), axis)?,
            Some(other) => {
                bail!(
                    Value,
                    "got coordinates of shape {} for {count} samples",
                    Tuple(other.shape())
                )
            }
        };
        let curve = Curve { values: values.alias(true), gaps, axis };
        let (first, last) =
            (curve.first_slope(edge_order)?, curve.reversed()?.first_slope(edge_order)?);
        cast(&concat(&[&first, &curve.inner_slopes()?, &last], axis as i64)?, dtype)
    };
    axes.iter().enumerate().map(slopes).collect()
}

/// The area under the straight lines between the samples `y` along `axis`.
///
/// The samples are `dx` apart, or at the coordinates `x`: a vector, or an array that broadcasts
/// with `y`. Integers give `float64`.
#[operator(Dense)]
pub fn trapezoid(
    y: &Array,
    x: Option<&Array>,
    #[default(1.0)] dx: f64,
    #[default(-1)] axis: i64,
) -> Result<Array> {
    let along = resolve_axis(axis, y.ndim())?;
    let dtype = fractional(x.map_or(y.dtype(), |x| x.dtype().promote(y.dtype())));
    let y = cast(&densified(y)?, computed(dtype))?;
    let heights = add(part_along(&y, along, 1..)?, part_along(&y, along, ..-1)?)?;
    let areas = match x {
        None => multiply(heights, dx)?,
        Some(x) => {
            let from_end = if x.ndim() == 1 { 0 } else { y.ndim() - 1 - along };
            if x.shape().iter().rev().nth(from_end) != Some(&y.shape()[along]) {
                let (x, y) = (Tuple(x.shape()), Tuple(y.shape()));
                bail!(Value, "x has shape {x} and y shape {y}; they must agree along axis {axis}");
            }
            multiply(heights, gaps(x, y.dtype(), y.ndim(), along)?)?
        }
    };
    let from_end = along as i64 - y.ndim() as i64;
    cast(&divide(sum(&areas, from_end, None, false)?, 2)?, dtype)
}

/// The polynomial with the coefficients `p`, from the highest power down, at each element of `x`.
#[operator(Dense)]
pub fn polyval(p: &Array, x: impl AsOperand) -> Result<Array> {
    require_rank(p, 1)?;
    let (p, x) = (densified(p)?, array_beside(p, x)?);
    let shape = broadcast_shapes(&p.shape()[1..], x.shape())?;
    let zero = zeros(&shape[..], p.dtype().promote(x.dtype()), x.device())?;
    if zero.size() == 0 {
        return Ok(zero);
    }
    (0..p.shape()[0]).try_fold(zero, |value, at| add(multiply(value, &x)?, p.slice(s![at])?))
}

/// The matrix whose columns are the first `N` powers of a vector, from the highest down to 0, or with
/// `increasing` from 0 up. By default it is square. The dtype is that of `x` promoted with `int64`.
#[operator(Dense)]
#[allow(non_snake_case)]
pub fn vander(
    x: &Array,
    N: impl Into<Option<usize>>,
    #[default(false)] increasing: bool,
) -> Result<Array> {
    let &[rows] = x.shape() else {
        bail!(Value, "got shape {}; the array must be a vector", Tuple(x.shape()));
    };
    let (columns, mut dtype) = (N.unwrap_or(rows), x.dtype().promote(DType::I64));
    if !x.device().supports(dtype) {
        dtype = x.dtype().promote(DType::F32);
    }
    if rows == 0 || columns == 0 {
        return zeros([rows, columns], dtype, x.device());
    }
    let factors = broadcast_to(&cast(&x.reshape([rows, 1])?, dtype)?, [rows, columns - 1])?;
    let powers = cumulative_prod(&factors, 1, dtype, true)?;
    if increasing { Ok(powers) } else { flip(&powers, 1)?.copy() }
}

/// `base` to the powers that `linspace` gives from `start` to `stop`, `float64` by default.
#[operator(Dense)]
pub fn logspace(
    start: impl Into<Scalar>,
    stop: impl Into<Scalar>,
    #[default(50)] num: usize,
    #[default(true)] endpoint: bool,
    #[default(10.0)] base: f64,
    dtype: impl Into<Option<DType>>,
    device: impl Into<Option<Device>>,
) -> Result<Array> {
    let device = Device::or_default(device)?;
    let is_complex = [start, stop].iter().any(|end| end.default_dtype().is_complex());
    let least = if is_complex { DType::Complex64 } else { DType::F32 };
    let exponents =
        linspace(start, stop, num, least.promote(device.widest_float()), device, endpoint)?;
    cast(&pow(base, exponents)?, dtype.unwrap_or(least.promote(DType::F64)))
}

/// `num` numbers from `start` to `stop` of which each is the same multiple of the one before.
///
/// `stop` is left out unless `endpoint`. Neither end may be zero, and their signs may differ only
/// if one of them or the dtype is complex. That is `float64` or `complex128` by default.
#[operator(Dense)]
pub fn geomspace(
    start: impl Into<Scalar>,
    stop: impl Into<Scalar>,
    #[default(50)] num: usize,
    #[default(true)] endpoint: bool,
    dtype: impl Into<Option<DType>>,
    device: impl Into<Option<Device>>,
) -> Result<Array> {
    let device = Device::or_default(device)?;
    let is_complex = [start, stop].iter().any(|end| end.default_dtype().is_complex())
        || dtype.is_some_and(DType::is_complex);
    let (first, last) = (start.to_complex(), stop.to_complex());
    if start.is_zero() || stop.is_zero() || (!is_complex && (first.re < 0.0) != (last.re < 0.0)) {
        bail!(Value, "got the ends {start} and {stop}; the numbers cannot reach or cross zero");
    }
    // Seen from the direction of the start, the angle to the stop is the shorter one.
    let (direction, high, least) = if is_complex {
        let direction = first / first.norm();
        (direction.into(), (last / direction).log10().into(), DType::Complex64)
    } else {
        (Scalar::from(first.re.signum()), Scalar::from(last.re.abs().log10()), DType::F32)
    };
    let wide = least.promote(device.widest_float());
    let sizes = logspace(first.norm().log10(), high, num, endpoint, 10.0, wide, device)?;
    let points = multiply(sizes, direction)?;
    if num > 0 {
        points.set(s![0], start)?;
    }
    if num > 1 && endpoint {
        points.set(s![-1], stop)?;
    }
    cast(&points, dtype.unwrap_or(wide))
}
