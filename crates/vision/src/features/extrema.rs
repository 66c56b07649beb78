//! Finds the extrema of an octave's differences of Gaussians, between its samples.

use ndweave_array::Array;
use ndweave_array::extend::Elements;
use ndweave_array::ops::top::flatnonzero;
use ndweave_core::{DType, Result};
use ndweave_cpu_host::vectorized;

use super::sift::Octave;
use crate::input::at_least;
use crate::launch::{Share, each_run};

/// No extremum is nearer to the edge.
const BORDER: usize = 5;
/// The most samples that one search visits.
const VISITS: usize = 5;

/// What an extremum must pass.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    /// The least size.
    contrast: f32,
    /// The most that the squared trace of the Hessian may be, over its determinant.
    edge: f32,
}

impl Bounds {
    pub fn new(c_dog: f64, c_edge: f64, scales: usize) -> Result<Bounds> {
        let step = |scales: f64| scales.recip().exp2() - 1.0;
        let contrast = at_least("c_dog", c_dog, 0.0)? * step(scales as f64) / step(3.0);
        let edge = at_least("c_edge", c_edge, 1.0)? + 2.0 + 1.0 / c_edge;
        Ok(Bounds { contrast: contrast as f32, edge: edge as f32 })
    }
}

impl Octave {
    /// A point for each sample that exceeds its 26 neighbours in size.
    pub fn extrema(&self, bounds: Bounds) -> Result<Array> {
        let (shape, least) = ([self.scales, self.height, self.width], 0.8 * bounds.contrast);
        // SAFETY: both kernels look one step around samples of the inner layers, within the border.
        unsafe {
            let marks = self.job("mark_extrema", DType::Bool, &shape, Share::Elements, 8).run(
                |to| self.add(to).value(least),
                |out| {
                    each_run(
                        out,
                        self.width,
                        8,
                        &|row, out| vectorized!(_ => self.mark(out, row, least)),
                    )
                },
            )?;
            let (picks, marks) =
                (Elements::packed(&flatnonzero(&marks)?)?, Elements::packed(&marks)?);
            self.job("refine_extrema", DType::F32, &[picks.shape()[0], 4], Share::Rows, 100).run(
                |to| {
                    self.add(to)
                        .slice(picks.slice())
                        .slice(marks.slice())
                        .value(bounds.contrast)
                        .value(bounds.edge)
                },
                |out| {
                    each_run(out, 4, 100, &|at, out| {
                        let found =
                            self.refined(picks.host::<i64>()[at] as usize, marks.host(), bounds);
                        out.copy_from_slice(&found.unwrap_or([0.0; 4]));
                    });
                },
            )
        }
    }

    /// Marks a row of the differences, which are counted from the second.
    #[inline(always)]
    fn mark(&self, out: &mut [u8], row: usize, least: f32) {
        let (layers, width, plane) =
            (self.layers.host::<f32>(), self.width, self.height * self.width);
        out.fill(0);
        if width <= 2 * BORDER
            || !(BORDER..self.height.saturating_sub(BORDER)).contains(&(row % self.height))
        {
            return;
        }
        let (out, start) = (&mut out[BORDER..width - BORDER], plane + row * width + BORDER);
        let len = out.len();
        let run = |at: usize| (&layers[at + plane..][..len], &layers[at..][..len]);
        // The six nearest neighbours rule out most samples, and the rest are looked at one by one.
        let (own, a, b, c) = (run(start), run(start - 1), run(start + 1), run(start - width));
        let (d, e, f) = (run(start + width), run(start - plane), run(start + plane));
        for (x, out) in out.iter_mut().enumerate() {
            let value = own.0[x] - own.1[x];
            let (mut is_top, mut is_bottom) = (value > least, value < -least);
            for (upper, lower) in [a, b, c, d, e, f] {
                is_top &= value >= upper[x] - lower[x];
                is_bottom &= value <= upper[x] - lower[x];
            }
            *out = u8::from(is_top | is_bottom);
        }
        let difference = |at: usize| layers[at + plane] - layers[at];
        for (first, marks) in (start..).step_by(32).zip(out.chunks_mut(32)) {
            if marks.iter().fold(0, |any, mark| any | mark) == 0 {
                continue;
            }
            for (at, mark) in (first..).zip(marks).filter(|(_, mark)| **mark != 0) {
                let (size, sign) = (difference(at).abs(), difference(at).signum());
                *mark = u8::from((0..27).all(|k| {
                    let other = sign
                        * difference(
                            at + k / 9 * plane + k / 3 % 3 * width + k % 3 - plane - width - 1,
                        );
                    size > other || size == other && k >= 13
                }));
            }
        }
    }

    /// Moves from a marked sample until a parabola through its neighbours has its top nearby.
    fn refined(&self, pick: usize, marks: &[u8], bounds: Bounds) -> Option<[f32; 4]> {
        let (layers, width, plane) =
            (self.layers.host::<f32>(), self.width, self.height * self.width);
        let d = |at: usize| layers[at + plane] - layers[at];
        let (mut place, steps) =
            ([pick % plane / width, pick % width, pick / plane + 1], [width, 1, plane]);
        let inside = [BORDER..self.height - BORDER, BORDER..width - BORDER, 1..self.scales + 1];
        for visit in 0..VISITS {
            let at = place[0] * width + place[1] + place[2] * plane;
            // A search that starts there finds the same point.
            if visit > 0 && marks[at - plane] != 0 {
                return None;
            }
            let [gy, gx, gs] = steps.map(|step| 0.5 * (d(at + step) - d(at - step)));
            let [yy, xx, ss] = steps.map(|step| d(at + step) + d(at - step) - 2.0 * d(at));
            let mixed = |a: usize, b: usize| {
                0.25 * (d(at + a + b) - d(at + a - b) - d(at - a + b) + d(at - a - b))
            };
            let (yx, ys, xs) = (mixed(width, 1), mixed(width, plane), mixed(1, plane));
            let (ayy, axx, ass) = (xx * ss - xs * xs, yy * ss - ys * ys, yy * xx - yx * yx);
            let (ayx, ays, axs) = (ys * xs - yx * ss, yx * xs - ys * xx, yx * ys - yy * xs);
            let scale = -1.0 / (yy * ayy + yx * ayx + ys * ays);
            let by = [[ayy, ayx, ays], [ayx, axx, axs], [ays, axs, ass]]
                .map(|[a, b, c]| scale * (a * gy + b * gx + c * gs));
            if by.iter().all(|by| by.abs() < 0.6) {
                let size = (d(at) + 0.5 * (gy * by[0] + gx * by[1] + gs * by[2])).abs();
                let [y, x, layer] = [0, 1, 2].map(|k| place[k] as f32 + by[k]);
                return (size > bounds.contrast && (yy + xx) * (yy + xx) < bounds.edge * ass)
                    .then_some([y, x, layer, size]);
            }
            for k in 0..3 {
                place[k] = place[k] + usize::from(by[k] >= 0.6) - usize::from(by[k] <= -0.6);
                inside[k].contains(&place[k]).then_some(())?;
            }
        }
        None
    }
}
