//! Sums of products of deviations from the mean, which a covariance only has to scale.
//!
//! Subtracting its mean would fill a sparse variable, so that is done to the products instead.
//! This loses digits only where the mean outweighs the spread. Such a variable has an entry for
//! most of the weight, so it is nearly dense already, and is centred first.

use ndweave_array::extend::{as_dense_result, densified};
use ndweave_array::ops::top::{abs, add, concat, conj, divide, flatnonzero, greater, logical_not};
use ndweave_array::ops::top::{arange, mean, multiply, square, subtract, sum};
use ndweave_array::{Array, SType, s};
use ndweave_core::Result;

use crate::operands::stored_as;

/// A variable is centred first if its mean's square is more than this share of its mean square.
/// The others lose at most two bits.
const OFFSET_SHARE: f64 = 0.75;

fn adjoint(x: &Array) -> Result<Array> {
    if x.dtype().is_complex() { conj(x.t()?) } else { x.t() }
}

/// A real weight for each column, or none.
#[derive(Clone, Copy)]
struct Weights<'a>(Option<&'a Array>);

impl Weights<'_> {
    fn apply(self, rows: &Array) -> Result<Array> {
        self.0.map_or_else(|| Ok(rows.alias(true)), |weights| multiply(rows, weights))
    }

    /// The sum of each row, as a column.
    fn sums(self, rows: &Array) -> Result<Array> {
        sum(&self.apply(rows)?, 1, None, true)
    }

    fn means(self, rows: &Array) -> Result<Array> {
        match self.0 {
            Some(weights) => divide(self.sums(rows)?, weights.sum(..)?),
            None => mean(rows, 1, true),
        }
    }

    fn centred(self, rows: &Array) -> Result<Array> {
        subtract(rows, self.means(rows)?)
    }

    /// The sum of products of each row of `left` with each of `right`.
    fn products(self, left: &Array, right: &Array) -> Result<Array> {
        as_dense_result(&left.matmul(&adjoint(&self.apply(right)?)?)?)
    }

    /// As `products`, with the rows of `left` less their `means`.
    fn corrected(self, left: &Array, means: &Array, right: &Array) -> Result<Array> {
        // An infinite mean gives NaN, as it does when it is subtracted from its row.
        let [means, sums] =
            [means.alias(true), self.sums(right)?].map(|x| add(subtract(&x, &x)?, x));
        subtract(self.products(left, right)?, multiply(means?, adjoint(&sums?)?)?)
    }
}

/// For each pair of rows, the weighted sum of the products of their deviations from their means.
pub(crate) fn centred_products(rows: &Array, weights: Option<&Array>) -> Result<Array> {
    let weights = Weights(weights);
    if rows.stype() == SType::Dense || rows.size() == 0 {
        let centred = weights.centred(&as_dense_result(rows)?)?;
        return weights.products(&centred, &centred);
    }
    let by_columns = rows.stype() == SType::Csc;
    let rows = stored_as(rows, if by_columns { SType::Csc } else { SType::Csr })?;
    let means = weights.means(&rows)?;
    let mean_squares = weights.means(&square(abs(&rows)?)?)?;
    let is_offset = greater(square(abs(&means)?)?, multiply(mean_squares, OFFSET_SHARE)?)?;
    let offset = flatnonzero(&is_offset)?;
    if offset.size() == 0 {
        return weights.corrected(&rows, &means, &rows);
    }
    let plain = flatnonzero(&logical_not(is_offset)?)?;
    let (sparse, full) = (rows.take(&plain, 0)?, rows.take(&offset, 0)?);
    // Only very uneven weights bring rows with few entries here.
    let is_full = full.size() / 2 <= full.nnz();
    let centred =
        weights.centred(&if is_full { as_dense_result(&full) } else { densified(&full) }?)?;
    let means = means.take(&plain, 0)?;
    let across = weights.corrected(&sparse, &means, &centred)?;
    let top = concat(&[&weights.corrected(&sparse, &means, &sparse)?, &across], 1)?;
    let bottom = concat(&[&adjoint(&across)?, &weights.products(&centred, &centred)?], 1)?;
    let places = inverse(&concat(&[&plain, &offset], 0)?)?;
    concat(&[&top, &bottom], 0)?.take(&places, 0)?.take(&places, 1)
}

/// The permutation that undoes `order`.
fn inverse(order: &Array) -> Result<Array> {
    let places = order.copy()?;
    let ranks = arange(order.size(), None, 1, order.dtype(), order.device())?;
    places.set(s![order], ranks)?;
    Ok(places)
}
