//! LibSVM files in batches.

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use ndweave_array::extend::blocking;
use ndweave_array::table::{FromValue, Returns, object, output};
use ndweave_array::{Device, Kind, Operator, Output, Value, default_device, operator};
use ndweave_core::{DType, Result};
use ndweave_io_parse::{BatchOptions, Batches, LibSvmOptions};

use super::libsvm::LibSvm;

pub const OPERATORS: [Operator; 2] = [OPEN_LIBSVM, NEXT_BATCH];

const TYPE_NAME: &str = "LibSvmStream";

/// An open LibSVM file that gives batches. A clone shares its place in the file.
#[derive(Clone)]
pub struct LibSvmStream {
    batches: Arc<Mutex<Batches>>,
    device: Device,
}

impl fmt::Debug for LibSvmStream {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<{TYPE_NAME} to {}>", self.device)
    }
}

impl From<&LibSvmStream> for Value {
    fn from(stream: &LibSvmStream) -> Value {
        object::wrap(TYPE_NAME, Some(stream.device), stream.clone())
    }
}

impl<'a> FromValue<'a> for &'a LibSvmStream {
    const KIND: Kind = Kind::Object(TYPE_NAME);

    fn from_value(value: &'a Value) -> Result<Self> {
        object::unwrap(TYPE_NAME, value)
    }
}

impl Returns for LibSvmStream {
    const OUTPUTS: &'static [Output] = &[output("stream", Kind::Object(TYPE_NAME), false)];

    fn into_value(self) -> Result<Value> {
        Ok(Value::from(&self))
    }
}

/// Opens a LibSVM file, plain or compressed, for one pass in batches. Memory does not grow with it.
///
/// `next_batch` gives `batch_size` rows at a time, as `read_libsvm` would. With `shuffle` each row is
/// drawn from a buffer of `buffer_rows`, and a plain file's blocks are read in random order too. A
/// `seed` makes that repeat. `drop_last` leaves out a last batch that is not full.
///
/// Each row is in exactly one of `num_parts` parts, of which this reads number `part`, from 0. A part
/// of a plain file is a range of its bytes. Any other file is read whole for each part.
#[operator(Stated)]
#[expect(clippy::too_many_arguments, reason = "each is an option in every language")]
pub fn open_libsvm(
    path: impl AsRef<Path>,
    batch_size: usize,
    n_features: usize,
    #[default(false)] zero_based: bool,
    #[default(false)] shuffle: bool,
    seed: impl Into<Option<u64>>,
    #[default(65536)] buffer_rows: usize,
    #[default(0)] part: usize,
    #[default(1)] num_parts: usize,
    #[default(false)] drop_last: bool,
    #[default(false)] multilabel: bool,
    #[default(false)] query_id: bool,
    dtype: impl Into<Option<DType>>,
    device: impl Into<Option<Device>>,
) -> Result<LibSvmStream> {
    let (dtype, device) = (dtype.unwrap_or(DType::F64), device.map_or_else(default_device, Ok)?);
    let (n_features, zero_based) = (Some(n_features), Some(zero_based));
    let rows = LibSvmOptions { n_features, zero_based, multilabel, query_id, dtype };
    let seed =
        shuffle.then(|| seed.unwrap_or_else(|| RandomState::new().hash_one(std::process::id())));
    let options = BatchOptions { rows, batch_size, seed, buffer_rows, part, num_parts, drop_last };
    let batches = blocking(|| Batches::open(path, options))?;
    Ok(LibSvmStream { batches: Arc::new(Mutex::new(batches)), device })
}

/// The next batch of an open LibSVM file. At the end it has no rows.
#[operator(Stated)]
pub fn next_batch(stream: &LibSvmStream) -> Result<LibSvm> {
    let next = || stream.batches.lock().unwrap_or_else(PoisonError::into_inner).next_batch();
    LibSvm::on(stream.device, blocking(next)?)
}
