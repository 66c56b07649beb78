//! Patches as columns, and back.

use ndweave_array::extend::densified;
use ndweave_array::{Array, Operator, Shape, operator};
use ndweave_core::{Result, Tuple, bail, element_count};
use ndweave_signal::layers::patches::{Patches, pair};

pub(crate) const OPERATORS: &[Operator] = &[IM2COL, COL2IM];

/// The extents before the last two, and those.
fn matrices(x: &Array) -> Result<(&[usize], [usize; 2])> {
    match x.shape().split_last_chunk() {
        Some((batch, last)) => Ok((batch, *last)),
        None => bail!(Value, "got shape {}; it needs at least two axes", Tuple(x.shape())),
    }
}

/// Copies each patch under a moving `window` into a column.
///
/// The last two axes become `(pixels, patches)`, each in row-major order, and the others are a batch.
/// `window`, `stride`, `padding` with zeros on both sides, and `dilation` are one number or one for
/// each axis. A patch that would pass the padded edge is left out.
#[operator(Dense)]
pub fn im2col(
    image: &Array,
    window: impl Into<Shape>,
    #[default(1)] stride: impl Into<Shape>,
    #[default(0)] padding: impl Into<Shape>,
    #[default(1)] dilation: impl Into<Shape>,
) -> Result<Array> {
    let (batch, plane) = matrices(image)?;
    let patches = Patches::new(plane, pair("window", &window, 1)?, [&stride, &padding, &dilation])?;
    let planes = densified(image)?.reshape([element_count(batch)?, 1, plane[0], plane[1]])?;
    patches.unfold(&planes)?.reshape([batch, &patches.counts()].concat())
}

/// Puts the columns of `im2col` back into images of `shape`, and adds up the pixels that overlap.
#[operator(Dense)]
pub fn col2im(
    columns: &Array,
    shape: impl Into<Shape>,
    window: impl Into<Shape>,
    #[default(1)] stride: impl Into<Shape>,
    #[default(0)] padding: impl Into<Shape>,
    #[default(1)] dilation: impl Into<Shape>,
) -> Result<Array> {
    let ((batch, counts), plane) = (matrices(columns)?, pair("shape", &shape, 0)?);
    let patches = Patches::new(plane, pair("window", &window, 1)?, [&stride, &padding, &dilation])?;
    if counts != patches.counts() {
        let ([pixels, count], got) = (patches.counts(), Tuple(columns.shape()));
        bail!(Value, "got shape {got}; the window gives {count} columns of {pixels} pixels");
    }
    let planes = densified(columns)?.reshape([element_count(batch)?, counts[0], 1, counts[1]])?;
    patches.fold(&planes)?.reshape([batch, &plane].concat())
}
