//! Matrix Market files.

use std::io::Write;
use std::path::Path;

use ndweave_array::extend::{blocking, csr_from_checked_parts, from_vector};
use ndweave_array::ops::sparse::coo_from_parts;
use ndweave_array::{Array, Operator, SType, choice, default_device, operator};
use ndweave_core::{Result, Tuple, bail};
use ndweave_io_parse::print::Banner;
use ndweave_io_parse::{self as parse, MatrixMarket};

use super::held::{Held, in_slabs, with_entries};
use super::{flat, save};
use crate::about;

pub const OPERATORS: [Operator; 2] = [READ_MATRIX_MARKET, WRITE_MATRIX_MARKET];

choice! {
    /// The kind of a Matrix Market file's values.
    pub enum Field {
        /// Real numbers.
        Real = "real",
        /// Integers that fit `int64`.
        Integer = "integer",
        /// Integers that fit `uint64`. This is SciPy's addition to the format.
        UnsignedInteger = "unsigned-integer",
        /// Complex numbers.
        Complex = "complex",
        /// Positions without values.
        Pattern = "pattern",
    }
}

choice! {
    /// How the elements above a matrix's diagonal follow from those below it.
    pub enum Symmetry {
        /// They do not.
        General = "general",
        /// They are equal.
        Symmetric = "symmetric",
        /// They are the negatives.
        SkewSymmetric = "skew-symmetric",
        /// They are the conjugates.
        Hermitian = "hermitian",
    }
}

/// The file's array on the CPU. Coordinates go straight to coo if that leads to `stype`.
pub fn array(file: MatrixMarket, stype: Option<SType>) -> Result<Array> {
    let (shape, entries) = match file {
        MatrixMarket::Dense { shape, values } => return from_vector(values, &shape),
        MatrixMarket::Triplets { shape, entries } => (shape, entries),
    };
    if let [rows, columns] = shape[..]
        && !matches!(stype, Some(SType::Coo | SType::RowSparse))
    {
        let parts = blocking(|| entries.into_csr())?;
        // SAFETY: the parser checks each entry against the shape, sorts each row and sums duplicates.
        return Ok(unsafe { csr_from_checked_parts([rows, columns], parts) });
    }
    let [rows, columns, values] = entries.into_vectors()?.map(flat);
    coo_from_parts(&values?, &[&rows?, &columns?][..shape.len()], Some(shape.into()), None)
}

/// Reads a Matrix Market file, plain or compressed, in the storage type `stype`.
///
/// By default the array format gives a dense array, and coordinates give csr, or coo for a vector.
/// coo takes no memory for empty rows, so it suits a matrix with far more rows than entries.
#[operator(Stated)]
pub fn read_matrix_market(
    path: impl AsRef<Path>,
    stype: impl Into<Option<SType>>,
) -> Result<Array> {
    let x = array(blocking(|| parse::read_matrix_market(path))?, stype).map_err(about(path))?;
    x.tostype(stype.unwrap_or(x.stype()))?.to_device(default_device()?)
}

pub fn write(
    out: &mut dyn Write,
    x: &Array,
    field: Option<Field>,
    symmetry: Symmetry,
    comment: Option<&str>,
) -> Result<()> {
    let shape = match *x.shape() {
        [len] => [len, 1],
        [rows, columns] => [rows, columns],
        _ => bail!(Value, "got shape {}; the format holds a matrix or a vector", Tuple(x.shape())),
    };
    let field = match field {
        None => parse::Field::of(x.dtype()),
        Some(Field::Real) => parse::Field::Real,
        Some(Field::Integer) => parse::Field::Integer,
        Some(Field::UnsignedInteger) => parse::Field::Unsigned,
        Some(Field::Complex) => parse::Field::Complex,
        Some(Field::Pattern) => parse::Field::Pattern,
    };
    let symmetry = match symmetry {
        Symmetry::General => parse::Symmetry::General,
        Symmetry::Symmetric => parse::Symmetry::Symmetric,
        Symmetry::SkewSymmetric => parse::Symmetry::Skew,
        Symmetry::Hermitian => parse::Symmetry::Hermitian,
    };
    let banner = Banner { vector: x.ndim() == 1, shape, field, symmetry, comment };
    if x.stype() != SType::Dense || field == parse::Field::Pattern {
        return with_entries(x, |matrix| banner.write_sparse(out, matrix));
    }
    let x = x.copy()?.reshape(shape.to_vec())?;
    if symmetry != parse::Symmetry::General {
        let whole = Held::new(&x)?;
        blocking(|| banner.check(whole.numbers()))?;
    }
    banner.write(out, x.dtype(), None)?;
    in_slabs(&x.t()?, |first, values| banner.write_values(out, first, values))
}

/// Writes a matrix or a vector as Matrix Market text: a dense one in the array format, and a sparse
/// one as coordinates.
///
/// `field` follows from the dtype unless it is given, and must hold every value. With a `symmetry`,
/// which is checked, only the lower triangle is written. The file is compressed if its name ends in
/// `.gz`, `.bz2` or `.zst`. An error leaves an old file whole.
#[operator(Stated)]
pub fn write_matrix_market(
    path: impl AsRef<Path>,
    x: &Array,
    field: impl Into<Option<Field>>,
    #[default("general")] symmetry: Symmetry,
    comment: Option<&str>,
) -> Result<()> {
    save(path, |out| write(out, x, field, symmetry, comment))
}
