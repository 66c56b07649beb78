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
mod pass;
pub mod sums;

use ndweave_array::extend::{Elements, densified, listed_axes, resolve_axes, resolve_axis};
use ndweave_array::ops::top::round;
use ndweave_array::{Array, Axes, Device};
use ndweave_core::{Category, DType, Result, Scalar, bail};

pub(crate) use self::pass::MOST_CELLS;
pub use self::pass::{Pass, Reach, cell_count};
use crate::border::{self, Border};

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
