//! Image processing, under the names of `scipy.ndimage` and scikit-image.
//!
//! This crate is internal to ndweave. Programs use the `ndweave` crate, which re-exports [`api`].

mod color;
mod filters;
mod measure;
mod pixels;
mod processing;
mod real;
mod restoration;

use ndweave_array::Operator;

/// The public functions and types.
pub mod api {
    pub use crate::color::{YCbCrStandard, gray2rgb, hsv2rgb, rgb2gray, rgb2hsv};
    pub use crate::color::{rgb2ycbcr, ycbcr2rgb};
    pub use crate::filters::api::*;
    pub use crate::measure::exposure::{ImageHistogram, SourceRange, equalize_hist, histogram};
    pub use crate::measure::patches::{col2im, im2col};
    pub use crate::measure::sums::{centroid, integral_image, moments, moments_central};
    pub use crate::processing::api::*;
    pub use crate::restoration::{DiffusionEquation, Flux, anisotropic_diffusion};
    pub use crate::restoration::{denoise_bilateral, mean_shift_filter};
    pub use crate::restoration::{landweber, richardson_lucy, tikhonov};
}

/// The table entries of the filters in [`api`], with a title for each group.
pub const FILTERS: &[(&str, &[Operator])] = filters::GROUPS;
/// Those of the rest.
pub const PROCESSING: &[(&str, &[Operator])] = processing::GROUPS;
/// Those of colour, measurement and restoration.
pub const INTENSITY: &[(&str, &[Operator])] = &[
    ("Colour", color::OPERATORS),
    ("Histograms of images", measure::exposure::OPERATORS),
    ("Moments and summed areas", measure::sums::OPERATORS),
    ("Patches", measure::patches::OPERATORS),
    ("Smoothing that keeps edges", restoration::SMOOTHING),
    ("Deconvolution", restoration::DECONVOLUTION),
];
