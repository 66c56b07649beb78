//! The dtypes in which pixel values are worked on, and the checks of numbers that go with them.

use ndweave_array::extend::{computed, densified};
use ndweave_array::ops::top::{astype, maximum, multiply};
use ndweave_array::{Array, Device};
use ndweave_core::{DType, Result, Tuple, bail};
use ndweave_gpu::runtime::Arguments;

pub(crate) fn require_real(x: &Array) -> Result<()> {
    if x.dtype().is_complex() {
        bail!(Type, "got {}; the array must be real", x.dtype());
    }
    Ok(())
}

/// The dtype of a real image's results, by scikit-image's rule.
pub(crate) fn float_dtype(image: &Array) -> Result<DType> {
    require_real(image)?;
    match image.dtype() {
        own if own.is_float() => Ok(computed(own)),
        _ => Ok(image.device().widest_float()),
    }
}

/// The dense values in `dtype`.
pub(crate) fn cast(x: &Array, dtype: DType) -> Result<Array> {
    astype(&densified(x)?, dtype, false, None)
}

/// The dense values in a float `dtype`, with the largest value of an integer dtype as 1.
pub(crate) fn unit_scaled(image: &Array, dtype: DType) -> Result<Array> {
    let values = cast(image, dtype)?;
    match image.dtype().integer_range() {
        Some((0, most)) => multiply(values, 1.0 / most as f64),
        Some((_, most)) => maximum(multiply(values, 1.0 / most as f64)?, -1),
        None => Ok(values),
    }
}

/// The `count` real numbers of a vector, on the host. One number stands for all.
pub(crate) fn numbers(name: &str, given: &Array, count: usize) -> Result<Vec<f64>> {
    require_real(given)?;
    if given.ndim() > 0 && given.shape() != [count] {
        bail!(Value, "got {name} of shape {}; it takes {count} numbers", Tuple(given.shape()));
    }
    let own = astype(&densified(given)?, DType::F64, false, Device::CPU)?.to_vec::<f64>()?;
    Ok(own.into_iter().cycle().take(count).collect())
}

/// Checks that a number is finite and above zero.
pub(crate) fn require_positive(name: &str, value: f64) -> Result<()> {
    if !(value.is_finite() && value > 0.0) {
        bail!(Value, "got a {name} of {value}; it must be positive and finite");
    }
    Ok(())
}

/// Adds a kernel's argument of `f32` or `f64`.
pub(crate) fn add_real(to: &mut Arguments, dtype: DType, value: f64) -> &mut Arguments {
    if dtype == DType::F32 { to.value(value as f32) } else { to.value(value) }
}

/// Refuses what looks like colour images, whose rows would each be taken for an image of a batch.
pub(crate) fn refuse_color(image: &Array, remedy: &str) -> Result<()> {
    if matches!(image.shape(), &[_, .., before, 3 | 4] if before > 4) {
        let shape = Tuple(image.shape());
        bail!(Value, "got shape {shape}, whose last axis looks like colour channels; {remedy}");
    }
    Ok(())
}
