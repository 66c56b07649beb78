//! LibSVM files.

use std::path::Path;

use ndweave_array::extend::{blocking, csr_from_checked_parts};
use ndweave_array::ops::top::astype;
use ndweave_array::table::{Returns, output};
use ndweave_array::{Array, Kind, Operator, Output, Value, default_device, operator};
use ndweave_core::{DType, Result, Vector};
use ndweave_io_parse::{self as parse, Labels, LibSvmOptions};

use super::flat;

pub const OPERATORS: &[Operator] = &[READ_LIBSVM];

/// The content of a LibSVM file.
#[derive(Debug)]
#[non_exhaustive]
pub struct LibSvm {
    /// The features, as csr.
    pub x: Array,
    /// The `float64` label of each row. With `multilabel`, all the rows' labels, one row after another.
    pub y: Array,
    /// With `multilabel`, where each row's labels start in `y`, and where the last ends.
    pub label_indptr: Option<Array>,
    /// With `query_id`, the `int64` query of each row. It is empty if the file has none.
    pub query_ids: Option<Array>,
}

impl Returns for LibSvm {
    const OUTPUTS: &'static [Output] = &[
        output("x", Kind::Array, false),
        output("y", Kind::Array, false),
        output("label_indptr", Kind::Array, true),
        output("query_ids", Kind::Array, true),
    ];

    fn into_value(self) -> Result<Value> {
        Ok(vec![Some(self.x), Some(self.y), self.label_indptr, self.query_ids].into())
    }
}

/// Reads a LibSVM file, plain or compressed with gzip or bzip2.
///
/// `n_features` fixes the width, which otherwise ends at the last feature that occurs. Without
/// `zero_based`, features count from 1 unless a 0 occurs. The values are `float64` or `float32`. The
/// arrays go to the default device; if that has no `float64`, the labels have the values' dtype. An
/// error names the file, the line and the cause.
#[operator(Stated)]
pub fn read_libsvm(
    path: impl AsRef<Path>,
    n_features: impl Into<Option<usize>>,
    zero_based: impl Into<Option<bool>>,
    #[default(false)] multilabel: bool,
    #[default(false)] query_id: bool,
    dtype: impl Into<Option<DType>>,
) -> Result<LibSvm> {
    let (dtype, device) = (dtype.unwrap_or(DType::F64), default_device()?);
    let options = LibSvmOptions { n_features, zero_based, multilabel, query_id, dtype };
    let file = blocking(|| parse::read_libsvm(path, &options))?;
    let (y, label_indptr) = match file.labels {
        Labels::Single(values) => (values, None),
        Labels::Multiple { indptr, values } => (values, Some(indptr)),
    };
    // SAFETY: the parser sorts each row, sums its duplicates and checks it against the shape.
    let x = unsafe { csr_from_checked_parts(file.shape, file.matrix) };
    let label_dtype = if device.supports(DType::F64) { DType::F64 } else { dtype };
    let placed = |vector: Vector| flat(vector)?.to_device(device);
    Ok(LibSvm {
        x: x.to_device(device)?,
        y: astype(&flat(y)?, label_dtype, false, device)?,
        label_indptr: label_indptr.map(placed).transpose()?,
        query_ids: file.query_ids.map(placed).transpose()?,
    })
}
