//! MXNet's `.params` files: a list of dense, csr or row_sparse arrays, perhaps with names.
//!
//! Numbers are little-endian. A shape is an `i32` rank and that many `i64` extents. The file is the
//! `u64` 0x112, 0 and the number of records; the records; and the `u64` number of names, each of which
//! is a `u64` length and UTF-8. A record of version 2 or 3 has its mark; the storage; if sparse, the
//! shape of its values; its shape; a device type and number; the dtype; the dtype and shape of each
//! index array; and then the values and the index arrays. Version 1 lacks the storage, and version 0
//! also has `u32` extents and no mark.

use std::io::Write;

use ndweave_core::{DType, Error, MAX_RANK, Result, bail};

use crate::content::{Content, Entry, Form, Incoming, Outgoing};
use crate::input::{Block, Cursor, Input, refused};

/// How a file starts.
pub const MARK: &[u8] = &0x112u128.to_le_bytes();
/// The marks of records of versions 1, 2 and 3. Only the last has arrays of rank 0.
const VERSIONS: [i32; 3] = [0xF993_FAC8u32 as i32, 0xF993_FAC9u32 as i32, 0xF993_FACAu32 as i32];
/// The storage types by their numbers, which are also those of their index arrays.
const STORAGE: [Form; 3] = [Form::Dense, Form::RowSparse, Form::Csr];
const DTYPES: [(i32, DType); 9] = [
    (0, DType::F32),
    (1, DType::F64),
    (2, DType::F16),
    (3, DType::U8),
    (4, DType::I32),
    (5, DType::I8),
    (6, DType::I64),
    (7, DType::Bool),
    (12, DType::BF16),
];

fn extents(cursor: &mut Cursor, rank: i32, is_wide: bool) -> Result<Vec<usize>> {
    if !(0..=MAX_RANK as i32).contains(&rank) {
        bail!(Value, "it has {rank} axes; an array has from 0 to {MAX_RANK}");
    }
    let extent =
        |_| match if is_wide { cursor.u64()? as i64 } else { (cursor.i32()? as u32).into() } {
            extent @ ..0 => bail!(Value, "it has an extent of {extent}"),
            extent => Ok(extent as usize),
        };
    (0..rank).map(extent).collect()
}

fn shape(cursor: &mut Cursor) -> Result<Vec<usize>> {
    let rank = cursor.i32()?;
    extents(cursor, rank, true)
}

fn dtype(cursor: &mut Cursor) -> Result<DType> {
    let number = cursor.i32()?;
    match DTYPES.iter().find(|known| known.0 == number) {
        Some(&(_, dtype)) => Ok(dtype),
        None => bail!(Value, "it has the unknown dtype number {number}"),
    }
}

fn record(cursor: &mut Cursor) -> Result<Entry<Incoming>> {
    let mark = cursor.i32()?;
    let version = VERSIONS.iter().position(|&known| known == mark).map_or(0, |at| at + 1);
    let storage = if version >= 2 { cursor.i32()? } else { 0 };
    let Some(&form) = STORAGE.get(storage as usize) else {
        bail!(Value, "it has the unknown storage number {storage}");
    };
    let stored = (form != Form::Dense).then(|| shape(cursor)).transpose()?;
    let whole = if version == 0 { extents(cursor, mark, false) } else { shape(cursor) }?;
    if whole.is_empty() && version < 3 {
        bail!(Value, "it is a placeholder, with no shape and no values");
    }
    let _device = cursor.array::<8>()?;
    let values = Block::row_major(dtype(cursor)?, stored.unwrap_or_else(|| whole.clone()));
    let blocks = (0..storage).map(|_| Ok(Block::row_major(dtype(cursor)?, shape(cursor)?)));
    let blocks = blocks.collect::<Result<Vec<_>>>()?;
    let values = cursor.elements(values, None)?;
    let indices = blocks.into_iter().map(|block| cursor.elements(block, None));
    let mut indices = indices.collect::<Result<Vec<_>>>()?;
    // The row pointers come first here.
    indices.reverse();
    Ok(Entry { form, shape: whole, values, indices })
}

/// All the arrays. Their names follow them, so none can be left out.
pub fn read(input: &Input) -> Result<Content<Incoming>> {
    let (mut cursor, mut content) = (input.at(0), Content::default());
    if cursor.run(MARK.len() as u64)? != MARK {
        bail!(Value, "it does not start as a .params file does");
    }
    let count = cursor.u64()?;
    for number in 0..count {
        let about = |error: Error| Error::new(error.kind(), format!("array {number}: {error}"));
        content.entries.push(record(&mut cursor).map_err(about)?);
    }
    let names = cursor.u64()?;
    if names != 0 && names != count {
        bail!(Value, "there are {names} names for {count} arrays");
    }
    let name = |_| cursor.u64().and_then(|length| cursor.text(length));
    content.names = (0..names).map(name).collect::<Result<_>>()?;
    Ok(content)
}

fn shape_bytes(shape: &[usize]) -> impl Iterator<Item = u8> {
    let extents = shape.iter().flat_map(|&extent| (extent as u64).to_le_bytes());
    (shape.len() as i32).to_le_bytes().into_iter().chain(extents)
}

fn dtype_bytes(dtype: DType) -> Result<[u8; 4]> {
    match DTYPES.iter().find(|known| known.1 == dtype) {
        Some((number, _)) => Ok(number.to_le_bytes()),
        None => bail!(Type, "a .params file cannot hold {dtype}; cast the array with astype"),
    }
}

fn write_record(out: &mut dyn Write, entry: &Entry<Outgoing>, dense_version: usize) -> Result<()> {
    let (storage, mut head) = (entry.indices.len() as i32, Vec::new());
    head.extend(VERSIONS[if storage == 0 { dense_version } else { 2 } - 1].to_le_bytes());
    head.extend(storage.to_le_bytes());
    if storage > 0 {
        head.extend(shape_bytes(&entry.values.shape));
    }
    // The device is the first CPU.
    head.extend(shape_bytes(&entry.shape).chain(1u64.to_le_bytes()));
    head.extend(dtype_bytes(entry.values.dtype)?);
    for part in entry.indices.iter().rev() {
        head.extend(dtype_bytes(part.dtype)?.into_iter().chain(shape_bytes(&part.shape)));
    }
    out.write_all(&head).map_err(refused)?;
    (entry.values.emit)(out)?;
    entry.indices.iter().rev().try_for_each(|part| (part.emit)(out))
}

/// Writes row-major dense, csr and row_sparse arrays with `int64` indices.
///
/// It writes version 2, which MXNet reads by default, unless an array of rank 0 needs version 3.
pub fn write(out: &mut dyn Write, content: &Content<Outgoing>) -> Result<()> {
    let Content { entries, names } = content;
    let version = if entries.iter().any(|entry| entry.shape.is_empty()) { 3 } else { 2 };
    let count = |count: usize| (count as u64).to_le_bytes();
    out.write_all(&[MARK, &count(entries.len())].concat()).map_err(refused)?;
    entries.iter().try_for_each(|entry| write_record(out, entry, version))?;
    let texts = names.iter().flat_map(|name| count(name.len()).into_iter().chain(name.bytes()));
    out.write_all(&count(names.len()).into_iter().chain(texts).collect::<Vec<_>>()).map_err(refused)
}
