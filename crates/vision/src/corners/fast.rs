//! The segment test of Rosten and Drummond.

use ndweave_array::extend::Elements;
use ndweave_array::{Array, Operator, operator};
use ndweave_core::Result;
use ndweave_cpu_host::vectorized;
use ndweave_gpu::order::Code;

use super::TEXT;
use crate::input::{at_least, brightness, float_for, plane, within};
use crate::launch::{Job, Real, Share, add_real, by_real, each_run, planes};

pub(crate) const OPERATORS: &[Operator] = &[CORNER_FAST];

/// The pixels whose comparisons are kept at a time.
const BLOCK: usize = 512;

/// The FAST response of the images along the last two axes.
///
/// A pixel is a corner if `n` in a row of the 16 on a circle around it are all brighter, or all darker,
/// by more than `threshold`. Its response is the sum of all 16 absolute differences, and any other
/// pixel's is 0. Integers are scaled so that white is 1.
#[operator(Dense)]
pub fn corner_fast(
    image: &Array,
    #[default(12)] n: i64,
    #[default(0.15)] threshold: f64,
) -> Result<Array> {
    let test = Segment::new(n, threshold)?;
    test.response(&brightness(image, float_for(image))?)
}

/// How many pixels in a row must differ from the centre, and by how much.
#[derive(Clone, Copy)]
pub(crate) struct Segment {
    n: u32,
    pub threshold: f64,
}

impl Segment {
    pub fn new(n: i64, threshold: f64) -> Result<Segment> {
        let n = within("the arc's length", n, 1..=16)? as u32;
        Ok(Segment { n, threshold: at_least("the threshold", threshold, 0.0)? })
    }

    /// The response of `f32` or `f64` images.
    pub fn response(self, image: &Array) -> Result<Array> {
        let ((height, width), dtype) = (plane(image)?, image.dtype());
        let (code, pixels) = (Code("fast_response", TEXT), Elements::packed(image)?);
        let (device, shape) = (image.device(), image.shape());
        let job =
            Job { code, device, real: dtype, dtype, shape, share: Share::Elements, steps: 16 };
        // SAFETY: circles are read only where they lie within an image.
        unsafe {
            job.run(
                |to| {
                    let to = planes(to, &pixels, height, width).value(self.n);
                    add_real(to, dtype, self.threshold)
                },
                |out| by_real!(dtype, respond(out, pixels.host(), height, width, self)),
            )
        }
    }
}

fn respond<T: Real>(out: &mut [u8], pixels: &[T], height: usize, width: usize, test: Segment) {
    each_run::<T>(out, width, 16, &|row, out| {
        out.fill(T::ZERO);
        if width > 6 && (3..height.saturating_sub(3)).contains(&(row % height)) {
            for (block, out) in out[3..width - 3].chunks_mut(BLOCK).enumerate() {
                let at = row * width + 3 + block * BLOCK;
                vectorized!(_ => respond_along(out, pixels, at, width as isize, test));
            }
        }
    });
}

/// Turns zeros into the responses of the pixels from `at` on.
#[inline(always)]
fn respond_along<T: Real>(out: &mut [T], pixels: &[T], at: usize, width: isize, test: Segment) {
    let (len, threshold) = (out.len(), T::of(test.threshold));
    let run = |step: isize| &pixels[at.wrapping_add_signed(step)..][..len];
    // The low half has a bit for each brighter pixel, and the high half one for each darker.
    let mut marks = [0u32; BLOCK];
    let (marks, centres) = (&mut marks[..len], run(0));
    for (outward, along) in [(1, width), (width, -1), (-1, -width), (-width, 1)] {
        let (a, b) = (run(3 * outward), run(3 * outward + along));
        let (c, d) = (run(2 * outward + 2 * along), run(outward + 3 * along));
        for x in 0..len {
            let (centre, mut bits, mut sum) = (centres[x], marks[x], out[x]);
            for value in [a[x], b[x], c[x], d[x]] {
                bits <<= 1;
                bits |= if value > centre + threshold { 1 } else { 0 };
                bits |= if value < centre - threshold { 1 << 16 } else { 0 };
                sum = sum + (value - centre).abs();
            }
            (marks[x], out[x]) = (bits, sum);
        }
    }
    // Each shift doubles the length of the arcs that the bits stand for, up to `n`.
    let [a, b, c, d] = [1, 2, 4, 8].map(|have: u32| have.min(test.n.saturating_sub(have)));
    let arcs = |half: u32| {
        let bits = half | half << 16;
        let bits = bits & bits >> a;
        let bits = bits & bits >> b;
        let bits = bits & bits >> c;
        bits & bits >> d
    };
    for (out, &bits) in out.iter_mut().zip(&*marks) {
        *out = if arcs(bits & 0xffff) | arcs(bits >> 16) != 0 { *out } else { T::ZERO };
    }
}
