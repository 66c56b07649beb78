//! Safetensors files: a `u64` length, a JSON header of that length, and the packed elements.

use std::cmp::Reverse;
use std::io::Write;

use ndweave_core::{DType, Error, MAX_RANK, Result, bail, error};
use safetensors::tensor::{Dtype, Metadata};
use serde_json::{Map, Value, json};

use crate::content::{Content, Incoming, Outgoing, Selection, byte_count};
use crate::input::{Block, Input, refused};

/// The format's own limit.
const LONGEST_HEADER: u64 = 100_000_000;
const METADATA: &str = "__metadata__";
/// The item of the metadata that marks one array without a name.
const BARE: (&str, &str) = ("ndweave", "one array without a name");
const DTYPES: [(Dtype, DType); 14] = [
    (Dtype::BOOL, DType::Bool),
    (Dtype::I8, DType::I8),
    (Dtype::I16, DType::I16),
    (Dtype::I32, DType::I32),
    (Dtype::I64, DType::I64),
    (Dtype::U8, DType::U8),
    (Dtype::U16, DType::U16),
    (Dtype::U32, DType::U32),
    (Dtype::U64, DType::U64),
    (Dtype::F16, DType::F16),
    (Dtype::BF16, DType::BF16),
    (Dtype::F32, DType::F32),
    (Dtype::F64, DType::F64),
    (Dtype::C64, DType::Complex64),
];

/// Whether a file with these first bytes is one of these. The format has no mark.
pub fn starts(head: &[u8]) -> bool {
    matches!(head, [_, _, _, _, 0, 0, 0, 0, b'{', ..])
}

/// The selected arrays, in the header's order.
pub fn read(input: &Input, selection: Selection) -> Result<Content<Incoming>> {
    let (mut cursor, mut content) = (input.at(0), Content::default());
    let length = cursor.u64()?;
    if length > LONGEST_HEADER {
        bail!(Value, "its header claims {length} bytes; the limit is {LONGEST_HEADER}");
    }
    let damaged = |cause| error!(Value, "its header is damaged: {cause}");
    let text = cursor.run(length)?;
    let header: Metadata = serde_json::from_slice(&text).map_err(damaged)?;
    let in_order: Map<String, Value> = serde_json::from_slice(&text).map_err(damaged)?;
    let start = cursor.skip(header.data_len() as u64)?;
    if cursor.left() > 0 {
        bail!(Value, "{} bytes follow its last array", cursor.left());
    }
    for name in in_order.keys().filter(|name| selection.has(name)) {
        let Some(about) = header.info(name) else { continue };
        let read = || {
            let Some(&(_, dtype)) = DTYPES.iter().find(|known| known.0 == about.dtype) else {
                let cure = "leave it out by listing the others in names";
                bail!(Value, "it holds {}, which no ndweave dtype does; {cure}", about.dtype);
            };
            if about.shape.len() > MAX_RANK {
                bail!(Value, "it has {} axes; an array has at most {MAX_RANK}", about.shape.len());
            }
            let block = Block::row_major(dtype, about.shape.clone());
            input.at(start + about.data_offsets.0 as u64).elements(block, None)
        };
        let part = read().map_err(|e| Error::new(e.kind(), format!("array {name:?}: {e}")))?;
        content.push(name.clone(), part.into());
    }
    let is_bare = in_order.get(METADATA).is_some_and(|items| items[BARE.0] == BARE.1);
    if is_bare && content.entries.len() == 1 && selection.0.is_none() {
        content.names.clear();
    }
    Ok(content)
}

/// Writes dense row-major arrays, the widest dtypes first so that each is aligned.
pub fn write(out: &mut dyn Write, content: &Content<Outgoing>) -> Result<()> {
    let mut header: Map<_, _> = content.named().map(|(name, _)| (name, Value::Null)).collect();
    if header.contains_key(METADATA) {
        bail!(Value, "safetensors keeps the name {METADATA:?} for itself");
    } else if content.is_bare() {
        header.insert(METADATA.to_owned(), json!({BARE.0: BARE.1}));
    }
    let mut parts: Vec<_> = content.named().map(|(name, entry)| (name, &entry.values)).collect();
    parts.sort_by_key(|(_, part)| Reverse(part.dtype.size()));
    let mut end = 0;
    for (name, part) in &parts {
        let Some((code, _)) = DTYPES.iter().find(|known| known.1 == part.dtype) else {
            bail!(Type, "safetensors cannot hold {}; save as .npz, or cast it", part.dtype);
        };
        let start = end;
        end += byte_count(&part.shape, part.dtype)?;
        header[name] = json!({"dtype": code, "shape": part.shape, "data_offsets": [start, end]});
    }
    let mut text = Value::Object(header).to_string().into_bytes();
    text.resize((8 + text.len()).next_multiple_of(64) - 8, b' ');
    if text.len() as u64 > LONGEST_HEADER {
        bail!(Value, "the header would take {} bytes; the limit is {LONGEST_HEADER}", text.len());
    }
    out.write_all(&[&(text.len() as u64).to_le_bytes()[..], &text].concat()).map_err(refused)?;
    parts.iter().try_for_each(|(_, part)| (part.emit)(out))
}
