//! LibSVM files.

use std::io::Write;
use std::path::Path;

use ndweave_array::extend::{blocking, csr_from_checked_parts};
use ndweave_array::ops::top::astype;
use ndweave_array::table::{Returns, output};
use ndweave_array::{Array, Device, Kind, Operator, Output, Value, default_device, operator};
use ndweave_core::{DType, Result, Tuple, Vector, bail};
use ndweave_io_parse::print::{self, Targets};
use ndweave_io_parse::{self as parse, Labels, LibSvmOptions};

use super::held::{Held, check_matrix, check_real, with_entries};
use super::{flat, save};
use crate::{Arrays, FileFormat};

pub const OPERATORS: [Operator; 2] = [READ_LIBSVM, WRITE_LIBSVM];

/// The names of a file's arrays, in `load` and `save`.
const NAMES: [&str; 4] = ["x", "y", "label_indptr", "query_ids"];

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

/// Reads a LibSVM file, plain or compressed with gzip, bzip2 or Zstandard.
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
    LibSvm::on(device, blocking(|| parse::read_libsvm(path, &options))?)
}

impl LibSvm {
    pub(super) fn on(device: Device, file: parse::LibSvm) -> Result<LibSvm> {
        let (y, label_indptr) = match file.labels {
            Labels::Single(values) => (values, None),
            Labels::Multiple { indptr, values } => (values, Some(indptr)),
        };
        // SAFETY: the parser sorts each row, sums its duplicates and checks it against the shape.
        let x = unsafe { csr_from_checked_parts(file.shape, file.matrix) };
        let label_dtype = if device.supports(DType::F64) { DType::F64 } else { x.dtype() };
        let placed = |vector: Vector| flat(vector)?.to_device(device);
        Ok(LibSvm {
            x: x.to_device(device)?,
            y: astype(&flat(y)?, label_dtype, false, device)?,
            label_indptr: label_indptr.map(placed).transpose()?,
            query_ids: file.query_ids.map(placed).transpose()?,
        })
    }
}

/// The arrays that a file has, on the CPU.
pub fn named(file: parse::LibSvm) -> Result<Arrays> {
    let LibSvm { x, y, label_indptr, query_ids } = LibSvm::on(Device::CPU, file)?;
    let all = NAMES.into_iter().zip([Some(x), Some(y), label_indptr, query_ids]);
    let (names, arrays) = all.filter_map(|(name, array)| Some((name.to_owned(), array?))).unzip();
    Ok(Arrays::new(arrays, names, FileFormat::LibSvm))
}

/// `targets` are the labels, their pointers and the query ids.
fn write(
    out: &mut dyn Write,
    x: &Array,
    targets: [Option<&Array>; 3],
    zero_based: bool,
    comment: Option<&str>,
) -> Result<()> {
    let [y, label_indptr, query_ids] = targets;
    check_matrix(x)?;
    if let Some(y) = y {
        check_real("y", y)?;
        if !matches!(y.shape(), [_] | [_, 1]) {
            bail!(
                Value,
                "y has shape {}; give a vector, with label_indptr for lists of labels",
                Tuple(y.shape())
            );
        }
    }
    let held = [
        y.map(Held::new).transpose()?,
        label_indptr.map(|ends| Held::integers("label_indptr", ends)).transpose()?,
        query_ids.map(|ids| Held::integers("query_ids", ids)).transpose()?,
    ];
    let [labels, label_indptr, query_ids] =
        held.each_ref().map(|held| held.as_ref().map(Held::numbers));
    let targets = Targets { labels, label_indptr, query_ids };
    with_entries(x, |matrix| print::write_libsvm(out, matrix, &targets, zero_based, comment))
}

/// Writes a lone matrix, a matrix and its labels, or arrays with the names that `load` gives.
pub fn write_named(out: &mut dyn Write, all: &Arrays) -> Result<()> {
    let find = |name: &str| all.names.iter().position(|own| own.eq_ignore_ascii_case(name));
    let found = NAMES.map(|name| find(name).map(|at| &all.arrays[at]));
    let (x, targets) = match (&all.arrays[..], found) {
        ([x], _) => (x, [None; 3]),
        ([x, y], _) if all.names.is_empty() => (x, [Some(y), None, None]),
        (arrays, [Some(x), targets @ ..]) if found.iter().flatten().count() == arrays.len() => {
            (x, targets)
        }
        _ => bail!(
            Value,
            "got the names {:?}; a LibSVM file holds x, and any of {}",
            all.names,
            NAMES[1..].join(", ")
        ),
    };
    write(out, x, targets, false, None)
}

/// Writes a real matrix as LibSVM text, with the labels `y`, or else 0 for each row.
///
/// With `label_indptr`, row `i` has the labels from `label_indptr[i]` to `label_indptr[i + 1]`. Features
/// count from 1 unless `zero_based`. If the last column stores nothing, a zero is written for it, so
/// that readers find the width. The file is compressed if its name ends in `.gz`, `.bz2` or `.zst`. An
/// error leaves an old file whole.
#[operator(Stated)]
pub fn write_libsvm(
    path: impl AsRef<Path>,
    x: &Array,
    y: Option<&Array>,
    #[default(false)] zero_based: bool,
    query_ids: Option<&Array>,
    label_indptr: Option<&Array>,
    comment: Option<&str>,
) -> Result<()> {
    save(path, |out| write(out, x, [y, label_indptr, query_ids], zero_based, comment))
}
