//! Walks the entries of a sparse matrix, and checks the symmetry of any.

use std::ops::Range;

use ndweave_core::{Result, Scalar, bail};
use ndweave_cpu_host::parallel_map;

use super::{Numbers, PIECE};
use crate::matrix_market::Symmetry;

/// How a sparse matrix tells its entries' rows.
#[derive(Clone, Copy)]
pub enum RowsOf<'a> {
    /// Where each row starts, and where the last ends.
    Pointers(Numbers<'a>),
    /// The row of each entry.
    Entries(Numbers<'a>),
}

/// Distinct entries in row-major order. Indices are `i32` or `i64`.
#[derive(Clone, Copy)]
pub struct Sparse<'a> {
    /// The numbers of rows and of columns.
    pub shape: [usize; 2],
    /// The entries' rows.
    pub rows: RowsOf<'a>,
    /// The entries' columns, or `None` for a vector, which has one column.
    pub columns: Option<Numbers<'a>>,
    /// The entries' values.
    pub values: Numbers<'a>,
}

/// The first position in `range` that is not `before`, which holds for a prefix.
pub(super) fn search(mut range: Range<usize>, before: impl Fn(usize) -> bool) -> usize {
    while !range.is_empty() {
        let middle = range.start.midpoint(range.end);
        range = if before(middle) { middle + 1..range.end } else { range.start..middle };
    }
    range.start
}

impl Sparse<'_> {
    pub(super) fn column(&self, entry: usize) -> usize {
        self.columns.map_or(0, |columns| columns.index(entry))
    }

    /// The first entry of `row` or of a later one.
    pub(super) fn start(&self, row: usize) -> usize {
        match self.rows {
            RowsOf::Pointers(starts) => starts.index(row),
            RowsOf::Entries(rows) => search(0..rows.len(), |entry| rows.index(entry) < row),
        }
    }

    /// Each of `entries` with its row and its column.
    pub(super) fn walk(&self, entries: Range<usize>) -> impl Iterator<Item = [usize; 3]> {
        let mut row = match self.rows {
            RowsOf::Pointers(starts) => {
                search(0..self.shape[0], |row| starts.index(row + 1) <= entries.start)
            }
            RowsOf::Entries(_) => 0,
        };
        entries.map(move |entry| {
            match self.rows {
                RowsOf::Entries(rows) => row = rows.index(entry),
                RowsOf::Pointers(starts) => {
                    while starts.index(row + 1) <= entry {
                        row += 1;
                    }
                }
            }
            [entry, row, self.column(entry)]
        })
    }

    /// Checks the values, or without `has_values` only the positions.
    pub(super) fn check_symmetry(&self, symmetry: Symmetry, has_values: bool) -> Result<()> {
        let value = |entry: usize| if has_values { self.values.get(entry) } else { Scalar::Int(1) };
        check_symmetry(self.shape, symmetry, self.values.len(), &|entries| {
            self.walk(entries).find_map(|[entry, row, column]| {
                let across = self.start(column)..self.start(column + 1);
                let found = search(across.clone(), |other| self.column(other) < row);
                let is_stored = across.contains(&found) && self.column(found) == row;
                let image = if is_stored { value(found) } else { Scalar::Int(0) };
                (!mirrors(symmetry, value(entry), image, row == column)).then_some([row, column])
            })
        })
    }
}

/// Whether `image` is what a reader would put across the diagonal from `value`.
pub(super) fn mirrors(symmetry: Symmetry, value: Scalar, image: Scalar, is_diagonal: bool) -> bool {
    let (re, im) = match symmetry {
        Symmetry::Skew if is_diagonal => return value.is_zero(),
        Symmetry::Skew => (-1, -1),
        Symmetry::Hermitian => (1, -1),
        _ => (1, 1),
    };
    if let (Scalar::Int(value), Scalar::Int(image)) = (value, image) {
        return value * i128::from(re) == image;
    }
    let same = |a: f64, sign: i32, b: f64| a * f64::from(sign) == b || (a.is_nan() && b.is_nan());
    let (value, image) = (value.to_complex(), image.to_complex());
    same(value.re, re, image.re) && same(value.im, im, image.im)
}

type FindFlaw<'a> = &'a (dyn Fn(Range<usize>) -> Option<[usize; 2]> + Sync);

/// `flaw` gives the first position, among some of the `count` elements, that breaks the symmetry.
pub(super) fn check_symmetry(
    shape: [usize; 2],
    symmetry: Symmetry,
    count: usize,
    flaw: FindFlaw<'_>,
) -> Result<()> {
    let name = super::matrix_market::word(&crate::matrix_market::SYMMETRIES, symmetry);
    if !symmetry.mirrors() {
        return Ok(());
    } else if shape[0] != shape[1] {
        bail!(Value, "a matrix of shape ({}, {}) is not square, so not {name}", shape[0], shape[1]);
    }
    let flaws =
        parallel_map(count.div_ceil(PIECE), |at| flaw(at * PIECE..count.min((at + 1) * PIECE)));
    match flaws.into_iter().flatten().next() {
        Some([row, column]) => bail!(
            Value,
            "the matrix is not {name}: compare ({row}, {column}) with ({column}, {row})"
        ),
        None => Ok(()),
    }
}
