//! Compares a pattern with every window of an image, element by element.

use bytemuck::Pod;
use ndweave_array::Array;
use ndweave_array::extend::Elements;
use ndweave_core::{DType, Result};
use ndweave_cpu_host::vectorized;
use ndweave_gpu::order::Code;

use super::{TEXT, Term};
use crate::launch::{Job, Real, Share, by_real, each_run};

/// The windows whose sums stay in registers.
const LANES: usize = 64;

/// How the two are brought together, with a number for each window.
#[derive(Clone, Copy)]
pub(super) enum Fit<'a> {
    None,
    /// It is taken from the window.
    Offset(&'a Array),
    /// The pattern is multiplied by it.
    Gain(&'a Array),
}

/// The sum of the terms for each window that lies within the image.
///
/// The pattern has one to three axes, which are the image's last, and is neither empty nor larger. All
/// arrays have one dtype: `u64` for bits, and else a float. Only differences may have a fit.
pub(super) fn compare(image: &Array, pattern: &Array, term: Term, fit: Fit<'_>) -> Result<Array> {
    let (rank, dtype, device) = (pattern.ndim(), image.dtype(), image.device());
    let mut shape = image.shape().to_vec();
    let (mut outer, mut inner) = ([1; 3], [1; 3]);
    outer[3 - rank..].copy_from_slice(&shape[image.ndim() - rank..]);
    inner[3 - rank..].copy_from_slice(pattern.shape());
    shape.iter_mut().rev().zip(inner.iter().rev()).for_each(|(extent, own)| *extent -= own - 1);
    let (code, steps) = (Code("compare_windows", TEXT), pattern.size());
    let (fits, fit) = match fit {
        Fit::None => (pattern, 0u32),
        Fit::Offset(offsets) => (offsets, 1),
        Fit::Gain(gains) => (gains, 2),
    };
    let (image, pattern) = (Elements::packed(image)?, Elements::packed(pattern)?);
    let windows = Windows { image, pattern, fits: Elements::packed(fits)?, fit, outer, inner };
    let job =
        Job { code, device, real: dtype, dtype, shape: &shape, share: Share::Elements, steps };
    // SAFETY: each window lies within the image, and has a fit if those are read.
    unsafe {
        job.run(
            |to| {
                to.slice(windows.image.slice())
                    .slice(windows.pattern.slice())
                    .slice(windows.fits.slice());
                let to = outer.iter().chain(&inner).fold(to, |to, &extent| to.count(extent));
                to.value(term as u32).value(fit)
            },
            |out| match dtype {
                DType::U64 => {
                    windows.fill(out, |sum, a: u64, b, _| sum + u64::from((a ^ b).count_ones()))
                }
                _ => by_real!(dtype, fill_reals(out, &windows, term)),
            },
        )
    }
}

struct Windows {
    image: Elements,
    pattern: Elements,
    fits: Elements,
    /// As the kernel takes it.
    fit: u32,
    /// The extents of an image, and of the pattern.
    outer: [usize; 3],
    inner: [usize; 3],
}

trait Summed: Pod + Send + Sync + std::ops::Add<Output = Self> {}
impl<T: Pod + Send + Sync + std::ops::Add<Output = T>> Summed for T {}

impl Windows {
    /// `add` takes a sum, an element of the image, one of the pattern, and the window's fit.
    fn fill<T: Summed>(&self, out: &mut [u8], add: impl Fn(T, T, T, T) -> T + Copy + Sync) {
        let (image, pattern, fits) =
            (self.image.host::<T>(), self.pattern.host::<T>(), self.fits.host::<T>());
        let ([depth, height, width], [layers, rows, columns]) = (self.outer, self.inner);
        let (deep, down, across) = (depth - layers + 1, height - rows + 1, width - columns + 1);
        let starts: Vec<_> =
            (0..layers * rows).map(|at| (at / rows * height + at % rows) * width).collect();
        let reach = starts[starts.len() - 1] + columns - 1 + LANES;
        each_run::<T>(out, across, pattern.len(), &|line, out| {
            let sheet = line / down;
            let first = ((sheet / deep * depth + sheet % deep) * height + line % down) * width;
            for (x, out) in (0..).step_by(LANES).zip(out.chunks_mut(LANES)) {
                let (mut own, mut from, padded) =
                    ([T::zeroed(); LANES], &image[first + x..], &mut Vec::new());
                if self.fit > 0 {
                    own[..out.len()].copy_from_slice(&fits[line * across + x..][..out.len()]);
                }
                // Spare lanes read on into the next row, which the last one lacks.
                if from.len() < reach {
                    padded.extend_from_slice(from);
                    padded.resize(reach, T::zeroed());
                    from = padded;
                }
                let sums = vectorized!(_ => tile(from, pattern, &starts, &own, add));
                out.copy_from_slice(&sums[..out.len()]);
            }
        });
    }
}

/// Sums each row of the pattern apart, which keeps long sums accurate.
#[inline(always)]
fn tile<T: Summed>(
    image: &[T],
    pattern: &[T],
    starts: &[usize],
    fits: &[T; LANES],
    add: impl Fn(T, T, T, T) -> T,
) -> [T; LANES] {
    let (mut totals, columns) = ([T::zeroed(); LANES], pattern.len() / starts.len());
    for (&start, taps) in starts.iter().zip(pattern.chunks_exact(columns)) {
        let mut sums = [T::zeroed(); LANES];
        for (&tap, values) in taps.iter().zip(image[start..].windows(LANES)) {
            (0..LANES).for_each(|x| sums[x] = add(sums[x], values[x], tap, fits[x]));
        }
        (0..LANES).for_each(|x| totals[x] = totals[x] + sums[x]);
    }
    totals
}

fn fill_reals<T: Real>(out: &mut [u8], windows: &Windows, term: Term) {
    let square = |x: T| x * x;
    match (term, windows.fit) {
        (Term::Absolute, 0) => windows.fill(out, |sum: T, a, b, _| sum + (a - b).abs()),
        (Term::Absolute, 1) => windows.fill(out, |sum: T, a, b, fit| sum + (a - fit - b).abs()),
        (Term::Absolute, _) => windows.fill(out, |sum: T, a, b, fit| sum + (a - b * fit).abs()),
        (Term::Square, 0 | 1) => windows.fill(out, |sum: T, a, b, fit| sum + square(a - fit - b)),
        (Term::Square, _) => windows.fill(out, |sum: T, a, b, fit| sum + square(a - b * fit)),
        _ => windows.fill(out, |sum: T, a, b, _| sum + a * b),
    }
}
