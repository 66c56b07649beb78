//! Threaded parsers and printers for Matrix Market, LibSVM, edge lists and tables of numbers.
//!
//! A file is cut into blocks of whole lines. Threads parse blocks into scratch that stays in their
//! cache, and the pieces join the result in the file's order. So neither a result nor an error
//! depends on the number of threads. Results are pooled host vectors.
//!
//! This crate is internal to ndweave. Programs use the `ndweave` crate.

mod blocks;
mod columns;
mod cursor;
mod decimal;
mod detect;
mod edges;
mod fault;
mod libsvm;
mod matrix_market;
mod pipeline;
pub mod print;
mod source;
mod table;
mod text;
mod triplets;

pub use detect::{Content, TextFormat, read_text};
pub use edges::{EdgeOptions, Graph, read_edges};
pub use libsvm::{BatchOptions, Batches, Labels, LibSvm, LibSvmOptions, read_libsvm};
pub use matrix_market::{Field, MatrixMarket, Symmetry, read_matrix_market};
pub use table::{CsvOptions, LayoutOptions, Picked, Table, read_csv};
pub use triplets::{Duplicates, Triplets};
