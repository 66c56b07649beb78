//! Makes arrays from Python objects.

use std::borrow::Cow;

use ndweave::DType;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::array::Array;
use crate::buffer::shared;
use crate::errors::{OrRaise, unexpected, with_context};
use crate::{sequences, types, values};

fn refuse_copy(copy: Option<bool>, reason: &str) -> PyResult<()> {
    if copy == Some(false) {
        return Err(PyValueError::new_err(format!("copy=False, but {reason}")));
    }
    Ok(())
}

/// Casts or copies as asked, or gives `None` when the array will do as it is.
fn adapted(
    array: &ndweave::Array,
    dtype: Option<DType>,
    copy: Option<bool>,
) -> PyResult<Option<ndweave::Array>> {
    match dtype.filter(|&dtype| dtype != array.dtype()) {
        Some(dtype) => {
            refuse_copy(copy, "a cast needs a copy")?;
            array.astype(dtype).map(Some).or_raise()
        }
        None if copy == Some(true) => array.copy().map(Some).or_raise(),
        None => Ok(None),
    }
}

/// Converts anything that `asarray` takes.
pub fn to_array(
    object: &Bound<'_, PyAny>,
    dtype: Option<DType>,
    copy: Option<bool>,
) -> PyResult<ndweave::Array> {
    if let Ok(array) = object.cast::<Array>() {
        let array = &array.get().0;
        return Ok(adapted(array, dtype, copy)?.unwrap_or_else(|| array.alias(false)));
    }
    if sequences::is_sequence(object) || values::plain_number(object)?.is_some() {
        refuse_copy(copy, "Python numbers must be copied")?;
        return sequences::to_array(object, dtype);
    }
    if let Some(array) = from_buffer(object, dtype, copy)? {
        return Ok(array);
    }
    // SciPy's matrices, `__array__`, and NumPy arrays that no kernel can read as they are.
    let helper = object.py().import("ndweave._exchange")?;
    let arguments = (object, dtype.map(DType::name), copy);
    let (plain, is_bfloat16): (Bound<'_, PyAny>, bool) =
        helper.call_method1("plain", arguments)?.extract()?;
    if plain.is_instance_of::<Array>() {
        return to_array(&plain, dtype, None);
    } else if is_bfloat16 && let Some(array) = shared(&plain, Some(DType::BF16))? {
        return Ok(adapted(&array, dtype, Some(copy != Some(false)))?.unwrap_or(array));
    }
    from_buffer(&plain, dtype, copy)?.ok_or_else(|| unexpected("an array of numbers", object))
}

fn from_buffer(
    object: &Bound<'_, PyAny>,
    dtype: Option<DType>,
    copy: Option<bool>,
) -> PyResult<Option<ndweave::Array>> {
    let Some(mut array) = shared(object, None)? else { return Ok(None) };
    let dtype = dtype.or(Some(array.dtype()));
    if array.dtype() == DType::Bool && copy != Some(false) {
        // Other libraries let a true byte be more than 1.
        array = shared(object, Some(DType::U8))?.unwrap_or(array).astype(DType::Bool).or_raise()?;
    }
    Ok(Some(adapted(&array, dtype, Some(copy != Some(false)))?.unwrap_or(array)))
}

/// Reads a list that is to be written to `target` in its dtype, so that numbers are checked against
/// that and not rounded on the way.
pub fn list_for(
    target: &ndweave::Array,
    object: &Bound<'_, PyAny>,
) -> PyResult<Option<ndweave::Array>> {
    sequences::is_sequence(object)
        .then(|| sequences::to_array(object, Some(target.dtype())))
        .transpose()
}

/// Borrows one of our arrays, or converts another object.
pub fn borrowed<'a>(object: &'a Bound<'_, PyAny>) -> PyResult<Cow<'a, ndweave::Array>> {
    match object.cast::<Array>() {
        Ok(array) => Ok(Cow::Borrowed(&array.get().0)),
        Err(_) => to_array(object, None, None).map(Cow::Owned),
    }
}

/// Converts numbers, nested lists, NumPy arrays, buffers and SciPy sparse arrays.
///
/// One of our own arrays is given back as it is, and sparse input stays sparse. Other libraries'
/// memory is copied, so that work on it can be put off and fused. With `copy=False` it is shared,
/// and operators read it at once.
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
        // The host is the only device, so there is only the name to check.
        device.map_or_else(|| ndweave::default_device().or_raise(), types::device)?;
        match obj.cast::<Array>() {
            Ok(array) => match adapted(&array.get().0, dtype, copy)? {
                Some(new) => Bound::new(obj.py(), Array(new)),
                None => Ok(array.clone()),
            },
            Err(_) => Bound::new(obj.py(), Array(to_array(obj, dtype, copy)?)),
        }
    };
    convert().map_err(|error| with_context(obj.py(), error, "asarray"))
}
