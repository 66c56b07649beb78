//! Gives libFuzzer's inputs, as a file, to the parser that `NDWEAVE_FUZZ_TARGET` names.
//!
//! Errors are fine. A panic, a hang and a large allocation are not. `scripts/fuzz` runs this.

#![no_main]

use std::path::Path;
use std::sync::LazyLock;

use ndweave_core::{DType, Error, ErrorKind, Result};
use ndweave_io_binary::{Content, Incoming, Input, Selection};
use ndweave_io_binary::{arrayfire, npy, npz, params, safetensors};
use ndweave_io_parse::{self as parse, BatchOptions, Batches, LibSvmOptions};
use ndweave_io_parse::{CsvOptions, EdgeOptions, LayoutOptions, Picked};
use tempfile::NamedTempFile;

/// Parses a file, with options that it takes from the bits of a number.
type Target = fn(&Path, usize) -> Result<()>;

const ALL: Selection = Selection(None);
const TARGETS: &[(&str, Target)] = &[
    ("npy", |path, bits| binary(path, bits, npy::read)),
    ("npz", |path, bits| binary(path, bits, |input| npz::read(input, ALL))),
    ("safetensors", |path, bits| binary(path, bits, |input| safetensors::read(input, ALL))),
    ("params", |path, bits| binary(path, bits, params::read)),
    ("arrayfire", |path, bits| binary(path, bits, |input| arrayfire::read(input, ALL))),
    ("mtx", |path, bits| text(path, bits, |path, _| parse::read_matrix_market(path).map(drop))),
    ("libsvm", |path, bits| text(path, bits, libsvm)),
    ("csv", |path, bits| text(path, bits, csv)),
    ("edges", |path, bits| text(path, bits, edges)),
];

fn bit(bits: usize, at: usize) -> bool {
    bits >> at & 1 == 1
}

/// One input in four has its format told from its content.
fn text(path: &Path, bits: usize, read: Target) -> Result<()> {
    match bits % 4 {
        0 => parse::read_text(path, None, None).map(drop),
        _ => read(path, bits / 4),
    }
}

fn libsvm(path: &Path, bits: usize) -> Result<()> {
    let (multilabel, query_id) = (bit(bits, 0), bit(bits, 1));
    let rows = LibSvmOptions { multilabel, query_id, ..LibSvmOptions::default() };
    if bit(bits, 2) {
        return parse::read_libsvm(path, &rows).map(drop);
    }
    let options = BatchOptions {
        rows: LibSvmOptions { n_features: Some(99), zero_based: Some(bit(bits, 3)), ..rows },
        batch_size: 40,
        seed: bit(bits, 4).then_some(1),
        buffer_rows: 5,
        part: bits / 32 % 2,
        num_parts: 2,
        drop_last: false,
    };
    let mut batches = Batches::open(path, options)?;
    while batches.next_batch()?.shape[0] > 0 {}
    Ok(())
}

fn layout(bits: usize) -> LayoutOptions {
    let header = bit(bits, 0).then_some(bit(bits, 1));
    LayoutOptions { header, decimal: bit(bits, 2).then_some(b','), ..LayoutOptions::default() }
}

fn csv(path: &Path, bits: usize) -> Result<()> {
    let options = CsvOptions {
        layout: layout(bits),
        picked: if bit(bits, 3) { Picked::At(vec![-1]) } else { Picked::All },
        dtype: bit(bits, 4).then_some(DType::I16),
        keep_empty_rows: bit(bits, 5),
        ..CsvOptions::default()
    };
    parse::read_csv(path, &options).map(drop)
}

fn edges(path: &Path, bits: usize) -> Result<()> {
    let options = EdgeOptions {
        layout: layout(bits),
        weighted: bit(bits, 3).then_some(bit(bits, 4)),
        undirected: bit(bits, 5).then_some(true),
        ..EdgeOptions::default()
    };
    parse::read_edges(path, &options).map(drop)
}

fn binary(path: &Path, bits: usize, read: fn(&Input) -> Result<Content<Incoming>>) -> Result<()> {
    // SAFETY: the file changes only after the content is dropped.
    read(&unsafe { Input::open(path, bits % 2 == 1) }?).map(drop)
}

static TARGET: LazyLock<Target> = LazyLock::new(|| {
    let name = std::env::var("NDWEAVE_FUZZ_TARGET").unwrap_or_default();
    TARGETS.iter().find(|target| target.0 == name).expect("NDWEAVE_FUZZ_TARGET names a target").1
});
static FILE: LazyLock<NamedTempFile> = LazyLock::new(|| NamedTempFile::new().expect("a file"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    std::fs::write(FILE.path(), bytes).expect("the file can be written");
    // The pool maps its own memory, out of libFuzzer's sight, and refuses what the machine lacks.
    let outcome = TARGET(FILE.path(), bytes.len());
    let is_refused = |error: &Error| {
        error.kind() == ErrorKind::Memory && !error.to_string().contains("pass the limit")
    };
    assert!(!outcome.as_ref().is_err_and(is_refused), "{outcome:?}");
});
