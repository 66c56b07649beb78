//! Samples a stack of grids at listed places, or at those to which matrices take a new grid.

use ndweave_array::Array;
use ndweave_array::extend::{Elements, common_device, gpu, kernel, result};
use ndweave_array::ops::top::{add, astype, full, imag, multiply, real};
use ndweave_core::{Complex64, DType, Result, Tuple, bail, element_count};
use ndweave_routines::api::moveaxis;

use super::method::Basis;
use super::{device, host};
use crate::border::Border;

/// The most axes to interpolate along at once. The work grows as a power of their number.
pub(super) const MOST_AXES: usize = 8;

/// Where to sample. The first extent of a batch is 1, or that of the result.
#[derive(Clone, Copy)]
pub enum Places<'a> {
    /// Coordinates of shape `(axes, batch, points, lanes)`, where `lanes` is 1 or the channels.
    Listed(&'a Array),
    /// The points of a grid with these extents, under matrices of shape `(batch, rows, axes + 1)`.
    /// Their rows and columns start with the last axis. A further row gives a divisor.
    Mapped(&'a Array, &'a [usize]),
}

/// A way to find a value at any place.
#[derive(Clone, Copy)]
pub struct Sampler {
    /// The weights of the neighbouring samples.
    pub basis: Basis,
    /// What becomes of a place outside the grid, as in `scipy.ndimage`.
    pub mode: Border,
    /// Which samples stand for neighbours outside the grid.
    pub ends: Border,
    /// The constant of both, and the value at a place that is NaN.
    pub fill: f64,
}

/// A kernel's input. Nothing in it is empty.
pub(super) struct Job<'a> {
    pub sampler: Sampler,
    /// Grids of `extents`, with `lanes * channels` floats at each point.
    pub grids: Elements,
    pub extents: &'a [usize],
    /// Coordinates or matrices, in the device's widest float.
    pub places: Elements,
    /// The extents of the new grid, if `places` holds matrices.
    pub target: Option<&'a [usize]>,
    pub batch: usize,
    /// The places for each of the batch. They take the lanes in turn.
    pub points: usize,
    pub lanes: usize,
    /// The values at each place.
    pub channels: usize,
}

impl Job<'_> {
    /// The distances between the grids, and between the places, of neighbours in the batch.
    pub fn batch_steps(&self) -> [usize; 2] {
        let places = &self.places.shape()[usize::from(self.target.is_none())..];
        [self.grids.shape(), places]
            .map(|shape| if shape[0] == 1 { 0 } else { shape[1..].iter().product() })
    }

    /// Whether the matrices have a row for the divisor.
    pub fn is_projective(&self) -> bool {
        self.target.is_some() && self.places.shape()[1] > self.extents.len()
    }
}

impl Sampler {
    /// Samples `f32` or `f64` grids of shape `(batch, ..., channels)`. The result has the shape
    /// `(batch, points, channels)`.
    pub fn sample(&self, grids: &Array, places: Places<'_>) -> Result<Array> {
        let &[count, ref extents @ .., width] = grids.shape() else { unreachable!() };
        let (given, target, batch, points, lanes) = match places {
            Places::Listed(at) => (at, None, at.shape()[1], at.shape()[2], at.shape()[3]),
            Places::Mapped(by, to) => (by, Some(to), by.shape()[0], element_count(to)?, 1),
        };
        assert!(count == batch || count == 1 || batch == 1);
        assert!((lanes == 1 || lanes == width) && matches!(grids.dtype(), DType::F32 | DType::F64));
        let (device, batch) =
            (common_device(&[grids, given])?, if batch == 1 { count } else { batch });
        let shape = [batch, points, width];
        let len = element_count(&shape)?;
        if given.dtype().is_complex() {
            bail!(Type, "got positions of {}; they must be real", given.dtype());
        } else if !(1..=MOST_AXES).contains(&extents.len()) {
            let axes = extents.len();
            bail!(Value, "got {axes} axes to interpolate along; there must be 1 to {MOST_AXES}");
        } else if len == 0 {
            return full(shape, 0, grids.dtype(), device);
        } else if grids.size() == 0 {
            bail!(Value, "got a grid of shape {}; it must not be empty", Tuple(extents));
        }
        let job = Job {
            sampler: *self,
            grids: Elements::packed(grids)?,
            extents,
            places: Elements::packed(&astype(given, device.widest_float(), false, None)?)?,
            target,
            batch,
            points: points * lanes,
            lanes,
            channels: width / lanes,
        };
        let values = kernel(len.saturating_mul(32), || match gpu(device) {
            Some(gpu) => device::sample(gpu, &job),
            None => host::sample(&job),
        })?;
        Ok(result(values, device, &shape))
    }
}

/// Applies a function of real values and a constant to `x`, or to each part of a complex `x`.
pub fn by_parts(x: &Array, fill: f64, f: &dyn Fn(&Array, f64) -> Result<Array>) -> Result<Array> {
    if !x.dtype().is_complex() {
        return f(x, fill);
    }
    add(f(&real(x)?, fill)?, multiply(f(&imag(x)?, 0.0)?, Complex64::I)?)
}

/// Calls `f` with a function that moves the later of two axes next to the earlier one, and moves
/// it back in the result, which may have more leading axes.
pub fn on_plane(
    [first, second]: [usize; 2],
    rank: usize,
    f: impl FnOnce(&dyn Fn(&Array) -> Result<Array>) -> Result<Array>,
) -> Result<Array> {
    let [from, to] = [first.max(second), first.min(second) + 1].map(|at| at as i64 - rank as i64);
    moveaxis(&f(&|x| moveaxis(x, from, to))?, to, from)
}
