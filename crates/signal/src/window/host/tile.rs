//! Walks down a tile of the result, with the rows of its windows in rings.

use std::ops::Range;

use ndweave_core::{Bits, Result};
use ndweave_cpu_host::{Pooled, Shared};

use super::convert::{Convert, conversions};
use super::lanes::{LINE, Rows, Runner, SLACK, runner};
use super::plane::Plane;
use super::program::Program;
use super::strip::Strip;
use crate::border;
use crate::window::job::Job;

/// The bytes of all rows that a tile aims for, and the bounds on one row's results.
const CACHE: usize = 32 << 10;
const NARROWEST: usize = 1 << 10;
const WIDEST: usize = 8 << 10;
/// The fewest rows in a tile.
const SHORTEST: usize = 32;

/// What all tasks of a launch share.
pub struct Plan<'a> {
    pub job: &'a Job<'a>,
    pub plane: Plane,
    program: &'a Program,
    weights: Vec<u8>,
    run: Runner,
    pub load: Convert,
    store: Convert,
    /// The constant beyond the input, as steps see it.
    pub fill: Bits,
    /// A tile's positions across and down.
    width: usize,
    height: usize,
}

impl<'a> Plan<'a> {
    pub fn new(job: &'a Job<'a>, plane: Plane, program: &'a Program) -> Plan<'a> {
        let ([load, store], size) = (conversions(job), job.method.work.size());
        let mut fill = job.fill();
        if let Some(keys) = job.method.keys {
            load(&job.fill().0[..size], &mut fill.0, keys);
        }
        let bytes = (CACHE / program.rows).clamp(NARROWEST, WIDEST);
        let widest = (bytes / (size * plane.channels)).max(2 * plane.across.extent);
        let even = plane.across.count.div_ceil(plane.across.count.div_ceil(widest));
        Plan {
            width: even
                .next_multiple_of((8 * LINE / (size * plane.channels)).max(1))
                .min(plane.across.count),
            height: SHORTEST.max(8 * plane.down.extent),
            weights: job.encoded(program.weights(job.passes)),
            run: runner(job.method),
            job,
            plane,
            program,
            load,
            store,
            fill,
        }
    }

    /// The number of tiles across and down a plane.
    fn grid(&self) -> [usize; 2] {
        [self.plane.across.count.div_ceil(self.width), self.plane.down.count.div_ceil(self.height)]
    }

    pub fn tiles(&self) -> usize {
        let Plane { channels, across, down, .. } = self.plane;
        self.job.len / (channels * across.count * down.count) * self.grid()[0] * self.grid()[1]
    }

    /// For the plane at an index: its set of weights, its offset in the result, and for each ring the
    /// offset of a plane of the input, or `None` for the constant.
    fn locate(&self, mut index: usize) -> (usize, usize, Vec<Option<usize>>) {
        let (mut offset, mut planes) = (0, vec![Some(0)]);
        for axis in self.plane.outer.iter().rev() {
            let at = index % axis.count;
            (index, offset) = (index / axis.count, offset + at * axis.result_step);
            let source =
                |cell| border::source(self.job.mode(), (at + cell) as isize - axis.lead, axis.len);
            let moved = |source: Option<usize>| {
                planes.iter().map(move |&plane| Some(plane? + source? * axis.step))
            };
            planes = (0..axis.extent).map(source).flat_map(moved).collect();
        }
        let sets = self.job.passes[0].sets();
        planes
            .iter_mut()
            .flatten()
            .for_each(|plane| *plane += index * (self.job.input.slice().len / sets));
        (index, offset + index * (self.job.len / sets), planes)
    }
}

/// One task's rows.
pub struct Worker<'a> {
    plan: &'a Plan<'a>,
    memory: Pooled<u8>,
    /// The element at which each row starts. A ring turns by rotating its part of this.
    starts: Vec<usize>,
}

fn part(index: usize, size: usize, len: usize) -> Range<usize> {
    index * size..len.min((index + 1) * size)
}

impl<'a> Worker<'a> {
    pub fn new(plan: &'a Plan<'a>) -> Result<Worker<'a>> {
        let (size, rows) = (plan.job.method.work.size(), plan.program.rows);
        let bytes = (plan.width * plan.plane.channels + plan.plane.halo()) * size + SLACK;
        // An odd number of lines spreads a column over the cache's sets.
        let pitch = (bytes.div_ceil(LINE) | 1) * LINE;
        let memory = Pooled::<u8>::zeroed(pitch.saturating_mul(rows).saturating_add(LINE))?;
        let first = memory.as_ptr().addr().wrapping_neg() % LINE;
        Ok(Worker {
            plan,
            memory,
            starts: (0..rows).map(|row| (first + row * pitch) / size).collect(),
        })
    }

    /// Makes a tile of the result.
    ///
    /// # Safety
    /// Nothing else uses that tile meanwhile.
    pub unsafe fn tile(&mut self, index: usize, result: Shared<'_, u8>) {
        let Plan { job, ref plane, program, .. } = *self.plan;
        let (plan, down, [strips, bands]) = (self.plan, plane.down, self.plan.grid());
        let columns = part(index % strips, plan.width, plane.across.count);
        let band = part(index / strips % bands, plan.height, down.count);
        let (set, offset, planes) = plan.locate(index / strips / bands);
        let (len, offset) =
            (columns.len() * plane.channels, offset + columns.start * plane.channels);
        let (size, keys) = (job.method.work.size(), job.method.keys.unwrap_or_default());
        let per_set = plan.weights.len() / job.passes[0].sets();
        let mut strip = Strip::new(plan, columns);
        let source = |plane: Option<usize>, at: usize| {
            Some(
                plane? + border::source(job.mode(), at as isize - down.lead, down.len)? * down.step,
            )
        };
        for at in band.start..band.end + down.extent - 1 {
            // Until a ring is full, only priming needs its newest row to be last.
            let is_turning = program.priming > 0 || at - band.start >= down.extent;
            for (ring, &plane) in self.starts.chunks_mut(down.extent).zip(&planes) {
                ring.rotate_left(usize::from(is_turning));
                let newest = if is_turning { down.extent - 1 } else { at - band.start };
                strip.load(source(plane, at), &mut self.memory[ring[newest] * size..]);
            }
            let y = (at + 1).checked_sub(down.extent).filter(|&y| y >= band.start);
            let start = y.map(|y| (offset + y * down.result_step) * job.to.size());
            // SAFETY: these bytes are part of the caller's tile.
            let target = unsafe {
                result.slice(start.map_or(0..0, |start| start..start + len * job.to.size()))
            };
            let next =
                source(planes[planes.len() - 1], at + 1).map_or(&[][..], |row| strip.inside(row));
            let mut rows = Rows {
                memory: &mut self.memory,
                starts: &self.starts,
                terms: &program.terms,
                weights: &plan.weights[set * per_set..][..per_set],
                len,
                ahead: [next.as_ptr_range(), target.as_ptr_range()],
            };
            // SAFETY: `new` gave each row its room, and the plan made the weights.
            let run = |steps, rows: &mut Rows<'_>| unsafe { (plan.run)(steps, rows) };
            match program.between {
                _ if y.is_none() => run(&program.steps[..program.priming], &mut rows),
                Some((first, row)) if strip.has_constant => {
                    run(&program.steps[..first], &mut rows);
                    strip.fill_ends(&mut rows.memory[self.starts[row] * size..]);
                    run(&program.steps[first..], &mut rows);
                }
                _ => run(&program.steps, &mut rows),
            }
            if y.is_some() {
                (plan.store)(
                    &self.memory[self.starts[program.result] * size..][..len * size],
                    target,
                    keys,
                );
            }
        }
    }
}
