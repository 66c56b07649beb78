//! Products of a sparse matrix, or its transpose, with a dense one.

mod flipped;
mod forward;
mod number;
mod panel;
mod plan;
mod runs;
mod scatter;
mod stream;
mod touched;
mod transposed;
mod vector;

use ndweave_core::{
    Complex32, Complex64, Compressed, DType, PlanCache, Result, Slice, Vector, bail,
};
use ndweave_cpu_host::Pooled;

use self::number::Number;
use crate::pattern::Pattern;

/// The operands of a product. The kernels index by the pattern without checks, so it must be
/// valid, with one value for each entry and a row of `b` for each index that the product reads.
#[derive(Clone, Copy)]
struct Product<'a, T> {
    a: Pattern<'a>,
    plans: &'a PlanCache,
    values: &'a [T],
    b: &'a [T],
    width: usize,
}

impl<T: Number> Product<'_, T> {
    /// Room for `rows` rows of the result.
    fn allocate(&self, rows: usize) -> Result<Pooled<T>> {
        Pooled::new(rows.saturating_mul(self.width))
    }
}

/// # Safety
/// The contract of the back end.
unsafe fn multiply<T: Number>(
    (a, plans): (Pattern<'_>, &PlanCache),
    values: Slice<'_>,
    transposed: bool,
    b: Slice<'_>,
    width: usize,
) -> Result<Vector> {
    let inner = if transposed { a.rows } else { a.columns };
    assert!(values.len == a.entries() && inner.checked_mul(width) == Some(b.len) && width > 0);
    // SAFETY: the caller's promise.
    let product = unsafe { Product::<T> { a, plans, values: values.host(), b: b.host(), width } };
    let result =
        if transposed { transposed::multiply(&product) } else { forward::multiply(&product) };
    Ok(result?.into_vector(values.dtype))
}

/// # Safety
/// The contract of the back end.
unsafe fn dispatch(
    a: (Pattern<'_>, &PlanCache),
    values: Slice<'_>,
    transposed: bool,
    b: Slice<'_>,
    width: usize,
) -> Result<Vector> {
    let multiply = match values.dtype {
        DType::I64 => multiply::<i64>,
        DType::F32 => multiply::<f32>,
        DType::F64 => multiply::<f64>,
        DType::Complex64 => multiply::<Complex32>,
        DType::Complex128 => multiply::<Complex64>,
        other => {
            bail!(Type, "a sparse product needs int64, float32, float64 or complex, not {other}")
        }
    };
    // SAFETY: the caller's promise.
    unsafe { multiply(a, values, transposed, b, width) }
}

/// `a @ b`, or `a.T @ b` when `transposed`, in row-major order.
pub unsafe fn sparse_matmul(
    a: &Compressed<'_>,
    values: Slice<'_>,
    transposed: bool,
    b: Slice<'_>,
    width: usize,
) -> Result<Vector> {
    // SAFETY: the caller's contract.
    unsafe { dispatch((Pattern::new(a), a.plans), values, transposed, b, width) }
}

/// The rows of `a.T @ b` that an entry of `a` touches: their rising numbers, and their values.
pub unsafe fn sparse_matmul_touched(
    a: &Compressed<'_>,
    values: Slice<'_>,
    b: Slice<'_>,
    width: usize,
) -> Result<(Vector, Vector)> {
    // SAFETY: the caller's contract.
    let a = unsafe { Pattern::new(a) };
    let (touched, ranks) = touched::rank_columns(&a)?;
    let narrowed = Pattern { columns: touched.view().len(), indices: ranks.view(), ..a };
    // SAFETY: the caller's contract. Ranks keep the columns' order, so the pattern is valid.
    let rows = unsafe { dispatch((narrowed, &PlanCache::default()), values, true, b, width) }?;
    Ok((touched.into_vector(), rows))
}
