//! Makes arrays from Python objects.

use std::borrow::Cow;

use ndweave::{DType, Device, Error, using_device};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::array::Array;
use crate::buffer::shared;
use crate::errors::{OrRaise, unexpected, with_context};
use crate::{devices, placement, sequences, types, values};

fn refuse_copy(copy: Option<bool>, reason: &str) -> PyResult<()> {
    if copy == Some(false) {
        return Err(PyValueError::new_err(format!("copy=False, but {reason}")));
    }
    Ok(())
}

/// Casts, moves or copies as asked, or gives `None` when the array will do as it is.
fn adapted(
    array: &ndweave::Array,
    dtype: Option<DType>,
    device: Device,
    copy: Option<bool>,
) -> PyResult<Option<ndweave::Array>> {
    let dtype = dtype.unwrap_or(array.dtype());
    if device != array.device() {
        refuse_copy(copy, &format!("a move from {} to {device} needs a copy", array.device()))?;
    } else if dtype != array.dtype() {
        refuse_copy(copy, "a cast needs a copy")?;
    } else {
        return (copy == Some(true)).then(|| array.copy()).transpose().or_raise();
    }
    ndweave::astype(array, dtype, true, device).map(Some).map_err(Error::unnamed).or_raise()
}

/// Converts anything that `asarray` takes. Our own arrays stay where they are, and all else goes to
/// `device`.
pub fn to_array(
    object: &Bound<'_, PyAny>,
    dtype: Option<DType>,
    device: Device,
    copy: Option<bool>,
) -> PyResult<ndweave::Array> {
    if let Ok(array) = object.cast::<Array>() {
        let array = &array.get().0;
        return Ok(
            adapted(array, dtype, array.device(), copy)?.unwrap_or_else(|| array.alias(false))
        );
    }
    if sequences::is_sequence(object) || values::plain_number(object)?.is_some() {
        refuse_copy(copy, "Python numbers must be copied")?;
        return sequences::to_array(object, dtype, device);
    }
    if let Some(array) = from_buffer(object, dtype, device, copy)? {
        return Ok(array);
    }
    // SciPy's matrices, `__array__`, and NumPy arrays that no kernel can read as they are.
    let helper = object.py().import("ndweave._exchange")?;
    let arguments = (object, dtype.map(DType::name), copy);
    let (plain, is_bfloat16): (Bound<'_, PyAny>, bool) =
        using_device(Device::CPU, || helper.call_method1("plain", arguments))?.extract()?;
    if let Ok(array) = plain.cast::<Array>() {
        let array = &array.get().0;
        let copy = copy.filter(|copy| !copy);
        return Ok(adapted(array, dtype, device, copy)?.unwrap_or_else(|| array.alias(false)));
    } else if is_bfloat16 && let Some(array) = shared(&plain, Some(DType::BF16))? {
        return taken_over(array, dtype, device, copy);
    }
    from_buffer(&plain, dtype, device, copy)?
        .ok_or_else(|| unexpected("an array of numbers", object))
}

fn from_buffer(
    object: &Bound<'_, PyAny>,
    dtype: Option<DType>,
    device: Device,
    copy: Option<bool>,
) -> PyResult<Option<ndweave::Array>> {
    let Some(mut array) = shared(object, None)? else { return Ok(None) };
    if array.dtype() == DType::Bool && copy != Some(false) {
        // Other libraries let a true byte be more than 1.
        array = shared(object, Some(DType::U8))?.unwrap_or(array).astype(DType::Bool).or_raise()?;
    }
    taken_over(array, dtype, device, copy).map(Some)
}

/// Copies an array over another library's memory, unless `copy` is false.
fn taken_over(
    array: ndweave::Array,
    dtype: Option<DType>,
    device: Device,
    copy: Option<bool>,
) -> PyResult<ndweave::Array> {
    if device != Device::CPU && array.ndim() == 0 && copy != Some(false) {
        // A NumPy number becomes a constant, which kernels take as an argument.
        let dtype = dtype.unwrap_or(array.dtype());
        let constant = || ndweave::full((), array.astype(dtype)?.to_scalar()?, dtype, device);
        return constant().map_err(Error::unnamed).or_raise();
    }
    Ok(adapted(&array, dtype, device, Some(copy != Some(false)))?.unwrap_or(array))
}

/// Reads a value that is to be written to `target`, where that takes the target's dtype: a list,
/// whose numbers are checked against it and not rounded on the way, or another library's array of a
/// dtype that the device lacks.
pub fn value_for(
    target: &ndweave::Array,
    object: &Bound<'_, PyAny>,
) -> PyResult<Option<ndweave::Array>> {
    let (dtype, device) = (target.dtype(), target.device());
    if sequences::is_sequence(object) {
        return sequences::to_array(object, Some(dtype), device).map(Some);
    } else if device.supports(DType::F64)
        || object.is_instance_of::<Array>()
        || values::plain_number(object)?.is_some()
    {
        return Ok(None);
    }
    let host = to_array(object, None, Device::CPU, None)?;
    // An imaginary part stays, for the write to refuse.
    let dtype = if host.dtype().is_complex() { DType::Complex64 } else { dtype };
    Ok(Some(adapted(&host, Some(dtype), device, None)?.unwrap_or(host)))
}

/// Converts an operator's argument. Lists of Python's floats take the widest that the device has.
pub fn argument(object: &Bound<'_, PyAny>, device: Device) -> PyResult<ndweave::Array> {
    if device.supports(DType::F64) || !sequences::is_sequence(object) {
        return to_array(object, None, device, None);
    }
    let host = to_array(object, None, Device::CPU, None)?;
    let dtype = match host.dtype() {
        DType::F64 => DType::F32,
        DType::Complex128 => DType::Complex64,
        other => other,
    };
    Ok(adapted(&host, Some(dtype), device, None)?.unwrap_or(host))
}

/// Borrows one of our arrays, or converts another object on the host.
pub fn borrowed<'a>(object: &'a Bound<'_, PyAny>) -> PyResult<Cow<'a, ndweave::Array>> {
    match object.cast::<Array>() {
        Ok(array) => Ok(Cow::Borrowed(&array.get().0)),
        Err(_) => to_array(object, None, Device::CPU, None).map(Cow::Owned),
    }
}

/// A sparse array with the pattern of `like`, whose values are the very memory of `values`.
#[pyfunction]
pub fn with_shared_values(like: &Array, values: &Array) -> PyResult<Array> {
    ndweave_array::extend::with_shared_values(&like.0, &values.0).map(Array).or_raise()
}

/// Converts numbers, nested lists, NumPy arrays, buffers and SciPy sparse arrays.
///
/// One of our own arrays is given back as it is, and sparse input stays sparse. Other libraries'
/// memory is copied, so that work on it can be put off and fused. With `copy=False` it is shared,
/// and operators read it at once.
///
/// Without `device`, our own arrays stay where they are, shared memory stays on the CPU, and all
/// else goes to the default device.
#[pyfunction]
#[pyo3(signature = (obj, /, dtype=None, *, device=None, copy=None))]
pub fn asarray<'py>(
    obj: &Bound<'py, PyAny>,
    dtype: Option<&Bound<'py, PyAny>>,
    device: Option<&Bound<'py, PyAny>>,
    copy: Option<bool>,
) -> PyResult<Bound<'py, Array>> {
    let convert = || {
        let dtype = dtype.map(types::dtype).transpose()?;
        let asked = device.map(devices::device).transpose()?;
        let own = placement::device_of(obj);
        let device = match asked.or(own) {
            None if copy == Some(false) => Device::CPU,
            chosen => Device::or_default(chosen).or_raise()?,
        };
        let array = match obj.cast::<Array>() {
            Ok(array) => match adapted(&array.get().0, dtype, device, copy)? {
                Some(new) => new,
                None => return Ok(array.clone()),
            },
            // A list of our own arrays is stacked where they are.
            Err(_) => match own.filter(|&own| own != device) {
                Some(own) => to_array(obj, dtype, own, copy)?.to_device(device).or_raise()?,
                None => to_array(obj, dtype, device, copy)?,
            },
        };
        Bound::new(obj.py(), Array(array))
    };
    convert().map_err(|error| with_context(obj.py(), error, "asarray"))
}
