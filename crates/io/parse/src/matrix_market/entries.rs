//! Parses one block of a Matrix Market file's entries, one to a line.

use ndweave_core::Result;

use super::header::{COMMENT, FIELD, Field, Header};
use crate::blocks::Block;
use crate::columns::Column;
use crate::cursor::{Cursor, Stops};
use crate::decimal::{parse_float, parse_integer, whole};
use crate::fault::{Fault, not_a_number, quote};

/// The entries of one block, up to its first bad line.
///
/// With coordinates, an entry off the diagonal is followed by its mirror image, if it has one.
#[derive(Default)]
pub struct Entries {
    /// From 0. Empty for the array format, as `columns` is.
    pub rows: Column<i64>,
    pub columns: Column<i64>,
    /// The values' bits.
    pub words: Column<u64>,
    /// The number of entries as written.
    pub count: usize,
    pub lines: usize,
    pub fault: Option<Fault>,
}

impl Entries {
    /// Replaces the entries with those of `block`. A bad line is no error here, but sets `fault`.
    pub fn parse(&mut self, block: &Block, header: &Header) -> Result<()> {
        // The shortest line that is mirrored has two fields for each word of its value.
        let most = block.most_fields();
        self.rows.restart(if header.coordinate { most } else { 0 })?;
        self.columns.restart(if header.coordinate { most } else { 0 })?;
        self.words.restart(most)?;
        self.count = 0;
        self.fault = self.read_lines(block.cursor(), header).err();
        Ok(())
    }

    fn read_lines(&mut self, mut cursor: Cursor<'_>, header: &Header) -> Result<(), Fault> {
        while cursor.next_record(COMMENT) {
            let line = cursor;
            let blame = move |cause| line.fault_in(cause);
            let (mut row, mut column) = (0, 0);
            if header.coordinate {
                row = read_index(&mut cursor, "row", header.rows).map_err(blame)?;
                if !header.vector {
                    cursor.next_field(COMMENT);
                    column = read_index(&mut cursor, "column", header.columns).map_err(blame)?;
                }
            }
            let value = match header.field {
                Field::Real | Field::Complex => read_float(&mut cursor, "value").map_err(blame)?,
                Field::Pattern => 1f64.to_bits(),
                field => read_integer(&mut cursor, field).map_err(blame)?,
            };
            let imaginary = match header.field {
                Field::Complex => Some(read_float(&mut cursor, "imaginary part").map_err(blame)?),
                _ => None,
            };
            if cursor.peek() != b'\n' && cursor.next_field(COMMENT) {
                return Err(blame(too_many_fields(header)));
            }

            self.count += 1;
            self.push_value(value, imaginary);
            if header.coordinate {
                self.rows.push(row);
                self.columns.push(column);
                if header.symmetry.mirrors() && row != column {
                    let imaginary = imaginary.map(|word| header.mirrored(word, 1));
                    self.push_value(header.mirrored(value, 0), imaginary);
                    self.rows.push(column);
                    self.columns.push(row);
                }
            }
        }
        self.lines = cursor.line();
        Ok(())
    }

    #[inline(always)]
    fn push_value(&mut self, value: u64, imaginary: Option<u64>) {
        self.words.push(value);
        if let Some(word) = imaginary {
            self.words.push(word);
        }
    }
}

/// The number of lines in `block` before its entry number `entry`.
pub fn line_of_entry(block: &Block, entry: usize) -> usize {
    let mut cursor = block.cursor();
    for _ in 0..entry {
        cursor.next_record(COMMENT);
        cursor.take_field(Stops::LINE_ENDS);
    }
    cursor.next_record(COMMENT);
    cursor.line()
}

/// Reads an index from 1 to `extent`, and gives it counted from 0.
#[inline(always)]
fn read_index(cursor: &mut Cursor<'_>, axis: &str, extent: usize) -> Result<i64, String> {
    let start = *cursor;
    match cursor.index(FIELD) {
        Some(index) if ((index - 1) as u64) < extent as u64 => Ok(index - 1),
        _ => Err(bad_index(start.field(FIELD), axis, extent)),
    }
}

#[inline(always)]
fn read_float(cursor: &mut Cursor<'_>, role: &str) -> Result<u64, String> {
    cursor.next_field(COMMENT);
    cursor.float(FIELD).map(f64::to_bits).map_err(|field| not_a_number(role, field))
}

#[inline(always)]
fn read_integer(cursor: &mut Cursor<'_>, kind: Field) -> Result<u64, String> {
    cursor.next_field(COMMENT);
    let value = cursor.integer(FIELD).or_else(whole_float)?;
    let fits = match kind {
        Field::Unsigned => u64::try_from(value).is_ok(),
        _ => i64::try_from(value).is_ok(),
    };
    if fits { Ok(value as u64) } else { Err(out_of_range(kind)) }
}

/// The integer that is written as a float, such as `3.0` or `1e3`, if it is surely exact.
#[cold]
fn whole_float(field: &[u8]) -> Result<i128, String> {
    match parse_float(field).map(whole) {
        Some(Some(value)) => Ok(value),
        Some(None) => Err(format!("the banner says integer, but the value is {}", quote(field))),
        None => Err(not_a_number("value", field)),
    }
}

#[cold]
fn out_of_range(kind: Field) -> String {
    format!("the value does not fit {}", kind.dtype().name())
}

#[cold]
fn bad_index(field: &[u8], axis: &str, extent: usize) -> String {
    let shown = quote(field);
    match parse_integer(field) {
        _ if field.is_empty() => format!("the {axis} index is missing"),
        None => format!("the {axis} index {shown} is not an integer"),
        Some(_) => format!("the {axis} index {shown} is outside 1 to {extent}"),
    }
}

#[cold]
fn too_many_fields(header: &Header) -> String {
    format!("too many fields: the banner calls for {} on each line", header.fields())
}
