//! The mutable slot that an array and its views share.
//!
//! The lock is held only to copy or swap the value. A write, which runs kernels, marks the cell
//! instead, and other threads wait for the mark to clear. The mark is the writer's fork generation,
//! so a child ignores one left by a thread of its parent.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use ndweave_cpu::host::fork_generation;

use crate::launch::{Scope, detached};

struct State<T> {
    value: T,
    writer: u32,
}

pub(crate) struct Cell<T>(Mutex<State<T>>);

impl<T: Clone> Cell<T> {
    #[inline]
    pub fn new(value: T) -> Arc<Self> {
        Arc::new(Cell(Mutex::new(State { value, writer: 0 })))
    }

    #[inline]
    fn lock(&self) -> MutexGuard<'_, State<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline]
    fn lock_when_idle(&self) -> MutexGuard<'_, State<T>> {
        let mut pause = Duration::from_micros(1);
        loop {
            let state = self.lock();
            if state.writer == 0 || state.writer != fork_generation() {
                return state;
            }
            drop(state);
            detached(|| std::thread::sleep(pause));
            pause = (pause * 2).min(Duration::from_millis(1));
        }
    }

    /// The value, once no write is under way.
    #[inline]
    pub fn get(&self) -> T {
        self.lock_when_idle().value.clone()
    }

    /// Looks at the value without waiting for a write that is under way.
    pub fn peek<R>(&self, read: impl FnOnce(&T) -> R) -> R {
        read(&self.lock().value)
    }

    /// Starts a write. Until it ends, this thread must not call `get` on this cell.
    pub fn write(&self) -> Write<'_, T> {
        self.lock_when_idle().writer = fork_generation();
        Write { cell: self, _scope: Scope::uninterruptible() }
    }
}

/// The sole right to read and replace a cell's value.
pub(crate) struct Write<'a, T: Clone> {
    cell: &'a Cell<T>,
    _scope: Scope,
}

impl<T: Clone> Write<'_, T> {
    pub fn get(&self) -> T {
        self.cell.lock().value.clone()
    }

    pub fn set(&self, value: T) {
        // The old value may own foreign memory, so it is dropped after the lock is released.
        let _old = std::mem::replace(&mut self.cell.lock().value, value);
    }
}

impl<T: Clone> Drop for Write<'_, T> {
    fn drop(&mut self) {
        self.cell.lock().writer = 0;
    }
}
