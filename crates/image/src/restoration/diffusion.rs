//! Anisotropic diffusion, by the equation of Perona and Malik or that of Whitaker and Xue.
//!
//! Each face between two pixels carries a flow. Its gradient is the difference across it, and the
//! mean of both pixels' central differences along it. The image's edges are repeated.

use std::f64::consts::LOG2_E;

use ndweave_array::extend::{Elements, gpu, kernel, result};
use ndweave_array::ops::top::{add, divide, full, minimum, square, subtract};
use ndweave_array::{Array, Index, Operator, choice, operator, s};
use ndweave_core::{DType, Result, Vector, bail};
use ndweave_cpu_host::simd::Simd;
use ndweave_cpu_host::{Pooled, vectorized};
use ndweave_gpu::order::{Code, Operands, Spans};
use ndweave_gpu::runtime::Gpu;
use ndweave_signal::rows::for_rows;

use super::planes::Planar;
use crate::pixels::{add_real, cast, float_dtype, require_positive};
use crate::real::Real;

pub(super) const OPERATOR: Operator = ANISOTROPIC_DIFFUSION;

/// The columns and rows of a tile on the host.
const BLOCK: usize = 256;
const BAND: usize = 32;

choice! {
    /// How the conduction `c` falls with the gradient `g`.
    pub enum Flux {
        /// `exp(-(g / K)**2)`
        Exponential = "exponential",
        /// `1 / (1 + (g / K)**2)`
        Quadratic = "quadratic",
    }
}

choice! {
    /// How an image `u` changes with time.
    pub enum DiffusionEquation {
        /// `div(c * grad(u))`
        Gradient = "gradient",
        /// `|grad(u)| * div(c * grad(u) / |grad(u)|)`
        Curvature = "curvature",
    }
}

/// One step in time of images that are not empty.
struct Step {
    values: Elements,
    /// `1 / K**2` for each image.
    rates: Elements,
    height: usize,
    width: usize,
    time: f64,
    is_quadratic: bool,
    by_curvature: bool,
}

/// Smooths an image by `num_iter` steps of a diffusion that slows down at edges.
///
/// With a gradient `g`, the conduction `c` is `exp(-(g / K)**2)` for a `flux` of `"exponential"`, and
/// `1 / (1 + (g / K)**2)` for `"quadratic"`. The `equation` `"gradient"` is `div(c * grad(u))`, and
/// `"curvature"` is `g * div(c * grad(u) / g)`. `K` is `conductance`, and with `relative` that times
/// the image's root mean square gradient at each step. `time_step` is at most 0.25.
///
/// The image's axes are the last two, and the others are a batch. Integers keep their scale, and give
/// `float64`.
#[operator(Dense)]
pub fn anisotropic_diffusion(
    image: &Array,
    #[default(10)] num_iter: usize,
    #[default(1.0)] conductance: f64,
    #[default(0.125)] time_step: f64,
    #[default("exponential")] flux: Flux,
    #[default("gradient")] equation: DiffusionEquation,
    #[default(true)] relative: bool,
) -> Result<Array> {
    require_positive("conductance", conductance)?;
    if !(0.0..=0.25).contains(&time_step) {
        bail!(Value, "got a time_step of {time_step}; it is stable from 0 to 0.25");
    }
    let (dtype, device) = (float_dtype(image)?, image.device());
    let mut now = cast(image, dtype)?.copy()?;
    let [_, height, width] = Planar::new(&now, None, 1)?.extents();
    // A rate stays finite, so that a flat image stays as it is.
    let steepest = if dtype == DType::F32 { f32::MAX.into() } else { f64::MAX };
    let rate = conductance.powi(-2).clamp(1.0 / steepest, steepest);
    for _ in 0..if image.size() == 0 { 0 } else { num_iter } {
        let rates = match relative {
            true => minimum(divide(rate, mean_square_gradient(&now)?)?, steepest)?,
            false => full(image.size() / (height * width), rate, dtype, device)?,
        };
        let step = Step {
            values: Elements::packed(&now)?,
            rates: Elements::packed(&rates)?,
            height,
            width,
            time: time_step,
            is_quadratic: flux == Flux::Quadratic,
            by_curvature: equation == DiffusionEquation::Curvature,
        };
        let next = kernel(image.size() * 16, || match gpu(device) {
            Some(gpu) => step.on_device(gpu),
            None if dtype == DType::F32 => step.on_host::<f32>(),
            None => step.on_host::<f64>(),
        })?;
        now = result(next, device, image.shape());
    }
    Ok(now)
}

/// By central differences, which count as zero where they would reach past an edge.
fn mean_square_gradient(images: &Array) -> Result<Array> {
    let squares = |later: &[Index], earlier: &[Index]| {
        square(subtract(images.slice(later)?, images.slice(earlier)?)?)?.sum([-2, -1])
    };
    let down = squares(s![Index::Ellipsis, 2.., ..], s![Index::Ellipsis, ..-2, ..])?;
    let across = squares(s![Index::Ellipsis, 2..], s![Index::Ellipsis, ..-2])?;
    let pixels: usize = images.shape()[images.ndim() - 2..].iter().product();
    divide(add(down, across)?, 4.0 * pixels as f64)
}

/// Some columns of a row, with one more on each side.
type Row<T> = [T; BLOCK + 2];

impl Step {
    fn on_device(&self, gpu: &Gpu) -> Result<Vector> {
        let (given, code) = (self.values.slice(), Code("diffuse", &[include_str!("diffusion.cl")]));
        let kernel = code.variant(gpu, given.dtype as usize, |source| {
            source.alias("Real", given.dtype);
        })?;
        let made = gpu.vector(given.dtype, given.len)?;
        // SAFETY: each image has a rate, and neighbours are held within their image.
        unsafe {
            Spans::new(gpu, given.len, 1).launch(gpu, &kernel, |to| {
                to.slice(given).slice(self.rates.slice()).count(self.height).count(self.width);
                add_real(to, given.dtype, self.time)
                    .flag(self.is_quadratic)
                    .flag(self.by_curvature);
                to.buffer(&made.buffer)
            })
        }?;
        Ok(made)
    }

    fn on_host<T: Real>(&self) -> Result<Vector> {
        let mut made = Pooled::<T>::new(self.values.slice().len)?;
        for_rows(&mut made, BAND * self.width, 16, &|band, lines| {
            for start in (0..self.width).step_by(BLOCK) {
                vectorized!(simd => self.tile(simd, band * BAND, start, lines));
            }
        });
        Ok(made.into_vector(T::DTYPE))
    }

    /// Fills a block of columns of `lines`. Rows are numbered through all images, from `first`.
    #[inline(always)]
    fn tile<T: Real>(&self, simd: impl Simd, first: usize, start: usize, lines: &mut [T]) {
        let (values, width, len) =
            (self.values.host::<T>(), self.width, BLOCK.min(self.width - start));
        let load = |to: &mut Row<T>, row: usize| {
            let line = &values[row * width..][..width];
            to[1..=len].copy_from_slice(&line[start..][..len]);
            [to[0], to[len + 1]] =
                [line[start.saturating_sub(1)], line[(start + len).min(width - 1)]];
        };
        let mut room = [[T::ZERO; BLOCK + 2]; 6];
        let [mut above, mut own, mut below, mut north, mut south, west] = room.each_mut();
        for (row, line) in (first..).zip(lines.chunks_exact_mut(width)) {
            let (y, rate) = (row % self.height, self.rates.host::<T>()[row / self.height]);
            if y == 0 || row == first {
                load(above, row - usize::from(y > 0));
                load(own, row);
                self.flows(
                    simd,
                    rate,
                    [&above[1..], &own[1..], &above[..], &own[..], &above[2..], &own[2..]],
                    &mut north[..len],
                );
            }
            load(below, row + usize::from(y + 1 < self.height));
            self.flows(
                simd,
                rate,
                [&own[1..], &below[1..], &own[..], &below[..], &own[2..], &below[2..]],
                &mut south[..len],
            );
            self.flows(
                simd,
                rate,
                [&own[..], &own[1..], &above[..], &above[1..], &below[..], &below[1..]],
                &mut west[..=len],
            );
            let time = T::of(self.time);
            for (x, slot) in (0..len).zip(&mut line[start..]) {
                let (centre, mut speed) =
                    (own[x + 1], (west[x + 1] - west[x]) + (south[x] - north[x]));
                if self.by_curvature {
                    // The gradient is upwind: it counts the neighbours that the pixel moves towards.
                    let mut sum = T::ZERO;
                    for other in [own[x], own[x + 2], above[x + 1], below[x + 1]] {
                        let rise = if speed > T::ZERO { other - centre } else { centre - other };
                        sum += rise.at_least(T::ZERO) * rise.at_least(T::ZERO);
                    }
                    speed = speed * sum.sqrt();
                }
                *slot = centre + time * speed;
            }
            (above, own, below, north, south) = (own, below, above, south, north);
        }
    }

    /// The flows through faces. `around` has the pixels before and after each, then their neighbours
    /// on one side, and then those on the other.
    #[inline(always)]
    fn flows<T: Real>(&self, simd: impl Simd, rate: T, around: [&[T]; 6], flows: &mut [T]) {
        let (len, is_quadratic, by_curvature) = (flows.len(), self.is_quadratic, self.by_curvature);
        let [from, to, a, b, c, d] = around;
        let (from, to, a, b, c, d) =
            (&from[..len], &to[..len], &a[..len], &b[..len], &c[..len], &d[..len]);
        for x in 0..len {
            let (across, along) = (to[x] - from[x], ((c[x] - a[x]) + (d[x] - b[x])) * T::of(0.25));
            let (size, one) = (across * across + along * along, T::of(1.0));
            let conduction = match is_quadratic {
                true => one / (one + size * rate),
                false => (size * rate * T::of(-LOG2_E)).decay(simd),
            };
            let slope = if by_curvature && size > T::ZERO { across / size.sqrt() } else { across };
            flows[x] = conduction * slope;
        }
    }
}
