//! Writes the formats of text. Threads print a few pieces at a time, which go out in order.
//!
//! No error here names the file.

mod csv;
mod edges;
mod libsvm;
mod matrix_market;
mod numbers;
mod sparse;

use std::io::{self, Write};
use std::ops::Range;
use std::path::Path;

use ndweave_core::{Error, ErrorKind, Result};
use ndweave_cpu_host::{num_threads, parallel_map};

pub use self::csv::CsvStyle;
pub use self::edges::{EdgeStyle, write_edges};
pub use self::libsvm::{Targets, write_libsvm};
pub use self::matrix_market::Banner;
pub use self::numbers::Numbers;
pub use self::sparse::{RowsOf, Sparse};

/// The numbers in one piece.
const PIECE: usize = 1 << 14;

fn refused(cause: io::Error) -> Error {
    Error::new(ErrorKind::Io(cause.kind()), cause.to_string())
}

fn put(out: &mut dyn Write, text: impl AsRef<[u8]>) -> Result<()> {
    out.write_all(text.as_ref()).map_err(refused)
}

/// Writes each line of `comment` after `mark`.
fn put_comment(out: &mut dyn Write, mark: char, comment: Option<&str>) -> Result<()> {
    let mut lines = comment.into_iter().flat_map(str::lines).flat_map(|line| line.split('\r'));
    lines.try_for_each(|line| put(out, format!("{mark} {line}\n")))
}

type Print<'a> = &'a (dyn Fn(Range<usize>, &mut Vec<u8>) -> Result<()> + Sync);

/// Writes what `print` makes of each piece of `0..total`.
fn put_pieces(out: &mut dyn Write, total: usize, print: Print<'_>) -> Result<()> {
    let round = 4 * num_threads().min(16) * PIECE;
    for start in (0..total).step_by(round) {
        let pieces = parallel_map((total - start).min(round).div_ceil(PIECE), |number| {
            let (first, mut text) = (start + number * PIECE, Vec::new());
            print(first..total.min(first + PIECE), &mut text).map(|()| text)
        });
        pieces.into_iter().try_for_each(|text| put(out, text?))?;
    }
    Ok(())
}

/// Runs `write`, whose text is compressed if `path` ends in `.gz`, `.bz2`, `.zst` or `.zstd`.
pub fn compressed(
    out: &mut dyn Write,
    path: &Path,
    write: &mut dyn FnMut(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    let finished =
        match path.extension().unwrap_or_default().to_ascii_lowercase().as_encoded_bytes() {
            b"gz" => {
                let mut encoder = flate2::write::GzEncoder::new(out, flate2::Compression::new(4));
                write(&mut encoder)?;
                encoder.finish()
            }
            b"bz2" => {
                let mut encoder = bzip2::write::BzEncoder::new(out, bzip2::Compression::best());
                write(&mut encoder)?;
                encoder.finish()
            }
            b"zst" | b"zstd" => {
                let mut encoder = zstd::Encoder::new(out, 0).map_err(refused)?;
                encoder.include_checksum(true).map_err(refused)?;
                write(&mut encoder)?;
                encoder.finish()
            }
            _ => return write(out),
        };
    finished.map(drop).map_err(refused)
}
