//! `a.T @ b` as a plain product with the transposed pattern, which is kept as a plan. It reads
//! rows of `b` at random, which costs less than updating wide rows of a large result at random.

use std::sync::Arc;

use ndweave_core::{PlanCache, Result, index_dtype};
use ndweave_cpu_host::simd::prefetch;
use ndweave_cpu_host::{Pooled, Shared, parallel_for};

use super::number::Number;
use super::vector::AHEAD;
use super::{Product, forward};
use crate::group::Grouped;
use crate::index::{Index, IndexBuffer, Indices, typed, with_index};
use crate::pattern::Pattern;
use crate::split::Chunks;
use crate::transpose::transposed;

/// The transposed pattern, whose values are the positions of its entries in the original.
struct Transpose(Grouped);

impl Transpose {
    fn get(a: &Pattern<'_>, plans: &PlanCache) -> Result<Arc<Transpose>> {
        if let Some(plan) = plans.get() {
            return Ok(plan);
        }
        let dtype = index_dtype(a.entries());
        let mut positions = IndexBuffer::new(a.entries(), dtype)?;
        with_index!(dtype, I => {
            positions.as_mut().iter_mut().zip(0..).for_each(|(slot, at)| *slot = I::new(at));
        });
        let plan = Arc::new(Transpose(transposed(a, positions.view().bytes(), dtype)?));
        plans.set(Arc::clone(&plan));
        Ok(plan)
    }
}

/// `a.T @ b`.
pub fn multiply_by_transpose<T: Number>(product: &Product<'_, T>) -> Result<Pooled<T>> {
    let Product { a, plans, values, .. } = *product;
    let plan = Transpose::get(&a, plans)?;
    let Grouped { indptr, indices, values: positions, dtype } = &plan.0;
    let mut moved = Pooled::<T>::new(values.len())?;
    let (chunks, out) = (Chunks::heavy(values.len()), Shared::new(&mut moved));
    parallel_for(chunks.count, &|chunk| {
        // SAFETY: chunks are disjoint.
        let out = unsafe { out.slice(chunks.range(chunk)) };
        typed!(Indices::from_bytes(positions, *dtype).slice(chunks.range(chunk)), positions => {
            for (entry, (out, position)) in out.iter_mut().zip(positions).enumerate() {
                if let Some(later) = positions.get(entry + AHEAD) {
                    prefetch(values.as_ptr().wrapping_add(later.get()));
                }
                *out = values[position.get()];
            }
        });
    });
    let a = Pattern {
        rows: a.columns,
        columns: a.rows,
        indptr: indptr.view(),
        indices: indices.view(),
    };
    forward::multiply(&Product { a, plans: &PlanCache::default(), values: &moved, ..*product })
}
