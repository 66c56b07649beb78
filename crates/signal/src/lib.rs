//! Convolution, filters and interpolation, under the names of `scipy.signal`.
//!
//! This crate is internal to ndweave. Programs use the `ndweave` crate, which re-exports [`api`].

pub mod border;
pub mod interpolation;

use ndweave_array::Operator;

/// The public functions and types.
pub mod api {
    pub use crate::interpolation::{Interpolant, interp1, interp2};
}

/// The table entries of [`api`], with a title for each group.
pub const GROUPS: &[(&str, &[Operator])] = &[("Interpolation on grids", interpolation::OPERATORS)];
