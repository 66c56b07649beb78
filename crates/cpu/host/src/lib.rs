//! What all CPU code stands on: the thread pool, the buffer pool and the choice of vector level.
//!
//! This crate is internal to ndweave. Programs use the `ndweave` crate.

mod fork;
mod pages;
mod pool;
mod pooled;
pub mod simd;
mod threads;

pub use fork::fork_generation;
pub use pool::{allocate, release_cached_memory};
pub use pooled::{Pooled, Shared};
pub use threads::{num_threads, parallel_for, parallel_map, set_num_threads};
