//! `a.T @ b`.

use ndweave_core::Result;
use ndweave_cpu_host::Pooled;

use super::Product;
use super::number::Number;
use super::scatter::scatter;
use crate::pattern::Tile;

/// `a.T @ b`.
pub fn multiply<T: Number>(product: &Product<'_, T>) -> Result<Pooled<T>> {
    let a = product.a;
    let _ = product.plans;
    let mut result = product.allocate(a.columns)?;
    result.fill(T::zeroed());
    scatter(
        product,
        &Tile { rows: 0..a.rows, entries: 0..a.entries() },
        &(0..a.columns),
        &mut result,
    );
    Ok(result)
}
