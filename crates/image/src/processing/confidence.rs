//! Regions that grow from seeds through values like their own.

use ndweave_array::extend::common_device;
use ndweave_array::ops::top::{
    add, divide, equal, greater, greater_equal, less_equal, logical_and, logical_or, maximum, min,
    minimum, multiply, sqrt, square, subtract, sum, r#where, zeros,
};
use ndweave_array::{Array, Index, Operator, operator};
use ndweave_core::{DType, Result, Tuple, bail};

use super::conventions::{numbers, require_real, working};
use super::regions::{Grid, neighbours};
use crate::pixels::cast;

pub(super) const OPERATORS: &[Operator] = &[CONFIDENCE_CONNECTED];

/// How many of the seeds are within `radius` of each pixel of `x`, along its last axes.
fn cover(x: &Array, seeds: &[f64], rank: usize, radius: usize) -> Result<Array> {
    let shape = &x.shape()[x.ndim() - rank..];
    let counts = zeros(shape, x.dtype(), x.device())?;
    for seed in seeds.chunks(rank) {
        if seed.iter().zip(shape).any(|(&at, &len)| at < 0.0 || at >= len as f64) {
            bail!(Index, "the seed {seed:?} is outside shape {}", Tuple(shape));
        }
        let range = |at: usize| at.saturating_sub(radius)..(at + 1).saturating_add(radius);
        let near: Vec<Index> = seed.iter().map(|&at| range(at as usize).into()).collect();
        counts.set(&near, add(counts.slice(&near)?, 1)?)?;
    }
    Ok(counts)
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
    let (x, seeds) = (cast(image, working(image))?, numbers(seeds)?);
    let (marks, mut weights) = (cover(&x, &seeds, rank, 0)?, cover(&x, &seeds, rank, radius)?);
    if x.size() == 0 {
        return zeros(x.shape(), DType::Bool, x.device());
    }
    let axes = &Vec::from_iter(-(rank as i64)..0)[..];
    let is_counted = |weights: &Array| logical_and(greater(weights, 0)?, equal(&x, &x)?);
    // Signs and coefficients are arguments, so that like steps share a kernel.
    let least = |sign: f64| {
        min(&r#where(&is_counted(&marks)?, multiply(&x, sign)?, f64::INFINITY)?, axes, true)?.eval()
    };
    let (origin, negated_top) = (least(1.0)?, least(-1.0)?);
    let mut rounds = 0..iterations;
    loop {
        let moment = |[a, b, c]: [f64; 3]| {
            let gap = subtract(&x, &origin)?;
            let terms = multiply(&weights, add(multiply(add(multiply(&gap, c)?, b)?, gap)?, a)?)?;
            sum(&r#where(&is_counted(&weights)?, terms, 0)?, axes, None, true)
        };
        let (count, first, second) =
            (moment([1.0, 0.0, 0.0])?, moment([0.0, 1.0, 0.0])?, moment([0.0, 0.0, 1.0])?);
        let bound = |sign: f64, own: &Array| {
            let shift = divide(&first, &count)?;
            let variance = maximum(subtract(divide(&second, &count)?, square(&shift)?)?, 0)?;
            let mean = multiply(add(shift, &origin)?, sign)?;
            multiply(minimum(subtract(mean, multiply(sqrt(variance)?, multiplier)?)?, own)?, sign)
        };
        let (low, high, is_seed) =
            (bound(1.0, &origin)?, bound(-1.0, &negated_top)?, is_counted(&marks)?);
        let is_like =
            logical_or(logical_and(greater_equal(&x, low)?, less_equal(&x, high)?)?, &is_seed)?;
        let region = grid.grow(&add(cast(&is_like, DType::U8)?, is_seed)?)?;
        let grown = cast(&region, x.dtype())?.eval()?;
        if rounds.next().is_none() || equal(&grown, &weights)?.all(..)?.item::<bool>()? {
            return Ok(region);
        }
        weights = grown;
    }
}
