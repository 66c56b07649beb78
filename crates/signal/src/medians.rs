//! Median filters with zeros beyond the signal.

use ndweave_array::extend::listed_extents;
use ndweave_array::{Array, Operator, Shape, operator};
use ndweave_core::{Result, Tuple, bail};

use crate::window::order::ranked;
use crate::window::{Edge, Pass, Reach, per_axis};

pub(crate) const OPERATORS: &[Operator] = &[MEDFILT, MEDFILT2D];

/// Medians along the axes from `first` on.
fn medians(x: &Array, first: usize, sizes: &Shape) -> Result<Array> {
    let sizes = per_axis("kernel_size", listed_extents(sizes), x.ndim() - first)?;
    if let Some(size) = sizes.iter().find(|&size| size % 2 != 1) {
        bail!(Value, "got a kernel_size of {size}; it must be odd and positive");
    }
    let reaches =
        (first..).zip(sizes).map(|(axis, size)| Reach::centred(x.shape(), axis, size as usize));
    let pass = Pass::new(reaches.collect(), Vec::new())?;
    let rank = pass.size() / 2;
    ranked(x, pass, rank, Edge::ZEROS, x.dtype())
}

/// The median of the window round each element, with zeros beyond the array.
///
/// `kernel_size` is one odd length for all axes, or one for each. It is 3 by default. NaN counts as
/// the greatest value. `image.median_filter` has other borders and footprints.
#[operator(Dense)]
pub fn medfilt(volume: &Array, kernel_size: impl Into<Option<Shape>>) -> Result<Array> {
    medians(volume, 0, &kernel_size.unwrap_or_else(|| 3.into()))
}

/// `medfilt` along the last two axes. Any others are a batch.
#[operator(Dense)]
pub fn medfilt2d(input: &Array, #[default(3)] kernel_size: impl Into<Shape>) -> Result<Array> {
    let Some(first) = input.ndim().checked_sub(2) else {
        bail!(Value, "got shape {}; the array needs at least two axes", Tuple(input.shape()));
    };
    medians(input, first, &kernel_size)
}
