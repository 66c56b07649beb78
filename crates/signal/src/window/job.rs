//! Groups a filter's passes into launches.

use ndweave_array::Array;
use ndweave_array::extend::{Elements, check_dtype, fresh_copy, gpu, kernel, result};
use ndweave_array::ops::top::{astype, zeros};
use ndweave_core::{Bits, DType, Result, Scalar, element_count};
use ndweave_routines::api::swapaxes;

use super::axes::{self, Axis};
use super::keys::Keys;
use super::{Edge, Pass, device, host};
use crate::border::Border;

/// What becomes of the elements in a window.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rule {
    /// The sum of their products with the weights.
    Sum,
    /// The greatest of their sums with the weights, which are floats.
    GreatestSum,
    /// The one with the greatest key.
    Greatest,
    /// The one whose key has this rank.
    Rank(usize),
}

/// What all passes of a filter share.
#[derive(Clone, Copy)]
pub(super) struct Method {
    pub rule: Rule,
    /// The dtype of the arithmetic, and of the arrays between passes.
    pub work: DType,
    /// For the rules that only compare.
    pub keys: Option<Keys>,
    pub edge: Edge,
}

/// One launch, on an input that is not empty.
pub(super) struct Job<'a> {
    pub method: Method,
    pub input: Elements,
    /// One pass, or on the CPU two lines that [`host::fuses`].
    pub passes: &'a [Pass],
    /// The axes of the part of the input that one set of weights serves.
    pub axes: Vec<Axis>,
    /// The input's dtype and the result's. Each is the method's, or `u8` where [`takes_bytes`].
    pub from: DType,
    pub to: DType,
    /// The result's size.
    pub len: usize,
}

impl Job<'_> {
    pub fn mode(&self) -> Border {
        self.method.edge.mode
    }

    /// The constant beyond the input, in the dtype of the work.
    pub fn fill(&self) -> Bits {
        self.method.edge.value.encode(self.method.work)
    }

    /// Weights as bytes, in the dtype of the work.
    pub fn encoded(&self, weights: impl Iterator<Item = Scalar>) -> Vec<u8> {
        let work = self.method.work;
        weights.flat_map(|weight| weight.encode(work).0.into_iter().take(work.size())).collect()
    }
}

/// Whether kernels convert between `u8` and the dtype of the work themselves.
fn takes_bytes(method: Method) -> bool {
    method.keys.is_none() && matches!(method.work, DType::F32 | DType::I16)
}

fn shape_after(shape: &[usize], passes: &[Pass]) -> Vec<usize> {
    let mut shape = shape.to_vec();
    passes.iter().flat_map(|pass| &pass.reaches).for_each(|reach| shape[reach.axis] = reach.count);
    shape
}

fn launch(x: &Array, passes: &[Pass], method: Method, to: DType) -> Result<Array> {
    let (device, shape) = (x.device(), shape_after(x.shape(), passes));
    let (len, axes) = (element_count(&shape)?, axes::merged(x.shape(), passes));
    let job = Job { method, input: Elements::packed(x)?, passes, axes, from: x.dtype(), to, len };
    let steps = len.saturating_mul(passes.iter().map(Pass::size).sum());
    let values = kernel(steps, || match gpu(device) {
        Some(gpu) => device::run(gpu, &job),
        None => host::run(&job),
    })?;
    Ok(result(values, device, &shape))
}

/// [`run`] with an axis and the last swapped.
fn run_swapped(
    x: &Array,
    axis: usize,
    passes: &[Pass],
    method: Method,
    output: DType,
) -> Result<Array> {
    let (last, mut passes) = (x.ndim() - 1, passes.to_vec());
    for reach in passes.iter_mut().flat_map(|pass| &mut pass.reaches) {
        if reach.axis == axis || reach.axis == last {
            reach.axis = axis + last - reach.axis;
        }
    }
    let swapped = |x: &Array| swapaxes(x, axis as i64, -1);
    fresh_copy(&swapped(&run(&swapped(x)?, &passes, method, output)?)?)
}

/// Runs one or more passes in turn. The result has the dtype of the work, or `output` where the
/// last kernel can make that.
pub(super) fn run(x: &Array, passes: &[Pass], method: Method, output: DType) -> Result<Array> {
    check_dtype(x.device(), output)?;
    let native =
        |dtype| if dtype == DType::U8 && takes_bytes(method) { dtype } else { method.work };
    let shape = shape_after(x.shape(), passes);
    if x.size() == 0 || shape.contains(&0) {
        return zeros(shape, output, x.device());
    }
    let on_host = gpu(x.device()).is_none();
    if on_host && let Some(axis) = host::better_rows(x.shape(), passes) {
        return run_swapped(x, axis, passes, method, output);
    }
    let (mut x, mut left) = (astype(x, native(x.dtype()), false, None)?, passes);
    while let [first, others @ ..] = left {
        let is_pair =
            on_host && others.first().is_some_and(|next| host::fuses(x.shape(), first, next));
        let (now, later) = left.split_at(1 + usize::from(is_pair));
        let to = if later.is_empty() { native(output) } else { method.work };
        x = launch(&x, now, method, to)?;
        left = later;
    }
    Ok(x)
}
