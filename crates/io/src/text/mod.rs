//! The formats of text. Their parsers and printers are in `ndweave-io-parse`.

mod csv;
mod edges;
mod held;
mod libsvm;
mod matrix_market;
mod stream;

use std::io::Write;
use std::path::Path;

use ndweave_array::extend::{blocking, from_vector};
use ndweave_array::{Array, Operator};
use ndweave_core::{Result, Vector, bail};
use ndweave_io_parse::{Content, TextFormat, print, read_text};

use crate::{Arrays, FileFormat, Legend, about, replace};

/// The table entries of the readers and writers that take options.
pub const OPERATORS: &[Operator] = &[
    csv::OPERATORS[0],
    csv::OPERATORS[1],
    edges::OPERATORS[0],
    edges::OPERATORS[1],
    libsvm::OPERATORS[0],
    libsvm::OPERATORS[1],
    stream::OPERATORS[0],
    stream::OPERATORS[1],
    matrix_market::OPERATORS[0],
    matrix_market::OPERATORS[1],
];

/// What `ndweave::io` has from here.
pub mod api {
    pub use super::csv::{Table, read_csv, write_csv};
    pub use super::edges::{Duplicates, Graph, read_edges, write_edges};
    pub use super::libsvm::{LibSvm, read_libsvm, write_libsvm};
    pub use super::matrix_market::{Field, Symmetry, read_matrix_market, write_matrix_market};
    pub use super::stream::{LibSvmStream, next_batch, open_libsvm};
}

fn flat(vector: Vector) -> Result<Array> {
    let len = vector.len;
    from_vector(vector, &[len])
}

/// The one character of an option.
fn mark(option: &str, text: &str) -> Result<u8> {
    match text.as_bytes() {
        &[only] => Ok(only),
        _ => bail!(Value, "got {option} {text:?}; it must be one ASCII character"),
    }
}

fn optional_mark(option: &str, text: Option<&str>) -> Result<Option<u8>> {
    text.map(|text| mark(option, text)).transpose()
}

/// Replaces the file at `path` by what `write` gives, compressed as the end of its name tells.
fn save(path: &Path, mut write: impl FnMut(&mut dyn Write) -> Result<()>) -> Result<()> {
    replace(path, |out| print::compressed(out, path, &mut write)).map_err(about(path))
}

fn text_format(format: FileFormat) -> Option<TextFormat> {
    Some(match format {
        FileFormat::MatrixMarket => TextFormat::MatrixMarket,
        FileFormat::LibSvm => TextFormat::LibSvm,
        FileFormat::Edges => TextFormat::Edges,
        FileFormat::Csv => TextFormat::Csv,
        FileFormat::Tsv => TextFormat::Tsv,
        _ => return None,
    })
}

/// Reads text to the CPU, in the given format or else the one that its content and its name tell.
/// It opens the file once, as that may be a pipe. An error names the file.
pub fn read(path: &Path, format: Option<FileFormat>) -> Result<Arrays> {
    let [given, named] =
        [format, FileFormat::of_name(path)].map(|format| format.and_then(text_format));
    let mut legend = Legend::default();
    let (format, only) = match blocking(|| read_text(path, given, named))? {
        Content::Examples(file) => return libsvm::named(file),
        Content::Matrix(file) => {
            (FileFormat::MatrixMarket, matrix_market::array(file, None).map_err(about(path))?)
        }
        Content::Graph(graph) => {
            let (matrix, ids) = edges::adjacency(graph);
            legend.ids = ids.map(flat).transpose()?;
            (FileFormat::Edges, matrix)
        }
        Content::Table(table) => {
            legend.headings = table.names;
            let is_tsv = table.delimiter == b'\t'
                && (table.shape[1] > 1 || given.or(named) == Some(TextFormat::Tsv));
            (
                if is_tsv { FileFormat::Tsv } else { FileFormat::Csv },
                from_vector(table.values, &table.shape)?,
            )
        }
    };
    Ok(Arrays { arrays: vec![only], names: Vec::new(), format, legend })
}

/// Writes `all` in its format, compressed as the end of `path` tells. An error does not name the file.
pub fn write(out: &mut dyn Write, path: &Path, all: &Arrays) -> Result<()> {
    print::compressed(out, path, &mut |out| match (all.format, &all.arrays[..]) {
        (FileFormat::LibSvm, _) => libsvm::write_named(out, all),
        (FileFormat::Csv, _) => csv::write_named(out, all, b','),
        (FileFormat::Tsv, _) => csv::write_named(out, all, b'\t'),
        (FileFormat::Edges, [only]) => edges::write_plainly(out, only),
        (FileFormat::MatrixMarket, [only]) => {
            matrix_market::write(out, only, None, api::Symmetry::General, None)
        }
        (format, arrays) => bail!(
            Value,
            "the format {} holds one array, and got {}; save as .npz",
            format.name(),
            arrays.len()
        ),
    })
}
