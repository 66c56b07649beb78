//! Operators that make a figure from others.

use ndweave_array::{Operator, choice, operator};
use ndweave_core::{Result, bail};

use super::{check_limits, check_parts};
use crate::figure::{Body, Figure};
use crate::ticks::NumberFormat;

pub const OPERATORS: &[Operator] = &[LABELS, AXIS, VIEW, OVERLAY, CELLS, PLACE];

/// The most grids that may lie inside each other.
const DEEPEST: usize = 8;

choice! {
    /// One of a plot's axes.
    pub enum AxisName {
        /// The first, across the page.
        X = "x",
        /// The second.
        Y = "y",
        /// The third, which is upright in three dimensions.
        Z = "z",
    }
}

/// The figure with a title and names for its axes. Those that are not given stay.
#[operator(Dense)]
pub fn labels(
    figure: &Figure,
    title: Option<&str>,
    xlabel: Option<&str>,
    ylabel: Option<&str>,
    zlabel: Option<&str>,
) -> Result<Figure> {
    let mut figure = figure.clone();
    for (axis, label) in [xlabel, ylabel, zlabel].into_iter().enumerate() {
        let Some(label) = label else { continue };
        figure = figure.with(|panel| {
            panel.axes[axis].label = label.to_owned();
            Ok(())
        })?;
    }
    Ok(Figure { title: title.map_or(figure.title, str::to_owned), ..figure })
}

/// The figure with other settings for one axis. Those that are not given stay.
///
/// It runs from `low` to `high`, backwards if those fall. `format` writes the ticks as C's `printf`
/// does, such as `%.2f s`. With `log` the axis is logarithmic, and shows only positive numbers.
#[operator(Dense)]
pub fn axis(
    figure: &Figure,
    which: AxisName,
    low: impl Into<Option<f64>>,
    high: impl Into<Option<f64>>,
    format: Option<&str>,
    log: impl Into<Option<bool>>,
) -> Result<Figure> {
    figure.with(|panel| {
        let own = &mut panel.axes[which as usize];
        own.limits = check_limits([low.or(own.limits[0]), high.or(own.limits[1])])?;
        own.format = format.map(NumberFormat::parse).transpose()?.or(own.format.take());
        own.is_log = log.unwrap_or(own.is_log);
        if own.is_log && own.limits.iter().flatten().any(|&limit| limit <= 0.0) {
            bail!(Value, "the limits of a logarithmic axis must be positive");
        }
        Ok(())
    })
}

/// A plot in three dimensions, seen from another side. The angles are in degrees.
#[operator(Dense)]
pub fn view(
    figure: &Figure,
    #[default(-60.0)] azimuth: f64,
    #[default(28.0)] elevation: f64,
) -> Result<Figure> {
    if !azimuth.is_finite() || !(0.0..=90.0).contains(&elevation) {
        bail!(Value, "got {azimuth} and {elevation}; the azimuth is finite, the elevation 0 to 90");
    }
    figure.with(|panel| {
        panel.view = [azimuth, elevation];
        Ok(())
    })
}

/// The figure with the marks of `other` drawn over it, on the same axes.
#[operator(Dense)]
pub fn overlay(figure: &Figure, other: &Figure) -> Result<Figure> {
    let (Body::Panel(_), Body::Panel(upper)) = (&figure.body, &other.body) else {
        bail!(Value, "a grid cannot be overlaid; overlay its parts before placing them");
    };
    figure.with(|panel| {
        if panel.layers[0].is_solid() != upper.layers[0].is_solid() {
            bail!(Value, "one plot has two axes and the other three");
        }
        panel.layers.extend_from_slice(&upper.layers);
        check_parts(panel.layers.len())
    })
}

/// A grid of empty cells, for `place` to fill.
#[operator(Dense)]
pub fn cells(rows: usize, columns: usize, title: Option<&str>) -> Result<Figure> {
    check_parts(rows.saturating_mul(columns))?;
    if rows == 0 || columns == 0 {
        bail!(Value, "got {rows} x {columns} cells; a grid needs at least one");
    }
    let body = Body::Grid { columns, parts: vec![None; rows * columns] };
    Ok(Figure { title: title.unwrap_or_default().to_owned(), body })
}

/// The grid with `part` in one of its cells, which count from 0 at the top left.
#[operator(Dense)]
pub fn place(figure: &Figure, part: &Figure, row: usize, column: usize) -> Result<Figure> {
    let mut figure = figure.clone();
    let Body::Grid { columns, parts } = &mut figure.body else {
        bail!(Value, "the figure is no grid; make one with cells");
    };
    let rows = parts.len() / *columns;
    if row >= rows || column >= *columns {
        bail!(Index, "cell ({row}, {column}) is outside a grid of {rows} x {columns}");
    } else if part.depth() >= DEEPEST {
        bail!(Value, "at most {DEEPEST} grids can lie inside each other");
    }
    parts[row * *columns + column] = Some(part.clone());
    check_parts(figure.weight())?;
    Ok(figure)
}
