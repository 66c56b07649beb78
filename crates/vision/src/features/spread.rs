//! Chooses corners all over an image, because a map fitted to one cluster is wrong far from it.

use ndweave_array::Array;
use ndweave_array::extend::Elements;
use ndweave_core::{DType, Result};
use ndweave_cpu_host::vectorized;
use ndweave_gpu::order::Code;

use super::patch::TEXT;
use crate::corners::detectors::{ranking, strongest};
use crate::launch::{Job, Share, each_run};

/// How many of the strongest corners are considered for each that is kept.
const CHOICE: usize = 16;
/// Corners are rivals within this distance along each axis.
const REACH: i32 = 24;
/// Only so many of the strongest count as rivals, which keeps the time linear.
const RIVALS: usize = 4096;

/// The `most` of the row-major positions `corners` with the fewest stronger rivals, and among equals the
/// greatest responses.
pub(super) fn spread(response: &Array, corners: &Array, most: usize) -> Result<Array> {
    let (ranked, _) = strongest(response, corners, most.saturating_mul(CHOICE))?;
    if ranked.size() <= most {
        return Ok(ranked);
    }
    let (picks, width) = (Elements::packed(&ranked)?, response.shape()[1]);
    let steps = ranked.size().min(RIVALS) / 8;
    let job = Job {
        code: Code("count_rivals", TEXT),
        device: ranked.device(),
        real: DType::F32,
        dtype: DType::F32,
        shape: ranked.shape(),
        share: Share::Elements,
        steps: steps + 1,
    };
    // SAFETY: an item reads only its own pick and earlier ones.
    let scores = unsafe {
        job.run(
            |to| to.slice(picks.slice()).count(width).value(REACH).count(RIVALS),
            |out| {
                let place =
                    |&pick: &i64| ((pick / width as i64) as i32, (pick % width as i64) as i32);
                let (rows, columns): (Vec<_>, Vec<_>) =
                    picks.host::<i64>().iter().map(place).unzip();
                each_run::<f32>(out, 1, steps, &|at, out| {
                    out[0] = -vectorized!(_ => rivals(&rows, &columns, at));
                });
            },
        )
    }?;
    ranked.take(&ranking(&scores, most)?, 0)
}

/// How many earlier corners are near one.
#[inline(always)]
fn rivals(rows: &[i32], columns: &[i32], at: usize) -> f32 {
    let (row, column) = (rows[at], columns[at]);
    let is_near =
        |(y, x): (&i32, &i32)| i32::from(y.abs_diff(row).max(x.abs_diff(column)) <= REACH as u32);
    rows[..at.min(RIVALS)].iter().zip(columns).map(is_near).sum::<i32>() as f32
}
