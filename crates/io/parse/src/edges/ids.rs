//! Numbers a graph's nodes from 0, in the order of their ids.

use std::collections::HashMap;

use foldhash::fast::RandomState;
use ndweave_core::Result;

use crate::columns::{Column, Index};

/// A bit for each possible id is used while there are at most this many for each end of an edge.
const BITS_PER_END: usize = 8;

/// Replaces each id in `ends` by its rank, and gives the sorted ids. `lone` are those of more nodes,
/// and none is above `largest`.
pub fn compact<I: Index>(
    mut ends: [&mut [I]; 2],
    lone: &[i64],
    largest: usize,
) -> Result<Column<i64>> {
    let mut ids = Column::default();
    let used = ends.iter().flat_map(|ends| ends.iter().map(|id| id.get()));
    let all = used.chain(lone.iter().map(|id| id.get()));
    if largest / BITS_PER_END > 2 * ends[0].len() + (1 << 16) {
        let mut ranks: HashMap<usize, usize, RandomState> = HashMap::default();
        all.for_each(|id| _ = ranks.insert(id, 0));
        ids.reserve(ranks.len())?;
        ranks.keys().for_each(|&id| ids.push(id as i64));
        ids.sort_unstable();
        ranks.extend(ids.iter().enumerate().map(|(rank, id)| (id.get(), rank)));
        ends.iter_mut()
            .flat_map(|ends| ends.iter_mut())
            .for_each(|id| *id = I::of(ranks[&id.get()]));
        return Ok(ids);
    }
    // For each 64 ids, which of them occur, and how many smaller ones do.
    let mut groups = Column::<[u64; 2]>::default();
    let groups = groups.grow(largest / 64 + 1)?;
    groups.fill([0; 2]);
    all.for_each(|id| groups[id / 64][0] |= 1 << (id % 64));
    ids.reserve(groups.iter().map(|group| group[0].count_ones() as usize).sum())?;
    for (number, [bits, before]) in groups.iter_mut().enumerate() {
        *before = ids.len() as u64;
        (0..64)
            .filter(|bit| *bits >> bit & 1 != 0)
            .for_each(|bit| ids.push(64 * number as i64 + bit));
    }
    if ids.len() <= largest {
        for id in ends.iter_mut().flat_map(|ends| ends.iter_mut()) {
            let [bits, before] = groups[id.get() / 64];
            *id = I::of(
                before as usize + (bits & !(u64::MAX << (id.get() % 64))).count_ones() as usize,
            );
        }
    }
    Ok(ids)
}
