//! Interpolation along one or two axes of an array.

use ndweave_array::extend::{computed, densified, resolve_axes, resolve_axis};
use ndweave_array::ops::top::{abs, add, astype, broadcast_to, divide, less_equal, minimum};
use ndweave_array::ops::top::{multiply, round, stack, subtract, r#where};
use ndweave_array::{Array, Axes, Operator, operator};
use ndweave_core::{DType, Result, Tuple, bail, broadcast_shapes, element_count};

use super::method::{Basis, Interpolant};
use super::sampler::{Places, Sampler, by_parts, on_plane};
use crate::border::Border;

pub(crate) const OPERATORS: &[Operator] = &[INTERP1, INTERP2];

/// The most of a step that is put down to rounding.
const MOST_SLACK: f64 = 1.0 / 128.0;

/// The dtype of values that are computed from `x`.
fn inexact(x: &Array) -> DType {
    if x.dtype().inexact() == x.dtype() { x.dtype() } else { x.device().widest_float() }
}

/// Positions as counts of steps from the start. One within rounding of a sample is on it.
fn in_steps(positions: &Array, start: f64, step: f64) -> Result<Array> {
    if !(start.is_finite() && step.is_finite() && step != 0.0) {
        bail!(
            Value,
            "got a start of {start} and a step of {step}; both must be finite, and the step not 0"
        );
    }
    let positions = astype(&densified(positions)?, computed(inexact(positions)), false, None)?;
    let steps = divide(subtract(&positions, start)?, step)?;
    // Multiples of a power of two are not rounded. The sampler refuses complex places.
    let is_exact = step.to_bits() << 12 == 0 && start % step == 0.0;
    if is_exact || steps.dtype().is_complex() {
        return Ok(steps);
    }
    let epsilon = if steps.dtype() == DType::F32 { f32::EPSILON.into() } else { f64::EPSILON };
    let slack = multiply(add(abs(&positions)?, start.abs())?, 4.0 * epsilon / step.abs())?;
    let nearest = round(&steps)?;
    let is_near = less_equal(abs(subtract(&steps, &nearest)?)?, minimum(slack, MOST_SLACK)?)?;
    r#where(&is_near, &nearest, &steps)
}

/// Positions with the rank of `x`. Those of no higher rank than `axes` lie along these.
fn aligned(positions: &Array, x: &Array, axes: &[usize]) -> Result<Array> {
    if positions.ndim() == x.ndim() {
        return Ok(positions.alias(true));
    } else if positions.ndim() > axes.len() {
        let (own, other, most) = (Tuple(positions.shape()), Tuple(x.shape()), axes.len());
        bail!(
            Value,
            "got positions of shape {own} for shape {other}; their rank must be the same, or at most {most}"
        );
    }
    let (mut shape, mut axes) = (vec![1; x.ndim()], axes.to_vec());
    axes.sort_unstable();
    axes.iter().rev().zip(positions.shape().iter().rev()).for_each(|(&at, &len)| shape[at] = len);
    positions.reshape(shape)
}

/// Interpolates along consecutive axes from `first`, with positions of one shape for each.
fn along(x: &Array, first: usize, at: &[&Array], method: Interpolant, fill: f64) -> Result<Array> {
    if matches!(method, Interpolant::Order(2..)) {
        bail!(Value, "the method must be a name, 0 or 1; `map_coordinates` has B-splines");
    }
    let basis = Basis::of(method)?;
    let (inner, own) = (first..first + at.len(), at[0].shape());
    let mut shape = x.shape().to_vec();
    shape[inner.clone()].copy_from_slice(&own[inner.clone()]);
    let shape = broadcast_shapes(&shape, own)?.to_vec();
    // Gives an operand all of the result's axes before those, or none, and likewise after them.
    let grouped = |array: &Array, has_channels: bool| {
        let mut full = array.shape().to_vec();
        for (side, is_forced) in [(0..first, false), (inner.end..x.ndim(), has_channels)] {
            if is_forced || full[side.clone()].iter().any(|&len| len != 1) {
                full[side.clone()].copy_from_slice(&shape[side]);
            }
        }
        let (before, after) = (element_count(&full[..first])?, element_count(&full[inner.end..])?);
        broadcast_to(array, &full[..])?
            .reshape([&[before], &full[inner.clone()], &[after]].concat())
    };
    let places = at.iter().map(|axis| grouped(axis, false)).collect::<Result<Vec<_>>>()?;
    let (batch, lanes) = (places[0].shape()[0], places[0].shape()[at.len() + 1]);
    let places = stack(&places.iter().collect::<Vec<_>>(), 0)?;
    let places = places.reshape([at.len(), batch, element_count(&own[inner.clone()])?, lanes])?;
    let values = by_parts(&densified(x)?, fill, &|x, fill| {
        let grids = grouped(&astype(x, computed(inexact(x)), false, None)?, true)?;
        let sampler = Sampler { basis, mode: Border::Constant, ends: Border::Nearest, fill };
        sampler.sample(&grids, Places::Listed(&places))
    })?;
    astype(&values.reshape(shape)?, inexact(x), false, None)
}

/// The values of `x` at `positions` along `axis`, whose samples lie at `start + step * i`.
///
/// `positions` is a vector, or has the rank of `x` and broadcasts with it along the other axes.
/// `method` is `"nearest"`, `"lower"`, `"linear"`, `"cosine"`, `"cubic"` or `"spline"` (Catmull-Rom).
/// The last two repeat the samples at the ends. A position that is NaN or off the grid gives
/// `fill_value`. Integers give `float64`.
#[operator(Dense)]
pub fn interp1(
    x: &Array,
    positions: &Array,
    #[default("linear")] method: Interpolant,
    #[default(-1)] axis: i64,
    #[default(0.0)] start: f64,
    #[default(1.0)] step: f64,
    #[default(0.0)] fill_value: f64,
) -> Result<Array> {
    let axis = resolve_axis(axis, x.ndim())?;
    let positions = aligned(&in_steps(positions, start, step)?, x, &[axis])?;
    along(x, axis, &[&positions], method, fill_value)
}

/// The values of `x` at points whose positions along two `axes` are `rows` and `columns`.
///
/// Those broadcast together, to a matrix or to the rank of `x`. The axes are by default the last
/// two, and each has a start and a step. The rest is as in `interp1`.
#[operator(Dense)]
#[expect(clippy::too_many_arguments, reason = "each axis has its own grid")]
pub fn interp2(
    x: &Array,
    rows: &Array,
    columns: &Array,
    #[default("linear")] method: Interpolant,
    #[default(vec![-2, -1])] axes: impl Into<Axes>,
    #[default(0.0)] row_start: f64,
    #[default(1.0)] row_step: f64,
    #[default(0.0)] column_start: f64,
    #[default(1.0)] column_step: f64,
    #[default(0.0)] fill_value: f64,
) -> Result<Array> {
    let &[first, second] = &resolve_axes(&axes, x.ndim())?[..] else {
        bail!(Value, "there must be two axes");
    };
    let rows = aligned(&in_steps(rows, row_start, row_step)?, x, &[first, second])?;
    let columns = aligned(&in_steps(columns, column_start, column_step)?, x, &[first, second])?;
    let shape = broadcast_shapes(rows.shape(), columns.shape())?;
    on_plane([first, second], x.ndim(), |moved| {
        let spread = |positions| moved(&broadcast_to(positions, &shape[..])?);
        let (rows, columns) = (spread(&rows)?, spread(&columns)?);
        let at = if first < second { [&rows, &columns] } else { [&columns, &rows] };
        along(&moved(x)?, first.min(second), &at, method, fill_value)
    })
}
