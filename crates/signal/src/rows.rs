//! Shares the rows of a result among threads.

use ndweave_cpu_host::{Shared, parallel_for};

/// The fewest steps that are worth a task of their own.
const GRAIN: usize = 1 << 15;

/// Calls `fill` with the number and the elements of each row of `width`, of which the last may be
/// short. An element takes about `cost` steps.
pub fn for_rows<T: Send + Sync>(
    all: &mut [T],
    width: usize,
    cost: usize,
    fill: &(dyn Fn(usize, &mut [T]) + Sync),
) {
    let (len, share) = (all.len(), GRAIN.div_ceil(width.saturating_mul(cost).max(1)));
    let (rows, all) = (len.div_ceil(width.max(1)), Shared::new(all));
    parallel_for(rows.div_ceil(share), &|task| {
        for row in task * share..rows.min((task + 1) * share) {
            // SAFETY: no other task has this row.
            fill(row, unsafe { all.slice(row * width..len.min((row + 1) * width)) });
        }
    });
}
