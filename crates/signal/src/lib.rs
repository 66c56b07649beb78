//! Convolution, filters and interpolation, under the names of `scipy.signal`.
//!
//! This crate is internal to ndweave. Programs use the `ndweave` crate, which re-exports [`api`].

pub mod border;

use ndweave_array::Operator;

/// The public functions and types.
pub mod api {}

/// The table entries of [`api`], with a title for each group.
pub const GROUPS: &[(&str, &[Operator])] = &[];
