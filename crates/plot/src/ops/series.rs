//! Plots of points.
#![expect(clippy::too_many_arguments, reason = "other languages give these by name")]

use std::sync::Arc;

use ndweave_array::{Array, Device, Operator, operator, s};
use ndweave_core::{Result, Tuple, bail};

use super::check_parts;
use crate::color::{self, ColorMap};
use crate::fetch::reals;
use crate::figure::{Figure, Layer, Marker, Marks, Points, Series, Shading};
use crate::ticks::Span;

pub const OPERATORS: &[Operator] = &[LINE, SCATTER, QUIVER];

/// The most arrows that are drawn.
const MOST_ARROWS: usize = 2500;

/// The columns of a matrix, or a vector as one.
fn columns(x: &Array) -> Result<Vec<Arc<Vec<f64>>>> {
    match *x.shape() {
        [] | [_] => Ok(vec![Arc::new(reals(x)?)]),
        [_, count @ (1..)] => {
            check_parts(count)?;
            let x = x.to_device(Device::CPU)?;
            (0..count).map(|at| Ok(Arc::new(reals(&x.slice(s![.., at])?)?))).collect()
        }
        _ => bail!(
            Value,
            "got shape {}; give a vector, or a column for each series",
            Tuple(x.shape())
        ),
    }
}

/// The points of each series.
fn all_points(x: &Array, y: Option<&Array>, z: Option<&Array>) -> Result<Vec<Points>> {
    if y.is_none() && z.is_some() {
        bail!(Value, "got z without y");
    }
    let given: Vec<_> = [Some(x), y, z].into_iter().flatten().collect();
    let mut axes = given.iter().map(|axis| columns(axis)).collect::<Result<Vec<_>>>()?;
    let (length, count) = (axes[0][0].len(), axes.iter().map(Vec::len).max().unwrap_or(1));
    if axes.iter().any(|axis| axis[0].len() != length || ![1, count].contains(&axis.len())) {
        let shapes: Vec<_> = given.iter().map(|axis| Tuple(axis.shape()).to_string()).collect();
        bail!(Value, "the coordinates' shapes differ: {}", shapes.join(" and "));
    } else if y.is_none() {
        axes.insert(0, vec![Arc::new((0..length).map(|at| at as f64).collect())]);
    }
    let of = |at: usize| Points(axes.iter().map(|axis| axis[at % axis.len()].clone()).collect());
    Ok((0..count).map(of).collect())
}

fn figure(
    all: Vec<Points>,
    labels: Option<Vec<String>>,
    color: Option<&str>,
    title: Option<&str>,
    series: impl Fn(Points) -> Series,
) -> Result<Figure> {
    if let Some(labels) = labels.as_ref().filter(|labels| labels.len() != all.len()) {
        bail!(Value, "got {} labels for {} series", labels.len(), all.len());
    }
    let (color, mut labels) = (color::parse(color)?, labels.into_iter().flatten());
    let layer =
        |points| Layer { marks: Marks::Series(series(points)), color, label: labels.next() };
    Ok(Figure::new(all.into_iter().map(layer).collect(), title))
}

fn pen(name: &str, size: f64) -> Result<f32> {
    if !(0.1..=64.0).contains(&size) {
        bail!(Value, "got {name} {size}; it must be from 0.1 to 64");
    }
    Ok(size as f32)
}

/// Lines through points: `x` against its positions, `y` against `x`, or with `z` in three dimensions.
///
/// A matrix has a column for each series, and `labels` names those in a legend. NaN and infinity
/// leave gaps. `color` is a name such as `red`, `#rrggbb` or `#rrggbbaa`.
#[operator(Dense)]
pub fn line(
    x: &Array,
    y: Option<&Array>,
    z: Option<&Array>,
    labels: Option<Vec<String>>,
    color: Option<&str>,
    marker: impl Into<Option<Marker>>,
    #[default(1.5)] linewidth: f64,
    title: Option<&str>,
) -> Result<Figure> {
    let width = pen("linewidth", linewidth)?;
    let (line, marker) = (Some(width), marker.map(|marker| (marker, 4.0 + 2.0 * width)));
    let series = |points| Series { points, line, marker, values: None };
    figure(all_points(x, y, z)?, labels, color, title, series)
}

/// A marker at each point. The coordinates, `labels` and `color` are as in `line`.
///
/// `markersize` is a width in pixels, which by default falls as the points grow many. `values` has a
/// number for each point, which colours it by `colormap`.
#[operator(Dense)]
pub fn scatter(
    x: &Array,
    y: Option<&Array>,
    z: Option<&Array>,
    labels: Option<Vec<String>>,
    color: Option<&str>,
    #[default("circle")] marker: Marker,
    markersize: impl Into<Option<f64>>,
    values: Option<&Array>,
    colormap: impl Into<Option<ColorMap>>,
    title: Option<&str>,
) -> Result<Figure> {
    let all = all_points(x, y, z)?;
    let count = all[0].count();
    let usual = (22.0 / (count as f64).powf(0.22)).clamp(1.5, 7.0);
    let marker = Some((marker, pen("markersize", markersize.unwrap_or(usual))?));
    if let Some(values) = values.filter(|values| values.shape() != [count]) {
        bail!(Value, "values has shape {}; it needs ({count},)", Tuple(values.shape()));
    }
    let values = values.map(reals).transpose()?.map(|values| {
        let shading = Shading::new(colormap.unwrap_or(ColorMap::Viridis), &values, [None; 2], true);
        (Arc::new(values), shading)
    });
    let series = |points| Series { points, line: None, marker, values: values.clone() };
    figure(all, labels, color, title, series)
}

/// A field of arrows. `points` and `vectors` have one shape, whose last axis has 2 or 3 coordinates.
///
/// An arrow is `scale` times its vector. By default the longest about reaches its neighbour. Of more
/// than 2500 arrows, an even sample along each leading axis is drawn.
#[operator(Dense)]
pub fn quiver(
    points: &Array,
    vectors: &Array,
    scale: impl Into<Option<f64>>,
    label: Option<&str>,
    color: Option<&str>,
    title: Option<&str>,
) -> Result<Figure> {
    let (shape, other) = (points.shape(), vectors.shape());
    let (&[ref leading @ .., rank @ (2 | 3)], true) = (shape, shape == other) else {
        let (shape, other) = (Tuple(shape), Tuple(other));
        bail!(Value, "got shapes {shape} and {other}; they must be equal, and end in 2 or 3");
    };
    if let Some(scale) = scale.filter(|scale| !scale.is_finite()) {
        bail!(Value, "got scale {scale}; it must be finite");
    }
    let mut step = 1;
    while leading.iter().map(|n| n.div_ceil(step) as f64).product::<f64>() > MOST_ARROWS as f64 {
        step += 1 + step / 16;
    }
    let sample: Vec<_> =
        leading.iter().map(|_| ndweave_array::Index::from(..).step(step)).collect();
    let [tails, vectors] = [points, vectors].map(|x| {
        let x = x.to_device(Device::CPU)?.slice(&sample)?;
        columns(&x.reshape([x.size() / rank, rank])?)
    });
    let (tails, vectors) = (Points(tails?), Points(vectors?));
    let scale = scale.unwrap_or_else(|| fitting_scale(&tails, &vectors));
    let moved = |(from, by): (&Arc<Vec<f64>>, &Arc<Vec<f64>>)| {
        Arc::new(from.iter().zip(by.iter()).map(|(from, by)| from + by * scale).collect())
    };
    let heads = Points(tails.0.iter().zip(&vectors.0).map(moved).collect());
    let (color, label) = (color::parse(color)?, label.map(str::to_owned));
    Ok(Figure::new(vec![Layer { marks: Marks::Arrows(tails, heads), color, label }], title))
}

fn fitting_scale(tails: &Points, vectors: &Points) -> f64 {
    let along = (tails.count() as f64).powf(1.0 / tails.0.len() as f64);
    let scale = |(tails, vectors): (&Arc<Vec<f64>>, &Arc<Vec<f64>>)| {
        let (Span(first, last), Span(low, high)) = (Span::of(tails), Span::of(vectors));
        (last / along - first / along) / low.abs().max(high.abs())
    };
    let scales: Vec<_> = tails.0.iter().zip(&vectors.0).map(scale).collect();
    Some(Span::of_positive(&scales).0).filter(|least| least.is_finite()).unwrap_or(1.0)
}
