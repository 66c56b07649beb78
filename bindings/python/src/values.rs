//! Converts between Python objects and the values of calls by name.

use ndweave::{Complex64, Index, Kind, Scalar, Value};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyIndexError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{
    PyBool, PyComplex, PyFloat, PyInt, PyList, PyMapping, PySlice, PyString, PyTuple,
};

use crate::array::Array;
use crate::devices::{self, Device};
use crate::errors::{OrRaise, unexpected};
use crate::placement::Place;
use crate::types::{self, Object};
use crate::{export, functions, import, sequences};

/// Reads one of Python's own numbers. NumPy's have a dtype, so they count as arrays.
#[inline]
pub fn plain_number(object: &Bound<'_, PyAny>) -> PyResult<Option<Scalar>> {
    Ok(Some(if let Ok(float) = object.cast_exact::<PyFloat>() {
        Scalar::Float(float.value())
    } else if let Ok(truth) = object.cast::<PyBool>() {
        Scalar::Bool(truth.is_true())
    } else if object.is_instance_of::<PyInt>() {
        let small = object.extract::<i64>().map(i128::from).or_else(|_| object.extract::<i128>());
        small.map(Scalar::Int).or_else(|_| object.extract().map(Scalar::Huge))?
    } else if let Ok(complex) = object.cast_exact::<PyComplex>() {
        Scalar::Complex(Complex64::new(complex.real(), complex.imag()))
    } else {
        return Ok(None);
    }))
}

/// Reads a number of any library, or an array of rank 0.
fn any_number(object: &Bound<'_, PyAny>) -> PyResult<Scalar> {
    if let Some(number) = plain_number(object)? {
        return Ok(number);
    }
    match import::borrowed(object) {
        Ok(array) if array.ndim() == 0 => array.to_scalar().or_raise(),
        _ => Err(unexpected("a number", object)),
    }
}

fn slice_bound(bound: &Bound<'_, PyAny>) -> PyResult<Option<i64>> {
    if bound.is_none() {
        return Ok(None);
    }
    let bound = if bound.is_instance_of::<PyInt>() {
        bound
    } else {
        &bound.py().import("operator")?.call_method1("index", (bound,))?
    };
    // Any bound beyond 64 bits is beyond the array too.
    bound.extract().or_else(|_| Ok(if bound.lt(0)? { -i64::MAX } else { i64::MAX })).map(Some)
}

fn index_item(item: &Bound<'_, PyAny>, place: Place<'_>) -> PyResult<Index> {
    let py = item.py();
    let refusal = || {
        let expected =
            "an integer, a slice, None, ... or an array of integers or bools as an index";
        PyIndexError::new_err(unexpected(expected, item).value(py).to_string())
    };
    let at = |position: i128| {
        let beyond = |_| PyIndexError::new_err(format!("index {position} is out of range"));
        i64::try_from(position).map(Index::At).map_err(beyond)
    };
    if let Ok(slice) = item.cast::<PySlice>() {
        let names =
            [pyo3::intern!(py, "start"), pyo3::intern!(py, "stop"), pyo3::intern!(py, "step")];
        let [start, stop, step] = names.map(|name| slice_bound(&slice.getattr(name)?));
        return Ok(Index::Slice { start: start?, stop: stop?, step: step?.unwrap_or(1) });
    } else if item.is_none() {
        return Ok(Index::NewAxis);
    } else if item.is(py.Ellipsis()) {
        return Ok(Index::Ellipsis);
    }
    let number = match plain_number(item)? {
        Some(number) => number,
        None => match import::to_array(item, None, ndweave::Device::CPU, None)
            .map_err(|_| refusal())?
        {
            array if array.ndim() == 0 && array.dtype() != ndweave::DType::Bool => {
                array.to_scalar().or_raise()?
            }
            array if array.dtype().category() > ndweave::Category::Integer && array.size() > 0 => {
                Err(refusal())?
            }
            array if item.is_instance_of::<Array>() => return Ok(Index::Array(array)),
            array => {
                // An empty list is made of floats, which the device may lack.
                let is_exact = array.dtype().category() <= ndweave::Category::Integer;
                let dtype = if is_exact { array.dtype() } else { ndweave::DType::I64 };
                return ndweave::astype(&array, dtype, false, place()?)
                    .map(Index::Array)
                    .or_raise();
            }
        },
    };
    match number {
        Scalar::Int(position) => at(position),
        Scalar::Huge(position) => at(position as i128),
        Scalar::Bool(truth) => {
            ndweave::full([0usize; 0], truth, None, place()?).map(Index::Array).or_raise()
        }
        _ => Err(refusal()),
    }
}

pub fn index(key: &Bound<'_, PyAny>, place: Place<'_>) -> PyResult<Vec<Index>> {
    match key.cast::<PyTuple>() {
        Ok(items) => items.iter().map(|item| index_item(&item, place)).collect(),
        Err(_) => Ok(vec![index_item(key, place)?]),
    }
}

fn list(object: &Bound<'_, PyAny>, kind: Kind, place: Place<'_>) -> PyResult<Value> {
    // A set has no order, and a mapping would give only its keys.
    if !sequences::is_sequence(object)
        && (object.cast::<PyMapping>().is_ok() || !object.hasattr("__getitem__")?)
    {
        return Err(unexpected("an integer or a sequence", object));
    }
    object
        .try_iter()?
        .map(|item| to_value(&item?, kind, place))
        .collect::<PyResult<_>>()
        .map(Value::List)
}

/// An array in place of a list of arrays stands for its slices along the first axis.
fn slices(object: &Bound<'_, PyAny>, place: Place<'_>) -> PyResult<Value> {
    let refusal = || unexpected("a list of arrays, or an array with an axis", object);
    let array = match import::to_array(object, None, place()?, None) {
        Ok(array) if array.ndim() > 0 => array,
        Err(error) if !error.is_instance_of::<PyTypeError>(object.py()) => return Err(error),
        _ => return Err(refusal()),
    };
    Ok(Value::List(ndweave::unstack(&array, 0).or_raise()?.into_iter().map(Value::Array).collect()))
}

/// Converts an argument for a parameter of `kind`.
pub fn to_value(object: &Bound<'_, PyAny>, kind: Kind, place: Place<'_>) -> PyResult<Value> {
    let array = || match object.cast::<Array>() {
        Ok(array) => Ok((&array.get().0).into()),
        Err(_) => import::argument(object, place()?).map(Value::Array),
    };
    match kind {
        Kind::Index => index(object, place).map(Value::Index),
        _ if object.is_none() => Ok(Value::None),
        Kind::Linear if let Ok(opaque) = object.cast::<Object>() => {
            Ok(opaque.get().0.clone().into())
        }
        Kind::Linear if object.hasattr("matvec")? => functions::linear_operator(object, place),
        Kind::Texts if sequences::is_sequence(object) => list(object, Kind::Text, place),
        Kind::Texts => Err(unexpected("a list of texts", object)),
        Kind::Callback => functions::callback(object),
        Kind::Array | Kind::Linear => array(),
        Kind::Operand => plain_number(object)?.map_or_else(array, |number| Ok(number.into())),
        Kind::Arrays if sequences::is_sequence(object) => list(object, Kind::Array, place),
        Kind::Arrays => {
            plain_number(object)?.map_or_else(|| slices(object, place), |number| Ok(number.into()))
        }
        Kind::Shape | Kind::Axes if !object.is_instance_of::<PyInt>() && object.len().is_ok() => {
            list(object, Kind::Int, place)
        }
        Kind::IntLists if !object.is_instance_of::<PyString>() && object.len().is_ok() => {
            list(object, Kind::Shape, place)
        }
        Kind::FloatOr(_) if object.is_instance_of::<PyString>() => {
            to_value(object, Kind::Text, place)
        }
        Kind::Path => object.extract().map(Value::Path).map_err(|_| unexpected("a path", object)),
        Kind::Choice(_) | Kind::Text => match object.cast::<PyString>() {
            Ok(name) => Ok(name.to_str()?.into()),
            Err(_) => Err(unexpected(if kind == Kind::Text { "text" } else { "a name" }, object)),
        },
        Kind::DType => types::dtype(object).map(Value::DType),
        Kind::Device => devices::device(object).map(Value::Device),
        Kind::Object(name) => match object.cast::<Object>() {
            Ok(object) => Ok(object.get().0.clone().into()),
            Err(_) => Err(unexpected(&format!("a {name}"), object)),
        },
        _ => any_number(object).map(Value::Scalar),
    }
}

/// Converts an argument that is written to, which a converted copy could not stand for.
pub fn to_target(object: &Bound<'_, PyAny>) -> PyResult<Value> {
    match object.cast::<Array>() {
        Ok(array) => Ok((&array.get().0).into()),
        Err(_) => Err(unexpected("an ndweave array to write to", object)),
    }
}

/// Converts `out`: an array, or a list or tuple of them.
pub fn to_targets(out: &Bound<'_, PyAny>) -> PyResult<Value> {
    if out.is_instance_of::<PyTuple>() || out.is_instance_of::<PyList>() {
        return out
            .try_iter()?
            .map(|item| to_target(&item?))
            .collect::<PyResult<_>>()
            .map(Value::List);
    }
    to_target(out)
}

pub fn to_python(py: Python<'_>, value: Value) -> PyResult<Bound<'_, PyAny>> {
    match value {
        Value::Array(array) => Array(array).into_bound_py_any(py),
        Value::Scalar(scalar) => export::number(py, scalar),
        Value::Text(text) => text.into_bound_py_any(py),
        Value::Path(path) => path.into_bound_py_any(py),
        Value::DType(dtype) => types::dtype_object(py, dtype)?.into_bound_py_any(py),
        Value::Device(device) => Device(device).into_bound_py_any(py),
        Value::Object(object) => Object(object).into_bound_py_any(py),
        Value::List(items) => {
            let items = items.into_iter().map(|item| to_python(py, item));
            Ok(PyTuple::new(py, items.collect::<PyResult<Vec<_>>>()?)?.into_any())
        }
        _ => Ok(py.None().into_bound(py)),
    }
}
