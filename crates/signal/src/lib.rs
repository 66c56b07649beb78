//! Convolution, filters and interpolation, under the names of `scipy.signal`.
//!
//! This crate is internal to ndweave. Programs use the `ndweave` crate, which re-exports [`api`].

pub mod border;
mod convolution;
pub mod interpolation;
pub mod layers;
mod medians;
mod number;
mod recursive;
pub mod rows;
pub mod window;

use ndweave_array::Operator;

/// The public functions and types.
pub mod api {
    pub use crate::convolution::{Boundary, ConvolveMethod, convolve, correlate, fftconvolve};
    pub use crate::convolution::{convolve2d, correlate2d, separable_convolve2d};
    pub use crate::interpolation::{Interpolant, interp1, interp2};
    pub use crate::layers::{conv2d, conv2d_grad_bias, conv2d_grad_input, conv2d_grad_weight};
    pub use crate::medians::{medfilt, medfilt2d};
    pub use crate::recursive::lfilter;
}

/// The table entries of [`api`], with a title for each group.
pub const GROUPS: &[(&str, &[Operator])] = &[
    ("Convolutions of signals", convolution::OPERATORS),
    ("Medians of signals", medians::OPERATORS),
    ("Difference equations", recursive::OPERATORS),
    ("Convolution layers", layers::OPERATORS),
    ("Interpolation on grids", interpolation::OPERATORS),
];
