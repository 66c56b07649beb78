//! Makes arrays from Python objects.

use std::borrow::Cow;

use ndweave::DType;
use ndweave_array::extend::from_foreign;
use pyo3::buffer::PyUntypedBuffer;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::array::Array;
use crate::errors::{OrRaise, unexpected, with_context};
use crate::{sequences, types, values};

/// The dtype of a buffer whose elements are single numbers in this machine's byte order.
fn buffer_dtype(buffer: &PyUntypedBuffer) -> Option<DType> {
    let native = if cfg!(target_endian = "little") { '<' } else { '>' };
    let code = buffer.format().to_str().ok()?.trim_start_matches(['@', '=', native]);
    let family: &[DType] = match code {
        "?" => &[DType::Bool],
        "b" | "h" | "i" | "l" | "q" | "n" => &[DType::I8, DType::I16, DType::I32, DType::I64],
        "B" | "H" | "I" | "L" | "Q" | "N" => &[DType::U8, DType::U16, DType::U32, DType::U64],
        "e" | "f" | "d" => &[DType::F16, DType::F32, DType::F64],
        "Zf" | "Zd" | "F" | "D" => &[DType::Complex64, DType::Complex128],
        _ => &[],
    };
    family.iter().copied().find(|dtype| dtype.size() == buffer.item_size())
}

/// An array over an object's own memory, or `None` when it has none that kernels can read in place.
///
/// `read_as` may name another dtype of the same size for the buffer's.
fn shared(
    object: &Bound<'_, PyAny>,
    read_as: impl Fn(DType) -> DType,
) -> PyResult<Option<ndweave::Array>> {
    let Ok(buffer) = PyUntypedBuffer::get(object) else { return Ok(None) };
    let Some(dtype) = buffer_dtype(&buffer).map(read_as) else { return Ok(None) };
    let (first, size) = (buffer.buf_ptr().cast::<u8>(), dtype.size() as isize);
    let (shape, strides) = (buffer.shape().to_vec(), buffer.strides());
    let is_regular =
        std::iter::zip(&shape, strides).all(|(&extent, stride)| extent < 2 || stride % size == 0);
    if !is_regular
        || buffer.suboffsets().is_some()
        || !first.addr().is_multiple_of(dtype.real().size())
    {
        return Ok(None);
    }
    let steps: Vec<isize> = strides.iter().map(|stride| stride / size).collect();
    // SAFETY: the buffer protocol vouches for these elements while the buffer is held, and their
    // alignment was checked above.
    unsafe { from_foreign(first, dtype, &shape, &steps, buffer.readonly(), Box::new(buffer)) }
        .map(Some)
        .or_raise()
}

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
    } else if is_bfloat16 && let Some(array) = shared(&plain, |_| DType::BF16)? {
        return Ok(adapted(&array, dtype, Some(copy != Some(false)))?.unwrap_or(array));
    }
    from_buffer(&plain, dtype, copy)?.ok_or_else(|| unexpected("an array of numbers", object))
}

fn from_buffer(
    object: &Bound<'_, PyAny>,
    dtype: Option<DType>,
    copy: Option<bool>,
) -> PyResult<Option<ndweave::Array>> {
    let Some(mut array) = shared(object, |dtype| dtype)? else { return Ok(None) };
    let dtype = dtype.or(Some(array.dtype()));
    if array.dtype() == DType::Bool && copy != Some(false) {
        // Other libraries let a true byte be more than 1.
        array = shared(object, |_| DType::U8)?.unwrap_or(array).astype(DType::Bool).or_raise()?;
    }
    Ok(Some(adapted(&array, dtype, Some(copy != Some(false)))?.unwrap_or(array)))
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
