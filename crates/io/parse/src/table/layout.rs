//! Works out how a table is laid out, and moves to its first row of data.

use ndweave_core::{Result, bail};

use super::cells::{Dialect, line_end};
use super::headings::{Start, find_start};
use super::notation::{Look, Notation};
use super::sample::{self, Row};
use crate::blocks::after_line_end;
use crate::fault::{Fault, bad_file, bad_line};
use crate::text::Text;

/// The number of rows that the layout is told from.
const SAMPLE: usize = 500;

/// What the caller knows of a table's text. The rest is told from its first rows.
#[derive(Clone, Debug, Default)]
pub struct LayoutOptions {
    /// What parts the cells. A space stands for any run of blanks.
    pub delimiter: Option<u8>,
    /// The decimal mark.
    pub decimal: Option<u8>,
    /// The mark between groups of digits.
    pub thousands: Option<u8>,
    /// Whether a row of headings comes before the data.
    pub header: Option<bool>,
    /// The number of lines to drop from the start.
    pub skip_rows: usize,
    /// The characters that start comments, in place of the format's own.
    pub comments: Option<Vec<u8>>,
    /// More texts that stand for a missing value.
    pub missing: Vec<String>,
}

impl LayoutOptions {
    fn check(&self) -> Result<()> {
        let marks = [self.delimiter, self.decimal, self.thousands].into_iter().flatten();
        for mark in marks.chain(self.comments.iter().flatten().copied()) {
            if !(mark.is_ascii_punctuation() || b" \t".contains(&mark)) || b"\"+-".contains(&mark) {
                bail!(Value, "{:?} cannot be a delimiter or a mark", char::from(mark));
            }
        }
        if self.decimal.is_some_and(|mark| !b".,".contains(&mark)) {
            bail!(Value, "decimal must be \".\" or \",\"");
        } else if self.decimal.is_some() && self.decimal == self.thousands {
            bail!(Value, "decimal and thousands must differ");
        } else if self.delimiter == Some(b'.') {
            bail!(Value, "a point cannot be the delimiter");
        }
        Ok(())
    }
}

/// The columns of a table, as its start tells them.
pub struct Columns {
    pub width: usize,
    /// One for each column, or none.
    pub names: Vec<String>,
    /// 1 if the first column only names the rows, and else 0.
    pub first: usize,
}

pub struct Layout<'a> {
    pub dialect: Dialect<'a>,
    pub notation: Notation,
    pub columns: Columns,
    /// The columns to read, in the result's order.
    pub used: Vec<usize>,
}

/// Excel's way to name the delimiter: a first line such as `sep=;`.
fn stated_delimiter(line: &[u8]) -> Option<u8> {
    let line = line.strip_prefix(b"\"").unwrap_or(line);
    let (key, rest) = line.split_at_checked(4)?;
    let mark = rest.first().filter(|mark| b",;\t|: ".contains(mark));
    mark.copied().filter(|_| key.eq_ignore_ascii_case(b"sep="))
}

/// The headings, or else the words of a comment above the data, as `numpy.savetxt` writes them.
fn names(text: &[u8], rows: &[Row<'_>], start: &Start, dialect: Dialect<'_>) -> Vec<String> {
    let names = |row: &Row<'_>| row.cells.iter().map(|cell| cell.name()).collect::<Vec<_>>();
    if let Some(at) = start.headings {
        let mut names = names(&rows[at]);
        if start.has_index && !names[0].is_empty() {
            names.insert(0, String::new());
        }
        names.resize(start.width, String::new());
        return names;
    }
    let comment = rows.get(start.data).and_then(|row| row.comment);
    let row = comment.map(|mut at| Row::read(text, &mut at, dialect, &[], start.width + 1));
    let fits = |row: &Row<'_>| {
        row.cells.len() == start.width && row.looks.iter().all(|&look| look == Look::Words)
    };
    row.filter(fits).as_ref().map(names).unwrap_or_default()
}

impl<'a> Layout<'a> {
    /// Leaves `text` after the titles and headings. `dialect` is the format's own, and `pick` says
    /// which columns to read or why none can be.
    pub fn find(
        text: &mut Text,
        options: &'a LayoutOptions,
        mut dialect: Dialect<'a>,
        pick: &dyn Fn(&Columns) -> Result<Vec<usize>, String>,
    ) -> Result<Layout<'a>> {
        options.check()?;
        let mut stated = None;
        text.skip_while(|line, number| {
            let found = stated_delimiter(line).filter(|_| number == 1);
            stated = stated.or(found);
            Ok(number <= options.skip_rows || found.is_some())
        })?;
        text.look_ahead()?;
        dialect.comments = options.comments.as_deref().unwrap_or(dialect.comments);
        let known = options.delimiter.or(stated);
        dialect.delimiter =
            known.unwrap_or_else(|| sample::delimiter(&text.head, dialect, options));

        let (path, padded) = (&text.blocks.path, text.head.padded());
        let blame = |fault: Fault| bad_line(path, text.lines + fault.line + 1, fault.cause);
        let rows = sample::rows(&text.head, dialect, &options.missing, (SAMPLE, usize::MAX));
        let start = find_start(&rows, dialect.delimiter, options.header).map_err(blame)?;
        let names = names(padded, &rows, &start, dialect);
        let columns = Columns { width: start.width, names, first: start.has_index.into() };
        let used = pick(&columns).map_err(|cause| {
            match rows.get(start.headings.unwrap_or(start.data)) {
                Some(row) => blame(row.fault(cause)),
                None => bad_file(path, cause),
            }
        })?;
        let notation = sample::notation(&rows[start.data..], &used, dialect.delimiter, options)
            .map_err(blame)?;

        // Empty rows between the headings and the data are the parser's to judge.
        let end = start.data.checked_sub(1).map_or(0, |last| {
            let mut at = rows[last].start;
            Row::read(padded, &mut at, dialect, &[], usize::MAX);
            after_line_end(padded, line_end(padded, at))
        });
        text.lines += text.head.lines().take_while(|&(_, next)| next <= end).count();
        text.head.skip(end);
        Ok(Layout { dialect, notation, columns, used })
    }
}
