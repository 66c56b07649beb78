//! ArrayFire's saved arrays: the version byte 1, an `i32` count, and that many records.
//!
//! A record is an `i32` length and the key; the `i64` size of what follows; a type byte; four `i64`
//! extents; and the elements in column-major order. Numbers are little-endian.

use std::collections::HashMap;
use std::io::Write;

use ndweave_core::{DType, Error, Result, Tuple, bail, error};

use crate::content::{Content, Incoming, Outgoing, Selection, byte_count};
use crate::input::{Block, Cursor, Input, refused};

const VERSION: u8 = 1;
/// The type byte and the extents.
const ABOUT_BYTES: u64 = 33;
/// The dtypes by their numbers.
const DTYPES: [DType; 14] = {
    use DType::*;
    [F32, Complex64, F64, Complex128, Bool, I32, U32, U8, I64, U64, I16, U16, F16, I8]
};

/// Whether a file with these first bytes is one of these. The format has no mark, but its counts
/// have zero bytes, which text lacks.
pub fn starts(head: &[u8]) -> bool {
    matches!(head, [VERSION, 0, 0, 0, 0] | [VERSION, _, _, _, 0, _, _, 0, 0, ..])
}

fn about_record(cursor: &mut Cursor) -> Result<(String, Block)> {
    let length = cursor.i32()?;
    let key = cursor.text(length as u32 as u64)?;
    let (size, [number]) = (cursor.u64()?, cursor.array()?);
    let Some(&dtype) = DTYPES.get(usize::from(number)) else {
        bail!(Value, "it has the unknown type number {number}");
    };
    let mut shape = (0..4).map(|_| Ok(cursor.u64()? as usize)).collect::<Result<Vec<_>>>()?;
    while shape.len() > 1 && shape.last() == Some(&1) {
        shape.pop();
    }
    let block = Block { dtype, shape, column_major: true, big_endian: false };
    if block.bytes()?.checked_add(ABOUT_BYTES) != Some(size) {
        bail!(Value, "its size of {size} bytes does not suit shape {}", Tuple(&block.shape));
    }
    Ok((key, block))
}

/// The selected arrays, without their last extents of 1. A key's second use gets `#2`, and so on.
pub fn read(input: &Input, selection: Selection) -> Result<Content<Incoming>> {
    let (mut cursor, mut content) = (input.at(0), Content::default());
    let (version, count) = (cursor.array::<1>()?[0], cursor.i32()?);
    if version != VERSION || count < 0 {
        bail!(Value, "it does not start as ArrayFire's saved arrays do");
    }
    let mut uses = HashMap::<String, usize>::new();
    for number in 0..count {
        let mut record = || {
            let (mut key, block) = about_record(&mut cursor)?;
            while let used @ 2.. = *uses.entry(key.clone()).and_modify(|n| *n += 1).or_insert(1) {
                key = format!("{key}#{used}");
            }
            match selection.has(&key) {
                true => cursor.elements(block, None).map(|part| content.push(key, part.into())),
                false => cursor.skip(block.bytes()?).map(drop),
            }
        };
        record().map_err(|e| Error::new(e.kind(), format!("array {number}: {e}")))?;
    }
    if count == 1 && content.names == [""] && selection.0.is_none() {
        content.names.clear();
    }
    Ok(content)
}

/// Writes dense column-major arrays. One without a name gets the empty key.
pub fn write(out: &mut dyn Write, content: &Content<Outgoing>) -> Result<()> {
    let count = |count: usize| match i32::try_from(count) {
        Ok(count) => Ok(count.to_le_bytes()),
        Err(_) => Err(error!(Value, "ArrayFire's files cannot count to {count}")),
    };
    out.write_all(&[&[VERSION][..], &count(content.entries.len())?].concat()).map_err(refused)?;
    for (name, entry) in content.named() {
        let (key, part) = (if content.is_bare() { "" } else { &name }, &entry.values);
        // ArrayFire has a number for float16, but cannot read it back.
        let number = DTYPES.iter().position(|&known| known == part.dtype && known != DType::F16);
        let Some(number) = number else {
            bail!(Type, "ArrayFire's files cannot hold {}; cast it with astype", part.dtype);
        };
        if part.shape.len() > 4 {
            bail!(
                Value,
                "got shape {}; ArrayFire's arrays have at most 4 axes",
                Tuple(&part.shape)
            );
        }
        let size = ABOUT_BYTES + byte_count(&part.shape, part.dtype)?;
        let mut head =
            [&count(key.len())?, key.as_bytes(), &size.to_le_bytes(), &[number as u8]].concat();
        head.extend((0..4).flat_map(|at| (*part.shape.get(at).unwrap_or(&1) as u64).to_le_bytes()));
        out.write_all(&head).map_err(refused)?;
        (part.emit)(out)?;
    }
    Ok(())
}
