//! Reads the banner and the size line of a Matrix Market file.

use ndweave_core::{DType, Result};

use crate::blocks::{Block, Blocks};
use crate::cursor::{Cursor, Stops};
use crate::decimal::parse_integer;
use crate::fault::{Fault, bad_file, bad_line, quote};
use crate::libsvm::looks_like_libsvm;

pub const COMMENT: u8 = b'%';
pub const FIELD: Stops = Stops::SPACE.and(COMMENT);

/// The kind of the values. Each is held as one or two 64-bit words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    /// Floats.
    Real,
    /// Signed integers.
    Integer,
    /// SciPy's integers without a sign.
    Unsigned,
    /// Pairs of floats.
    Complex,
    /// No values.
    Pattern,
}

impl Field {
    pub(crate) fn dtype(self) -> DType {
        match self {
            Field::Real | Field::Pattern => DType::F64,
            Field::Integer => DType::I64,
            Field::Unsigned => DType::U64,
            Field::Complex => DType::Complex128,
        }
    }

    #[inline]
    pub(crate) fn words(self) -> usize {
        if self == Field::Complex { 2 } else { 1 }
    }
}

/// How an element follows from the one across the diagonal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symmetry {
    /// It does not.
    General,
    /// It is equal.
    Symmetric,
    /// It is the negative.
    Skew,
    /// It is the conjugate.
    Hermitian,
}

impl Symmetry {
    #[inline]
    pub(crate) fn mirrors(self) -> bool {
        self != Symmetry::General
    }
}

/// The banner's words. Where two mean the same, the first is written.
pub const FIELDS: [(&str, Field); 6] = [
    ("real", Field::Real),
    ("double", Field::Real),
    ("integer", Field::Integer),
    ("unsigned-integer", Field::Unsigned),
    ("complex", Field::Complex),
    ("pattern", Field::Pattern),
];
pub const SYMMETRIES: [(&str, Symmetry); 4] = [
    ("general", Symmetry::General),
    ("symmetric", Symmetry::Symmetric),
    ("skew-symmetric", Symmetry::Skew),
    ("hermitian", Symmetry::Hermitian),
];

/// Why no file may have this banner.
pub fn conflict(
    vector: bool,
    coordinate: bool,
    field: Field,
    symmetry: Symmetry,
) -> Option<&'static str> {
    if vector && symmetry.mirrors() {
        Some("a vector's symmetry must be general")
    } else if !coordinate && field == Field::Pattern {
        Some("the pattern field needs the coordinate format")
    } else if field == Field::Unsigned && symmetry == Symmetry::Skew {
        Some("unsigned integers cannot be skew-symmetric")
    } else {
        None
    }
}

/// What precedes the entries. A vector has one column.
pub struct Header {
    pub vector: bool,
    pub coordinate: bool,
    pub field: Field,
    pub symmetry: Symmetry,
    pub rows: usize,
    pub columns: usize,
    /// The number of entries that the file promises.
    pub entries: u128,
    /// The number of lines before the size line.
    pub lines: usize,
}

/// Whether `word` is the one that starts a Matrix Market file.
pub fn is_banner(word: &[u8]) -> bool {
    word.eq_ignore_ascii_case(b"%%MatrixMarket") || word.eq_ignore_ascii_case(b"%MatrixMarket")
}

impl Header {
    /// Reads on from `block`, and leaves in it the text that follows the size line's fields.
    pub fn read(blocks: &Blocks, block: &mut Block) -> Result<Header> {
        let (mut lines, mut banner) = (0, None);
        loop {
            let blame = |fault: Fault| bad_line(&blocks.path, lines + fault.line + 1, fault.cause);
            let mut cursor = block.cursor();
            if banner.is_none() && cursor.next_text() {
                banner = Some(Header::from_banner(&mut cursor).map_err(blame)?);
            }
            if let Some(mut header) = banner.take_if(|_| cursor.next_record(COMMENT)) {
                let start = cursor;
                header.read_sizes(&mut cursor).map_err(|cause| blame(start.fault_in(cause)))?;
                header.lines = lines + cursor.line();
                block.skip(cursor.position());
                return Ok(header);
            }
            lines += cursor.line();
            match (blocks.next(block), &banner) {
                (Some((_, read)), _) => read?,
                (None, Some(_)) => {
                    return Err(bad_line(
                        &blocks.path,
                        lines + 1,
                        "the file ends before its size line",
                    ));
                }
                (None, None) => {
                    return Err(bad_file(&blocks.path, "not a Matrix Market file: it is empty"));
                }
            }
        }
    }

    /// Reads the banner's line. Words after the symmetry are ignored.
    fn from_banner(cursor: &mut Cursor<'_>) -> Result<Header, Fault> {
        let start = *cursor;
        if !is_banner(cursor.take_field(Stops::SPACE)) {
            return Err(no_banner(start));
        }
        let vector = choose(cursor, "object", &[("matrix", false), ("vector", true)])?;
        let coordinate = choose(cursor, "format", &[("coordinate", true), ("array", false)])?;
        let field = choose(cursor, "field", &FIELDS)?;
        let symmetry = choose(cursor, "symmetry", &SYMMETRIES)?;
        cursor.take_field(Stops::LINE_ENDS);
        if let Some(conflict) = conflict(vector, coordinate, field, symmetry) {
            return Err(start.fault_in(conflict.to_owned()));
        }
        let (rows, columns, entries, lines) = (0, 1, 0, 0);
        Ok(Header { vector, coordinate, field, symmetry, rows, columns, entries, lines })
    }

    fn read_sizes(&mut self, cursor: &mut Cursor<'_>) -> Result<(), String> {
        let layout = match (self.vector, self.coordinate) {
            (false, true) => "rows, columns and entries",
            (false, false) => "rows and columns",
            (true, true) => "length and entries",
            (true, false) => "length",
        };
        let misshapen = || format!("the size line must give the {layout}, and nothing else");
        let mut size = || {
            cursor.next_field(COMMENT);
            match parse_integer(cursor.take_field(FIELD)).ok_or_else(misshapen)? {
                ..0 => Err("a size is negative".to_owned()),
                size => isize::try_from(size)
                    .map(isize::cast_unsigned)
                    .map_err(|_| "a size is too large for 64 bits".to_owned()),
            }
        };
        self.rows = size()?;
        if !self.vector {
            self.columns = size()?;
        }
        let (rows, columns) = (self.rows as u128, self.columns as u128);
        self.entries = match self.symmetry {
            _ if self.coordinate => size()? as u128,
            Symmetry::General => rows * columns,
            Symmetry::Skew => rows * rows.saturating_sub(1) / 2,
            Symmetry::Symmetric | Symmetry::Hermitian => rows * (rows + 1) / 2,
        };
        if cursor.next_field(COMMENT) {
            return Err(misshapen());
        }
        if self.symmetry.mirrors() && rows != columns {
            return Err("a matrix with a symmetry must be square".to_owned());
        }
        Ok(())
    }

    pub fn shape(&self) -> Vec<usize> {
        if self.vector { vec![self.rows] } else { vec![self.rows, self.columns] }
    }

    /// The number of fields in each entry's line.
    pub fn fields(&self) -> usize {
        let indices = usize::from(self.coordinate) * (2 - usize::from(self.vector));
        indices + if self.field == Field::Pattern { 0 } else { self.field.words() }
    }

    /// Word `part` of the value across the diagonal from one that has `word` there.
    #[inline(always)]
    pub fn mirrored(&self, word: u64, part: usize) -> u64 {
        match (self.symmetry, self.field, part) {
            (Symmetry::Skew, Field::Integer, _) => word.wrapping_neg(),
            (Symmetry::Skew, ..) | (Symmetry::Hermitian, _, 1) => word ^ 1 << 63,
            _ => word,
        }
    }
}

/// Reads the banner's word for `role`, in any case.
fn choose<T: Copy>(cursor: &mut Cursor<'_>, role: &str, words: &[(&str, T)]) -> Result<T, Fault> {
    cursor.next_field(COMMENT);
    let word = cursor.take_field(FIELD);
    let found = words.iter().find(|(name, _)| word.eq_ignore_ascii_case(name.as_bytes()));
    found.map(|&(_, choice)| choice).ok_or_else(|| {
        let names = words.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
        let word = if word.is_empty() { "missing".to_owned() } else { quote(word) };
        cursor.fault(format!("the banner's {role} is {word}; it must be one of {names}"))
    })
}

fn no_banner(start: Cursor<'_>) -> Fault {
    let advice = if looks_like_libsvm(start) { "; read LibSVM text with read_libsvm" } else { "" };
    let found = quote(start.rest_of_line());
    start.fault(format!(
        "not a Matrix Market file: it starts with {found}, not with %%MatrixMarket{advice}"
    ))
}
