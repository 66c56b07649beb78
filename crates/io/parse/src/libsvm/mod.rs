//! Reads LibSVM (SVMlight) text: joins the parsed rows into a matrix in compressed rows.

mod rows;
mod stream;

use std::path::Path;

use ndweave_core::{DType, Parts, Result, Vector, bail, index_dtype};

use self::rows::Rows;
pub(crate) use self::rows::looks_like_libsvm;
pub use self::stream::{BatchOptions, Batches};
use crate::blocks::Block;
use crate::columns::{Column, Indices};
use crate::fault::bad_line;
use crate::pipeline;
use crate::text::Text;

/// How to read a LibSVM file. The default is scikit-learn's.
#[derive(Clone, Copy, Debug)]
pub struct LibSvmOptions {
    /// The matrix's width. `None` makes it as wide as the largest index needs, and at least 1.
    pub n_features: Option<usize>,
    /// Whether indices start at 0. `None` takes them to do so only if an index 0 occurs.
    pub zero_based: Option<bool>,
    /// Whether a row has any number of labels, with commas between them.
    pub multilabel: bool,
    /// Whether to return the rows' `qid:` fields.
    pub query_id: bool,
    /// The values' dtype, `F32` or `F64`.
    pub dtype: DType,
}

impl Default for LibSvmOptions {
    fn default() -> Self {
        LibSvmOptions {
            n_features: None,
            zero_based: None,
            multilabel: false,
            query_id: false,
            dtype: DType::F64,
        }
    }
}

/// The labels of a LibSVM file's rows.
pub enum Labels {
    /// One `f64` for each row.
    Single(Vector),
    /// Any number for each row.
    Multiple {
        /// Where each row's labels start, and the last ones end, as `i64`.
        indptr: Vector,
        /// The labels as `f64`, sorted within each row.
        values: Vector,
    },
}

/// The content of a LibSVM file.
pub struct LibSvm {
    /// The numbers of rows and of features.
    pub shape: [usize; 2],
    /// The features. Rows are sorted, repeated indices summed and explicit zeros kept.
    pub matrix: Parts,
    /// The labels.
    pub labels: Labels,
    /// If asked for, an `i64` for each row. It is empty when no row has a query id.
    pub query_ids: Option<Vector>,
}

impl LibSvmOptions {
    fn check(&self) -> Result<()> {
        if !matches!(self.dtype, DType::F32 | DType::F64) {
            bail!(Type, "LibSVM values are read as float32 or float64, not {}", self.dtype.name());
        }
        if let Some(width) = self.n_features.filter(|&width| i64::try_from(width).is_err()) {
            bail!(Value, "n_features is {width}, but must be below 2^63");
        }
        Ok(())
    }
}

/// Reads a LibSVM file, plain or compressed, with the results of scikit-learn's reader.
pub fn read_libsvm(path: &Path, options: &LibSvmOptions) -> Result<LibSvm> {
    options.check()?;
    gather(Text::open(path)?, options, false)
}

/// Reads lists of labels and query ids, and gives each only if the file has them.
pub(crate) fn read_as_found(text: Text) -> Result<LibSvm> {
    let options = LibSvmOptions { multilabel: true, query_id: true, ..LibSvmOptions::default() };
    gather(text, &options, true)
}

fn gather(text: Text, options: &LibSvmOptions, as_found: bool) -> Result<LibSvm> {
    let Text { blocks, head, .. } = text;
    let (mut table, mut bytes) = (Table::new(&blocks.path, options)?, 0);
    let parse = |block: &Block, rows: &mut Rows| rows.parse(block, options);
    pipeline::run(&blocks, head, &parse, &mut |block, rows| {
        bytes += block.len();
        table.join(rows, &|count| blocks.projected(count, bytes))
    })?;
    let mut found = *options;
    if as_found {
        found.multilabel = table.label_indptr.windows(2).any(|ends| ends[1] - ends[0] != 1);
        found.query_id = !table.query_ids.is_empty();
    }
    Table { options: &found, ..table }.finish()
}

/// The rows of the blocks so far.
struct Table<'a> {
    path: &'a Path,
    options: &'a LibSvmOptions,
    lines: usize,
    rows: usize,
    entries: usize,
    /// The index of the first column. Left to the file, it is 1 until an index 0 occurs.
    base: i64,
    /// The largest index as written.
    largest: Option<i64>,
    /// The first line with an index equal to `n_features`, which is bad if `base` falls to 0.
    line_at_width: Option<usize>,
    /// The first row's line that lacks a query id, which is bad if any row has one.
    line_without_query: Option<usize>,
    indptr: Indices,
    indices: Indices,
    /// Only the one for the dtype is used.
    values: (Column<f32>, Column<f64>),
    label_indptr: Column<i64>,
    labels: Column<f64>,
    query_ids: Column<i64>,
}

impl<'a> Table<'a> {
    fn new(path: &'a Path, options: &'a LibSvmOptions) -> Result<Self> {
        let mut table = Table {
            path,
            options,
            lines: 0,
            rows: 0,
            entries: 0,
            base: i64::from(options.zero_based != Some(true)),
            largest: None,
            line_at_width: None,
            line_without_query: None,
            indptr: Indices::default(),
            indices: Indices::default(),
            values: Default::default(),
            label_indptr: Column::default(),
            labels: Column::default(),
            query_ids: Column::default(),
        };
        table.indptr.extend(&[0], 0)?;
        table.label_indptr.extend(&[0])?;
        Ok(table)
    }

    /// `projected` guesses what a count will have become at the end.
    fn join(&mut self, rows: &Rows, projected: &dyn Fn(usize) -> usize) -> Result<()> {
        let base = if rows.has_zero { 0 } else { self.base };
        self.check(rows, base)?;
        self.lines += rows.lines;
        self.rows += rows.ends.len();
        self.largest = self.largest.max(rows.largest);
        let (before, more) = (self.entries, rows.indices.len());
        self.entries += more;

        let rebased = std::mem::replace(&mut self.base, base) != base;
        self.indices.promote(index_dtype(self.width()))?;
        self.indptr.promote(index_dtype(self.entries))?;
        if rebased {
            self.indices.increment();
        }

        let (all_rows, all_entries) = (projected(self.rows + 1), projected(self.entries));
        self.indptr.expect(rows.ends.len(), all_rows);
        self.indptr.extend(&rows.ends, before as i64)?;
        self.indices.expect(more, all_entries);
        self.indices.extend(&rows.indices, -base)?;
        if self.options.dtype == DType::F32 {
            self.values.0.expect(more, all_entries);
            self.values.0.extend_with(&rows.values, |value| value as f32)?;
        } else {
            self.values.1.expect(more, all_entries);
            self.values.1.extend(&rows.values)?;
        }
        let labels_before = self.labels.len();
        self.label_indptr.expect(rows.label_ends.len(), all_rows);
        self.label_indptr.extend_with(&rows.label_ends, |end| end + labels_before as i64)?;
        self.labels.expect(rows.labels.len(), projected(labels_before + rows.labels.len()));
        self.labels.extend(&rows.labels)?;
        self.query_ids.expect(rows.query_ids.len(), all_rows);
        self.query_ids.extend(&rows.query_ids)
    }

    /// Fails with the first line that is known to be bad once `rows` are seen.
    fn check(&mut self, rows: &Rows, base: i64) -> Result<()> {
        let in_file = |line: usize| self.lines + line + 1;
        self.line_at_width = self.line_at_width.or(rows.line_at_width.map(in_file));
        self.line_without_query = self.line_without_query.or(rows.line_without_query.map(in_file));

        let too_wide = self.line_at_width.filter(|_| base == 0).zip(self.options.n_features);
        let too_wide = too_wide.map(|(line, width)| {
            let reason = "indices start at 0, as the file has an index 0";
            (line, format!("index {width} does not fit n_features={width} ({reason})"))
        });
        let has_queries = !(self.query_ids.is_empty() && rows.query_ids.is_empty());
        let no_query = (self.line_without_query.filter(|_| has_queries))
            .map(|line| (line, "the row has no qid, though other rows have one".to_owned()));
        let malformed = rows.fault.as_ref().map(|fault| (in_file(fault.line), fault.cause.clone()));
        match [malformed, too_wide, no_query].into_iter().flatten().min_by_key(|bad| bad.0) {
            Some((line, cause)) => Err(bad_line(self.path, line, cause)),
            None => Ok(()),
        }
    }

    fn width(&self) -> usize {
        let needed = self.largest.map_or(1, |largest| (largest - self.base) as usize + 1);
        self.options.n_features.unwrap_or(needed)
    }

    fn finish(self) -> Result<LibSvm> {
        let shape = [self.rows, self.width()];
        let values = match self.options.dtype {
            DType::F32 => self.values.0.into_vector(DType::F32)?,
            _ => self.values.1.into_vector(DType::F64)?,
        };
        let (indptr, indices) = (self.indptr.into_vector()?, self.indices.into_vector()?);
        let labels = self.labels.into_vector(DType::F64)?;
        let labels = if self.options.multilabel {
            Labels::Multiple { indptr: self.label_indptr.into_vector(DType::I64)?, values: labels }
        } else {
            Labels::Single(labels)
        };
        let query_ids = self.options.query_id.then(|| self.query_ids.into_vector(DType::I64));
        let matrix = Parts { indptr, indices, values };
        Ok(LibSvm { shape, matrix, labels, query_ids: query_ids.transpose()? })
    }
}
