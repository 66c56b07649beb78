//! Runs passes on the CPU.
//!
//! The result is cut into tiles. Going down a tile, each row of the input is converted and padded
//! once, into a ring that stays in the cache, and a small program of vector steps makes a row of
//! the result from the rows in the ring.

mod comparisons;
mod convert;
mod lanes;
mod network;
mod plane;
mod program;
mod sliding;
mod strip;
mod tile;

use ndweave_core::{Result, Vector};
use ndweave_cpu_host::{Pooled, Shared, num_threads, parallel_map};

use self::plane::{FEW_CHANNELS, Plane};
use self::program::Program;
use self::tile::{Plan, Worker};
use super::Pass;
use super::job::Job;

/// The most rows in the ring of two fused lines.
const TALLEST: usize = 256;
/// Rows shorter than this repay two transposes.
const SHORT_ROW: usize = 24;
/// The fewest products or comparisons that are worth a task of their own.
const GRAIN: usize = 1 << 18;

/// Whether one launch can run two passes: a line down the columns, and then one along the rows.
pub(super) fn fuses(shape: &[usize], first: &Pass, second: &Pass) -> bool {
    let ([down], [across]) = (&first.reaches[..], &second.reaches[..]) else { return false };
    let are_lines = (2..=TALLEST).contains(&down.extent) && across.extent > 1;
    are_lines
        && down.axis < across.axis
        && shape[across.axis + 1..].iter().product::<usize>() < FEW_CHANNELS
}

/// The axis to swap with the last, if that is filtered and too short to fill vectors.
pub(super) fn better_rows(shape: &[usize], passes: &[Pass]) -> Option<usize> {
    let last = shape.len().checked_sub(1)?;
    let is_filtered = passes
        .iter()
        .flat_map(|pass| &pass.reaches)
        .any(|reach| reach.axis == last && reach.extent > 1);
    let longest = (usize::from(passes[0].sets() > 1)..last).max_by_key(|&axis| shape[axis])?;
    (is_filtered && shape[last] < SHORT_ROW && shape[longest] >= 4 * SHORT_ROW).then_some(longest)
}

pub(super) fn run(job: &Job<'_>) -> Result<Vector> {
    let plane = Plane::new(&job.axes);
    let program = Program::new(job, &plane);
    let plan = Plan::new(job, plane, &program);
    let mut result = Pooled::<u8>::new(job.len * job.to.size())?;
    let (shared, tiles) = (Shared::new(&mut result), plan.tiles());
    let steps = job.len.saturating_mul(program.terms.len().max(job.passes[0].size()) + 8);
    let tasks = (steps / GRAIN).clamp(1, tiles.min(16 * num_threads()));
    let outcomes = parallel_map(tasks, |task| -> Result<()> {
        let mut worker = Worker::new(&plan)?;
        // SAFETY: each tile belongs to one task, and tiles do not overlap.
        (task * tiles / tasks..(task + 1) * tiles / tasks)
            .for_each(|at| unsafe { worker.tile(at, shared) });
        Ok(())
    });
    outcomes.into_iter().collect::<Result<()>>()?;
    Ok(result.into_vector(job.to))
}
