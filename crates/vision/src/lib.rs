//! Features of images, matching and fitting.
//!
//! This crate is internal to ndweave. Programs use the `ndweave` crate, which re-exports [`api`].

#![expect(clippy::too_many_arguments, reason = "they are those of scikit-image")]

mod batch;
mod corners;
mod draws;
mod features;
mod homography;
mod input;
mod launch;
mod matching;
mod scales;

use ndweave_array::Operator;

use crate::corners::{detectors, fast, harris, peaks, susan};
use crate::features::{orb, sift};
use crate::matching::{neighbors, template};

/// The public functions and types.
pub mod api {
    pub use crate::corners::detectors::{Corners, detect_fast, detect_harris, detect_susan};
    pub use crate::corners::fast::corner_fast;
    pub use crate::corners::harris::{HarrisMethod, corner_harris};
    pub use crate::corners::peaks::{corner_peaks, peak_local_max};
    pub use crate::corners::susan::corner_susan;
    pub use crate::features::Features;
    pub use crate::features::orb::orb;
    pub use crate::features::sift::{gloh, sift};
    pub use crate::homography::{FitMethod, Homography, find_homography};
    pub use crate::matching::neighbors::{Metric, Neighbors, match_descriptors, nearest_neighbors};
    pub use crate::matching::template::{MatchMethod, Measure, match_template};
    pub use crate::scales::difference_of_gaussians;
}

/// The table entries of [`api`], with a title for each group.
pub const GROUPS: &[(&str, &[Operator])] = &[
    ("FAST responses", fast::OPERATORS),
    ("Harris responses", harris::OPERATORS),
    ("SUSAN responses", susan::OPERATORS),
    ("Corner detectors", detectors::OPERATORS),
    ("Peaks", peaks::OPERATORS),
    ("Band-pass filters", scales::OPERATORS),
    ("ORB features", orb::OPERATORS),
    ("SIFT features", sift::OPERATORS),
    ("Matching descriptors", neighbors::OPERATORS),
    ("Matching templates", template::OPERATORS),
    ("Homographies", homography::OPERATORS),
];
