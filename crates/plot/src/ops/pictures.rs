//! Plots of whole matrices.

use std::sync::Arc;

use ndweave_array::extend::densified;
use ndweave_array::ops::top::{imag, real};
use ndweave_array::{Array, Device, Operator, SType, operator, s};
use ndweave_core::{Category, DType, Result, Tuple, bail};

use super::bars::hist;
use super::check_limits;
use super::series::{line, scatter};
use crate::cells::Cells;
use crate::color::ColorMap;
use crate::fetch::{magnitudes, reals};
use crate::figure::{Figure, Marker, Marks, Picture, Points, Shading};
use crate::pattern::densities;
use crate::ticks::{Scale, Span};

pub const OPERATORS: &[Operator] = &[PICTURE, SPY, IMSHOW, SURFACE];

/// The most lines of a surface's mesh along an axis.
const MESH: usize = 81;

/// The plot that suits an array.
///
/// That is `spy` for a sparse one, `line` for a vector or a column, `scatter` in the plane for a complex vector,
/// `imshow` for a matrix or an image with channels, and `hist` for any other.
#[operator(Dense)]
pub fn picture(x: &Array, title: Option<&str>) -> Result<Figure> {
    let is_complex = x.dtype().is_complex();
    match x.shape() {
        _ if x.stype() != SType::Dense => spy(x, None, title),
        [] | [_] if is_complex => {
            let (x, y) = (real(x)?, imag(x)?);
            scatter(&x, Some(&y), None, None, None, Marker::Circle, None, None, None, title)
        }
        [] | [_] | [_, 1] if !is_complex => line(x, None, None, None, None, None, 1.5, title),
        [_, _] | [_, _, 1] => imshow(x, None, None, None, true, title),
        [_, _, 3 | 4] if !is_complex => imshow(x, None, None, None, true, title),
        _ => hist(&magnitudes(x)?, 50, None, None, None, None, title),
    }
}

/// A picture of where an array differs from zero. A sparse array stays sparse.
///
/// Where a pixel covers many elements, its shade is the logarithm of their density: from light to
/// dark blue, or along `colormap`. No element is too lone to show. A vector is one row, and the axes
/// after the first count as one.
#[operator(Dense)]
pub fn spy(
    x: &Array,
    colormap: impl Into<Option<ColorMap>>,
    title: Option<&str>,
) -> Result<Figure> {
    Ok(Figure::of(Marks::Picture(Picture::Pattern(densities(x)?, colormap)), title))
}

/// Shows a matrix in the colours of a map, or an image of shape `(height, width, 3 or 4)`.
///
/// The map, by default viridis, runs from `vmin` to `vmax`, by default over the finite values shown.
/// NaN is grey, and complex numbers show their absolute value. Channels run from 0 to 255 in `uint8`,
/// to 65535 in `uint16`, and otherwise to 1 or over their values if those lie outside. Where a pixel
/// covers many elements it shows their mean. A sparse matrix stays sparse.
#[operator(Dense)]
pub fn imshow(
    x: &Array,
    colormap: impl Into<Option<ColorMap>>,
    vmin: impl Into<Option<f64>>,
    vmax: impl Into<Option<f64>>,
    #[default(true)] colorbar: bool,
    title: Option<&str>,
) -> Result<Figure> {
    let limits = check_limits([vmin, vmax])?;
    let x = x.to_device(Device::CPU)?;
    let picture = match *x.shape() {
        [rows, columns] | [rows, columns, 1] => {
            let matrix = if x.ndim() == 2 { x } else { x.reshape([rows, columns])? };
            let cells = Cells::means(&magnitudes(&matrix)?)?;
            let map = colormap.unwrap_or(ColorMap::Viridis);
            let shading = Shading::new(map, &cells.values, limits, colorbar);
            Picture::Values(cells, shading)
        }
        [_, _, count @ (3 | 4)] => {
            let channel = |at: usize| Cells::means(&magnitudes(&x.slice(s![.., .., at])?)?);
            let channels = (0..count).map(channel).collect::<Result<Vec<_>>>()?;
            let usual = match x.dtype() {
                DType::U16 => 65535.0,
                dtype if dtype.category() == Category::Integer => 255.0,
                _ => 1.0,
            };
            let spans = channels.iter().map(|cells| Span::of(&cells.values));
            let span = spans.fold(Span(0.0, usual), Span::with);
            Picture::Channels(channels, Scale::fitted(span, limits, false, 0.0))
        }
        _ => bail!(
            Value,
            "got shape {}; an image is (height, width) or (height, width, 1, 3 or 4)",
            Tuple(x.shape())
        ),
    };
    Ok(Figure::of(Marks::Picture(picture), title))
}

/// A surface with the heights in the matrix `z`, coloured by height. NaN and infinity leave holes.
///
/// `x` has a position for each column and `y` for each row, or either has the shape of `z`. They
/// count from 0 by default. Of more than 81 rows or columns, 81 evenly spaced ones are drawn.
#[operator(Dense)]
pub fn surface(
    z: &Array,
    x: Option<&Array>,
    y: Option<&Array>,
    colormap: impl Into<Option<ColorMap>>,
    #[default(true)] colorbar: bool,
    title: Option<&str>,
) -> Result<Figure> {
    let &[rows @ (2..), columns @ (2..)] = z.shape() else {
        bail!(Value, "got shape {}; a surface needs a matrix of 2 x 2 or more", Tuple(z.shape()));
    };
    let kept = [rows, columns].map(|extent| {
        let last = extent.min(MESH) as u128 - 1;
        (0..=last).map(|at| (at * (extent as u128 - 1) / last) as i64).collect::<Vec<_>>()
    });
    let thinned = |x: &Array, axis: usize, kept: &[i64]| {
        let places = Array::from_slice(kept, kept.len())?.to_device(Device::CPU)?;
        x.to_device(Device::CPU)?.take(&places, axis)
    };
    let mesh = |x: &Array| densified(&thinned(&thinned(x, 0, &kept[0])?, 1, &kept[1])?);
    let (width, count) = (kept[1].len(), kept[0].len() * kept[1].len());
    let positions = |name: &str, given: Option<&Array>, axis: usize| -> Result<Vec<f64>> {
        let along = match given {
            None => kept[axis].iter().map(|&at| at as f64).collect(),
            Some(given) if given.shape() == z.shape() => return reals(&mesh(given)?),
            Some(given) if given.shape() == [z.shape()[axis]] => {
                reals(&thinned(given, 0, &kept[axis])?)?
            }
            Some(given) => bail!(
                Value,
                "{name} has shape {}; it needs ({},) or {}",
                Tuple(given.shape()),
                z.shape()[axis],
                Tuple(z.shape())
            ),
        };
        Ok((0..count).map(|at| along[[at / width, at % width][axis]]).collect())
    };
    let heights = reals(&magnitudes(&mesh(z)?)?)?;
    let shading =
        Shading::new(colormap.unwrap_or(ColorMap::Viridis), &heights, [None; 2], colorbar);
    let points = [positions("x", x, 1)?, positions("y", y, 0)?, heights].map(Arc::new);
    Ok(Figure::of(Marks::Surface(Points(points.into()), width, shading), title))
}
