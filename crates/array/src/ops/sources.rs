//! The kernels that the random library builds on.

use ndweave_core::{DType, Distribution, Draw, Result};

use crate::graph::{Dense, Step};
use crate::launch::launch;
use crate::{Array, Device};

/// A lazy draw, in a dtype that the distribution is defined for.
pub fn random(
    distribution: Distribution,
    draw: Draw,
    shape: &[usize],
    dtype: DType,
    device: Device,
) -> Result<Array> {
    let real = matches!(distribution, Distribution::Uniform | Distribution::Normal);
    assert!(if real { matches!(dtype, DType::F32 | DType::F64) } else { dtype == DType::U64 });
    Ok(Dense::source(Step::Random(distribution, draw), shape, dtype, device)?.into())
}

/// The positions that sort a vector of `u64` keys.
pub fn argsort_keys(keys: &Array) -> Result<Array> {
    assert!(keys.dtype() == DType::U64 && keys.ndim() == 1);
    let keys = keys.dense()?.packed()?;
    let device = keys.device();
    // SAFETY: the slice is a whole value that we hold.
    let order = launch(keys.size() * 8, || unsafe { device.backend().argsort(keys.slice()) })?;
    Ok(Dense::flat(order, device).into())
}
