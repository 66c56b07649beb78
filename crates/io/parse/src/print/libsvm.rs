//! Writes LibSVM text.

use std::io::Write;

use ndweave_core::{Result, bail};

use super::numbers::put_integer;
use super::sparse::search;
use super::{Numbers, Sparse, put_comment, put_pieces};

/// What precedes the features of each row.
pub struct Targets<'a> {
    /// Real labels. Without them each row has the label 0.
    pub labels: Option<Numbers<'a>>,
    /// If a row has any number of labels, where each one's start and the last one's end, as `i64`.
    pub label_indptr: Option<Numbers<'a>>,
    /// An integer for each row.
    pub query_ids: Option<Numbers<'a>>,
}

impl Targets<'_> {
    fn check(&self, rows: usize) -> Result<()> {
        let labels = self.labels.map(Numbers::len);
        if let Some(ends) = self.label_indptr {
            let rises = (0..ends.len()).map(|at| ends.index(at)).is_sorted();
            if ends.len() != rows + 1
                || !rises
                || ends.index(0) != 0
                || Some(ends.index(rows)) != labels
            {
                bail!(
                    Value,
                    "label_indptr must have {} elements, which rise from 0 to the length of y",
                    rows + 1
                );
            }
        } else if let Some(count) = labels.filter(|&count| count != rows) {
            bail!(Value, "got {count} labels for {rows} rows");
        }
        match self.query_ids.map(Numbers::len) {
            Some(count) if count != rows => bail!(Value, "got {count} query ids for {rows} rows"),
            _ => Ok(()),
        }
    }

    fn put(&self, text: &mut Vec<u8>, row: usize) {
        let own =
            self.label_indptr.map_or(row..row + 1, |ends| ends.index(row)..ends.index(row + 1));
        for at in own.clone() {
            text.extend((at > own.start).then_some(b','));
            match self.labels {
                Some(labels) => labels.put_briefly(text, at),
                None => text.push(b'0'),
            }
        }
        if let Some(ids) = self.query_ids {
            text.extend_from_slice(b" qid:");
            ids.put(text, row);
        }
    }
}

/// Writes a line for each row of a real matrix.
///
/// A zero is written where a reader would otherwise lose the last column, or a row without labels.
pub fn write_libsvm(
    out: &mut dyn Write,
    matrix: &Sparse<'_>,
    targets: &Targets<'_>,
    zero_based: bool,
    comment: Option<&str>,
) -> Result<()> {
    let ([rows, width], entries) = (matrix.shape, matrix.values.len());
    targets.check(rows)?;
    put_comment(out, '#', comment)?;
    let hides_width = width > 0 && !(0..entries).any(|entry| matrix.column(entry) + 1 == width);
    let put_index = |text: &mut Vec<u8>, column: usize| {
        text.push(b' ');
        put_integer(text, column + usize::from(!zero_based));
        text.push(b':');
    };
    // A piece has the rows that start in it, where a row counts as one more than its entries.
    put_pieces(out, entries + rows, &|piece, text| {
        let first_from = |place: usize| search(0..rows, |row| matrix.start(row) + row < place);
        for row in first_from(piece.start)..first_from(piece.end) {
            let start = text.len();
            targets.put(text, row);
            for entry in matrix.start(row)..matrix.start(row + 1) {
                put_index(text, matrix.column(entry));
                matrix.values.put_briefly(text, entry);
            }
            if text.len() == start || (hides_width && row == 0) {
                put_index(text, width.saturating_sub(1));
                text.push(b'0');
            }
            text.push(b'\n');
        }
        Ok(())
    })
}
