//! Gives an octave's extrema their directions, and then their descriptors.

use ndweave_array::Array;
use ndweave_array::extend::Elements;
use ndweave_array::ops::top::flatnonzero;
use ndweave_core::{DType, Result};
use ndweave_cpu_host::vectorized;
use ndweave_gpu::runtime::Arguments;

use super::COLUMNS;
use super::extrema::Bounds;
use super::gradients::Window;
use super::histograms::{ANGLE_BIAS, Descriptor, Orienting};
use super::sift::Octave;
use crate::launch::{Share, each_run};

/// The features of an octave.
pub(super) struct Oriented<'a> {
    octave: &'a Octave,
    points: Elements,
    /// For each point and bin, the biased angle of a peak of its gradients' directions, or 0.
    peaks: Elements,
    /// The positions of the peaks among those.
    picks: Elements,
}

impl Octave {
    pub fn oriented(&self, bounds: Bounds, how: Orienting) -> Result<Oriented<'_>> {
        let points = Elements::packed(&self.extrema(bounds)?)?;
        let shape = [points.shape()[0], how.bins];
        // SAFETY: a point's layer exists, and its window is cut to the inner pixels.
        let peaks = unsafe {
            self.job("find_orientations", DType::F32, &shape, Share::Rows, 200).run(
                |to| {
                    self.add(to).slice(points.slice()).value(how.bins as i32);
                    to.value(how.lambda).value(how.share)
                },
                |out| {
                    each_run(out, how.bins, 200, &|at, out| {
                        let point: [f32; 4] = points.host()[at];
                        out.fill(0.0);
                        if point[3] > 0.0 {
                            vectorized!(_ => how.peaks(out, &Window::new(self, point, how.lambda)));
                        }
                    });
                },
            )
        }?;
        let picks = Elements::packed(&flatnonzero(&peaks)?)?;
        Ok(Oriented { octave: self, points, peaks: Elements::packed(&peaks)?, picks })
    }
}

impl Oriented<'_> {
    /// Adds a kernel's `FEATURES`.
    fn add<'a>(&self, to: &'a mut Arguments) -> &'a mut Arguments {
        self.octave.add(to).slice(self.points.slice()).slice(self.peaks.slice());
        to.slice(self.picks.slice()).count(self.peaks.shape()[1])
    }

    /// A feature's point and angle, on the CPU.
    fn feature(&self, at: usize) -> ([f32; 4], f32) {
        let pick = self.picks.host::<i64>()[at] as usize;
        (
            self.points.host()[pick / self.peaks.shape()[1]],
            self.peaks.host::<f32>()[pick] - ANGLE_BIAS,
        )
    }

    /// The table, for an octave whose pixels have some size in the input, and start at `origin`.
    pub fn table(&self, pixel: f32, origin: f32) -> Result<Array> {
        let shape = [self.picks.shape()[0], COLUMNS];
        // SAFETY: each pick is a position among the peaks, which have a row for each point.
        unsafe {
            self.octave.job("list_features", DType::F32, &shape, Share::Rows, 10).run(
                |to| self.add(to).value(pixel).value(origin),
                |out| {
                    each_run(out, COLUMNS, 10, &|at, out| {
                        let ([y, x, layer, response], angle) = self.feature(at);
                        let scale = self.octave.blur(layer) * pixel;
                        out.copy_from_slice(&[
                            y * pixel + origin,
                            x * pixel + origin,
                            scale,
                            angle,
                            response,
                        ]);
                    });
                },
            )
        }
    }

    /// A row of bytes for each feature.
    pub fn descriptors(&self, how: Descriptor) -> Result<Array> {
        let (side, cells) = how.counts();
        let shape = [self.picks.shape()[0], cells * how.directions];
        // SAFETY: as for the directions and the table, and a descriptor fits the group's memory.
        unsafe {
            self.octave.job("describe_points", DType::U8, &shape, Share::RowsByGroup, 400).run(
                |to| self.add(to).value(side as i32).value(how.directions as i32).value(how.lambda),
                |out| {
                    each_run(out, shape[1], 400, &|at, out| {
                        let (point, angle) = self.feature(at);
                        how.describe(out, &Window::new(self.octave, point, how.lambda), angle);
                    });
                },
            )
        }
    }
}
