//! Parses one block of LibSVM lines: `label [qid:N] index:value ... [# comment]`.

use std::ops::RangeInclusive;

use ndweave_core::{DType, Result};

use super::LibSvmOptions;
use crate::blocks::Block;
use crate::columns::Column;
use crate::cursor::{Cursor, Stops};
use crate::decimal::{parse_float, parse_integer};
use crate::fault::{Fault, not_a_number, quote};
use crate::matrix_market::is_banner;

const COMMENT: u8 = b'#';
const FIELD: Stops = Stops::SPACE.and(COMMENT);
const INDEX: Stops = FIELD.and(b':');
const LABEL_IN_LIST: Stops = FIELD.and(b',');

/// The rows of one block, up to its first bad line. Lines count from the block's start.
#[derive(Default)]
pub struct Rows {
    /// Where each row ends in `indices` and `values`.
    pub ends: Column<i64>,
    /// As written, and rising strictly in each row.
    pub indices: Column<i64>,
    pub values: Column<f64>,
    /// Where each row ends in `labels`. Empty unless rows have several labels.
    pub label_ends: Column<i64>,
    pub labels: Column<f64>,
    pub query_ids: Column<i64>,
    pub lines: usize,
    pub largest: Option<i64>,
    pub has_zero: bool,
    /// The first line with an index equal to `n_features`.
    pub line_at_width: Option<usize>,
    /// The first row's line that lacks a query id, if those were asked for.
    pub line_without_query: Option<usize>,
    pub fault: Option<Fault>,
    /// Scratch for sorting one row: each entry's index, place and value's bits.
    unsorted: Column<[u64; 3]>,
}

impl Rows {
    /// Replaces the rows with those of `block`. A bad line is no error here, but sets `fault`.
    pub fn parse(&mut self, block: &Block, options: &LibSvmOptions) -> Result<()> {
        self.restart(block.most_fields(), options)?;
        self.fault = self.read_lines(block.cursor(), options).err();
        Ok(())
    }

    /// Drops the rows, and makes room for those of `most` fields.
    pub fn restart(&mut self, most: usize, options: &LibSvmOptions) -> Result<()> {
        self.ends.restart(most)?;
        self.indices.restart(most / 2 + 1)?;
        self.values.restart(most / 2 + 1)?;
        self.unsorted.restart(most / 2 + 1)?;
        self.label_ends.restart(if options.multilabel { most } else { 0 })?;
        self.labels.restart(most)?;
        self.query_ids.restart(if options.query_id { most } else { 0 })?;
        (self.largest, self.has_zero) = (None, false);
        (self.line_at_width, self.line_without_query) = (None, None);
        Ok(())
    }

    fn read_lines(&mut self, mut cursor: Cursor<'_>, options: &LibSvmOptions) -> Result<(), Fault> {
        let allowed = allowed_indices(options);
        while cursor.next_record(COMMENT) {
            if options.multilabel {
                cursor = self.read_label_list(cursor)?;
            } else {
                let start = cursor;
                self.labels.push(cursor.float(FIELD).map_err(|_| bad_label(start, false))?);
            }
            let mut more = cursor.next_field(COMMENT);
            if cursor.take(b"qid:") {
                cursor = self.read_query(cursor, options.query_id)?;
                more = cursor.next_field(COMMENT);
            } else if options.query_id {
                self.line_without_query.get_or_insert(cursor.line());
            }

            let (first, mut previous, mut rising) = (self.indices.len(), -1, true);
            while more {
                let start = cursor;
                let index = match cursor.index(INDEX) {
                    Some(index) if allowed.contains(&index) && cursor.take(b":") => index,
                    _ => return Err(start.fault(bad_index(start.field(FIELD), options))),
                };
                let value =
                    cursor.float(FIELD).map_err(|field| start.fault(bad_value(index, field)))?;
                self.indices.push(index);
                self.values.push(value);
                rising &= index > previous;
                previous = index;
                more = cursor.next_field(COMMENT);
            }
            if !rising {
                self.sort_row(first, options.dtype);
            }
            self.end_row(first, cursor.line(), options);
        }
        self.lines = cursor.line();
        Ok(())
    }

    /// Reads the labels that start a row, of which there are none if it starts with a pair.
    fn read_label_list<'a>(&mut self, start: Cursor<'a>) -> Result<Cursor<'a>, Fault> {
        let (mut cursor, first) = (start, self.labels.len());
        let mut more = !cursor.field(FIELD).contains(&b':');
        while more {
            self.labels.push(cursor.float(LABEL_IN_LIST).map_err(|_| bad_label(start, true))?);
            more = cursor.take(b",");
        }
        self.labels[first..].sort_unstable_by(f64::total_cmp);
        self.label_ends.push(self.labels.len() as i64);
        Ok(cursor)
    }

    /// Reads what follows `qid:`, which may be anything if it is not `wanted`.
    fn read_query<'a>(&mut self, start: Cursor<'a>, wanted: bool) -> Result<Cursor<'a>, Fault> {
        let mut cursor = start;
        if !wanted {
            cursor.take_field(FIELD);
        } else if let Ok(Ok(id)) = cursor.integer(FIELD).map(i64::try_from) {
            self.query_ids.push(id);
        } else {
            let field = quote(start.field(FIELD));
            return Err(start.fault(format!("the qid {field} is not a 64-bit integer")));
        }
        Ok(cursor)
    }

    /// Sorts the entries from `first` on, and sums those of one index in `dtype`, as written.
    #[inline(never)]
    fn sort_row(&mut self, first: usize, dtype: DType) {
        self.unsorted.truncate(0);
        for place in first..self.indices.len() {
            let (index, value) = (self.indices[place], self.values[place]);
            self.unsorted.push([index as u64, place as u64, value.to_bits()]);
        }
        self.unsorted.sort_unstable_by_key(|entry| (entry[0], entry[1]));
        self.indices.truncate(first);
        self.values.truncate(first);
        let add = |a: f64, b: f64| match dtype {
            DType::F32 => f64::from(a as f32 + b as f32),
            _ => a + b,
        };
        for run in self.unsorted.chunk_by(|a, b| a[0] == b[0]) {
            let rest = run[1..].iter().map(|entry| f64::from_bits(entry[2]));
            self.indices.push(run[0][0] as i64);
            self.values.push(rest.fold(f64::from_bits(run[0][2]), add));
        }
    }

    /// Closes the sorted row whose entries start at `first`.
    #[inline(always)]
    fn end_row(&mut self, first: usize, line: usize, options: &LibSvmOptions) {
        self.ends.push(self.indices.len() as i64);
        if let row @ [.., last] = &self.indices[first..] {
            self.has_zero |= row[0] == 0;
            self.largest = self.largest.max(Some(*last));
            if options.n_features == Some(*last as usize) {
                self.line_at_width.get_or_insert(line);
            }
        }
    }
}

/// Whether one of the first lines is labels, or none, and then `index:value` pairs.
pub fn looks_like_libsvm(mut cursor: Cursor<'_>) -> bool {
    let is_pair = |field: &[u8]| {
        let Some(colon) = memchr::memchr(b':', field) else { return false };
        let (index, value) = (&field[..colon], &field[colon + 1..]);
        index == b"qid" || (parse_integer(index).is_some() && parse_float(value).is_some())
    };
    for _ in 0..1000 {
        if !cursor.next_record(COMMENT) {
            break;
        }
        let first = cursor.take_field(FIELD);
        let has_labels = first.split(|&byte| byte == b',').all(|x| parse_float(x).is_some());
        if cursor.next_field(COMMENT)
            && (has_labels || is_pair(first))
            && is_pair(cursor.field(FIELD))
        {
            return true;
        }
        cursor.take_field(Stops::LINE_ENDS);
    }
    false
}

/// The indices that can be right, given that the base may be unknown.
fn allowed_indices(options: &LibSvmOptions) -> RangeInclusive<i64> {
    let highest = match options.n_features {
        Some(width) => width as i64 - i64::from(options.zero_based == Some(true) || width == 0),
        None => i64::MAX - 1,
    };
    i64::from(options.zero_based == Some(false))..=highest
}

#[cold]
fn bad_label(start: Cursor<'_>, multilabel: bool) -> Fault {
    let field = start.field(FIELD);
    let shown = quote(field);
    start.fault(if is_banner(field) {
        format!("{shown} starts a Matrix Market file, not a LibSVM file; read it with load")
    } else if multilabel {
        format!("the labels {shown} are not numbers with a comma and no blank between them")
    } else if field.contains(&b':') {
        format!("the row starts with {shown} and has no label; only multilabel allows that")
    } else if field.split(|&byte| byte == b',').all(|label| parse_float(label).is_some()) {
        let advice = "set multilabel for a list of labels; the decimal mark must be a point";
        format!("the label {shown} is not a number ({advice})")
    } else {
        format!("the label {shown} is not a number")
    })
}

#[cold]
fn bad_index(pair: &[u8], options: &LibSvmOptions) -> String {
    let field = &pair[..memchr::memchr(b':', pair).unwrap_or(pair.len())];
    let shown = quote(pair);
    match (parse_integer(field), options.n_features) {
        _ if pair.len() == field.len() => format!("expected index:value, but found {shown}"),
        _ if field == b"qid" => format!("{shown} must come straight after the label"),
        (None, _) => format!("the index of {shown} is not an integer"),
        (Some(..0), _) => format!("the index of {shown} is negative"),
        (Some(0), _) if options.zero_based == Some(false) => {
            format!("{shown} has index 0, but zero_based is false, so indices start at 1")
        }
        (Some(index), Some(width)) if index <= i128::from(i64::MAX) => {
            format!("index {index} does not fit n_features={width}, in {shown}")
        }
        _ => format!("the index of {shown} is too large for 64 bits"),
    }
}

#[cold]
fn bad_value(index: i64, field: &[u8]) -> String {
    format!("{}, at index {index}", not_a_number("value", field))
}
