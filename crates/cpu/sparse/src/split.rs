//! Splits flat arrays into tasks, and deals their items out to buckets in parallel.

use std::ops::Range;

use ndweave_cpu_host::{num_threads, parallel_for, parallel_map};

use crate::batch::{deal, tally};

/// `0..len` in nearly equal runs. There is always at least one.
#[derive(Clone, Copy)]
pub struct Chunks {
    pub count: usize,
    len: usize,
}

impl Chunks {
    /// At most `most` chunks, each of at least `grain` items if there are that many.
    pub fn new(len: usize, grain: usize, most: usize) -> Chunks {
        Chunks { count: (len / grain.max(1)).clamp(1, most), len }
    }

    /// Chunks for work of about a cycle an item.
    pub fn light(len: usize) -> Chunks {
        Chunks::new(len, 1 << 16, 1024)
    }

    /// Chunks for work of several cycles an item.
    pub fn heavy(len: usize) -> Chunks {
        Chunks::new(len, 1 << 13, 1024)
    }

    /// Where a chunk starts. Chunk `count` starts at the end.
    pub fn start(self, chunk: usize) -> usize {
        self.len / self.count * chunk + chunk.min(self.len % self.count)
    }

    pub fn range(self, chunk: usize) -> Range<usize> {
        self.start(chunk)..self.start(chunk + 1)
    }
}

/// 0, and then the running totals of `counts`.
pub fn offsets(counts: impl IntoIterator<Item = usize>) -> Vec<usize> {
    let mut total = 0usize;
    let totals = counts.into_iter().map(|count| {
        total = total.saturating_add(count);
        total
    });
    std::iter::once(0).chain(totals).collect()
}

/// One stable pass of a bucket sort over the items `0..len`. Calls `place(item, position)` with
/// each position below `len` once, and returns where each bucket starts, and then `len`.
pub fn distribute(
    len: usize,
    buckets: usize,
    bucket_of: impl Fn(usize) -> usize + Sync + Copy,
    place: impl Fn(usize, usize) + Sync + Copy,
) -> Vec<usize> {
    let chunks = Chunks::new(len, (16 * buckets).max(1 << 14), 4 * num_threads());
    let mut cursors = parallel_map(chunks.count, |chunk| {
        let (mut counts, bucket_of) = (vec![0i64; buckets], bucket_of);
        tally(chunks.range(chunk), &mut counts, bucket_of);
        counts
    });
    let (mut starts, mut total) = (Vec::with_capacity(buckets + 1), 0);
    for bucket in 0..buckets {
        starts.push(total as usize);
        for counts in &mut cursors {
            total += std::mem::replace(&mut counts[bucket], total);
        }
    }
    starts.push(total as usize);
    parallel_for(chunks.count, &|chunk| {
        // Local copies let the compiler keep what the closures capture in registers.
        let (mut cursors, bucket_of, place) = (cursors[chunk].clone(), bucket_of, place);
        deal(chunks.range(chunk), &mut cursors, bucket_of, place);
    });
    starts
}
