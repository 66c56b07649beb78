//! Gives libFuzzer's inputs, as a file, to the parser that `NDWEAVE_FUZZ_TARGET` names.
//!
//! Errors are fine. A panic, a hang and a large allocation are not. `scripts/fuzz` runs this.

#![no_main]

use std::path::Path;
use std::sync::LazyLock;

use ndweave_core::{Error, ErrorKind, Result};
use ndweave_io_binary::{Content, Incoming, Input, Selection};
use ndweave_io_binary::{arrayfire, npy, npz, params, safetensors};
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
];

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
    assert!(outcome.as_ref().err().map(Error::kind) != Some(ErrorKind::Memory), "{outcome:?}");
});
