//! Matrix Market files.

use std::path::Path;

use ndweave_array::Array;
use ndweave_array::extend::{blocking, from_vector};
use ndweave_array::ops::sparse::{coo_from_parts, csr_from_triplets};
use ndweave_core::Result;
use ndweave_io_parse::{self as parse, MatrixMarket};

use super::flat;
use crate::about;

pub fn read(path: &Path) -> Result<Array> {
    let (shape, rows, columns, values) = match blocking(|| parse::read_matrix_market(path))? {
        MatrixMarket::Dense { shape, values } => return from_vector(values, &shape),
        MatrixMarket::Triplets { shape, rows, columns, values } => {
            (shape, flat(rows)?, flat(columns)?, flat(values)?)
        }
    };
    let built = match shape.len() {
        1 => coo_from_parts(&values, &[&rows], Some(shape.into()), None),
        _ => csr_from_triplets(&values, &rows, &columns, Some(shape.into()), None),
    };
    built.map_err(about(path))
}
