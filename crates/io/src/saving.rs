//! Writes a file of any format.

use std::path::Path;

use ndweave_array::{Array, Operator, operator};
use ndweave_core::{Result, bail};
use ndweave_io_binary::refused;

use crate::replace::check_room;
use crate::{Arrays, FileFormat, about, binary, format, images, replace, text};

pub const TOP_LEVEL: [Operator; 2] = [SAVE, SAVE_ALL];
pub const WITH_OPTIONS: Operator = WRITE;

const USUAL_QUALITY: usize = 90;

/// Writes an array to a file, in the format that the end of its name tells. See `io.write`.
#[operator(Stated)]
pub fn save(path: impl AsRef<Path>, x: &Array) -> Result<()> {
    save_all(path, &[x], None, None)
}

/// Writes arrays to a file, each with its name if there are `names`. See `io.write`.
#[operator(Stated)]
pub fn save_all(
    path: impl AsRef<Path>,
    arrays: &[&Array],
    names: Option<Vec<String>>,
    format: impl Into<Option<FileFormat>>,
) -> Result<()> {
    write(path, arrays, names, format, false, None)
}

/// Writes arrays to a file. An error, a full disk or a kill leaves an old file whole.
///
/// The end of the file's name tells the format, unless `format` does. npz holds every dtype and
/// storage type, and `compress` deflates it. Text is compressed if its name ends in `.gz`, `.bz2` or
/// `.zst`. A format of dense arrays makes a sparse one dense, and a dtype that a format lacks is an
/// error. `quality` is JPEG's, from 1 to 100, and 90 by default.
#[operator(Stated)]
pub fn write(
    path: impl AsRef<Path>,
    arrays: &[&Array],
    names: Option<Vec<String>>,
    format: impl Into<Option<FileFormat>>,
    #[default(false)] compress: bool,
    quality: impl Into<Option<usize>>,
) -> Result<()> {
    let Some(format) = format.or_else(|| FileFormat::of_name(path)) else {
        let (path, endings) = (path.display(), format::usual_endings());
        bail!(
            Value,
            "{path}: the name tells no format; give format, or end it in one of {endings}"
        );
    };
    if compress && format != FileFormat::Npz {
        bail!(
            Value,
            "compress is for npz; text is compressed if its name ends in .gz, .bz2 or .zst"
        );
    } else if let Some(quality) =
        quality.filter(|q| format != FileFormat::Jpeg || !(1..=100).contains(q))
    {
        bail!(Value, "got quality {quality} for {}; it is for JPEG, from 1 to 100", format.name());
    }
    let arrays = arrays.iter().map(|array| array.alias(true)).collect();
    let all = Arrays::new(arrays, names.unwrap_or_default(), format);
    all.check_names()?;
    if !compress && !format.is_text() && format.codec().is_none() {
        let bytes = all.arrays.iter().map(|x| x.nnz() as f64 * x.dtype().size() as f64).sum();
        check_room(path, bytes).map_err(about(path))?;
    }
    let written = replace(path, |out| match format.codec() {
        Some(codec) => {
            let file = images::encode(codec, &all.arrays, quality.unwrap_or(USUAL_QUALITY) as u8)?;
            out.write_all(&file).map_err(refused)
        }
        None if format.is_text() => text::write(out, path, &all),
        None => binary::write(out, &all, compress),
    });
    written.map_err(about(path))
}
