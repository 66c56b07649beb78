//! SciPy's members of one sparse array, under a prefix. row_sparse, which SciPy lacks, follows them.

use std::io::Write;

use ndweave_core::{MAX_RANK, Result, bail, error};

use super::archive::{Reader, Writer};
use super::unfold::{self, integers};
use crate::content::{Entry, Form, Incoming, Outgoing};

/// Every member that the layout may have.
pub const MEMBERS: [&str; 10] = [
    "format",
    "shape",
    "data",
    "indices",
    "indptr",
    "row",
    "col",
    "coords",
    "offsets",
    "_is_array",
];

pub fn read(archive: &mut Reader, prefix: &str) -> Result<Entry<Incoming>> {
    let format = archive.text(&format!("{prefix}format"))?;
    let format = format.ok_or_else(|| error!(Value, "the member \"{prefix}format\" is missing"))?;
    let has_coords = archive.has(&format!("{prefix}coords"));
    let mut part = |name: &str| archive.array(&format!("{prefix}{name}"));
    let extents = part("shape")?;
    if extents.shape.len() != 1 || extents.shape[0] > MAX_RANK {
        bail!(Value, "the member \"{prefix}shape\" is no list of at most {MAX_RANK} extents");
    }
    let extent = |n: i64| usize::try_from(n).map_err(|_| error!(Value, "it has an extent of {n}"));
    let shape = integers(&extents)?.map(extent).collect::<Result<Vec<_>>>()?;
    let values = part("data")?;
    let (form, names): (_, &[&str]) = match &*format {
        "csr" => (Form::Csr, &["indices", "indptr"]),
        "csc" => (Form::Csc, &["indices", "indptr"]),
        "coo" if has_coords => (Form::Coo, &["coords"]),
        // SciPy once stored a vector as a matrix of one row.
        "coo" if shape.len() == 1 => (Form::Coo, &["col"]),
        "coo" => (Form::Coo, &["row", "col"]),
        "row_sparse" => (Form::RowSparse, &["indices"]),
        "bsr" => return unfold::blocks(shape, &values, &part("indices")?, &part("indptr")?),
        "dia" => return unfold::diagonals(shape, &values, &part("offsets")?),
        other => bail!(Value, "it has the unknown sparse format {other:?}"),
    };
    Ok(Entry {
        form,
        shape,
        values,
        indices: names.iter().map(|name| part(name)).collect::<Result<_>>()?,
    })
}

pub fn write(archive: &mut Writer, prefix: &str, entry: &Entry<Outgoing>) -> Result<()> {
    let member = |name: &str| format!("{prefix}{name}");
    let (format, names): (_, &[&str]) = match (entry.form, entry.shape.len()) {
        (Form::Csr, _) => ("csr", &["indices", "indptr"]),
        (Form::Csc, _) => ("csc", &["indices", "indptr"]),
        (Form::Coo, 2) => ("coo", &["row", "col"]),
        (Form::Coo, _) => ("coo", &[]),
        (Form::RowSparse, _) => ("row_sparse", &["indices"]),
        (other, _) => unreachable!("{other:?} is not written as sparse"),
    };
    for (name, part) in names.iter().zip(&entry.indices) {
        archive.array(&member(name), part)?;
    }
    if let ([], [first, ..]) = (names, &entry.indices[..]) {
        let emit = |out: &mut dyn Write| entry.indices.iter().try_for_each(|axis| (axis.emit)(out));
        let shape = vec![entry.indices.len(), first.shape[0]];
        let all = Outgoing { dtype: first.dtype, shape, column_major: false, emit: Box::new(emit) };
        archive.array(&member("coords"), &all)?;
    }
    let extents: Vec<u8> = entry.shape.iter().flat_map(|&n| (n as u64).to_le_bytes()).collect();
    archive.raw(&member("format"), &format!("|S{}", format.len()), &[], format.as_bytes())?;
    archive.raw(&member("shape"), "<i8", &[entry.shape.len()], &extents)?;
    archive.array(&member("data"), &entry.values)?;
    archive.raw(&member("_is_array"), "|b1", &[], &[1])
}
