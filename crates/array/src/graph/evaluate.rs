//! Runs lowered kernels: to store nodes, to write through a view, and to reduce.

use std::cmp::Reverse;
use std::sync::Arc;

use ndweave_core::{Buffer, Dims, Layout, ReduceOp, Result, View};
use smallvec::SmallVec;

use super::build::LARGEST;
use super::lower::{MOST_OUTPUTS, Mode, lower};
use super::node::Cost;
use super::{Dense, Node, Stored};
use crate::launch::launch;

/// Stores the nodes. Those of one shape share a pass, as far as the size of a kernel allows.
pub(crate) fn evaluate(nodes: &[&Arc<Node>]) -> Result<()> {
    for (index, first) in nodes.iter().enumerate() {
        let Some(shape) = first.plan().map(|pending| pending.recipe.shape.clone()) else {
            continue;
        };
        let (mut roots, mut cost) = (SmallVec::<[Dense; 2]>::new(), Cost::default());
        for &node in nodes[index..].iter().take(64) {
            let Some(pending) = node.plan() else { continue };
            let together = cost + pending.cost;
            if pending.recipe.shape == shape
                && node.device == first.device
                && together.nodes <= 2 * LARGEST.nodes
                && together.inputs <= 2 * LARGEST.inputs
                && !roots.iter().any(|root| Arc::ptr_eq(&root.node, node))
            {
                roots.push(Dense { node: Arc::clone(node), layout: Layout::contiguous(&shape) });
                cost = together;
            }
            if roots.len() == MOST_OUTPUTS {
                break;
            }
        }
        if !roots.is_empty() {
            store_together(&roots)?;
        }
    }
    Ok(())
}

fn store_together(roots: &[Dense]) -> Result<()> {
    let backend = roots[0].device().backend();
    let lowered = lower(roots, Mode::Evaluate)?;
    let outputs = &lowered.outputs;
    let buffers =
        outputs.iter().map(|output| backend.allocate(output.size() * output.dtype().size()));
    let buffers = buffers.collect::<Result<SmallVec<[Buffer; 2]>>>()?;
    let views: SmallVec<[View<'_>; 2]> = std::iter::zip(outputs, &buffers)
        .map(|(output, buffer)| View {
            buffer,
            dtype: output.dtype(),
            strides: output.layout.strides(),
            lookup: None,
        })
        .collect();
    launch(lowered.work(), || {
        // SAFETY: the outputs are new, and each layout covers its buffer once. `lowered` holds the
        // inputs' nodes, so no write can change them.
        lowered.with_kernel(|kernel| unsafe { backend.map(kernel, &views) })
    })?;
    drop(views);
    std::iter::zip(outputs, buffers).for_each(|(output, buffer)| output.node.store(buffer));
    lowered.mark_fused();
    Ok(())
}

/// Computes `source` into `target`, which has its shape and dtype and is not empty.
///
/// # Safety
/// No one else can reach the target's elements, but for `source`, which may read each of them only
/// to compute that same element. The target shows no element twice.
pub(crate) unsafe fn store_into(target: &Stored, source: &Dense) -> Result<()> {
    assert!(target.shape() == source.shape() && target.dtype() == source.dtype());
    let lowered = lower(std::slice::from_ref(source), Mode::Read)?;
    let mut layout = target.layout.clone();
    lowered.splits.iter().for_each(|&(axis, inner)| layout.split_axis(axis, inner));
    let views = [View { strides: layout.strides(), ..target.view() }];
    let backend = target.device().backend();
    launch(lowered.work(), || {
        // SAFETY: the caller vouches for the output, and `lowered` holds the other inputs' nodes.
        lowered.with_kernel(|kernel| unsafe { backend.map(kernel, &views) })
    })?;
    lowered.mark_fused();
    Ok(())
}

/// Folds a value that is not empty along the marked axes, which the result drops.
///
/// With `again`, pending nodes that an earlier kernel has fused are computed anew, not stored.
pub(crate) fn reduce(source: &Dense, op: ReduceOp, reduced: &[bool], again: bool) -> Result<Dense> {
    let rounds = op.rounds(source.dtype());
    let mut order: Dims = (0..reduced.len()).collect();
    // Slowest first, and broadcast axes before all.
    let speed = |axis: &usize| Reverse(source.layout.steps[*axis].unsigned_abs().wrapping_sub(1));
    if rounds && !order.is_sorted_by_key(speed) {
        order.sort_by_key(speed);
        let marks: Vec<bool> = order.iter().map(|&axis| reduced[axis]).collect();
        let result = reduce(&source.permuted(&order), op, &marks, again)?;
        order.retain(|axis| !reduced[*axis]);
        return Ok(result.unpermuted(&order));
    }
    let lowered =
        lower(std::slice::from_ref(source), if again { Mode::Inspect } else { Mode::Read })?;
    if rounds && !lowered.splits.is_empty() {
        // Split axes would be added up in another order than the stored value's.
        return reduce(&source.clone().stored()?.into_dense(), op, reduced, again);
    }
    let mut marks = SmallVec::<[bool; 8]>::from_slice(reduced);
    lowered.splits.iter().for_each(|&(axis, _)| marks.insert(axis, marks[axis]));
    let backend = source.device().backend();
    let vector = launch(lowered.work(), || {
        // SAFETY: `lowered` holds the inputs' nodes, so no write can change them.
        lowered.with_kernel(|kernel| unsafe { backend.reduce(kernel, op, &marks) })
    })?;
    lowered.mark_fused();
    let kept = std::iter::zip(source.shape(), reduced).filter(|(_, reduced)| !**reduced);
    let shape: Dims = kept.map(|(&extent, _)| extent).collect();
    Ok(Dense::from_vector(vector, source.device(), &shape))
}
