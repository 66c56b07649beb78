//! The coefficients of the B-spline that passes through an array's values.
//!
//! The recursive filter of Unser, Aldroubi and Eden has a response that decays geometrically. It is
//! applied here as a correlation, cut where it falls below rounding, so lines need no serial pass.

use ndweave_array::Array;
use ndweave_core::{DType, Result};
use ndweave_routines::api::{PadMode, ReflectType, pad};
use ndweave_signal::border::Border;
use ndweave_signal::interpolation::Interpolant;

use super::conventions::floats;
use crate::api::correlate1d;

/// What SciPy adds at each end for the modes that have no period.
const MARGIN: usize = 12;

/// The response of the inverse of the spline's samples, out to where it is below `least`.
fn response(order: usize, least: f64) -> Vec<f64> {
    // With w = z + 1/z the samples' transform is a polynomial in w, of which these are the roots.
    let pair = |middle: f64, square: f64| vec![middle + square.sqrt(), middle - square.sqrt()];
    let roots = match order {
        2 => vec![-6.0],
        3 => vec![-4.0],
        4 => pair(-38.0, 1216.0),
        _ => pair(-13.0, 105.0),
    };
    let poles: Vec<f64> = roots.iter().map(|w| 2.0 / (w - (w * w - 4.0).sqrt())).collect();
    let radius = (least.ln() / (-poles[0]).ln()).ceil() as i32;
    let decay = |z: f64, at: i32| (1.0 - z) / (1.0 + z) * z.powi(at.abs());
    let weight = |at| match poles[..] {
        [slow, fast] => (-radius..=radius).map(|k| decay(fast, k) * decay(slow, at - k)).sum(),
        _ => decay(poles[0], at),
    };
    (-radius..=radius).map(weight).collect()
}

/// Which samples stand for a spline's neighbours outside the grid.
pub(super) fn ends(mode: Border) -> Border {
    if matches!(mode, Border::Constant | Border::Wrap) { Border::Mirror } else { mode }
}

/// What to sample in place of the floats `x`, and how many points it has gained at each end of `axes`.
pub(super) fn coefficients(
    x: &Array,
    axes: &[usize],
    method: Interpolant,
    mode: Border,
    cval: f64,
) -> Result<(Array, usize)> {
    let (Interpolant::Order(order @ 2..), 1..) = (method, x.size()) else {
        return Ok((x.alias(true), 0));
    };
    let padded = |mode, constant| {
        let width = |axis| vec![if axes.contains(&axis) { MARGIN as i64 } else { 0 }; 2];
        let widths: Vec<_> = (0..x.ndim()).map(width).collect();
        pad(x, widths, mode, constant, None, None, ReflectType::Even)
    };
    let (mut grid, margin, border) = match mode {
        Border::Nearest => (padded(PadMode::Edge, None)?, MARGIN, Border::Reflect),
        Border::GridConstant => {
            (padded(PadMode::Constant, Some(cval.into()))?, MARGIN, Border::Mirror)
        }
        _ => (x.alias(true), 0, ends(mode)),
    };
    let least = if x.dtype() == DType::F32 { f32::EPSILON.into() } else { f64::EPSILON } / 4.0;
    let weights = response(order, least);
    let weights = floats(&weights, &[weights.len()], x.dtype(), x.device())?;
    for &axis in axes {
        grid = correlate1d(&grid, &weights, axis as i64, None, border, 0.0, 0)?;
    }
    Ok((grid, margin))
}
