//! Images and points under homogeneous matrices, as in `skimage.transform`.

use ndweave_array::extend::{common_device, resolve_axes};
use ndweave_array::ops::top::{
    add, broadcast_to, concat, divide, expand_dims, matrix_transpose, multiply, ones, zeros_like,
};
use ndweave_array::{Array, Axes, Index, Operator, Shape, operator, s};
use ndweave_core::{DType, Result, Tuple, bail, broadcast_shapes, element_count};
use ndweave_signal::interpolation::{Interpolant, Places, on_plane};

use super::conventions::{Conversion, Padding, clipped, converted, require_real, working};
use super::coordinates::{Spline, as_grids};
use crate::pixels::cast;

pub(super) const OPERATORS: &[Operator] = &[WARP, MATRIX_TRANSFORM];

/// Checks for matrices that act on `rank` coordinates, and gives the shape of their batch.
fn matrix_batch(matrix: &Array, rank: usize) -> Result<&[usize]> {
    require_real(matrix)?;
    match *matrix.shape() {
        [ref batch @ .., rows, columns]
            if columns == rank + 1 && (rank..=columns).contains(&rows) =>
        {
            Ok(batch)
        }
        _ => {
            let (shape, wide) = (Tuple(matrix.shape()), rank + 1);
            bail!(
                Value,
                "got a matrix of shape {shape}; it must end in ({wide}, {wide}) or ({rank}, {wide})"
            )
        }
    }
}

/// `x` with all the axes of `batch` before its last `rank`, unless it has only one item.
fn spread(x: &Array, batch: &[usize], rank: usize) -> Result<Array> {
    let (own, item) = x.shape().split_at(x.ndim() - rank);
    if element_count(own)? == 1 {
        Ok(x.alias(true))
    } else {
        broadcast_to(x, [batch, item].concat())
    }
}

/// Matrices that give places `margin` further along each axis.
fn shifted(matrices: &Array, margin: usize) -> Result<Array> {
    let (upper, mut last) = (matrices.slice(s![.., ..2])?, matrices.slice(s![.., 2..])?);
    if last.shape()[1] == 0 {
        let linear = zeros_like(&upper.slice(s![.., ..1, ..2])?, None, None)?;
        last = concat(&[&linear, &ones([last.shape()[0], 1, 1], last.dtype(), last.device())?], 2)?;
    }
    concat(&[&add(upper, multiply(&last, margin)?)?, &last], 1)
}

/// An image whose pixel at each `(column, row)` comes from where `inverse_map` takes that point.
///
/// `inverse_map` is a 3 × 3 perspective matrix or a 2 × 3 affine one. `axes` are the rows and the
/// columns. Leading axes of the matrices broadcast with the image's axes before those. The result
/// has `output_shape`, or the image's own. Order 3 is the Catmull-Rom spline. The rest is as in
/// `resize`, and each image of a batch is clipped to its own range.
///
/// In Python, scikit-image's `map_args` comes before `output_shape`, and has no effect.
#[operator(Dense)]
pub fn warp(
    image: &Array,
    inverse_map: &Array,
    output_shape: Option<Shape>,
    order: impl Into<Option<Interpolant>>,
    #[default("constant")] mode: Padding,
    #[default(0.0)] cval: f64,
    #[default(true)] clip: bool,
    #[default(false)] preserve_range: bool,
    #[default(vec![0, 1])] axes: impl Into<Axes>,
    dtype: impl Into<Option<DType>>,
) -> Result<Array> {
    let wide = common_device(&[image, inverse_map])?.widest_float();
    let (first, second) = match resolve_axes(&axes, image.ndim())?[..] {
        [first, second] if first < second => (first, second),
        _ => bail!(Value, "there must be two axes, with the rows before the columns"),
    };
    let batch = broadcast_shapes(&image.shape()[..first], matrix_batch(inverse_map, 2)?)?;
    let matrices = spread(&cast(inverse_map, wide)?, &batch, 2)?;
    let (count, form) = matrices.shape().split_at(matrices.ndim() - 2);
    let matrices = matrices.reshape([element_count(count)?, form[0], 3])?;
    let order =
        order.map(|order| if order == Interpolant::Order(3) { Interpolant::Spline } else { order });
    let Conversion { method, basis, image, inexact, dtype } =
        Conversion::new(image, order, preserve_range, dtype)?;
    let values = on_plane([first, second], image.ndim(), |moved| {
        let rank = image.ndim() - first;
        let image = spread(&moved(&cast(&image, inexact)?)?, &batch, rank)?;
        let (plane, channels) = image.shape()[image.ndim() - rank..].split_at(2);
        let to = output_shape.map_or(Ok(plane.to_vec()), |shape| shape.to_vec())?;
        if to.len() < 2 || (to.len() > 2 && to[2..] != *channels) {
            bail!(Value, "got an output shape of {}; it must be rows and columns", Tuple(&to));
        }
        let grids = as_grids(&image, image.ndim() - rank, 2)?.eval()?;
        let spline = Spline { order: method, mode: mode.border(), cval, prefilter: true };
        let mut values = spline.apply(&grids, &|sampler, grids, margin| {
            let matrices = if margin > 0 { &shifted(&matrices, margin)? } else { &matrices };
            sampler.sample(grids, Places::Mapped(matrices, &to[..2]))
        })?;
        if clip && basis.taps > 1 {
            values = clipped(&values, &grids, (mode == Padding::Constant).then_some(cval))?;
        }
        values.reshape([&batch[..], &to[..2], channels].concat())
    })?;
    converted(&values, dtype)
}

/// The points to which a homogeneous `matrix` takes `coords`, which has a point in each row.
///
/// An affine matrix may lack its last row. Leading axes of both broadcast.
#[operator(Dense)]
pub fn matrix_transform(coords: &Array, matrix: &Array) -> Result<Array> {
    require_real(coords)?;
    let Some(&rank) = coords.shape().last() else {
        bail!(Value, "got coordinates of rank 0; they need an axis");
    };
    matrix_batch(matrix, rank)?;
    let dtype = working(coords).promote(working(matrix));
    let columns = matrix_transpose(&cast(matrix, dtype)?)?;
    let mut points = cast(coords, dtype)?;
    if points.ndim() == 1 {
        points = expand_dims(&points, 0)?;
    }
    let turned = points.matmul(&columns.slice(s![Index::Ellipsis, ..rank, ..])?)?;
    let moved = add(turned, columns.slice(s![Index::Ellipsis, rank.., ..])?)?;
    if moved.shape().last() == Some(&rank) {
        return Ok(moved);
    }
    divide(moved.slice(s![Index::Ellipsis, ..rank])?, moved.slice(s![Index::Ellipsis, rank..])?)
}
