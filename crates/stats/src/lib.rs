//! Statistics with weights, and of sparse data.
//!
//! This crate is internal to ndweave. Programs use the `ndweave` crate, which re-exports [`api`].

use ndweave_array::Operator;

/// The public functions and types.
pub mod api {}

/// The table entries of [`api`], with a title for each group.
pub const GROUPS: &[(&str, &[Operator])] = &[];
