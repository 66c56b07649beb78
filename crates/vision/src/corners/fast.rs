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

const LANES: usize = 16;
/// The rows and columns of a circle of radius 3, in turn.
#[rustfmt::skip]
const CIRCLE: [(isize, isize); 16] = [
    (0, 3), (1, 3), (2, 2), (3, 1), (3, 0), (3, -1), (2, -2), (1, -3),
    (0, -3), (-1, -3), (-2, -2), (-3, -1), (-3, 0), (-3, 1), (-2, 2), (-1, 3),
];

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
    let steps = CIRCLE.map(|(y, x)| y * width as isize + x);
    each_run::<T>(out, width, 8, &|row, out| {
        out.fill(T::ZERO);
        if width > 6 && (3..height.saturating_sub(3)).contains(&(row % height)) {
            let (out, at) = (&mut out[3..width - 3], row * width + 3);
            match out.len() {
                LANES.. => {
                    vectorized!(_ => respond_along::<T, LANES>(out, pixels, at, &steps, test))
                }
                _ => respond_along::<T, 1>(out, pixels, at, &steps, test),
            }
        }
    });
}

/// Turns zeros into the responses of the pixels from `first` on, `N` at a time.
#[inline(always)]
fn respond_along<T: Real, const N: usize>(
    out: &mut [T],
    pixels: &[T],
    first: usize,
    steps: &[isize; 16],
    test: Segment,
) {
    let threshold = T::of(test.threshold);
    // Each shift doubles the length of the arcs that the bits stand for, up to `n`.
    let shifts = [1, 2, 4, 8].map(|have: u32| have.min(test.n.saturating_sub(have)));
    let arcs =
        |half: u32| shifts.iter().fold(half | half << 16, |bits, shift| bits & bits >> shift);
    for start in (0..out.len()).step_by(N) {
        let start = start.min(out.len() - N);
        let run = |step: isize| &pixels[(first + start).wrapping_add_signed(step)..][..N];
        let centres = run(0);
        // The low half has a bit for each brighter pixel, and the high half one for each darker.
        let mark = |value: T, centre: T| {
            u32::from(value > centre + threshold) | u32::from(value < centre - threshold) << 16
        };
        // More than half a circle holds one of any two opposite pixels.
        let (a, b, c, d) = (run(steps[0]), run(steps[8]), run(steps[4]), run(steps[12]));
        let mut may_pass = u32::from(test.n <= 8);
        for (x, &centre) in centres.iter().enumerate() {
            may_pass |= (mark(a[x], centre) | mark(b[x], centre))
                & (mark(c[x], centre) | mark(d[x], centre));
        }
        if may_pass == 0 {
            continue;
        }
        let (mut marks, mut sums) = ([0u32; N], [T::ZERO; N]);
        for &step in steps {
            for (x, &value) in run(step).iter().enumerate() {
                marks[x] = marks[x] << 1 | mark(value, centres[x]);
                sums[x] = sums[x] + (value - centres[x]).abs();
            }
        }
        for (x, out) in out[start..][..N].iter_mut().enumerate() {
            *out =
                if arcs(marks[x] & 0xffff) | arcs(marks[x] >> 16) != 0 { sums[x] } else { T::ZERO };
        }
    }
}
