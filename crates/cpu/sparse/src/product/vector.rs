//! The row kernel for one dense column.

use super::Product;
use super::forward::{BLOCK, sum_entries};
use super::number::Number;
use crate::index::{Index, Indices, typed};

/// Stores the products of consecutive rows, the first from entry `start`, given where each ends.
pub fn sum_rows<T: Number>(
    product: &Product<'_, T>,
    mut start: usize,
    ends: Indices<'_>,
    out: &mut [T],
) {
    for (row, out) in out.iter_mut().enumerate() {
        let end = ends.get(row);
        if end - start > BLOCK {
            sum_entries(product, start..end, std::slice::from_mut(out));
        } else {
            *out = typed!(product.a.indices.slice(start..end), columns => {
                let terms = columns.iter().zip(&product.values[start..end]);
                terms.fold(T::zeroed(), |sum, (column, value)| sum.plus(value.times(product.b[column.get()])))
            });
        }
        start = end;
    }
}
