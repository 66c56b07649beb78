//! Lists the strongest local maxima of corner responses.

use ndweave_array::extend::Elements;
use ndweave_array::ops::top::{divide, flatnonzero, floor_divide, remainder, stack};
use ndweave_array::{Array, Operator, operator, results, s};
use ndweave_core::{DType, Result};
use ndweave_cpu_host::vectorized;
use ndweave_gpu::order::Code;
use ndweave_order::api::argsort;

use super::TEXT;
use super::fast::Segment;
use super::harris::{Harris, HarrisMethod};
use super::susan::corner_susan;
use crate::batch::each_image;
use crate::input::{at_least, brightness, cast, float_for, limit, plane, real, white};
use crate::launch::{Job, Real, Share, add_real, by_real, each_run, planes};

pub(crate) const OPERATORS: &[Operator] = &[DETECT_FAST, DETECT_HARRIS, DETECT_SUSAN];

results! {
    /// The corners of each image in turn, the strongest first.
    pub struct Corners {
        /// A row of `int64` coordinates for each, with one for each axis of the input.
        keypoints,
        /// The response at each.
        responses,
    }
}

/// The FAST corners of the images along the last two axes: at most `max_keypoints` of each, and none
/// within `border` of its edge.
///
/// `n` and `threshold` are as in `corner_fast`. With `suppress`, a corner must be the strongest among
/// its eight neighbours.
#[operator(Dense)]
pub fn detect_fast(
    image: &Array,
    #[default(9)] n: i64,
    #[default(0.08)] threshold: f64,
    #[default(true)] suppress: bool,
    max_keypoints: impl Into<Option<i64>>,
    #[default(3)] border: i64,
) -> Result<Corners> {
    let (mut test, white) = (Segment::new(n, threshold)?, white(image.dtype()));
    let maxima = Maxima { suppress, ..Maxima::new(border, 0.0)? };
    // Short integers are exact in `f32` while they are not scaled, so equal responses stay equal.
    test.threshold *= white;
    let dtype = if image.dtype().size() <= 2 { DType::F32 } else { float_for(image) };
    let found = maxima.corners(&test.response(&cast(&real(image)?, dtype)?)?, max_keypoints)?;
    Ok(Corners { responses: divide(cast(&found.responses, float_for(image))?, white)?, ..found })
}

/// The local maxima of `corner_harris` above `min_response`, in the images along the last two axes: at
/// most `max_keypoints` of each, and none within `border` of its edge.
///
/// By default that is just far enough for the window not to see the edge.
#[operator(Dense)]
pub fn detect_harris(
    image: &Array,
    #[default(0.05)] k: f64,
    #[default(1.0)] sigma: f64,
    block_size: impl Into<Option<i64>>,
    #[default(0.0)] min_response: f64,
    max_keypoints: impl Into<Option<i64>>,
    border: impl Into<Option<i64>>,
) -> Result<Corners> {
    let harris = Harris::new(HarrisMethod::K, k, sigma, block_size)?;
    let maxima = Maxima::new(border.unwrap_or(harris.radius() as i64 + 1), min_response)?;
    maxima.corners(&harris.response(&brightness(image, float_for(image))?)?, max_keypoints)
}

/// The local maxima of `corner_susan` in the images along the last two axes: at most `max_keypoints` of
/// each, and none within `border` of its edge.
#[operator(Dense)]
pub fn detect_susan(
    image: &Array,
    #[default(3.4)] radius: f64,
    #[default(0.1)] threshold: f64,
    geometric_threshold: impl Into<Option<f64>>,
    max_keypoints: impl Into<Option<i64>>,
    #[default(3)] border: i64,
) -> Result<Corners> {
    let maxima = Maxima::new(border, 0.0)?;
    maxima.corners(&corner_susan(image, radius, threshold, geometric_threshold)?, max_keypoints)
}

/// Which pixels of a response count.
#[derive(Clone, Copy)]
pub(crate) struct Maxima {
    /// At least 1.
    border: usize,
    /// They exceed this.
    least: f64,
    /// Whether they must exceed the four neighbours before them, and reach the four after.
    suppress: bool,
}

impl Maxima {
    pub fn new(border: i64, least: f64) -> Result<Maxima> {
        let border = at_least("the border", border, 0)?.max(1) as usize;
        Ok(Maxima {
            border,
            least: at_least("min_response", least, f64::NEG_INFINITY)?,
            suppress: true,
        })
    }

    /// Their row-major positions.
    pub fn find(self, response: &Array) -> Result<Array> {
        let ((height, width), real) = (plane(response)?, response.dtype());
        let (code, values) = (Code("mark_maxima", TEXT), Elements::packed(response)?);
        let (device, shape, dtype) = (response.device(), response.shape(), DType::Bool);
        let job = Job { code, device, real, dtype, shape, share: Share::Elements, steps: 4 };
        // SAFETY: neighbours are read only inside a border of at least 1.
        let marks = unsafe {
            job.run(
                |to| {
                    let to = planes(to, &values, height, width).count(self.border);
                    add_real(to.value(i32::from(self.suppress)), real, self.least)
                },
                |out| by_real!(real, mark(out, values.host(), height, width, self)),
            )
        }?;
        flatnonzero(&marks)
    }

    fn corners(self, responses: &Array, most: Option<i64>) -> Result<Corners> {
        let most = limit("max_keypoints", most)?;
        let [keypoints, responses] = each_image(responses, &|response| {
            let (picks, responses) = strongest(response, &self.find(response)?, most)?;
            let width = response.shape()[1].max(1);
            Ok([stack(&[&floor_divide(&picks, width)?, &remainder(&picks, width)?], 1)?, responses])
        })?;
        Ok(Corners { keypoints, responses })
    }
}

/// The positions of the `most` greatest of a vector, in falling order. Equal ones keep theirs.
pub(crate) fn ranking(scores: &Array, most: usize) -> Result<Array> {
    argsort(scores, -1, true, true)?.slice(s![..most.min(scores.size())])
}

/// The `most` of the row-major positions `picks` with the greatest responses, and those responses.
pub(crate) fn strongest(response: &Array, picks: &Array, most: usize) -> Result<(Array, Array)> {
    let scores = response.reshape(response.size())?.take(picks, 0)?;
    let order = ranking(&scores, most)?;
    Ok((picks.take(&order, 0)?, scores.take(&order, 0)?))
}

fn mark<T: Real>(out: &mut [u8], values: &[T], height: usize, width: usize, maxima: Maxima) {
    let border = maxima.border;
    each_run::<u8>(out, width, 4, &|row, out| {
        out.fill(0);
        let inside = |extent: usize| border..extent.saturating_sub(border);
        if inside(height).contains(&(row % height)) && !inside(width).is_empty() {
            let (out, at) = (&mut out[inside(width)], row * width + border);
            vectorized!(_ => mark_along(out, values, at, width, maxima));
        }
    });
}

#[inline(always)]
fn mark_along<T: Real>(out: &mut [u8], values: &[T], at: usize, width: usize, maxima: Maxima) {
    let (len, least) = (out.len(), T::of(maxima.least));
    let run = |start: usize| &values[start..][..len];
    let (nw, n, ne, w) = (run(at - width - 1), run(at - width), run(at - width + 1), run(at - 1));
    let (e, sw, s, se) = (run(at + 1), run(at + width - 1), run(at + width), run(at + width + 1));
    for (x, &value) in run(at).iter().enumerate() {
        let before = (value > nw[x]) & (value > n[x]) & (value > ne[x]) & (value > w[x]);
        let after = (value >= e[x]) & (value >= sw[x]) & (value >= s[x]) & (value >= se[x]);
        out[x] = u8::from((value > least) & (before & after | !maxima.suppress));
    }
}
