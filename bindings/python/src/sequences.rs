//! Makes arrays from Python numbers and nested sequences.

use ndweave::{DType, Device, Error, Scalar};
use ndweave_array::extend::{MAX_RANK, encode_element, from_bytes};
use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyRange, PyTuple};

use crate::errors::OrRaise;
use crate::{import, values};

pub fn is_sequence(object: &Bound<'_, PyAny>) -> bool {
    object.is_instance_of::<PyList>()
        || object.is_instance_of::<PyTuple>()
        || object.is_instance_of::<PyRange>()
}

fn too_deep() -> PyErr {
    PyValueError::new_err(format!("the sequences nest deeper than {MAX_RANK}"))
}

/// Nested sequences, taken apart.
#[derive(Default)]
struct Walk {
    /// The length of the sequences at each depth.
    shape: Vec<usize>,
    numbers: Vec<Scalar>,
    /// The dtype that holds the numbers so far.
    dtype: Option<DType>,
    /// Whether an array with axes stands among the sequences, which ends the walk.
    has_arrays: bool,
}

impl Walk {
    /// The first number makes room for all, so that a request beyond memory fails at once.
    fn push(&mut self, number: Scalar, dtype: DType) -> PyResult<()> {
        if self.numbers.is_empty() {
            let count = self.shape.iter().fold(1usize, |count, &len| count.saturating_mul(len));
            let refusal = |_| PyMemoryError::new_err(format!("cannot hold {count} numbers"));
            self.numbers.try_reserve_exact(count).map_err(refusal)?;
        }
        self.numbers.push(number);
        self.dtype = Some(self.dtype.map_or(dtype, |known| known.promote(dtype)));
        Ok(())
    }

    fn visit(&mut self, object: &Bound<'_, PyAny>, depth: usize) -> PyResult<()> {
        let ragged = || {
            PyValueError::new_err(format!(
                "the sequences differ in length or depth at axis {depth}"
            ))
        };
        let is_leaf = depth == self.shape.len();
        let (number, dtype) = if self.has_arrays {
            return Ok(());
        } else if let Some(number) = values::plain_number(object)? {
            (number, number.default_dtype())
        } else if is_sequence(object) {
            if is_leaf || object.len()? != self.shape[depth] {
                return Err(ragged());
            }
            return object.try_iter()?.try_for_each(|item| self.visit(&item?, depth + 1));
        } else {
            let array = import::borrowed(object)?;
            if array.ndim() > 0 {
                self.has_arrays = true;
                return Ok(());
            }
            (array.to_scalar().or_raise()?, array.dtype())
        };
        if is_leaf { self.push(number, dtype) } else { Err(ragged()) }
    }
}

/// The lengths met by always taking the first item.
fn leading_shape(object: &Bound<'_, PyAny>) -> PyResult<Vec<usize>> {
    let (mut shape, mut item) = (Vec::new(), object.clone());
    while is_sequence(&item) && shape.last() != Some(&0) {
        if shape.len() == MAX_RANK {
            return Err(too_deep());
        }
        shape.push(item.len()?);
        item = item.get_item(0).unwrap_or(item);
    }
    Ok(shape)
}

/// Converts the items one by one and stacks them, for sequences that hold arrays.
fn stacked(
    object: &Bound<'_, PyAny>,
    dtype: Option<DType>,
    device: Device,
    depth: usize,
) -> PyResult<ndweave::Array> {
    if depth == MAX_RANK {
        return Err(too_deep());
    } else if !is_sequence(object) {
        return import::to_array(object, dtype, device, None);
    } else if object.len()? == 0 {
        return to_array(object, dtype, device);
    }
    let items = object.try_iter()?.map(|item| stacked(&item?, dtype, device, depth + 1));
    let items = items.collect::<PyResult<Vec<_>>>()?;
    ndweave::stack(&items.iter().collect::<Vec<_>>(), 0).or_raise()
}

/// The dtype of a list without numbers, which must be able to serve as an index on any device.
fn empty_dtype(device: Device) -> DType {
    device.widest_float()
}

pub fn to_array(
    object: &Bound<'_, PyAny>,
    dtype: Option<DType>,
    device: Device,
) -> PyResult<ndweave::Array> {
    let mut walk = Walk { shape: leading_shape(object)?, ..Walk::default() };
    walk.visit(object, 0)?;
    if walk.has_arrays {
        return stacked(object, dtype, device, 0);
    }
    let dtype = dtype.or(walk.dtype).unwrap_or_else(|| empty_dtype(device));
    if let (&[number], true) = (&walk.numbers[..], walk.shape.is_empty() && device != Device::CPU) {
        // A constant needs no copy to the device: kernels take it as an argument.
        return ndweave::full((), number, dtype, device).map_err(Error::unnamed).or_raise();
    }
    let mut bytes = Vec::new();
    let reserved = bytes.try_reserve_exact(walk.numbers.len() * dtype.size());
    reserved.map_err(|cause| PyMemoryError::new_err(cause.to_string()))?;
    for &number in &walk.numbers {
        bytes.extend_from_slice(&encode_element(number, dtype).or_raise()?.0[..dtype.size()]);
    }
    from_bytes(&bytes, dtype, &walk.shape, device).or_raise()
}
