//! The corner measures of Harris and Stephens, and of Noble.

use ndweave_array::extend::{Elements, gpu};
use ndweave_array::{Array, Operator, choice, operator};
use ndweave_core::{Result, bail};
use ndweave_cpu_host::vectorized;
use ndweave_gpu::order::{Code, Operands};
use ndweave_image::api::Sigmas;

use super::TEXT;
use crate::input::{brightness, float_for, from_floats, plane, within};
use crate::launch::{Job, Real, Share, add_real, by_real, each_run, planes};

pub(crate) const OPERATORS: &[Operator] = &[CORNER_HARRIS];

/// The sums that stay in registers.
const LANES: usize = 64;

choice! {
    /// How a structure tensor becomes a response.
    pub enum HarrisMethod {
        /// `det - k * trace^2`
        K = "k",
        /// `2 * det / (trace + eps)`
        Eps = "eps",
    }
}

/// The Harris response of the images along the last two axes.
///
/// The products of Sobel's derivatives are averaged with a Gaussian of `sigma`, or evenly over a square
/// of an odd `block_size` if that is given, with zeros beyond the image. Of their matrix the response is
/// `det - k * trace^2`, or `2 * det / (trace + eps)` for `"eps"`. Integers are scaled so that white is 1.
/// `sigma` is one number, or one for each of the image's axes.
#[operator(Dense)]
pub fn corner_harris(
    image: &Array,
    #[default("k")] method: HarrisMethod,
    #[default(0.05)] k: f64,
    #[default(1e-6)] eps: f64,
    #[default(1.0)] sigma: impl Into<Sigmas>,
    block_size: impl Into<Option<i64>>,
) -> Result<Array> {
    let term = if method == HarrisMethod::K { k } else { eps };
    Harris::new(method, term, sigma, block_size)?.response(&brightness(image, float_for(image))?)
}

/// A window and a measure.
pub(crate) struct Harris {
    is_noble: bool,
    /// `k` or `eps`.
    term: f64,
    /// Down a column and along a row. Each has an odd number.
    weights: [Vec<f64>; 2],
}

/// The window along one axis, which sums to 1.
fn window(sigma: f64, block: Option<i64>) -> Result<Vec<f64>> {
    let weights = match block {
        Some(size) if size % 2 == 0 => bail!(Value, "got {size} as block_size; it must be odd"),
        Some(size) => vec![1.0; within("block_size", size, 1..=99_999)? as usize],
        None => {
            let radius = (4.0 * within("sigma", sigma, 0.0..=1e4)? + 0.5) as i32;
            let weight = |at: i32| (-0.5 * (f64::from(at) / sigma.max(0.1)).powi(2)).exp();
            (-radius..=radius).map(weight).collect()
        }
    };
    let total: f64 = weights.iter().sum();
    Ok(weights.into_iter().map(|weight| weight / total).collect())
}

impl Harris {
    pub fn new(
        method: HarrisMethod,
        term: f64,
        sigma: impl Into<Sigmas>,
        block: Option<i64>,
    ) -> Result<Harris> {
        let term = within("k or eps", term, -1e9..=1e9)?;
        let sigmas = sigma.into().each(2)?;
        let weights = [window(sigmas[0], block)?, window(sigmas[1], block)?];
        Ok(Harris { is_noble: method == HarrisMethod::Eps, term, weights })
    }

    /// How far the window reaches from its centre.
    pub fn radius(&self) -> usize {
        self.weights[0].len().max(self.weights[1].len()) / 2
    }

    /// The response of `f32` or `f64` images.
    pub fn response(&self, image: &Array) -> Result<Array> {
        let ((height, width), dtype, device) = (plane(image)?, image.dtype(), image.device());
        let radius = self.radius().min(height.max(width));
        let reached = |weights: &[f64]| -> Result<(Elements, usize)> {
            let (middle, reach) = (weights.len() / 2, radius.min(weights.len() / 2));
            let weights = &weights[middle - reach..=middle + reach];
            Ok((Elements::packed(&from_floats(weights, &[weights.len()], dtype, device)?)?, reach))
        };
        let (down, tall) = reached(&self.weights[0])?;
        let (across, wide) = reached(&self.weights[1])?;
        let (mut input, products) = (Elements::packed(image)?, [3, image.size()]);
        let job = |name, shape, share| Job {
            code: Code(name, TEXT),
            device,
            real: dtype,
            dtype,
            shape,
            share,
            steps: 8 * radius + 8,
        };
        // SAFETY: each kernel reads only within the planes of its input, and as many weights to
        // either side of the middle one as `reached` gave.
        unsafe {
            if gpu(device).is_some() {
                let first = job("gradient_products", &products, Share::Items(image.size()));
                input =
                    Elements::packed(&first.run(|to| planes(to, &input, height, width), |_| ())?)?;
                let rows = job("smooth_rows", &products, Share::Elements).run(
                    |to| planes(to, &input, height, width).slice(across.slice()).count(wide),
                    |_| (),
                )?;
                input = Elements::packed(&rows)?;
            }
            job("harris_response", image.shape(), Share::Elements).run(
                |to| {
                    let to = planes(to, &input, height, width).slice(down.slice());
                    add_real(to.count(tall).flag(self.is_noble), dtype, self.term)
                },
                |out| {
                    by_real!(
                        dtype,
                        respond(
                            out,
                            input.host(),
                            height,
                            width,
                            [down.host(), across.host()],
                            self
                        )
                    )
                },
            )
        }
    }
}

/// Works through bands of rows, and keeps only the smoothed products that the window covers.
fn respond<T: Real>(
    out: &mut [u8],
    pixels: &[T],
    height: usize,
    width: usize,
    [down, across]: [&[T]; 2],
    harris: &Harris,
) {
    let (radius, wide, padded) = (down.len() / 2, across.len() / 2, width.next_multiple_of(LANES));
    let (band, kept) = (64.max(8 * radius), down.len().min(height));
    each_run::<T>(out, band * width, 4 * (radius + wide) + 8, &|at, out| {
        let zeros = |len: usize| vec![T::ZERO; len];
        let (mut room, mut sums) = (zeros(kept * 3 * padded + LANES), zeros(3 * padded));
        // Loads that cross no cache line are twice as quick.
        let skipped = room.as_ptr().align_offset(64).min(LANES);
        let ring = &mut room[skipped..][..kept * 3 * padded];
        let (mut products, mut around) = (zeros(3 * (padded + 2 * wide)), zeros(3 * (width + 2)));
        // Rows are counted through all the images.
        let mut next = 0;
        for (row, out) in (at * band..).zip(out.chunks_mut(width)) {
            let top = row - row % height;
            let window = row.saturating_sub(radius).max(top)..(row + radius + 1).min(top + height);
            for y in next.max(window.start)..window.end {
                for (k, line) in around.chunks_mut(width + 2).enumerate() {
                    match (top + 1..=top + height).contains(&(y + k)) {
                        true => {
                            line[1..=width].copy_from_slice(&pixels[(y + k - 1) * width..][..width])
                        }
                        false => line.fill(T::ZERO),
                    }
                }
                vectorized!(_ => multiply_gradients(&mut products, &around, width, wide));
                let lines = ring[y % kept * 3 * padded..].chunks_mut(padded);
                for (line, products) in lines.zip(products.chunks(padded + 2 * wide)) {
                    weigh(line, products, across, 0, 1);
                }
            }
            next = window.end;
            let weights = &down[window.start + radius - row..][..window.len()];
            weigh(&mut sums, ring, weights, window.start % kept * 3 * padded, 3 * padded);
            vectorized!(_ => measure(out, &sums, harris.is_noble, T::of(harris.term)));
        }
    });
}

/// Writes three lines of products, each after `radius` zeros, from three rows with a zero at each end.
#[inline(always)]
fn multiply_gradients<T: Real>(products: &mut [T], around: &[T], width: usize, radius: usize) {
    let line = |y: usize, x: usize| &around[y * (width + 2) + x..][..width];
    let (nw, n, ne, w) = (line(0, 0), line(0, 1), line(0, 2), line(1, 0));
    let (e, sw, s, se) = (line(1, 2), line(2, 0), line(2, 1), line(2, 2));
    let len = products.len() / 3;
    let (a, rest) = products[radius..].split_at_mut(len);
    let (b, c) = rest.split_at_mut(len);
    let (a, b, c) = (&mut a[..width], &mut b[..width], &mut c[..width]);
    for x in 0..width {
        let (falling, rising) = (se[x] - nw[x], sw[x] - ne[x]);
        let down = falling + rising + T::of(2.0) * (s[x] - n[x]);
        let across = falling - rising + T::of(2.0) * (e[x] - w[x]);
        (a[x], b[x], c[x]) = (down * down, down * across, across * across);
    }
}

/// The weighted sum of the runs of `from` that start at `start` and lie `step` apart, as on a ring.
fn weigh<T: Real>(out: &mut [T], from: &[T], weights: &[T], start: usize, step: usize) {
    vectorized!(_ => {
        for (tile, out) in out.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
            let (mut sums, mut at) = ([T::ZERO; LANES], start);
            for &weight in weights {
                let values = &from[at + tile * LANES..][..LANES];
                (0..LANES).for_each(|x| sums[x] = sums[x] + weight * values[x]);
                at = if at + step < from.len() { at + step } else { 0 };
            }
            *out = sums;
        }
    });
}

#[inline(always)]
fn measure<T: Real>(out: &mut [T], sums: &[T], is_noble: bool, term: T) {
    let line = |at: usize| &sums[at * (sums.len() / 3)..];
    for (((out, &a), &b), &c) in out.iter_mut().zip(line(0)).zip(line(1)).zip(line(2)) {
        let (det, trace) = (a * c - b * b, a + c);
        *out =
            if is_noble { T::of(2.0) * det / (trace + term) } else { det - term * (trace * trace) };
    }
}
