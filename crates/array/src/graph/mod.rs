//! The lazy graph: immutable values, pending or stored, and the kernels that evaluate them.
//!
//! A [`Node`] is a run of elements. While it is pending, a [`Recipe`] says how to compute them in
//! row-major order; once stored it holds a buffer and lets go of the recipe. A [`Dense`] is a
//! strided layout on a node, and means the same elements before and after evaluation.

mod build;
mod compose;
mod dense;
mod evaluate;
mod explain;
mod lower;
mod moves;
mod node;

pub(crate) use build::{Arg, SMALL};
pub(crate) use dense::{Dense, Stored};
pub(crate) use evaluate::{evaluate, reduce, store_into};
pub use explain::explain;
pub(crate) use node::{Node, Recipe, Step};
