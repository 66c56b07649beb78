//! Filters over neighbourhoods, on the engine in `ndweave_signal::window`.

mod derivatives;
mod frame;
mod gaussian;
mod morphology;
mod ranks;
mod weighted;

use ndweave_array::Operator;

pub mod api {
    pub use ndweave_signal::border::Border;

    pub use super::derivatives::{gradient, laplace, prewitt, sobel};
    pub use super::gaussian::{Sigmas, gaussian_filter, gaussian_filter1d, gaussian_kernel};
    pub use super::morphology::{grey_closing, grey_dilation, grey_erosion, grey_opening};
    pub use super::ranks::{maximum_filter, minimum_filter};
    pub use super::ranks::{median_filter, percentile_filter, rank_filter};
    pub use super::weighted::{convolve, convolve1d, correlate, correlate1d, uniform_filter};
}

pub const GROUPS: &[(&str, &[Operator])] = &[
    ("Linear filters", weighted::OPERATORS),
    ("Gaussian filters", gaussian::OPERATORS),
    ("Derivatives of images", derivatives::OPERATORS),
    ("Rank filters", ranks::OPERATORS),
    ("Grey morphology", morphology::OPERATORS),
];
