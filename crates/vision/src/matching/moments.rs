//! The mean and the mean square of each window of an image.
//!
//! No sum holds an element from outside its window, so errors and NaN stay where they belong.

use ndweave_array::extend::{Elements, kernel, result};
use ndweave_array::ops::top::{divide, ones, square, subtract};
use ndweave_array::{Array, Device, Index, s};
use ndweave_core::{DType, Result, element_count};
use ndweave_cpu_host::{Pooled, vectorized};

use super::Term;
use super::windows::{Fit, compare};
use crate::input::cast;
use crate::launch::{Real, by_real, each_run};

/// The mean of each window of a shape, one axis at a time.
pub(super) fn window_means(image: &Array, window: &[usize]) -> Result<Array> {
    let mut sums = image.alias(true);
    for axis in (0..window.len()).filter(|&axis| window[axis] > 1) {
        let mut line = vec![1; window.len()];
        line[axis] = window[axis];
        let line = ones(&line[..], image.dtype(), image.device())?;
        sums = compare(&sums, &line, Term::Product, Fit::None)?;
    }
    divide(sums, window.iter().product::<usize>())
}

/// The means of `image - level` and of its square, in the widest float.
pub(super) fn window_moments(image: &Array, window: &[usize], level: f64) -> Result<[Array; 2]> {
    let (&[rows, columns], &[ref lead @ .., height, width], Device::CPU, 1..) =
        (window, image.shape(), image.device(), image.size())
    else {
        let centred = subtract(cast(image, image.device().widest_float())?, level)?.eval()?;
        return Ok([window_means(&centred, window)?, window_means(&square(&centred)?, window)?]);
    };
    let shape = [lead, &[height - rows + 1, 2, width - columns + 1]].concat();
    let (dtype, pixels) = (image.dtype(), Elements::packed(image)?);
    let moments = kernel(8 * image.size(), || {
        let mut out = Pooled::<f64>::new(element_count(&shape)?)?;
        let bytes = bytemuck::cast_slice_mut(&mut out);
        by_real!(dtype, fill(bytes, pixels.host(), [height, width], [rows, columns], level));
        Ok(out.into_vector(DType::F64))
    })?;
    let moments = result(moments, Device::CPU, &shape);
    Ok([moments.slice(s![Index::Ellipsis, 0, ..])?, moments.slice(s![Index::Ellipsis, 1, ..])?])
}

/// Writes a line of means and one of mean squares for each row of windows. A column's sum is that of
/// the end of one block of `rows` rows, and of the start of the next.
fn fill<T: Real + Into<f64>>(
    out: &mut [u8],
    pixels: &[T],
    [height, width]: [usize; 2],
    [rows, columns]: [usize; 2],
    level: f64,
) {
    let (down, across, share) =
        (height - rows + 1, width - columns + 1, 1.0 / (rows * columns) as f64);
    let (band, line) = (32usize.next_multiple_of(rows), 2 * width);
    each_run::<f64>(out, band * 2 * across, 8, &|at, out| {
        let (mut ends, mut start) = (vec![0.0; (rows + 1) * line], vec![0.0; line]);
        let (mut sums, mut spare, mut used) = (vec![0.0; line], vec![0.0; width], rows);
        for (own, out) in (at * band..).zip(out.chunks_mut(2 * across)) {
            let row = |k: usize| &pixels[(own / down * height + own % down + k) * width..][..width];
            vectorized!(_ => {
                if used == rows || own.is_multiple_of(down) {
                    for k in (0..rows).rev() {
                        ends.copy_within((k + 1) * line..(k + 2) * line, k * line);
                        add_row(&mut ends[k * line..][..line], row(k), level);
                    }
                    start.fill(0.0);
                    used = 0;
                } else {
                    add_row(&mut start, row(rows - 1), level);
                }
                add_runs(&mut sums, &ends[used * line..], &start);
                used += 1;
                for (out, sums) in out.chunks_mut(across).zip(sums.chunks_mut(width)) {
                    slide(out, sums, &mut spare, columns, share);
                }
            });
        }
    });
}

#[inline(always)]
fn add_row<T: Real + Into<f64>>(sums: &mut [f64], row: &[T], level: f64) {
    let (plain, squares) = sums.split_at_mut(row.len());
    for ((plain, square), &pixel) in plain.iter_mut().zip(squares).zip(row) {
        let value = pixel.into() - level;
        (*plain, *square) = (*plain + value, *square + value * value);
    }
}

#[inline(always)]
fn add_runs(out: &mut [f64], a: &[f64], b: &[f64]) {
    out.iter_mut().zip(a).zip(b).for_each(|((out, a), b)| *out = a + b);
}

/// A share of the sum of each `count` neighbours, from sums of 1, 2, 4 and so on.
#[inline(always)]
fn slide<'a>(
    out: &mut [f64],
    mut sums: &'a mut [f64],
    mut spare: &'a mut [f64],
    count: usize,
    share: f64,
) {
    out.fill(0.0);
    for span in (0..=count.ilog2()).map(|bit| 1 << bit) {
        if count & span != 0 {
            out.iter_mut()
                .zip(&sums[count & (span - 1)..])
                .for_each(|(out, sum)| *out += share * sum);
        }
        if 2 * span <= count {
            add_runs(spare, sums, &sums[span..]);
            std::mem::swap(&mut sums, &mut spare);
        }
    }
}
