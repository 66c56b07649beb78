//! Parses blocks on many threads, and joins the pieces to the result in the file's order.
//!
//! A thread whose piece is not next leaves it behind and parses on, and whoever joins a piece
//! also joins those that waited for it. A thread sleeps only when all the scratch is taken, and
//! then for a piece that a running thread holds, so the tasks need not run at the same time.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use ndweave_core::{Error, Result};
use ndweave_cpu_host::{num_threads, parallel_for};

use crate::blocks::{Block, Blocks};

/// Pieces are joined one at a time, which cannot keep up with more threads than this.
const MOST_WORKERS: usize = 16;
const SLOTS_PER_WORKER: usize = 4;

type Parse<'a, P> = &'a (dyn Fn(&Block, &mut P) -> Result<()> + Sync);
type Join<'a, P> = &'a mut (dyn FnMut(&Block, &P) -> Result<()> + Send);

/// A block with what was parsed from it.
#[derive(Default)]
struct Slot<P> {
    block: Block,
    piece: P,
}

struct State<'a, P> {
    /// `None` while a thread is using it.
    join: Option<Join<'a, P>>,
    /// The number of the block to join next.
    next: usize,
    parsed: BTreeMap<usize, (Slot<P>, Result<()>)>,
    free: Vec<Slot<P>>,
    /// How many more slots may be made.
    unmade: usize,
    stopped: bool,
    error: Option<Error>,
}

struct Pipeline<'a, P> {
    state: Mutex<State<'a, P>>,
    changed: Condvar,
}

/// Calls `parse` on `first` and each block left in `blocks`, and `join` on each piece in order.
///
/// Pieces are reused. The error is that of the earliest block whose read, parse or join fails.
pub fn run<P: Default + Send>(
    blocks: &Blocks,
    first: Block,
    parse: Parse<'_, P>,
    join: Join<'_, P>,
) -> Result<()> {
    let mut slot = Slot { block: first, piece: P::default() };
    parse(&slot.block, &mut slot.piece)?;
    join(&slot.block, &slot.piece)?;

    let workers = num_threads().min(MOST_WORKERS).min(blocks.most_left());
    let state = State {
        join: Some(join),
        next: blocks.taken(),
        parsed: BTreeMap::new(),
        free: vec![slot],
        unmade: workers * SLOTS_PER_WORKER,
        stopped: false,
        error: None,
    };
    let pipeline = Pipeline { state: Mutex::new(state), changed: Condvar::new() };
    parallel_for(workers, &|_| pipeline.work(blocks, parse));
    pipeline.lock().error.take().map_or(Ok(()), Err)
}

impl<'a, P> Pipeline<'a, P> {
    fn lock(&self) -> MutexGuard<'_, State<'a, P>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<P: Default> Pipeline<'_, P> {
    fn work(&self, blocks: &Blocks, parse: Parse<'_, P>) {
        let _stop = StopOnExit(self);
        while let Some(mut slot) = self.free_slot()
            && let Some((number, read)) = blocks.next(&mut slot.block)
        {
            let outcome = read.and_then(|()| parse(&slot.block, &mut slot.piece));
            self.hand_in(number, slot, outcome);
        }
    }

    /// `None` once there is no more to parse.
    fn free_slot(&self) -> Option<Slot<P>> {
        let none_free =
            |state: &mut State<'_, P>| !state.stopped && state.free.is_empty() && state.unmade == 0;
        let mut state = self.changed.wait_while(self.lock(), none_free).ok()?;
        (!state.stopped).then(|| {
            state.free.pop().unwrap_or_else(|| {
                state.unmade -= 1;
                Slot::default()
            })
        })
    }

    fn hand_in(&self, number: usize, slot: Slot<P>, outcome: Result<()>) {
        let mut state = self.lock();
        state.parsed.insert(number, (slot, outcome));
        let Some(join) = state.join.take() else { return };
        while let next = state.next
            && let Some((slot, outcome)) = state.parsed.remove(&next)
        {
            drop(state);
            let outcome = outcome.and_then(|()| join(&slot.block, &slot.piece));
            state = self.lock();
            if let Err(error) = outcome {
                (state.error, state.stopped) = (Some(error), true);
                return;
            }
            state.next += 1;
            state.free.push(slot);
            if state.unmade == 0 {
                self.changed.notify_one();
            }
        }
        state.join = Some(join);
    }
}

/// Wakes the sleepers when a worker leaves: at the end of the file, an error or a panic.
struct StopOnExit<'p, 'a, P>(&'p Pipeline<'a, P>);

impl<P> Drop for StopOnExit<'_, '_, P> {
    fn drop(&mut self) {
        self.0.lock().stopped = true;
        self.0.changed.notify_all();
    }
}
