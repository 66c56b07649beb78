//! Connected regions: their labels, and those that grow from seeds.

mod device;
mod grid;
mod host;

use ndweave_array::extend::{common_device, densified, resolve_axes};
use ndweave_array::ops::top::{
    add, divide, equal, greater, greater_equal, less_equal, logical_and, logical_or, max, maximum,
    min, minimum, multiply, sqrt, square, subtract, sum, r#where, zeros,
};
use ndweave_array::{Array, Axes, Index, Operator, operator, results};
use ndweave_core::{DType, Result, Tuple, bail};
use ndweave_routines::api::moveaxis;

use self::grid::structure_size;
pub(super) use self::grid::{Grid, neighbours};
use super::conventions::{cast, numbers, require_real, working};

pub(super) const OPERATORS: &[Operator] = &[LABEL, CONFIDENCE_CONNECTED];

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
    let taken = cast(&densified(structure)?, DType::Bool)?.to_vec::<bool>()?;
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

/// Marks the seeds in an image of `shape`, and counts the neighbourhoods that each pixel is in.
fn planted(seeds: &Array, shape: &[usize], radius: usize, dtype: DType) -> Result<[Array; 2]> {
    let device = seeds.device();
    let (marks, counts) = (zeros(shape, DType::Bool, device)?, zeros(shape, dtype, device)?);
    for seed in numbers(seeds)?.chunks(shape.len()) {
        if seed.iter().zip(shape).any(|(&at, &len)| at < 0.0 || at >= len as f64) {
            bail!(Index, "the seed {seed:?} is outside shape {}", Tuple(shape));
        }
        let near = |reach: usize| -> Vec<Index> {
            let range =
                |at: usize| at.saturating_sub(reach)..at.saturating_add(reach).saturating_add(1);
            seed.iter().map(|&at| range(at as usize).into()).collect()
        };
        marks.set(&near(0), true)?;
        counts.set(&near(radius), add(counts.slice(&near(radius))?, 1)?)?;
    }
    Ok([marks, counts])
}

/// Which pixels are connected to `seeds` by values that are like those around them.
///
/// `seeds` has a row of indices for each, along the last axes of `image`; any axes before those
/// are a batch. Values are taken that lie within `multiplier` standard deviations of the mean, and
/// that range is widened to hold the seeds' own. The mean and deviation are first those of the
/// pixels within `radius` of each seed, and for up to `iterations` more rounds those of the last
/// region. `connectivity` is as in `label`.
#[operator(Dense)]
pub fn confidence_connected(
    image: &Array,
    seeds: &Array,
    #[default(1)] radius: usize,
    #[default(2.5)] multiplier: f64,
    #[default(4)] iterations: usize,
    #[default(1)] connectivity: usize,
) -> Result<Array> {
    common_device(&[image, seeds])?;
    require_real(image)?;
    let rank = match *seeds.shape() {
        [count, rank] if count > 0 && rank <= image.ndim() => rank,
        _ => {
            let (own, other) = (Tuple(seeds.shape()), Tuple(image.shape()));
            bail!(Value, "got seeds of shape {own} for shape {other}; they must be rows of indices")
        }
    };
    if !seeds.dtype().is_integer() {
        bail!(Type, "got seeds of {}; they must be integers", seeds.dtype());
    } else if !(multiplier >= 0.0 && multiplier.is_finite()) {
        bail!(Value, "got a multiplier of {multiplier}; it must be finite, and not negative");
    }
    let grid = Grid::new(image.shape(), &neighbours(rank, connectivity)?)?;
    let (x, axes) = (cast(&densified(image)?, working(image))?, Vec::from_iter(-(rank as i64)..0));
    let [is_seed, mut weights] = planted(seeds, &x.shape()[x.ndim() - rank..], radius, x.dtype())?;
    let mut region = zeros(x.shape(), DType::Bool, x.device())?;
    if x.size() == 0 {
        return Ok(region);
    }
    let is_number = equal(&x, &x)?;
    let is_seed = logical_and(is_seed, &is_number)?;
    let least = min(&r#where(&is_seed, &x, f64::INFINITY)?, &axes[..], true)?;
    let greatest = max(&r#where(&is_seed, &x, f64::NEG_INFINITY)?, &axes[..], true)?;
    for _ in 0..=iterations {
        let is_counted = logical_and(greater(&weights, 0)?, &is_number)?;
        let total = |terms: &Array| sum(&r#where(&is_counted, terms, 0)?, &axes[..], None, true);
        let count = total(&weights)?;
        let mean = divide(total(&multiply(&weights, &x)?)?, &count)?;
        let squares = total(&multiply(&weights, square(subtract(&x, &mean)?)?)?)?;
        let reach = multiply(sqrt(divide(squares, count)?)?, multiplier)?;
        let (low, high) =
            (minimum(subtract(&mean, &reach)?, &least)?, maximum(add(mean, reach)?, &greatest)?);
        let is_like =
            logical_or(logical_and(greater_equal(&x, low)?, less_equal(&x, high)?)?, &is_seed)?;
        let grown = grid.grow(&add(cast(&is_like, DType::U8)?, &is_seed)?)?;
        if equal(&grown, &region)?.all(..)?.item::<bool>()? {
            break;
        }
        (weights, region) = (cast(&grown, x.dtype())?, grown);
    }
    Ok(region)
}
