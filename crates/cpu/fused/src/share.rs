//! Decides whether work is worth sharing among threads, and splits it.
//!
//! The unit of work is the time to move one byte through the second-level cache, about 20 ps.

use std::ops::Range;

use ndweave_cpu_host::{num_threads, parallel_for};

/// The least work for one task: several times the cost of handing it to another thread.
const TASK_WORK: usize = 300_000;
/// Enough tasks that a thread which starts late or is held up delays the end only a little.
const TASKS_PER_THREAD: usize = 16;

/// How many tasks `work` deserves.
#[inline]
pub fn task_count(work: usize) -> usize {
    match (work / TASK_WORK, num_threads()) {
        (..=1, _) | (_, 1) => 1,
        (most, threads) if most < threads => most,
        (most, threads) => (most / threads).min(TASKS_PER_THREAD) * threads,
    }
}

/// Piece `index` of `0..len` cut into `pieces` of nearly one length.
#[inline]
pub fn piece(len: usize, pieces: usize, index: usize) -> Range<usize> {
    let start = |index: usize| len / pieces * index + index.min(len % pieces);
    start(index)..start(index + 1)
}

/// Calls `task` on at most `tasks` ranges that make up `0..len`.
#[inline]
pub fn for_ranges(len: usize, tasks: usize, task: impl Fn(Range<usize>) + Sync) {
    match tasks.min(len) {
        ..=1 => task(0..len),
        tasks => parallel_for(tasks, &|index| task(piece(len, tasks, index))),
    }
}
