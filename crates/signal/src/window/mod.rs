//! The engine of every filter that slides a window over an array.
//!
//! A filter is a list of [`Pass`]es. [`sums`] and [`order`] choose the dtypes and the rule, `job`
//! groups the passes into launches, and `host` or `device` runs each.

mod axes;
mod device;
mod host;
mod job;
mod keys;
pub mod order;
pub mod sums;

use ndweave_array::extend::{Elements, densified, listed_axes, resolve_axes, resolve_axis};
use ndweave_array::ops::top::round;
use ndweave_array::{Array, Axes, Device};
use ndweave_core::{Category, DType, Result, Scalar, Tuple, bail};

use crate::border::{self, Border};

/// The most elements in a window.
const MOST_CELLS: usize = 1 << 25;

/// How a window lies along one axis: result `i` reads the `extent` elements from `i - lead` on.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    /// The array's axis.
    pub axis: usize,
    /// The window's length.
    pub extent: usize,
    /// How many elements before a result's position its window starts.
    pub lead: isize,
    /// The number of results.
    pub count: usize,
}

impl Reach {
    /// A window with element `extent / 2` on each position of an axis of `shape`.
    pub fn centred(shape: &[usize], axis: usize, extent: usize) -> Reach {
        Reach { axis, extent, lead: (extent / 2) as isize, count: shape[axis] }
    }
}

/// One sweep of a window.
#[derive(Clone, Debug)]
pub struct Pass {
    /// The window's box, along distinct axes.
    reaches: Vec<Reach>,
    /// The row-major positions in the box that count, in rising order.
    cells: Vec<usize>,
    /// None, or one for each cell, or such a set for each position along the array's first axis.
    weights: Vec<Scalar>,
}

impl Pass {
    /// A whole box, with no weights or with one or more sets of them in row-major order.
    pub fn new(reaches: Vec<Reach>, weights: Vec<Scalar>) -> Result<Pass> {
        let extents: Vec<_> = reaches.iter().map(|reach| reach.extent).collect();
        Ok(Pass { cells: (0..cell_count(&extents)?).collect(), reaches, weights })
    }

    /// Only the cells of a whole box whose row-major position `is_kept`.
    pub fn masked(mut self, is_kept: impl Fn(usize) -> bool) -> Pass {
        self.cells.retain(|&cell| is_kept(cell));
        if !self.weights.is_empty() {
            self.weights = self.cells.iter().map(|&cell| self.weights[cell]).collect();
        }
        self
    }

    /// The window reflected through the position of its result, as a convolution has it.
    pub fn mirrored(mut self) -> Pass {
        let (last, size) = (self.box_size() - 1, self.size());
        self.reaches
            .iter_mut()
            .for_each(|reach| reach.lead = reach.extent as isize - 1 - reach.lead);
        self.cells = self.cells.iter().rev().map(|cell| last - cell).collect();
        self.weights.chunks_mut(size.max(1)).for_each(<[_]>::reverse);
        self
    }

    /// The number of cells that count.
    pub fn size(&self) -> usize {
        self.cells.len()
    }

    fn box_size(&self) -> usize {
        self.reaches.iter().map(|reach| reach.extent).product()
    }

    fn is_whole(&self) -> bool {
        self.size() == self.box_size()
    }

    fn is_complex(&self) -> bool {
        self.weights.iter().any(|weight| weight.category() == Category::Complex)
    }

    fn sets(&self) -> usize {
        (self.weights.len() / self.size()).max(1)
    }

    /// Whether it is a whole line of equal weights or of none.
    fn is_flat_line(&self) -> bool {
        let is_level = self.weights.iter().all(|weight| *weight == self.weights[0]);
        self.reaches.len() == 1 && self.is_whole() && self.sets() == 1 && is_level
    }
}

/// The number of elements in a window, or an error if there are none or too many.
pub fn cell_count(extents: &[usize]) -> Result<usize> {
    match extents.iter().try_fold(1usize, |count, &extent| count.checked_mul(extent)) {
        Some(count @ 1..=MOST_CELLS) => Ok(count),
        _ => {
            let shape = Tuple(extents);
            bail!(Value, "got a window of shape {shape}; it must have 1 to {MOST_CELLS} elements")
        }
    }
}

/// Distinct axes in the order in which they are given, or all.
pub fn listed(axes: &Axes, rank: usize) -> Result<Vec<usize>> {
    let all = resolve_axes(axes, rank)?.to_vec();
    listed_axes(axes)
        .map_or(Ok(all), |axes| axes.iter().map(|&at| resolve_axis(at, rank)).collect())
}

/// A value for each of `count` axes, from one for all or one for each.
pub fn per_axis<T: Copy>(name: &str, values: &[T], count: usize) -> Result<Vec<T>> {
    match *values {
        [only] => Ok(vec![only; count]),
        _ if values.len() == count => Ok(values.to_vec()),
        _ => bail!(
            Value,
            "got {} values of {name} for {count} axes; give one, or one for each",
            values.len()
        ),
    }
}

/// What lies beyond an array.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    mode: Border,
    /// Zero, unless the mode is a constant one.
    value: Scalar,
}

impl Edge {
    /// Zeros all round.
    pub const ZEROS: Edge = Edge { mode: Border::Constant, value: Scalar::Int(0) };

    /// `value` counts only in the constant modes.
    pub fn new(mode: Border, value: Scalar) -> Edge {
        Edge { mode, value: if border::code(mode) == 0 { value } else { Scalar::Int(0) } }
    }

    fn is_complex(self) -> bool {
        self.value.category() == Category::Complex
    }

    /// Whether only zeros lie beyond.
    pub fn is_zeros(self) -> bool {
        border::code(self.mode) == 0 && self.value.is_zero()
    }
}

/// The elements of an array on any device, in row-major order.
pub fn numbers(array: &Array) -> Result<Vec<Scalar>> {
    cell_count(array.shape())?;
    let (dtype, elements) =
        (array.dtype(), Elements::packed(&densified(array)?.to_device(Device::CPU)?)?);
    let bytes = elements.host::<u8>().chunks(dtype.size());
    Ok(bytes.map(|element| Scalar::decode(dtype, element)).collect())
}

/// The float in which results of `output` are made from elements of `input`.
pub fn float_between(input: DType, output: DType, device: Device) -> DType {
    let is_wide = |dtype: DType| dtype.real().promote(DType::F32) == DType::F64;
    match (is_wide(input) || is_wide(output)) && device.supports(DType::F64) {
        true => DType::F64,
        false => DType::F32,
    }
}

/// A result as `output`. Floats become integers by rounding to the nearest, and saturate.
pub fn converted(result: Array, output: DType) -> Result<Array> {
    if result.dtype() == output {
        Ok(result)
    } else if result.dtype().is_float() && output.is_integer() {
        round(result)?.astype(output)
    } else {
        result.astype(output)
    }
}
