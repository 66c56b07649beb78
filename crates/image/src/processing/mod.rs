//! Geometry and segmentation.

#![expect(clippy::too_many_arguments, reason = "they are SciPy's and scikit-image's")]

mod confidence;
mod conventions;
mod coordinates;
mod edges;
mod otsu;
mod pixel;
mod regions;
mod resize;
mod splines;
mod warping;

use ndweave_array::Operator;

pub mod api {
    pub use super::confidence::confidence_connected;
    pub use super::conventions::Padding;
    pub use super::coordinates::{affine_transform, map_coordinates, rotate};
    pub use super::edges::{GradientNorm, ThresholdUnit, canny};
    pub use super::otsu::threshold_otsu;
    pub use super::regions::{Labelled, label};
    pub use super::resize::{rescale, resize};
    pub use super::warping::{matrix_transform, warp};
}

pub const GROUPS: &[(&str, &[Operator])] = &[
    ("Resizing", resize::OPERATORS),
    ("Perspective warps", warping::OPERATORS),
    ("Affine maps and coordinates", coordinates::OPERATORS),
    ("Edges", edges::OPERATORS),
    ("Thresholds", otsu::OPERATORS),
    ("Regions", regions::OPERATORS),
    ("Region growing", confidence::OPERATORS),
];
