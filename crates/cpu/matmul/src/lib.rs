//! Dense matrix products for ndweave's CPU back end.
//!
//! A batch of products is cut into blocks that share nothing (`plan`), and each block is computed
//! by the method that suits the shape: `small`, `vector` or `packed`. All of them work on real
//! numbers; a complex element is two adjacent reals. The order of each sum follows from the shapes
//! and strides alone, so the bits do not depend on the number of threads.

mod operands;
mod packed;
mod plan;
mod real;
mod small;
mod tile;
mod vector;

use std::sync::OnceLock;

use ndweave_core::{DType, Dims, Matmul, Result, Vector, bail, element_count};
use ndweave_cpu_host::{Pooled, Shared, parallel_for};

use crate::operands::Batch;
use crate::plan::{Method, Plan};
use crate::real::Real;

/// The products, in row-major order. Integers wrap.
///
/// # Safety
/// As for [`Backend::matmul`](ndweave_core::Backend::matmul), with buffers in host memory.
pub unsafe fn matmul(product: &Matmul<'_>) -> Result<Vector> {
    let multiply = match product.left.dtype {
        DType::I32 => multiply::<i32>,
        DType::I64 => multiply::<i64>,
        DType::F32 | DType::Complex64 => multiply::<f32>,
        DType::F64 | DType::Complex128 => multiply::<f64>,
        other => bail!(Type, "got {other}; the kernel takes int32, int64, floats and complex"),
    };
    // SAFETY: the caller's promise, and the dtype is made of this real type.
    unsafe { multiply(product) }
}

/// # Safety
/// As for [`matmul`], and each element is one or two `R`.
unsafe fn multiply<R: Real>(product: &Matmul<'_>) -> Result<Vector> {
    let mut shape = Dims::from_slice(product.batch);
    shape.extend([product.m, product.n]);
    let elements = element_count(&shape)?;
    let mut batch = Batch::<R>::new(product);
    let len = elements * batch.first.parts;
    let mut result = Pooled::<R>::new(len)?;
    let plan = Plan::new(&mut batch);

    // The first segment of the depth goes to the result, and each later one to a layer of its own.
    let mut layers = match plan.segments() {
        1 => None,
        segments => Some(Pooled::<R>::new((segments - 1) * len)?),
    };
    let (first, later) = (Shared::new(&mut result), layers.as_deref_mut().unwrap_or_default());
    let later = Shared::new(later);
    let layer = |segment: usize| match segment {
        0 => first.as_ptr(),
        _ => later.as_ptr().wrapping_add((segment - 1) * len),
    };

    let failure = OnceLock::new();
    parallel_for(plan.tasks(), &|task| {
        let task = plan.task(task);
        let runs = batch.runs(&task, layer(task.segment));
        // SAFETY: the blocks lie inside the operands, and no two tasks share an output element.
        let outcome = unsafe {
            match plan.method {
                Method::Small => {
                    runs.for_each(|run| small::multiply(run));
                    Ok(())
                }
                Method::Dots => vector::dots(runs),
                Method::Columns => vector::columns(runs),
                Method::Packed => packed::multiply(runs, plan.stretch),
            }
        };
        if let Err(error) = outcome {
            failure.get_or_init(|| error);
        }
    });
    if let Some(error) = failure.into_inner() {
        return Err(error);
    }
    if plan.segments() > 1 {
        // SAFETY: the layers are distinct, and each holds `len` reals.
        unsafe { add_layers(&layer, plan.segments(), len) };
    }
    Ok(result.into_vector(product.left.dtype))
}

/// Adds `count` layers pairwise, leaving the sum in layer 0.
///
/// # Safety
/// The layers are disjoint runs of `len` reals that nothing else uses.
unsafe fn add_layers<R: Real>(layer: &(dyn Fn(usize) -> *mut R + Sync), count: usize, len: usize) {
    let chunk = ((64 << 10) / count).max(64);
    parallel_for(len.div_ceil(chunk), &|task| {
        let (start, width) = (task * chunk, chunk.min(len - task * chunk));
        // SAFETY: this task alone uses these positions of each layer, and pairs distinct layers.
        let part =
            |index| unsafe { std::slice::from_raw_parts_mut(layer(index).add(start), width) };
        for gap in (0..).map(|level| 1 << level).take_while(|&gap| gap < count) {
            for index in (0..count - gap).step_by(2 * gap) {
                for (sum, &term) in part(index).iter_mut().zip(&*part(index + gap)) {
                    *sum = sum.plus(term);
                }
            }
        }
    });
}
