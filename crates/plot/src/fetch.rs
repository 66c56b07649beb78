//! Brings arrays' elements to the host.

use ndweave_array::extend::{Elements, densified};
use ndweave_array::ops::top::abs;
use ndweave_array::{Array, Device, s};
use ndweave_core::{DType, Result, bail};

/// The most elements that are converted at once.
const SLAB: usize = 1 << 22;

pub fn on_host(x: &Array, dtype: DType) -> Result<Elements> {
    Elements::packed(&x.to_device(Device::CPU)?.astype(dtype)?)
}

pub fn require_real(x: &Array) -> Result<()> {
    if x.dtype().is_complex() {
        bail!(Type, "cannot place {} on an axis; take abs, real or imag", x.dtype());
    }
    Ok(())
}

/// The elements of a real array, in row-major order.
pub fn reals(x: &Array) -> Result<Vec<f64>> {
    require_real(x)?;
    Ok(on_host(x, DType::F64)?.host().to_vec())
}

/// The array, or its absolute value if it is complex.
pub fn magnitudes(x: &Array) -> Result<Array> {
    if x.dtype().is_complex() { abs(x) } else { Ok(x.alias(true)) }
}

/// Visits consecutive parts of a dense array, so that a large one is never converted whole.
pub fn slabs(x: &Array, visit: &mut dyn FnMut(&Array) -> Result<()>) -> Result<()> {
    if x.size() <= SLAB {
        return if x.size() > 0 { visit(&densified(x)?) } else { Ok(()) };
    }
    let rows = x.shape()[0];
    match SLAB / (x.size() / rows) {
        0 => (0..rows).try_for_each(|row| slabs(&x.slice(s![row])?, visit)),
        step => (0..rows)
            .step_by(step)
            .try_for_each(|row| visit(&x.slice(s![row..rows.min(row + step)])?)),
    }
}
