//! Reads a file of any format.

use std::path::Path;

use ndweave_array::extend::blocking;
use ndweave_array::table::suggestion;
use ndweave_array::{Array, Device, Operator, default_device, operator};
use ndweave_core::{ErrorKind, Result, bail};
use ndweave_io_binary::{Input, Selection};

use crate::{Arrays, FileFormat, about, binary, format, images, text};

pub const TOP_LEVEL: [Operator; 2] = [LOAD, LOAD_ALL];
pub const WITH_OPTIONS: Operator = READ;

/// Reads a file of one array, to the default device. See `io.read` for the formats.
#[operator(Stated)]
pub fn load(path: impl AsRef<Path>) -> Result<Array> {
    match <[Array; 1]>::try_from(load_all(path)?.arrays) {
        Ok([only]) => Ok(only),
        Err(all) => bail!(Value, "{} holds {} arrays; use load_all", path.display(), all.len()),
    }
}

/// Reads every array of a file, and their names if it has any. See `io.read` for the formats.
#[operator(Stated)]
pub fn load_all(path: impl AsRef<Path>) -> Result<Arrays> {
    read(path, None, None, false)
}

/// Reads the arrays of a file, or only those with these `names`, to the default device.
///
/// Unless `format` is given, the content tells it, and then the name. The formats are npy, npz with
/// SciPy's sparse layouts, safetensors, MXNet's `.params`, ArrayFire's saved arrays, images, and
/// Matrix Market, LibSVM, edge lists, CSV and TSV, each plain or compressed with gzip, bzip2 or
/// Zstandard. An error names the file, the place and the cause. Pickled data is refused.
///
/// With `mmap` the first five are mapped and not read, so they may be larger than memory. The arrays
/// are then on the CPU, and a write to one goes to a copy. No program may change the file in place
/// while they live; `save` never does.
#[operator(Stated)]
pub fn read(
    path: impl AsRef<Path>,
    format: impl Into<Option<FileFormat>>,
    names: Option<Vec<String>>,
    #[default(false)] mmap: bool,
) -> Result<Arrays> {
    let device = if mmap { Device::CPU } else { default_device()? };
    let mut all = on_host(path, format, Selection(names.as_deref()), mmap)?;
    all.check_names().map_err(about(path))?;
    if let Some(names) = names {
        all = selected(all, names).map_err(about(path))?;
    }
    all.arrays = all.arrays.iter().map(|array| array.to_device(device)).collect::<Result<_>>()?;
    Ok(all)
}

fn selected(mut all: Arrays, names: Vec<String>) -> Result<Arrays> {
    if all.names.is_empty() {
        all.names = (0..all.arrays.len()).map(|at| format!("arr_{at}")).collect();
    }
    let find = |name: &String| match all.names.iter().position(|own| own == name) {
        Some(at) => Ok(all.arrays[at].alias(false)),
        None => {
            let near = suggestion(name, all.names.iter().cloned());
            bail!(Value, "it has no array named {name:?}{near}")
        }
    };
    Ok(Arrays { arrays: names.iter().map(find).collect::<Result<_>>()?, names, ..all })
}

/// Text has no zero byte unless it is UTF-16, and a few bytes cannot be told from a cut header.
fn may_be_text(head: &[u8]) -> bool {
    let is_coded = matches!(
        head,
        [0xff, 0xfe, ..]
            | [0xfe, 0xff, ..]
            | [0x1f, 0x8b, ..]
            | [0x28, 0xb5, ..]
            | [b'B', b'Z', b'h', ..]
    );
    is_coded || (head.len() >= 16 && !head.contains(&0))
}

fn on_host(
    path: &Path,
    given: Option<FileFormat>,
    selection: Selection,
    mmap: bool,
) -> Result<Arrays> {
    let named = FileFormat::of_name(path);
    // A look at the start of a pipe would take it from the reader of text.
    let is_stream = path.metadata().is_ok_and(|about| !about.is_file() && !about.is_dir());
    let is_text = match given {
        Some(format) => format.is_text(),
        None => is_stream && named.is_none_or(FileFormat::is_text),
    };
    if is_text {
        return from_text(path, given, mmap);
    }
    // SAFETY: whoever asks for `mmap` leaves the file alone, as the operator's documentation demands.
    let input = blocking(|| unsafe { Input::open(path, mmap) }).map_err(about(path))?;
    let head = input.head(format::HEAD).map_err(about(path))?;
    let in_format = |format: FileFormat| match format.codec() {
        Some(_) if mmap => bail!(Value, "an image cannot be mapped; convert it to .npy"),
        Some(codec) => {
            let arrays = images::decode(codec, &blocking(|| input.whole())?)?;
            Ok(Arrays::new(arrays, Vec::new(), format))
        }
        None => binary::read(&input, format, selection),
    };
    if let Some(format) = given.or_else(|| FileFormat::of_content(&head)) {
        return in_format(format).map_err(about(path));
    } else if matches!(head[..], [0x80, 2..=5, ..]) {
        bail!(
            Value,
            "{}: this is pickled data, which is refused since it can run code",
            path.display()
        );
    }
    match named.filter(|format| !format.is_text()) {
        None => from_text(path, None, mmap),
        Some(format) => {
            match (!is_stream && may_be_text(&head)).then(|| from_text(path, None, mmap)) {
                Some(Ok(all)) => Ok(all),
                Some(Err(error)) if error.kind() != ErrorKind::Value => Err(error),
                _ => in_format(format).map_err(about(path)),
            }
        }
    }
}

fn from_text(path: &Path, format: Option<FileFormat>, mmap: bool) -> Result<Arrays> {
    if mmap {
        bail!(Value, "{}: text cannot be mapped; convert it to .npy or .npz", path.display());
    }
    text::read(path, format)
}
