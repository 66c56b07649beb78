//! Parses one block of a table's rows into 64-bit words.

use memchr::memmem;
use ndweave_core::{DType, Result};

use super::cells::{BLANKS, Cell, is_line_end, line_end};
use super::layout::Layout;
use super::notation::{Look, Notation, is_missing, truth};
use crate::blocks::{Block, after_line_end};
use crate::columns::Column;
use crate::decimal::{
    EXACT_INTEGERS, parse_float, parse_integer, quick_float, quick_unsigned, whole,
};
use crate::fault::{Fault, quote};

/// What a column's cells become.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Skipped,
    /// The bits of an `f64`.
    Float,
    /// Likewise, but a 64-bit integer that would be rounded is an error.
    ExactFloat,
    /// An integer within the range of this dtype.
    Integer(DType),
    /// An integer from 0 to below this.
    Id(usize),
}

impl Target {
    /// For the dtype that the caller asked for, if any.
    pub fn of(dtype: Option<DType>) -> Result<Target> {
        Ok(match dtype {
            None => Target::ExactFloat,
            Some(dtype) if dtype.is_complex() => {
                ndweave_core::bail!(Type, "a table's numbers are real, so dtype cannot be {dtype}")
            }
            Some(dtype) if dtype.is_float() => Target::Float,
            Some(dtype) => Target::Integer(dtype),
        })
    }

    /// The word for an integer, if that is in range.
    #[inline(always)]
    pub fn word(self, value: i128) -> Option<u64> {
        let (low, high) = match self {
            Target::Integer(DType::Bool) => (0, 1),
            Target::Integer(dtype) => dtype.integer_range()?,
            Target::Id(limit) => (0, limit as i128 - 1),
            _ => return Some((value as f64).to_bits()),
        };
        (low..=high).contains(&value).then_some(value as u64)
    }
}

/// How to read each row.
pub struct Plan<'a> {
    layout: &'a Layout<'a>,
    /// For each column, its target and its place in a row of the result.
    columns: Vec<(Target, usize)>,
    missing: &'a [String],
    /// Those of `missing` that are numbers.
    sentinels: Vec<f64>,
    /// The word for a missing value, which is otherwise an error.
    pub fill: Option<u64>,
    /// Whether a row of only delimiters is one of missing values.
    pub keeps_empty_rows: bool,
    /// Whether a row may go on after the last column that is used.
    ignores_tail: bool,
}

impl<'a> Plan<'a> {
    /// `target` is given a place in a row of the result.
    pub fn new(
        layout: &'a Layout<'a>,
        missing: &'a [String],
        ignores_tail: bool,
        target: impl Fn(usize) -> Target,
    ) -> Plan<'a> {
        let needed = layout.used.iter().max().map_or(0, |last| last + 1);
        let width = if ignores_tail { needed } else { layout.columns.width.max(needed) };
        let mut columns = vec![(Target::Skipped, 0); width];
        for (place, &column) in layout.used.iter().enumerate() {
            columns[column] = (target(place), place);
        }
        let number = |text: &String| parse_float(&layout.notation.respelled(text.as_bytes())?);
        let sentinels = missing.iter().filter_map(number).collect();
        Plan {
            layout,
            columns,
            missing,
            sentinels,
            fill: None,
            keeps_empty_rows: false,
            ignores_tail,
        }
    }

    /// The word and the end of a number in a common spelling. It may stop short.
    #[inline(always)]
    fn quick(&self, text: &[u8], at: usize, target: Target) -> Option<(u64, usize)> {
        match target {
            Target::Skipped => None,
            Target::Float | Target::ExactFloat => {
                let (value, end) = quick_float(text, at, self.layout.notation.decimal)?;
                (value.abs() < EXACT_INTEGERS || target == Target::Float)
                    .then_some((value.to_bits(), end))
            }
            _ => {
                let negative = text[at] == b'-';
                let (size, end) = quick_unsigned(text, at + usize::from(negative))?;
                Some((target.word(if negative { -i128::from(size) } else { size.into() })?, end))
            }
        }
    }

    /// Reads a row that has only plain numbers, from its first, and gives the position of its end.
    #[inline(always)]
    fn quick_row(&self, text: &[u8], mut at: usize, row: &mut [u64]) -> Option<usize> {
        let dialect = &self.layout.dialect;
        let (&(last, last_place), others) = self.columns.split_last()?;
        for &(target, place) in others {
            let (word, end) = self.quick(text, at, target)?;
            if text[end] != dialect.delimiter {
                return None;
            }
            (row[place], at) = (word, dialect.after_blanks(text, end + 1));
        }
        let (word, end) = self.quick(text, at, last)?;
        row[last_place] = word;
        is_line_end(text[end]).then_some(end)
    }

    /// Reads any row, moves `at` to its end, and says whether it counts.
    #[inline(never)]
    fn any_row(&self, text: &[u8], at: &mut usize, row: &mut [u64]) -> Result<bool, String> {
        let (dialect, width) = (&self.layout.dialect, self.columns.len());
        let rest =
            text[*at..].iter().find(|byte| **byte != dialect.delimiter && !b" \t\"".contains(byte));
        let is_lone_cell = width == 1 && text[*at] == b'"';
        if rest.is_some_and(|&byte| is_line_end(byte)) && !self.keeps_empty_rows && !is_lone_cell {
            *at = line_end(text, *at);
            return Ok(false);
        }
        let (mut count, mut extent, mut more) = (0, 0, true);
        while more && (count < width || !self.ignores_tail) {
            let (target, place) = self.columns.get(count).copied().unwrap_or((Target::Skipped, 0));
            count += 1;
            if let Some((word, end)) = self.quick(text, *at, target)
                && text[end] == dialect.delimiter
                && dialect.delimiter != BLANKS
                && self.sentinels.is_empty()
            {
                (row[place], *at) = (word, end + 1);
                continue;
            }
            let cell;
            (cell, more) = dialect.cell(text, at, false);
            extent = if cell.text.is_empty() { extent } else { count };
            if !cell.quoted && cell.text.starts_with(b"\"") {
                let rule = "only a heading may take several lines";
                return Err(format!(
                    "the quotes of {} do not enclose a cell; {rule}",
                    quote(cell.text)
                ));
            } else if target != Target::Skipped {
                row[place] =
                    self.convert(cell, target).map_err(|cause| self.in_column(count, &cause))?;
            }
        }
        *at = line_end(text, *at);
        if count < width || extent > width {
            let found = if count < width { count } else { extent };
            let noun = if found == 1 { "cell" } else { "cells" };
            return Err(format!("the row has {found} {noun}, but the table has {width} columns"));
        }
        Ok(true)
    }

    #[cold]
    fn in_column(&self, number: usize, cause: &str) -> String {
        match self.layout.columns.names.get(number - 1) {
            Some(name) => format!("in column {number}, {name:?}, {cause}"),
            None => format!("in column {number}, {cause}"),
        }
    }

    fn convert(&self, cell: Cell<'_>, target: Target) -> Result<u64, String> {
        let text = match cell.text {
            [b'{', ..] if self.layout.dialect.dictionaries && !matches!(target, Target::Id(_)) => {
                weight_in(cell.text)
            }
            text => text.trim_ascii(),
        };
        let plain = self.layout.notation.respelled(text).unwrap_or_default();
        let float = parse_float(&plain).or_else(|| truth(text).map(f64::from));
        let is_float = matches!(target, Target::Float | Target::ExactFloat);
        let is_absent = match float {
            Some(value) => {
                self.sentinels.contains(&value)
                    || (value.is_nan()
                        && self
                            .fill
                            .is_some_and(|fill| !is_float || !f64::from_bits(fill).is_nan()))
            }
            None => is_missing(text, self.missing),
        };
        if is_absent {
            return self.fill.ok_or_else(|| match self.layout.dialect.dictionaries {
                true => "the value is missing".to_owned(),
                false => "the value is missing; give fill_value, or a dtype of floats".to_owned(),
            });
        }
        let (shown, integer) = (|| quote(text), parse_integer(&plain));
        let Some(float) = float else {
            return Err(format!("{} is not a number{}", shown(), self.advice(text, target)));
        };
        let is_rounded = |exact: i128| {
            (i64::MIN.into()..=u64::MAX.into()).contains(&exact) && float as i128 != exact
        };
        if target == Target::ExactFloat && integer.is_some_and(is_rounded) {
            let advice = "give dtype int64 or uint64 to keep it, or float64 to round it";
            return Err(format!("the integer {} would be rounded; {advice}", shown()));
        } else if is_float {
            return Ok(float.to_bits());
        }
        integer.or_else(|| whole(float)).and_then(|value| target.word(value)).ok_or_else(|| {
            match target {
                Target::Integer(dtype) => {
                    format!("{} is not a whole number that fits {dtype}", shown())
                }
                Target::Id(limit) if limit < i64::MAX as usize => {
                    format!("the id {} is not among the {limit} nodes, which count from 0", shown())
                }
                _ => format!("the id {} is not an integer from 0 to 2^63 - 2", shown()),
            }
        })
    }

    #[cold]
    fn advice(&self, text: &[u8], target: Target) -> String {
        let spaced = [b' ', b'\''].into_iter().flat_map(|mark| {
            [b'.', b','].map(|decimal| Notation { decimal, thousands: Some(mark) })
        });
        if matches!(target, Target::Id(_)) {
            "; a node's id is an integer".to_owned()
        } else if Look::of(text, &[]) == Look::Number
            || spaced.into_iter().any(|way| way.reads(text))
        {
            let mark = char::from(self.layout.notation.decimal);
            format!(" with the decimal mark \"{mark}\"; give decimal or thousands")
        } else if self.layout.dialect.dictionaries {
            "; give weighted as false to leave it out".to_owned()
        } else {
            "; list it in missing, or leave its column out with columns or names".to_owned()
        }
    }
}

/// The weight in one of NetworkX's dictionaries, which is 1 if there is none.
fn weight_in(dictionary: &[u8]) -> &[u8] {
    const KEY: &[u8] = b"'weight':";
    let Some(at) = memmem::find(dictionary, KEY) else { return b"1" };
    let value = dictionary[at + KEY.len()..].split(|byte| b",})".contains(byte)).next();
    // NumPy's numbers are spelled `np.float64(2.5)`.
    value
        .and_then(|value| value.rsplit(|&byte| byte == b'(').next())
        .unwrap_or_default()
        .trim_ascii()
}

/// The rows of one block, up to its first bad line.
#[derive(Default)]
pub struct Rows {
    /// A word for each column that is used, row after row.
    pub words: Column<u64>,
    pub count: usize,
    pub lines: usize,
    pub fault: Option<Fault>,
}

impl Rows {
    /// Replaces the rows with those of `block`. A bad line is no error here, but sets `fault`.
    pub fn parse(&mut self, block: &Block, plan: &Plan<'_>) -> Result<()> {
        let (text, dialect, width) = (block.padded(), &plan.layout.dialect, plan.layout.used.len());
        self.words.restart(block.most_fields())?;
        (self.count, self.lines, self.fault) = (0, 0, None);
        let (mut at, len) = (0, block.len());
        while at < len {
            at = dialect.after_blanks(text, at);
            if !text[at].is_ascii_digit()
                && (is_line_end(text[at]) || dialect.starts_comment(&text[at..]))
            {
                at = line_end(text, at);
            } else {
                let row = self.words.grow(width)?;
                let outcome = match plan.quick_row(text, at, row) {
                    Some(end) if plan.sentinels.is_empty() => {
                        at = end;
                        Ok(true)
                    }
                    _ => plan.any_row(text, &mut at, row),
                };
                self.count += usize::from(matches!(outcome, Ok(true)));
                self.words.truncate(self.count * width);
                if let Err(cause) = outcome {
                    self.fault = Some(Fault { line: self.lines, cause });
                    break;
                }
            }
            (at, self.lines) = (after_line_end(text, at), self.lines + 1);
        }
        Ok(())
    }
}
