//! Convolution, filters and interpolation, under the names of `scipy.signal`.
//!
//! This crate is internal to ndweave. Programs use the `ndweave` crate, which re-exports [`api`].

pub mod border;
pub mod layers;
mod number;
mod recursive;
pub mod rows;

use ndweave_array::Operator;

/// The public functions and types.
pub mod api {
    pub use crate::layers::{conv2d, conv2d_grad_bias, conv2d_grad_input, conv2d_grad_weight};
    pub use crate::recursive::lfilter;
}

/// The table entries of [`api`], with a title for each group.
pub const GROUPS: &[(&str, &[Operator])] =
    &[("Difference equations", recursive::OPERATORS), ("Convolution layers", layers::OPERATORS)];
