//! Blur, gradients and ridges on the CPU, in one sweep down each band of rows.

use std::ops::Range;

use bytemuck::Pod;
use ndweave_array::extend::Elements;
use ndweave_core::{DType, Result, Vector};
use ndweave_cpu_host::{Pooled, Shared, parallel_map, vectorized};
use ndweave_signal::border;

use super::GradientNorm;
use super::stages::Images;
use crate::processing::pixel::Pixel;
use crate::real::Real;

/// The fewest pixels and rows in a band, which repeats the work of four rows.
const GRAIN: usize = 1 << 16;
const BAND: usize = 96;
/// Lines start this far into their memory, which keeps them aligned and leaves room for a border.
const LEAD: usize = 16;

#[inline(always)]
fn abs<R: Real>(x: R) -> R {
    x.at_least(-x)
}

/// `out` is the sum of the lines at each offset, times `weights` from the middle outwards.
#[inline(always)]
fn blur<'a, T: Pixel>(out: &mut [T::Real], weights: &[T::Real], line: impl Fn(isize) -> &'a [T]) {
    let len = out.len();
    let pair = |at: usize| (&line(-(at as isize))[..len], &line(at as isize)[..len], weights[at]);
    let (middle, first) = (&line(0)[..len], 2 - weights.len() % 2);
    if first == 1 {
        out.iter_mut().zip(middle).for_each(|(out, x)| *out = weights[0] * x.widen());
    } else {
        let (a, b, near) = pair(1);
        for x in 0..len {
            out[x] = weights[0] * middle[x].widen() + near * a[x].plus(b[x]);
        }
    }
    for at in (first..weights.len()).step_by(2) {
        let ((a, b, near), (c, d, far)) = (pair(at), pair(at + 1));
        for x in 0..len {
            out[x] += near * a[x].plus(b[x]) + far * c[x].plus(d[x]);
        }
    }
}

/// What makes the weights that fall on an axis of `len` sum to 1 at a position.
fn gain(images: &Images, at: usize, len: usize) -> f64 {
    let weights = &images.weights;
    let lost = |room: usize| weights.iter().skip(room + 1).sum::<f64>();
    if border::code(images.mode) == 0 { 1.0 / (1.0 - lost(at) - lost(len - 1 - at)) } else { 1.0 }
}

/// Fills `out` with a blurred row, and one more pixel at each end.
fn blur_row<T: Pixel>(
    images: &Images,
    row: usize,
    zeros: &[T],
    line: &mut [T::Real],
    out: &mut [T::Real],
) {
    let ([_, height, width], radius) = (images.shape(), images.weights.len() - 1);
    let (image, y) = (&images.pixels.host::<T>()[row / height * height * width..], row % height);
    let scaled =
        |by: f64| Vec::from_iter(images.weights.iter().map(|weight| T::Real::of(weight * by)));
    let (down, across, lead) =
        (scaled(gain(images, y, height)), scaled(1.0), radius.next_multiple_of(LEAD));
    let source = |at: isize, len| border::source(images.mode, at, len);
    vectorized!(_ => {
        let row = |step| source(y as isize + step, height).map_or(zeros, |at| &image[at * width..]);
        blur(&mut line[lead..lead + width], &down, row);
        for at in (-(radius as isize)..0).chain(width as isize..(width + radius) as isize) {
            line[lead.wrapping_add_signed(at)] = source(at, width).map_or(T::Real::of(0.0), |at| line[lead + at]);
        }
        blur(&mut out[1..=width], &across, |step| &line[lead.wrapping_add_signed(step)..]);
    });
    for x in (0..radius.min(width)).chain(width.saturating_sub(radius).max(radius)..width) {
        out[x + 1] = out[x + 1] * T::Real::of(gain(images, x, width));
    }
    (out[0], out[width + 1]) = (out[1], out[width]);
}

/// The gradients of a row, down and across, and their sizes.
fn differentiate<R: Real>(
    rows: [&[R]; 3],
    norm: GradientNorm,
    down: &mut [R],
    across: &mut [R],
    sizes: &mut [R],
) {
    vectorized!(_ => {
        let (len, is_l1) = (sizes.len(), norm == GradientNorm::L1);
        let ([above, own, below], down, across) = (rows.map(|row| &row[..len + 2]), &mut down[..len], &mut across[..len]);
        for x in 0..len {
            let (falling, rising) = (below[x + 2] - above[x], above[x + 2] - below[x]);
            let (vertical, level) = (below[x + 1] - above[x + 1], own[x + 2] - own[x]);
            let (i, j) = ((falling - rising) + (vertical + vertical), (falling + rising) + (level + level));
            (down[x], across[x]) = (i, j);
            sizes[x] = if is_l1 { abs(i) + abs(j) } else { (i * i + j * j).sqrt() };
        }
    });
}

/// Levels the pixels whose size is not below those on either side along their gradient. Those
/// sizes are interpolated between a straight and a diagonal neighbour.
fn suppress<R: Real>(
    sizes: [&[R]; 3],
    down: &[R],
    across: &[R],
    [low, high]: [R; 2],
    out: &mut [u8],
) {
    let (len, zero) = (out.len() - 2, R::of(0.0));
    (out[0], out[len + 1]) = (0, 0);
    vectorized!(_ => {
        let [above, own, below] = sizes.map(|row| &row[..len + 2]);
        let (down, across, out) = (&down[1..][..len], &across[1..][..len], &mut out[1..][..len]);
        for x in 0..len {
            let (i, j, size) = (down[x], across[x], own[x + 1]);
            let (is_steep, is_falling) = (abs(i) > abs(j), (i < zero) == (j < zero));
            let by_slope = |a: R, b: R| std::hint::select_unpredictable(is_steep, a, b);
            let (less, more) = (by_slope(abs(j), abs(i)), by_slope(abs(i), abs(j)));
            let is_lower = |straight: R, falling: R, rising: R| {
                let diagonal = std::hint::select_unpredictable(is_falling, falling, rising);
                less * (diagonal - size) + (more - less) * (straight - size) <= zero
            };
            let ahead = is_lower(by_slope(below[x + 1], own[x + 2]), below[x + 2], by_slope(below[x], above[x + 2]));
            let behind = is_lower(by_slope(above[x + 1], own[x]), above[x], by_slope(above[x + 2], below[x]));
            let is_ridge = ahead & behind & (size > zero) & (size >= low);
            out[x] = u8::from(is_ridge) + u8::from(is_ridge & (size >= high));
        }
    });
}

/// The last three lines of a kind.
struct Ring<R> {
    lines: Pooled<R>,
    pitch: usize,
}

impl<R: Real> Ring<R> {
    fn new(width: usize) -> Result<Ring<R>> {
        let pitch = width.next_multiple_of(LEAD) + 2 * LEAD;
        Ok(Ring { lines: Pooled::new(3 * pitch)?, pitch })
    }

    /// A line, with `before` elements ahead of its start.
    fn line(&self, row: usize, before: usize) -> &[R] {
        &self.lines[row % 3 * self.pitch + LEAD - before..]
    }

    fn line_mut(&mut self, row: usize, before: usize) -> &mut [R] {
        &mut self.lines[row % 3 * self.pitch + LEAD - before..]
    }
}

/// The gradients of the last rows: down, across, and their sizes.
type Rings<R> = [Ring<R>; 3];

/// Calls `each` once the gradients of each of some `rows` of one image are ready.
fn sweep<T: Pixel>(
    images: &Images,
    rows: Range<usize>,
    each: &mut dyn FnMut(usize, &Rings<T::Real>),
) -> Result<()> {
    let [_, height, width] = images.shape();
    let (top, zeros) = (rows.start / height * height, Pooled::<T>::zeroed(width)?);
    let mut line = Pooled::new(width + 2 * images.weights.len().next_multiple_of(LEAD))?;
    let (mut blurred, mut rings) =
        (Ring::new(width)?, [Ring::new(width)?, Ring::new(width)?, Ring::new(width)?]);
    let around = |row: usize| [row.max(top + 1) - 1, row, (row + 1).min(top + height - 1)];
    let mut next = around(rows.start)[0];
    for row in rows {
        while next <= around(row)[2] {
            blur_row(images, next, &zeros, &mut line, blurred.line_mut(next, 1));
            next += 1;
        }
        let [down, across, sizes] =
            rings.each_mut().map(|ring| &mut ring.line_mut(row, 0)[..width]);
        differentiate(
            around(row).map(|row| blurred.line(row, 1)),
            images.norm,
            down,
            across,
            sizes,
        );
        each(row, &rings);
    }
    Ok(())
}

/// An image's worth of results, made a band at a time. No band crosses images.
fn by_bands<T: Pod + Send + Sync>(
    images: &Images,
    band: &(dyn Fn(Range<usize>, &mut [T]) -> Result<()> + Sync),
) -> Result<Pooled<T>> {
    let [count, height, width] = images.shape();
    let (share, mut all) = (BAND.max(GRAIN / width), Pooled::new(count * height * width)?);
    let (shared, bands) = (Shared::new(&mut all), height.div_ceil(share));
    let task = |task: usize| {
        let (top, start) = (task / bands * height, task % bands * share);
        let rows = top + start..top + height.min(start + share);
        // SAFETY: each task has rows of its own.
        band(rows.clone(), unsafe { shared.slice(rows.start * width..rows.end * width) })
    };
    parallel_map(count * bands, task).into_iter().collect::<Result<()>>()?;
    Ok(all)
}

fn sizes_as<R: Real>(images: &Images) -> Result<Pooled<R>> {
    let width = images.shape()[2];
    by_bands(images, &|rows, out| {
        sweep::<R>(images, rows.clone(), &mut |row, [.., sizes]| {
            out[(row - rows.start) * width..][..width]
                .copy_from_slice(&sizes.line(row, 0)[..width]);
        })
    })
}

pub(super) fn sizes(images: &Images) -> Result<Vector> {
    Ok(match images.pixels.slice().dtype {
        DType::F32 => sizes_as::<f32>(images)?.into_vector(DType::F32),
        _ => sizes_as::<f64>(images)?.into_vector(DType::F64),
    })
}

fn ridges_as<T: Pixel>(images: &Images, thresholds: &Elements) -> Result<Pooled<u8>> {
    let [_, height, width] = images.shape();
    by_bands(images, &|rows, out| {
        let (top, last) = (rows.start / height * height, out.len() - width);
        let pair = thresholds.host::<T::Real>().as_chunks().0[top / height];
        // The image's first and last rows have no ridges.
        out[..width].fill(0);
        out[last..].fill(0);
        let wider = rows.start.max(top + 1) - 1..(rows.end + 1).min(top + height);
        sweep::<T>(images, wider.clone(), &mut |below, [down, across, sizes]| {
            if below >= wider.start + 2 {
                let (row, sizes) = (below - 1, [2, 1, 0].map(|back| sizes.line(below - back, 0)));
                let out = &mut out[(row - rows.start) * width..][..width];
                suppress(sizes, down.line(row, 0), across.line(row, 0), pair, out);
            }
        })
    })
}

pub(super) fn ridges(images: &Images, thresholds: &Elements) -> Result<Vector> {
    let levels = match images.pixels.slice().dtype {
        DType::U8 => ridges_as::<u8>(images, thresholds),
        DType::F32 => ridges_as::<f32>(images, thresholds),
        _ => ridges_as::<f64>(images, thresholds),
    };
    Ok(levels?.into_vector(DType::U8))
}
