//! NumPy's `.npy` files: a mark, a version, a header's length, the header, and the elements.
//!
//! The header is a Python dict of `descr`, `fortran_order` and `shape`. It is read here, and not by
//! a parser of Python's literals, since it has no nesting to follow and Python 2 wrote `(2L,)`.

use std::io::{Read, Write};

use ndweave_core::{DType, MAX_RANK, Result, Tuple, bail, error};

use crate::content::{Content, Incoming, Outgoing};
use crate::input::{Block, Input, refused};

/// How a file starts.
pub const MARK: &[u8] = b"\x93NUMPY";
const LONGEST_HEADER: usize = 1 << 16;
/// The elements start at a multiple of this.
pub(crate) const ALIGNMENT: usize = 64;
const CODES: [(&str, DType); 14] = [
    ("b1", DType::Bool),
    ("i1", DType::I8),
    ("i2", DType::I16),
    ("i4", DType::I32),
    ("i8", DType::I64),
    ("u1", DType::U8),
    ("u2", DType::U16),
    ("u4", DType::U32),
    ("u8", DType::U64),
    ("f2", DType::F16),
    ("f4", DType::F32),
    ("f8", DType::F64),
    ("c8", DType::Complex64),
    ("c16", DType::Complex128),
];

pub(crate) struct Header {
    /// NumPy's text for the dtype.
    pub descr: String,
    pub column_major: bool,
    pub shape: Vec<usize>,
    /// All the bytes before the elements.
    pub raw: Vec<u8>,
}

/// What is left of a header's text.
struct Literal<'a>(&'a str);

impl<'a> Literal<'a> {
    fn take(&mut self, token: &str) -> bool {
        self.0.trim_start().strip_prefix(token).map(|rest| self.0 = rest).is_some()
    }

    fn expect(&mut self, token: &str) -> Option<()> {
        self.take(token).then_some(())
    }

    fn text(&mut self) -> Option<&'a str> {
        self.take("u");
        let quote = ["'", "\""].into_iter().find(|quote| self.take(quote))?;
        self.0.split_once(quote).map(|(text, rest)| {
            self.0 = rest;
            text
        })
    }

    fn extents(&mut self) -> Option<Vec<usize>> {
        self.expect("(")?;
        let (list, rest) = self.0.split_once(')')?;
        self.0 = rest;
        let items = list.trim().split_terminator(',');
        items.map(|item| item.trim().trim_end_matches(['L', 'l']).parse().ok()).collect()
    }

    fn fields(&mut self) -> Option<(&'a str, bool, Vec<usize>)> {
        let (mut descr, mut order, mut shape) = (None, None, None);
        self.expect("{")?;
        while !self.take("}") {
            let key = self.text()?;
            self.expect(":")?;
            match key {
                "descr" if self.take("[") => return Some(("a list of fields", false, Vec::new())),
                "descr" => descr = Some(self.text()?),
                "fortran_order" if self.take("True") => order = Some(true),
                "fortran_order" => order = Some(self.expect("False").map(|()| false)?),
                "shape" => shape = Some(self.extents()?),
                _ => return None,
            }
            self.take(",");
        }
        Some((descr?, order?, shape?))
    }
}

impl Header {
    pub fn read(reader: &mut dyn Read) -> Result<Header> {
        let mut raw = Vec::new();
        let mut more = |count: usize| {
            let start = raw.len();
            raw.resize(start + count, 0);
            reader.read_exact(&mut raw[start..]).map_err(refused).map(|()| raw[start..].to_vec())
        };
        let start = more(MARK.len() + 2)?;
        let width = match start.strip_prefix(MARK) {
            Some([1, _]) => 2,
            Some([2 | 3, _]) => 4,
            Some([major, minor]) => {
                bail!(Value, "it has npy version {major}.{minor}; versions 1 to 3 are known")
            }
            _ => bail!(Value, "it does not start as an npy file does"),
        };
        let length = more(width)?.iter().rev().fold(0, |sum, &byte| sum << 8 | usize::from(byte));
        if length > LONGEST_HEADER {
            bail!(Value, "its header claims {length} bytes; the limit is {LONGEST_HEADER}");
        }
        let text = String::from_utf8_lossy(&more(length)?).into_owned();
        let Some((descr, column_major, shape)) = Literal(&text).fields() else {
            let shown: String = text.trim_end().chars().take(120).collect();
            bail!(Value, "its header is no dict of descr, fortran_order and shape: {shown:?}");
        };
        if shape.len() > MAX_RANK {
            bail!(Value, "it has {} axes; an array has at most {MAX_RANK}", shape.len());
        }
        Ok(Header { descr: descr.to_owned(), column_major, shape, raw })
    }

    /// The dtype's code without its byte order, and whether that is big-endian.
    pub fn code(&self) -> (&str, bool) {
        let code = self.descr.trim_start_matches(['<', '>', '|', '=']);
        let is_native = !self.descr.starts_with(['<', '>']);
        (code, self.descr.starts_with('>') || (is_native && cfg!(target_endian = "big")))
    }

    pub fn block(&self) -> Result<Block> {
        let ((code, big_endian), descr) = (self.code(), &self.descr);
        let Some(&(_, dtype)) = CODES.iter().find(|known| known.0 == code) else {
            let what = match code.bytes().next() {
                Some(b'O') => bail!(
                    Value,
                    "it holds pickled Python objects, which are refused since they can run code"
                ),
                Some(b'U' | b'S') => "text",
                Some(b'M' | b'm') => "dates or durations",
                Some(b'f' | b'c') => "floats of extended precision",
                Some(b'a' | b'V') => "records or raw bytes",
                _ => "an unknown dtype",
            };
            bail!(Value, "it holds {what} ({descr}), which no ndweave dtype does");
        };
        Ok(Block { dtype, shape: self.shape.clone(), column_major: self.column_major, big_endian })
    }
}

/// The file's array. Where `numpy.save` wrote several to one open file, all of them.
pub fn read(input: &Input) -> Result<Content<Incoming>> {
    let (mut cursor, mut content) = (input.at(0), Content::default());
    loop {
        let block = Header::read(&mut cursor)?.block()?;
        content.entries.push(cursor.elements(block, None)?.into());
        // NumPy ignores other bytes behind the elements.
        let next = cursor.clone().run(cursor.left().min(MARK.len() as u64))?;
        if next.is_empty() || !MARK.starts_with(&next) {
            return Ok(content);
        }
    }
}

pub(crate) fn header(descr: &str, column_major: bool, shape: &[usize]) -> Vec<u8> {
    let (order, shape) = (if column_major { "True" } else { "False" }, Tuple(shape));
    let text = format!("{{'descr': '{descr}', 'fortran_order': {order}, 'shape': {shape}, }}");
    let before = MARK.len() + 4;
    let length = (before + text.len() + 1).next_multiple_of(ALIGNMENT) - before;
    let padded = format!("{text:<0$}\n", length - 1);
    [MARK, &[1, 0], &(length as u16).to_le_bytes(), padded.as_bytes()].concat()
}

/// Writes a part under the code of `dtype`, which has the size of its own.
pub(crate) fn write_as(out: &mut dyn Write, part: &Outgoing, dtype: DType) -> Result<()> {
    let (code, _) = CODES.iter().find(|known| known.1 == dtype).ok_or_else(|| {
        error!(Type, "an npy file cannot hold {dtype}; save as .npz or .safetensors, or cast it")
    })?;
    let descr = format!("{}{code}", if dtype.size() == 1 { '|' } else { '<' });
    out.write_all(&header(&descr, part.column_major, &part.shape)).map_err(refused)?;
    (part.emit)(out)
}

/// Writes one dense array.
pub fn write(out: &mut dyn Write, part: &Outgoing) -> Result<()> {
    write_as(out, part, part.dtype)
}
