//! Connected regions and their labels.

mod bits;
mod device;
mod grid;
mod host;

use ndweave_array::extend::{densified, resolve_axes};
use ndweave_array::{Array, Axes, Operator, operator, results};
use ndweave_core::{DType, Result, Tuple, bail};
use ndweave_routines::api::moveaxis;

use self::grid::structure_size;
pub(super) use self::grid::{Grid, neighbours};
use crate::pixels::cast;

pub(super) const OPERATORS: &[Operator] = &[LABEL];

results! {
    /// What `label` gives.
    pub struct Labelled {
        /// The number of each element's region, or 0.
        labels,
        /// The number of regions, as `int32`, for each image of a batch.
        num_features,
    }
}

fn checked_structure(structure: &Array, rank: usize) -> Result<Vec<bool>> {
    structure_size(rank)?;
    if structure.shape() != vec![3; rank] {
        let shape = Tuple(structure.shape());
        bail!(Value, "got a structure of shape {shape}; it must have {rank} extents of 3");
    }
    let taken = cast(structure, DType::Bool)?.to_vec::<bool>()?;
    if !taken.iter().eq(taken.iter().rev()) {
        bail!(Value, "the structure must be symmetric about its centre");
    }
    Ok(taken)
}

/// Numbers the connected regions of elements that are not zero, from 1, in the order in which they
/// start.
///
/// Neighbours differ along at most `connectivity` axes: in 2-D, 1 (the default) gives 4 of them and
/// 2 gives 8. Or a symmetric `structure` with extents of 3 marks them. Regions lie along `axes`, and
/// the other axes are a batch, in which each image is numbered from 1. The labels have the dtype
/// `output`, by default `int32`, which must hold them all.
#[operator(Dense)]
pub fn label(
    input: &Array,
    structure: Option<&Array>,
    output: impl Into<Option<DType>>,
    connectivity: impl Into<Option<usize>>,
    axes: impl Into<Axes>,
) -> Result<Labelled> {
    let axes = resolve_axes(&axes, input.ndim())?;
    let (rank, last) = (axes.len(), Vec::from_iter(input.ndim() - axes.len()..input.ndim()));
    let structure = match (structure, connectivity) {
        (Some(_), Some(_)) => bail!(Value, "got a structure and a connectivity; give only one"),
        (Some(structure), None) => checked_structure(structure, rank)?,
        (None, _) => neighbours(rank, connectivity.unwrap_or(1))?,
    };
    let input = moveaxis(&densified(input)?, &axes[..], &last[..])?;
    let is_bytes = input.dtype().size() == 1;
    let bytes = if is_bytes { input } else { cast(&input, DType::Bool)? };
    let (labels, counts) = Grid::new(bytes.shape(), &structure)?.label(&bytes)?;
    let output = output.unwrap_or(DType::I32);
    let most = match output {
        DType::Bool => 1,
        DType::BF16 => 1 << 8,
        DType::F16 => 1 << 11,
        DType::F32 | DType::Complex64 => 1 << 24,
        _ => output.integer_range().map_or(i128::MAX, |(_, most)| most),
    };
    if most < labels.size() as i128
        && let count = counts.max(..)?.item::<i64>()?
        && most < count.into()
    {
        bail!(Value, "found {count} regions, and {output} holds only {most}");
    }
    Ok(Labelled {
        labels: moveaxis(&cast(&labels, output)?, &last[..], &axes[..])?,
        num_features: counts.reshape(&bytes.shape()[..bytes.ndim() - rank])?,
    })
}
