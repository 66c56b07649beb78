//! Converts colours on a device.

use ndweave_core::{Result, Vector};
use ndweave_gpu::order::{Code, Spans};
use ndweave_gpu::runtime::Gpu;

use super::Pixels;
use crate::pixels::add_real;

pub fn convert(gpu: &Gpu, pixels: &Pixels) -> Result<Vector> {
    let (given, dtype) = (pixels.values.slice(), pixels.dtype);
    let code = Code("convert_colors", &[include_str!("convert.cl")]);
    let kernel = code.variant(gpu, 16 * given.dtype as usize + dtype as usize, |source| {
        source.alias("Element", given.dtype).alias("Real", dtype);
    })?;
    let made = gpu.vector(dtype, pixels.count * pixels.channels_made())?;
    // SAFETY: each pixel has three channels to read, and those of its conversion to write.
    unsafe {
        Spans::new(gpu, pixels.count, 1).launch(gpu, &kernel, |to| {
            for &number in [pixels.scale].iter().chain(pixels.matrix.as_flattened()) {
                add_real(to, dtype, number);
            }
            to.value(pixels.conversion as u32).count(pixels.inner).slice(given).buffer(&made.buffer)
        })
    }?;
    Ok(made)
}
