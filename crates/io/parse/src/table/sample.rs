//! The first rows of a table, from which its delimiter and its notation are told.

use super::LayoutOptions;
use super::cells::{BLANKS, Cell, Dialect, is_line_end, line_end};
use super::notation::{Look, Notation};
use crate::blocks::{Block, after_line_end};
use crate::fault::{Fault, quote};

/// In the order of preference.
const DELIMITERS: [u8; 5] = [b'\t', b';', b',', b'|', BLANKS];
/// The rows that are tried with each delimiter, and the cells of each that count.
const TRIAL: (usize, usize) = (64, 256);

/// A row that is neither blank nor a comment.
pub struct Row<'a> {
    /// The number of lines before it.
    pub line: usize,
    /// The position of its first byte.
    pub start: usize,
    pub cells: Vec<Cell<'a>>,
    pub looks: Vec<Look>,
    /// Whether a blank line, or one of only delimiters, comes just before it.
    pub follows_gap: bool,
    /// Where the text of a comment on the line before starts.
    pub comment: Option<usize>,
}

impl<'a> Row<'a> {
    /// Reads up to `most` cells from `at`, and moves that to the end of their line.
    pub fn read(
        text: &'a [u8],
        at: &mut usize,
        dialect: Dialect<'_>,
        missing: &[String],
        most: usize,
    ) -> Row<'a> {
        let (start, mut cells, mut more) = (*at, Vec::new(), true);
        while more && cells.len() < most {
            let cell;
            (cell, more) = dialect.cell(text, at, true);
            cells.push(cell);
        }
        *at = line_end(text, *at);
        let look = |cell: &Cell<'_>| match cell.text {
            [b'{', ..] if dialect.dictionaries => Look::Number,
            text => Look::of(text, missing),
        };
        let looks = cells.iter().map(look).collect();
        Row { line: 0, start, cells, looks, follows_gap: false, comment: None }
    }

    /// The number of cells up to the last that is not empty.
    pub fn extent(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |last| last + 1)
    }

    pub fn has_numbers(&self) -> bool {
        self.looks.iter().any(|look| look.is_numeric())
    }

    pub fn fault(&self, cause: String) -> Fault {
        Fault { line: self.line, cause }
    }
}

/// The first `most.0` rows, with up to `most.1` cells of each.
pub fn rows<'a>(
    head: &'a Block,
    dialect: Dialect<'_>,
    missing: &[String],
    most: (usize, usize),
) -> Vec<Row<'a>> {
    let (text, mut rows) = (head.padded(), Vec::new());
    let (mut at, mut line, mut follows_gap, mut comment) = (0, 0, false, None);
    while at < head.len() && rows.len() < most.0 {
        let (start, first) = (at, dialect.after_blanks(text, at));
        if is_line_end(text[first]) {
            (at, follows_gap) = (first, true);
        } else if dialect.starts_comment(&text[first..]) {
            (at, comment) = (line_end(text, first), Some(first + 1));
        } else {
            let row = Row {
                line,
                follows_gap,
                comment,
                ..Row::read(text, &mut at, dialect, missing, most.1)
            };
            (follows_gap, comment) = (row.extent() == 0, None);
            rows.extend((!follows_gap).then_some(row));
            let inner = memchr::memchr2_iter(b'\n', b'\r', &text[start..at]);
            line += inner.filter(|&end| !text[start + end..].starts_with(b"\r\n")).count();
        }
        (at, line) = (after_line_end(text, at), line + 1);
    }
    rows
}

/// The delimiter that leaves the most text in cells that are numbers.
pub fn delimiter(head: &Block, dialect: Dialect<'_>, options: &LayoutOptions) -> u8 {
    let score = |delimiter: u8| {
        let rows = rows(head, Dialect { delimiter, ..dialect }, &options.missing, TRIAL);
        let (mut bytes, mut split) = (0, 0);
        for row in rows.iter().filter(|row| row.looks.contains(&Look::Number)) {
            // A whole line such as `1,5` is two cells, unless the options say otherwise.
            let is_uncut =
                matches!(row.cells[..], [only] if !only.quoted && only.text.contains(&b','));
            if !is_uncut || options.decimal == Some(b',') || options.thousands == Some(b',') {
                let cells = row.cells.iter().zip(&row.looks);
                // In `1, 2` and `1 ,2` the comma is no decimal mark.
                let good = cells.filter(|(cell, look)| {
                    matches!(look, Look::Number | Look::Missing)
                        && !cell.text.ends_with(b",")
                        && !(delimiter == BLANKS && cell.text.starts_with(b","))
                });
                bytes += good.map(|(cell, _)| cell.text.len() + 1).sum::<usize>();
                split += usize::from(row.cells.len() > 1);
            }
        }
        let is_cut = |row: &Row<'_>| row.cells.len() > TRIAL.1 - 1;
        let splits_last = delimiter != BLANKS && rows.last().is_some_and(|row| row.cells.len() > 1);
        // Of two delimiters that both fill the trial, the one with fewer bad cells is right.
        let is_clean =
            rows.last().is_some_and(|row| is_cut(row) && !row.looks.contains(&Look::Garbled));
        (is_clean, bytes, split, splits_last)
    };
    let allowed = DELIMITERS.into_iter().filter(|&delimiter| {
        Some(delimiter) != options.decimal
            && (delimiter != BLANKS || options.thousands != Some(BLANKS))
    });
    allowed.rev().max_by_key(|&delimiter| score(delimiter)).unwrap_or(b',')
}

/// The notation that the options give, or else that the cells in the `used` columns prove.
pub fn notation(
    rows: &[Row<'_>],
    used: &[usize],
    delimiter: u8,
    options: &LayoutOptions,
) -> Result<Notation, Fault> {
    let implied = match options.thousands {
        Some(b'.') => Some(b','),
        Some(b',') => Some(b'.'),
        _ => None,
    };
    let (mut decimal, mut thousands, mut doubt) =
        (options.decimal.or(implied), options.thousands, None);
    for row in rows {
        for cell in used.iter().filter_map(|&column| row.cells.get(column)) {
            let bare: Vec<u8> = cell
                .text
                .iter()
                .copied()
                .filter(|byte| byte.is_ascii() && !b" '".contains(byte))
                .collect();
            let proven = match (Notation::POINT.reads(&bare), Notation::COMMA.reads(&bare)) {
                (true, false) => Notation::POINT,
                (false, true) => Notation::COMMA,
                (true, true)
                    if bare.contains(&b',') || (bare.contains(&b'.') && delimiter == b';') =>
                {
                    doubt.get_or_insert((row, cell.text));
                    continue;
                }
                _ => continue,
            };
            if *decimal.get_or_insert(proven.decimal) == proven.decimal {
                thousands = thousands.or(proven.thousands.filter(|mark| bare.contains(mark)));
            }
        }
    }
    match (decimal, doubt) {
        (None, Some((row, cell))) => {
            let mark = if cell.contains(&b',') { ',' } else { '.' };
            let advice = format!("give decimal \"{mark}\" or thousands \"{mark}\"");
            Err(row.fault(format!(
                "{} may have a decimal mark or a mark of thousands; {advice}",
                quote(cell)
            )))
        }
        _ => Ok(Notation { decimal: decimal.unwrap_or(b'.'), thousands }),
    }
}
