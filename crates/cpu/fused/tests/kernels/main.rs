//! Checks maps and reductions against an evaluator that takes one element at a time.

mod cases;
mod maps;
mod reductions;

use std::sync::Mutex;

/// Runs `check` with each of several thread counts.
fn with_thread_counts(mut check: impl FnMut()) {
    static COUNT: Mutex<()> = Mutex::new(());
    let _alone = COUNT.lock();
    for threads in [1, 2, 3, 7] {
        ndweave_cpu_host::set_num_threads(threads).unwrap();
        check();
    }
}
