//! Threaded parsers for LibSVM and Matrix Market text, which give pooled host vectors.
//!
//! A file is cut into blocks of whole lines. Threads parse blocks into scratch that stays in their
//! cache, and the pieces join the result in the file's order. So neither a result nor an error
//! depends on the number of threads.
//!
//! This crate is internal to ndweave. Programs use the `ndweave` crate.

mod blocks;
mod columns;
mod cursor;
mod decimal;
mod fault;
mod libsvm;
mod matrix_market;
mod pipeline;
mod source;

pub use libsvm::{Labels, LibSvm, LibSvmOptions, read_libsvm};
pub use matrix_market::{MatrixMarket, read_matrix_market};
