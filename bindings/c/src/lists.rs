//! Converts between arrays and the lists or bytes of other languages.

use ndweave::{Array, DType, Device, Scalar, Value};
use ndweave_array::extend::{MAX_RANK, Sharing, encode_element, from_bytes, snapshot};

use crate::failure::{Outcome, fail};

/// Collects the numbers, and tells whether there was no array among them.
fn gather(value: &Value, shape: &[usize], axis: usize, numbers: &mut Vec<Scalar>) -> Outcome<bool> {
    match (value, shape.get(axis)) {
        (Value::Array(_), _) => return Ok(false),
        (Value::Scalar(number), None) => numbers.push(*number),
        (Value::List(items), Some(&len)) if items.len() == len => {
            for item in items {
                if !gather(item, shape, axis + 1, numbers)? {
                    return Ok(false);
                }
            }
        }
        (Value::Scalar(_) | Value::List(_), _) => {
            fail!(Value, "the lists differ in length or depth at axis {axis}")
        }
        (other, _) => fail!(Type, "expected numbers or arrays, got {}", other.describe()),
    }
    Ok(true)
}

/// An array of a number or of nested lists, which may hold arrays.
pub fn to_array(value: &Value, dtype: Option<DType>, device: Device) -> Outcome<Array> {
    let (mut shape, mut first, mut numbers) = (Vec::new(), Some(value), Vec::new());
    while let Some(Value::List(items)) = first {
        shape.push(items.len());
        first = items.first();
    }
    if shape.len() > MAX_RANK {
        fail!(Value, "the lists nest deeper than {MAX_RANK}");
    } else if let Value::Array(array) = value {
        return Ok(ndweave::astype(array, dtype.unwrap_or(array.dtype()), true, device)?);
    } else if let (false, Value::List(items)) = (gather(value, &shape, 0, &mut numbers)?, value) {
        let items = items.iter().map(|item| to_array(item, dtype, device));
        let items = items.collect::<Outcome<Vec<_>>>()?;
        return Ok(ndweave::stack(&items.iter().collect::<Vec<_>>(), 0)?);
    }
    let widest = || numbers.iter().map(|number| number.default_dtype()).reduce(DType::promote);
    let float = device.widest_float();
    let dtype = dtype.or_else(widest).unwrap_or(float);
    let mut bytes = Vec::with_capacity(numbers.len() * dtype.size());
    for &number in &numbers {
        bytes.extend_from_slice(&encode_element(number, dtype)?.0[..dtype.size()]);
    }
    Ok(from_bytes(&bytes, dtype, &shape, device)?)
}

/// The elements in row-major order.
pub fn elements(array: &Array) -> Outcome<Value> {
    let (held, dtype) = (snapshot(array, Sharing::Packed)?, array.dtype());
    let mut items = Vec::new();
    if items.try_reserve_exact(array.size()).is_err() {
        fail!(Memory, "cannot hold a list of {} numbers", array.size());
    }
    let each = held.bytes().chunks_exact(dtype.size());
    items.extend(each.map(|bytes| Value::Scalar(Scalar::decode(dtype, bytes))));
    Ok(Value::List(items))
}

/// A copy of another language's row-major elements, in which any byte but 0 is a true `bool`.
pub fn from_host_bytes(
    bytes: &[u8],
    dtype: DType,
    shape: &[usize],
    device: Device,
) -> Outcome<Array> {
    if !bytes.len().is_multiple_of(dtype.size()) {
        fail!(Value, "got {} bytes, which are no whole number of {dtype}", bytes.len());
    } else if dtype == DType::Bool && bytes.iter().any(|&byte| byte > 1) {
        return Ok(from_bytes(bytes, DType::U8, shape, device)?.astype(dtype)?);
    }
    Ok(from_bytes(bytes, dtype, shape, device)?)
}
