//! The bilateral filter of Tomasi and Manduchi.

use std::f64::consts::LOG2_E;

use ndweave_array::extend::{Elements, gpu, kernel};
use ndweave_array::ops::top::{divide, full, maximum};
use ndweave_array::{Array, Operator, operator};
use ndweave_core::{DType, Result, Vector, bail};
use ndweave_cpu_host::simd::Simd;
use ndweave_cpu_host::{Pooled, vectorized};
use ndweave_routines::api::PadMode;
use ndweave_signal::rows::for_rows;

use super::planes::{Planar, Planes};
use crate::pixels::{add_real, float_dtype, refuse_color, require_positive, unit_scaled};
use crate::real::Real;

pub(super) const OPERATOR: Operator = DENOISE_BILATERAL;

const MOST_CHANNELS: usize = 32;
const WIDEST_WINDOW: usize = (1 << 13) + 1;
/// The pixels of a row whose sums grow together, in registers.
const BLOCK: usize = 32;

/// The mean of each pixel's window, weighted by Gaussians of the distances in space and in colour.
///
/// The image's axes are the last two but for `channel_axis`, and the others are a batch. An integer
/// dtype's largest value counts as 1, and gives `float64`. The distance in colour is Euclidean, over
/// the number of channels. `sigma_color` defaults to each image's standard deviation, and `win_size`
/// to `max(5, 2 * ceil(3 * sigma_spatial) + 1)`; an even one loses 1. `mode` and `cval` extend the
/// image as in `pad`. The weights come from no table, so scikit-image's `bins` has no effect.
///
/// Without `channel_axis`, a shape that looks like colour is an error, as in `canny`.
#[operator(Dense)]
#[allow(clippy::too_many_arguments)]
pub fn denoise_bilateral(
    image: &Array,
    win_size: impl Into<Option<usize>>,
    sigma_color: impl Into<Option<f64>>,
    #[default(1.0)] sigma_spatial: f64,
    #[default(10000)] bins: usize,
    #[default("constant")] mode: PadMode,
    #[default(0.0)] cval: f64,
    channel_axis: impl Into<Option<i64>>,
) -> Result<Array> {
    require_positive("number of bins", bins as f64)?;
    require_positive("sigma_spatial", sigma_spatial)?;
    sigma_color.map(|sigma| require_positive("sigma_color", sigma)).transpose()?;
    let window = win_size.unwrap_or((2.0 * (3.0 * sigma_spatial).ceil() + 1.0).max(5.0) as usize);
    if !(1..=WIDEST_WINDOW).contains(&window) {
        bail!(Value, "the window is {window} pixels wide; it must be from 1 to {WIDEST_WINDOW}");
    }
    if channel_axis.is_none() {
        refuse_color(image, "give `channel_axis`, of length 1 for a batch of narrow grey images")?;
    }
    let (dtype, device) = (float_dtype(image)?, image.device());
    let planar = Planar::new(&unit_scaled(image, dtype)?, channel_axis, MOST_CHANNELS)?;
    if image.size() == 0 {
        return unit_scaled(image, dtype)?.copy();
    }
    let planes = planar.padded((window - 1) / 2, BLOCK, mode, cval)?;
    // A rate stays finite, so that a distance of zero has the weight 1.
    let steepest = if dtype == DType::F32 { f32::MIN.into() } else { f64::MIN };
    let rate = |sigma: f64| (-0.5 * LOG2_E / (sigma * sigma)).max(steepest);
    let (space_rate, channels) = (rate(sigma_spatial), planes.channels as f64);
    let color_rates = Elements::packed(&match sigma_color {
        Some(sigma) => full(planes.images, rate(sigma * channels), dtype, device)?,
        None => maximum(divide(rate(channels), planar.values.var([-3, -2, -1])?)?, steepest)?,
    })?;
    let pixels = kernel(planes.steps(), || match gpu(device) {
        // SAFETY: those are the kernel's parameters, with a rate for each image.
        Some(gpu) => unsafe {
            planes.filter(gpu, "bilateral", |to| {
                add_real(to, dtype, space_rate).slice(color_rates.slice())
            })
        },
        None if dtype == DType::F32 => on_host::<f32>(&planes, space_rate, color_rates.host()),
        None => on_host::<f64>(&planes, space_rate, color_rates.host()),
    })?;
    planar.image(pixels, device)
}

fn on_host<T: Real>(planes: &Planes, space_rate: f64, color_rates: &[T]) -> Result<Vector> {
    let (channels, values) = (planes.channels, planes.values.host::<T>());
    let mut made = Pooled::<T>::new(planes.pixels() * channels)?;
    let cost = planes.steps() / made.len();
    for_rows(&mut made, planes.width * channels, cost, &|row, line| {
        let rates = [T::of(space_rate), color_rates[row / planes.height]];
        for (block, pixels) in line.chunks_mut(BLOCK * channels).enumerate() {
            let corner = &values[planes.corner(row) + block * BLOCK..];
            // With a constant count, the loops over the channels are unrolled.
            match channels {
                1 => vectorized!(simd => smooth::<T, 1>(simd, planes, 1, corner, rates, pixels)),
                3 => vectorized!(simd => smooth::<T, 3>(simd, planes, 3, corner, rates, pixels)),
                _ => {
                    vectorized!(simd => smooth::<T, MOST_CHANNELS>(simd, planes, channels, corner, rates, pixels))
                }
            }
        }
    });
    Ok(made.into_vector(T::DTYPE))
}

/// Fills at most a block of pixels of up to `C` channels. The first one's window starts at `corner`.
#[inline(always)]
fn smooth<T: Real, const C: usize>(
    simd: impl Simd,
    planes: &Planes,
    channels: usize,
    corner: &[T],
    [space_rate, color_rate]: [T; 2],
    pixels: &mut [T],
) {
    let &Planes { radius, stride, area, .. } = planes;
    let (mut own, mut sums) = ([[T::ZERO; BLOCK]; C], [[T::ZERO; BLOCK]; C]);
    let mut totals = [T::of(1.0); BLOCK];
    for (k, own) in own[..channels].iter_mut().enumerate() {
        own.copy_from_slice(&corner[k * area + radius * stride + radius..][..BLOCK]);
    }
    for y in 0..=2 * radius {
        for x in (0..=2 * radius).filter(|&x| (y, x) != (radius, radius)) {
            let far =
                T::of((y.abs_diff(radius).pow(2) + x.abs_diff(radius).pow(2)) as f64) * space_rate;
            let taps = &corner[y * stride + x..][..(channels - 1) * area + BLOCK];
            for at in 0..BLOCK {
                // SAFETY: `taps` has a block from the start of each channel.
                let gap = |k: usize| *unsafe { taps.get_unchecked(k * area + at) } - own[k][at];
                let mut distance = gap(0) * gap(0);
                for k in 1..channels {
                    distance = gap(k).mad(simd, gap(k), distance);
                }
                let weight = distance.mad(simd, color_rate, far).decay(simd);
                totals[at] += weight;
                for (k, sums) in sums[..channels].iter_mut().enumerate() {
                    sums[at] = weight.mad(simd, gap(k), sums[at]);
                }
            }
        }
    }
    for (at, pixel) in (0..BLOCK).zip(pixels.chunks_exact_mut(channels)) {
        for (k, slot) in pixel.iter_mut().enumerate() {
            *slot = own[k][at] + sums[k][at] / totals[at];
        }
    }
}
