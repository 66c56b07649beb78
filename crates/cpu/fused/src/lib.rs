//! Runs fused maps and reductions on the CPU.
//!
//! A program is compiled once into a plan (`compile`, `plan`, `cache`). A launch orders and merges
//! its axes (`walk`) and cuts them into tiles (`tiling`). For each tile the `machine` packs the
//! operands that are not contiguous (`transfer`) and runs the plan's steps over chunks that fit the
//! first-level cache. A step is one tile function, or a `chain` of arithmetic that stays in
//! registers. `map` stores the results, and `reduce` folds them (`accumulate`, `folds`).
//!
//! This crate is internal to ndweave. Programs use the `ndweave` crate.

mod accumulate;
mod cache;
mod chain;
mod compile;
mod folds;
mod machine;
mod map;
mod plan;
mod reduce;
mod scratch;
mod share;
mod stream;
mod tiling;
mod transfer;
mod transpose;
mod walk;

pub use map::{binary, map};
pub use reduce::reduce;
