//! The mean shift filter of Comaniciu and Meer, with flat kernels.

use ndweave_array::extend::{gpu, kernel};
use ndweave_array::{Array, Operator, operator};
use ndweave_core::{DType, Result, Vector, bail};
use ndweave_cpu_host::{Pooled, vectorized};
use ndweave_routines::api::PadMode;
use ndweave_signal::rows::for_rows;

use super::planes::{Planar, Planes};
use crate::pixels::{add_real, cast, float_dtype, require_positive};
use crate::real::Real;

pub(super) const OPERATOR: Operator = MEAN_SHIFT_FILTER;

/// Twice the sum of the offsets in such a window fits an `i32`.
const MOST_RADIUS: usize = 500;
/// The pixels of a window's row that are compared together.
const LANES: usize = 8;

/// When a colour is near, and when a search ends.
#[derive(Clone, Copy)]
struct Search {
    /// The squares of the colour radius and of `tol`.
    reach: f64,
    tolerance: f64,
    max_iter: usize,
}

/// Gives each pixel the colour of the nearby mode, in space and colour together.
///
/// A search starts at the pixel, and moves to the mean position and colour of the pixels within
/// `spatial_radius` along each axis and within `color_radius` in Euclidean colour. Positions are
/// rounded to a pixel. It ends after `max_iter` moves, or when it stays in place and its colour
/// changes by at most `tol`.
///
/// The image's axes are the last two but for `channel_axis`, which has up to 4 channels, and the
/// others are a batch. Integers keep their scale, and give `float64`.
#[operator(Dense)]
pub fn mean_shift_filter(
    image: &Array,
    spatial_radius: usize,
    color_radius: f64,
    #[default(5)] max_iter: usize,
    #[default(0.0)] tol: f64,
    channel_axis: impl Into<Option<i64>>,
) -> Result<Array> {
    require_positive("color_radius", color_radius)?;
    if tol.is_nan() || tol < 0.0 {
        bail!(Value, "got a tol of {tol}; it must not be negative");
    }
    let (dtype, device) = (float_dtype(image)?, image.device());
    let planar = Planar::new(&cast(image, dtype)?, channel_axis, 4)?;
    let [_, height, width] = planar.extents();
    let radius = spatial_radius.min(height.max(width));
    if radius > MOST_RADIUS {
        bail!(Value, "got a spatial_radius of {spatial_radius}; {MOST_RADIUS} is the most");
    } else if image.size() == 0 {
        return cast(image, dtype)?.copy();
    }
    let planes = planar.padded(radius, LANES, PadMode::Constant, f64::NAN)?;
    let max_iter = max_iter.min(i64::MAX as usize);
    let search = Search { reach: color_radius * color_radius, tolerance: tol * tol, max_iter };
    let pixels = kernel(planes.steps().saturating_mul(max_iter), || match gpu(device) {
        // SAFETY: those are the kernel's parameters. A search stays among the pixels, since the
        // padding is never near.
        Some(gpu) => unsafe {
            planes.filter(gpu, "mean_shift", |to| {
                add_real(add_real(to, dtype, search.reach), dtype, search.tolerance).count(max_iter)
            })
        },
        None if dtype == DType::F32 => on_host::<f32>(&planes, search),
        None => on_host::<f64>(&planes, search),
    })?;
    planar.image(pixels, device)
}

fn on_host<T: Real>(planes: &Planes, search: Search) -> Result<Vector> {
    let fill = match planes.channels {
        1 => fill_row::<T, 1>,
        2 => fill_row::<T, 2>,
        3 => fill_row::<T, 3>,
        _ => fill_row::<T, 4>,
    };
    let mut made = Pooled::<T>::new(planes.pixels() * planes.channels)?;
    let (width, cost) = (planes.width * planes.channels, planes.steps() / made.len());
    for_rows(&mut made, width, cost, &|row, line| fill(planes, search, planes.corner(row), line));
    Ok(made.into_vector(T::DTYPE))
}

fn fill_row<T: Real, const C: usize>(
    planes: &Planes,
    search: Search,
    corner: usize,
    line: &mut [T],
) {
    let values = planes.values.host::<T>();
    vectorized!(_ => for (x, pixel) in line.as_chunks_mut::<C>().0.iter_mut().enumerate() {
        *pixel = mode(planes, values, search, corner + x);
    });
}

/// The colour at which the search ends whose first window starts at `corner`.
#[inline(always)]
fn mode<T: Real, const C: usize>(
    planes: &Planes,
    values: &[T],
    search: Search,
    mut corner: usize,
) -> [T; C] {
    let &Planes { radius, stride, area, .. } = planes;
    let mut own: [T; C] =
        std::array::from_fn(|k| values[corner + k * area + radius * stride + radius]);
    for _ in 0..search.max_iter {
        let (sums, [count, down, across]) =
            near(planes, &values[corner..], own, T::of(search.reach));
        if count == 0 {
            break;
        }
        let mut change = T::ZERO;
        for (own, sum) in own.iter_mut().zip(sums) {
            let mean = sum / T::of(count.into());
            change += (mean - *own) * (mean - *own);
            *own = mean;
        }
        let [y, x] = [down, across].map(|sum| ((2 * sum + count) / (2 * count)) as usize);
        if (y, x) == (radius, radius) && change <= T::of(search.tolerance) {
            break;
        }
        corner = corner + y * stride + x - radius * stride - radius;
    }
    own
}

/// The sums of the colours in a window that are near `own`, their count, and the sums of their rows
/// and columns. The padding is NaN, which is near no colour.
#[inline(always)]
fn near<T: Real, const C: usize>(
    planes: &Planes,
    window: &[T],
    own: [T; C],
    reach: T,
) -> ([T; C], [u32; 3]) {
    let side = 2 * planes.radius + 1;
    let (mut sums, mut counts) = ([[T::ZERO; LANES]; C], [[0u32; LANES]; 3]);
    for start in (0..side).step_by(LANES) {
        let (mut reaches, mut hits) = ([reach; LANES], [0u32; LANES]);
        for (lane, own) in reaches.iter_mut().enumerate() {
            *own = if start + lane < side { reach } else { T::of(-1.0) };
        }
        for y in 0..side {
            let mut colors = [[T::ZERO; LANES]; C];
            for (k, color) in colors.iter_mut().enumerate() {
                color.copy_from_slice(
                    &window[k * planes.area + y * planes.stride + start..][..LANES],
                );
            }
            for lane in 0..LANES {
                let mut distance = T::ZERO;
                for k in 0..C {
                    distance += (colors[k][lane] - own[k]) * (colors[k][lane] - own[k]);
                }
                let is_near = distance <= reaches[lane];
                hits[lane] += u32::from(is_near);
                counts[1][lane] += if is_near { y as u32 } else { 0 };
                for k in 0..C {
                    sums[k][lane] += if is_near { colors[k][lane] } else { T::ZERO };
                }
            }
        }
        for lane in 0..LANES {
            counts[0][lane] += hits[lane];
            counts[2][lane] += hits[lane] * (start + lane) as u32;
        }
    }
    let total = |lanes: [T; LANES]| lanes.into_iter().fold(T::ZERO, |sum, x| sum + x);
    (sums.map(total), counts.map(|lanes| lanes.iter().sum()))
}
