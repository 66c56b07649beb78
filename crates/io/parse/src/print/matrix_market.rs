//! Writes Matrix Market text.

use std::io::Write;

use ndweave_core::{DType, Result, Scalar, bail};

use super::numbers::put_integer;
use super::sparse::{check_symmetry, mirrors};
use super::{Numbers, Sparse, put, put_comment, put_pieces};
use crate::matrix_market::{FIELDS, Field, SYMMETRIES, Symmetry, conflict};

pub(super) fn word<T: PartialEq>(words: &[(&'static str, T)], meant: T) -> &'static str {
    words.iter().find(|known| known.1 == meant).map_or("", |known| known.0)
}

/// What a file says of its matrix.
pub struct Banner<'a> {
    /// Whether it is a vector, which is given here as one column.
    pub vector: bool,
    /// The numbers of rows and of columns.
    pub shape: [usize; 2],
    /// The kind of the values.
    pub field: Field,
    /// What the matrix has been found to be, or is to be checked for.
    pub symmetry: Symmetry,
    /// Text for the lines after the first.
    pub comment: Option<&'a str>,
}

impl Field {
    /// The field that holds every value of `dtype`.
    pub fn of(dtype: DType) -> Field {
        match dtype {
            DType::U64 => Field::Unsigned,
            _ if dtype.is_complex() => Field::Complex,
            _ if dtype.is_float() => Field::Real,
            _ => Field::Integer,
        }
    }
}

impl Banner<'_> {
    /// Writes what precedes the values. `entries` is their count in the coordinate format.
    pub fn write(&self, out: &mut dyn Write, dtype: DType, entries: Option<usize>) -> Result<()> {
        let (field, symmetry) = (word(&FIELDS, self.field), word(&SYMMETRIES, self.symmetry));
        if let Some(conflict) = conflict(self.vector, entries.is_some(), self.field, self.symmetry)
        {
            bail!(Value, "{conflict}");
        } else if self.field == Field::Pattern && self.symmetry == Symmetry::Skew {
            bail!(Value, "a pattern cannot be skew-symmetric");
        } else if dtype.is_complex() && !matches!(self.field, Field::Complex | Field::Pattern) {
            bail!(Type, "the field {field} cannot hold {dtype}");
        }
        let object = if self.vector { "vector" } else { "matrix" };
        let format = if entries.is_some() { "coordinate" } else { "array" };
        put(out, format!("%%MatrixMarket {object} {format} {field} {symmetry}\n"))?;
        put_comment(out, '%', self.comment)?;
        let sizes = [Some(self.shape[0]), (!self.vector).then_some(self.shape[1]), entries];
        let sizes: Vec<_> = sizes.into_iter().flatten().map(|size| size.to_string()).collect();
        put(out, sizes.join(" ") + "\n")
    }

    fn lists(&self, row: usize, column: usize) -> bool {
        !self.symmetry.mirrors() || row >= column + usize::from(self.symmetry == Symmetry::Skew)
    }

    /// Prints a value in the field, and ends its line.
    fn put_value(&self, text: &mut Vec<u8>, values: Numbers<'_>, at: usize) -> Result<()> {
        match self.field {
            Field::Pattern => _ = text.pop(),
            Field::Integer | Field::Unsigned => {
                let (value, dtype) = (values.get(at), self.field.dtype());
                let integer = match value {
                    Scalar::Int(exact) => Some(exact),
                    _ => Some(value.to_f64())
                        .filter(|real| real.fract() == 0.0)
                        .map(|real| real as i128),
                };
                let fits = |exact: &i128| {
                    dtype.integer_range().is_some_and(|(low, high)| (low..=high).contains(exact))
                };
                let Some(integer) = integer.filter(fits) else {
                    bail!(Value, "the field {} cannot hold {value}", word(&FIELDS, self.field));
                };
                put_integer(text, integer);
            }
            Field::Complex if !values.dtype.is_complex() => {
                values.put_briefly(text, at);
                text.extend_from_slice(b" 0");
            }
            Field::Real | Field::Complex => values.put_briefly(text, at),
        }
        text.push(b'\n');
        Ok(())
    }

    /// Checks the symmetry of a dense matrix, given in row-major order.
    pub fn check(&self, values: Numbers<'_>) -> Result<()> {
        let order = self.shape[0];
        check_symmetry(self.shape, self.symmetry, values.len(), &|elements| {
            elements.map(|at| [at / order, at % order]).find(|&[row, column]| {
                let value = |row: usize, column: usize| values.get(row * order + column);
                row >= column
                    && !mirrors(
                        self.symmetry,
                        value(row, column),
                        value(column, row),
                        row == column,
                    )
            })
        })
    }

    /// Writes the values of a dense matrix from number `first` on, counted down the columns.
    pub fn write_values(
        &self,
        out: &mut dyn Write,
        first: usize,
        values: Numbers<'_>,
    ) -> Result<()> {
        put_pieces(out, values.len(), &|piece, text| {
            let is_listed =
                |at: &usize| self.lists((first + at) % self.shape[0], (first + at) / self.shape[0]);
            piece.filter(is_listed).try_for_each(|at| self.put_value(text, values, at))
        })
    }

    /// Checks and writes a whole file in the coordinate format.
    pub fn write_sparse(&self, out: &mut dyn Write, matrix: &Sparse<'_>) -> Result<()> {
        matrix.check_symmetry(self.symmetry, self.field != Field::Pattern)?;
        let listed =
            |entries| matrix.walk(entries).filter(|&[_, row, column]| self.lists(row, column));
        let all = matrix.values.len();
        let count = if self.symmetry.mirrors() { listed(0..all).count() } else { all };
        self.write(out, matrix.values.dtype, Some(count))?;
        put_pieces(out, all, &|entries, text| {
            listed(entries).try_for_each(|[entry, row, column]| {
                for index in [row, column].into_iter().take(2 - usize::from(self.vector)) {
                    put_integer(text, index + 1);
                    text.push(b' ');
                }
                self.put_value(text, matrix.values, entry)
            })
        })
    }
}
