//! Copies the patches under a moving window into columns, and adds columns back into images.

use ndweave_array::extend::{Elements, computed, gpu, kernel, listed_extents, result};
use ndweave_array::ops::top::zeros;
use ndweave_array::{Array, Shape};
use ndweave_core::{DType, Result, Tuple, bail, element_count};

use super::{device, host};
use crate::number::cast;

/// The largest number along one axis, so that kernels can work out positions in 32 bits.
const MOST: usize = i32::MAX as usize;

/// How a window moves along one axis.
#[derive(Clone, Copy)]
pub(super) struct Sweep {
    pub extent: usize,
    pub taps: usize,
    pub stride: usize,
    pub padding: usize,
    pub dilation: usize,
    /// The number of places at which the window stops.
    pub stops: usize,
}

/// How a window moves down and across an image.
#[derive(Clone, Copy)]
pub struct Patches(pub(super) [Sweep; 2]);

/// One number for both axes, or one for each.
pub fn pair(name: &str, numbers: &Shape, least: i64) -> Result<[usize; 2]> {
    let given = listed_extents(numbers);
    if !matches!(given.len(), 1 | 2) || !given.iter().all(|n| (least..=MOST as i64).contains(n)) {
        let given = Tuple(given);
        bail!(Value, "got {name} {given}; it takes one or two integers from {least} to {MOST}");
    }
    Ok([given[0] as usize, given[given.len() - 1] as usize])
}

impl Patches {
    /// Checks the stride, padding and dilation, and that the window fits the padded image.
    pub fn new(image: [usize; 2], window: [usize; 2], moves: [&Shape; 3]) -> Result<Patches> {
        let (stride, padding) = (pair("stride", moves[0], 1)?, pair("padding", moves[1], 0)?);
        let dilation = pair("dilation", moves[2], 1)?;
        let [down, across] = [0, 1].map(|axis| {
            let (extent, taps) = (image[axis], window[axis]);
            let (stride, padding, dilation) = (stride[axis], padding[axis], dilation[axis]);
            let padded = extent.saturating_add(2 * padding);
            let reach = taps.saturating_sub(1).saturating_mul(dilation).saturating_add(1);
            if taps == 0 {
                bail!(Value, "got a window of shape {}; it must not be empty", Tuple(&window));
            } else if padded > MOST {
                bail!(Value, "the padded image has {padded} pixels on a side; {MOST} is the most");
            } else if reach > padded {
                bail!(Value, "the window spans {reach} pixels, and the padded image only {padded}");
            }
            let stops = (padded - reach) / stride + 1;
            Ok(Sweep { extent, taps, stride, padding, dilation, stops })
        });
        Ok(Patches([down?, across?]))
    }

    /// The shape of the grid of patches.
    pub fn stops(&self) -> [usize; 2] {
        self.0.map(|sweep| sweep.stops)
    }

    /// The number of pixels in a patch, and the number of patches in an image.
    pub fn counts(&self) -> [usize; 2] {
        let [down, across] = self.0;
        [down.taps * across.taps, down.stops * across.stops]
    }

    /// Whether an image is already its own columns.
    fn is_trivial(&self) -> bool {
        self.0.iter().all(|sweep| (sweep.taps, sweep.stride, sweep.padding) == (1, 1, 0))
    }

    /// Turns `(planes, images, height, width)` into `(planes, pixels, images, patches)`.
    pub fn unfold(&self, x: &Array) -> Result<Array> {
        let ([pixels, patches], images, device) = (self.counts(), x.shape()[1], x.device());
        let shape = [x.shape()[0], pixels, images, patches];
        let len = element_count(&shape)?;
        if len == 0 || x.size() == 0 {
            return zeros(shape, x.dtype(), device);
        } else if self.is_trivial() {
            return x.copy()?.reshape(shape);
        }
        let x = Elements::packed(x)?;
        let columns = kernel(len, || match gpu(device) {
            Some(gpu) => device::unfold(gpu, self, &x, images, len),
            None => host::unfold(self, &x, images, len),
        })?;
        Ok(result(columns, device, &shape))
    }

    /// The transpose of [`Patches::unfold`], which adds up what overlaps.
    pub fn fold(&self, columns: &Array) -> Result<Array> {
        let (images, dtype, device) = (columns.shape()[2], columns.dtype(), columns.device());
        let shape = [columns.shape()[0], images, self.0[0].extent, self.0[1].extent];
        let len = element_count(&shape)?;
        if len == 0 {
            return zeros(shape, dtype, device);
        } else if self.is_trivial() {
            return columns.copy()?.reshape(shape);
        }
        // Sums that wrap have the same low bits in any wider integer.
        let wide = if dtype.inexact() == dtype { computed(dtype) } else { DType::U64 };
        let (steps, columns) = (columns.size().max(len), Elements::packed(&cast(columns, wide)?)?);
        let sums = kernel(steps, || match gpu(device) {
            Some(gpu) => device::fold(gpu, self, &columns, images, len),
            None => host::fold(self, &columns, images, len),
        })?;
        cast(&result(sums, device, &shape), dtype)
    }
}
