//! What the products keep with a pattern. A plan changes the speed of a product, never its bits.

use std::ops::Range;
use std::sync::Arc;

use ndweave_core::PlanCache;
use ndweave_cpu_host::parallel_map;

use super::runs::Runs;
use crate::index::{Index, typed};
use crate::pattern::{Pattern, Tile, tiles};

/// Rows of up to this many entries are never cut between tiles.
pub const WHOLE_ROW: usize = 4096;

/// The stored plan of type `T`, which is made now if there is none.
fn cached<T: Send + Sync + 'static>(plans: &PlanCache, make: impl FnOnce() -> T) -> Arc<T> {
    plans.get().unwrap_or_else(|| {
        let plan = Arc::new(make());
        plans.set(Arc::clone(&plan));
        plan
    })
}

/// A pattern's tiles and runs. Both cost less to find than one product.
pub struct Plan {
    pub tiles: Vec<Tile>,
    pub runs: Runs,
}

impl Plan {
    pub fn get(a: &Pattern<'_>, plans: &PlanCache) -> Arc<Plan> {
        cached(plans, || {
            let tiles = tiles(a.indptr, 1 << 13, WHOLE_ROW);
            Plan { runs: Runs::find(a, &tiles), tiles }
        })
    }

    /// The columns that each tile spans.
    pub fn spans(&self, a: &Pattern<'_>, plans: &PlanCache) -> Arc<Spans> {
        let span = |number: usize| {
            let (mut start, mut end) = (usize::MAX, 0);
            self.runs.split(a.indptr, &self.tiles[number], &mut |part, is_run| {
                typed!(a.indices, indices => {
                    let mut cover = |entries: Range<usize>| {
                        if !entries.is_empty() {
                            start = start.min(indices[entries.start].get());
                            end = end.max(indices[entries.end - 1].get() + 1);
                        }
                    };
                    match is_run {
                        true => cover(part.entries.clone()),
                        false => part.for_each_row(a.indptr, |_, entries| cover(entries)),
                    }
                });
            });
            start..end
        };
        cached(plans, || Spans(parallel_map(self.tiles.len(), span)))
    }
}

/// For each tile, from its least column to past its greatest, or `usize::MAX..0` if it is empty.
pub struct Spans(pub Vec<Range<usize>>);
