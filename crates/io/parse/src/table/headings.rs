//! Tells a table's titles and headings from its first row of data.

use std::collections::BTreeMap;

use super::cells::{BLANKS, Cell};
use super::notation::Look;
use super::sample::Row;
use crate::fault::{Fault, quote};

/// Where the table starts among the sampled rows.
pub struct Start {
    /// The row of headings.
    pub headings: Option<usize>,
    /// The first row that is neither a title nor the headings. It may be past the last.
    pub data: usize,
    pub width: usize,
    /// Whether the first column names the rows and has no heading, as pandas and R write it.
    pub has_index: bool,
}

/// What most rows with numbers are like.
struct Body {
    cells: usize,
    /// The cells less the trailing ones that are always empty.
    filled: usize,
    /// For each column, whether it mostly holds words.
    wordy: Vec<bool>,
}

impl Body {
    fn of(rows: &[Row<'_>]) -> Option<Body> {
        let mut counts = BTreeMap::new();
        for (at, row) in rows.iter().enumerate().filter(|(_, row)| row.has_numbers()) {
            // A tie goes to the earliest of the rows without words, so that the later one is blamed.
            let rank = (!row.looks.contains(&Look::Words), std::cmp::Reverse(at));
            let entry = counts.entry(row.cells.len()).or_insert((0, rank));
            *entry = (entry.0 + 1, entry.1.max(rank));
        }
        let cells = *counts.iter().max_by_key(|(_, rank)| **rank)?.0;
        let usual: Vec<_> =
            rows.iter().filter(|row| row.has_numbers() && row.cells.len() == cells).collect();
        let words =
            |column: usize| usual.iter().filter(|row| row.looks[column] == Look::Words).count();
        let wordy = (0..cells).map(|column| 2 * words(column) > usual.len()).collect();
        Some(Body { cells, filled: usual.iter().map(|row| row.extent()).max()?, wordy })
    }

    fn has_stray_words(&self, row: &Row<'_>) -> bool {
        let is_stray =
            |(column, look)| look == Look::Words && self.wordy.get(column) != Some(&true);
        row.looks.iter().copied().enumerate().any(is_stray)
    }

    fn is_as_wide(&self, row: &Row<'_>) -> bool {
        (self.filled..=self.cells).contains(&row.extent())
    }

    fn could_head(&self, row: &Row<'_>) -> bool {
        self.is_as_wide(row)
            || (row.cells.len() >= self.filled && (2..self.filled).contains(&row.extent()))
    }
}

/// Whether the cells are 0, 1, 2 and so on.
fn counts_up<'a>(cells: impl Iterator<Item = &'a [u8]>) -> bool {
    cells.enumerate().all(|(at, cell)| cell == itoa::Buffer::new().format(at).as_bytes())
}

/// Whether the first row is headings although they look like numbers: they alone are in quotes, or
/// they are above pandas' numbers of the rows.
fn has_numbers_for_headings(rows: &[Row<'_>]) -> bool {
    let [first, second, ..] = rows else { return false };
    let are_quoted = first.cells.iter().all(|cell| cell.quoted)
        && !first
            .cells
            .iter()
            .all(|cell| cell.text.contains(&b',') && cell.text[0].is_ascii_digit())
        && !second.cells.iter().any(|cell| cell.quoted);
    let are_counted = first.cells[0].text.is_empty()
        && (rows.len() > 2 || counts_up(first.cells[1..].iter().map(|cell| cell.text)))
        && counts_up(rows[1..].iter().map(|row| row.cells[0].text));
    first.cells.len() == second.cells.len() && (are_quoted || are_counted)
}

fn unclear(row: &Row<'_>, doubt: &str) -> Fault {
    let is_odd = |&(_, look): &(_, &Look)| matches!(look, Look::Words | Look::Garbled);
    let odd = row.cells.iter().zip(&row.looks).find(is_odd).map_or(row.cells[0], |(cell, _)| *cell);
    row.fault(format!("the row with {} {doubt}", quote(odd.text)))
}

/// The row of headings, if the rows before `first`, which is surely data, have one.
fn find_headings(rows: &[Row<'_>], first: usize, body: &Body) -> Result<Option<usize>, Fault> {
    // R gives the column of row names no heading.
    let is_short = |row: &Row<'_>| {
        row.extent() + 1 == body.cells && rows[first].cells[0].quoted && row.cells[0].quoted
    };
    let heads = |row: &Row<'_>| {
        !row.has_numbers()
            && row.looks.contains(&Look::Words)
            && (body.could_head(row) || is_short(row))
    };
    let Some(found) = rows[..first].iter().rposition(heads) else { return Ok(None) };
    let is_data = |row: &&Row<'_>| body.is_as_wide(row) && row.looks[0].is_numeric();
    let is_rival = |row: &&Row<'_>| heads(row) && body.is_as_wide(row) && !rows[found].follows_gap;
    if rows[..found].iter().any(|row| is_data(&row))
        || rows[..found].last().filter(is_rival).is_some()
    {
        let advice = "if it is the headings, give skip_rows to drop the lines above it";
        return Err(unclear(&rows[found], &format!("may be the headings or bad data; {advice}")));
    }
    Ok(Some(found))
}

/// The first row that is no title, in a table that has no headings.
fn after_titles(
    rows: &[Row<'_>],
    first: usize,
    body: &Body,
    delimiter: u8,
    header: Option<bool>,
) -> Result<usize, Fault> {
    let is_title = |row: &Row<'_>| row.looks[0] == Look::Words && !body.is_as_wide(row);
    let data = rows[..first].iter().position(|row| !is_title(row)).unwrap_or(first);
    let row = &rows[data];
    if header.is_some() {
        return Ok(data);
    }
    let is_odd = |(column, look): (usize, &Look)| {
        *look == Look::Garbled
            && rows.get(data + 1).and_then(|next| next.looks.get(column)) == Some(&Look::Number)
    };
    let has_odd_cell = body.has_stray_words(row) || row.looks.iter().enumerate().any(is_odd);
    let has_points = |row: &Row<'_>| row.cells.iter().all(|cell| cell.text.contains(&b'.'));
    let may_be_pandas = delimiter == b','
        && row.cells.len() > 1
        && counts_up(row.cells.iter().map(|cell| cell.text))
        && rows.get(data + 1).is_some_and(has_points);
    if has_odd_cell || may_be_pandas {
        return Err(unclear(row, "may be the headings or data; give header as true or false"));
    }
    let is_grouped = |row: &Row<'_>| {
        let digits = |cell: &Cell<'_>| cell.text.iter().take_while(|x| x.is_ascii_digit()).count();
        row.cells[0].text.len() <= 3 && row.cells[1..].iter().all(|cell| digits(cell) == 3)
    };
    if let Some(title) = rows[..data].last().filter(|title| title.extent() == 1)
        && delimiter == BLANKS
        && rows[data..].iter().all(is_grouped)
    {
        let advice = "give thousands and decimal if so, or else header as false";
        return Err(unclear(title, &format!("may head numbers with blanks in them; {advice}")));
    }
    if let Some(title) = rows[..data].last().filter(|_| delimiter != BLANKS && !row.follows_gap) {
        // `1,5` under one heading may be one number.
        let may_be_cut = delimiter == b','
            && body.cells == 2
            && !rows[data..]
                .iter()
                .flat_map(|row| &row.cells)
                .any(|cell| cell.text.contains(&b'.'));
        if (title.extent() > 1 || may_be_cut) && !title.has_numbers() {
            let counts = format!("{} headings for {} columns", title.extent(), body.filled);
            let advice = "give skip_rows if it is a title, or else delimiter and decimal";
            return Err(unclear(title, &format!("has {counts}; {advice}")));
        }
    }
    Ok(data)
}

/// `header` says whether there are headings, if the caller knows.
pub fn find_start(rows: &[Row<'_>], delimiter: u8, header: Option<bool>) -> Result<Start, Fault> {
    let Some(body) = Body::of(rows) else {
        let is_heading = |row: &Row<'_>| header.unwrap_or(row.looks.contains(&Look::Words));
        let headings = rows.first().is_some_and(is_heading).then_some(0);
        let width = rows.first().map_or(0, Row::extent);
        let has_index = headings.is_some() && rows[0].cells[0].text.is_empty();
        return Ok(Start { headings, data: headings.map_or(0, |_| 1), width, has_index });
    };
    let is_data = |row: &Row<'_>| {
        row.has_numbers() && row.cells.len() >= body.filled && !body.has_stray_words(row)
    };
    let first = rows.iter().position(is_data).unwrap_or(rows.len() - 1);
    let headings = match header {
        Some(false) => None,
        None if has_numbers_for_headings(rows) => Some(0),
        None => find_headings(rows, first, &body)?,
        Some(true) => Some(rows.iter().position(|row| body.could_head(row)).unwrap_or(0)),
    };
    let Some(at) = headings else {
        let data = after_titles(rows, first, &body, delimiter, header)?;
        return Ok(Start { headings, data, width: body.filled, has_index: false });
    };
    let width = body.filled.max(rows[at].extent());
    let has_index = width > 1
        && (rows[at].cells[0].text.is_empty()
            || rows[at].cells.len() + 1 == width && rows[first].cells[0].quoted);
    Ok(Start { headings, data: at + 1, width, has_index })
}
