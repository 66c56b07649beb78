//! Gradients and ridges on a device, with an item for each pixel.

use ndweave_core::{DType, Result, Slice, Vector};
use ndweave_gpu::order::{Code, Operands, Spans};
use ndweave_gpu::runtime::{Arguments, Gpu};

use super::GradientNorm;
use super::stages::Images;

/// Runs a kernel whose parameters are `IMAGES`, those that `rest` adds, and a result of `dtype`.
///
/// # Safety
/// As for [`Spans::launch`].
unsafe fn launch(
    gpu: &Gpu,
    name: &'static str,
    images: &Images,
    dtype: DType,
    rest: impl FnOnce(&mut Arguments) -> &mut Arguments,
) -> Result<Vector> {
    let (pixels, [_, height, width]) = (images.pixels.slice(), images.shape());
    let kernel =
        Code(name, &[include_str!("edges.cl")]).variant(gpu, pixels.dtype as usize, |source| {
            source.alias("Real", pixels.dtype);
        })?;
    let out = gpu.vector(dtype, pixels.len)?;
    // SAFETY: the caller's promise, and the kernels read only within each image.
    unsafe {
        Spans::new(gpu, pixels.len, 1).launch(gpu, &kernel, |to| {
            rest(to.slice(pixels).value(height as u32).value(width as u32)).buffer(&out.buffer)
        })
    }?;
    Ok(out)
}

pub(super) fn sizes(gpu: &Gpu, images: &Images) -> Result<Vector> {
    let (dtype, is_l1) = (images.pixels.slice().dtype, images.norm == GradientNorm::L1);
    // SAFETY: those are its parameters.
    unsafe { launch(gpu, "gradient_sizes", images, dtype, |to| to.flag(is_l1)) }
}

pub(super) fn ridges(
    gpu: &Gpu,
    images: &Images,
    sizes: Slice<'_>,
    thresholds: Slice<'_>,
) -> Result<Vector> {
    // SAFETY: there is a size for each pixel, and two thresholds for each image.
    unsafe { launch(gpu, "find_ridges", images, DType::U8, |to| to.slice(sizes).slice(thresholds)) }
}
