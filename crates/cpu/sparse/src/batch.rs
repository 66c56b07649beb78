//! Loops that store to addresses which they have just loaded.
//!
//! Where speculative store bypass is off, as on many virtual machines, a load waits until every
//! earlier store has its address, so such a loop runs one item at a time. These helpers work out
//! the addresses for several items before they store to any, which pays that wait once a batch.

use std::array::from_fn;
use std::ops::Range;

use crate::index::Index;

const BATCH: usize = 8;

/// Calls `apply(item, locate(item))` for each item in order, though `locate` may run early.
#[inline(always)]
pub fn locate_then(
    mut items: Range<usize>,
    locate: impl Fn(usize) -> usize,
    mut apply: impl FnMut(usize, usize),
) {
    while items.len() >= BATCH {
        let places: [usize; BATCH] = from_fn(|lane| locate(items.start + lane));
        for (lane, place) in places.into_iter().enumerate() {
            apply(items.start + lane, place);
        }
        items.start += BATCH;
    }
    for item in items {
        apply(item, locate(item));
    }
}

/// Adds each item to the count of its bucket.
#[inline(always)]
pub fn tally<I: Index>(items: Range<usize>, counts: &mut [I], bucket_of: impl Fn(usize) -> usize) {
    locate_then(items, bucket_of, |_, bucket| counts[bucket] = I::new(counts[bucket].get() + 1));
}

/// Calls `place` with each item and the cursor of its bucket, which then moves on.
#[inline(always)]
pub fn deal<I: Index>(
    mut items: Range<usize>,
    cursors: &mut [I],
    bucket_of: impl Fn(usize) -> usize,
    mut place: impl FnMut(usize, usize),
) {
    let mut positions = [0; 256];
    while !items.is_empty() {
        let (first, len) = (items.start, items.len().min(positions.len()));
        let positions = &mut positions[..len];
        locate_then(
            0..len,
            |item| bucket_of(first + item),
            |item, bucket| {
                positions[item] = cursors[bucket].get();
                cursors[bucket] = I::new(positions[item] + 1);
            },
        );
        locate_then(0..len, |item| positions[item], |item, position| place(first + item, position));
        items.start += len;
    }
}
