//! ORB's orientation and binary descriptor of the patch around a corner.

use ndweave_array::extend::{Elements, from_bytes};
use ndweave_array::{Array, Device};
use ndweave_core::{DType, Result};
use ndweave_cpu_host::vectorized;
use ndweave_gpu::order::Code;

use super::COLUMNS;
use crate::draws::Draws;
use crate::launch::{Job, Share, each_run};

pub(super) const TEXT: &[&str] = &[include_str!("orb.cl")];
/// No pixel that is read lies farther from its corner along an axis.
pub(super) const RADIUS: usize = 15;
/// The steps towards the top of a corner's response. Each reaches 2 pixels farther.
const CLIMBS: usize = 5;
const _: () = assert!(2 * CLIMBS < RADIUS);
const BITS: usize = 256;
/// Changing this would change every descriptor.
const SEED: u64 = 0;

/// The rows of the pairs' first points and of their second, and then the columns, as `f32`.
///
/// As in BRIEF (Calonder and others, 2010), they are normal around the centre, with a deviation of a
/// fifth of the patch. Pairs that leave the disc, or that smoothing would merge, are drawn again.
pub(super) fn pattern(device: Device) -> Result<Elements> {
    let (mut draws, mut points, mut count) = (Draws(SEED), [0f32; 4 * BITS], 0);
    // 154 coin tosses have a deviation of 6.2.
    let mut normal = || {
        [0, 0, 38].map(|spare| (draws.word() >> spare).count_ones() as i32).iter().sum::<i32>() - 77
    };
    while count < BITS {
        let [y0, y1, x0, x1] = [(); 4].map(|()| normal());
        let farthest = (y0 * y0 + x0 * x0).max(y1 * y1 + x1 * x1) as usize;
        if farthest <= RADIUS * RADIUS && (y0 - y1).pow(2) + (x0 - x1).pow(2) >= 9 {
            for (row, place) in [y0, y1, x0, x1].into_iter().enumerate() {
                points[row * BITS + count] = place as f32;
            }
            count += 1;
        }
    }
    Elements::packed(&from_bytes(bytemuck::cast_slice(&points), DType::F32, &[4, BITS], device)?)
}

/// One level of a pyramid. The images are `f32`, and have one shape.
pub(super) struct Patches {
    pub image: Array,
    pub smoothed: Array,
    pub response: Array,
    /// The height and width of a pixel, in the input's.
    pub pixel: [f32; 2],
}

impl Patches {
    /// The corners' table, and the comparisons of the turned pattern in the smoothed image.
    ///
    /// # Safety
    /// `picks` are `i64` row-major positions, at least [`RADIUS`] from the edge.
    pub unsafe fn describe(&self, picks: &Array, pattern: &Elements) -> Result<(Array, Array)> {
        let (device, width, count) = (picks.device(), self.image.shape()[1], picks.size());
        let (image, smoothed) = (Elements::packed(&self.image)?, Elements::packed(&self.smoothed)?);
        let (response, picks) = (Elements::packed(&self.response)?, Elements::packed(picks)?);
        let job = |name, dtype, shape, share, steps| Job {
            code: Code(name, TEXT),
            device,
            real: DType::F32,
            dtype,
            shape,
            share,
            steps,
        };
        let (shapes, [tall, wide]) = ([[count, COLUMNS], [count, BITS]], self.pixel);
        // SAFETY: the caller's promise. Angles are finite, so a turned point stays within the disc.
        unsafe {
            let table = job("locate_corners", DType::F32, &shapes[0], Share::Rows, 300).run(
                |to| {
                    to.slice(image.slice()).count(width).slice(picks.slice());
                    to.slice(response.slice()).value(tall).value(wide)
                },
                |out| {
                    each_run(out, COLUMNS, 300, &|at, out| {
                        let centre = picks.host::<i64>()[at] as usize;
                        let [y, x] = summit(response.host(), width, centre);
                        (out[0], out[1]) = ((y + 0.5) * tall - 0.5, (x + 0.5) * wide - 0.5);
                        (out[2], out[4]) = ((tall * wide).sqrt(), response.host()[centre]);
                        out[3] = vectorized!(_ => angle(image.host(), width, centre));
                    });
                },
            )?;
            let located = Elements::packed(&table)?;
            let bits = job("compare_pairs", DType::Bool, &shapes[1], Share::Elements, 8).run(
                |to| {
                    to.slice(smoothed.slice()).count(width).slice(picks.slice());
                    to.slice(located.slice()).slice(pattern.slice())
                },
                |out| {
                    let (image, pattern) = (smoothed.host(), pattern.host());
                    each_run(out, BITS, 8, &|at, out| {
                        let (centre, angle) = (picks.host::<i64>()[at], located.host()[COLUMNS * at + 3]);
                        vectorized!(_ => compare(out, image, width, centre as usize, angle, pattern));
                    });
                },
            )?;
            Ok((table, bits))
        }
    }
}

/// Climbs from a corner towards the top of the positive response, by mean shift with a biweight window.
///
/// A step looks at the 4 by 4 pixels around the place, so it moves by 2 at most.
fn summit(response: &[f32], width: usize, centre: usize) -> [f32; 2] {
    let mut shift = [0f32; 2];
    for _ in 0..CLIMBS {
        let [top, left] = shift.map(|along| along.floor() - 1.0);
        let first = centre.wrapping_add_signed(top as isize * width as isize + left as isize);
        let (mut total, mut down, mut right) = (0.0, 0.0, 0.0);
        for (y, row) in response[first..].chunks(width).take(4).enumerate() {
            for (x, value) in row[..4].iter().enumerate() {
                let (dy, dx) = (top + y as f32 - shift[0], left + x as f32 - shift[1]);
                let window = (1.0 - 0.25 * dy * dy) * (1.0 - 0.25 * dx * dx);
                let weight = value.max(0.0) * window * window;
                (total, down, right) = (total + weight, down + weight * dy, right + weight * dx);
            }
        }
        let step = [down / total, right / total];
        if step.iter().all(|along| along.abs() < 2.0) {
            shift = [shift[0] + step[0], shift[1] + step[1]];
        }
    }
    [(centre / width) as f32 + shift[0], (centre % width) as f32 + shift[1]]
}

/// The direction to the centroid of the disc around a corner.
#[inline(always)]
fn angle(image: &[f32], width: usize, centre: usize) -> f32 {
    const SIDE: usize = 2 * RADIUS + 1;
    let (mut sums, mut moments, radius) = ([0.0; SIDE], [0.0; SIDE], RADIUS as i32);
    for (y, row) in (-radius..=radius).zip(image[centre - RADIUS * (width + 1)..].chunks(width)) {
        for (at, &value) in row[..SIDE].iter().enumerate() {
            let is_inside = y * y + (at as i32 - radius).pow(2) <= radius * (radius + 1);
            let value = if is_inside { value - image[centre] } else { 0.0 };
            (sums[at], moments[at]) = (sums[at] + value, moments[at] + y as f32 * value);
        }
    }
    let right = (-radius..).zip(sums).map(|(x, sum)| x as f32 * sum).sum();
    let angle = moments.iter().sum::<f32>().atan2(right);
    if angle.is_nan() { 0.0 } else { angle }
}

#[inline(always)]
fn compare(
    out: &mut [u8],
    image: &[f32],
    width: usize,
    centre: usize,
    angle: f32,
    pattern: &[f32],
) {
    // Adding this rounds a small number to an integer, which then stands in the low bits.
    const ROUNDER: f32 = 12_582_912.0;
    let rounded = |x: f32| ((x + ROUNDER).to_bits() as i32 - ROUNDER.to_bits() as i32) as isize;
    let ((sine, cosine), (rows, columns)) = (angle.sin_cos(), pattern.split_at(2 * BITS));
    let mut steps = [0; 2 * BITS];
    for ((step, &y), &x) in steps.iter_mut().zip(rows).zip(columns) {
        *step = rounded(x * sine + y * cosine) * width as isize + rounded(x * cosine - y * sine);
    }
    let pixel = |at: usize| image[centre.wrapping_add_signed(steps[at])];
    out.iter_mut().enumerate().for_each(|(at, bit)| *bit = u8::from(pixel(at) < pixel(BITS + at)));
}
