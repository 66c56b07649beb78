//! Smoothing that keeps edges, and deconvolution.

mod bilateral;
mod deconvolution;
mod diffusion;
mod mean_shift;
mod planes;

use ndweave_array::Operator;

pub use bilateral::denoise_bilateral;
pub use deconvolution::{landweber, richardson_lucy, tikhonov};
pub use diffusion::{DiffusionEquation, Flux, anisotropic_diffusion};
pub use mean_shift::mean_shift_filter;

pub(crate) const SMOOTHING: &[Operator] =
    &[bilateral::OPERATOR, mean_shift::OPERATOR, diffusion::OPERATOR];
pub(crate) const DECONVOLUTION: &[Operator] = deconvolution::OPERATORS;
