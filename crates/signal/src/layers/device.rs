//! Moves pixels between images and columns on a device. Each item writes what it gathers.

use ndweave_array::extend::Elements;
use ndweave_core::{DType, Result, Vector};
use ndweave_gpu::order::{Code, Spans};
use ndweave_gpu::runtime::Gpu;

use super::patches::Patches;
use crate::number::define_number;

const TEXT: &[&str] = &[include_str!("patches.cl")];

/// Runs a kernel that sees the elements of `x` as `seen`, and makes `len` of them.
fn run(
    gpu: &Gpu,
    (name, seen): (&'static str, DType),
    patches: &Patches,
    x: &Elements,
    [images, len]: [usize; 2],
) -> Result<Vector> {
    let is_wide = len.max(x.slice().len) > i32::MAX as usize;
    let kernel =
        Code(name, TEXT).variant(gpu, 2 * seen as usize + usize::from(is_wide), |source| {
            define_number(source, seen)
                .alias("Place", if is_wide { DType::U64 } else { DType::U32 });
        })?;
    let made = gpu.vector(x.slice().dtype, len)?;
    // SAFETY: both arrays have the shapes that `patches` and `images` give, and the kernels read
    // only positions that they have found to be inside those.
    unsafe {
        Spans::new(gpu, len, 1).launch(gpu, &kernel, |to| {
            for own in patches.0 {
                for number in
                    [own.extent, own.taps, own.stride, own.padding, own.dilation, own.stops]
                {
                    to.value(number as u32);
                }
            }
            to.count(images).slice(x.slice()).buffer(&made.buffer)
        })
    }?;
    Ok(made)
}

/// The `len` elements of [`Patches::unfold`].
pub fn unfold(
    gpu: &Gpu,
    patches: &Patches,
    x: &Elements,
    images: usize,
    len: usize,
) -> Result<Vector> {
    let seen = match x.slice().dtype.size() {
        1 => DType::U8,
        2 => DType::U16,
        4 => DType::U32,
        8 => DType::U64,
        _ => DType::Complex128,
    };
    run(gpu, ("unfold_patches", seen), patches, x, [images, len])
}

/// The `len` elements of [`Patches::fold`].
pub fn fold(
    gpu: &Gpu,
    patches: &Patches,
    x: &Elements,
    images: usize,
    len: usize,
) -> Result<Vector> {
    run(gpu, ("fold_patches", x.slice().dtype), patches, x, [images, len])
}
