//! The interpolations of `scipy.ndimage`.

use ndweave_array::extend::{common_device, densified, resolve_axes};
use ndweave_array::ops::top::add;
use ndweave_array::{Array, AsOperand, Axes, Operator, Shape, operator};
use ndweave_core::{DType, Result, Tuple, bail, element_count};
use ndweave_signal::border::Border;
use ndweave_signal::interpolation::{Basis, Interpolant, Places, Sampler, by_parts, on_plane};

use super::conventions::{converted, floats, numbers, per_axis, require_real, working};
use super::splines::{coefficients, ends};
use crate::pixels::cast;

pub(super) const OPERATORS: &[Operator] = &[MAP_COORDINATES, AFFINE_TRANSFORM, ROTATE];

/// The arguments that all of these share.
pub(super) struct Spline {
    pub order: Interpolant,
    pub mode: Border,
    pub cval: f64,
    pub prefilter: bool,
}

impl Spline {
    /// Interpolates grids of shape `(batch, ..., channels)`, as floats. `sample` also gets the
    /// number of points that lie before the origin on each axis.
    pub fn apply(
        &self,
        grids: &Array,
        sample: &dyn Fn(Sampler, &Array, usize) -> Result<Array>,
    ) -> Result<Array> {
        let (basis, mode) = (Basis::of(self.order)?, self.mode);
        let axes: Vec<usize> = (1..grids.ndim() - 1).collect();
        by_parts(&cast(grids, working(grids))?, self.cval, &|grids, fill| {
            let (grids, margin) = match self.prefilter {
                true => coefficients(grids, &axes, self.order, mode, fill)?,
                false => (grids.alias(true), 0),
            };
            sample(Sampler { basis, mode, ends: ends(mode), fill }, &grids, margin)
        })
    }

    /// Fills a new grid from the places `matrix @ index + offset`.
    fn map(&self, grids: &Array, matrix: &[f64], offset: &[f64], to: &[usize]) -> Result<Array> {
        let (rank, device) = (to.len(), grids.device());
        self.apply(grids, &|sampler, grids, margin| {
            let row = |at: usize| {
                let factors = matrix[at * rank..][..rank].iter().rev().copied();
                factors.chain([offset[at] + margin as f64])
            };
            let rows: Vec<f64> = (0..rank).rev().flat_map(row).collect();
            let rows = floats(&rows, &[1, rank, rank + 1], device.widest_float(), device)?;
            sampler.sample(grids, Places::Mapped(&rows, to))
        })
    }
}

/// `x` with `rank` axes from `first`, between one axis for those before and one for those after.
pub(super) fn as_grids(x: &Array, first: usize, rank: usize) -> Result<Array> {
    let (before, rest) = x.shape().split_at(first);
    let (own, after) = rest.split_at(rank);
    densified(x)?.reshape([&[element_count(before)?], own, &[element_count(after)?]].concat())
}

/// The values of `input` at `coordinates`, which has a row for each of the last axes of `input`.
///
/// Any axes before those are a batch. `order` is that of a B-spline, from 0 to 5, or a method of
/// `signal.interp1`. Without `prefilter`, a spline above order 1 takes the values as its
/// coefficients, and so smooths them. The result has the dtype `output`, or that of `input`.
#[operator(Dense)]
pub fn map_coordinates(
    input: &Array,
    coordinates: &Array,
    output: impl Into<Option<DType>>,
    #[default(3)] order: Interpolant,
    #[default("constant")] mode: Border,
    #[default(0.0)] cval: f64,
    #[default(true)] prefilter: bool,
) -> Result<Array> {
    let device = common_device(&[input, coordinates])?;
    require_real(coordinates)?;
    let Some((&rank, points)) =
        coordinates.shape().split_first().filter(|(rank, _)| **rank <= input.ndim())
    else {
        let (own, other) = (Tuple(coordinates.shape()), Tuple(input.shape()));
        bail!(Value, "got coordinates of shape {own} for shape {other}; each row needs an axis");
    };
    let places = densified(coordinates)?.reshape([rank, 1, element_count(points)?, 1])?;
    let (places, first) = (cast(&places, device.widest_float())?, input.ndim() - rank);
    let spline = Spline { order, mode, cval, prefilter };
    let values = spline.apply(&as_grids(input, first, rank)?, &|sampler, grids, margin| {
        let moved = if margin > 0 { &add(&places, margin)? } else { &places };
        sampler.sample(grids, Places::Listed(moved))
    })?;
    converted(
        &values.reshape([&input.shape()[..first], points].concat())?,
        output.unwrap_or(input.dtype()),
    )
}

/// An array whose element at each `index` is the value of `input` at `matrix @ index + offset`.
///
/// `matrix` is square, or a vector for a diagonal, or has the offset as a further column, with or
/// without a last row of `0 ... 0 1`. A matrix for fewer axes than `input` has is an error; `warp`
/// takes batches. The rest is as in `map_coordinates`.
#[operator(Dense)]
pub fn affine_transform(
    input: &Array,
    matrix: &Array,
    #[default(0.0)] offset: impl AsOperand,
    output_shape: Option<Shape>,
    output: impl Into<Option<DType>>,
    #[default(3)] order: Interpolant,
    #[default("constant")] mode: Border,
    #[default(0.0)] cval: f64,
    #[default(true)] prefilter: bool,
) -> Result<Array> {
    let (rank, own) = (input.ndim(), Tuple(input.shape()));
    let shape = output_shape.map_or(Ok(input.shape().to_vec()), |shape| shape.to_vec())?;
    if shape.len() != rank {
        bail!(
            Value,
            "got an output shape of {} for shape {own}; the ranks must be equal",
            Tuple(&shape)
        );
    }
    let mut offset = per_axis("offset", offset, rank)?;
    let square: Vec<f64> = match *matrix.shape() {
        [len] if len == rank => {
            let diagonal = numbers(matrix)?;
            let entry = |at| if at % (rank + 1) == 0 { diagonal[at / rank] } else { 0.0 };
            (0..rank * rank).map(entry).collect()
        }
        [rows, columns] if rows == rank && columns == rank => numbers(matrix)?,
        [rows, columns] if columns == rank + 1 && (rank..=columns).contains(&rows) => {
            let all = numbers(matrix)?;
            let (rows, last) = all.split_at(rank * columns);
            if last.iter().enumerate().any(|(at, &x)| x != f64::from(at == rank)) {
                bail!(Value, "got a last row of {last:?}; it must be zeros and then 1");
            }
            offset = rows.chunks(columns).map(|row| row[rank]).collect();
            rows.chunks(columns).flat_map(|row| &row[..rank]).copied().collect()
        }
        _ => {
            let (shape, wide) = (Tuple(matrix.shape()), rank + 1);
            bail!(
                Value,
                "got a matrix of shape {shape} for shape {own}; it must be ({rank},), ({rank}, {rank}), ({rank}, {wide}) or ({wide}, {wide})"
            )
        }
    };
    let spline = Spline { order, mode, cval, prefilter };
    let values = spline.map(&as_grids(input, 0, rank)?, &square, &offset, &shape)?;
    converted(&values.reshape(shape)?, output.unwrap_or(input.dtype()))
}

/// The sine and cosine of degrees, which are exact at quarter turns.
fn sin_cos(degrees: f64) -> (f64, f64) {
    let rest = degrees % 360.0;
    let quarters = (rest / 90.0).round();
    let near = (rest - 90.0 * quarters).to_radians().sin_cos();
    (0..quarters.rem_euclid(4.0) as u8).fold(near, |(sin, cos), _| (cos, -sin))
}

/// `input` turned anticlockwise by `angle` degrees about its centre, in the plane of two `axes`.
///
/// With `reshape` the plane grows to hold all of it. The rest is as in `map_coordinates`.
#[operator(Dense)]
pub fn rotate(
    input: &Array,
    angle: f64,
    #[default(vec![1, 0])] axes: impl Into<Axes>,
    #[default(true)] reshape: bool,
    output: impl Into<Option<DType>>,
    #[default(3)] order: Interpolant,
    #[default("constant")] mode: Border,
    #[default(0.0)] cval: f64,
    #[default(true)] prefilter: bool,
) -> Result<Array> {
    let &[one, other] = &resolve_axes(&axes, input.ndim())?[..] else {
        bail!(Value, "there must be two axes");
    };
    if !angle.is_finite() {
        bail!(Value, "got an angle of {angle}; it must be finite");
    }
    let (first, (sin, cos)) = (one.min(other), sin_cos(angle));
    let values = on_plane([one, other], input.ndim(), |moved| {
        let input = moved(&densified(input)?)?;
        let mut shape = input.shape().to_vec();
        let own = [shape[first] as f64, shape[first + 1] as f64];
        for at in (0..2).filter(|_| reshape) {
            shape[first + at] = (cos.abs() * own[at] + sin.abs() * own[1 - at] + 0.5) as usize;
        }
        let (to, middle) = (&shape[first..first + 2], |len: f64| (len - 1.0) / 2.0);
        let (y, x) = (middle(to[0] as f64), middle(to[1] as f64));
        let offset = [middle(own[0]) - (cos * y + sin * x), middle(own[1]) - (cos * x - sin * y)];
        let spline = Spline { order, mode, cval, prefilter };
        spline
            .map(&as_grids(&input, first, 2)?, &[cos, sin, -sin, cos], &offset, to)?
            .reshape(&shape[..])
    })?;
    converted(&values, output.unwrap_or(input.dtype()))
}
