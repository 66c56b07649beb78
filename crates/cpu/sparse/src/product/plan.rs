//! What the products keep with a pattern. A plan changes the speed of a product, never its bits.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use ndweave_core::PlanCache;
use ndweave_cpu_host::parallel_map;

use super::runs::Runs;
use crate::index::{Index, typed};
use crate::pattern::{Pattern, Tile, tiles};

/// Rows of up to this many entries are never cut between tiles.
pub const WHOLE_ROW: usize = 4096;
/// The number of products after which a pattern is taken to be reused, and searched for runs.
const USES_BEFORE_RUNS: usize = 2;

/// The stored plan of type `T`, which is made now if there is none.
fn cached<T: Send + Sync + 'static>(plans: &PlanCache, make: impl FnOnce() -> T) -> Arc<T> {
    plans.get().unwrap_or_else(|| {
        let plan = Arc::new(make());
        plans.set(Arc::clone(&plan));
        plan
    })
}

/// A pattern's tiles, and how often they were used.
pub struct Plan {
    pub tiles: Vec<Tile>,
    uses: AtomicUsize,
}

impl Plan {
    pub fn get(a: &Pattern<'_>, plans: &PlanCache) -> Arc<Plan> {
        cached(plans, || Plan { tiles: tiles(a.indptr, 1 << 13, WHOLE_ROW), uses: 0.into() })
    }

    /// Counts a use, and gives the pattern's runs if it is being reused.
    pub fn runs(&self, a: &Pattern<'_>, plans: &PlanCache) -> Option<Arc<Runs>> {
        let is_reused = self.uses.fetch_add(1, Relaxed) >= USES_BEFORE_RUNS;
        is_reused.then(|| cached(plans, || Runs::find(a, &self.tiles)))
    }

    /// The columns that each tile spans.
    pub fn spans(&self, a: &Pattern<'_>, plans: &PlanCache) -> Arc<Spans> {
        let span = |number: usize| {
            let (mut start, mut end) = (usize::MAX, 0);
            typed!(a.indices, indices => self.tiles[number].for_each_row(a.indptr, |_, entries| {
                if !entries.is_empty() {
                    start = start.min(indices[entries.start].get());
                    end = end.max(indices[entries.end - 1].get() + 1);
                }
            }));
            start..end
        };
        cached(plans, || Spans(parallel_map(self.tiles.len(), span)))
    }
}

/// For each tile, from its least column to past its greatest, or `usize::MAX..0` if it is empty.
pub struct Spans(pub Vec<Range<usize>>);
