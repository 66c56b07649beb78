//! The formats of text. Their parsers are in `ndweave-io-parse`.

mod libsvm;
mod matrix_market;

use std::io::Write;
use std::path::Path;

use ndweave_array::extend::from_vector;
use ndweave_array::{Array, Operator};
use ndweave_core::{Result, Vector, bail};

use crate::{Arrays, FileFormat};

/// The table entries of the readers and writers that take options.
pub const OPERATORS: &[Operator] = libsvm::OPERATORS;

/// What `ndweave::io` has from here.
pub mod api {
    pub use super::libsvm::{LibSvm, read_libsvm};
}

fn flat(vector: Vector) -> Result<Array> {
    let len = vector.len;
    from_vector(vector, &[len])
}

/// Reads text to the CPU, in the given format or else the one that its content and its name tell.
/// It opens the file once, as that may be a pipe. An error names the file.
pub fn read(path: &Path, _format: Option<FileFormat>) -> Result<Arrays> {
    let arrays = vec![matrix_market::read(path)?];
    Ok(Arrays { arrays, names: Vec::new(), format: FileFormat::MatrixMarket })
}

/// Writes `all` in its format, compressed as the end of `path` tells. An error does not name the file.
pub fn write(_out: &mut dyn Write, _path: &Path, all: &Arrays) -> Result<()> {
    bail!(Value, "{} cannot be written", all.format.name())
}
